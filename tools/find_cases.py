"""Finds the seeds of `data/cases.toml`: `python -m tools.find_cases`.

Results are kept by a deal's name, so a case's name and setup must never change. Its seeds may.
"""

import sys
from copy import copy
from itertools import count, islice

from nase_edu.analysis.turns import explain_round
from nase_edu.deck import built_in_deck
from nase_edu.games.referee import Referee
from nase_edu.model.inference import all_dice, face_value, position_at
from nase_edu.rules import TURNS
from nase_edu.support.catalogues import our_languages
from nase_edu.support.language import speaking
from nase_edu.teaching.learners.ladder import lesson_cases, opponents
from tools.case_readers import endings, latest_clue, losing, other_deck, reader

OPPONENT_DEALS, LESSON_DEALS = 8, 4
LEEWAY = 2  # a careful reader must win even if they cannot tell a chance from its double
LANGUAGES = our_languages()


def fit(symbol, card):
    return built_in_deck().fit(symbol, card)


def played_safely(referee):
    """Explained, when the team always takes the safest card and a person the best die."""
    referee = copy(referee)
    while not (round := referee.record.game.round).over:
        if referee.phase == "roll":
            referee.carry_on()
        elif referee.phase == "place":
            referee.place(max(round.turns[-1].roll, key=lambda die: fit(die, round.target)))
        else:
            belief = dict(zip(round.cards, referee.belief, strict=True))
            referee.eliminate(min(round.table, key=belief.get))
    return explain_round(built_in_deck(), round, referee.record.manners[0])


def played_through(referee, wanted):
    """The round, won by peeking, if each turn is as `wanted`. It rejects most deals cheaply."""
    referee = copy(referee)
    while not (round := referee.record.game.round).over:
        if not wanted(round.turns[-1], round):
            return None
        referee.eliminate(next(card for card in round.table if card != round.target))
    return round


def linked(turn, round):
    """Anyone accepts the clue, and someone with other associations sees a link too."""
    return fit(turn.clue, round.target) >= 2 and other_deck().fit(turn.clue, round.target) >= 1


def best_fit(turn, card):
    return max(fit(die, card) for die in turn.roll)


def sensible(turn, round):
    return linked(turn, round) and fit(turn.clue, round.target) == best_fit(turn, round.target)


def best_he_had(turn, round):
    """After a good first clue, a stretch will do."""
    mine = fit(turn.clue, round.target)
    return mine == best_fit(turn, round.target) and mine >= (2 if len(round.turns) == 1 else 1)


def fits(round, card=None):
    return [fit(turn.clue, card or round.target) for turn in round.turns]


def rivals(round):
    return [card for card in round.cards if card != round.target]


def reasoning_wins(referee, rule="tickets", wanted=lambda turn, round: True, leeway=LEEWAY):
    """With our associations or the others, however the close calls go."""
    return all(
        round.points == TURNS and all(wanted(turn, round) for turn in round.turns)
        for deck in (other_deck(), built_in_deck())
        for _, round in endings(referee, reader("all-dice", deck, rule), leeway)
    )


def face_value_loses(referee):
    decks = built_in_deck(), other_deck()
    return all(losing(referee, reader("face-value", deck)) >= 0.5 for deck in decks)


def loses_by(likelihood, turn, target):
    """On this turn alone, that reading finds the target the safest card."""
    weights = dict(
        zip(turn.position.cards, likelihood(turn.position, turn.clue, turn.inspector), strict=True)
    )
    table = [card for card in weights if card != target and card not in turn.position.eliminated]
    return all(weights[target] < weights[card] for card in table)


def clear(referee):
    """Each clue fits the target better than any other card."""

    def plain(turn, round):
        rival = max(fit(turn.clue, card) for card in rivals(round))
        return sensible(turn, round) and fit(turn.clue, round.target) > rival

    round = played_through(referee, plain)
    return round and fits(round)[0] >= 3 and reasoning_wins(referee)


def chooser(referee):
    """Some rival fits the clues at least as well, and a die that was made for it is passed over."""
    round = played_through(referee, best_he_had)
    if not (round and sum(linked(turn, round) for turn in round.turns) >= 3):
        return False
    twins = [card for card in rivals(round) if sum(fits(round, card)) >= sum(fits(round))]
    betrayed = all(
        any(best_fit(turn, twin) >= max(3, fit(turn.clue, twin) + 1) for turn in round.turns)
        for twin in twins
    )
    plainly = twins and betrayed and reasoning_wins(referee, leeway=2 * LEEWAY)
    return plainly and face_value_loses(referee)


