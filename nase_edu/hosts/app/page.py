"""The frame around a notebook: its title, the way to the other lessons, and our script."""

from pathlib import Path

from markupsafe import Markup

from nase_edu.figures.art import PORTRAIT, data_uri
from nase_edu.figures.pieces import tag
from nase_edu.figures.web import joined
from nase_edu.panels.links import PAGES
from nase_edu.teaching.bank import LESSONS

HERE = Path(__file__).parent
GAME = "Inspektor Nase"


def page(name: str) -> str:
    known = name in PAGES
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{PAGES[name]} · {GAME}" if known and name != "home" else GAME),
        tag("link", rel="icon", href=data_uri(PORTRAIT)),
        tag("style", Markup(joined(HERE / "page.css"))),
        known and tag("script", Markup(joined(HERE / "page.js")), type="module"),
    )
    lost = "The line to nase is broken. If it has stopped, start it again: this page will go on."
    missing = tag("p", "There is no such page. ", tag("a", "Go to the home page.", href="/"))
    body = tag(
        "body",
        tag("header", _home(), _lessons(name)),
        tag("main", tag("p", "Setting the table…") if known else missing),
        tag("noscript", "This page needs JavaScript."),
        tag("p", lost, id="lost", role="status", hidden=True),
    )
    return f"<!doctype html>{tag('html', head, body, lang='en')}"


def _home() -> Markup:
    return tag("a", tag("img", src=data_uri(PORTRAIT), alt=""), GAME, href="/")


def _lessons(current: str) -> Markup:
    links = (
        tag(
            "a",
            lesson.number,
            href=f"/{lesson.slug}/",
            title=lesson.title,
            aria_label=f"Lesson {lesson.number}: {lesson.title}",
            aria_current=lesson.slug == current and "page",
        )
        for lesson in LESSONS
    )
    return tag("nav", tag("span", "Lessons"), *links, aria_label="Lessons")
