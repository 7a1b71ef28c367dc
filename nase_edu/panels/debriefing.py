"""What the table and the paper round share: a debrief of each finished round."""

from typing import TYPE_CHECKING, ClassVar

from markupsafe import Markup

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.turns import ExplainedRound, explain_round
from nase_edu.deck import Deck
from nase_edu.figures.still import table_still
from nase_edu.games.records import Manner, Record
from nase_edu.panels.panel import Panel
from nase_edu.rules import Round

if TYPE_CHECKING:
    import polars as pl


class Debriefing(Panel):
    offers: ClassVar[tuple[str, ...]] = ("finished", "explanation", "turns", "beliefs", "bits")
    _debriefed: object = None
    _explained: tuple[tuple[tuple[Deck, Round, Manner], ExplainedRound], ...] = ()

    def __init__(self, **parts: object) -> None:
        # The record is that of the finished rounds, in JSON.
        super().__init__(box={}, debrief={}, record="", **parts)

    @property
    def finished(self) -> Record:
        raise NotImplementedError

    @property
    def explanation(self) -> Explanation:
        """Of the finished rounds. Each is explained once, since cells ask after every move."""
        record, explained = self.finished, []
        for round, manner in zip(record.game.rounds, record.manners, strict=True):
            played = record.deck, round, manner
            known = (each for was, each in self._explained if was == played)
            explained.append((played, next(known, None) or explain_round(*played)))
        self._explained = tuple(explained)
        return Explanation(tuple(each for _, each in explained), record.warnings)

    @property
    def turns(self) -> "pl.DataFrame":
        """One row for each turn: the roll, the clue, the move, its risk and its bits."""
        return self.explanation.turns

    @property
    def beliefs(self) -> "pl.DataFrame":
        """One row for each card on each turn."""
        return self.explanation.beliefs

    @property
    def bits(self) -> "pl.DataFrame":
        """One row for the clue, the unchosen dice and the elimination of each turn."""
        return self.explanation.bits

    def still(self) -> Markup:
        return table_still(self.shown["view"], self.shown["box"]["art"] | self.shown["view"]["art"])

    def _draw_debrief(self, record: Record, number: int) -> Markup:
        raise NotImplementedError

    def _download_record(self) -> None:
        self.download("nase-game.json", self.shown["record"].encode())

    def _show_debrief(self, number: int) -> None:
        """Call this after setting the view: charts are slow, and the click comes first."""
        record = self.finished
        rounds = len(record.game.rounds)
        if not 1 <= number <= rounds:
            self.show(debrief={})
            self._debriefed = None
        elif self._debriefed != (record, number):
            html = self._draw_debrief(record, number)
            self.show(debrief={"round": number, "rounds": rounds, "html": html})
            self._debriefed = (record, number)
        self.show(record=record.to_json())
