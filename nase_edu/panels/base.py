"""What every widget shares: the page sends a move, and Python answers with a view."""

import base64
import threading
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.figures.web import PIECES_CSS, TABLE_CSS, TABLE_JS, joined
from nase_edu.rules import IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput

HERE = Path(__file__).with_name("web")


def script(*names: str) -> str:
    """A widget's module: the renderer, the link to Python, shared parts, then its own files."""
    shared = ("chart.js", "link.js", "parts.js")
    return joined(*TABLE_JS, *(HERE / name for name in (*shared, *names)))


def style(*names: str) -> str:
    return joined(*PIECES_CSS, *TABLE_CSS, HERE / "widgets.css", *(HERE / name for name in names))


class Widget(anywidget.AnyWidget):
    """Synced traits reach the page and saved notebooks, and the page can overwrite them.

    So they hold no secret, and Python reads none of them but `move`.
    """

    view = traitlets.Dict().tag(sync=True)
    name = traitlets.Unicode().tag(sync=True)  # by which the page finds and hides its still
    move = traitlets.Dict().tag(sync=True)
    answer = traitlets.Dict().tag(sync=True)  # {id, problem} for the last move

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.name = self.model_id
        self.on_msg(lambda _, message, __: self._hear(message.get("kind")))

    def _hear(self, kind: object) -> None:
        """Vega goes as a message: as a trait, it would be saved with the notebook."""
        if kind not in ("vega?", "vega"):
            return self._displayed()
        from nase_edu.charts.vega import vega

        self.send(
            {"vegaSource": vega().result()} if kind == "vega" else {"vegaReady": vega().done()}
        )

    def _displayed(self) -> None:
        """The page said hello: somebody is looking."""
        warm_up_charts()

    def _act(self, kind: str, move: Json) -> None:
        raise NotImplementedError

    def _summary(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        """What shows where there is no kernel, as in a repository's preview."""
        return f"{self._summary()} Run this notebook to use it."

    def still(self) -> Markup:
        """What is left of it in a saved notebook."""
        return tag("p", self._summary())

    def _ipython_display_(self) -> None:
        from IPython.core.getipython import get_ipython

        from nase_edu.hosts.notebook.jupyter import Shown

        Shown(get_ipython(), self)

    @traitlets.observe("move")
    def _answer(self, change: Json) -> None:
        move, problem = change["new"], ""
        if not move:
            return
        try:
            self._act(str(move.get("kind")), move)
        except (BadInput, IllegalMove) as error:
            problem = str(error)
        except Exception as error:
            problem = f"Python could not do that. {type(error).__name__}: {error}"
            raise
        finally:
            if "content" in move:  # an uploaded record may hold a target
                self.move = {}
            self.answer = {"id": move.get("id"), "problem": problem}

    def _download(self, name: str, content: bytes) -> None:
        """Hand the reader a file."""
        self.send({"download": name, "content": base64.b64encode(content).decode()})


def uploaded(move: Json) -> tuple[bytes, str]:
    """The content and name of the file that came with a move."""
    return base64.b64decode(move["content"]), Path(move["name"]).name


@cache
def warm_up_charts() -> None:
    """The first chart takes seconds. Draw one unseen, while the reader is still reading."""

    def draw() -> None:
        from nase_edu.charts.drawing import to_svg
        from nase_edu.charts.theme import base

        to_svg(base([{"x": 1}]).mark_bar().encode(x="x:Q"))

    threading.Thread(target=draw, name="chart warm-up").start()
