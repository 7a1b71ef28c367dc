"""Checks on the rounds that lessons pin."""

from fractions import Fraction

from nase_edu.rules import Game


def replayed(deck, round):
    """The round, played again under the rules, which refuse an illegal move."""
    game = Game(deck.box).deal(round.cards, round.target)
    for turn in round.turns:
        game = game.roll(turn.roll).place(turn.clue)
        game = game.eliminate(turn.eliminated) if turn.eliminated else game
    return game.round


def by_hand(deck, cards, turns, sharpness):
    """Each card's chance after these turns' clues, in fractions, with none of the model's code."""
    weights = dict.fromkeys(cards, Fraction(1))
    for turn in turns:
        for card in cards:
            hat = {symbol: sharpness ** deck.fit(symbol, card) for symbol in turn.roll}
            weights[card] *= Fraction(hat[turn.clue], sum(hat.values()))
    return {card: float(weight / sum(weights.values())) for card, weight in weights.items()}
