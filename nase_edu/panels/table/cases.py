"""A case to crack: a named deal on the table, set by whoever holds the secret card."""

from nase_edu.deck import built_in_deck
from nase_edu.figures.cast import NASE
from nase_edu.figures.table.voice import Voice
from nase_edu.games.referee import Referee, Setup
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.table.playing import Playing
from nase_edu.rules import TURNS
from nase_edu.support import Json
from nase_edu.support.language import english, filled, tr
from nase_edu.teaching.learners.casebook import Result
from nase_edu.teaching.learners.ladder import DAILY, Case, Results
from nase_edu.teaching.learners.progress_store import ProgressStore

PICKED = english("This deal was picked for what it shows. The chances do not allow for that.")


class Cases(Playing):
    """As a lesson has it. It never opens solved: a finished deal makes way for the next."""

    script = ("games", "cases")

    def __init__(self, store: ProgressStore, case: Case) -> None:
        super().__init__(store)
        self._open(case)
        self._show()

    def summary(self) -> str:
        return tr("A case to crack: {title}.", title=self._case.title)

    def _open(self, case: Case) -> None:
        self._case, self._betting = case, False
        self._saved = saved_game(self._store, case)
        kept = self._saved.fetch_game(None)
        if kept and (under_way(kept, case) or self._still_stands(kept)):
            # One that is not begun is dealt again, since the language may have changed.
            begun = kept.record.game.rounds[0].eliminated or kept.deck is built_in_deck()
            self._referee = kept if begun else Referee(built_in_deck(), case.setup, deal=kept.deal)
        else:
            self._deal(kept.deal if kept else "")

    def _still_stands(self, kept: Referee) -> bool:
        """The day's case has no other deal, so its result stays."""
        case = self._case
        return kept.deal in case.deals and (case.name == DAILY or not ended(kept, case))

    def _deal(self, after: str) -> None:
        deal = self._case.deal_after(after, self._so_far)
        self._referee = Referee(built_in_deck(), self._case.setup, deal=deal)

    def _play(self, kind: str, move: Json) -> None:
        if kind == "again" and self._ended and self._case.name != DAILY:
            self._deal(self._referee.deal)
        elif not self._ended or kind == "beliefs":
            super()._play(kind, move)

    @property
    def _so_far(self) -> Results:
        return self._store.read().results

    @property
    def _ended(self) -> bool:
        return ended(self._referee, self._case)

    @property
    def _done(self) -> bool:
        return self._ended or bool(self._case.played(self._so_far))

    @property
    def _voice(self) -> Voice:
        return Voice(speaker=self._case.speaker, lines=self._case.lines)

    @property
    def _greets(self) -> bool:
        return not self._referee.record.game.rounds[0].eliminated and not self._betting

    @property
    def _offers_a_bet(self) -> bool:
        return False

    def _results(self) -> list[Result]:
        record = self._referee.record
        return [Result(self._referee.deal, record.game.score, record.beliefs_shown)] * self._ended

    def _view(self) -> Json:
        view, referee = super()._view(), self._referee
        if self._greets:
            clue = referee.deck.noun(str(referee.record.game.turn.clue))
            view["prompt"] = filled(self._case.greeting, clue=clue)
        if referee.may_bet and not self._offers_a_bet:
            view["actions"] = []
        if self._case.name != DAILY:
            view |= {"score": None, "picked": tr(PICKED) if self._ended or referee.beliefs else ""}
        if self._case.speaker != NASE and referee.record.game.score == TURNS:
            view["mood"] = "caught"  # only the Inspector is glad to lose
        if self._ended:
            view |= {"actions": self._ways_on(), "pause": True}
        return view

    def _ways_on(self) -> list[Json]:
        return [{"kind": "again", "label": tr("Play another round"), "quiet": True}]


def saved_game(store: ProgressStore, case: Case) -> SavedGame:
    """The day's stays where it was kept before its deals were fair."""
    setup = Setup() if case.name == DAILY else case.setup
    return SavedGame(store.storage, f"case {case.name}", built_in_deck(), setup)


def ended(referee: Referee, case: Case) -> bool:
    game = referee.record.game
    return game.round.over and len(game.rounds) == case.rounds


def under_way(referee: Referee, case: Case) -> bool:
    """Such a game is never taken away, even if it is yesterday's or its deal has been retired."""
    return bool(referee.record.game.rounds[0].eliminated) and not ended(referee, case)
