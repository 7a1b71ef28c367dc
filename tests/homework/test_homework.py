"""Setting homework, and doing it."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nase_edu.hosts.folders import FolderStorage
from nase_edu.panels.set_homework import HomeworkSetter
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.forms import FORMS
from nase_edu.teaching.hand_in import TRIES_KEPT, read_hand_in
from nase_edu.teaching.homework import Homework, linked_homework
from nase_edu.teaching.marks import marked
from nase_edu.teaching.mastery import standings
from tests.homework.support import WEEK, Page, begun
from tests.ours import COURSE

HERE = "https://school.example/nase/homework.html"
TOPICS = [("lessons", each.name) for each in COURSE.lessons]
TOPICS += [("skills", each.id) for each in COURSE.skills]


def filled(course, group, *picks, **more):
    setter = HomeworkSetter(course, {})
    problem = setter.answer({"kind": "form", "group": group, "picks": picks, "here": HERE} | more)
    return setter.shown["view"] | {"problem": problem}


def marks(page, course):
    return marked(read_hand_in(page.file(), "file"), course)


@pytest.mark.parametrize(("group", "id"), TOPICS)
def test_each_lesson_and_skill_can_be_set_and_earns_full_marks(group, id):
    homework = linked_homework(filled(COURSE, group, id)["link"])
    page = begun(COURSE, homework=homework)
    for at, recipe in enumerate(homework.recipes(COURSE)):
        draw = int(page.move("turn", to=at).panel.shown["question"]["key"].split()[1])
        right = next(each for each in recipe.exercise(draw).options if each.right)
        page.on_question("answer", value=right.label)
    assert [each.at_once for each in marks(page, COURSE)] == [True] * homework.total


def test_a_teacher_changes_the_questions_and_the_address(course):
    view = filled(
        course,
        "skills",
        "indoors",
        "wheels",
        changed={"own/door": False},
        address=" school.example/my class/03_lesson.html#step ",
        login=True,
    )
    assert view["link"].startswith("https://school.example/my%20class/homework.html#")
    assert linked_homework(view["link"]) == Homework(
        "Wheels and Indoors", ("own/bike", "own/shoe"), asks_login=True
    )


@pytest.mark.parametrize(
    ("form", "problem"),
    [
        ({"address": "file:///C:/course/index.html"}, "starting with https://"),
        ({"address": "my school"}, "starting with https://"),
        ({"changed": {"own/bike": False}}, "at least one question"),
        ({"title": "x" * 61}, "at most 60"),
    ],
)
def test_a_form_that_gives_no_link_says_why(course, form, problem):
    view = filled(course, "skills", "wheels", **form)
    assert problem in view["problem"] and "link" not in view and view["questions"]


def test_too_many_questions_are_refused():
    every = {id: True for skill in COURSE.skills for id in skill.exercises}
    view = filled(COURSE, "skills", *(each.id for each in COURSE.skills), changed=every)
    assert f"{len(every)} questions. A homework has at most 30" in view["problem"]


@given(
    st.text(min_size=1, max_size=30).map(tidy).filter(lambda it: it and it == tidy(it)),
    st.integers(),
)
def test_a_link_holds_any_title_and_is_refused_if_cut_anywhere(title, cut):
    homework = replace(WEEK, title=title, asks_login=True)
    link = f"{HERE}#{homework.fragment}"
    assert linked_homework(link) == linked_homework(link.replace("&", "&amp;") + ".") == homework
    with pytest.raises(BadInput, match="cut short"):
        linked_homework(link[: cut % len(link)])


def test_a_link_to_another_course_says_so():
    with pytest.raises(AssertionError, match="is for another course"):
        Page(COURSE, WEEK)


def test_pupils_get_their_own_numbers(course):
    assert len({begun(course, f"Pupil {number}").question for number in range(20)}) > 5


def test_two_who_share_a_browser_keep_their_own_work_over_reloads(course, tmp_path):
    mia = begun(course, "Mia", storage=FolderStorage(tmp_path)).say("right").move("turn", to=1)
    sam = begun(course, "Sam", storage=FolderStorage(tmp_path)).say("reversed")
    again = Page(course, WEEK, FolderStorage(tmp_path))
    assert [each["name"] for each in again.frame["begun"]] == ["Mia", "Sam"]
    assert again.move("start", name=" mia ").question == mia.question
    assert again.frame["states"] == ["right", "to do", "to do"]
    reloaded = Page(course, WEEK, FolderStorage(tmp_path), sam.frame["pupil"])
    assert reloaded.frame["states"][0] == "not right yet" and reloaded.question == sam.question


def test_two_tabs_lose_no_answer(course):
    storage = MemoryStorage()
    one, other = (begun(course, storage=storage) for _ in range(2))
    other.move("turn", to=1)
    one.say("right"), other.say("right")
    assert [each.right for each in marks(one, course)] == [True, True, False]


def test_a_damaged_store_is_left_alone_and_the_pupil_can_still_hand_in(course):
    storage, name = MemoryStorage(), f"courses/{course.id}/homework/{WEEK.code}.json"
    storage.write(name, b'{"hand-ins": [')
    page = begun(course, storage=storage).say("right")
    assert "damaged" in page.frame["warning"] and marks(page, course)[0].right
    assert storage.read(name, 100) == b'{"hand-ins": ['


def test_a_corrected_name_keeps_the_work_and_new_work_asks_for_a_new_file(course):
    page = begun(course, "Mai").say("right")
    page.file()
    assert page.frame["saved"] and not page.move("rename", name="Mia").frame["saved"]
    assert json.loads(page.file())["name"] == "Mia" and marks(page, course)[0].right
    assert not page.move("turn", to=1).say("reversed").frame["saved"]


def test_help_is_noted_and_a_solution_earns_nothing_until_new_numbers_are_solved(course):
    page = begun(course).on_question("hint").say("right").move("turn", to=1)
    page.say("reversed").on_question("solution").say("right")
    assert page.frame["states"][:2] == ["right", "not right yet"]
    page.on_question("fresh").say("right").move("turn", to=2).say("right", "reversed")
    done = marks(page, course)
    assert [(each.right, each.at_once) for each in done] == [(1, 0), (1, 0), (1, 1)]
    assert [len(each.slips) for each in done] == [0, 1, 0]


def test_a_question_with_no_new_numbers_offers_no_solution(course):
    page = begun(course, homework=Homework("Oil", ("own/oil",))).on_question(
        "answer", value="Never"
    )
    assert "solution" not in page.panel.shown["question"]["buttons"]


def test_the_last_of_very_many_tries_still_counts(course):
    (mark, *_) = marks(begun(course).say(*["reversed"] * 30, "right"), course)
    assert mark.right and len(mark.typed) == TRIES_KEPT


def test_homework_earns_skills(course):
    page = begun(course).move("turn", to=1).say("right").move("turn", to=2).say("right")
    assert [each.earned for each in standings(page.store.read(), course)] == [False, True]


def test_a_check_is_marked_from_its_picks_and_the_one_after_has_the_other_form():
    forms = []
    for check in ("before", "after"):
        page = begun(COURSE, homework=Homework("Check", check=check))
        titles = {items[0].title: form for form, items in FORMS.items()}
        forms.append(titles[page.panel.shown["check"]["title"]])
        for at, item in enumerate(FORMS[forms[-1]]):
            picks = [part.offered.index(part.right) if at < 7 else 0 for part in item.parts]
            picks = picks if at < 7 else [len(item.parts[0].options)]
            page.move("file").move(
                "go", key=page.panel.shown["check"]["key"], to=at + 1, picks=picks
            )
        assert not page.told  # there is no file until the check is handed in
        page.move("hand-in", key=page.panel.shown["check"]["key"])
        assert [each.right for each in marks(page, COURSE)] == [True] * 7 + [False] * 3
        assert page.panel.shown["check"]["buttons"] == []
    assert sorted(forms) == sorted(FORMS)
