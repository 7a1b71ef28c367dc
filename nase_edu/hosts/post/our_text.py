"""Our essay and practice text in the reader's language. Each paragraph is one message."""

import re
from pathlib import Path

from nase_edu.support.language import ENGLISH, spoken, tr

ESSAY, PRACTICE = (Path(__file__).parent / "text" / f"{name}.md" for name in ("essay", "practice"))
FACT = re.compile(r"\{\{ ([\w-]+) \}\}")
WORDLESS = re.compile(r"\{\{[^{}]*\}\}")


def our_text(path: Path) -> str:
    """A translation names its language at the top, so that an edited copy keeps its figures'."""
    paragraphs = map(_translated, path.read_text("utf-8").strip().split("\n\n"))
    front = "" if spoken() is ENGLISH else f"---\nlang: {spoken().code}\n---\n\n"
    return front + "\n\n".join(paragraphs) + "\n"


def _translated(paragraph: str) -> str:
    """To a translator, a {{ fact }} is a gap like any other, and so it cannot get lost."""
    if WORDLESS.fullmatch(paragraph):
        return paragraph

    def gap(fact: re.Match[str]) -> str:
        return fact[1].replace("-", "_")

    facts = {gap(fact): fact[0] for fact in FACT.finditer(paragraph)}
    return tr(FACT.sub(lambda fact: f"{{{gap(fact)}}}", paragraph), context="post", **facts)
