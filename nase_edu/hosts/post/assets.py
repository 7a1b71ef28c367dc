"""Files named by their content, so that a browser never keeps a stale one."""

import html
import json
import re
from collections.abc import Iterable
from hashlib import sha256
from urllib.parse import unquote

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.web import call

INLINE_ART = re.compile(r'src="(data:image/svg\+xml,[^"]*)"')
TICKET_ART = re.compile(r'style="--art:url\(&#34;([^"]*)&#34;\)"')


def to_json(data: object) -> str:
    """In ASCII, so that it reads the same whatever encoding a host declares."""
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


class Assets:
    """Each method stores a file and returns its address. All pages lie in the folder above."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._drawings: dict[str, str] = {}

    def add(self, stem: str, suffix: str, content: str | bytes) -> str:
        content = content.encode() if isinstance(content, str) else content
        address = f"assets/{stem}-{sha256(content).hexdigest()[:10]}.{suffix}"
        self.files[address] = content
        return address

    def script(self, stem: str, function: str, *arguments: object) -> str:
        """Data as a call to the page's code: a page opened from a file may not fetch."""
        return self.add(stem, "js", call(function, *arguments))

    def drawing(self, code: str) -> str:
        return self.stored(data_uri(code))

    def art(self, deck: Deck, names: Iterable[str]) -> list[tuple[str, str]]:
        """Pairs, since a picture may be called `__proto__`."""
        return [(name, self.drawing(deck.art[name])) for name in sorted({*names} & deck.art.keys())]

    def linked(self, markup: Markup) -> Markup:
        """With each inline drawing moved to a file, which is fetched only if it shows."""

        def link(found: re.Match[str]) -> str:
            return f'loading="lazy" src="{self.stored(html.unescape(found[1]))}"'

        return Markup(INLINE_ART.sub(link, markup))

    def linked_for_a_script(self, markup: Markup) -> Markup:
        """The tickets' drawings too. They are in a style, so `fromPython` must put them back."""

        def link(found: re.Match[str]) -> str:
            return f'data-art="{self.stored(html.unescape(found[1]))}"'

        return Markup(TICKET_ART.sub(link, self.linked(markup)))

    def stored(self, uri: str) -> str:
        if uri not in self._drawings:
            self._drawings[uri] = self.add("art", "svg", unquote(uri.partition(",")[2]))
        return self._drawings[uri]
