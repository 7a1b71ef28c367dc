"""A gradebook's marks, entered in one of Moodle's grading worksheets."""

from collections import Counter
from dataclasses import dataclass

from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import listed, quoted
from nase_edu.teaching.homework.gradebook import Gradebook, Pupil
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.moodle_worksheet import Worksheet, number_in
from nase_edu.teaching.homework.pupils import gathered


@dataclass(frozen=True)
class Grading:
    name: str
    content: bytes
    summary: str
    doubts: list[str]


def graded(book: Gradebook, sheet: Worksheet) -> Grading:
    rows, done = _by_number(book, sheet)
    rows |= _by_login_or_name(book, sheet, set(rows.values()))
    if not rows:
        raise BadInput(
            tr(
                "{file}: none of these pupils is in this worksheet. "
                "Download it from the same assignment as their files.",
                file=sheet.file,
            )
        )
    homeworks = _assigned(book, sheet, done or [list(each.papers) for each in rows], bool(done))
    total, grades = sum(each.total for each in homeworks), {}
    missing, astray, regraded = list[str](), list[str](), list[str]()
    for pupil in book.pupils:
        scores = [pupil.papers[each].score for each in homeworks if each in pupil.papers]
        if pupil not in rows:
            missing += [pupil.name] * bool(scores)
        elif not scores:
            astray.append(pupil.name)
        else:
            new = grades[rows[pupil]] = sheet.grade(sum(scores), total)
            old = sheet.participants[rows[pupil]][sheet.column]
            if old and number_in(old) != number_in(new):
                regraded.append(tr("{name} ({old} to {new})", name=pupil.name, old=old, new=new))
    notes = {
        english(
            "{file}: no row was found for these pupils, so enter their grades by hand: {names}."
        ): missing,
        english(
            "{file}: these pupils handed in only another homework, and get no grade: {names}."
        ): astray,
        english("{file}: these grades were replaced: {names}."): regraded,
    }
    summary = tr_n(
        "Moodle’s worksheet has grades in {homeworks} for {graded:,} of its {n:,} pupil.",
        "Moodle’s worksheet has grades in {homeworks} for {graded:,} of its {n:,} pupils.",
        len(sheet.participants),
        homeworks=listed([quoted(book.heading(each)) for each in homeworks]),
        graded=len(grades),
    )
    if number_in(sheet.maximum) not in (None, total):
        scale = english("Full marks, {total} of {total}, make a grade of {grade}.")
        summary = f"{summary} {tr(scale, total=total, grade=sheet.grade(1, 1))}"
    return Grading(
        sheet.filled_name,
        sheet.filled(grades),
        summary,
        [tr(told, file=sheet.file, names=listed(names)) for told, names in notes.items() if names],
    )


def _by_number(book: Gradebook, sheet: Worksheet) -> tuple[dict[Pupil, str], list[list[Homework]]]:
    """Each pupil's row, and what each handed in to this assignment."""
    rows, done = {}, []
    for pupil in book.pupils:
        numbers = {
            homework: each.number_in("moodle")
            for homework, paper in pupil.papers.items()
            for each in paper.sent
            if each.number_in("moodle") in sheet.participants
        }
        if numbers:
            rows[pupil] = min(numbers.values())
            done.append(list(numbers))
    return rows, done


def _by_login_or_name(book: Gradebook, sheet: Worksheet, taken: set[str]) -> dict[Pupil, str]:
    """For files that came some other way. One row must fit them, and nobody else."""
    cells = ((fold(it), at) for at, row in sheet.participants.items() for it in row[: sheet.column])
    holding = gathered(set(cells), lambda each: each[0])
    claims = []
    for pupil in book.pupils:
        if not any(it.number_in("moodle") for paper in pupil.papers.values() for it in paper.sent):
            fits = (holding.get(fold(each)) for each in (pupil.login, pupil.name) if each)
            found = {each[0][1] for each in fits if each and len(each) == 1}
            claims += [(pupil, number) for number in found - taken if len(found) == 1]
    claimed = Counter(number for _, number in claims)
    return {pupil: number for pupil, number in claims if claimed[number] == 1}


def _assigned(
    book: Gradebook, sheet: Worksheet, done: list[list[Homework]], collected: bool
) -> list[Homework]:
    """What most of them did. Two homeworks add up only if the assignment `collected` both."""
    counts = Counter(each for homeworks in done for each in homeworks)
    usual = [each for each in book.homeworks if 2 * counts[each] > len(done)]
    if len(usual) == 1 or (usual and collected and not any(each.check for each in usual)):
        return usual
    titles = listed([quoted(book.heading(each)) for each in book.homeworks if each in counts])
    raise BadInput(
        tr(
            "{file}: a worksheet has one grade, but these files are for {titles}. "
            "Mark one of them at a time.",
            file=sheet.file,
            titles=titles,
        )
    )


def gradings(book: Gradebook, sheets: list[Worksheet]) -> list[Grading]:
    """Those that can be filled in. What there is to say goes among the gradebook's notes."""
    filled = []
    for sheet in sheets if book.pupils else []:
        try:
            filled.append(grading := graded(book, sheet))
            book.doubts += grading.doubts
        except BadInput as error:
            book.left_out.append(str(error))
    return filled
