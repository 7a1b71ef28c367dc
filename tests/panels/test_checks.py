"""Taking a check: pausing, correcting, taking it again, and sharing a browser."""

import json
from dataclasses import replace

import pytest

from nase_edu import course
from nase_edu.panels.checks.checks import CheckSheet, check_standing
from nase_edu.support.errors import BadInput
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.checks.sittings import Sitting, begin, in_order
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_file import progress_bytes, read_progress
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.classroom.rooms import words
from tests.ours import COURSE
from tests.support import ROOT


class Tab:
    """A new tab at the device that holds `store`. `name` is typed, and all else said yes to."""

    def __init__(self, store, check, name="Ada"):
        self.device = Learner(store.storage)
        self.sheet = CheckSheet(self.device.in_tab(None, False), COURSE, check)
        if name:
            self.called(name)

    @property
    def store(self):
        return self.device.as_person(self.device.people.called(self.view["who"])).progress(COURSE)

    @property
    def view(self):
        return self.sheet.shown["view"]

    @property
    def text(self):
        return words(self.view["html"])

    @property
    def labels(self):
        return [each["label"] for each in self.view["buttons"]]

    @property
    def sitting(self):
        return self.store.read().sittings[self.view["key"].split()[0]]

    def send(self, kind, **move):
        return self.sheet.answer({"kind": kind, "key": self.view["key"]} | move)

    def press(self, label):
        buttons = [*self.view["buttons"], *self.view.get("lines", [])]
        assert not self.send(**next(it["move"] for it in buttons if it["label"].startswith(label)))
        return self

    def called(self, name):
        assert not self.send("door", stage="name", name=name)
        while "door" in self.view:
            self.send("door", stage=self.view["door"]["stage"], yes=True)
        return self

    def pick(self, *ids):
        item = self.sitting.items[int(self.view["key"].split()[1])]
        offered = ([each.id for each in part.offered] for part in item.parts)
        self.send("pick", picks=[each.index(id) for each, id in zip(offered, ids, strict=False)])
        return self

    def finish(self, wrong=None):
        for number in range(1, 11):
            self.pick(*(wrong or {}).get(number, ["answer", "answer"]))
            self.press(self.labels[0])
        return self.press("Hand in")


@pytest.fixture
def store():
    return ProgressStore(MemoryStorage())


def test_a_check_is_paused_corrected_and_handed_in(store):
    assert check_standing(store.read(), "before") == "You have not taken this check yet."
    Tab(store, "before").press("Start").pick("reversed").press("Next").pick("answer").press("Pause")
    assert check_standing(store.read(), "before") == "You have answered 2 of the 10 questions."
    tab = Tab(store, "before")
    assert tab.view["kicker"] == "Question 3 of 10"
    tab.press("All questions").press("1.").pick("answer").press("All questions")
    assert tab.text.startswith("You still have 8 questions to answer.")
    assert "You got 2 of 10." in tab.press("Hand in").text and "You left 8" in tab.text
    assert check_standing(store.read(), "before") == "You have handed it in."


def test_the_reason_comes_after_the_answer_and_both_must_be_right(store):
    tab = Tab(store, "before").press("Start").press("Next").press("Next")
    assert [len(tab.pick(*ids).view["parts"]) for ids in ([], ["answer"], ["pass"])] == [1, 2, 1]
    assert [tab.pick("answer", why).sitting.score for why in ("unchosen", "answer")] == [0, 1]
    assert tab.pick("base-rate", "answer").sitting.score == 0


def test_a_right_pick_and_a_wrong_one_get_the_same_reply(store):
    tab = Tab(store, "after").press("Start")
    for item in tab.sitting.items:
        views = set()
        for option in item.parts[0].options:
            view = tab.pick(option.id).view
            views.add(json.dumps(view | {"parts": [it | {"pick": 0} for it in view["parts"]]}))
        (shown,) = views
        assert not any(option.slip.name in shown for option in item.parts[0].options if option.slip)
        tab.press(tab.labels[0])


def test_the_result_before_names_mistakes_and_teaches_no_answer(store):
    wrong = {1: ["reversed"], 2: ["reversed"], 3: ["any-silence"] * 2, 4: ["pass"]}
    tab = Tab(store, "before").press("Start").finish(wrong)
    assert "You got 6 of 10." in tab.text and "You left 1 question unanswered" in tab.text
    assert (
        "You turned the question round (2 times) You took any silence for evidence You" in tab.text
    )
    assert "%" not in tab.text and not any(item.title in tab.text for item in tab.sitting.items)


