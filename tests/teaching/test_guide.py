"""The teacher's guide names only what the course has."""

import re

from nase_edu.teaching.marking import slips
from tests.ours import COURSE, LESSONS
from tests.support import ROOT

PAGES = [ROOT / "docs" / "teaching" / name for name in ("first-lesson.md", "planning.md")]
GUIDE = "".join(page.read_text("utf-8") for page in PAGES)
ITALIC = r"(?<!\*)\*([^*]+)\*(?!\*)"


def rows(heading):
    """Of the first table under it."""
    table = re.search(r"(?m)(^\|.*\n)+", GUIDE.split(f"\n## {heading}\n")[1])[0]
    cells = (re.split(r"(?<!\\)\|", line)[1:-1] for line in table.splitlines()[2:])
    return [[cell.strip() for cell in row] for row in cells]


def asked(number):
    return COURSE.asked_in(LESSONS[int(number) - 1])


def test_each_curriculum_statement_names_exercises_that_its_lessons_ask():
    claims = rows("Curriculum")
    assert len(claims) == 11
    for statement, _, named in claims:
        for each in named.split(", "):
            id, number, further = re.fullmatch(r"`(.+)` \((\d)(†?)\)", each).groups()
            assert (id, not further) in [(e.id, e.core) for e in asked(number)], statement


def test_the_plans_name_exercises_of_the_right_lessons():
    named = re.findall(r"(?:Lesson|Worksheet) (\d): (\*.*?) \|", GUIDE)
    assert len(named) >= 6
    for number, titles in named:
        assert set(re.findall(ITALIC, titles)) <= {e.title for e in asked(number)}
    every = {e.title for lesson in LESSONS for e in asked(lesson.number)}
    assert set(re.findall(ITALIC, GUIDE)) <= every


def test_the_outline_is_the_course():
    assert [(*row[:3], row[4]) for row in rows("The course")] == [
        (
            str(lesson.number),
            lesson.title,
            "; ".join(skill.name for skill in COURSE.skills if skill.lesson == lesson.name),
            "yes" * lesson.worksheet,
        )
        for lesson in LESSONS
    ]


def test_the_mistakes_have_the_names_that_pupils_see():
    names = {each.name for each in vars(slips).values() if isinstance(each, slips.Slip)}
    assert {row[0] for row in rows("Mistakes to expect")} <= names
