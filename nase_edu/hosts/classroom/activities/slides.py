"""Two short explanations with no vote: the tickets, and 100 rounds."""

from typing import Literal

from markupsafe import Markup

from nase_edu.figures.counting.hat import raffle
from nase_edu.figures.counting.pictures import cases
from nase_edu.figures.pieces import chip, join, tag
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.support.words import percent
from nase_edu.teaching.exercises.worked import BY_HAND, WorkedTurn


class Slides(Activity, frozen=True, kw_only=True, tag="slides"):
    topic: Literal["tickets", "cases"]
    at: int = 0

    @property
    def title(self) -> str:
        return {"tickets": "Tickets", "cases": "100 rounds"}[self.topic]

    def moves(self, context: Context) -> list[Move]:
        show = {"tickets": "Show the other hat", "cases": "Keep the rounds that match"}
        return [ONWARD] if self.at else [self.move(show[self.topic], at=1)]

    def scene(self, context: Context, role: Role) -> Scene:
        turn = WorkedTurn(("shark", "duck"), ("fish", "star", "balloon", "house", "ball"), "fish")
        deck, clue, (first, second) = turn.position.deck, turn.clue, turn.cards

        def hat(card: str) -> Markup:
            tickets = {symbol: float(held) for symbol, held in turn.hats[card].items()}
            title = join(["If my card is ", chip(deck, card)])
            chance = f"Chance of {clue}: {turn.counted(card)} = {percent(float(turn.chance(card)))}"
            return tag("div", raffle(deck, tickets, title, clue), tag("p", tag("strong", chance)))

        if self.topic == "tickets":
            ask = f"Suppose that my card were the {second}. Would I choose “{clue}” as often?"
            played = context.setup.sharpness
            opening = "Go through the hat, then take guesses."
            if played > BY_HAND.sharpness:
                opening += f" The round had sharpness {played:g}: a lower one keeps the sums small."
            return Scene(
                "I draw my clue from my hat. A die that fits better has more tickets.",
                mood="calm" if self.at else "thinking",
                main=hat(first),
                side=hat(second)
                if self.at
                else join(
                    [tag("p", "A die that does not fit my card gets 1 ticket."), blocks.big(ask)]
                ),
                say=f"The same clue has another chance in each hat. So “{clue}” is evidence."
                if self.at
                else opening,
            )
        counted = turn.cases()
        totals = dict(zip(turn.cards, counted.groups, strict=True))
        matches = dict(zip(turn.cards, counted.matches, strict=True))
        chances = [
            f"With the {card}, I choose “{clue}” {percent(float(turn.chance(card)))} of the time."
            for card in turn.cards
        ]
        kept = sum(counted.matches)
        result = [
            f"I choose “{clue}” in {matches[first]} + {matches[second]} = {kept} rounds.",
            f"In {matches[first]} of those {kept}, my card is the {first}. "
            f"That is {percent(float(counted.answer))}.",
        ]
        ask = f"My clue is “{clue}”. Which rounds are left?"
        lines = result if self.at else [*chances, ask]
        return Scene(
            "Keep only the rounds that match my clue."
            if self.at
            else f"Imagine {counted.total} rounds with this very roll.",
            mood="caught" if self.at else "thinking",
            main=cases(deck, totals, matches if self.at else None),
            side=blocks.big(*lines),
            say="That is Bayes’ rule: keep the rounds that match what you saw, and count."
            if self.at
            else "The two cards start equally likely. Take guesses before you go on.",
        )
