# /// script
# requires-python = ">=3.11"
# dependencies = ["huggingface_hub", "numpy", "onnxruntime", "scipy", "tokenizers<1"]
# ///
"""Compare the deck's fits with the similarity of the names' sentence embeddings.

A development tool: `uv run tools/audit/embeddings.py`. It advises and changes nothing,
because embeddings miss many links that a child sees at once.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from scipy.stats import mannwhitneyu, spearmanr
from tokenizers import Tokenizer

DATA = Path(__file__).resolve().parents[2] / "data"
MODEL = "Xenova/all-MiniLM-L6-v2"
STRONG = 3


def read_rows(path: Path) -> list[dict[str, str]]:
    """Read a CSV file that has a header."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def embed(names: list[str]) -> NDArray[np.float32]:
    """Give each name a unit vector: the mean over its tokens, as the model was trained."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    vectors = []
    for name in names:
        ids = np.array([tokenizer.encode(name).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        vector = session.run(None, inputs)[0][0].mean(axis=0)
        vectors.append(vector / np.linalg.norm(vector))
    return np.array(vectors)


def main() -> None:
    """Print how well fits and similarities agree, then where they disagree most."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--top", type=int, default=80, help="disagreements to list each way")
    top = parser.parse_args().top

    deck = read_rows(DATA / "deck-names.csv")
    pictures = [row["name"] for row in deck if row["on"] == "card"]
    symbols = [row["name"] for row in deck if row["on"] == "die"]
    links = {(r["picture"], r["symbol"]): int(r["fit"]) for r in read_rows(DATA / "fits.csv")}
    pairs = [(picture, symbol) for picture in pictures for symbol in symbols]
    fit = np.array([links.get(pair, 0) for pair in pairs])
    vectors = embed(pictures + symbols)
    similarity = (vectors[: len(pictures)] @ vectors[len(pictures) :].T).ravel()

    strong, unlinked = similarity[fit >= STRONG], similarity[fit == 0]
    auc = mannwhitneyu(strong, unlinked).statistic / (strong.size * unlinked.size)
    print(f"Spearman rank correlation, {fit.size} pairs: {spearmanr(fit, similarity)[0]:.3f}")
    print(f"AUC, fit {STRONG} or more against fit 0: {auc:.3f}")
    print("\nfit  pairs  mean similarity")
    for level in np.unique(fit):
        group = similarity[fit == level]
        print(f"{level:3}  {group.size:5}  {group.mean():.3f}")

    rising = np.argsort(similarity, kind="stable")
    disagreements = {
        "Most similar, yet fit 0 or 1": [i for i in rising[::-1] if fit[i] <= 1],
        f"Least similar, yet fit {STRONG} or more": [i for i in rising if fit[i] >= STRONG],
    }
    for title, indices in disagreements.items():
        print(f"\n{title}\npicture,symbol,similarity,fit")
        for i in indices[:top]:
            print(*pairs[i], f"{similarity[i]:.3f}", fit[i], sep=",")


if __name__ == "__main__":
    main()
