"""The home page's list of the course, and the learner's progress as a file."""

import base64

from nase_edu import course
from nase_edu.panels.lesson.journey import Journey
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_file import progress_bytes, read_progress
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.app.support import write_course
from tests.ours import COURSE, exercise
from tests.panels.moves import move, upload

PAW = exercise("paw-passed-over")


def downloaded(widget):
    sent = []
    widget.send = sent.append
    assert move(widget, "download") == ""
    return read_progress(base64.b64decode(sent[0]["content"]), sent[0]["download"])


def test_a_load_says_what_it_did():
    journey, backup = course.journey(), progress_bytes(Progress().answered(PAW, "2/7"))
    upload(journey, "load", "mine.json", backup)
    assert journey.view["told"] == "Loaded mine.json. You have now solved 1 exercise."
    upload(journey, "load", "mine.json", backup)
    assert journey.view["told"] == "Loaded mine.json. It held nothing new."


def test_what_cannot_be_saved_is_said_so_and_can_be_downloaded(home):
    home.touch()  # a file where the folder should be: not even root can write below it
    question = course.ask(PAW.id)
    move(question, "answer", key=question.view["key"], value="2/7")
    guess = course.predict("cat", "Which?", {"This": "Yes", "That": "No"})
    move(guess, "predict", value=1)
    assert "not being saved" in question.view["warning"] and "download" in question.view["buttons"]
    assert "not being saved" in guess.view["warnings"][0]
    for widget in (question, course.journey()):
        progress = downloaded(widget)
        assert progress.work(PAW.id).solved and progress.predictions == {"cat": "That"}


def test_where_nothing_is_kept_no_empty_file_is_offered():
    view = Journey(ProgressStore(MemoryStorage()), COURSE, {}).shown["view"]
    assert not view["kept"] and "not kept here" in view["warning"]


def test_a_lesson_is_finished_without_solving_its_worked_examples(tmp_path):
    cells = 'course.ask("count-a-hundred", help="worked")', 'course.ask("cold-chips")'
    taught = load_course(write_course(tmp_path, "", *cells))
    assert taught.to_solve(taught.lessons[0]) == ["cold-chips"]


def test_a_course_has_no_tile_that_leads_to_nothing(tmp_path):
    def tiles(taught):
        links = {name: f"/{name}/" for name in taught.pages}
        view = Journey(ProgressStore(MemoryStorage()), taught, links).shown["view"]
        return {each["link"].split("/")[1] for each in view["tools"]}

    assert tiles(COURSE) == {each.name for each in COURSE.tools} - {"homework"}
    asking = load_course(write_course(tmp_path / "a", "", 'course.ask("paw-passed-over")'))
    assert tiles(COURSE) - tiles(asking) == {"practice"}
    telling = load_course(write_course(tmp_path / "b", "", 'mo.md("# Words")'))
    assert tiles(COURSE) - tiles(telling) == {"practice", "set_homework", "marks"}
