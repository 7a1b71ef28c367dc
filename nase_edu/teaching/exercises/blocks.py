"""The tables, lists and pictures among a question's paragraphs. They are written as in Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

Kind = Literal["words", "table", "bullets", "numbered", "picture"]

# The bar of P(A|B), or one in mathematics, does not end a cell.
CELL = re.compile(r"(?:\\\||\([^()|]*\|[^()|]*\)|\$[^\s$\d][^$]*(?<=\S)\$(?!\d)|[^|])+")
RULE = re.compile(r"(?=.*-)[\s|:-]+")  # the line under a table's header
MARKS = {"bullets": re.compile(r"[-*•] +(.+)"), "numbered": re.compile(r"\d{1,2}[.)] +(.+)")}
PICTURE = re.compile(r'!\[([^\]]*)\]\( *<?(.+?)>?(?: +"[^"]*")? *\)')


class Block(NamedTuple):
    """A list has a row for each item. A picture's one row has its description and its name."""

    kind: Kind
    rows: tuple[tuple[str, ...], ...]

    @property
    def written(self) -> str:
        match self.kind:
            case "table":
                escaped = ((_escaped(cell) for cell in row) for row in self.rows)
                return "\n".join(f"| {' | '.join(row)} |" for row in escaped)
            case "bullets":
                return "\n".join(f"- {item}" for (item,) in self.rows)
            case "numbered":
                return "\n".join(f"{n}. {item}" for n, (item,) in enumerate(self.rows, 1))
            case "picture":
                return "![{}]({})".format(*self.rows[0])
            case "words":
                return self.rows[0][0]


def blocks(question: str) -> list[Block]:
    return [each for part in re.split(r"\n\s*\n", question.strip()) for each in _in_paragraph(part)]


def tidied(question: str) -> str:
    return "\n\n".join(each.written for each in blocks(question))


def parted(question: str) -> tuple[list[Block], Block, list[Block]]:
    """The story, the last paragraph of words, which asks, and whatever follows that."""
    every = blocks(question)
    at = max((n for n, each in enumerate(every) if each.kind == "words"), default=None)
    return (every, _words([]), []) if at is None else (every[:at], every[at], every[at + 1 :])


def asks(question: str) -> str:
    return parted(question)[1].written


def _in_paragraph(paragraph: str) -> Iterator[Block]:
    words: list[str] = []
    for kind, group in groupby(_lines(paragraph), _kind):
        lines = list(group)
        if not (found := _blocks(kind, lines)):
            words += lines
            continue
        yield from [_words(words)] * bool(words) + found
        words = []
    yield from [_words(words)] * bool(words)


def _lines(paragraph: str) -> Iterator[str]:
    """A picture gets a line of its own, and an item that runs on gets its whole line."""
    apart = PICTURE.sub(lambda found: f"\n{found[0]}\n", paragraph)
    return filter(
        str.strip, re.sub(r"(?m)^((?:[-*•]|\d+[.)]) .*)\n  +(?=\w)", r"\1 ", apart).split("\n")
    )


def _kind(line: str) -> Kind:
    if PICTURE.fullmatch(line):
        return "picture"
    if len(_cells(line)) > 1:
        return "table"
    bullets, numbered = (mark.fullmatch(line.strip()) for mark in MARKS.values())
    return "bullets" if bullets else "numbered" if numbered else "words"


def _blocks(kind: Kind, lines: list[str]) -> list[Block]:
    """None, if the lines are only words. One line alone makes no table or list."""
    if kind == "picture":
        return [Block(kind, (found.groups(),)) for found in PICTURE.finditer("\n".join(lines))]
    if kind == "words" or len(lines) < 2:
        return []
    if kind == "table":
        rows = [_cells(line) for at, line in enumerate(lines) if at != 1 or not _is_rule(line)]
        width = max(map(len, rows))
        return [Block(kind, tuple((*row, *[""] * (width - len(row))) for row in rows))]
    items = (MARKS[kind].sub(r"\1", line.strip()) for line in lines)
    return [Block(kind, tuple((_spaced(item),) for item in items))]


def _cells(line: str) -> list[str]:
    """Between bars, or between tabs, as a spreadsheet copies them."""
    if "\t" in line.strip():
        return list(map(_spaced, line.split("\t")))
    cells = CELL.findall(re.sub(r"\|(?=\|)", "| ", line.strip()))
    return [_spaced(cell if "$" in cell else cell.replace("\\|", "|")) for cell in cells]


def _escaped(cell: str) -> str:
    return cell if len(CELL.findall(f" {cell} ")) < 2 else cell.replace("|", "\\|")


def _is_rule(line: str) -> bool:
    return bool(RULE.fullmatch(line)) and "--" in line


def _words(lines: list[str]) -> Block:
    return Block("words", ((_spaced(" ".join(lines)),),))


def _spaced(text: str) -> str:
    """The unbreakable space of “20 %” stays."""
    return " ".join(re.split(r"(?:(?!\xa0[%€])\s)+", text.strip()))
