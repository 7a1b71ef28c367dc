"""A finished round, told by the one turn that teaches most. `debrief.js` draws it.

A turn's part depends on that turn and its move alone, and the turn with the greatest `weight` is
shown. So the post can store a part for each move of a deal, and join them as its reader plays.
A loss that earlier dice had warned of is told in `hindsight`, by the turn that warned most.
Nobody says "I" or "you" in it, since anyone may have given the clues or made the moves.
"""

from typing import Literal, NotRequired, TypedDict, cast

from nase_edu.analysis.turns import STAGES, ExplainedRound, ExplainedTurn, Story
from nase_edu.figures.table.giveaway import Giveaway, giveaway, passed_over, pointer, poor_roll
from nase_edu.figures.table.table import called, dice_view
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import Noun, english, tr
from nase_edu.support.words import percent

LEEWAY = 10  # a move is sound if its risk is within this many percentage points of the least
CARDS_SHOWN = 3

Judgement = Literal["sound", "lucky", "unlucky", "mistake"]
TITLES: dict[Judgement, str] = {
    "sound": english("A sound move."),
    "lucky": english("That was lucky."),
    "unlucky": english("Sound, but unlucky."),
    "mistake": english("A mistake."),
}


class Verdict(TypedDict):
    kind: Judgement
    title: str
    words: str


class Card(TypedDict):
    name: Picture
    called: NotRequired[str]  # as in table.py
    chance: str  # when the move was made
    role: str


class Reply(TypedDict):
    right: bool
    words: str


class Question(TypedDict):
    ask: str
    replies: list[Reply]  # for each die


class Step(TypedDict):
    """What the clue, or the unchosen dice, did to the target's chance."""

    was: float
    now: float
    label: str


class Turn(TypedDict):
    weight: float
    dice: list[Json]
    cards: list[Card]
    says: str  # what gave it away; with a question, that is its answer
    question: Question | None
    verdict: Verdict
    steps: list[Step]
    pointer: str  # how it raised the target's chance, if it did
    hindsight: str  # the verdict's words, for under an earlier turn's dice


class Debrief(TypedDict):
    title: str  # of the chart
    turns: list[Turn]


def debrief(round: ExplainedRound) -> Debrief:
    target = round.round.target
    turns = [debrief_turn(turn, target, round.played) for turn in round.turns]
    return debrief_of(round.turns[0].position.deck.noun(target), turns)


def debrief_of(target: Noun, turns: list[Turn]) -> Debrief:
    return Debrief(title=tr("The chance of {card:the}, clue by clue", card=target), turns=turns)


def chosen_turn(debrief: Debrief) -> Turn:
    """`debrief.js` chooses alike."""
    *earlier, last = turns = debrief["turns"]
    if last["hindsight"] and (warnings := [turn for turn in earlier if turn["pointer"]]):
        warning = max(warnings, key=lambda turn: turn["steps"][1]["now"] - turn["steps"][0]["was"])
        verdict: Verdict = {**last["verdict"], "words": last["hindsight"]}
        told = warning["pointer"]
        return {**warning, "says": told, "question": None, "cards": [], "verdict": verdict}
    return max(turns, key=lambda turn: turn["weight"])


def debrief_turn(turn: ExplainedTurn, target: Picture, played: Inspector | None) -> Turn:
    """`played` is the rule that gave the clue, or None for a person."""
    excess = round(100 * turn.risk) - round(100 * turn.best_risk)
    sound = excess <= LEEWAY
    shown = giveaway(turn, target, played, sound)
    # A loss must be explained. Else a big risk that paid off has more to teach than most dice.
    weight = shown.weight + (0 if sound else excess / 25) if turn.safe else 100
    return Turn(
        weight=round(weight, 2),
        dice=dice_view(turn.position.deck, turn.position.roll, turn.clue),
        cards=_cards(turn, target, shown.card, sound),
        says=shown.words,
        question=_question(turn, target, shown) if shown.die else None,
        verdict=_verdict(turn, sound),
        steps=_steps(turn, target),
        pointer=pointer(turn, target) if turn.safe else "",
        hindsight=_hindsight(turn) if shown.earlier and not turn.safe else "",
    )


