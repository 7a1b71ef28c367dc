"""Single rounds for a newcomer, with clues as clear as the deck allows."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

from nase_edu.analysis.candidates import GOOD_FIT, Candidate, Wanted
from nase_edu.analysis.deals import TooFewDeals, find_deals
from nase_edu.deck import Deck
from nase_edu.hosts.post.states import played
from nase_edu.model.inference import all_dice, chosen_only, even, position_at, update
from nase_edu.model.inspectors import Inspector
from nase_edu.model.teams import choose_card, team_belief
from nase_edu.rules import FACES, ROW, TURNS, Game, Picture, Round, Symbol, roll_at_random

TRIES, SHORTLIST, ROLLS = 5_000, 50, 150


def look_for(
    wanted: Wanted | str, deck: Deck, inspector: Inspector, count: int, turn: int = 1
) -> list[Candidate]:
    """As many as there are, up to `count`."""
    try:
        return find_deals(
            wanted, count=count, deck=deck, inspector=inspector, turn=turn, tries=TRIES
        )
    except TooFewDeals as short:
        return short.found


def openers(deck: Deck, inspector: Inspector, count: int) -> list[Round]:
    """Played to the end, the best first. Where chance deals too few, the rest are arranged."""
    found = look_for(_good_first_round, deck, inspector, SHORTLIST, TURNS)
    rounds = [
        played(each.round, *each.round.eliminated, each.safest()[0])
        for each in sorted(found, key=_drama, reverse=True)[:count]
    ]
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
