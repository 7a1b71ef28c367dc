"""What Jupyter lacks: a picture that outlives its widget, offline charts, and cells that follow.

`%load_ext nase_edu` turns all three on. Our own widgets and charts need no such line.
"""

import ast
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets  # type: ignore[import-untyped]
import traitlets
from IPython.display import DisplayHandle, Pretty
from markupsafe import Markup

from nase_edu.figures.lesson.output import is_a
from nase_edu.figures.pieces import join, tag
from nase_edu.figures.web import bundled
from nase_edu.support import Json
from nase_edu.support.language import tr

# JupyterLab saves no widget, and reopens each as "model not found". So a still comes first, and
# of the two outputs only one shows: the widget if it is there, and otherwise the still.
ONE_OR_THE_OTHER = """
.jp-OutputArea-child:has(.nase-still):has(+ * .jp-OutputArea-output > .lm-Widget),
.jp-OutputArea-child:has(.nase-still) + :not(:has(.jp-OutputArea-output > *)) { display: none; }
.nase-still { color: var(--jp-content-font-color1, inherit); }
"""
# Likewise a cell that follows shows its widget, or else the saved copy that is before its marker.
COPY_OR_LIVE = """
.jp-OutputArea-child:has(+ * .nase-copied):has(+ * + * .jp-OutputArea-output > .lm-Widget),
.jp-OutputArea-child:has(.nase-copied) + :not(:has(.jp-OutputArea-output > *)),
.jp-OutputArea-child:has(.nase-copied) { display: none; }
"""
Output = tuple[Json, Json]  # its data and its metadata
REST = 0.25  # seconds without a change, after which a saved copy catches up


