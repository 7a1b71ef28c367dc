"""Homework that is written, set, done and marked in different languages."""

import csv
import io
import json
import re
import tomllib
from dataclasses import replace
from html import unescape
from itertools import product

import pytest
from openpyxl import load_workbook

from nase_edu.analysis.telling import telling_positions
from nase_edu.deck import built_in_deck
from nase_edu.figures.results.marks import details, file_notes, overview
from nase_edu.games.choices import Choice
from nase_edu.hosts.browser.suspend import packed, unpacked
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.homework import carried
from nase_edu.teaching.homework.gradebook import Gradebook
from nase_edu.teaching.homework.hand_in import answer_to, key_in, numbers_in, question_in
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.marks import mark_of
from nase_edu.teaching.homework.marks_file import WHO, marks_bytes
from nase_edu.teaching.homework.moodle_grades import graded
from nase_edu.teaching.homework.moodle_worksheet import read_worksheet
from nase_edu.teaching.homework.rulings import Doubt
from nase_edu.teaching.homework.submissions import Pile
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_file import progress_bytes, read_progress
from nase_edu.teaching.writing.drafts import KeptDrafts
from nase_edu.teaching.writing.fields import kinds
from nase_edu.teaching.writing.stories import our_stories
from tests.homework.hand_ins import CHOICE, blank, checked, done, in_moodle, picked
from tests.homework.support import Page
from tests.languages.made_up import left_out
from tests.support import ROOT, nase
from tests.writing.support import Teacher
from tests.writing.test_carried import set_by

GERMAN = load_language("de")
BOTH = ENGLISH, GERMAN
COINS = {"title": "Münzen", "question": "Wie viele Münzen sind es?", "answer": "1.250"}
LENGTH = {"title": "Length", "question": "How many metres is it?", "answer": "1.125"}


def book_in(language, files):
    with speaking(language):
        pile = Pile()
        for name, each in files.items():
            pile.add(name, each if isinstance(each, bytes) else each.to_bytes())
        return Gradebook(load_course(None, language), pile.submissions, pile.refused, pile.written)


def points(book):
    return [mark.right for pupil in book.pupils for mark in pupil.marks]


def page_in(language, link, device=None):
    with speaking(language):
        page = Page(load_course(None, language), Homework("Other", check="before"), device)
    return page.move("open", link=link).called("Mia")


def teacher_in(language, device=None):
    with speaking(language):
        return Teacher(device)


def status(page):
    return (page.panel.shown["question"]["verdict"] or {}).get("status")


def test_each_option_of_every_exercise_gets_the_same_mark_in_any_two_languages():
    for id, recipe in load_course(None).recipes.items():
        found = []
        for pupils, teachers in [] if recipe.in_check else product(BOTH, BOTH):
            with speaking(pupils):
                item = load_course(None).recipes[id].exercise()
                answers = [
                    answer_to(item, it.label, it.id * (item.kind == "choice"), False)
                    for it in item.options
                ]
                names = [it.mistake and it.mistake.slip.id for it in item.options]
            with speaking(teachers):
                marks = [mark_of(id, [each], load_course(None)) for each in answers]
                own = {each.slip for each in load_course(None).recipes[id].exercise().mistakes}
            assert all(set(mark.slips) <= own and not mark.doubt for mark in marks), id
            assert [mark.right for mark in marks] == [not name for name in names], id
            found.append([[slip.id for slip in mark.slips] for mark in marks])
        assert found[1:] == found[:-1], id


def test_each_answer_is_read_in_the_language_that_it_was_typed_in():
    teacher = teacher_in(GERMAN).write("number", COINS)
    teacher_in(ENGLISH, teacher.device).write("number", LENGTH)
    link, _ = set_by(teacher)
    page = page_in(GERMAN, link).on_question("answer", value="1.250 Münzen")
    device = page.device.device
    page = page_in(ENGLISH, link, device)
    assert status(page) == "right"
    page.move("turn", to=1).on_question("answer", value="1.125")
    page = page_in(GERMAN, link, device)
    assert status(page) == "right" and page.frame["states"] == ["right", "right"]
    file = page.file()
    assert [it.get("language") for it in json.loads(file)["answers"]] == ["de", None]
    for marking, downloading in product(BOTH, BOTH):
        copy = teacher_in(downloading, teacher.device).download()
        book = book_in(marking, {"mia.json": file, "course.toml": copy})
        assert points(book) == [True, True] and not book.doubts


