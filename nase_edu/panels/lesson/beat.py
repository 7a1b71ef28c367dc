"""A beat of a story: the reader taps, and the Inspector answers."""

from collections.abc import Callable

from markupsafe import Markup

from nase_edu.figures.lesson.moment import Moment
from nase_edu.figures.lesson.output import to_html
from nase_edu.figures.pieces import join
from nase_edu.figures.still import table_still
from nase_edu.games.records import read_chips
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.teaching.learners.progress_store import ProgressStore

MOST_TAPS = 300


class Beat(Panel):
    """Shows `respond(taps)`. The taps are kept among the learner's places, one to a line.

    After a button's label come a tab and its place, by which another language finds it.
    """

    script = ("games", "beat")
    _moment: Moment

    def __init__(
        self, store: ProgressStore, key: str, respond: Callable[[list[str]], Moment]
    ) -> None:
        self._store, self.place, self._respond = store, f"taps/{key}", respond
        kept = store.read().places.get(self.place, "").splitlines()[:MOST_TAPS]
        self._replay(kept)
        if len(self._taps) < len(kept):  # earlier releases kept an English label, and no place
            with speaking(ENGLISH):
                self._replay(kept)
            self._replay(self._lines)
        super().__init__()
        self._show()

    def summary(self) -> str:
        return self._moment.says

    def still(self) -> Markup:
        view = self.shown["view"]
        return join([table_still(view, view["art"]), view["picture"], view["html"]])

    def act(self, kind: str, move: Json) -> None:
        moment, value = self._moment, move.get("value")
        if moment.pick == "turn" and kind == "place":  # it may have turned since it was tapped
            die = moment.deck.box.die_of.get(str(value), ())
            self._tap(next((face for face in moment.roll if face in die), ""))
        elif move.get("step") != len(self._taps):  # a tap on a view that has been replaced
            return
        elif kind == "again":
            self._replay([])
        elif kind == "bet" and moment.pick == "chips":
            for card, pile in zip(moment.cards, read_chips(value, len(moment.cards)), strict=True):
                self._taps += [card] * pile
                self._lines += [card] * pile
            self._moment = self.moment_after(self._taps)
        else:
            self._tap(str(value))
        self._store.update(lambda progress: progress.turned_to(self.place, "\n".join(self._lines)))
        self._show()

    def _replay(self, lines: list[str]) -> None:
        """From the start. It passes over any tap that a changed lesson no longer offers."""
        self._taps: list[str] = []
        self._lines: list[str] = []
        self._moment = self.moment_after([])
        for line in lines:
            name, _, place = line.partition("\t")
            by_place = {str(at): label for at, label in enumerate(self._moment.labels)}
            self._tap(name if name in self._moment.choices else by_place.get(place, line))

    def _tap(self, name: str) -> None:
        if name in self._moment.choices and len(self._taps) < MOST_TAPS:
            labels = self._moment.labels
            self._lines.append(f"{name}\t{labels.index(name)}" if name in labels else name)
            self._taps.append(name)
            self._moment = self.moment_after(self._taps)

    def moment_after(self, taps: list[str]) -> Moment:
        moment = self._respond(list(taps))
        if not isinstance(moment, Moment):
            raise BadInput(
                f"The function given to course.tap must return a Moment, not {moment!r}."
            )
        return moment

    def parts_for(self, moment: Moment, taps: int) -> Json:
        view = moment.view() | {"step": taps, "html": to_html(moment.below)}
        view |= {"again": taps > 0 and (moment.done or taps == MOST_TAPS)}
        return {"view": view | {"warning": self._store.warning}, "done": moment.done}

    def _show(self) -> None:
        self.show(**self.parts_for(self._moment, len(self._taps)))
