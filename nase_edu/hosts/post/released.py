"""The deals of earlier releases, which links and readers' stored games still name.

A name follows from a deal's content, so nothing here may change what it deals.
"""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

from nase_edu.analysis.candidates import GOOD_FIT, Candidate
from nase_edu.deck import Deck
from nase_edu.games.records import Manner
from nase_edu.games.referee import choose_clue
from nase_edu.hosts.post.deals import Deal
from nase_edu.hosts.post.search import look_for
from nase_edu.model.inference import all_dice, chosen_only, even, position_at, update
from nase_edu.model.inspectors import Inspector
from nase_edu.model.teams import choose_card, team_belief
from nase_edu.rules import (
    FACES,
    ROW,
    TURNS,
    Game,
    Picture,
    Round,
    Symbol,
    deal_at_random,
    roll_at_random,
)

OPENERS, GAMES, SHORTLIST, ROLLS = 9, 10, 50, 150


def released_rounds(deck: Deck, inspector: Inspector) -> list[Deal]:
    first, _, *others = _openers(deck, inspector, OPENERS)  # the second was never to be played
    return [Deal(round, Manner(sharpness=float(inspector.sharpness))) for round in (first, *others)]


def released_games(deck: Deck, inspector: Inspector) -> list[list[Deal]]:
    rng, manner = Random(0), Manner(sharpness=float(inspector.sharpness))
    games = [_random_game(deck, inspector, rng) for _ in range(GAMES)]
    return [[Deal(it, manner, earlier=game[:n]) for n, it in enumerate(game)] for game in games]


def _random_game(deck: Deck, inspector: Inspector, rng: Random) -> tuple[Round, ...]:
    """One run of clues serves every reader, because `tickets` ignores which cards are left."""
    game = Game(deck.box)
    while not game.over:
        game = deal_at_random(game, rng)
        target = game.round.target
        for card in game.round.cards:
            if card != target:
                game = roll_at_random(game, rng)
                clue = choose_clue(position_at(deck, game.round), target, inspector, rng)
                game = game.place(clue).eliminate(card)
    return game.rounds


def _openers(deck: Deck, inspector: Inspector, count: int) -> list[Round]:
    """The best first. Where chance deals too few, the rest are arranged."""
    found = look_for(_good_first_round, deck, inspector, SHORTLIST, TURNS)
    rounds = [each.round for each in sorted(found, key=_drama, reverse=True)[:count]]
    rng = Random(0)
    targets = islice(cycle(_best_linked(deck, count, rng)), count - len(rounds))
    return rounds + [_arranged(deck, inspector, target, rng) for target in targets]


def clear_clues(deck: Deck, round: Round) -> list[bool]:
    """For each turn: the clue is the best die, fits the target well, and some other card less."""

    def clear(clue: Symbol, roll: tuple[Symbol, ...]) -> bool:
        fit = deck.fit(clue, round.target)
        best = fit >= max(GOOD_FIT, *(deck.fit(symbol, round.target) for symbol in roll))
        return best and any(deck.fit(clue, card) < fit for card in round.cards)

    return [clear(str(turn.clue), turn.roll) for turn in round.turns]


def _good_first_round(deal: Candidate) -> bool:
    """Every clue is clear, and the first passes over a die that suits another card."""
    first = deal.round.turns[0]
    return (
        deal.fit(str(first.clue), deal.target) > GOOD_FIT
        and all(clear_clues(deal.deck, deal.round))
        and any(
            deal.fit(symbol, card) > max(GOOD_FIT, deal.fit(str(first.clue), card))
            for symbol in first.unchosen
            for card in deal.cards
            if card != deal.target
        )
    )


def _drama(deal: Candidate) -> float:
    """How far the unchosen dice raise the target's chance on the first turn."""
    position, clue = position_at(deal.deck, deal.round, 0), str(deal.round.turns[0].clue)
    covered, uncovered = (
        update(even(position.on_table), likelihood(position, clue, deal.inspector))[0]
        for likelihood in (chosen_only, all_dice)
    )
    return float((uncovered - covered)[deal.cards.index(deal.target)])


def _best_linked(deck: Deck, count: int, rng: Random) -> list[Picture]:
    """A placed die stays out, so a picture has one clear clue for each die that suits it."""
    telling = (deck.fits >= GOOD_FIT) & (deck.fits > deck.fits.min(axis=1, keepdims=True))
    dice = telling.reshape(-1, FACES, len(deck.pictures)).any(axis=1).sum(axis=0)
    clues = dict(zip(deck.pictures, dice.clip(max=TURNS).tolist(), strict=True))
    shuffled = rng.sample(deck.pictures, len(clues))
    best = sorted(shuffled, key=clues.__getitem__, reverse=True)[:count]
    return [picture for picture in best if clues[picture]] or best


def _arranged(deck: Deck, inspector: Inspector, target: Picture, rng: Random) -> Round:
    """Each turn takes the clearest of many rolls, and the safest card that is not the target."""

    def rolled(game: Game) -> Game:
        game = roll_at_random(game, rng)
        return game.place(max(game.turn.roll, key=lambda symbol: deck.fit(symbol, target)))

    def clarity(game: Game) -> tuple[bool, int]:
        fits = [deck.fit(str(game.turn.clue), card) for card in game.round.table]
        lead = deck.fit(str(game.turn.clue), target) * len(fits) - sum(fits)
        return clear_clues(deck, game.round)[-1], lead

    others = [card for card in deck.box.cards if target not in card]
    row = [target, *map(rng.choice, rng.sample(others, ROW - 1))]
    game = Game(deck.box).deal(rng.sample(row, ROW), target)
    while not game.round.over:
        game = max((rolled(game) for _ in range(ROLLS)), key=clarity)
        position = position_at(deck, game.round)
        safe = replace(position, eliminated=(*position.eliminated, target))
        game = game.eliminate(
            choose_card(team_belief("all-dice", inspector, deck, game.round), safe, rng)
        )
    return game.round
