"""The classroom and the kit in other languages."""

import csv
import io
from html.parser import HTMLParser
from random import Random

import pytest

from nase_edu.deck import built_in_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.activities.finish import Finish
from nase_edu.hosts.classroom.classes import Classes
from nase_edu.hosts.classroom.exports import results_csv
from nase_edu.hosts.classroom.plan import menu
from nase_edu.hosts.classroom.polls import nickname
from nase_edu.hosts.classroom.room import PUPIL_LIMIT, Room
from nase_edu.hosts.classroom.screens import pupil_screen, teacher_screen
from nase_edu.hosts.classroom.store import Store
from nase_edu.hosts.kit.pages import kit_pages
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.teaching.courses.course_file import our_course
from tests.classroom.rooms import enrol, poll_for, vote
from tests.languages.made_up import left_out
from tests.support import nase


class Reader(HTMLParser):
    """All that some HTML says, but for its code and its mathematics."""

    def __init__(self, pieces):
        super().__init__()
        self.texts, self._hidden = [], False
        self.feed("<br>".join(filter(None, pieces)) + "<br>")

    def handle_starttag(self, tag, attributes):
        self._hidden = tag in ("script", "style", "code", "mi")
        self.texts += [words for name, words in attributes if name in ("alt", "aria-label")]

    def handle_endtag(self, tag):
        self._hidden = False

    def handle_data(self, data):
        self.texts += [data] * (not self._hidden)


@pytest.fixture
def store():
    store = Store.in_memory()
    yield store
    store.close()


def new_room(store):
    return Room.create(store, built_in_deck(ENGLISH), Setup.usual(), seed="a test")


def reopened(room):
    room = Room(room.store, room.id)
    return Classes(room.store, our_course(), room.context.deck, Setup.usual(), room).room


def add(room, what):
    room.advance(room.plan.adding(what, room.context, our_course()))


def press(room):
    room.move(next(iter(room.plan.moves_by_id(room.context))))


def steps_of(room, pupils):
    """Goes on to the results, while the pupils vote by the places of the choices."""
    while not isinstance(room.plan.activity, Finish):
        for pupil in pupils:
            if (scene := room.scene_for(pupil)).voting:
                poll = scene.polls[0]
                vote(room, pupil, poll.labels[pupil.id * poll.ballot % len(poll.labels)])
        yield
        press(room)
    yield


def shown(room, pupils):
    teacher, phones = teacher_screen(room), [pupil_screen(room, each) for each in pupils]
    for screen in (teacher, *phones):
        yield from (screen["scene"][part] for part in ("headline", "main", "side"))
    for phone in phones:
        yield from (phone["me"], phone["mine"]["choice_html"], phone["mine"]["reply_html"])
        yield from (phone["scene"]["asked"] or {}).get("labels", ())
    yield from (move["html"] for move in teacher["controls"]["moves"])
    yield from (*teacher["plan"]["titles"], *teacher["notes"].values(), teacher["room"]["name"])
    for poll in teacher["tally"]["polls"]:
        yield from (poll["bars"], poll["votes_heading"], poll["hands_heading"])
        yield from (each["name"] for each in poll["choices"] if not poll["lettered"])


@pytest.mark.parametrize("phones", [0, 4])
def test_no_screen_of_a_class_has_english_left(made_up, store, phones):
    room = new_room(store)
    pupils = enrol(room, phones)
    for what in ("before/AB", "be-inspector", "after") if phones else ():
        add(room, what)
    room.advance(room.plan.turned_to(0))
    pieces = {piece for _ in steps_of(room, pupils) for piece in shown(room, pupils[:2])}
    assert len(pieces) > 100 and left_out(Reader(pieces).texts) == []


def test_the_menu_has_no_english_left(made_up):
    groups = menu(our_course())
    words = [each for group in groups for _, *item in group["items"] for each in item]
    assert left_out(Reader([*words, *(group["title"] for group in groups)]).texts) == []
    assert [group["open"] for group in groups[:2]] == [True, False]


def test_the_same_votes_have_the_same_results_in_german():
    def results(language):
        store = Store.in_memory()
        with speaking(language):
            room = new_room(store)
            add(room, "before/A")
            steps = len(list(steps_of(room, enrol(room, 4))))
            rows = list(csv.DictReader(io.StringIO(results_csv(room).decode("utf-8-sig"))))
        store.close()
        kept = ("format", "step", "kind", "ballot", "dice", "votes", "best", "chance")
        cards = [row["choice"] for row in rows if row["chance"]]
        return steps, list(rows[0]), cards, [[row[each] for each in kept] for row in rows]

    assert results(load_language("de")) == results(ENGLISH)


@pytest.mark.parametrize(("first", "then"), [("en", "de"), ("de", "en")])
def test_a_class_goes_on_in_the_other_language_with_its_votes(store, first, then):
    with speaking(load_language(first)):
        room = new_room(store)
        (pupil,) = enrol(room, 1)
        room.advance(room.plan.turned_to(1))
        press(room)
        vote(room, pupil, card := poll_for(room, pupil).labels[0])
        room.advance(room.plan.turned_to(3))
        vote(room, pupil, option := poll_for(room, pupil).labels[0])
        asked, waiting = room.plan.activity.item, room.plan.activities[5].item
    with speaking(load_language(then)):
        room = reopened(room)
        assert room.plan.activity.item == asked
        assert pupil_screen(room, pupil)["mine"]["choice"] == option
        fresh = our_course().recipe(waiting.id).exercise().question
        assert room.plan.activities[5].item.question == fresh != waiting.question
        room.undo()
        assert room.plan.activities[5].item.question == fresh
        mine = pupil_screen(room, pupil)["mine"]
        assert (mine["choice"], mine["choice_html"]) == (card, built_in_deck().label(card))


def test_german_has_a_nickname_for_every_pupil(german):
    names, rng = set(), Random(0)
    while name := nickname(names, rng):
        names.add(name)
    assert len(names) > PUPIL_LIMIT and all(name.isalpha() and name.istitle() for name in names)


def test_the_kit_has_no_english_left_but_a_teachers_own_names(made_up, example_deck):
    pages = kit_pages(our_course(), example_deck, 2.5, 1, 0)
    own = sorted({*example_deck.pictures, *example_deck.symbols} - example_deck.ours, key=len)
    assert own and all(f">{name}<" in pages["cards.html"] + pages["dice.html"] for name in own)
    assert left_out(Reader(pages.values()).texts, example_deck.name, *reversed(own)) == []
    assert all(f'<html lang="{made_up.code}">' in page for page in pages.values())


def test_the_terminal_stays_english(tmp_path):
    refused = nase("kit", tmp_path, "--lang", "de", "--sharpness", "0")
    assert refused.returncode == 2 and "Sharpness must be" in refused.stderr
