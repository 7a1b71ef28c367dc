"""A case to try on a friend, who knows none of the rules."""

from dataclasses import replace
from typing import TypedDict

from nase_edu.figures.lesson.moment import Moment
from nase_edu.panels.lesson.beat import Beat
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.teaching.learners.progress_store import ProgressStore

# The clue fits every card equally well, so only the unchosen dice can tell them apart.
CARDS, SECRET = ("bicycle", "cow", "school"), "cow"
ROLL, CLUE = ("anchor", "wheel", "bell", "snow", "pencil"), "bell"
GIVEAWAYS = {"wheel": "bicycle", "pencil": "school"}

PAGE = "your.challenge.html"  # of a published course. No lesson's page has two dots
TITLE = english("Can you read the Inspector’s mind?")
HAND_OVER = english("Let a friend try it here")


class Message(TypedDict):
    """What goes with the link, and the words on the button that sends it."""

    label: str
    text: str


def friends_case(taps: list[str]) -> Moment:
    """The friend guesses a card, and then looks for a die that gave it away."""
    if not taps:
        says = tr(
            "One of these cards is mine. I rolled five dice, and my best clue was the bell. "
            "But bicycles, cows and schools all have bells! Tap the card you suspect."
        )
        return Moment(says, CARDS, ROLL, CLUE, "card")
    guess, *dice = taps
    right = guess == SECRET
    stamps = {guess: tr("your guess"), SECRET: "★ " + tr("my card")}
    turned = Moment("", CARDS, ROLL, CLUE, "die", marks={SECRET: "found"}, stamps=stamps)
    if not dice and right:
        says = tr("The cow! You have caught me. Or was it luck? Tap a die that gave me away.")
        return replace(turned, says=says, mood="caught")
    if not dice:
        says = tr("It was the cow! But you could have known. Tap a die that gave me away.")
        return replace(turned, says=says, mood="smug")
    if dice[-1] not in GIVEAWAYS:
        says = tr(
            "No, {die:the} tells you nothing. Suppose my card were the bicycle. "
            "Which die would I have chosen then?",
            die=turned.deck.noun(dice[-1]),
        )
        return replace(turned, says=says, mood="thinking")
    says = tr(
        "Yes! For the bicycle I’d choose the wheel, and for the school the pencil. "
        "That leaves the cow. The dice that I don’t choose are clues too!"
    )
    notes = {die: tr("fits {card}", card=turned.deck.noun(card)) for die, card in GIVEAWAYS.items()}
    return replace(turned, says=says, mood="delighted", pick=None, notes=notes, done=True)


def _invited(taps: list[str]) -> Moment:
    if taps:
        return friends_case(taps[1:])
    says = tr(
        "Try this on a friend! I have a case that nobody can solve from my clue alone. "
        "You know the trick now, so keep a straight face."
    )
    return Moment(says, buttons=[tr(HAND_OVER)], mood="smug")


class Challenge(Beat):
    """The sender's step, or with `sent` the page that the friend opens."""

    script = ("games", "challenge")

    def __init__(self, store: ProgressStore, sent: bool = False) -> None:
        super().__init__(store, "nase/challenge", friends_case if sent else _invited)

    def parts_for(self, moment: Moment, taps: int) -> Json:
        view = super().parts_for(moment, taps)["view"] | {"page": PAGE, "share": _message(moment)}
        return {"view": view, "done": True}  # nobody has to have a friend at hand


def _message(moment: Moment) -> Message | None:
    if not moment.cards:  # the invitation
        return Message(label=tr("Send it to a friend"), text=tr(TITLE))
    if not moment.done:
        return None
    fooled = any(card != SECRET for card in moment.stamps)
    text = tr("The Inspector fooled me. Can you read his mind?")
    if not fooled:
        text = tr("I read the Inspector’s mind. Can you?")
    return Message(label=tr("Pass it on to a friend"), text=text)
