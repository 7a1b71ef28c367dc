"""What the table and the paper round share: a debrief of each finished round."""

from typing import TYPE_CHECKING, ClassVar

from markupsafe import Markup

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.turns import ExplainedRound, explain_round
from nase_edu.deck import Deck
from nase_edu.figures.art import art_for
from nase_edu.figures.pieces import join, tag
from nase_edu.figures.still import table_still
from nase_edu.figures.table.account import account_figure, account_story
from nase_edu.figures.table.debrief import Debrief, debrief
from nase_edu.figures.table.round_numbers import round_numbers
from nase_edu.figures.table.table import round_view
from nase_edu.games.records import Manner, Record
from nase_edu.panels.panel import Panel
from nase_edu.rules import Round
from nase_edu.support import Json
from nase_edu.support.language import tr

if TYPE_CHECKING:
    import polars as pl


class Debriefing(Panel):
    offers: ClassVar[tuple[str, ...]] = ("finished", "explanation", "turns", "beliefs", "bits")
    _debriefed: object = None
    _explained: tuple[tuple[tuple[Deck, Round, Manner], ExplainedRound], ...] = ()
    _on_table = 0  # the finished round that still lies there, if any
    _looking = 0  # the one whose numbers the reader has asked for, if any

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

    def _remarks(self, number: int) -> list[str]:
        """To go above a round's numbers."""
        return []

    def _download_record(self) -> None:
        self.download(tr("nase-game.json"), self.shown["record"].encode())

    def _last_debrief(self) -> Debrief:
        return debrief(self.explanation.rounds[-1])

    def _look_back(self, move: Json) -> None:
        self._looking = int(move["value"])
        self._show_debrief(self._on_table)

    def _show_debrief(self, on_table: int) -> None:
        """Call this after setting the view, since the click comes first."""
        record = self.finished
        if on_table != self._on_table or not 0 <= self._looking <= len(record.game.rounds):
            self._on_table, self._looking = on_table, 0
        wanted = record, self._looking, on_table
        if self._debriefed != wanted:
            self.show(debrief=self._looked_back(*wanted))
            self._debriefed = wanted
        self.show(record=record.to_json())

    def _looked_back(self, record: Record, number: int, on_table: int) -> Json:
        if not record.game.rounds:
            return {}
        shown: Json = {"round": number, "rounds": len(record.game.rounds), "onTable": on_table}
        if not number:
            return shown
        if record.game.over:
            account = self.explanation.account
            told = tag("h3", tr("Skill or luck in this game?")), tag("p", account_story(account))
            shown["account"] = join([*told, account_figure(account)])
        round = self.explanation.rounds[number - 1]
        if number != on_table:
            cards = round_view(record.deck, round.round)["cards"]
            shown["table"] = {"cards": cards, "debrief": debrief(round)}
            shown["art"] = art_for(record.deck, round.round.cards)
        return shown | {"html": round_numbers(round, *self._remarks(number))}