class Shown:
    """A place in a cell's output. Its first output is the copy that is saved with the notebook."""

    def __init__(self, shell: Any, thing: object) -> None:
        self._shell = shell
        self._forget: list[Callable[[], None]] = []
        self._copying: threading.Timer | None = None
        outputs = self._outputs(thing)
        handles = [DisplayHandle() for _ in outputs]  # type: ignore[no-untyped-call]
        for handle, (data, metadata) in zip(handles, outputs, strict=True):
            handle.display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        self._saved = handles[0]
        self._keep_still_fresh(thing)

    def _copy(self, output: Output) -> None:
        data, metadata = output
        self._saved.update(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    def _copy_at_rest(self, make: Callable[[], Output]) -> None:
        """The page draws even a hidden copy, and a slider must not wait for that."""
        if self._copying:
            self._copying.cancel()
        self._copying = threading.Timer(REST, lambda: self._copy(make()))
        self._copying.name = "saved copy"
        self._copying.start()

    def _keep_still_fresh(self, thing: Any) -> None:
        def refresh(_: Json) -> None:
            if not hasattr(thing, "move"):  # a control, and no panel
                still = self._outputs(thing)[0]
                self._copy_at_rest(lambda: still)
            elif thing.move.get("kind") != "set":  # nor must a panel's slider wait for it
                self._copy(self._outputs(thing)[0])

        while self._forget:
            self._forget.pop()()
        for part in _parts(thing) if isinstance(thing, ipywidgets.Widget) else ():
            part.observe(refresh, names := ["answer", "value", "label"])
            self._forget.append(partial(part.unobserve, refresh, names))

    def _outputs(self, thing: Any) -> list[Output]:
        if is_a(thing, "altair", "TopLevelMixin"):
            from nase_edu.charts.drawing import for_jupyter

            return [for_jupyter(thing)]
        if not isinstance(thing, ipywidgets.Widget):
            return [self._shell.display_formatter.format(thing)]
        look = tag("style", Markup(ONE_OR_THE_OTHER), bundled("figures.css"))
        still = tag("div", look, _still(thing), class_="nase nase-still", data_of=thing.model_id)
        words = repr(thing) if hasattr(thing, "still") else tr("Run this notebook to use it.")
        return [_html(still), _view(thing, words)]


class Following(Shown):
    """One that can be replaced. It is in a widget, since a reloaded page hears from no other."""

    def __init__(self, shell: Any, thing: object) -> None:
        self._live = ipywidgets.Output()
        super().__init__(shell, thing)

    def replace(self, thing: object) -> None:
        if is_a(thing, "altair", "TopLevelMixin"):
            from nase_edu.charts.drawing import for_jupyter

            self._show(*for_jupyter(thing, picture=False))  # only the copy needs one
            self._copy_at_rest(lambda: for_jupyter(thing))
        else:
            copy = self._outputs(thing)[0]
            self._copy_at_rest(lambda: copy)
        self._keep_still_fresh(thing)

    def _show(self, data: Json, metadata: Json) -> None:
        self._live.outputs = ({"output_type": "display_data", "data": data, "metadata": metadata},)

    def _outputs(self, thing: Any) -> list[Output]:
        outputs = super()._outputs(thing)
        self._show(*outputs[-1])
        marker = tag("div", tag("style", Markup(COPY_OR_LIVE)), class_="nase-copied")
        return [outputs[0], _html(marker), _view(self._live, "")]


def _html(html: Markup) -> Output:
    return {"text/html": str(html), "text/plain": ""}, {}


def _view(widget: Any, words: str) -> Output:
    view = {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
    return {"application/vnd.jupyter.widget-view+json": view, "text/plain": words}, {}


def _parts(control: Any) -> list[Any]:
    """What there is to observe in a control, or in a box or list of them."""
    inside = control if isinstance(control, list) else getattr(control, "children", None)
    if inside is None:
        return [getattr(control, "selections", control)]
    return [part for each in inside for part in _parts(each)]


def _still(widget: Any) -> Markup:
    if hasattr(widget, "still"):
        return Markup(widget.still())
    if is_a(widget, "altair", "JupyterChart"):
        from nase_edu.charts.drawing import to_svg

        return to_svg(widget.chart)
    if isinstance(widget, ipywidgets.Box):
        return join(map(_still, widget.children))
    value = getattr(widget, "label", getattr(widget, "value", ""))
    return tag("span", getattr(widget, "description", ""), " ", tag("b", value), " ")


class Followers:
    """`%%follow a b` runs its cell, and runs it again whenever the control `a` or `b` changes."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        # In the order in which they were first run.
        self._cells: dict[str, tuple[list[str], str, Following | None]] = {}
        self._running = ""
        shell.events.register("pre_run_cell", self._note_cell)

    def _note_cell(self, cell: Any) -> None:
        self._running = cell.cell_id or cell.raw_cell

    def follow(self, line: str, source: str) -> None:
        result, names = self._run(source), line.split()
        shown = None if result is None else Following(self._shell, result)
        self._cells[self._running] = names, source, shown
        self._watch(names)

    def _run(self, source: str) -> object:
        """As Jupyter does: the last line's value is the result."""
        *body, last = ast.parse(source).body
        gives = isinstance(last, ast.Expr)
        statements = ast.Module(body if gives else [*body, last], [])
        exec(compile(statements, "<cell>", "exec"), self._shell.user_ns)
        return self._shell.ev(ast.unparse(last)) if gives else None

    def _watch(self, names: list[str]) -> None:
        for control in self._controls(names):
            traits = [name for name in ("value", "record") if control.has_trait(name)]
            with suppress(ValueError):
                control.unobserve(self._changed, traits or traitlets.All)
            control.observe(self._changed, traits or traitlets.All)

    def _controls(self, names: list[str]) -> list[Any]:
        return _parts([self._shell.ev(name) for name in names])

    def _changed(self, change: Json) -> None:
        for names, source, shown in list(self._cells.values()):
            if any(control is change["owner"] for control in self._controls(names)):
                try:
                    result = self._run(source)
                except Exception as error:  # the next change may mend it
                    result = Pretty(f"{type(error).__name__}: {error}")  # type: ignore[no-untyped-call]
                if shown:
                    shown.replace(result)
                self._watch(names)  # an earlier cell may have made its controls anew


def extend(shell: Any) -> None:
    shell.register_magic_function(Followers(shell).follow, "cell", "follow")
    from altair import TopLevelMixin

    displayer = shell.display_formatter.ipython_display_formatter
    for kind in (ipywidgets.Widget, TopLevelMixin):
        displayer.for_type(kind, lambda thing: Shown(shell, thing))
