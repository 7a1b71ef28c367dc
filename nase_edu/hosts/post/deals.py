"""The deals that a reader plays. They are fair: see `model.dealer`."""

from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import NamedTuple

from nase_edu.analysis.candidates import GOOD_FIT
from nase_edu.deck import Deck
from nase_edu.games.records import Manner
from nase_edu.games.referee import choose_clue, roll_dice
from nase_edu.hosts.post.assets import to_json
from nase_edu.model.inference import position_at
from nase_edu.model.teams import choose_card, team_belief
from nase_edu.rules import Game, Round, deal_at_random

TRIES, LIKELY = 200, 0.75


@dataclass(frozen=True)
class Deal:
    """A row and its secret card, with a roll and a clue for whatever the reader eliminates."""

    round: Round  # one way through it
    manner: Manner
    seed: str = ""  # with none, every way has the rolls and clues of `round`
    earlier: tuple[Round, ...] = ()  # in its game

    def begun(self, deck: Deck) -> Game:
        return self.next_turn(deck, Game(deck.box).deal(self.round.cards, self.round.target))

    def next_turn(self, deck: Deck, game: Game) -> Game:
        """With the dice rolled and the clue chosen."""
        if self.seed:
            return _fair_turn(deck, game, self.manner, self.seed)
        turn = self.round.turns[len(game.round.turns)]
        return game.roll(turn.roll).place(str(turn.clue))

    def played_safely(self, deck: Deck) -> Round:
        game = self.begun(deck)
        while True:
            belief = team_belief("all-dice", self.manner.model, deck, game.round)
            game = game.eliminate(choose_card(belief, position_at(deck, game.round), Random(0)))
            if game.round.over:
                return game.round
            game = self.next_turn(deck, game)


class Opening(NamedTuple):
    """How well a round's first clue points to the likeliest card. The greater, the better."""

    clear: bool
    passes_over: bool  # a die that fits another card
    fit: int
    percent: int


def name_for(*deals: Deal) -> str:
    """For a link. It follows the content, so an old link never opens a different deal."""
    rounds = [deal.round for deal in deals]
    content = [[r.cards, r.target, [(turn.roll, turn.clue) for turn in r.turns]] for r in rounds]
    return "game-" * (len(deals) > 1) + sha256(to_json(content).encode()).hexdigest()[:8]


def whole_game(deck: Deck, manner: Manner, number: int) -> list[Deal]:
    game, deals = Game(deck.box), list[Deal]()
    while not game.over:
        seed, earlier = f"game {number} {len(deals)}", game.rounds
        game = _won(deck, deal_at_random(game, Random(seed)), manner, seed)
        deals.append(Deal(game.round, manner, seed, earlier))
    return deals


def single_rounds(deck: Deck, manner: Manner, count: int) -> list[Deal]:
    """Those that open most clearly. That goes by what the reader sees, so the chances stay true."""
    seeds = (f"round {number}" for number in range(TRIES))
    dealt = {seed: deal_at_random(Game(deck.box), Random(seed)) for seed in seeds}

    def clarity(seed: str) -> Opening:
        return opening(deck, _fair_turn(deck, dealt[seed], manner, seed).round, manner)

    best = sorted(dealt, key=clarity, reverse=True)[:count]
    return [Deal(_won(deck, dealt[seed], manner, seed).round, manner, seed) for seed in best]


def opening(deck: Deck, round: Round, manner: Manner) -> Opening:
    (turn,), belief = round.turns, team_belief("all-dice", manner.model, deck, round)
    suspect = round.cards[int(belief.argmax())]
    fit = {card: deck.fit(str(turn.clue), card) for card in round.cards}
    clear = belief.max() >= LIKELY and fit[suspect] > GOOD_FIT
    passed_over = (
        deck.fit(die, card) > max(GOOD_FIT, fit[card])
        for die in turn.unchosen
        for card in round.cards
        if card != suspect
    )
    return Opening(bool(clear), any(passed_over), fit[suspect], int(100 * belief.max()))


def _fair_turn(deck: Deck, game: Game, manner: Manner, seed: str) -> Game:
    rng = Random(f"{seed} {len(game.round.turns)}")
    game = roll_dice(deck, game, manner, rng)
    position = position_at(deck, game.round)
    return game.place(choose_clue(position, game.round.target, manner.model, rng))


def _won(deck: Deck, game: Game, manner: Manner, seed: str) -> Game:
    for card in game.round.cards:
        if card != game.round.target:
            game = _fair_turn(deck, game, manner, seed).eliminate(card)
    return game
