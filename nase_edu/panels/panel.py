"""What every panel shares: its page sends a move, and it shows a new view."""

import base64
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.rules import IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import speaking, spoken

Listener = Callable[[Json], None]


class Panel:
    """`shown` holds the named parts of its page, such as "view".

    They are saved with a notebook, so they hold no secret: that goes by `tell`.
    """

    script: ClassVar[tuple[str, str]]  # its file in web/families, and its name there
    offers: ClassVar[tuple[str, ...]] = ()  # the attributes that a notebook's cells may read

    def __init__(self, **parts: object) -> None:
        self.shown: Json = {"view": {}, "done": True} | parts  # done: its step may be left
        self.language = spoken()  # a notebook may show panels in two
        self.connect(lambda _: None, lambda _: None)

    def connect(self, on_change: Listener, on_message: Listener) -> None:
        self._on_change, self._on_message = on_change, on_message

    def show(self, **parts: object) -> None:
        """The page gets them at once, and together."""
        if changed := {name: part for name, part in parts.items() if part != self.shown[name]}:
            self.shown |= changed
            self._on_change(changed)

    def tell(self, message: Json) -> None:
        self._on_message(message)

    def download(self, name: str, content: bytes) -> None:
        self.tell({"download": name, "content": base64.b64encode(content).decode()})

    def answer(self, move: Json) -> str:
        """Make a move. Returns why it was refused, if it was."""
        try:
            with speaking(self.language):
                self.act(str(move.get("kind")), move)
        except (BadInput, IllegalMove) as error:
            return str(error)
        return ""

    def act(self, kind: str, move: Json) -> None:
        raise NotImplementedError

    def seen(self) -> None:
        """Its page said hello: somebody is looking."""

    def summary(self) -> str:
        raise NotImplementedError

    def still(self) -> Markup:
        """What is left of it in a saved notebook."""
        return tag("p", self.summary())


def uploaded(move: Json) -> tuple[bytes, str]:
    """The content and name of the file that came with a move."""
    return base64.b64decode(move["content"]), Path(move["name"]).name
