"""What the computer's Inspector says while a round is played, and the face that he makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict
from zlib import crc32

from nase_edu.figures.cast import NASE, Mood
from nase_edu.rules import TURNS, Round

Event = Literal["first", "safe", "clue", "last", "solved", "lost"]
Lines = Mapping[Event, Sequence[str]]

# No line says how well the clue fits: that would be evidence which the chances leave out.
# A card may be the grapes, so no verb depends on its number.
LINES: Lines = {
    "first": (
        "One of these cards is mine. I choose “{clue}” as my clue.",
        "I have a secret card, and my nose tells me to choose “{clue}”.",
        "Five cards, and only one is mine. My clue is “{clue}”.",
        "Can you sniff out my card? My first clue is “{clue}”.",
        "I know my card, and you do not. Here is a clue: “{clue}”.",
    ),
    "safe": (
        "Quite right, it is not the {card}.",
        "I declare the {card} innocent!",
        "Well sniffed! It is not the {card}.",
        "The {card} may go home.",
        "Good, it was never the {card}.",
        "The {card} had an alibi!",
        "We can cross off the {card}.",
    ),
    "clue": (
        "My next clue is “{clue}”.",
        "This time I choose “{clue}”.",
        "Now my nose says “{clue}”.",
        "What do you make of “{clue}”?",
        "From these five, I choose “{clue}”.",
    ),
    "last": (
        "Two cards are left, and I choose “{clue}”.",
        "My last clue is “{clue}”. Take your time.",
        "One more to go! My clue is “{clue}”.",
        "My nose is twitching. The last clue is “{clue}”.",
        "It all comes down to “{clue}”.",
    ),
    "solved": (
        "You got me! My card was the {card}.",
        "The {card} it is! Have you been borrowing my nose?",
        "By my moustache, you found the {card}!",
        "Yes, the {card}! You saw right through me.",
        "It was the {card} all along. What a nose you have!",
    ),
    "lost": (
        "Aha! My card was the {card}.",
        "The {card} would like a word! That was my card.",
        "Oh, the poor {card}! That one was mine.",
        "It was the {card}! Even great noses catch a cold.",
        "Not the {card}! That was my secret card.",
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

    def about(self, round: Round, earlier: Sequence[Round] = ()) -> Said:
        """The round is over, or has a clue on the table. The lines are taken in turn, from a
        start that the game's first row of cards sets, so they say nothing about the secret."""
        nth = crc32(" ".join([*earlier, round][0].cards).encode()) + len(earlier)
        if round.over and round.points == TURNS:
            solved = self._line("solved", nth, card=round.target)
            return Said(prompt=solved, mood="caught" if nth % 2 else "delighted")
        if round.over:
            return Said(prompt=self._line("lost", nth, card=round.target), mood="smug")
        clue, gone = round.turns[-1].clue, len(round.eliminated)
        if not gone:
            return Said(prompt=self._line("first", nth, clue=clue), mood="calm")
        safe = self._line("safe", 3 * nth + gone, card=round.eliminated[-1])
        if gone == TURNS - 1:
            return Said(prompt=f"{safe} {self._line('last', nth, clue=clue)}", mood="thinking")
        return Said(prompt=f"{safe} {self._line('clue', 2 * nth + gone, clue=clue)}", mood="calm")

    def _line(self, event: Event, nth: int, **gaps: object) -> str:
        lines = self.lines.get(event, LINES[event])
        return lines[nth % len(lines)].format_map(gaps)
