"""Bars for a class's votes, and for what its clues told it."""

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from nase_edu.charts.palette import SOURCE_COLOUR_NAMES
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.support.language import english, tr
from nase_edu.support.words import percent, signed

HEADINGS = {
    "clue": english("The clue"),
    "unchosen": english("Unchosen dice"),
    "elimination": english("Turning a card"),
}


def vote_bars(counts: Collection[int], colour: str = "purple") -> list[Markup]:
    return [bar(str(count), Span(count / (sum(counts) or 1), colour)) for count in counts]


def share_bar(right: int, total: int, colour: str = "purple") -> Markup:
    return bar(percent(right / total), Span(right / total, colour)) if total else bar("–")


def interval_bar(share: float, low: float, high: float, model: float, colour: str) -> Markup:
    """A share with its interval, and a diamond at the share that the model expects."""
    marks = Span(high, start=low, kind="interval"), Span(model, start=model, kind="diamond")
    return bar(percent(share), Span(share, colour), *marks)


def bits_bars(clues: Sequence[object], gains: Sequence[Mapping[str, float]]) -> Markup:
    """Each clue's bits, by source. A bar to the left of its line left the class less sure."""
    every = [bits for gained in gains for bits in gained.values()]
    low, high = min(0, *every), max(1, *every)
    zero = -low / (high - low)

    def gain(bits: float, source: str) -> Markup:
        span = Span(zero + bits / (high - low), SOURCE_COLOUR_NAMES[source], zero)
        return bar(signed(bits), span, Span(zero, start=zero, kind="zero"))

    columns = {
        tr(heading): [gain(gained[source], source) for gained in gains]
        for source, heading in HEADINGS.items()
    }
    return bar_chart(clues, columns)
