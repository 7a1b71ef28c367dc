"""Ties controls to a function, in the same way in marimo and in Jupyter."""

import inspect
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.output import to_html, with_pictures
from nase_edu.figures.pieces import join, note, prose, tag
from nase_edu.figures.still import with_still_tables
from nase_edu.panels.base import Widget, script, style, uploaded
from nase_edu.panels.controls import Control
from nase_edu.panels.learner import current_learner
from nase_edu.panels.questions import trouble
from nase_edu.support import Json
from nase_edu.support.errors import BadInput


@dataclass(frozen=True)
class Prediction:
    key: str  # under which the learner's choice is kept
    question: str
    replies: Mapping[str, str]  # each option, and what we say to whoever picks it
    setting: object = None


@dataclass(frozen=True)
class Upload:
    file: str
    value: object  # what the control read from it


class Explorer(Widget):
    """Shows what `draw` returns for the controls' values, once any prediction has been made."""

    _esm = script("explorer.js")
    _css = style()

    def __init__(
        self,
        draw: Callable[..., object] | None,
        controls: Mapping[str, Control],
        prediction: Prediction | None = None,
    ) -> None:
        self._draw, self._controls, self._prediction = draw, controls, prediction
        self._stops = {name: control.start for name, control in controls.items()}
        self._readers = {name: control.read for name, control in controls.items()}
        self._uploads: dict[str, Upload] = {}
        self._predicted = ""
        if prediction:
            self._question = with_pictures(
                to_html((prediction.setting, prose(prediction.question)))
            )
            self._store = current_learner().store()
            self._predicted = self._store.read().predictions.get(prediction.key, "")
        super().__init__(view=self._view())

    @property
    def values(self) -> Json:
        """Each control's value now."""
        chosen = {name: self._controls[name].value(stop) for name, stop in self._stops.items()}
        return chosen | {name: upload.value for name, upload in self._uploads.items()}

    def _summary(self) -> str:
        if self._prediction:
            return f"Predict, then see: {self._prediction.question}"
        labels = ", ".join(f"“{control.label}”" for control in self._controls.values())
        return f"A picture that changes with {labels}." if labels else "A picture."

    def still(self) -> Markup:
        view, asked = self.view, self.view["prediction"]
        settings = [
            f"{control.label}: {control.names[view['stops'][name]]}. "
            for name, control in self._controls.items()
            if name in view["stops"] and control.kind in ("slider", "choice")
        ]
        parts = [note(*settings), Markup(with_pictures(view["html"]))]
        if asked:
            options = tag("ul", *(tag("li", option) for option in asked["options"]))
            parts = [Markup(asked["question"]), options, Markup(asked["reply"]), *parts]
        return with_still_tables(join(parts))

    def _act(self, kind: str, move: Json) -> None:
        if kind == "predict" and self._prediction:
            if self._predicted not in self._prediction.replies:
                self._predicted = list(self._prediction.replies)[int(move["value"])]
                key = self._prediction.key
                self._store.update(lambda progress: progress.predicted(key, self._predicted))
        elif kind == "upload" and (read := self._readers.get(move["control"])):
            content, file = uploaded(move)
            self._uploads[move["control"]] = Upload(file, read(content, file))
        elif kind == "put-away":
            self._uploads.pop(move["control"], None)
        elif kind == "set":
            self._stops = {
                name: int(move["stops"].get(name, at)) for name, at in self._stops.items()
            }
        self.view = self._view(pictures=not move.get("vega"))

    def _view(self, pictures: bool = True) -> Json:
        """A page that has Vega needs no `pictures` of charts: it draws them sooner than we can."""
        view: Json = {"prediction": None, "controls": {}, "stops": {}, "html": ""}
        if prediction := self._prediction:
            reply = prediction.replies.get(self._predicted)
            view["prediction"] = {
                "question": self._question,
                "options": list(prediction.replies),
                "chosen": None if reply is None else self._predicted,
                "reply": str(prose(reply or "")),
            }
            if reply is None:  # nothing of the answer leaves Python before the reader commits
                return view
        try:
            html = str(to_html(self._draw(**self.values) if self._draw else None))
            html = with_pictures(html) if pictures else html
        except BadInput as error:
            html = tag("p", str(error), class_="nase-problem", role="alert")
        controls = {name: control.to_dict() for name, control in self._controls.items()}
        files = {name: upload.file for name, upload in self._uploads.items()}
        shown = {"stops": dict(self._stops), "files": files, "html": str(html)}
        return view | {"controls": controls, "warnings": self._warnings()} | shown

    def _warnings(self) -> list[str]:
        decks = [each.value for each in self._uploads.values() if isinstance(each.value, Deck)]
        unsaved = trouble(self._store) if self._prediction else ""
        return [*(warning for deck in decks for warning in deck.warnings), *filter(None, [unsaved])]


def explore(draw: Callable[..., object], /, **controls: Control) -> Explorer:
    """Call `draw` with each control's value, now and whenever one moves, and show the result.

    It may return text, a picture, an Altair chart or a polars frame; a tuple of them goes one
    under another, and a list side by side.

    >>> from nase_edu.course import slider
    >>> explore(lambda fit: f"{2**fit} tickets", fit=slider("Fit", range(5), 3)).values
    {'fit': 3}
    """
    return Explorer(draw, controls)


def predict(
    key: str,
    question: str,
    replies: Mapping[str, str],
    /,
    *,
    setting: object = None,
    then: Callable[..., object] | None = None,
    **controls: Control,
) -> Explorer:
    """Show a `setting` and ask. Only after a choice come its reply and `explore(then, …)`.

    The question and the replies are Markdown.
    """
    return Explorer(then, controls, Prediction(key, question, replies, setting))


def show(*things: object) -> Explorer:
    """Show text, pictures, Altair charts or polars frames, with no need of the internet."""
    return Explorer(lambda: things, {})


def in_sight(*functions: Callable[..., Any]) -> Explorer | None:
    """Show functions' code to readers of the app, where cells are hidden."""
    if current_learner().sees_code:
        return None
    code = "\n\n".join(textwrap.dedent(inspect.getsource(each)).strip() for each in functions)
    return show(tag("pre", tag("code", code), tabindex=0))
