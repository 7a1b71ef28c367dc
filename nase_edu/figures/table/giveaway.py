"""What gave a turn away: the one thing in its dice that is most worth pointing at."""

from collections.abc import Iterator
from typing import NamedTuple

from nase_edu.analysis.candidates import GOOD_FIT
from nase_edu.analysis.turns import NOTICEABLE, ExplainedTurn, Story
from nase_edu.figures.table.sentences import IMPOSSIBLE, change
from nase_edu.model.inspectors import SHARPNESS, Inspector
from nase_edu.rules import ROW, Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.support.words import percent

REASON_WORDS = 8
HABIT, BAD_LUCK = 5, 10  # weights that no change in a chance can reach
WORDS = {
    "passed over": english(
        "For {card:the}, “{die}” would have been a better clue{reason}. "
        "It was passed over, so that card’s chance fell from {was} to {now}."
    ),
    "covered": english(
        "For {card:the}, “{die}” would have been a better clue{reason}. "
        "Uncovered, it would have cut that card’s chance from {was} to {now}."
    ),
    "misled": english(
        "For {card:the}, “{die}” would have been a better clue{reason}. "
        "Yet it was passed over, and that card’s chance fell from {was} to {now}."
    ),
    "shared": english(
        "The die “{best}” fits {card:the} best, but it also fits {other:the}. "
        "So the clue was “{die}”, which points less to any other card."
    ),
    "clue": english(
        "The clue “{die}” fits {card:the}{reason}. "
        "On this turn, its chance rose from {was} to {now}."
    ),
    "poor roll": english(
        "No die fits {card:the} well, but a poor roll is a clue too. "
        "Its chance rose from {was} to {now}."
    ),
    "earlier": english("The earlier turns had already raised the chance of {card:the} to {was}."),
    "left": english(
        "For {other:the}, “{die}” would have been a better clue, but it was passed over. "
        "On this turn, the chance of {card:the} rose from {was} to {now}."
    ),
    "moved": english("These dice moved the chance of {card:the} from {was} to {now}."),
    "unmoved": english("These dice left the chance of {card:the} at {now}."),
    "code": english(
        "In alphabetical order, “{die}” is die number {number}, so it meant card {number}."
    ),
    "code unbroken": english(
        "The pictures mean nothing. “{die}” stood for card number {number}. "
        "Compare the names of the dice!"
    ),
}


class Giveaway(NamedTuple):
    weight: float  # how much it has to teach
    card: Picture
    words: str
    die: Symbol | None = None  # an unchosen one, which a player could be asked to find
    earlier: bool = False  # it was not this turn's dice that told


def giveaway(
    turn: ExplainedTurn, target: Picture, played: Inspector | None, sound: bool
) -> Giveaway:
    """It bears on the move if it can: on why that was `sound`, or on what was better."""
    if played and played.name == "code":
        number = turn.position.cards.index(target) + 1
        kind = "code" if turn.safe else "code unbroken"  # the code is for the player to crack
        clue = turn.position.deck.noun(turn.clue)
        return Giveaway(0, target, tr(WORDS[kind], die=clue, number=number))
    if turn.impossible:
        return Giveaway(0, turn.eliminated, tr(IMPOSSIBLE))
    found = [*_from_the_unchosen(turn, target, sound), *_from_the_roll(turn, target, sound)]
    if played and played.plain:
        found += _from_a_habit(turn, target, played)
    return max(found, key=lambda each: each.weight)


def pointer(turn: ExplainedTurn, target: Picture) -> str:
    """How this turn raised the target's chance, if it did."""
    if _rise(turn, target) < NOTICEABLE:
        return ""
    fit = turn.position.deck.fit
    for card, die in () if turn.covered else turn.stories:
        if card != target and fit(die, card) >= GOOD_FIT:
            return _over_the_turn(turn, "left", target, other=card, die=die)
    return _over_the_turn(turn, "clue" if fit(turn.clue, target) >= GOOD_FIT else "moved", target)


def passed_over(turn: ExplainedTurn, story: Story, kind: str = "passed over") -> str:
    gaps = change(turn, story.card) | _nouns(turn, die=story.die)
    return tr(WORDS["covered" if turn.covered else kind], reason=_reason(turn, *story), **gaps)


