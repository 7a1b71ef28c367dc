"""The opponents, one at a time, and the case of the day."""

from collections import Counter
from typing import Literal

from markupsafe import Markup

from nase_edu.figures.ladder import scenes
from nase_edu.figures.ladder.scenes import LINE_UP, Scene
from nase_edu.figures.pieces import tag
from nase_edu.figures.table.casebook import best_story
from nase_edu.panels.table.cases import Cases, saved_game, under_way
from nase_edu.support import Json
from nase_edu.support.errors import check_choice
from nase_edu.support.language import english, tr
from nase_edu.teaching.learners.casebook import Result, best_id
from nase_edu.teaching.learners.ladder import DAILY, WINS, Case, Opponent, opponents
from nase_edu.teaching.learners.progress_store import ProgressStore

NO_STAR = english("This round earns no star, because you looked at the chances.")
PLACE = "cases/ladder"  # among the places kept in progress


class Ladder(Cases):
    """It opens on the line-up, unless it was left in the middle of a game."""

    script = ("games", "ladder")

    def __init__(self, store: ProgressStore, today: Case) -> None:
        self._today = today
        self._cases: dict[str, Case] = {each.speaker: each for each in opponents()}
        self._cases[DAILY] = today  # each by its address
        self._asked = Counter[str]()  # for hints, about each opponent
        self._wrong = set[int]()  # guesses at the habit
        place = store.read().places.get(PLACE)
        case = next((each for each in self._cases.values() if each.name == place), opponents()[0])
        kept = saved_game(store, case).fetch_game(None)
        self._at: Literal["line-up", "table", "habit", "beaten"]
        self._at = "table" if place and kept and under_way(kept, case) else "line-up"
        super().__init__(store, case)

    def summary(self) -> str:
        return tr("Five opponents to beat, and the case of the day.")

    def still(self) -> Markup:
        return super().still() if self._at == "table" else tag("p", self.summary())

    def act(self, kind: str, move: Json) -> None:
        if kind == "open":  # whatever the view, since the browser's Back button may send it
            self._go_to(str(move.get("value")))
            self._show()
        else:
            super().act(kind, move)

    def _go_to(self, address: str) -> None:
        self._at, self._wrong, place = "line-up", set(), ""
        if address != LINE_UP:
            check_choice("case", address, self._cases)
            self._open(self._cases[address])
            naming = self._cornered and not under_way(self._referee, self._case)
            self._at, place = "habit" if naming else "table", self._case.name
        self._store.update(lambda progress: progress.turned_to(PLACE, place))

    def _play(self, kind: str, move: Json) -> None:
        opponent = self._opponent
        if opponent and kind == "hint":
            self._asked[opponent.name] += 1
        elif kind == "name" and self._cornered:
            self._at = "habit"
        elif opponent and kind == "guess" and self._at == "habit":
            self._guess(opponent, move.get("value"))
        else:
            self._at = "table"
            super()._play(kind, move)

    def _guess(self, opponent: Opponent, guess: object) -> None:
        if guess == opponent.answer:
            self._store.update(lambda progress: progress.noted(opponent.trophy))
            self._at = "beaten"
        elif isinstance(guess, int):
            self._wrong.add(guess)

    @property
    def _opponent(self) -> Opponent | None:
        return self._case if isinstance(self._case, Opponent) else None

    @property
    def _cornered(self) -> bool:
        return bool(self._opponent and self._opponent.cornered(self._so_far))

    @property
    def _greets(self) -> bool:
        met = self._opponent and self._opponent.played(self._so_far)
        return super()._greets and not met

    @property
    def _offers_a_bet(self) -> bool:
        """Not where a newcomer begins: with the first opponent, or at a friend's link."""
        return self._case is not opponents()[0] if self._opponent else bool(self._so_far)

    @property
    def _best(self) -> str:
        return best_id(self._referee.setup.deals)

    def _results(self) -> list[Result]:
        record = self._referee.record
        best = Result(self._best, record.game.score, record.beliefs_shown)
        return super()._results() + [best] * record.game.over

    def _ways_on(self) -> list[Json]:
        if not self._opponent:
            return []
        if self._cornered:
            return [{"kind": "name", "label": scenes.name_the_habit(self._opponent)}]
        return [{"kind": "again", "label": tr("Play another round")}]

    def _view(self) -> Json:
        view, opponent = super()._view(), self._opponent
        address = opponent.speaker if opponent else DAILY
        view |= {
            "address": LINE_UP if self._at == "line-up" else address,
            "addresses": [LINE_UP, *self._cases],
            "title": self._case.title,
            "scene": self._scene(),
            "atTable": self._at == "table",
            "stars": opponent and scenes.stars(opponent, self._so_far),
        }
        if self._at != "table":  # so that the dice are seen to roll when the player sits down
            bare: Json = {"cards": [], "roll": None, "earlier": [], "debrief": None, "actions": []}
            return view | bare | {"prompt": ""}
        if opponent:
            return view | self._against(opponent, view)
        best = self._so_far.get(self._best) if self._ended else None
        return view | {"banner": None, "best": best_story(best)}  # the result is in the scene

    def _scene(self) -> Scene | None:
        opponent = self._opponent
        if self._at == "line-up":
            return scenes.line_up(self._so_far, self._today)
        if not opponent:
            return scenes.result(self._referee) if self._ended else None
        if self._at == "habit":
            return scenes.naming(opponent, self._wrong)
        return scenes.defeat(opponent, self._so_far) if self._at == "beaten" else None

    def _against(self, opponent: Opponent, view: Json) -> Json:
        results, record = self._so_far, self._referee.record
        hints = opponent.hints[: opponent.losses(results) + self._asked[opponent.name]]
        remark = view.get("remark", "")
        if record.beliefs_shown and opponent.wins(results) < WINS:
            remark = f"{tr(NO_STAR)} {remark}".strip()
        more = tr("Ask for another hint") if hints else tr("Ask the Inspector for a hint")
        return {
            "prompt": scenes.tell(opponent, record, opponent.wins(results) - 1) or view["prompt"],
            "hint": scenes.said(hints[-1], "thinking") if hints else None,
            "moreHints": more if len(hints) < len(opponent.hints) else "",
            "remark": remark,
        }
