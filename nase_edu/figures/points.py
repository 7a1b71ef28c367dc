"""Average scores, as bars."""

from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.rules import TOP_SCORE


def average_scores(means: Mapping[str, float], title: str) -> Markup:
    """A bar for each team, on a scale from no points to a perfect game."""
    rows = [
        tag(
            "div",
            tag("bdi", team, style="font-weight:600"),
            tag("span", tag("i", style=f"width:{mean / TOP_SCORE:.2%}")),
            tag("b", f"{mean:.1f}"),
            style="min-height:2.6em",
        )
        for team, mean in means.items()
    ]
    return tag("figure", tag("figcaption", title), *rows, class_="nase-bars nase-blue")