def poor_roll(turn: ExplainedTurn, target: Picture) -> bool:
    """No die fitted the target well, and yet this turn raised its chance."""
    position = turn.position
    best = max(position.deck.fit(die, target) for die in position.roll)
    return best < GOOD_FIT and _rise(turn, target) >= NOTICEABLE


def _from_the_unchosen(turn: ExplainedTurn, target: Picture, sound: bool) -> Iterator[Giveaway]:
    fit = turn.position.deck.fit
    for story in turn.stories:
        card, die = story
        if card != target:
            plain = fit(die, card) >= max(GOOD_FIT, fit(turn.clue, card) + 1)
            bears = card == (turn.eliminated if sound else turn.best_card)
            weight = turn.fall(card) * (1 + plain) * (1 + 2 * bears)
            yield Giveaway(weight, card, passed_over(turn, story), die if plain else None)
        elif sound and not turn.safe and not turn.covered:
            yield Giveaway(BAD_LUCK, card, passed_over(turn, story, "misled"))


def _from_the_roll(turn: ExplainedTurn, target: Picture, sound: bool) -> Iterator[Giveaway]:
    def told(weight: float, kind: str, card: Picture) -> Giveaway:
        return Giveaway(weight, card, _over_the_turn(turn, kind, card))

    card = target if sound else turn.eliminated  # the one to keep
    rise, before = _rise(turn, card), turn.belief("before")[card]
    if rise >= NOTICEABLE and turn.position.deck.fit(turn.clue, card) >= GOOD_FIT:
        yield told(rise * (0.4 if sound else 2), "clue", card)
    if poor_roll(turn, card):
        yield told(rise * (0.4 if sound else 1), "poor roll", card)
    if not sound and before >= 1 / ROW + NOTICEABLE:
        yield told(before / 3, "earlier", card)._replace(earlier=True)
    yield told(0, "moved", turn.eliminated)


def _from_a_habit(turn: ExplainedTurn, target: Picture, played: Inspector) -> Iterator[Giveaway]:
    """The best die for the target was passed over: out of thought, or out of carelessness."""
    position, fit = turn.position, turn.position.deck.fit
    best = max(position.roll, key=lambda die: fit(die, target))
    if turn.covered or fit(best, target) < max(GOOD_FIT, fit(turn.clue, target) + 1):
        return
    if played.name == "thoughtful":
        others = [card for card in position.cards if card not in (target, *position.eliminated)]
        other = max(others, key=lambda card: fit(best, card))
        hat = turn.hat(target, played)
        if fit(best, other) >= GOOD_FIT and hat[turn.clue] == max(hat.values()) > hat[best]:
            gaps = _nouns(turn, best=best, card=target, other=other, die=turn.clue)
            yield Giveaway(HABIT, other, tr(WORDS["shared"], **gaps))
    elif played.sharpness < SHARPNESS:
        for story in (each for each in turn.stories if each.card == target):
            yield Giveaway(HABIT + turn.fall(target), target, passed_over(turn, story, "misled"))


def _over_the_turn(turn: ExplainedTurn, kind: str, card: Picture, **more: str) -> str:
    was, now = (percent(turn.belief(stage)[card]) for stage in ("before", "after_unchosen"))
    kind = "unmoved" if kind == "moved" and was == now else kind
    gaps = _nouns(turn, **{"card": card, "die": turn.clue} | more)
    return tr(WORDS[kind], reason=_reason(turn, card, turn.clue), was=was, now=now, **gaps)


def _nouns(turn: ExplainedTurn, **ids: str) -> Json:
    return {gap: turn.position.deck.noun(id) for gap, id in ids.items()}


def _rise(turn: ExplainedTurn, card: Picture) -> float:
    return turn.belief("after_unchosen")[card] - turn.belief("before")[card]


def _reason(turn: ExplainedTurn, card: Picture, die: Symbol) -> str:
    reason = turn.position.deck.reason(die, card).rstrip(".")
    return f" ({reason})" if 0 < len(reason.split()) <= REASON_WORDS else ""
