"""A learner's folder after some weeks, in our course and in one of a teacher's own.

`learner-as-shown.json` is what the release showed of it, with the names typed at the checks.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

import nase_edu
from nase_edu import course
from nase_edu.figures.table.casebook import best_story
from nase_edu.games.records import load_record
from nase_edu.panels.exercises.questions import Question
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.learners import mastery
from nase_edu.teaching.learners.casebook import BEST
from nase_edu.teaching.learners.progress_file import progress_bytes, read_progress
from tests.ours import COURSE
from tests.panels.moves import move
from tests.released.support import alike, still_given

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "learner-as-shown.json").read_bytes())
PROGRESS = HERE / "learner" / "progress.json"


@pytest.fixture(autouse=True)
def learner(home):
    shutil.copytree(HERE / "learner", home / "learners" / "notebook")


@pytest.mark.parametrize("path", [PROGRESS, *HERE.glob("learner/courses/*/progress.json")])
def test_a_progress_file_is_read_and_written_again_with_nothing_lost(path):
    progress = read_progress(path.read_bytes(), path.name)
    assert alike(json.loads(progress_bytes(progress)), json.loads(path.read_bytes()))


def test_each_sitting_of_a_check_keeps_its_score():
    sittings = read_progress(PROGRESS.read_bytes(), PROGRESS.name).sittings
    found = [sittings[each["id"]] for each in SHOWN["sittings"]]
    assert [(it.check, it.answered, it.score, it.handed_in) for it in found] == [
        ("before", 10, 3, True),
        ("before", 10, 4, True),
        ("before", 5, 2, False),
        ("after", 10, 8, True),
        ("after", 10, 7, True),
    ]


@pytest.mark.parametrize("whose", ["", "own "], ids=["ours", "own"])
def test_each_question_and_skill_stands_as_it_did(whose):
    taught = load_course(HERE / "course") if whose else COURSE
    store = course.current_learner().progress(taught)
    for id, then in SHOWN[f"{whose}questions"].items():
        work, view = store.read().work(id), Question(store, taught.recipes[id]).shown["view"]
        item, boxes = taught.recipes[id].exercise(work.draw), (view["diagram"] or {}).get("boxes")
        now = {
            "draw": work.draw,
            "numbers": re.findall(r"\d+", item.question),
            "answer": None if item.kind == "choice" else str(item.answer),
            "typed": view["typed"],
            "status": (view["verdict"] or {}).get("status"),
            "solved": work.solved,
            "bench": view["bench"] and view["bench"]["at"],
            "boxes": {name: [box["typed"], box["status"]] for name, box in (boxes or {}).items()},
        }
        if not whose:  # ours have been reworded
            now["numbers"] = still_given(then.get("numbers", ()), item)
            now["typed"] = now["typed"].replace("secret card", "target")
        assert {key: now[key] for key in then} == then, id
    assert {
        each.skill.id: [each.stage, mastery.due_at(store.read(), each.skill)]
        for each in mastery.standings(store.read(), taught)
    } == SHOWN[f"{whose}skills"]


def test_practice_goes_on_at_its_open_problem():
    practice = course.practice()
    move(practice, "pick", value="silence")
    assert practice.view["key"].split()[:2] == SHOWN["practice"].split()


def on_the_table(view):
    cards = [[card["name"], card["state"], card.get("chips")] for card in view["cards"]]
    return {"cards": cards, "dice": [die["symbol"] for die in view["roll"]["dice"]]}


@pytest.mark.parametrize("name", SHOWN["tables"])
def test_a_game_goes_on_with_its_bet_and_its_assumptions(name):
    then = SHOWN["tables"][name]
    table = nase_edu.play(keep=name, **then["arguments"])
    assert on_the_table(table.view) == {"cards": then["cards"], "dice": then["dice"]}
    assert then["turns"] and alike(table.turns.to_dicts(), then["turns"])


def test_the_ladder_keeps_its_stars_its_best_game_and_its_open_case():
    ladder, then = course.casebook(), SHOWN["ladder"]
    assert ladder.view["atTable"]
    assert on_the_table(ladder.view) == {"cards": then["cards"], "dice": then["dice"]}
    move(ladder, "open", value="")
    marks = [suspect["stars"]["marks"] for suspect in ladder.view["scene"]["wall"]]
    assert marks == list(then["marks"].values())
    assert "16 of 20" in best_story(ladder.panel._so_far[BEST])


@pytest.mark.parametrize("name", SHOWN["games"])
def test_a_record_is_kept_whole_and_explained_as_it_was(name, deck):
    path, then = HERE / "games" / f"{name}.json", SHOWN["games"][name]
    assert alike(load_record(path, deck).to_dict(), json.loads(path.read_bytes()))
    explained = nase_edu.explain(path)
    assert explained.score == then["score"] and alike(explained.turns.to_dicts(), then["turns"])


def test_every_deck_of_the_explorer_opens_whole_and_stays_so_once_saved_again():
    assert course.explore_deck().deck.reason("paw", "le chat") == "il a des pattes"
    for name, then in reversed(SHOWN["decks"].items()):
        assert move(course.explore_deck(), "swap", value=name) == ""
        deck = course.explore_deck().deck
        assert then == {
            "fingerprint": deck.fingerprint,
            "pictures": len(deck.pictures),
            "links": len(deck.links),
            "reasons": sum(bool(deck.reason(*link)) for link in deck.links),
            "art": dict(deck.art),
        }


def test_a_paper_game_goes_on_in_the_middle_of_a_roll():
    form, then = course.paper_round(), SHOWN["paper round"]
    assert alike(json.loads(form.record)["rounds"], then["rounds"])
    assert [card["name"] for card in form.view["cards"]] == then["cards"]
    assert (list(form.view["picked"]), form.view["sharpness"]) == (["shirt", "pencil"], 3)
