"""A gradebook at a glance: how the class did, and what to teach again."""

from collections.abc import Iterator
from statistics import fmean

from markupsafe import Markup

from nase_edu.figures.pieces import grid, join, tag
from nase_edu.support.words import plural
from nase_edu.teaching.homework import Homework
from nase_edu.teaching.marks import Gradebook, Pupil
from nase_edu.teaching.marks_file import MISTAKES_SHOWN


def lines(book: Gradebook, rows: bool) -> Iterator[str]:
    for pupil in book.pupils if rows else []:
        yield f"{pupil.name}: {', '.join(_score(pupil, each) for each in book.homeworks)}"
    yield from (_average(book, each) for each in book.homeworks)
    if mistakes := book.mistakes[:MISTAKES_SHOWN]:
        yield "The commonest mistakes:"
        yield from (f"  {name} ({plural(pupils, 'pupil')})" for name, pupils in mistakes)


def overview(book: Gradebook) -> Markup:
    return join(tag("p", tag("strong", _average(book, each))) for each in book.homeworks)


def details(book: Gradebook) -> Markup:
    mistakes = book.mistakes[:MISTAKES_SHOWN]
    skills = [(name, _class_percent(book, id)) for id, name in book.skills.items()]
    pupils = (
        [tag("bdi", pupil.name), *(_score(pupil, each) for each in book.homeworks)]
        for pupil in book.pupils
    )
    table = grid(["Pupil", *map(book.heading, book.homeworks)], pupils, "Marks")
    return join(
        [
            grid(["Mistake", "Pupils"], mistakes, "The commonest mistakes") if mistakes else None,
            grid(["Skill", "Right"], skills, "Skills") if skills else None,
            tag("details", tag("summary", "Each pupil"), table),
        ]
    )


def file_notes(book: Gradebook) -> Markup:
    def listed(notes: list[str], what: str) -> Markup | None:
        heading = tag("summary", f"{what}: {len(notes)}")
        items = tag("ul", *(tag("li", note) for note in notes))
        shown = tag("details", heading, items, class_="nase-callout", open=len(notes) <= 3)
        return shown if notes else None

    return join([listed(book.left_out, "Files left out"), listed(book.doubts, "To look at")])


def _average(book: Gradebook, homework: Homework) -> str:
    scores = [paper.score for paper in book.papers(homework)]
    average = f"{fmean(scores):.1f} of {homework.total} on average"
    return f"{book.heading(homework)}: {plural(len(scores), 'pupil')}, {average}."


def _score(pupil: Pupil, homework: Homework) -> str:
    paper = pupil.papers.get(homework)
    return f"{paper.score} of {homework.total}" if paper else "none"


def _class_percent(book: Gradebook, skill: str) -> str:
    rights = [mark.right for pupil in book.pupils for mark in pupil.marks if skill in mark.skills]
    return f"{fmean(rights):.0%}"