def selection(referee):
    """She begins by passing over a better die that fits a rival too. She never fumbles."""
    round = referee.record.game.round
    first = round.turns[0]
    shunned = any(
        min(fit(die, round.target), max(fit(die, card) for card in rivals(round)))
        > fit(first.clue, round.target)
        for die in first.roll
    )

    def clearest(turn, round):
        position = position_at(built_in_deck(), round, round.turns.index(turn))
        hat = position.tickets("thoughtful")[:, round.cards.index(round.target)]
        return fit(turn.clue, round.target) >= 1 and hat[turn.roll.index(turn.clue)] == max(hat)

    return (
        shunned
        and linked(first, round)
        and reasoning_wins(referee, "thoughtful", clearest)
        and reasoning_wins(referee)
    )


def careless(referee):
    """One clue is a plain fumble, which may sink a reader who forgets the good ones."""

    def fumbled(turn, round):
        return best_fit(turn, round.target) >= fit(turn.clue, round.target) + 2

    def allowed(turn, round):
        return sensible(turn, round) or (len(round.turns) > 1 and fumbled(turn, round))

    return (
        (round := played_through(referee, allowed))
        and sum(fumbled(turn, round) for turn in round.turns) == 1
        and losing(referee, latest_clue(built_in_deck())) >= 0.5
        and reasoning_wins(referee)
    )


def code(referee):
    """Reading the pictures loses, and so do counting letters and counting from the left."""
    round = referee.record.game.round
    first, place = round.turns[0], round.cards.index(round.target)
    return (
        place not in (first.roll.index(first.clue), len(built_in_deck().label(first.clue)) - 1)
        and face_value_loses(referee)
        and losing(referee, reader("all-dice", other_deck())) == 1
    )


def likelihood(referee):
    """The first roll has two good dice."""
    told = played_safely(referee)
    good = [die for die in told.round.turns[0].roll if fit(die, told.round.target) >= 3]
    sure = told.round.points == TURNS and all(turn.risk < 0.2 for turn in told.turns)
    return len(good) == 2 and sure


def counting(referee):
    round = played_through(referee, sensible)
    suspects = round and sum(fits(round, card)[0] >= 2 for card in round.cards) >= 3
    return suspects and reasoning_wins(referee)


def carry(referee):
    round = played_through(referee, best_he_had)
    if not (round and fits(round)[0] >= 3 and reasoning_wins(referee)):
        return False
    told = played_safely(referee)
    return any(
        loses_by(all_dice, turn, told.round.target)
        and loses_by(face_value, turn, told.round.target)
        for turn in told.turns[1:]
    )


def bits(referee):
    """Just one clue lowers the target's chance by much."""
    round = played_through(referee, lambda turn, round: fit(turn.clue, round.target))
    if not (round and fits(round)[0] >= 3 and reasoning_wins(referee)):
        return False
    falls = (
        turn.belief("after_clue")[round.target] < 0.6 * turn.belief("before")[round.target]
        for turn in played_safely(referee).turns
    )
    return sum(falls) == 1


def risk(referee):
    """Won or lost, as it falls."""
    told = played_safely(referee)
    round = told.round
    best = [best_fit(turn, round.target) for turn in round.turns]
    risky = len(round.turns) >= 3 and max(turn.risk for turn in told.turns) > 0.25
    return fits(round) == best and best[0] >= 2 and risky


WANTED = {
    each.__name__: each
    for each in (clear, chooser, selection, careless, code, likelihood, carry, bits, risk)
}
WANTED["count"] = counting


def suits(case, deal):
    """In every language that we ship, each with its own fits and its own order of names."""

    def holds(language):
        with speaking(language):
            return WANTED[case.name.split()[-1]](Referee(built_in_deck(), case.setup, deal=deal))

    return all(map(holds, LANGUAGES))


if __name__ == "__main__":
    for cases, many in [(opponents(), OPPONENT_DEALS), (lesson_cases().values(), LESSON_DEALS)]:
        for case in cases:
            if case.name in (sys.argv[1:] or [case.name]):
                seeds = (seed for seed in count() if suits(case, f"{case.name} {seed}"))
                print(f"{case.name}: seeds = {list(islice(seeds, many))}", flush=True)
