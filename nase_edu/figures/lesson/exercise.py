"""An exercise's words and givens, the same in a notebook, on a web page and on paper."""

from markupsafe import Markup

from nase_edu.deck import built_in_deck
from nase_edu.figures.counting.hat import raffle
from nase_edu.figures.pieces import chip, grid, join, tag, text
from nase_edu.teaching.exercises.exercise import Exercise
from nase_edu.teaching.exercises.givens import Givens


def question(exercise: Exercise, art: bool = True) -> Markup:
    """The givens come just before the last paragraph, which asks."""
    *story, ask = (tag("p", text(paragraph)) for paragraph in exercise.question.split("\n\n"))
    if (table := exercise.table) and table.form == "hat":
        tickets = {die: int(held) for die, held in table.rows}
        return join([*story, raffle(built_in_deck(), tickets, table.caption), ask])
    return join([*story, table and givens(table, art), ask])


def givens(table: Givens, art: bool = True) -> Markup:
    if table.form == "headline":
        large, *small = (text(line) for (line,) in table.rows)
        lines = tag("strong", large), *(join([" ", tag("span", line)]) for line in small)
        return tag("div", *lines, class_="nase-headline")
    if table.form == "speech":
        return _talk(table.rows)
    deck = built_in_deck()

    def drawn(cells: tuple[str, ...]) -> list[object]:
        return [chip(deck, cell) if art and cell in deck.art else cell for cell in cells]

    return grid(drawn(table.header), map(drawn, table.rows), table.caption)


def _talk(turns: tuple[tuple[str, ...], ...]) -> Markup:
    """Whoever speaks first is on the left."""
    bubbles = (
        tag(
            "div",
            tag("b", f"{who}:"),
            " ",
            text(words),
            class_=who != turns[0][0] and "nase-replying",
        )
        for who, words in turns
    )
    return tag("div", *bubbles, class_="nase-talk")


def solution(exercise: Exercise) -> Markup:
    return tag("ol", *(tag("li", text(step)) for step in exercise.solution))
