"""Pictures that carry the ideas: cases, beliefs and the Bayes table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.bars import bar_chart, chance_bars
from nase_edu.figures.pieces import chip, grid, tag
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr


@checked
def cases(
    deck: Deck,
    totals: Mapping[str, int],
    matching: Mapping[str, int] | None = None,
    caption: str = "",
    fade: bool = True,
) -> Markup:
    """One icon for each case. Given `matching`, all the others fade: slowly, if `fade`."""
    groups = []
    for shade, (name, total) in enumerate(totals.items()):
        kept = total if matching is None else matching[name]
        icons = Markup("<i></i>") * kept + Markup("<s></s>") * (total - kept)
        art = name in deck.art and f'--art:url("{data_uri(deck.art[name])}")'
        told = f"{total}" if matching is None else tr("{kept} of {total}", kept=kept, total=total)
        heading = tag("p", chip(deck, name), tag("b", told))
        array = tag("div", icons, style=art, data_shade=shade % 4, aria_hidden="true")
        groups.append(tag("div", heading, array))
    classes = "nase-cases nase-fading" if fade else "nase-cases"
    return tag("figure", tag("div", *groups), tag("figcaption", caption), class_=classes)


@checked
def bars(deck: Deck, chances: Mapping[str, float], title: object, colour: str = "orange") -> Markup:
    """A bar for each chance, on a scale of 0 to 100%. Blue, orange, purple or grey."""
    drawn = chance_bars(chances.values(), colour)
    return bar_chart([chip(deck, name) for name in chances], drawn, caption=title)


@checked
def bayes_table(
    deck: Deck,
    names: Sequence[str],
    columns: Mapping[str, Sequence[Fraction | str]],
    caption: str,
    totals: Mapping[str, Fraction | str] | None = None,
) -> Markup:
    """The columns so far, in fractions. Give text such as "4/10" to keep one unreduced."""
    rows = [
        [chip(deck, name), *(fraction(column[row]) for column in columns.values())]
        for row, name in enumerate(names)
    ]
    total = [tr("total"), *(fraction(totals.get(head, "")) for head in columns)] if totals else ()
    return grid(["", *columns], rows, caption, total=total)


def fraction(value: Fraction | str) -> Markup:
    """Stacked, as on a blackboard."""
    above, slash, below = str(value).partition("/")
    if not slash:
        return tag("span", above)
    return tag(
        "span", tag("span", above), tag("i", "/"), tag("span", below), class_="nase-fraction"
    )
