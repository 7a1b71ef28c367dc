"""Pieces of HTML. Plain strings are always escaped, so users' text stays text."""

import textwrap
from collections.abc import Iterable, Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.maths import with_maths, with_symbols
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr

VOID = ("img", "input", "br", "hr", "meta", "link")
MARKDOWN = with_maths(MarkdownIt("commonmark", {"html": False}).enable("table"))
PLAIN = with_maths(MarkdownIt("zero"))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """`tag("p", "Hello", class_="note", aria_label="…")`. None and False are left out."""
    written = "".join(
        [
            f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
            for key, value in attributes.items()
            if value is not None and value is not False
        ]
    )
    if name in VOID:
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{_joined(children)}</{name}>")


def join(children: Iterable[object]) -> Markup:
    return Markup(_joined(children))


def _joined(children: Iterable[object]) -> str:
    """A debrief has hundreds of tags, and Markup's own join would copy each part twice."""
    shown = [each for each in children if each is not None and each is not False]
    return "".join([each if isinstance(each, Markup) else escape(each) for each in shown])


@checked
def prose(markdown: str) -> Markup:
    """An author's Markdown. Never put users' text in it: pass that to `tag`."""
    return Markup(MARKDOWN.render(textwrap.dedent(markdown)))


def text(words: str) -> Markup:
    """Words that stay words, but for their $mathematics$."""
    if "$" in words or "\\" in words:
        return Markup(PLAIN.renderInline(words))
    return with_symbols(str(escape(words)))


@checked
def chip(deck: Deck, name: str) -> Markup:
    """A small picture with its name beside it."""
    return _chip(deck.label(name), deck.art.get(name))


@lru_cache(maxsize=512)
def _chip(name: str, code: str | None) -> Markup:
    art = code and tag("img", src=data_uri(code), alt="")
    return tag("span", art, tag("bdi", name), class_="nase-chip")


@checked
def grid(
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    caption: str,
    marked: int | None = None,
    total: Sequence[object] = (),
) -> Markup:
    """A table of numbers whose rows start with a heading. One row may be `marked`."""

    def line(cells: Sequence[object], mark: bool = False) -> Markup:
        head, *rest = cells
        numbers = (tag("td", cell) for cell in rest)
        return tag("tr", tag("th", head, scope="row"), *numbers, class_=mark and "nase-marked")

    heads = (tag("th", cell, scope="col") if cell else tag("td") for cell in header)
    table = tag(
        "table",
        tag("caption", caption) if caption else None,
        tag("thead", tag("tr", *heads)),
        tag("tbody", *(line(row, number == marked) for number, row in enumerate(rows))),
        tag("tfoot", line(total)) if total else None,
    )
    return tag(
        "div",
        table,
        class_="nase-grid",
        tabindex=0,
        role="group",
        aria_label=caption or tr("A table"),
    )


def figures(*drawings: object) -> Markup:
    """Side by side where there is room, else one under another."""
    return tag("div", *(tag("div", drawing) for drawing in drawings), class_="nase-figures")


def problem(error: Exception) -> Markup:
    return tag("p", str(error), class_="nase-problem", role="alert")


def note(*words: object) -> Markup:
    """Small print."""
    return tag("p", *words, class_="nase-note")
