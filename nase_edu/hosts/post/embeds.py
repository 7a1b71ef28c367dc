"""The figures that can stand alone in somebody else's post."""

from dataclasses import dataclass
from math import ceil

from nase_edu.support.language import ENGLISH, english, spoken, tr

LONGER = 1.1  # how much more room a translation is given


@dataclass(frozen=True)
class Embed:
    title: str
    height: int  # in pixels: a frame that holds it once played, from a phone's width up
    sentences: tuple[str, ...] = ()  # what a reader needs who has not read the essay

    @property
    def opening(self) -> str:
        return " ".join(self.sentences)

    @property
    def bare_height(self) -> int:
        """Without the title and the opening, less the room that those take at their widest."""
        return self.height - 20 - 20 * ceil(len(self.opening) / 100)


def our_embeds() -> dict[str, Embed]:
    """In the reader's language."""
    return {
        name: Embed(tr(it.title), with_room(it.height), tuple(map(tr, it.sentences)))
        for name, it in EMBEDS.items()
    }


def with_room(height: int) -> int:
    """For words of ours that take this height in English."""
    return height if spoken() is ENGLISH else 10 * ceil(height * LONGER / 10)


RULE = english("The Inspector has a secret card. He rolls five dice and chooses one as a clue.")

EMBEDS = {
    "round": Embed(
        english("Play a round"), 900, (RULE, english("Eliminate the four cards that are not his."))
    ),
    "inspector": Embed(
        english("Be the Inspector"),
        1080,
        (
            english("Point to your secret card with one die."),
            english(
                "The computer’s Inspector does it by raffle: "
                "the better a die fits, the more tickets it has in his hat."
            ),
        ),
    ),
    "puzzle": Embed(
        english("Rabbit or carrot?"),
        1080,
        (
            RULE,
            english("It is a raffle: better fits get more tickets."),
            english("The leaf fits both cards equally."),
        ),
    ),
    "cases": Embed(
        english("Imagine it 100 times"),
        670,
        (
            english("The Inspector’s secret card is a rabbit or a carrot."),
            english("As a clue he chooses a leaf, which fits both, though he also rolled a paw."),
        ),
    ),
    "dice": Embed(
        english("The four unchosen dice"),
        730,
        (RULE, english("Each bar is the chance that a card is his.")),
    ),
    "bits": Embed(
        english("Bits per clue"),
        1620,
        (RULE, english("Bits measure how much of your doubt each step takes away.")),
    ),
    "teams": Embed(
        english("Four teams, thousands of games"),
        770,
        (
            RULE,
            english("He draws it from a hat; the sharper he is, the more tickets a good fit gets."),
        ),
    ),
    "monty": Embed(
        english("The Monty Hall problem"),
        800,
        (
            english(
                "One door hides a car. The host knows which, and always opens another door than "
                "yours to show a goat."
            ),
            english("If he has a choice, he tosses a coin."),
        ),
    ),
    "game": Embed(
        english("A whole game"),
        1340,
        (RULE, english("Each safe card that you eliminate is a point.")),
    ),
}