@pytest.mark.parametrize("language", BOTH, ids=lambda each: each.code)
@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("drei Viertel", True),
        ("0,75", True),
        ("3 von 4 Wauwaus", True),
        ("nicht 3/4", False),
        ("0,25", False),
    ],
)
def test_an_answer_is_marked_again_and_may_use_words_that_a_translation_has_lost(
    language, typed, right
):
    course = load_course(None, language)
    item = next(
        it
        for it in (each.exercise() for each in course.recipes.values())
        if it.answer == 0.75 and not it.in_check
    )
    answer = replace(answer_to(item, "3/4", "", False), typed=typed, language="de", question="old")
    with speaking(language):
        assert mark_of(item.id, [answer], course).right == right


def test_a_language_that_we_lack_is_named_and_the_page_decides():
    hand_in = done("Mia", [0, 1])
    first, second = (replace(each, language="sv", typed="två") for each in hand_in.answers)
    hand_in = replace(hand_in, answers=(first, replace(second, right=False)))
    book = book_in(ENGLISH, {"a.json": hand_in})
    assert points(book) == [True, False, False]
    assert [each.doubt for each in book.pupils[0].marks] == [*[Doubt.NO_LANGUAGE] * 2, None]
    assert "does not have (sv)" in book.doubts[0]
    table = {"id": "a", "kind": "number", "language": "sv"} | COINS
    questions = carried.packed([json.dumps(table)])
    link = Homework("A", ("own/a",), carries=carried.digest(questions)).fragment_with(questions)
    panel = page_in(ENGLISH, Homework("B", check="before").fragment).panel
    assert "does not have (sv)" in panel.answer({"kind": "open", "link": link})


@pytest.mark.parametrize(("pupils", "teachers"), [BOTH, BOTH[::-1]], ids=["en", "de"])
def test_a_mended_key_counts_for_an_answer_from_another_language(pupils, teachers):
    teacher = teacher_in(GERMAN).write("number", COINS)
    link, _ = set_by(teacher)
    page = page_in(pupils, link).on_question("answer", value="1300")
    file = page.file()
    copy = teacher.edit({"answer": "1.300"}).download()
    book = book_in(teachers, {"a.json": file, "course.toml": copy})
    assert [(it.right, it.doubt) for it in book.pupils[0].marks] == [(True, Doubt.NEW_KEY)]


@pytest.mark.parametrize("author", BOTH, ids=lambda each: each.code)
def test_another_language_is_never_taken_for_an_edit(author):
    teacher = teacher_in(author)
    for id in {table["kind"]: id for id, table in our_stories().items()}.values():
        teacher.move("story", value=id)
    noted = []
    for language in BOTH:
        with speaking(language):
            recipes = KeptDrafts(teacher.device).read().recipes.values()
            items = [each.exercise(draw) for each in recipes for draw in (0, 2_000_007)]
            noted.append([(question_in(it), key_in(it), numbers_in(it)) for it in items])
    assert len(noted[0]) == 8 and noted[0] == noted[1]


@pytest.mark.parametrize("name", ["week", "own"])
def test_the_hand_ins_of_a_release_get_the_same_marks_from_a_german_teacher(name, tmp_path):
    release = ROOT / "tests" / "released" / "26166da"
    given = [release / "hand-ins" / name, *["--course", release / "course"] * (name == "own")]
    for code in ("en", "de"):
        assert not nase(
            "marks", *given, "--lang", code, "--out", tmp_path / f"{code}.xlsx"
        ).returncode
    english, german = (
        [row[3] for row in load_workbook(tmp_path / f"{code}.xlsx").worksheets[3].values][1:]
        for code in ("en", "de")
    )
    assert english == german and {*english} == {0, 1}


def test_stored_work_keeps_the_language_of_an_answer_on_a_learning_platform_too(german):
    course = load_course(None)
    item = course.recipes["left-or-right"].exercise()
    progress = Progress().answered(item, "12 von 14")
    for copy in (
        read_progress(progress_bytes(progress), ""),
        unpacked(packed(progress, course), course),
    ):
        assert copy.work(item.id).solved and copy.last_answer(item) == "12 von 14"
        with speaking(ENGLISH):
            english = load_course(None).recipes[item.id].exercise()
            assert english.mark(copy.last_answer(english)).right


def test_a_course_toml_names_its_language_and_is_read_by_it(tmp_path):
    content = teacher_in(GERMAN).write("number", COINS).download()
    written = tomllib.loads(content.decode())
    assert written["language"] == "de" and "language" not in written["exercise"][0]
    teacher = teacher_in(ENGLISH)
    assert not teacher.upload(content) and teacher.download() == content
    assert "1.250,5" in teacher.on("Münzen", "open").view["form"]["language"]
    (tmp_path / "course.toml").write_bytes(teacher.write("number", LENGTH).download())
    own = [it for id, it in load_course(tmp_path).recipes.items() if id.startswith("own/")]
    assert [each.exercise().answer for each in own] == [1250, 1.125]
    assert b"language" not in teacher_in(ENGLISH).write("number", LENGTH).download()


