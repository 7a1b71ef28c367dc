"""The table: a whole game, with its debrief."""

from collections.abc import Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any

from nase_edu.deck import Deck, afresh, is_built_in, is_same, load_deck, title_of
from nase_edu.figures.art import CREDIT
from nase_edu.figures.table.casebook import best_story
from nase_edu.figures.table.table import called
from nase_edu.games.records import NONE, PERSON, Own, Record, read_record
from nase_edu.games.referee import ALONE, Referee, Setup
from nase_edu.model.inspectors import RULES, Inspector, Rule, rule_label
from nase_edu.model.teams import TEAMS, team_label
from nase_edu.panels.panel import uploaded
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.table.playing import Playing
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import tr
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.casebook import Result, best_id
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress_store import ProgressStore


class Table(Playing):
    """A playable game, made by `play`. Its properties hold finished rounds only."""

    script = ("games", "table")

    def __init__(
        self, deck: Deck, setup: Setup, rng: Random | None, saved: SavedGame, store: ProgressStore
    ) -> None:
        self._home_deck, self._own, self._saved = deck, setup.own, saved
        self._referee = saved.fetch_game(rng) or Referee(deck, setup, rng)
        super().__init__(store, rng)
        self._show()

    def summary(self) -> str:
        return tr("A game of Inspektor Nase: five cards, five dice, one clue.")

    def _play(self, kind: str, move: Json) -> None:
        super()._play(kind, move)
        referee = self._referee
        match kind:
            case "again":
                self._start(afresh(referee.deck), referee.next_setup)
            case "start":
                self._start(afresh(referee.deck), _setup_from(move, self._own))
            case "deck":
                self._start(self._saved.take_deck(*uploaded(move)), referee.setup)
            case "home-deck":
                self._start(self._home_deck, referee.setup)
            case "load":
                self._load(*uploaded(move))

    @property
    def _counts(self) -> bool:
        """Only the usual game, dealt by chance, can be a personal best."""
        referee = self._referee
        setup = replace(referee.setup, team=Setup.team, players=())
        switched = replace(Setup.usual(), deals="random")  # to the rulebook's dice
        usual = is_built_in(referee.deck) and setup in (Setup(), Setup.usual(), switched)
        return usual and not self._rng and referee.record.game.over

    def _results(self) -> list[Result]:
        record, best = self._referee.record, best_id(self._referee.setup.deals)
        return [Result(best, record.game.score, record.beliefs_shown)] if self._counts else []

    def _start(self, deck: Deck, setup: Setup, record: Record | None = None) -> None:
        before = self._referee
        self._referee = Referee(deck, setup, self._rng, record, covered=before.covered)
        self._referee.beliefs = before.beliefs

    def _load(self, content: bytes, name: str) -> None:
        """Open a record, to read its debrief or to play on."""
        deck, setup = self._referee.deck, self._referee.setup
        record = read_record(content, name, deck, self._own)
        last = record.manners[-1]
        inspector = "tickets" if last.inspector == PERSON else last.inspector
        setup = replace(setup, seat="team", sharpness=last.sharpness, inspector=inspector)
        setup = replace(setup, assume=last.assume, assume_sharpness=last.assume_sharpness)
        fair = any(manner.deals == "fair" for manner in record.manners)
        setup = replace(setup, deals="fair" if fair else "random")
        if last.inspector == PERSON:
            alone = record.game.players == ALONE
            players = () if alone else record.game.players
            setup = replace(setup, seat="inspector" if alone else "shared", players=players)
        self._start(deck, setup, record)

    def _box(self) -> Json:
        deck = self._referee.deck
        return super()._box() | {
            "dice": [[{"symbol": it} | called(deck, it) for it in die] for die in deck.box.dice],
            "deck": title_of(deck),
            "home": None if is_same(deck, self._home_deck) else title_of(self._home_deck),
            "rules": {key: self._rules(key) for key in ("inspector", "assume")},
            "teams": list(TEAMS),
            "labels": {it: team_label(it) for it in TEAMS} | {it: rule_label(it) for it in RULES},
            "credit": tr(CREDIT),
        }

    def _view(self) -> Json:
        rounds = self._referee.record.game.rounds
        best = self._store.read().results.get(best_id(self._referee.setup.deals))
        return super()._view() | {
            "finished": sum(round.over for round in rounds),
            "begun": bool(rounds[0].eliminated),
            "best": best_story(best) if self._counts else "",
        }

    def _rules(self, key: str) -> list[str]:
        """What the form for a new game offers: our three, and any that this table was given."""
        given = [own[key].name for own in (self._own, self._referee.setup.own) if key in own]
        return list(dict.fromkeys([*RULES, *given]))


def _setup_from(move: Json, own: Own = NONE) -> Setup:
    given = {field.name: move[field.name] for field in fields(Setup) if field.name in move}
    players = tuple(filter(None, (tidy(str(name)) for name in move.get("players", ()))))
    given["players"] = players
    return Setup.from_dict(given, own)


def _settled(rule: Rule, sharpness: float | None) -> tuple[str | Inspector, float]:
    """A rule and a sharpness as a game keeps them: apart, and by name where that is enough."""
    inspector = Inspector().but(rule, sharpness)
    sharpness = (
        inspector.sharpness if type(inspector.sharpness) is int else float(inspector.sharpness)
    )
    return inspector.name if inspector.plain else inspector, sharpness


def open_table(
    learner: Learner,
    store: ProgressStore,
    seat: str | None,
    players: Sequence[str],
    seed: int | None,
    keep: str | None,
    **given: Any,
) -> Table:
    """See `play`. What is not `given` comes from the flags of `nase`."""
    if isinstance(players, str):
        raise BadInput(f"Give players as a list of names, such as [{players!r}, 'Sam'].")
    settings = {**learner.flags, **{key: it for key, it in given.items() if it is not None}}
    for rule, sharpness in [("inspector", "sharpness"), ("assume", "assume_sharpness")]:
        if not isinstance(given[rule], str | None):
            settings[rule], settings[sharpness] = _settled(given[rule], given[sharpness])
    seat = seat or ("shared" if players else "team")
    setup = _setup_from(settings | {"seat": seat, "players": players})
    # A kept game is filed under what was asked for, since what is usual may change.
    name = " ".join(filter(None, (keep, settings.get("deals"))))
    asked = _setup_from(settings | {"seat": seat, "players": players, "deals": "random"})
    deck, rng = load_deck(settings.get("deck")), None if seed is None else Random(seed)
    return Table(
        deck,
        setup,
        rng,
        SavedGame(learner.storage if keep else MemoryStorage(), name, deck, asked),
        store,
    )
