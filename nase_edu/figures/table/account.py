"""Par, mistakes and luck: in words, and as bars."""

from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.charts.palette import account_colour
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.support.language import english, tr
from nase_edu.support.words import numeral, signed

Account = Mapping[str, float]


def rounded(account: Account, digits: int = 1) -> tuple[float, float, float, float]:
    """Par, mistakes, luck and score. Luck takes up the rounding, so that they add up."""
    par, mistakes, score = (round(account[part], digits) for part in ("par", "mistakes", "score"))
    return par, mistakes, round(score - par + mistakes, digits), score


def account_story(account: Account) -> str:
    if not account["par"]:
        return tr("No round has ended yet.")
    par, mistakes, luck, score = rounded(account)
    start = tr(
        "Someone who always eliminates the safest card scores "
        "{par:.1f} points on these cards, on average. That is called par.",
        par=par,
    )
    if account["mistakes"] == 0:
        moves = english("You eliminated the safest card every time.")
    elif mistakes > 0:
        moves = english("You sometimes took a bigger risk, which tends to cost {n:.1f} points.")
    elif mistakes < 0:
        moves = english("You sometimes took a bigger risk, which tends to gain {n:.1f} points.")
    else:
        moves = english("You sometimes took a bigger risk, but it was too small to matter.")
    if luck > 0:
        fortune = english("You scored {score:g}, so good luck gave you {points:.1f} points.")
    elif luck < 0:
        fortune = english("You scored {score:g}, so bad luck cost you {points:.1f} points.")
    else:
        fortune = english("You scored {score:g}, so luck made no difference.")
    return f"{start} {tr(moves, n=abs(mistakes))} {tr(fortune, score=score, points=abs(luck))}"


def account_figure(account: Account, caption: str | None = None) -> Markup:
    """Points as steps: each bar starts where the one above it ended."""
    par, mistakes, luck, score = rounded(account)
    top = max(par, par - mistakes, score, 1)
    # Early blunders, each costing the rest of the round, can add up to more than par.
    low = min(par - mistakes, 0)
    zero, full, earned, scored = ((n - low) / (top - low) for n in (0, par, par - mistakes, score))

    def step(label: str, part: str, start: float, end: float) -> Markup:
        colour = account_colour(part, end - start)
        return bar(label, Span(end, colour, start, "striped" if end < start else None))

    luck_name = tr("good luck") if luck > 0 else tr("bad luck") if luck < 0 else tr("luck")
    nothing = numeral(0, ".1f")
    steps = [
        step(numeral(par, ".1f"), "par", zero, full),
        step(signed(-mistakes, 1) if mistakes else nothing, "mistakes", full, earned),
        step(signed(luck, 1) if luck else nothing, "luck", earned, scored),
        step(numeral(score, ".1f"), "score", zero, scored),
    ]
    return bar_chart([tr("par"), tr("mistakes"), luck_name, tr("score")], steps, caption=caption)