@pytest.mark.parametrize("typed", ["1.000", "1 000", "1,000"])
def test_the_size_of_a_group_may_have_its_thousands_marked(german, typed):
    teacher = Teacher().move("story", value="whose-playlist")
    assert not teacher.edit({"total": typed}).faults
    (recipe,) = KeptDrafts(teacher.device).read().recipes.values()
    assert recipe.exercise().cases.total == 1000


def test_a_copy_of_one_of_ours_is_german_and_keeps_its_numbers_when_they_are_edited(german):
    teacher, course = Teacher(), load_course(None)
    for id in our_stories():
        teacher.move("clear").move("story", value=id)
        lists = {
            it["key"]: it["value"]
            for it in teacher.view["form"]["fields"]
            if it["control"] == "list"
        }
        assert not teacher.edit({key: f"{it};" for key, it in lists.items()}).faults, id
        (recipe,) = KeptDrafts(teacher.device).read().recipes.values()
        copy, ours = recipe.exercise(), course.recipes[id].exercise()
        assert (copy.question, copy.answer) == (ours.question, ours.answer), id


def test_the_marks_open_in_a_german_excel_and_a_platform_gets_its_own_columns(tmp_path):
    (tmp_path / "a.json").write_bytes(done("Jörg Weiß", [0, 1]).to_bytes())

    def written(name, *flags):
        path = tmp_path / name
        assert not nase("marks", tmp_path / "a.json", "--out", path, "--force", *flags).returncode
        return path

    assert (
        written("b.csv", "--brief", "--lang", "de").read_bytes()
        == written("c.csv", "--brief").read_bytes()
    )
    content = written("a.csv", "--lang", "de").read_bytes()
    head, row = csv.reader(io.StringIO(content.decode()), delimiter=";")
    assert head[:7] == [f"\ufeff{WHO[0]}", *WHO[1:], "Week 3", "Mögliche Punkte"]
    assert row[:7] == ["Jörg Weiß", "", "", "", "", "2", "3"]
    sheet = load_workbook(written("a.xlsx", "--lang", "de"))["Punkte"]
    assert [sheet[at].value for at in ("A1", "A2", "F2")] == ["Name", "Jörg Weiß", 2]


@pytest.mark.parametrize("language", BOTH, ids=lambda each: each.code)
@pytest.mark.parametrize(
    ("who", "most", "grade"),
    [("Teilnehmer:in", "100,00", "66,67"), ("Participant ", "100.00", "66.67")],
)
def test_moodle_gets_its_own_decimal_mark_whatever_the_page_has(language, who, most, grade):
    head = 'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"'
    content = f'{head}\n{who}123,"Jörg Weiß","Zur Bewertung abgegeben",,"{most}",Ja\n'.encode()
    book = book_in(language, {in_moodle("Jörg Weiß", 123): done("Joerg", [0, 1])})
    with speaking(language):
        filled = graded(book, read_worksheet(content, "Bewertungen.csv")).content
    assert list(csv.reader(io.StringIO(filled.decode())))[1][3] == grade


def test_the_marks_have_no_english_but_what_a_pupil_typed(made_up):
    round = telling_positions(built_in_deck())[0]
    roll = round.turns[0].roll
    clue = Choice("", round.cards, round.cards, round.target, roll, roll[0])
    files = [
        checked(name, when, 3 + at, "Т")
        for name in "ЖЩ"
        for at, when in enumerate(("before", "after"))
    ]
    files += [
        checked("Ы", "after", 2, "Т"),
        replace(picked("Ж", False), homework=Homework("П", picked("Ж", False).homework.exercises)),
    ]
    files += [blank("Щ", Homework("И", inspector=True), clues=(clue,))]
    book = book_in(
        made_up, {f"{at}.json": each for at, each in enumerate([*files, files[0], b"", b"?"])}
    )
    html = overview(book) + file_notes(book) + details(book)
    texts = unescape(re.sub("<[^>]*>", "\n", html)).split("\n")
    for sheet in load_workbook(io.BytesIO(marks_bytes(book, "xlsx"))):
        texts += [sheet.title, *(str(cell) for row in sheet.values for cell in row if cell)]
    assert len(book.left_out) == 3 and left_out(texts, *(it.label for it in CHOICE.options)) == []


def test_the_forms_have_no_english(made_up):
    texts = []
    for kind in kinds():
        view = Teacher().write(kind, {}).view
        form = view["form"]
        texts += [form["heading"], form["gaps"], *(name for _, name in form["boxes"])]
        texts += [each["words"] for each in view["faults"]]
        for each in form["fields"]:
            texts += [each["label"], each["help"], *each["columns"], *each["examples"]]
    assert left_out([re.sub(r"\{[\w.]+\}|\$.*\$", "", each) for each in texts]) == []
