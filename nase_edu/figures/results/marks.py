"""A gradebook at a glance: how the class did, and what to teach again."""

from collections.abc import Iterator
from statistics import fmean

from markupsafe import Markup

from nase_edu.figures.pieces import grid, join, tag
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import numeral, signed
from nase_edu.teaching.homework.gradebook import Gradebook, Pupil, stage_name
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.marks_file import MISTAKES_SHOWN

COMMONEST = {
    "before": english("The commonest mistakes in the check before"),
    "": english("The commonest mistakes in the homework"),
    "after": english("The commonest mistakes in the check after"),
}


def lines(book: Gradebook, rows: bool) -> Iterator[str]:
    for pupil in book.pupils if rows else []:
        change = "" if pupil.change is None else f" ({_change(pupil)})"
        yield f"{pupil.name}: {', '.join(_score(pupil, each) for each in book.homeworks)}{change}"
    yield from (_average(book, each) for each in book.homeworks)
    yield from _before_and_after(book)
    for caption, mistakes in _commonest(book):
        yield f"{caption}:"
        yield from (f"  {name} ({tr_n('{n:,} pupil', '{n:,} pupils', n)})" for name, n in mistakes)


def overview(book: Gradebook) -> Markup:
    """The change comes first: two averages of different pupils invite a false comparison."""
    averages = [_average(book, each) for each in book.homeworks]
    if change := list(_before_and_after(book)):
        lead = tag("p", tag("strong", change[0]), " ", " ".join(change[1:]))
        return join([lead, *(tag("p", each) for each in averages)])
    return join(tag("p", tag("strong", each)) for each in averages)


def details(book: Gradebook) -> Markup:
    both = [pupil for pupil in book.pupils if pupil.change is not None]
    caption = tr("Skills")
    if both:
        caption = tr_n(
            "Skills of the {n:,} pupil who took both",
            "Skills of the {n:,} pupils who took both",
            len(both),
        )
    skills = [
        (name, *(_percent(both or book.pupils, stage, id) for stage in book.stages))
        for id, name in book.skills().items()
    ]
    stages = (
        map(stage_name, book.stages) if len(book.stages) > 1 else [tr("Right", context="correct")]
    )
    header = [tr("Pupil", context="column"), *map(book.heading, book.homeworks)]
    header += [tr("Change", context="column")] * bool(both)
    counts = [tr("Mistake"), tr("Pupils", context="how many")]
    pupils = (
        [tag("bdi", it.name), *(_score(it, each) for each in book.homeworks), _change(it)]
        for it in book.pupils
    )
    table = grid(header, (row[: len(header)] for row in pupils), tr("Marks", context="class"))
    return join(
        [
            *(grid(counts, rows, title) for title, rows in _commonest(book)),
            grid([tr("Skill"), *stages], skills, caption) if skills else None,
            tag("details", tag("summary", tr("Each pupil")), table),
        ]
    )


def file_notes(book: Gradebook) -> Markup:
    def listed(notes: list[str], what: str) -> Markup | None:
        heading = tag("summary", f"{what}: {len(notes)}")
        items = tag("ul", *(tag("li", note) for note in notes))
        shown = tag("details", heading, items, class_="nase-callout", open=len(notes) <= 3)
        return shown if notes else None

    return join(
        [listed(book.left_out, tr("Files left out")), listed(book.doubts, tr("To look at"))]
    )


def _before_and_after(book: Gradebook) -> Iterator[str]:
    if not (change := book.change):
        return
    total = book.homeworks[0].total
    better, same, worse = change.better, change.same, change.worse
    yield tr_n(
        "For the {n:,} pupil who took both checks, the score changed by {mean} on average.",
        "For the {n:,} pupils who took both checks, the score changed by {mean} on average.",
        better + same + worse,
        mean=signed(total * change.mean, 1),
    )
    yield tr(
        "Of those, {better} did better, {same} the same and {worse} worse.",
        better=better,
        same=same,
        worse=worse,
    )
    if change.margin is None:
        yield tr("They are too few to rule out luck.")
    else:
        ends = (max(change.mean - change.margin, -1), min(change.mean + change.margin, 1))
        low, high = (signed(total * each, 1) for each in ends)
        yield tr("The 95% interval runs from {low} to {high}.", low=low, high=high)


def _commonest(book: Gradebook) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    for stage in book.stages:
        if mistakes := book.mistakes(stage)[:MISTAKES_SHOWN]:
            several = len(book.stages) > 1
            yield tr(COMMONEST[stage]) if several else tr("The commonest mistakes"), mistakes


def _average(book: Gradebook, homework: Homework) -> str:
    scores = [paper.score for paper in book.papers(homework)]
    if homework.inspector:
        clues = tr_n("{n:,} clue", "{n:,} clues", sum(scores))
        told = tr_n(
            "{n:,} pupil chose {clues}.", "{n:,} pupils chose {clues}.", len(scores), clues=clues
        )
    else:
        told = tr_n(
            "{n:,} pupil, {mean:.1f} of {total} on average.",
            "{n:,} pupils, {mean:.1f} of {total} on average.",
            len(scores),
            mean=fmean(scores),
            total=homework.total,
        )
    return f"{book.heading(homework)}: {told}"


def _score(pupil: Pupil, homework: Homework) -> str:
    paper = pupil.papers.get(homework)
    return (
        tr("{score} of {total}", score=paper.score, total=homework.total)
        if paper
        else tr("none", context="hand-in")
    )


def _change(pupil: Pupil) -> str:
    return "" if pupil.change is None else signed(pupil.change, 0)


def _percent(pupils: list[Pupil], stage: str, skill: str) -> str:
    rights = [each for pupil in pupils for each in pupil.rights(stage, skill)]
    return numeral(fmean(rights), ".0%") if rights else ""
