"""A teacher's own questions in class: from their course, and typed on the spot."""

import pytest

from nase_edu.analysis.votes import OTHER, read_votes
from tests.app.support import NUMBER, write_course
from tests.classroom.rooms import words
from tests.classroom.support import running
from tests.support import EXAMPLES


def results(lesson):
    room = lesson.teacher.screen["room"]["id"]
    return read_votes(lesson.teacher.get(f"classes/{room}/results.csv").content, "results.csv")


def offered(lesson):
    return {
        title: what
        for group in lesson.teacher.get("menu").json()
        for what, title, _ in group["items"]
    }


def test_a_courses_exercises_are_put_marked_and_outlive_it(tmp_path):
    folder = write_course(tmp_path / "course")
    (folder / "course.toml").write_bytes((EXAMPLES / "course" / "course.toml").read_bytes())
    with running(tmp_path, "--course", folder) as lesson:
        menu, (first, second, third) = offered(lesson), lesson.join(3)
        assert "Passed over" in menu and "Monty Hall" not in menu
        assert "bus on 40%" in lesson.teacher.do("add", what=menu["The late bus"])["scene"]["main"]
        assert "bus on 40%" in lesson.projector.screen["scene"]["main"]
        lesson.teacher.press("Have them type the number")
        first.vote("4 in 7").raise_for_status()

    with running(tmp_path) as lesson:  # with no --course
        second.http = third.http = lesson.http
        second.vote("2/3").raise_for_status()
        third.vote("0.9").raise_for_status()
        assert {label for label, votes in lesson.teacher.tally.items() if votes} == {
            "57%",
            "67%",
            OTHER,
        }
        assert results(lesson).filter(choice="67%")["mistake"].to_list() == [
            "You forgot the head start"
        ]


def test_an_edit_shows_in_the_menu_and_one_option_is_never_offered(tmp_path):
    with running(
        tmp_path, "--course", write_course(tmp_path / "course", NUMBER.format("a"))
    ) as lesson:
        write_course(tmp_path / "course", NUMBER.format("b").replace('"T"', '"New"'))
        (pupil,) = lesson.join(1)
        lesson.teacher.do("add", what=offered(lesson)["New"])
        assert pupil.screen["scene"]["asked"]["by"] == "typing"
        assert "7" not in str(lesson.projector.screen["scene"])
        pupil.vote("seven").raise_for_status()
        assert lesson.teacher.press()["scene"]["headline"] == "New: the answer is 7"


@pytest.mark.parametrize("answer", [2, None])
def test_a_quick_question_is_voted_on_and_exported(lesson, answer):
    (pupil,) = lesson.join(1)
    lesson.teacher.do("ask", question="<b>Which?", options=["=this", "", "that"], answer=answer)
    scene = pupil.screen["scene"]
    assert "&lt;b&gt;Which?" in scene["main"] and scene["asked"]["options"] == ["=this", "that"]
    pupil.vote("that").raise_for_status()
    while not lesson.teacher.screen["controls"]["moves"][0]["label"].startswith("Next"):
        lesson.teacher.press()
    assert bool(pupil.screen["mine"]["reply"]) == bool(answer)
    rows = results(lesson).select("question", "choice", "votes", "best").rows()
    assert rows == [("<b>Which?", "=this", 0, False), ("<b>Which?", "that", 1, bool(answer))]


def test_quick_questions_are_told_apart_in_the_steps_and_the_results(lesson):
    (pupil,) = lesson.join(1)
    for question in ("One?", "Two?"):
        lesson.teacher.do("ask", question=question, options=["Yes", "No"], answer=0)
        pupil.vote("Yes").raise_for_status()
        lesson.teacher.press()
        titles = lesson.teacher.press("Reveal the answer")["plan"]["titles"]
    assert titles[1:3] == ["Quick question", "Quick question (2)"]
    shown = words(lesson.teacher.do("go", to=len(titles) - 1)["scene"]["main"])
    assert "Quick question One?" in shown and "Quick question (2) Two?" in shown


def test_after_an_undo_another_question_starts_with_no_votes(lesson):
    (pupil,) = lesson.join(1)
    lesson.teacher.do("ask", question="One?", options=["Yes", "No"])
    pupil.vote("Yes").raise_for_status()
    lesson.teacher.do("undo")
    lesson.teacher.do("ask", question="Two?", options=["Yes", "No"])
    assert lesson.teacher.tally == {"Yes": 0, "No": 0}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"question": " "}, "Type a question"),
        ({"options": ["a", " "]}, "2 to 6 options"),
        ({"options": ["a", "a "]}, "the same"),
        ({"answer": 5}, "is empty"),
    ],
)
def test_a_bad_quick_question_is_refused_with_its_cause(lesson, changes, cause):
    asked = {
        "do": "ask",
        "step": lesson.teacher.screen["controls"]["step"],
        "question": "?",
        "options": ["a", "b"],
    }
    assert cause in lesson.teacher.post("teach", asked | changes).json()["error"]
