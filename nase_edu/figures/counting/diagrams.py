"""An exam's table, tree and Venn diagram. Whoever shows one says what stands in each box."""

from collections.abc import Callable

from markupsafe import Markup

from nase_edu.figures.counting.sketch import at, sketch
from nase_edu.figures.counting.trees import probability_tree
from nase_edu.figures.counting.two_way_table import two_way_table
from nase_edu.figures.pieces import tag, text
from nase_edu.support.language import tr
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.diagrams import EVENTS, Box, Diagram

REGIONS = ((23, 47), (50, 47), (77, 47), (89, 89))  # of a Venn diagram


def drawn(diagram: Diagram, blank: Callable[[Box], Markup]) -> Markup:
    def box(each: Box) -> Markup:
        return blank(each) if each.nudge else tag("b", text(each.shown), class_="nase-printed")

    def name(event: str, words: str) -> Markup:
        letter = tag("i", text(notation(event)))
        if diagram.shape == "table":  # there the letter has a line of its own
            return tag("span", letter, " ", words)
        return tag(
            "span", tr("{letter} {words}", context="names an event", letter=letter, words=words)
        )

    boxes = list(map(box, diagram.boxes))
    names = list(map(name, EVENTS, diagram.words))
    draw = {"table": _table, "tree": probability_tree, "venn": _venn}.get(diagram.shape)
    lines = (tag("p", tag("span", text(each.label), " ="), box(each)) for each in diagram.lines)
    return tag(
        "div",
        draw and draw(boxes, names),
        tag("div", *lines, class_="nase-workings") if diagram.lines else None,
        class_="nase-diagram",
    )


def empty(diagram: Diagram) -> Markup:
    return drawn(diagram, lambda _: tag("span", class_="nase-box"))


def complete(diagram: Diagram) -> Markup:
    return drawn(diagram, lambda box: tag("b", text(box.shown), class_="nase-box"))


def _table(boxes: list[Markup], names: list[Markup]) -> Markup:
    rows = boxes[:3], boxes[3:6], boxes[6:]
    return two_way_table(names[2:], names[:2], rows, "nase-exam-table")


def _venn(boxes: list[Markup], names: list[Markup]) -> Markup:
    circles = (tag("ellipse", cx=x, cy=47, rx=28, ry=34) for x in (36, 64))
    return tag(
        "div",
        sketch(*circles),
        at(15, 8, names[0]),
        at(85, 8, names[2]),
        *(at(x, y, box) for (x, y), box in zip(REGIONS, boxes, strict=True)),
        class_="nase-venn",
    )
