"""An author's Markdown, with {{ facts }} and {{ figure: names }} for the engine to fill in."""

import html
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup, escape

from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, decode, read_bytes, write_bytes
from nase_edu.view.pieces import prose

ESSAY, PRACTICE = (Path(__file__).parent / "text" / f"{name}.md" for name in ("essay", "practice"))
BLANK = re.compile(r"\{\{ *(figure: *)?([^{}\n]*?) *\}\}")
CODE_OR_COMMENT = re.compile(r"(```.*?```|`[^`\n]*`)|<!--.*?-->", re.DOTALL)
FIGURE = re.compile(r"<p>\{\{ *figure: *([^{}\n]*?) *\}\}</p>")


@dataclass(frozen=True)
class Text:
    name: str  # of the file, for messages
    markdown: str

    def check(self, figures: Collection[str], facts: Collection[str]) -> None:
        if not self.markdown.lstrip().startswith("# "):
            raise BadInput(f"{self.name}, line 1: start with the title, as in “# My title”.")
        alone, shown = self.figures, set()
        for blank in BLANK.finditer(self.markdown):
            line = self.markdown.count("\n", 0, blank.start()) + 1
            place, (figure, name) = f"{self.name}, line {line}", blank.groups()
            kind, known = ("figure", figures) if figure else ("number", facts)
            if name not in known:
                choices = ", ".join(known)
                raise BadInput(f"{place}: there is no {kind} “{name}”. Choose from: {choices}.")
            if figure and name in shown:
                raise BadInput(f"{place}: the figure “{name}” is used twice.")
            if figure and name not in alone:
                raise BadInput(f"{place}: a figure needs its own line, between two empty ones.")
            if figure:
                shown.add(name)

    @property
    def figures(self) -> list[str]:
        return FIGURE.findall(prose(self.markdown))

    def filled(self, figures: Mapping[str, Markup], facts: Mapping[str, object]) -> "Article":
        def fill(part: str) -> Markup:
            return Markup(BLANK.sub(lambda blank: escape(facts.get(blank[2], blank[0])), part))

        # Text and figures alternate. Only the text is searched for blanks: names stay as they are.
        parts = FIGURE.split(prose(self.markdown))
        pieces = [figures[part] if n % 2 else fill(part) for n, part in enumerate(parts)]
        opening, heading, rest = pieces[0].partition(Markup("<h2>"))
        if heading or len(pieces) == 1:
            return Article(opening, Markup(), Markup().join([heading, rest, *pieces[1:]]))
        return Article(opening, pieces[1], Markup().join(pieces[2:]))


@dataclass(frozen=True)
class Article:
    opening: Markup  # the title and what follows it
    first_figure: Markup  # if one comes before the first heading
    body: Markup

    @property
    def title(self) -> str:
        return self._first("h1")

    @property
    def description(self) -> str:
        return self._first("p") or self.title

    def _first(self, tag: str) -> str:
        found = re.search(f"<{tag}>(.*?)</{tag}>", self.opening, re.DOTALL)
        return " ".join(html.unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""


def read_text(path: str | Path) -> Text:
    markdown = decode(read_bytes(path, MEGABYTE), str(path)).text
    return Text(str(path), _without_comments(re.sub(r"\r\n?", "\n", markdown)))


def _without_comments(markdown: str) -> str:
    """Raw HTML shows as text, which would publish an author's notes. Lines keep their numbers."""
    return CODE_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), markdown)


def export_text(path: str | Path, *, overwrite: bool = False) -> None:
    """Write out the essay's Markdown, to be edited and passed to `build_site` as `text`."""
    write_bytes(path, ESSAY.read_bytes(), overwrite=overwrite)


def web_address(flag: str, url: str | None, folder: bool = False) -> str:
    """Empty for none. A `folder`'s address ends in a slash, ready for a file's name."""
    if url is None:
        return ""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and not re.search(r"\s", url)
    except ValueError:
        sound = False
    if not sound:
        raise BadInput(f"{flag}: give a whole address that starts with https://, not {url!r}.")
    if not folder:
        return url
    if "?" in url or "#" in url:
        raise BadInput(f"{flag}: give the address of the post’s folder, with no ? or #.")
    return url.removesuffix("index.html").rstrip("/") + "/"
