"""What the computer's Inspector says while a round is played, and the face that he makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict
from zlib import crc32

from nase_edu.deck import Deck
from nase_edu.figures.cast import NASE, Mood
from nase_edu.rules import TURNS, Round
from nase_edu.support.language import english, filled, tr

Event = Literal["first", "safe", "clue", "last", "solved", "lost"]
Lines = Mapping[Event, Sequence[str]]

# No line says how well the clue fits: that would be evidence which the chances leave out.
# A card may be the grapes, so no verb depends on its number.
LINES: Lines = {
    "first": (
        english("One of these cards is mine. I choose “{clue}” as my clue."),
        english("I have a secret card, and my nose tells me to choose “{clue}”."),
        english("Five cards, and only one is mine. My clue is “{clue}”."),
        english("Can you sniff out my card? My first clue is “{clue}”."),
        english("I know my card, and you do not. Here is a clue: “{clue}”."),
    ),
    "safe": (
        english("Quite right, it is not {card:the}."),
        english("I declare {card:the} innocent!"),
        english("Well sniffed! It is not {card:the}."),
        english("{card:The} may go home."),
        english("Good, it was never {card:the}."),
        english("{card:The} had an alibi!"),
        english("We can cross off {card:the}."),
    ),
    "clue": (
        english("My next clue is “{clue}”."),
        english("This time I choose “{clue}”."),
        english("Now my nose says “{clue}”."),
        english("What do you make of “{clue}”?"),
        english("From these five, I choose “{clue}”."),
    ),
    "last": (
        english("Two cards are left, and I choose “{clue}”."),
        english("My last clue is “{clue}”. Take your time."),
        english("One more to go! My clue is “{clue}”."),
        english("My nose is twitching. The last clue is “{clue}”."),
        english("It all comes down to “{clue}”."),
    ),
    "solved": (
        english("You got me! My card was {card:the}."),
        english("{card:The} it is! Have you been borrowing my nose?"),
        english("By my moustache, you found {card:the}!"),
        english("Yes, {card:the}! You saw right through me."),
        english("It was {card:the} all along. What a nose you have!"),
    ),
    "lost": (
        english("Aha! My card was {card:the}."),
        english("{card:The} would like a word! That was my card."),
        english("Oh, the poor {card}! That one was mine."),
        english("It was {card:the}! Even great noses catch a cold."),
        english("Not {card:the}! That was my secret card."),
    ),
}


class Said(TypedDict):
    prompt: str
    mood: Mood


@dataclass(frozen=True)
class Voice:
    """One of the cast, with their own `lines`. For any other event they borrow the Inspector's."""

    speaker: str = NASE
    lines: Lines = field(default_factory=dict)

    def about(self, deck: Deck, round: Round, earlier: Sequence[Round] = ()) -> Said:
        """The round is over, or has a clue on the table. The lines are taken in turn, from a
        start that the game's first row of cards sets, so they say nothing about the secret."""
        nth = crc32(" ".join([*earlier, round][0].cards).encode()) + len(earlier)
        if round.over and round.points == TURNS:
            solved = self._line("solved", nth, card=deck.noun(round.target))
            return Said(prompt=solved, mood="caught" if nth % 2 else "delighted")
        if round.over:
            return Said(prompt=self._line("lost", nth, card=deck.noun(round.target)), mood="smug")
        clue, gone = deck.noun(str(round.turns[-1].clue)), len(round.eliminated)
        if not gone:
            return Said(prompt=self._line("first", nth, clue=clue), mood="calm")
        safe = self._line("safe", 3 * nth + gone, card=deck.noun(round.eliminated[-1]))
        if gone == TURNS - 1:
            return Said(prompt=f"{safe} {self._line('last', nth, clue=clue)}", mood="thinking")
        return Said(prompt=f"{safe} {self._line('clue', 2 * nth + gone, clue=clue)}", mood="calm")

    def _line(self, event: Event, nth: int, **gaps: object) -> str:
        lines = self.lines.get(event) or list(map(tr, LINES[event]))
        return filled(lines[nth % len(lines)], **gaps)
