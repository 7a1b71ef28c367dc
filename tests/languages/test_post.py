"""The post's text and small figures in other languages. Whole posts are walked in a browser."""

import re
from dataclasses import replace
from html import unescape
from itertools import chain
from pathlib import Path

import pytest

from nase_edu import site
from nase_edu.hosts.building import preview
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.embeds import our_embeds
from nase_edu.hosts.post.front_matter import our_language
from nase_edu.hosts.post.interactives import puzzles
from nase_edu.hosts.post.interactives.own import own_figure
from nase_edu.hosts.post.interactives.quiz import quiz_figure
from nase_edu.hosts.post.our_text import ESSAY, PRACTICE, our_text
from nase_edu.hosts.post.writing import read_text
from nase_edu.support.language import ENGLISH, Message, key_of, speaking
from tests.languages.made_up import left_out
from tests.support import nase

BLANK = re.compile(r"\{\{.*?\}\}")
BLOGGER = Path(__file__).parents[1] / "post" / "blogger.md"


def words_in(html):
    return map(unescape, re.split("<[^>]*>", BLANK.sub("", html)))


@pytest.mark.parametrize("path", [ESSAY, PRACTICE], ids=lambda it: it.stem)
def test_german_has_every_paragraph_figure_and_number(german, path):
    _, *ours = our_text(path).split("\n\n")
    for english, translated in zip(path.read_text("utf-8").split("\n\n"), ours, strict=True):
        assert sorted(BLANK.findall(english)) == sorted(BLANK.findall(translated))
        assert (english == translated) == bool(BLANK.fullmatch(english.strip()))


def test_a_paragraph_without_a_translation_falls_back_alone(german):
    lost = key_of(Message("To find it, change seats.", "post"))
    whole = our_text(ESSAY).split("\n\n")
    with speaking(replace(german, texts={k: v for k, v in german.texts.items() if k != lost})):
        assert set(our_text(ESSAY).split("\n\n")) - set(whole) == {"To find it, change seats."}


def test_the_exported_german_essay_names_its_language(german, tmp_path):
    assert nase("site", "--export-text", tmp_path / "mein.md", "--lang", "de").returncode == 0
    with speaking(ENGLISH):
        exported = read_text(tmp_path / "mein.md")
    assert (exported.html, exported.warnings) == (read_text(ESSAY).html, ())
    assert exported.front.language == "de"


@pytest.mark.parametrize(
    ("named", "lang", "of_essay", "of_figures"),
    [
        ("", None, "en-GB", "en-GB"),
        ("", "de", "de", "de"),
        ("lang: de-AT", None, "de-AT", "de"),
        ("lang: de", "en", "de", "en-GB"),
        ("lang: fr", None, "fr", "en-GB"),
        ("lang: fr", "de", "fr", "de"),
    ],
)
def test_an_authors_essay_stays_as_it_is_and_may_choose_the_figures_language(
    tmp_path, monkeypatch, named, lang, of_essay, of_figures
):
    def files(deck, sharpness, essay, *addresses):
        return {"index.html": f"{essay.front.language} {our_language()} {essay.html}".encode()}

    monkeypatch.setattr(site, "site_files", files)
    (tmp_path / "t.md").write_text(f"---\n{named}\n---\n# T\n\nTo find it, change seats.", "utf-8")
    page = site.build_site(tmp_path / "post", text=tmp_path / "t.md", lang=lang).read_text("utf-8")
    assert page.startswith(f"{of_essay} {of_figures} ") and "To find it, change seats." in page


def test_a_language_that_we_lack_is_refused(tmp_path):
    done = nase("site", tmp_path / "post", "--lang", "fr")
    assert done.returncode == 2 and "There is no language “fr”" in done.stderr


def test_quiz_answers_are_kept_by_the_same_keys_in_german(german):
    def options():
        data = quiz_figure(4, Assets()).data
        return [it for each in data["core"] + data["more"] for ask in each for it in ask["options"]]

    ours = options()
    with speaking(ENGLISH):
        english = options()
    assert [(it.get("key", it["label"]), it["right"]) for it in ours] == [
        (it["label"], it["right"]) for it in english
    ]
    assert any(it["label"].endswith("\xa0%") for it in ours)


def test_no_english_is_left_in_the_texts_the_puzzles_or_an_authors_figures(made_up):
    assets = Assets()
    steps = puzzles.cases_figure(assets, puzzles.PUZZLE, puzzles.WITHOUT_PAW).data["steps"]
    shown = [read_text(path).html for path in (ESSAY, PRACTICE)]
    shown += [f"{it.title} {it.opening}" for it in our_embeds().values()]
    shown += [puzzles.puzzle_figure(assets).still, puzzles.monty_figure(assets).still]
    shown += [words for step in steps for words in step.values()]
    assert left_out(words for html in shown for words in words_in(html)) == []
    for figure in read_text(BLOGGER).own_figures.values():
        theirs = " ".join([figure.question, *figure.tickets, *chain(*figure.tickets.values())])
        found = left_out(words_in(str(own_figure(figure, "en").still)))
        assert [words for words in found if words not in theirs] == []


def test_the_preview_is_in_the_readers_language(made_up, monkeypatch):
    monkeypatch.setattr("vl_convert.svg_to_png", str.encode)
    scene = puzzles.PUZZLE
    drawing = preview.preview_picture("Тит", scene.cards, scene.roll, scene.clue).decode()
    words = re.findall("<text[^>]*>(.*?)</text>", drawing)
    assert len(words) == 10 and left_out(words) == []
