"""A round from somebody's own box, entered a step at a time. We know only what they name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from nase_edu.deck import Deck
from nase_edu.deck.deck import Link
from nase_edu.deck.names import known_art
from nase_edu.rules import ROW, TURNS, Box, Picture, Round, Symbol, Turn, require
from nase_edu.support.files import fold, tidy
from nase_edu.support.language import english

NAME_LIMIT = 40
Stage = Literal["cards", "roll", "clue", "fits", "eliminate", "turn over", "over"]
Fits = Mapping[Link, int]  # all that they have rated, 0 included


class OwnDeck(Deck):
    """Which faces share a die is not known, so each face stands for a die with no number."""

    def die_number(self, symbol: Symbol) -> int:
        return 0


@dataclass(frozen=True)
class BoxEntry:
    cards: tuple[Picture, ...] = ()
    turns: tuple[Turn, ...] = ()
    target: Picture = ""  # known once the round is over
    picked: Picture = ""  # to be eliminated, until they say what it was
    unrated: tuple[Link, ...] = ()

    @property
    def round(self) -> Round:
        return Round(self.cards, self.target, self.turns)

    @property
    def stage(self) -> Stage:
        if not self.cards or self.target:
            return "over" if self.target else "cards"
        if not self.turns or self.turns[-1].eliminated:
            return "roll"
        if not self.turns[-1].clue:
            return "clue"
        return "fits" if self.unrated else "turn over" if self.picked else "eliminate"

    @property
    def asked(self) -> list[Link]:
        """One face at a time."""
        return [link for link in self.unrated if link[0] == self.unrated[0][0]]

    @property
    def links(self) -> tuple[Link, ...]:
        """All that matter on this turn. A card that has gone is no longer one of the stories."""
        return tuple((face, card) for face in self.turns[-1].roll for card in self.round.table)

    def deck(self, fits: Fits) -> OwnDeck:
        faces = dict.fromkeys(face for turn in self.turns for face in turn.roll)
        box = Box(tuple((face,) for face in faces), tuple((card,) for card in self.cards))
        links = {(s, c): fit for s in faces for c in self.cards if (fit := fits.get((s, c), 0))}
        art = {name: code for name in [*faces, *self.cards] if (code := known_art(name))}
        return OwnDeck("Your box", box, links, art=art)

    def dealt(self, names: Sequence[str], fits: Fits) -> "BoxEntry":
        return BoxEntry(_five(names, english("Give card {n} a name."), [card for _, card in fits]))

    def rolled(self, names: Sequence[str], fits: Fits) -> "BoxEntry":
        known = [face for turn in self.turns for face in turn.roll] + [face for face, _ in fits]
        roll = _five(names, english("Give die {n} a name."), known)
        for clue in (turn.clue for turn in self.turns):
            rule = english("“{clue}” was a clue in this round, so its die stays out.")
            require(clue not in roll, rule, clue=clue)
        return replace(self, turns=(*self.turns, Turn(roll)))

    def placed(self, clue: Symbol, fits: Fits) -> "BoxEntry":
        require(
            clue in self.turns[-1].roll, english("The clue “{clue}” was not rolled."), clue=clue
        )
        unrated = tuple(link for link in self.links if link not in fits)
        return replace(self._with_turn(clue=clue), unrated=unrated)

    def picking(self, card: Picture) -> "BoxEntry":
        require(card in self.round.table, english("“{card}” is not on the table."), card=card)
        return replace(self, picked=card)

    def turned_over(self, safe: bool) -> "BoxEntry":
        after = replace(self._with_turn(eliminated=self.picked), picked="")
        if not safe:
            return replace(after, target=self.picked)
        return replace(after, target=after.round.table[0]) if len(self.turns) == TURNS else after

    def _with_turn(self, **move: str) -> "BoxEntry":
        return replace(self, turns=(*self.turns[:-1], replace(self.turns[-1], **move)))  # type: ignore[arg-type]


def _five(typed: Sequence[str], unnamed: str, known: Sequence[str]) -> tuple[str, ...]:
    """A name that they have used before keeps its spelling, and so its fits."""
    spelt, names = {fold(name): name for name in known}, list[str]()
    require(len(typed) == ROW, english("Give {n} names."), n=ROW)
    for number, name in enumerate(map(tidy, typed), 1):
        require(name, unnamed, n=number)
        require(len(name) <= NAME_LIMIT, english("A name has at most {n} letters."), n=NAME_LIMIT)
        names.append(spelt.setdefault(fold(name), name))
        twice = english("“{name}” is there twice. Give each its own name.")
        require(names.count(names[-1]) == 1, twice, name=name)
    return tuple(names)
