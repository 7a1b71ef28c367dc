"""One pupil's way through “Be the Inspector”: a position at a time, with a die to tap in each."""

from nase_edu.analysis.telling import POSITIONS, telling_positions
from nase_edu.deck import Deck
from nase_edu.figures.art import art_for
from nase_edu.figures.cast import portraits
from nase_edu.figures.table.choosing import choosing_view
from nase_edu.games.choices import Choice
from nase_edu.rules import Round, Symbol
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.teaching.homework.homework_store import HomeworkStore

FIRST = english(
    "Today you are the Inspector! Your secret card is {card:the}, and your team must find it. "
    "You may only show them one die."
)
LATER = english("Now your secret card is {card:the}. Which die would help your team to find it?")


class CluePaper:
    """No answer is right, and none is judged. The place after the last is where they hand in."""

    def __init__(self, kept: HomeworkStore, deck: Deck) -> None:
        self.kept, self._deck, self._rounds = kept, deck, telling_positions(deck)
        self.at = self._open

    @property
    def finished(self) -> bool:
        return self.at == POSITIONS

    @property
    def view(self) -> Json:
        if self.finished:
            return {}
        deck, round = self._deck, self._rounds[self.at]
        clue = self._clue(round)
        onward = (
            tr("Finish", context="homework") if self.at + 1 == POSITIONS else tr("Next position")
        )
        back = [{"kind": "back", "label": tr("Back"), "quiet": True}] * (self.at > 0)
        table = choosing_view(deck, round, clue) | {
            "prompt": tr(LATER if self.at else FIRST, card=deck.noun(round.target)),
            "mood": "calm" if clue else "thinking",
            "ask": tr("Position {number} of {total}", number=self.at + 1, total=POSITIONS),
            "remark": tr("You can still tap another die.")
            if clue
            else tr("Tap a die as your clue."),
            "pick": "die",
            "actions": [{"kind": "next", "label": onward}] * bool(clue) + back,
        }
        art = art_for(deck, [*round.cards, *round.turns[0].roll])
        return {"table": table | {"at": self.at, "art": art, "portraits": portraits()}}

    def act(self, kind: str, move: Json) -> None:
        if move.get("at") != self.at or self.finished:  # a tap on a view that has been replaced
            return
        round = self._rounds[self.at]
        roll = round.turns[0].roll
        if kind == "place" and move.get("value") in roll:
            cards = round.cards
            self.kept.note_clue(Choice("", cards, cards, round.target, roll, move["value"]))
        elif kind == "next":
            self.at = min(self.at + 1, self._open)
        elif kind == "back":
            self.at = max(self.at - 1, 0)

    @property
    def _open(self) -> int:
        """The first position that has no clue."""
        return [*map(self._clue, self._rounds), None].index(None)

    def _clue(self, round: Round) -> Symbol | None:
        position = round.cards, round.cards, round.target, round.turns[0].roll
        return next((it.clue for it in self.kept.clues if it.position == position), None)
