"""Game records: the moves, and how each round was played. Format `nase-game/1`."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any

from nase_edu.deck import Deck
from nase_edu.model.inspectors import RULES, SHARPNESS, Inspector
from nase_edu.rules import ROUNDS, ROW, Game, IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.files import MEGABYTE, check_size, decode, fold, read_bytes, read_json, tidy

FORMAT = "nase-game/1"
SIZE_LIMIT = MEGABYTE
PERSON = "person"
CHIPS = 10
_LEVEL_OF = {
    key: level
    for level, keys in {
        "the game": "format deck players rounds",
        "a round": "cards target turns inspector sharpness assume assume_sharpness "
        "chips beliefs_shown",
        "a turn": "roll clue eliminated covered",
    }.items()
    for key in keys.split()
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

    @property
    def model(self) -> Inspector:
        """A person follows no rule of ours, so we read them as `tickets`."""
        return Inspector().but(None if self.inspector == PERSON else self.inspector, self.sharpness)

    @property
    def assumed(self) -> Inspector:
        """The Inspector that the team believed it had."""
        return self.model.but(self.assume, self.assume_sharpness)

    @property
    def assumptions(self) -> Json:
        both = {"assume": written(self.assume), "assume_sharpness": self.assume_sharpness}
        return {key: value for key, value in both.items() if value is not None}

    @property
    def extras(self) -> Json:
        both = {"chips": list(self.chips), "beliefs_shown": self.beliefs_shown}
        return {key: value for key, value in both.items() if value}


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
        deck = {"name": self.deck.name, "fingerprint": self.deck.fingerprint}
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


def load_record(path: str | Path, deck: Deck, own: Own = NONE) -> Record:
    return read_record(read_bytes(path, SIZE_LIMIT), str(path), deck, own)


def read_record(content: bytes, name: str, deck: Deck, own: Own = NONE) -> Record:
    check_size(content, name, SIZE_LIMIT)
    text, warnings = decode(content, name)
    try:
        data = read_json(text, name, "a game record", _fold_keys)
        record = record_from_dict(data, name, deck, own)
    except BadInput as error:
        raise BadInput(" ".join([str(error), *warnings])) from None
    return replace(record, warnings=warnings + record.warnings)


def record_from_dict(data: object, name: str, deck: Deck, own: Own = NONE) -> Record:
    """Replay a record through the rules, so that only a legal game comes out."""
    with _at(name):
        if not isinstance(data, dict) or not isinstance(data.get("format"), str):
            raise BadInput(f'Not a game record: it has no "format": "{FORMAT}".')
        if fold(data["format"]) != FORMAT:
            raise BadInput(f"The format is “{data['format']}”; this version reads “{FORMAT}”.")
        rounds = _field(data, "rounds", list, "a list of rounds")
        if not 1 <= len(rounds) <= ROUNDS:
            raise BadInput(f"A record holds 1 to {ROUNDS} rounds, not {len(rounds)}.")
        game = Game(deck.box)
        if data.get("players"):
            game = Game(deck.box, tuple(_names(data, "players")))
    warnings = _deck_warnings(data.get("deck"), deck)
    manners = []
    try:
        for number, round in enumerate(rounds, 1):
            game, manner = _replay(game, round, f"{name}, round {number}", deck, own)
            manners.append(manner)
    except BadInput as error:
        raise BadInput(" ".join([str(error), *warnings])) from None
    warnings += _misplaced_keys(data, name) + _missing_functions(rounds, name, own)
    return Record(deck, game, tuple(manners), warnings)


def _replay(game: Game, round: Any, place: str, deck: Deck, own: Own) -> tuple[Game, Manner]:
    with _at(place):
        cards = [deck.spell_picture(card) for card in _names(round, "cards")]
        game = game.deal(cards, deck.spell_picture(_name(round, "target")))
        manner = _manner(round, own)
        turns = _field(round, "turns", list, "a list of turns")
    covered = []
    for number, turn in enumerate(turns, 1):
        with _at(f"{place}, turn {number}"):
            game = game.roll([deck.spell_symbol(symbol) for symbol in _names(turn, "roll")])
            game = game.place(deck.spell_symbol(_name(turn, "clue")))
            game = game.eliminate(deck.spell_picture(_name(turn, "eliminated")))
            covered.append(_field(turn, "covered", bool, "true or false", default=False))
    return game, replace(manner, covered=tuple(covered))


def _manner(round: Json, own: Own) -> Manner:
    name = tidy(_field(round, "inspector", str, "a rule's name", default="tickets"))
    if "(" not in name:
        check_choice("Inspector", fold(name), (*RULES, PERSON))
    inspector = PERSON if fold(name) == PERSON else read_rule(name, own.get("inspector"))
    sharpness = _field(round, "sharpness", (int, float), "a number", default=SHARPNESS)
    manner = Manner(inspector or "tickets", sharpness)
    if round.get("assume") is not None:
        manner = replace(manner, assume=read_rule(_name(round, "assume"), own.get("assume")))
    if round.get("assume_sharpness") is not None:
        assumed = _field(round, "assume_sharpness", (int, float), "a number")
        manner = replace(manner, assume_sharpness=assumed)
    manner.model.but(manner.assume, manner.assume_sharpness)  # refuses what no rule allows
    if round.get("chips") is not None:
        manner = replace(manner, chips=read_chips(round["chips"]))
    shown = _field(round, "beliefs_shown", bool, "true or false", default=False)
    return replace(manner, beliefs_shown=shown)


def read_chips(chips: object, cards: int = ROW) -> tuple[int, ...]:
    whole = isinstance(chips, list) and all(type(each) is int and each >= 0 for each in chips)
    if not (isinstance(chips, list) and whole and len(chips) == cards and sum(chips) == CHIPS):
        raise BadInput(f'"chips" must be {cards} whole numbers that add up to {CHIPS}.')
    return tuple(chips)


def _missing_functions(rounds: list[Json], name: str, own: Own) -> tuple[str, ...]:
    missing = {
        round[key]: None
        for round in rounds
        for key in ("inspector", "assume")
        if "()" in (round.get(key) or "") and not read_rule(round[key], own.get(key))
    }
    return tuple(
        f"{name}: this game was played with {function}, and a record cannot hold a function. "
        "One of our rules stands in for it, unless you give the function to nase_edu.explain."
        for function in missing
    )


def _misplaced_keys(data: Json, name: str) -> tuple[str, ...]:
    """Unknown keys are ignored in silence, but one of ours at the wrong level was meant."""
    places = [(name, "the game", data)]
    for number, round in enumerate(data["rounds"], 1):
        places.append((f"{name}, round {number}", "a round", round))
        for count, turn in enumerate(round["turns"], 1):
            places.append((f"{name}, round {number}, turn {count}", "a turn", turn))
    warnings: dict[tuple[str, str], str] = {}
    for place, level, keys in places:
        for key in keys:
            if (home := _LEVEL_OF.get(key, level)) != level:
                warning = f'{place}: "{key}" is ignored here. It belongs in {home}.'
                warnings.setdefault((key, level), warning)
    return tuple(warnings.values())


def _deck_warnings(note: object, deck: Deck) -> tuple[str, ...]:
    if not isinstance(note, dict) or note.get("fingerprint") is None:
        return ()
    if fold(str(note["fingerprint"])) == deck.fingerprint:
        return ()
    return (
        f"This game was played on the deck “{note.get('name', '?')}”, whose fits differ from those "
        f"of the deck in use, “{deck.name}”. Open it with its own deck for its own numbers.",
    )


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (BadInput, IllegalMove) as error:
        raise BadInput(f"{place}: {error}") from None


def _fold_keys(pairs: list[tuple[str, Any]]) -> Json:
    folded: Json = {}
    for key, value in pairs:
        key = fold(key).replace("-", "_")  # as in --assume-sharpness
        if folded.setdefault(key, value) != value and key in _KEYS:
            raise BadInput(f'"{key}" is given twice in one place, with different values.')
    return folded


_KEYS = {"format", "rounds", "cards", "target", "turns", "roll", "clue", "eliminated", "covered"}


def _field(data: Any, key: str, kind: Any, wanted: str, default: Any = None) -> Any:
    if not isinstance(data, dict):
        raise BadInput(f'Expected {{…}} with "{key}", not {json.dumps(data)[:40]}.')
    value = default if data.get(key) is None else data[key]
    if value is None:
        raise BadInput(f'"{key}" is missing.')
    if not isinstance(value, kind):
        raise BadInput(f'"{key}" must be {wanted}, not {json.dumps(value)[:40]}.')
    return value


def _name(data: Any, key: str) -> str:
    return tidy(_field(data, key, str, "a name in quotes"))


def _names(data: Any, key: str) -> list[str]:
    names = _field(data, key, list, "a list of names")
    if not all(isinstance(name, str) for name in names):
        raise BadInput(f'"{key}" must be a list of names in quotes.')
    return [tidy(name) for name in names]
