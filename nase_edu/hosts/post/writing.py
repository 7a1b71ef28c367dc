"""An author's Markdown, with {{ facts }} and {{ figure: names }} for the engine to fill in."""

import html
import re
import textwrap
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup, escape

from nase_edu.figures.pieces import tag, text
from nase_edu.hosts.post.front_matter import FrontMatter, split_front_matter
from nase_edu.hosts.post.markdown import Rendering
from nase_edu.hosts.post.marks import LINE
from nase_edu.hosts.post.our_text import ESSAY, PRACTICE, our_text
from nase_edu.hosts.post.own_figures import OwnFigure
from nase_edu.hosts.post.pictures import Pictures
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, fold, read_bytes, write_bytes

SPACE = r"(?:\s|<br />)*+"
INSIDE = rf"{SPACE}(?P<figure>(?i:figure){SPACE}:)?{SPACE}(?P<name>[^{{}}<\n]*+){SPACE}"
BLANK = re.compile(rf"(?P<open>\{{\{{?){LINE}(?:{INSIDE}(?P<close>\}}\}}?))?")
HEAD = re.compile(r'<h1>(.*?)</h1>\n?(?:<p class="byline">.*?</p>)?', re.DOTALL)
BLOCK = re.compile(r"<(?:img|table|div|pre|[ou]l|blockquote|hr|h[3-6])\b")
LONGEST_OPENING = 600  # characters that can stand beside a figure


@dataclass(frozen=True)
class ArticleSource:
    name: str  # of the file, for messages
    html: str  # with its blanks marked
    warnings: tuple[str, ...]
    front: FrontMatter
    own_figures: Mapping[str, OwnFigure]
    pictures: Mapping[str, bytes]  # by their addresses in the post

    def check(self, figures: Collection[str], facts: Collection[str]) -> None:
        if not self.html.startswith("<h1>"):
            raise BadInput(f"{self.name}, line 1: start with the title, as in “# My title”.")
        shown, figures = set(), [*figures, *self.own_figures]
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
            before = self.html[start : blank.start()].removesuffix("<p>")
            pieces += [Markup(BLANK.sub(fact, before)), figures[_name(blank)]]
            start = blank.end() + len("</p>")
        pieces.append(Markup(BLANK.sub(fact, self.html[start:])))
        opening, heading, rest = pieces[0].partition(Markup("<h2>"))
        if (head := HEAD.match(opening)) and (
            BLOCK.search(opening) or len(_words(opening)) > LONGEST_OPENING
        ):
            body = Markup().join([pieces[0][head.end() :], *pieces[1:]])
            return Article(opening[: head.end()], Markup(), body)
        if heading or len(pieces) == 1:
            return Article(opening, Markup(), Markup().join([heading, rest, *pieces[1:]]))
        return Article(opening, pieces[1], Markup().join(pieces[2:]))


def _words(markup: str) -> str:
    bare = re.sub('<sup class="footnote-ref">.*?</sup>|<[^>]*>', "", markup)
    return " ".join(html.unescape(bare).split())


def _name(blank: re.Match[str]) -> str:
    return fold(html.unescape(blank["name"] or ""))


def _whole(blank: re.Match[str]) -> bool:
    return (blank["open"], blank["close"]) == ("{{", "}}")


def _alone(blank: re.Match[str]) -> bool:
    page = blank.string
    return page.endswith("<p>", 0, blank.start()) and page.startswith("</p>", blank.end())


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

    def _first(self, name: str) -> str:
        prose = f"{self.opening}{self.body}".partition("<section")[0]  # a figure, or the footnotes
        found = re.findall(f"<{name}>(.*?)</{name}>", prose, re.DOTALL)
        return next(filter(None, map(_words, found)), "")


def read_text(path: str | Path, folder: Path | None = None) -> ArticleSource:
    """`folder` is the post's, where the author may have put pictures.

    Our own texts come in the reader's language. An author's is never translated.
    """
    name, pictures = str(path), Pictures(Path(path), folder)
    ours = path in (ESSAY, PRACTICE)
    essay, doubts = (our_text(Path(path)), ()) if ours else decode(read_bytes(path, MEGABYTE), name)
    warnings = list(doubts)
    essay = textwrap.dedent(re.sub(r"\r\n?", "\n", essay))
    front, markdown = split_front_matter(essay, name, warnings.append)
    body = Rendering(markdown, name, pictures, warnings.append)
    return ArticleSource(
        name,
        _headed(body.html, front, name, warnings.append) if front else body.html,
        tuple(warnings),
        front or FrontMatter(),
        body.figures,
        pictures.assets.files,
    )


def _headed(body: str, front: FrontMatter, name: str, warn: Callable[[str], object]) -> str:
    """With one title, whether the front matter has it or the text, and the byline under it."""
    head = HEAD.match(body)
    if head and (not front.title or fold(_words(head[1])) == fold(_words(text(front.title)))):
        title, body = head[0], body[head.end() :]
    else:
        if not front.title:  # as in Obsidian
            warn(f"{name}: it has no title, so the file’s name is used. Add “title: My title”.")
        title = tag("h1", text(front.title or Path(name).stem))
    if "<h1>" in body:  # under a title from front matter, sections often start with one #
        body = re.sub(r"(</?h)([1-5])>", lambda found: f"{found[1]}{int(found[2]) + 1}>", body)
    return f"{title}{front.byline}{body}"


def export_text(path: str | Path, *, overwrite: bool = False) -> None:
    """Write out the essay's Markdown, to be edited and passed to `build_site` as `text`."""
    write_bytes(path, our_text(ESSAY).encode(), overwrite=overwrite)


def web_address(flag: str, url: str | None, folder: bool = False) -> str:
    """Empty for none. A `folder`'s address ends in a slash, ready for a file's name."""
    if url is None:
        return ""
    if not folder and re.fullmatch(r"/(?![/\\])\S*", url):  # a page on the post's own host
        return url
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