def test_the_other_form_waits_for_the_check_after_and_then_they_take_turns(store):
    before = Tab(store, "before").press("Start").finish()
    first = before.sitting.form
    assert before.press("Take it again").finish({1: ["reversed"]}).sitting.form == first
    after = Tab(store, "after").press("Start").finish({2: ["base-rate"]})
    assert after.sitting.form != first and "seen these questions" not in after.text
    assert "Before the course you got 10." in after.text and COURSE.lessons[2].title in after.text
    assert all(step in after.text for item in after.sitting.items for step in item.solution)
    assert after.press("Take it again").finish().sitting.form == first
    assert "seen these questions" in after.text and after.text.endswith(": 9 of 10")
    assert "Take it again" not in Tab(store, "before").labels


def test_either_form_comes_first_and_a_clock_put_back_does_no_harm():
    assert {begin("before", [], 0).form for _ in range(60)} == set(FORMS)
    first = begin("before", [], 5000)
    assert begin("after", [first], 10).begun > first.begun


def test_a_second_person_neither_sees_nor_spoils_the_first(store):
    first = Tab(store, "before").press("Start").finish({1: ["reversed"]}).sitting
    tab = Tab(store, "before", name="")
    assert "of 10" not in str(tab.view) and "Ada" not in str(tab.view) and not tab.labels
    for kind in ("begin", "go", "hand-in", "download"):
        assert not tab.send(kind, to=1) and "door" in tab.view
    assert tab.called("Bo").press("Start").view["parts"][0]["pick"] is None
    assert "Reversed" not in tab.finish().text and "earlier results" not in tab.text
    assert "Bo" not in str(tab.press("Put my result away").view)
    assert tab.called(" ADA ").sitting == first
    after = Tab(store, "after", "ada").press("Start").finish()
    assert "Before the course you got 9." in after.text
    assert "Before the course" not in Tab(store, "after", "Cy").press("Start").finish().text


def test_a_second_tab_or_tap_changes_nothing_that_it_should_not(store):
    one, other = Tab(store, "before"), Tab(store, "before")
    assert one.press("Start").sitting == other.press("Start").sitting
    stale = {"key": one.view["key"], "kind": "go", "to": 1, "picks": [0]}
    assert not one.sheet.answer(stale) and not one.sheet.answer(stale)
    assert one.view["kicker"] == "Question 2 of 10" and list(one.sitting.answers) == ["1"]
    done = one.press("Back").finish().sitting
    assert other.pick("reversed").sitting == done and other.view["title"] == "Your result"


@pytest.mark.parametrize("picks", [[9], [-1], ["answer"], [True], [[0]]])
def test_a_pick_that_is_no_option_is_refused(store, picks):
    tab = Tab(store, "before").press("Start")
    assert "not one of the options" in tab.send("pick", picks=picks) and not tab.sitting.answers


def test_the_older_checks_stay_readable_and_are_not_compared(store):
    store.load((ROOT / "tests/released/c755d1f/learner/progress.json").read_bytes(), "old.json")
    old, tab = store.read().checks, Tab(store, "after")
    assert "You got 2 of 7. Before the course you got 4." in tab.view["foot"]
    assert "Before the course" not in tab.press("Start").finish().text
    assert store.read().checks == old and course.mark("after-rare", "1/3").right


def test_of_two_copies_of_a_sitting_the_further_stands():
    start = Sitting("s", "before", "A")
    short = start.with_answers({"1": "reversed", "9": "answer"})
    long = start.with_answers({"1": "answer"}).with_answers({"2": "answer"})
    handed = replace(short, handed_in=True)
    assert short.merged(long) == long.merged(short)
    assert short.merged(long).answers == dict.fromkeys("129", "answer")
    assert handed.merged(long) == long.merged(handed) == handed


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("check", "soon", '"check"'),
        ("form", "A", '"check"'),
        ("answers", {"1": 3}, "“1”"),
        ("begun", 10**20, '"begun"'),
    ],
)
def test_a_bad_sitting_names_its_place(field, value, cause):
    content = json.dumps({"format": "nase-progress/1", "sittings": {"s": {field: value}}})
    with pytest.raises(BadInput, match=f"mine.json: sittings, “s”: .*{cause}"):
        read_progress(content.encode(), "mine.json")


def test_a_later_releases_form_is_kept_and_not_shown():
    progress = Progress().noted(Sitting("s", "before", "C", answers={"11": "new"}))
    assert read_progress(progress_bytes(progress), "mine.json") == progress
    assert not in_order(progress.sittings)
