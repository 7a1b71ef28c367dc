"""The two-way table of the workbench and of an exam."""

from collections.abc import Sequence

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.support.language import tr


def two_way_table(
    across: Sequence[Markup],
    down: Sequence[Markup],
    boxes: Sequence[Sequence[Markup]],
    kind: str,
    caption: Markup | None = None,
) -> Markup:
    """The last of the `boxes` in each row is its total, and the last row has the other totals."""
    total = tr("Total", context="in a two-way table")
    heads = (tag("th", head, scope="col") for head in [*across, total])
    *rows, totals = (
        tag("tr", tag("th", head, scope="row"), *(tag("td", box) for box in row))
        for head, row in zip([*down, total], boxes, strict=True)
    )
    return tag(
        "table",
        caption and tag("caption", caption),
        tag("thead", tag("tr", tag("td"), *heads)),
        tag("tbody", *rows),
        tag("tfoot", totals),
        class_=kind,
    )
