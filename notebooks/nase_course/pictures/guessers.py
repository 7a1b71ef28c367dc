"""A crowd of guessers lined up by score."""

from collections.abc import Sequence

from markupsafe import Markup

from nase_edu.charts.palette import BLUE, ORANGE
from nase_edu.figures.pieces import tag
from nase_edu.support.language import tr

WIDTH, FOOT, HEAD = 336, 20, 22  # of the crowd's drawing
LEAST_DOT = 4.2  # the room that a guesser takes


def crowd(scores: Sequence[int], top: int, caption: str, yours: int | None = None) -> Markup:
    """A dot for each guesser, standing over their score from 0 to `top`."""
    counts = [scores.count(score) for score in range(top + 1)]
    column = WIDTH / len(counts)
    dot = max(LEAST_DOT, column / 9)
    abreast = int(0.85 * column / dot)
    ground = HEAD + dot * -(-max(counts) // abreast)
    parts = []
    for score, count in enumerate(counts):
        middle = column * (score + 0.5)
        left = middle - dot * (abreast - 1) / 2
        dots = "".join(
            f"M{left + dot * (n % abreast):.1f} {ground - dot * (n // abreast + 0.5):.1f}h0"
            for n in range(count)
        )
        colour = ORANGE if yours is not None and score >= yours else BLUE
        parts.append(tag("path", d=dots, stroke=colour, stroke_width=0.85 * dot))
        parts.append(tag("text", score, x=middle, y=ground + 14))
    if yours is not None:
        edge = column * yours + 0.5
        parts.append(tag("path", d=f"M{edge} 4V{ground}", stroke="currentColor"))
        flag = tr("Pip ▸") if yours > 2 else tr("◂ Pip")
        side, x = ("end", edge - 3) if yours > 2 else ("start", edge + 3)
        parts.append(tag("text", flag, x=x, y=14, text_anchor=side, font_size=13, font_weight=700))
    told = ", ".join(
        tr("{count} scored {score}", count=count, score=score)
        for score, count in enumerate(counts)
        if count
    )
    drawing = tag(
        "svg",
        *parts,
        viewBox=f"0 0 {WIDTH} {ground + FOOT}",
        role="img",
        aria_label=told,
        fill="currentColor",
        font_size=10 if len(counts) > 10 else 13,
        text_anchor="middle",
        stroke_linecap="round",
        style="display:block;width:100%;max-width:520px;margin:auto",
    )
    return tag("figure", tag("figcaption", caption), drawing)
