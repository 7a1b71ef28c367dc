"""A panel as an anywidget, which works alike in marimo and in Jupyter."""

from functools import partial
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from nase_edu.charts.vega import vega
from nase_edu.figures.web import bundled
from nase_edu.hosts.notebook.jupyter import Shown
from nase_edu.hosts.notebook.pictures import for_notebook, warm_up
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.language import by_language, speaking, tr


class Widget(anywidget.AnyWidget):
    """Each part of the panel is a trait. The page can overwrite those, so only `move` is read."""

    name = traitlets.Unicode().tag(sync=True)  # by which the page finds and hides its still
    move = traitlets.Dict().tag(sync=True)  # a trait, since marimo reruns cells only for those
    answer = traitlets.Dict().tag(sync=True)  # {id, problem} for the last move

    def __init__(self, panel: Panel) -> None:
        self.panel, self._inner = panel, dict[str, Widget]()
        super().__init__(**for_notebook(panel.shown))
        self.name = self.model_id
        panel.connect(self._update, lambda message: self.send(message))
        self.on_msg(lambda _, message, __: self._hear(message.get("kind")))

    def __repr__(self) -> str:
        """What shows where there is no kernel, as in a repository's preview."""
        with speaking(self.panel.language):
            return f"{self.panel.summary()} {tr('Run this notebook to use it.')}"

    def still(self) -> Markup:
        with speaking(self.panel.language):
            return Markup(for_notebook(self.panel.still()))

    def _ipython_display_(self) -> None:
        from IPython.core.getipython import get_ipython

        Shown(get_ipython(), self)

    def _offered(self, name: str) -> Any:
        if not isinstance(value := getattr(self.panel, name), Panel):
            return value
        return self._inner.get(name) or self._inner.setdefault(name, as_widget(value))

    def _update(self, parts: Json) -> None:
        # A page that has Vega draws a chart sooner than we can.
        parts = for_notebook(parts, pictures=not self.move.get("vega"))
        with self.hold_sync():
            for name, part in parts.items():
                setattr(self, name, part)

    def _hear(self, kind: object) -> None:
        """Vega goes as a message: as a trait, it would be saved with the notebook."""
        if kind == "vega?":
            self.send({"vegaReady": vega().done()})
        elif kind == "vega":
            self.send({"vegaSource": vega().result()})
        else:
            with speaking(self.panel.language):
                self.panel.seen()
            warm_up()

    @traitlets.observe("move")
    def _answer(self, change: Json) -> None:
        move, problem = change["new"], ""
        if not move:
            return
        try:
            problem = self.panel.answer(move)
        except Exception as error:
            problem = f"Python could not do that. {type(error).__name__}: {error}"
            raise
        finally:
            if "content" in move:  # an uploaded record may hold a target
                self.move = {}
            self.answer = {"id": move.get("id"), "problem": problem}


def as_widget(panel: Panel) -> Widget:
    kind: Any = type(panel)
    with speaking(panel.language):
        return _class_for(kind, *panel.shown)(panel)


@by_language
def _class_for(kind: type[Panel], *parts: str) -> type[Widget]:
    family, script = kind.script
    members: Json = {"_esm": str(bundled(f"widget_{family}.js"))}
    members["script"] = traitlets.Unicode(script).tag(sync=True)
    members |= {name: traitlets.Any().tag(sync=True) for name in parts}
    members |= {name: property(partial(Widget._offered, name=name)) for name in kind.offers}
    return type(
        kind.__name__, (Widget,), members | {"__doc__": kind.__doc__, "__module__": __name__}
    )