def _verdict(turn: ExplainedTurn, sound: bool) -> Verdict:
    noun, risk, least = turn.position.deck.noun, percent(turn.risk), percent(turn.best_risk)
    kind: Judgement
    if sound:
        kind = "sound" if turn.safe else "unlucky"
        words = english("{card:The} had a chance of {risk}, and no card was much safer.")
        if risk == least:
            words = english("{card:The} had a chance of {risk}, and no card was safer.")
    else:
        kind = "lucky" if turn.safe else "mistake"
        words = english(
            "{card:The} had a chance of {risk}. {best:The} would have been safer, at {least}."
        )
    words = tr(words, card=noun(turn.eliminated), best=noun(turn.best_card), risk=risk, least=least)
    return Verdict(kind=kind, title=tr(TITLES[kind]), words=words)


def _hindsight(turn: ExplainedTurn) -> str:
    return tr(
        "Later, on turn {n}, {card:the} had a chance of {risk}, and yet it was eliminated.",
        n=len(turn.position.eliminated) + 1,
        card=turn.position.deck.noun(turn.eliminated),
        risk=percent(turn.risk),
    )


def _cards(turn: ExplainedTurn, target: Picture, named: Picture, sound: bool) -> list[Card]:
    """Those that the words are about and, if there is room, the target."""
    deck, safer = turn.position.deck, [] if sound else [turn.best_card]
    shown = list(dict.fromkeys([turn.eliminated, *safer, named, target]))[:CARDS_SHOWN]
    roles = {target: tr("secret card")} | dict.fromkeys(safer, tr("safer"))
    roles[turn.eliminated] = tr("eliminated", context="under a card")
    return [
        cast(
            Card,
            {"name": card, "chance": percent(chance), "role": roles.get(card, "")}
            | called(deck, card),
        )
        for card, chance in turn.belief("after_unchosen").items()
        if card in shown
    ]


def _question(turn: ExplainedTurn, target: Picture, shown: Giveaway) -> Question:
    noun, card, hat = turn.position.deck.noun, shown.card, turn.hat(shown.card)
    if turn.covered:
        ask = english("One of the covered dice fits {card:the} better than the clue does. Tap it.")
    elif poor_roll(turn, target):
        ask = english(
            "No die fits {target:the} well, but a poor roll is a clue too. "
            "Tap the unchosen die that fits {card:the}."
        )
    else:
        ask = english("One die fits {card:the}, and yet it was passed over. Tap that die.")

    def reply(die: Symbol) -> Reply:
        if hat[die] == max(hat.values()):
            return Reply(right=True, words=passed_over(turn, Story(card, die)))
        if die == turn.clue:
            words = english("That is the clue. Which unchosen die fits {card:the} better?")
        else:
            words = english("Not “{die}”. Which unchosen die fits {card:the} best?")
        return Reply(right=False, words=tr(words, die=noun(die), card=noun(card)))

    return Question(
        ask=tr(ask, card=noun(card), target=noun(target)),
        replies=list(map(reply, turn.position.roll)),
    )


def _steps(turn: ExplainedTurn, target: Picture) -> list[Step]:
    def step(was: float, now: float) -> Step:
        label = (
            tr("no change") if percent(was) == percent(now) else f"{percent(was)} → {percent(now)}"
        )
        return Step(was=round(was, 2), now=round(now, 2), label=label)

    before, after_clue, after_all = (turn.belief(stage)[target] for stage in STAGES[:-1])
    unchosen = step(after_clue, after_all)
    if turn.covered:
        unchosen["label"] = tr("covered")
    return [step(before, after_clue), unchosen]
