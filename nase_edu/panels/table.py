"""The table: a whole game, with its debrief."""

import secrets
from collections.abc import Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any

from markupsafe import Markup

from nase_edu.deck import Deck, load_deck
from nase_edu.figures.art import CREDIT, PORTRAIT, art_for, data_uri
from nase_edu.figures.live_table import live_view
from nase_edu.figures.sentences import assumption_story
from nase_edu.games.records import NONE, PERSON, Own, Record, read_record
from nase_edu.games.referee import Referee, Setup
from nase_edu.model.inspectors import RULES, Inspector, Rule
from nase_edu.model.own import StrategyError
from nase_edu.model.teams import TEAMS
from nase_edu.panels.debriefing import Debriefing
from nase_edu.panels.panel import uploaded
from nase_edu.panels.saved import SavedGame
from nase_edu.rules import Round
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learner import Learner


class Table(Debriefing):
    """A playable game, made by `play`. Its properties hold finished rounds only."""

    scripts = ("setup.js", "table.js")

    def __init__(self, deck: Deck, setup: Setup, rng: Random | None, saved: SavedGame) -> None:
        self._home_deck, self._own, self._rng, self._saved = deck, setup.own, rng, saved
        self._referee = saved.fetch_game(rng) or Referee(deck, setup, rng)
        self._step = ""
        super().__init__()
        self._show()

    @property
    def finished(self) -> Record:
        return self._referee.record.finished()

    def summary(self) -> str:
        return "A game of Inspektor Nase: five cards, five dice, one clue."

    def seen(self) -> None:
        self._whisper()

    def act(self, kind: str, move: Json) -> None:
        if moved_on := self._saved.fetch_game(self._rng):
            self._referee = moved_on
            self._show()
        elif kind == "download":
            self._download_record()
        elif kind == "debrief":
            self._show_debrief(int(move["value"]))
        elif move.get("step") == self._step:  # else a click on a view that has been replaced
            try:
                self._play(kind, move)
            except StrategyError:  # a learner's Inspector can fail after the move was made
                self._show()
                raise
            self._show()

    def _play(self, kind: str, move: Json) -> None:
        referee, value = self._referee, move.get("value")
        match kind:
            case "eliminate":
                referee.eliminate(str(value))
            case "place":
                referee.place(str(value))
            case "next":
                referee.carry_on()
            case "remind":
                referee.remind()
            case "cover":
                referee.covered = bool(value)
            case "beliefs":
                referee.beliefs = bool(value)
            case "again":
                self._start(referee.deck, referee.setup)
            case "start":
                self._start(referee.deck, _setup_from(move, self._own))
            case "deck":
                self._start(self._saved.take_deck(*uploaded(move)), referee.setup)
            case "home-deck":
                self._start(self._home_deck, referee.setup)
            case "load":
                self._load(*uploaded(move))

    def _start(self, deck: Deck, setup: Setup, record: Record | None = None) -> None:
        before, self._referee = self._referee, Referee(deck, setup, self._rng, record)
        self._referee.covered, self._referee.beliefs = before.covered, before.beliefs

    def _load(self, content: bytes, name: str) -> None:
        """Open a record, to read its debrief or to play on."""
        deck, setup = self._referee.deck, self._referee.setup
        record = read_record(content, name, deck, self._own)
        last = record.manners[-1]
        inspector = "tickets" if last.inspector == PERSON else last.inspector
        setup = replace(setup, seat="team", sharpness=last.sharpness, inspector=inspector)
        setup = replace(setup, assume=last.assume, assume_sharpness=last.assume_sharpness)
        if last.inspector == PERSON:
            alone = record.game.players == ("You", "Computer")
            players = () if alone else record.game.players
            setup = replace(setup, seat="inspector" if alone else "shared", players=players)
        self._start(deck, setup, record)

    def _show(self) -> None:
        referee, deck = self._referee, self._referee.deck
        game = referee.record.game
        self._saved.save_game(referee)
        self._step = secrets.token_hex(4)
        self._whisper()
        box = {
            "dice": deck.box.dice,
            "art": art_for(deck, deck.symbols),
            "portrait": data_uri(PORTRAIT),
            "deck": deck.name,
            "home": None if deck is self._home_deck else self._home_deck.name,
            "rules": {key: self._rules(key) for key in ("inspector", "assume")},
            "teams": list(TEAMS),
            "credit": CREDIT,
        }
        finished = sum(round.over for round in game.rounds)
        assumed = referee.record.manners[-1].assumed
        warnings = (*deck.warnings, *referee.record.warnings, self._saved.problem)
        view = live_view(referee) | {
            "step": self._step,
            "art": art_for(deck, game.round.cards),
            "setup": referee.setup.to_dict(),
            "covered": referee.covered,
            "beliefs": referee.beliefs,
            "model": f"The percentages assume {assumed}.",
            "finished": finished,
            "begun": bool(game.rounds[0].eliminated),
            "warnings": [*filter(None, warnings)],
        }
        self.show(box=box, view=view, done=game.over)
        self._show_debrief(finished if game.round.over else 0)

    def _rules(self, key: str) -> list[str]:
        """What the form for a new game offers: our three, and any that this table was given."""
        given = [own[key].name for own in (self._own, self._referee.setup.own) if key in own]
        return list(dict.fromkeys([*RULES, *given]))

    def _whisper(self) -> None:
        """The Inspector's secret goes as a message: views are saved with the notebook."""
        if secret := self._referee.secret:
            self.tell({"step": self._step, "secret": secret})

    def _draw_debrief(self, record: Record, number: int) -> Markup:
        from nase_edu.analysis.sharpness import sharpness_belief  # slow imports, made late
        from nase_edu.figures.debrief import debrief

        game = self.explanation
        round = game.rounds[number - 1]
        if round.by_person:
            own = _rounds_by_same_person(self._referee, number)
            remark = sharpness_belief(record.deck, own).sentence
        else:
            remark = assumption_story(record.manners[number - 1].model, round.inspector)
        return debrief(round, game, remark)


def _rounds_by_same_person(referee: Referee, number: int) -> list[Round]:
    game = referee.record.game
    every = len(game.players) if referee.setup.seat == "shared" else 1
    return list(game.rounds[(number - 1) % every : number : every])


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
    deck, rng = load_deck(settings.get("deck")), None if seed is None else Random(seed)
    return Table(
        deck,
        setup,
        rng,
        SavedGame(learner.storage if keep else MemoryStorage(), keep or "", deck, setup),
    )
