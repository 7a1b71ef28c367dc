"""Ties controls to a function, in the same way in marimo and in Jupyter."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.cast import MOODS, Mood
from nase_edu.figures.lesson.output import to_html
from nase_edu.figures.lesson.speech import speech
from nase_edu.figures.pieces import join, note, problem, prose, tag, text
from nase_edu.figures.still import with_still_tables
from nase_edu.panels.lesson.controls import Control
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.language import tr
from nase_edu.support.words import quoted
from nase_edu.teaching.learners.progress_store import ProgressStore

Words = str | tuple[str, Mood]  # Markdown, with the mood in which the Inspector says it


def _in_mood(words: Words, usual: Mood) -> tuple[str, Mood]:
    match words:
        case str():
            return words, usual
        case (str(said), mood):
            check_choice("mood", mood, MOODS)
            return said, mood
    raise BadInput(
        f'He says text, or text with a mood, such as ("Got you!", "smug"): not {words!r}.'
    )


@dataclass(frozen=True)
class Prediction:
    key: str  # under which the learner's choice is kept
    question: Words
    replies: Mapping[str, Words]  # each option, and what he says to whoever picks it
    setting: object
    store: ProgressStore

    @property
    def asks(self) -> tuple[str, Mood]:
        return _in_mood(self.question, "thinking")

    @property
    def answers(self) -> dict[str, tuple[str, Mood]]:
        return {option: _in_mood(reply, "calm") for option, reply in self.replies.items()}

    @property
    def made(self) -> str | None:
        return self.store.read().prediction(self.key, list(self.replies))


@dataclass(frozen=True)
class Upload:
    file: str
    value: object  # what the control read from it


class Explorer(Panel):
    """Shows what `draw` returns for the controls' values, once any prediction has been made."""

    script = ("games", "explorer")
    offers = ("values",)

    def __init__(
        self,
        draw: Callable[..., object] | None,
        controls: Mapping[str, Control] = MappingProxyType({}),
        prediction: Prediction | None = None,
    ) -> None:
        self._draw, self._controls, self._prediction = draw, controls, prediction
        self._stops = {name: control.start for name, control in controls.items()}
        self._readers = {name: control.read for name, control in controls.items()}
        self._uploads: dict[str, Upload] = {}
        super().__init__()
        self._show()

    @property
    def values(self) -> Json:
        """Each control's value now."""
        chosen = {name: self._controls[name].value(stop) for name, stop in self._stops.items()}
        return chosen | {name: upload.value for name, upload in self._uploads.items()}

    def summary(self) -> str:
        if self._prediction:
            return tr("Predict, then see: {question}", question=self._prediction.asks[0])
        labels = ", ".join(quoted(control.label) for control in self._controls.values())
        return (
            tr("A picture that changes with {labels}.", labels=labels)
            if labels
            else tr("A picture.")
        )

    def still(self) -> Markup:
        view, asked = self.shown["view"], self.shown["view"]["prediction"]
        settings = [
            f"{control.label}: {control.names[view['stops'][name]]}. "
            for name, control in self._controls.items()
            if name in view["stops"] and control.kind in ("slider", "choice")
        ]
        parts = [note(*settings), view["html"]]
        if asked:
            options = tag("ul", *(tag("li", option) for option in asked["options"]))
            parts = [asked["question"], options, asked["reply"], *parts]
        return with_still_tables(join(parts))

    def act(self, kind: str, move: Json) -> None:
        if kind == "predict" and self._prediction:
            asked, place = self._prediction, int(move["value"])
            if asked.made is None:
                asked.store.update(
                    lambda progress: progress.predicted(asked.key, list(asked.replies), place)
                )
        elif kind == "upload" and (read := self._readers.get(move["control"])):
            content, file = uploaded(move)
            self._uploads[move["control"]] = Upload(file, read(content, file))
        elif kind == "put-away":
            self._uploads.pop(move["control"], None)
        elif kind == "set":
            self._stops = {
                name: int(move["stops"].get(name, at)) for name, at in self._stops.items()
            }
        self._show()

    def revealed(self) -> "Explorer | None":
        """For paper: what waits behind a prediction that has not been made."""
        if not (self._draw and self._prediction) or self.shown["done"]:
            return None
        shown = tag("blockquote", prose(self._prediction.asks[0])), self._draw(**self.values)
        return Explorer(lambda: shown)

    def _show(self) -> None:
        view: Json = {"prediction": None, "controls": {}, "stops": {}, "html": Markup()}
        if asked := self._prediction:
            made, answers = asked.made, asked.answers
            view["prediction"] = {
                "question": to_html((asked.setting, speech(*asked.asks))),
                "options": list(asked.replies),
                "labels": list(map(text, asked.replies)),
                "chosen": made,
                "reply": speech(*answers[made]) if made and answers[made][0] else Markup(),
            }
            if made is None:  # nothing of the answer leaves Python before the reader commits
                return self.show(view=view, done=False)
        try:
            view["html"] = to_html(self._draw(**self.values) if self._draw else None)
        except BadInput as error:
            view["html"] = problem(error)
        view["controls"] = {name: control.to_dict() for name, control in self._controls.items()}
        view["files"] = {name: upload.file for name, upload in self._uploads.items()}
        self.show(view=view | {"stops": dict(self._stops), "warnings": self._warnings()}, done=True)

    def _warnings(self) -> list[str]:
        decks = [each.value for each in self._uploads.values() if isinstance(each.value, Deck)]
        unsaved = self._prediction.store.warning if self._prediction else ""
        return [*(warning for deck in decks for warning in deck.warnings), *filter(None, [unsaved])]


class Saying(Explorer):
    """Words with nothing to do. Only a notebook needs a panel for them, to bring their style."""

    def __init__(self, said: Markup) -> None:
        super().__init__(lambda: said)
