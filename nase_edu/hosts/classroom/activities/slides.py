"""Two short explanations with no vote: the tickets, and 100 rounds."""

from typing import Literal

from markupsafe import Markup

from nase_edu.figures.counting.hat import raffle
from nase_edu.figures.counting.pictures import cases
from nase_edu.figures.pieces import chip, join, tag
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.support.language import tr
from nase_edu.support.words import percent
from nase_edu.teaching.exercises.worked import BY_HAND, WorkedTurn


class Slides(Activity, frozen=True, kw_only=True, tag="slides"):
    topic: Literal["tickets", "cases"]
    at: int = 0

    @property
    def title(self) -> str:
        return {"tickets": tr("Tickets"), "cases": tr("100 rounds")}[self.topic]

    def moves(self, context: Context) -> list[Move]:
        show = {"tickets": tr("Show the other hat"), "cases": tr("Keep the rounds that match")}
        return [ONWARD] if self.at else [self.move(show[self.topic], at=1)]

    def scene(self, context: Context, role: Role) -> Scene:
        turn = WorkedTurn(("shark", "duck"), ("fish", "star", "balloon", "house", "ball"), "fish")
        deck, (first, second) = turn.position.deck, turn.cards
        clue = deck.label(turn.clue)

        def hat(card: str) -> Markup:
            tickets = {symbol: float(held) for symbol, held in turn.hats[card].items()}
            title = tr("If my card is {card}", context="over a hat", card=chip(deck, card))
            chance = tr(
                "Chance of {clue}: {counted} = {chance}",
                clue=clue,
                counted=turn.counted(card),
                chance=percent(float(turn.chance(card))),
            )
            return tag(
                "div", raffle(deck, tickets, title, turn.clue), tag("p", tag("strong", chance))
            )

        if self.topic == "tickets":
            ask = tr(
                "Suppose that my card were {card:the}. Would I choose “{clue}” as often?",
                card=deck.noun(second),
                clue=clue,
            )
            played = context.setup.sharpness
            opening = tr("Go through the hat, then take guesses.")
            if played > BY_HAND.sharpness:
                opening += " " + tr(
                    "The round had sharpness {sharpness:g}: a lower one keeps the sums small.",
                    sharpness=played,
                )
            return Scene(
                tr("I draw my clue from my hat. A die that fits better has more tickets."),
                mood="calm" if self.at else "thinking",
                main=hat(first),
                side=hat(second)
                if self.at
                else join(
                    [
                        tag("p", tr("A die that does not fit my card gets 1 ticket.")),
                        blocks.big(ask),
                    ]
                ),
                say=tr(
                    "The same clue has another chance in each hat. So “{clue}” is evidence.",
                    clue=clue,
                )
                if self.at
                else opening,
            )
        counted = turn.cases()
        totals = dict(zip(turn.cards, counted.groups, strict=True))
        matches = dict(zip(turn.cards, counted.matches, strict=True))
        chances = [
            tr(
                "With {card:the}, I choose “{clue}” {chance} of the time.",
                card=deck.noun(card),
                clue=clue,
                chance=percent(float(turn.chance(card))),
            )
            for card in turn.cards
        ]
        kept = sum(counted.matches)
        result = [
            tr(
                "I choose “{clue}” in {a} + {b} = {kept} rounds.",
                clue=clue,
                a=matches[first],
                b=matches[second],
                kept=kept,
            ),
            tr(
                "In {n} of those {kept}, my card is {card:the}. That is {chance}.",
                n=matches[first],
                kept=kept,
                card=deck.noun(first),
                chance=percent(float(counted.answer)),
            ),
        ]
        ask = tr("My clue is “{clue}”. Which rounds are left?", clue=clue)
        lines = result if self.at else [*chances, ask]
        return Scene(
            tr("Keep only the rounds that match my clue.")
            if self.at
            else tr(
                "Imagine {n} rounds with this very roll.", context="to a class", n=counted.total
            ),
            mood="caught" if self.at else "thinking",
            main=cases(deck, totals, matches if self.at else None),
            side=blocks.big(*lines),
            say=tr("That is Bayes’ rule: keep the rounds that match what you saw, and count.")
            if self.at
            else tr("The two cards start equally likely. Take guesses before you go on."),
        )
