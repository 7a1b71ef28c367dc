"""Game records: the moves, and how each round was played. Format `nase-game/1`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any

from nase_edu.deck import Deck, afresh, is_built_in, title_of
from nase_edu.deck.built_in import built_in_decks
from nase_edu.deck.names import NAME_LIMIT
from nase_edu.model.dealer import check_deals, usual_sharpness
from nase_edu.model.inspectors import RULES, SHARPNESS, Inspector
from nase_edu.rules import ROUNDS, ROW, Game, IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, check_size, decode, fold, read_bytes, tidy
from nase_edu.support.json_files import Fields, at, read_json
from nase_edu.support.language import english, tr

FORMAT = "nase-game/1"
SIZE_LIMIT = MEGABYTE
PERSON = "person"
CHIPS = 10
_LEVEL_OF = {
    key: level
    for level, keys in {
        "the game": "format deck players rounds",
        "a round": "cards target turns inspector sharpness assume assume_sharpness "
        "deals chips beliefs_shown",
        "a turn": "roll clue eliminated covered",
    }.items()
    for key in keys.split()
}
_MISPLACED = {
    "the game": english('{place}: "{key}" is ignored here. It belongs in the game.'),
    "a round": english('{place}: "{key}" is ignored here. It belongs in a round.'),
    "a turn": english('{place}: "{key}" is ignored here. It belongs in a turn.'),
}

Own = Mapping[str, Inspector]  # those given as "inspector" and "assume" that files cannot hold
NONE: Own = MappingProxyType({})


@dataclass(frozen=True)
class Manner:
    """How a round was played."""

    inspector: str | Inspector = "tickets"  # a rule, "person", or one that is not plain
    sharpness: float = SHARPNESS
    covered: tuple[bool, ...] = ()  # for each finished turn: were the unchosen dice covered?
    assume: str | Inspector | None = None  # what the team took the Inspector for, if not the truth
    assume_sharpness: float | None = None
    chips: tuple[int, ...] = ()  # on each card, if the team bet after the first clue
    beliefs_shown: bool = False
    deals: str = "random"

    @property
    def model(self) -> Inspector:
        """A person follows no rule of ours, so we read them as `tickets`."""
        return Inspector().but(None if self.inspector == PERSON else self.inspector, self.sharpness)

    @property
    def assumed(self) -> Inspector:
        """The Inspector that the team believed it had."""
        return self.model.but(self.assume, self.assume_sharpness)

    @property
    def goes_by_names(self) -> bool:
        return "code" in (self.model.rule, self.assumed.rule)

    @property
    def assumptions(self) -> Json:
        both = {"assume": written(self.assume), "assume_sharpness": self.assume_sharpness}
        return {key: value for key, value in both.items() if value is not None}

    @property
    def extras(self) -> Json:
        extras = {
            "deals": self.deals != "random" and self.deals,
            "chips": list(self.chips),
            "beliefs_shown": self.beliefs_shown,
        }
        return {key: value for key, value in extras.items() if value}


@dataclass(frozen=True)
class Record:
    deck: Deck
    game: Game
    manners: tuple[Manner, ...] = ()  # one for each round
    warnings: tuple[str, ...] = ()

    @property
    def beliefs_shown(self) -> bool:
        return any(manner.beliefs_shown for manner in self.manners)

    def finished(self) -> "Record":
        """Without the round under way, whose target is still a secret."""
        rounds = tuple(round for round in self.game.rounds if round.over)
        game = replace(self.game, rounds=rounds)
        return replace(self, game=game, manners=self.manners[: len(rounds)])

    def to_dict(self) -> Json:
        rounds = [
            {
                "cards": list(round.cards),
                "target": round.target,
                "inspector": written(manner.inspector),
                "sharpness": manner.sharpness,
                **manner.assumptions,
                **manner.extras,
                "turns": [
                    {
                        "roll": list(turn.roll),
                        "clue": turn.clue,
                        "eliminated": turn.eliminated,
                        "covered": any(manner.covered[number : number + 1]),
                    }
                    for number, turn in enumerate(round.turns)
                    if turn.eliminated is not None
                ],
            }
            for round, manner in zip(self.game.rounds, self.manners, strict=True)
        ]
        deck: Json = {"name": self.deck.name, "fingerprint": self.deck.fingerprint}
        if any(manner.goes_by_names for manner in self.manners) and self.deck.symbol_names:
            deck["symbols"] = self.deck.symbol_names
        return {"format": FORMAT, "deck": deck, "players": [*self.game.players], "rounds": rounds}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, indent=1) + "\n"


def written(inspector: Any) -> Any:
    """An Inspector as files have it."""
    return inspector.name if isinstance(inspector, Inspector) else inspector


def read_rule(name: str, own: Inspector | None = None) -> str | Inspector | None:
    """The reverse. A file cannot hold a function, so that is None unless it is our `own`."""
    if "()" in name:
        return own if own and name == own.name else None
    inspector = Inspector.named(fold(name))
    return inspector.name if inspector.plain else inspector


def load_record(path: str | Path, deck: Deck, own: Own = NONE, unnamed: str = "tickets") -> Record:
    return read_record(read_bytes(path, SIZE_LIMIT), str(path), deck, own, unnamed)


def read_record(
    content: bytes, name: str, deck: Deck, own: Own = NONE, unnamed: str = "tickets"
) -> Record:
    check_size(content, name, SIZE_LIMIT)
    text, warnings = decode(content, name)
    try:
        data = read_json(text, name, tr("a game record"), _LEVEL_OF)
        record = record_from_dict(data, name, deck, own, unnamed)
    except BadInput as error:
        raise BadInput(" ".join([str(error), *warnings])) from None
    return replace(record, warnings=warnings + record.warnings)


def record_from_dict(
    data: object, name: str, deck: Deck, own: Own = NONE, unnamed: str = "tickets"
) -> Record:
    """Replay a record through the rules, so that only a legal game comes out.

    A round that names no Inspector had the `unnamed` one. Any built-in deck stands for the one
    that the game was played on.
    """
    keys = _fields(data if isinstance(data, dict) else {})
    with at(name, IllegalMove):
        if not (format := keys.take_or("format", "")):
            raise BadInput(tr('Not a game record: it has no "format": "{format}".', format=FORMAT))
        if fold(format) != FORMAT:
            raise BadInput(
                tr(
                    "The format is “{given}”; this version reads “{format}”.",
                    given=format,
                    format=FORMAT,
                )
            )
        rounds = keys.take("rounds", list)
        if not 1 <= len(rounds) <= ROUNDS:
            raise BadInput(
                tr(
                    "A record holds 1 to {most} rounds, not {given}.",
                    most=ROUNDS,
                    given=len(rounds),
                )
            )
        # The note of the deck is only a help, so one of another shape stops nothing.
        given = keys.take("deck") if "deck" in keys else None
        note = _fields(given if isinstance(given, dict) else {})
        fingerprint = fold(str(note.take("fingerprint"))) if "fingerprint" in note else None
        if is_built_in(deck):
            deck = next(
                (it for it in built_in_decks() if it.fingerprint == fingerprint), afresh(deck)
            )
        players = _names(keys, "players") if "players" in keys else []
        game = Game(deck.box, tuple(players)) if players else Game(deck.box)
        warnings = () if fingerprint in (None, deck.fingerprint) else (_other_deck(note, deck),)
    replay = _Replay(name, deck, own, unnamed, game)
    replay.note_misplaced(keys, "the game", name)
    try:
        manners = [
            replay.round(each, tr("{place}, round {n}", place=name, n=n))
            for n, each in enumerate(rounds, 1)
        ]
    except BadInput as error:
        raise BadInput(" ".join([str(error), *warnings])) from None
    if fingerprint and any(manner.goes_by_names for manner in manners):
        deck = deck.keeping(_symbol_names(note))
    return Record(deck, replay.game, tuple(manners), (*warnings, *replay.warnings.values()))


class _Replay:
    """Plays a record's rounds into `game`, and gathers one warning of each kind."""

    def __init__(self, name: str, deck: Deck, own: Own, unnamed: str, game: Game) -> None:
        self._name, self._deck, self._own, self.game = name, deck, own, game
        self._unnamed = unnamed
        self.warnings: dict[object, str] = {}

    def round(self, data: object, place: str) -> Manner:
        with at(place, IllegalMove):
            keys, spell = _fields(data), self._deck.spell_picture
            cards = [spell(card) for card in _names(keys, "cards")]
            self.game = self.game.deal(cards, spell(_name(keys, "target")))
            manner, turns = self._manner(keys), keys.take("turns", list)
        self.note_misplaced(keys, "a round", place)
        covered = [
            self._turn(turn, tr("{place}, turn {n}", place=place, n=n))
            for n, turn in enumerate(turns, 1)
        ]
        return replace(manner, covered=tuple(covered))

    def _turn(self, data: object, place: str) -> bool:
        """Returns whether the unchosen dice were covered."""
        with at(place, IllegalMove):
            keys, deck = _fields(data), self._deck
            game = self.game.roll([deck.spell_symbol(symbol) for symbol in _names(keys, "roll")])
            game = game.place(deck.spell_symbol(_name(keys, "clue")))
            self.game = game.eliminate(deck.spell_picture(_name(keys, "eliminated")))
            covered: bool = keys.take_or("covered", False)
        self.note_misplaced(keys, "a turn", place)
        return covered

    def _manner(self, keys: Fields) -> Manner:
        name = tidy(keys.take_or("inspector", self._unnamed))
        if "(" not in name and fold(name) not in (*RULES, PERSON):
            raise BadInput(
                tr(
                    "There is no Inspector called {name}. Choose from: {choices}.",
                    name=repr(fold(name)),
                    choices=", ".join([*RULES, PERSON]),
                )
            )
        inspector = PERSON if fold(name) == PERSON else self._rule(name, "inspector")
        check_deals(deals := fold(keys.take_or("deals", "random")))
        usual = usual_sharpness(deals, inspector == PERSON)
        manner = Manner(
            inspector or "tickets",
            keys.take("sharpness", float) if "sharpness" in keys else usual,
            beliefs_shown=keys.take_or("beliefs_shown", False),
            deals=deals,
        )
        if "assume" in keys:
            manner = replace(manner, assume=self._rule(_name(keys, "assume"), "assume"))
        if "assume_sharpness" in keys:
            manner = replace(manner, assume_sharpness=keys.take("assume_sharpness", float))
        manner.model.but(manner.assume, manner.assume_sharpness)  # refuses what no rule allows
        if "chips" in keys:
            manner = replace(manner, chips=read_chips(keys.take("chips")))
        return manner

    def _rule(self, name: str, key: str) -> str | Inspector | None:
        if not (rule := read_rule(name, self._own.get(key))):
            self.warnings[name] = tr(
                "{file}: this game was played with {rule}, and a record cannot hold a "
                "function. One of our rules stands in for it, unless you give the function to "
                "nase_edu.explain.",
                file=self._name,
                rule=name,
            )
        return rule

    def note_misplaced(self, keys: Fields, level: str, place: str) -> None:
        """Unknown keys are ignored in silence, but one of ours at the wrong level was meant."""
        for key in keys:
            if (home := _LEVEL_OF.get(key, level)) != level:
                warning = tr(_MISPLACED[home], place=place, key=key)
                self.warnings.setdefault((key, level), warning)


