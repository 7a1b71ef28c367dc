"""The figures in which the reader is the team: one round, its bits, and a whole game."""

from dataclasses import dataclass
from functools import cached_property

from nase_edu.analysis.simulation import simulate
from nase_edu.analysis.turns import explain_round
from nase_edu.charts.palette import SOURCE_NAMES
from nase_edu.deck import Deck, is_built_in
from nase_edu.figures.art import art_for
from nase_edu.figures.pieces import chip, grid, join, note, tag
from nase_edu.figures.table.live_table import rank_banner
from nase_edu.figures.table.sentences import model_story, unchosen_story
from nase_edu.games.records import Manner
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.deals import Deal, name_for, opening, single_rounds, whole_game
from nase_edu.hosts.post.interactives import Figure, still_table, teams
from nase_edu.hosts.post.released import released_games, released_rounds
from nase_edu.hosts.post.states import States
from nase_edu.model.dealer import inspector_for
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import RANKS, ROUNDS, TOP_SCORE, TURNS, rank
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.support.words import percent, signed

OPENERS, GAMES = 6, 6
NEEDS_SCRIPTS = english("With scripts on, you can play this.")


@dataclass(frozen=True)
class Rounds:
    deck: Deck
    sharpness: float | None  # if the author gave one
    assets: Assets

    @property
    def manner(self) -> Manner:
        inspector = inspector_for("fair", "tickets", self.sharpness)
        return Manner(sharpness=float(inspector.sharpness), deals="fair")

    def round(self) -> Figure:
        first = self._openers[0]
        cards, turn = first.round.cards, first.round.turns[0]
        # The first table brings its drawings along, to spare a slow line the round trips.
        art = [*art_for(self.deck, [*cards, *turn.roll]).items()]
        still = still_table(self.deck, cards, turn.roll, turn.clue)
        data = self._single_rounds | {"first": self._pack(first), "inline": art}
        return Figure("round", data, join([still, note(tr(NEEDS_SCRIPTS))]))

    def bits(self) -> Figure:
        """Until the reader has played, it shows a round that is in no other figure."""
        sample = self._openers[-1]
        explained = explain_round(self.deck, sample.played_safely(self.deck), self.manner)
        cards = [turn.eliminated for turn in explained.turns]
        rows = [
            [chip(self.deck, turn.clue), *map(signed, turn.bits.values())]
            for turn in explained.turns
        ]
        still = [
            grid(["", *map(tr, SOURCE_NAMES.values())], rows, tr("Bits gained in a round")),
            tag("p", tr("Turn {n}.", n=1), " ", unchosen_story(explained.turns[0]).sentence),
            note(model_story(explained.inspector)),
        ]
        data = self._single_rounds | {"sample": self._pack(sample), "moves": cards}
        return Figure("bits", data, join(still))

    def game(self) -> Figure:
        games = [whole_game(self.deck, self.manner, number) for number in range(GAMES)]
        released = released_games(self.deck, Inspector().but(sharpness=self.sharpness))
        data = self._about | {
            "games": [self._in_own_file("game", *deals) for deals in games],
            "released": [self._in_own_file("game", *deals) for deals in released],
            "results": [_result(score) for score in range(TOP_SCORE + 1)],
            "squares": [_squares(points) for points in range(TURNS + 1)],
        }
        ends = [*(least - 1 for least in list(RANKS)[1:]), TOP_SCORE]
        rows = [
            [tr(name), least if least == most else tr("{least} to {most}", least=least, most=most)]
            for (least, name), most in zip(RANKS.items(), ends, strict=True)
        ]
        ranks = grid(
            [tr("Rank"), tr("Points")], rows, tr("Your rank after {rounds} rounds", rounds=ROUNDS)
        )
        return Figure("game", data, join([ranks, note(tr(NEEDS_SCRIPTS))]))

    def losses(self, team: str) -> str:
        """The share of rounds that this team loses, when they are dealt as the reader's are."""
        deck, sharpness = self.deck, self.sharpness
        run = simulate(teams.GAMES, team=team, sharpness=sharpness, deck=deck, deals="fair", seed=1)
        lost, won = run.outcomes.sum(axis=0)
        return percent(lost / (lost + won))

    def how_picked(self) -> str:
        """A sentence for an essay, which claims no more than this deck could give."""
        deck = self.deck
        if all(opening(deck, deal.begun(deck).round, self.manner).clear for deal in self._openers):
            return tr("The single rounds above were picked to open with a clear clue.")
        return tr("This deck has few clues that tell its cards apart.")

    @cached_property
    def _openers(self) -> list[Deal]:
        """The last is the sample."""
        return single_rounds(self.deck, self.manner, OPENERS + 1)

    @cached_property
    def _single_rounds(self) -> Json:
        released = released_rounds(self.deck, Inspector().but(sharpness=self.sharpness))
        return self._about | {
            "deals": [self._in_own_file("deal", deal) for deal in self._openers[:-1]],
            "released": [self._in_own_file("deal", deal) for deal in released],
        }

    @property
    def _about(self) -> Json:
        return {"flags": "" if is_built_in(self.deck) else " --deck FILE"}

    def _pack(self, *deals: Deal) -> Json:
        """What the page needs to play these deals."""
        played = [States(self.deck, deal, len(deals) > 1).to_dict() for deal in deals]
        states = [state for deal in played for state in deal["states"]]
        names = [card for deal in deals for card in deal.round.cards]
        names += [die["symbol"] for state in states for die in state.get("dice", ())]
        return {"name": name_for(*deals), "deals": played, "art": self.assets.art(self.deck, names)}

    def _in_own_file(self, stem: str, *deals: Deal) -> Json:
        """In a file of its own, to be loaded when the reader asks."""
        pack = self._pack(*deals)
        return {"name": pack["name"], "src": self.assets.script(stem, "receive", pack)}


def _result(score: int) -> Json:
    """The table at the end of a game, and the line that a friend is sent."""
    prompt, mood = tr("I fooled you! Next time, watch the dice that I pass over."), "smug"
    if score == TOP_SCORE:
        prompt, mood = (
            tr("You found my card every time! Can any of your friends do that?"),
            "caught",
        )
    elif score >= TOP_SCORE - TURNS:
        prompt, mood = tr("Well sniffed! Can any of your friends do better?"), "delighted"
    return {
        "view": {"prompt": prompt, "mood": mood, "banner": rank_banner(score), "cards": []},
        "text": f"Inspektor Nase: {score}/{TOP_SCORE}, {rank(score)}",
    }


def _squares(points: int) -> str:
    return "🟩" * points + "🟥" * (points < TURNS) + "⬜" * (TURNS - 1 - points)
