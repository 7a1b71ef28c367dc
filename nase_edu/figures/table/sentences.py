"""An explained game in plain sentences."""

from typing import NamedTuple

from nase_edu.analysis.turns import NOTICEABLE, ExplainedTurn, Story
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Picture, Symbol
from nase_edu.support.words import capital, count, percent

NOTHING_TELLING = "The unchosen dice changed nothing this time."
IMPOSSIBLE = (
    "By the Inspector we assumed, this could not have happened, so the assumption must be wrong."
)
SHARPNESS_MEANS = (
    "Sharpness says how surely an Inspector chooses the die that fits best. "
    "At 1 he chooses blindly, and at 10 he seldom misses."
)
HATS = {
    "tickets": (
        "These chances assume that the clue is drawn from a hat of tickets. A die that fits the "
        "secret card one step better has {times} times as many tickets."
    ),
    "thoughtful": (
        "These chances assume that the clue is drawn from a hat of tickets. A die has {times} "
        "times as many tickets for each step by which it fits the secret card better than any "
        "other card."
    ),
}


class Told(NamedTuple):
    """What the unchosen dice said on one turn."""

    sentence: str
    because: str = ""  # the tickets and reasons behind the sentence


def unchosen_story(turn: ExplainedTurn, moved: bool = True) -> Told:
    """Until the team has `moved`, it is about the card that fell furthest."""
    if turn.impossible:
        return Told(IMPOSSIBLE)
    if story := turn.story_if_uncovered if moved else next(iter(turn.stories), None):
        words = (
            "Under the covers, {die} was passed over, so the {card} would have fallen "
            "from {was} to {now}."
            if turn.covered
            else "{Die} was passed over, so the {card} fell from {was} to {now}."
        )
        gaps = change(turn, story.card) | {"die": story.die, "Die": capital(story.die)}
        return Told(words.format_map(gaps), _because(turn, story))
    return _without_a_story(turn)


def _without_a_story(turn: ExplainedTurn) -> Told:
    """No one die is to blame, but together they may have moved a card a long way."""
    changes = {card: change(turn, card) for card in turn.position.cards}
    moved = [card for card, gaps in changes.items() if gaps["was"] != gaps["now"]]
    if not moved:
        return Told(NOTHING_TELLING)
    card = max(moved, key=lambda each: (round(abs(turn.fall(each)), 9), -turn.fall(each)))
    dice = "Uncovered, the unchosen dice would have" if turn.covered else "The unchosen dice"
    only = " only" * (abs(turn.fall(card)) < NOTICEABLE)
    sentence = f"{dice}{only} " + "moved the {card} from {was} to {now}.".format_map(changes[card])
    if -turn.fall(card) < NOTICEABLE or turn.better_dice(card):
        return Told(sentence)
    return Told(sentence, "No other die would have been a better clue for it.")


def change(turn: ExplainedTurn, card: Picture) -> dict[str, str]:
    """A card's chance with the unchosen dice covered, and then uncovered."""
    was, now = (percent(turn.belief(stage)[card]) for stage in ("after_clue", "if_uncovered"))
    return {"card": card, "was": was, "now": now}


def _because(turn: ExplainedTurn, story: Story) -> str:
    position, hat = turn.position, turn.hat(story.card)
    if turn.inspector.name == "code":
        return f"Sorted by name, the roll reads {', '.join(sorted(position.roll))}."

    def held(symbol: Symbol) -> str:
        reason = position.deck.reason(symbol, story.card)
        return count(hat[symbol]) + (f" ({reason})" if reason else "")

    return (
        f"If the secret card were the {story.card}, the hat would have {count(sum(hat.values()))} "
        f"tickets: {story.die} would hold {held(story.die)}, and {turn.clue} only "
        f"{held(turn.clue)}."
    )


def clue_story(turn: ExplainedTurn, target: Picture) -> str:
    """How well a person's clue fitted the target."""
    deck, clue = turn.position.deck, turn.clue
    best = max([clue, *turn.position.roll], key=lambda die: deck.fit(die, target))
    if best != clue:
        return f"By our deck, “{best}” fitted the {target} better than the clue, “{clue}”."
    return f"By our deck, no die fitted the {target} better than the clue, “{clue}”."


def move_story(turn: ExplainedTurn) -> str:
    """The move's risk beside the best."""
    card, risk, least = turn.eliminated, percent(turn.risk), percent(turn.best_risk)
    happened = f"It was not the {card}." if turn.safe else f"The secret card was the {card}."
    if risk == least:
        return f"{happened} Its chance had been {risk}, and no card was safer."
    safer = f"The {turn.best_card} would have been safer, at {least}."
    return f"{happened} Its chance had been {risk}. {safer}"


def model_story(inspector: Inspector) -> str:
    """Whom the chances are true for, to a reader who has not heard of sharpness."""
    if not inspector.plain:
        return f"These chances assume {inspector}."
    if inspector.name == "code":
        return "These chances assume that the clues follow a secret code."
    if inspector.sharpness == 1:
        return "These chances assume that the clue is any one of the five dice, chosen blindly."
    return HATS[inspector.name].format(times=f"{float(inspector.sharpness):g}")


def assumption_story(played: Inspector, assumed: Inspector) -> str:
    """Empty when the team was right about its Inspector."""
    return "" if played == assumed else f"The clues came from {played}; the team assumed {assumed}."