def read_chips(chips: object, cards: int = ROW) -> tuple[int, ...]:
    whole = isinstance(chips, list) and all(type(each) is int and each >= 0 for each in chips)
    if not (isinstance(chips, list) and whole and len(chips) == cards and sum(chips) == CHIPS):
        raise BadInput(
            tr(
                '"chips" must be {cards} whole numbers that add up to {chips}.',
                cards=cards,
                chips=CHIPS,
            )
        )
    return tuple(chips)


def _other_deck(note: Fields, deck: Deck) -> str:
    name = note.take("name") if "name" in note else "?"
    return tr(
        "This game was played on the deck “{played}”, whose fits differ from those "
        "of the deck in use, “{used}”. Open it with its own deck for its own numbers.",
        played=next((title_of(it) for it in built_in_decks() if it.name == name), str(name)),
        used=title_of(deck),
    )


def _symbol_names(note: Fields) -> dict[str, str]:
    names = note.take("symbols") if "symbols" in note else {}
    given = names.items() if isinstance(names, dict) else ()
    return {id: tidy(name)[:NAME_LIMIT] or id for id, name in given if isinstance(name, str)}


def _fields(data: object) -> Fields:
    """In a record, a key that is null counts as left out."""
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if value is not None}
    return Fields(data)


def _name(keys: Fields, key: str) -> str:
    return tidy(keys.take(key, str))


def _names(keys: Fields, key: str) -> list[str]:
    names = keys.take(key, list)
    if not all(isinstance(name, str) for name in names):
        raise BadInput(tr('"{key}" must be a list of names in quotes.', key=key))
    return [tidy(name) for name in names]
