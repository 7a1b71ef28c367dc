"""An explained game in plain sentences."""

from typing import NamedTuple

from nase_edu.analysis.turns import NOTICEABLE, ExplainedTurn, Story
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.support.words import count, percent

NOTHING_TELLING = english("The unchosen dice changed nothing this time.")
IMPOSSIBLE = english(
    "By the Inspector we assumed, this could not have happened, so the assumption must be wrong."
)
SHARPNESS_MEANS = english(
    "Sharpness says how surely an Inspector chooses the die that fits best. "
    "At 1 he chooses blindly, and at 10 he seldom misses."
)
HATS = {
    "tickets": english(
        "These chances assume that the clue is drawn from a hat of tickets. A die that fits the "
        "secret card one step better has {times:g} times as many tickets."
    ),
    "thoughtful": english(
        "These chances assume that the clue is drawn from a hat of tickets. A die has {times:g} "
        "times as many tickets for each step by which it fits the secret card better than any "
        "other card."
    ),
}
MOVED = {  # by whether the dice were covered, and whether the change is slight
    (False, False): english("The unchosen dice moved {card:the} from {was} to {now}."),
    (False, True): english("The unchosen dice only moved {card:the} from {was} to {now}."),
    (True, False): english(
        "Uncovered, the unchosen dice would have moved {card:the} from {was} to {now}."
    ),
    (True, True): english(
        "Uncovered, the unchosen dice would have only moved {card:the} from {was} to {now}."
    ),
}


class Told(NamedTuple):
    """What the unchosen dice said on one turn."""

    sentence: str
    because: str = ""  # the tickets and reasons behind the sentence


def unchosen_story(turn: ExplainedTurn, moved: bool = True) -> Told:
    """Until the team has `moved`, it is about the card that fell furthest."""
    if turn.impossible:
        return Told(tr(IMPOSSIBLE))
    if story := turn.story_if_uncovered if moved else next(iter(turn.stories), None):
        words = (
            english(
                "Under the covers, {die} was passed over, so {card:the} would have fallen "
                "from {was} to {now}."
            )
            if turn.covered
            else english("{die:Name} was passed over, so {card:the} fell from {was} to {now}.")
        )
        die = turn.position.deck.noun(story.die)
        return Told(tr(words, die=die, **change(turn, story.card)), _because(turn, story))
    return _without_a_story(turn)


def _without_a_story(turn: ExplainedTurn) -> Told:
    """No one die is to blame, but together they may have moved a card a long way."""
    changes = {card: change(turn, card) for card in turn.position.cards}
    moved = [card for card, gaps in changes.items() if gaps["was"] != gaps["now"]]
    if not moved:
        return Told(tr(NOTHING_TELLING))
    card = max(moved, key=lambda each: (round(abs(turn.fall(each)), 9), -turn.fall(each)))
    sentence = tr(MOVED[turn.covered, abs(turn.fall(card)) < NOTICEABLE], **changes[card])
    if -turn.fall(card) < NOTICEABLE or turn.better_dice(card):
        return Told(sentence)
    return Told(sentence, tr("No other die would have been a better clue for it."))


def change(turn: ExplainedTurn, card: Picture) -> Json:
    """A card's chance with the unchosen dice covered, and then uncovered."""
    was, now = (percent(turn.belief(stage)[card]) for stage in ("after_clue", "if_uncovered"))
    return {"card": turn.position.deck.noun(card), "was": was, "now": now}


def _because(turn: ExplainedTurn, story: Story) -> str:
    position, deck, hat = turn.position, turn.position.deck, turn.hat(story.card)
    if turn.inspector.name == "code":
        roll = deck.in_name_order(position.roll)
        return tr("Sorted by name, the roll reads {names}.", names=", ".join(map(deck.label, roll)))

    def held(symbol: Symbol) -> str:
        reason = deck.reason(symbol, story.card)
        return count(hat[symbol]) + (f" ({reason})" if reason else "")

    return tr(
        "If the secret card were {card:the}, the hat would have {total} tickets: "
        "{die} would hold {more}, and {clue} only {fewer}.",
        card=deck.noun(story.card),
        total=count(sum(hat.values())),
        die=deck.noun(story.die),
        more=held(story.die),
        clue=deck.noun(turn.clue),
        fewer=held(turn.clue),
    )


def clue_story(turn: ExplainedTurn, target: Picture) -> str:
    """How well a person's clue fitted the target."""
    deck, clue = turn.position.deck, turn.clue
    best = max([clue, *turn.position.roll], key=lambda die: deck.fit(die, target))
    words = (
        english("By our deck, no die fitted {card:the} better than the clue, “{clue}”.")
        if best == clue
        else english("By our deck, “{die}” fitted {card:the} better than the clue, “{clue}”.")
    )
    return tr(words, die=deck.noun(best), card=deck.noun(target), clue=deck.noun(clue))


def move_story(turn: ExplainedTurn) -> str:
    """The move's risk beside the best."""
    noun, risk, least = turn.position.deck.noun, percent(turn.risk), percent(turn.best_risk)
    happened = (
        english("It was not {card:the}.")
        if turn.safe
        else english("The secret card was {card:the}.")
    )
    judged = (
        english("Its chance had been {risk}, and no card was safer.")
        if risk == least
        else english("Its chance had been {risk}. {best:The} would have been safer, at {least}.")
    )
    gaps: Json = {"card": noun(turn.eliminated), "best": noun(turn.best_card)}
    return f"{tr(happened, **gaps)} {tr(judged, risk=risk, least=least, **gaps)}"


def model_story(inspector: Inspector) -> str:
    """Whom the chances are true for, to a reader who has not heard of sharpness."""
    if not inspector.plain:
        return tr("These chances assume {inspector}.", inspector=inspector)
    if inspector.name == "code":
        return tr("These chances assume that the clues follow a secret code.")
    if inspector.sharpness == 1:
        return tr("These chances assume that the clue is any one of the five dice, chosen blindly.")
    return tr(HATS[inspector.name], times=float(inspector.sharpness))


def assumption_story(played: Inspector, assumed: Inspector) -> str:
    """Empty when the team was right about its Inspector."""
    words = english("The clues came from {played}; the team assumed {assumed}.")
    return "" if played == assumed else tr(words, played=played, assumed=assumed)
