"""An author's Markdown, with {{ facts }} and {{ figure: names }} for the engine to fill in."""

import html
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup, escape

from nase_edu.hosts.post.markdown import LINE, marked_html
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, fold, read_bytes, write_bytes

ESSAY, PRACTICE = (Path(__file__).parent / "text" / f"{name}.md" for name in ("essay", "practice"))
SPACE = r"(?:\s|<br />)*+"
INSIDE = rf"{SPACE}(?P<figure>(?i:figure){SPACE}:)?{SPACE}(?P<name>[^{{}}<\n]*+){SPACE}"
BLANK = re.compile(rf"(?P<open>\{{\{{?){LINE}(?:{INSIDE}(?P<close>\}}\}}?))?")


@dataclass(frozen=True)
class ArticleSource:
    name: str  # of the file, for messages
    html: str  # with its blanks marked
    warnings: tuple[str, ...] = ()

    def check(self, figures: Collection[str], facts: Collection[str]) -> None:
        if not self.html.startswith("<h1>"):
            raise BadInput(f"{self.name}, line 1: start with the title, as in “# My title”.")
        shown = set()
        for blank in BLANK.finditer(self.html):
            place, name = f"{self.name}, line {blank['line']}", _name(blank)
            kind, known = ("figure", figures) if blank["figure"] else ("number", facts)
            if blank["open"] == "{" and name not in known:
                continue
            if not _whole(blank):
                raise BadInput(
                    f"{place}: a {kind} needs two braces on each side, with only its name between. "
                    "To show the braces themselves, put a backslash first, as in \\{{."
                )
            if name not in known:
                choices = ", ".join(known)
                raise BadInput(f"{place}: there is no {kind} “{name}”. Choose from: {choices}.")
            if blank["figure"] and name in shown:
                raise BadInput(f"{place}: the figure “{name}” is used twice.")
            if blank["figure"] and not _alone(blank):
                raise BadInput(f"{place}: a figure needs its own line, between two empty ones.")
            shown |= {name} if blank["figure"] else set()

    @property
    def figures(self) -> list[str]:
        return [*map(_name, self._figure_blanks)]

    @property
    def _figure_blanks(self) -> list[re.Match[str]]:
        return [blank for blank in BLANK.finditer(self.html) if _whole(blank) and blank["figure"]]

    def filled(self, figures: Mapping[str, Markup], facts: Mapping[str, object]) -> "Article":
        def fact(blank: re.Match[str]) -> str:
            return escape(facts[_name(blank)]) if _whole(blank) else re.sub(LINE, "", blank[0])

        # Text and figures alternate. Only the text is searched for blanks: names stay as they are.
        pieces, start = [], 0
        for blank in self._figure_blanks:
            text = self.html[start : blank.start()].removesuffix("<p>")
            pieces += [Markup(BLANK.sub(fact, text)), figures[_name(blank)]]
            start = blank.end() + len("</p>")
        pieces.append(Markup(BLANK.sub(fact, self.html[start:])))
        opening, heading, rest = pieces[0].partition(Markup("<h2>"))
        if heading or len(pieces) == 1:
            return Article(opening, Markup(), Markup().join([heading, rest, *pieces[1:]]))
        return Article(opening, pieces[1], Markup().join(pieces[2:]))


def _name(blank: re.Match[str]) -> str:
    return fold(html.unescape(blank["name"] or ""))


def _whole(blank: re.Match[str]) -> bool:
    return (blank["open"], blank["close"]) == ("{{", "}}")


def _alone(blank: re.Match[str]) -> bool:
    text = blank.string
    return text.endswith("<p>", 0, blank.start()) and text.startswith("</p>", blank.end())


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


def read_text(path: str | Path) -> ArticleSource:
    markdown, warnings = decode(read_bytes(path, MEGABYTE), str(path))
    return ArticleSource(str(path), marked_html(markdown, str(path)), warnings)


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
        raise BadInput(f"{flag}: give the address of the folder, with no ? or #.")
    return url.removesuffix("index.html").rstrip("/") + "/"
