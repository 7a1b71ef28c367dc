"""The stories, the checks and the exam lesson in other languages, with their schools' notation."""

import re
from fractions import Fraction

import polib
import pytest

from nase_edu.figures.counting.diagrams import complete
from nase_edu.figures.pieces import prose, text
from nase_edu.panels.exercises.diagram import diagram_view, entries
from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, Language, speaking
from nase_edu.support.notation import in_our_symbols, notation
from nase_edu.support.translation_faults import faults_of
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.authored import exercise_in_cell
from nase_edu.teaching.learners.filling import wanting
from nase_edu.translating.updating import begin
from tests.languages.made_up import left_out
from tests.ours import COURSE, exercise, exercise_ids
from tests.teaching import test_forms
from tests.teaching.pupils import TRICKS, marks

EXAM = exercise_ids(9)
IDS = sorted({id for id, it in COURSE.recipes.items() if it.authored or it.in_check} | {*EXAM})


def drawn(id, draw=0):
    return our_course().recipe(id).exercise(draw)


def words_of(item):
    words = [item.title, item.question, item.hint, item.praise, *item.solution]
    words += item.table.texts if item.table else []
    words += [option.label for option in item.options]
    mistakes = list(item.mistakes)
    if diagram := item.diagram:
        words += [diagram.task, diagram.ask, *diagram.words]
        for box in (*diagram.boxes, *diagram.lines):
            words += [box.label, box.shown, box.nudge]
            mistakes += box.mistakes
    return words + [said for each in mistakes for said in (each.name, each.reply)]


def words_of_checks():
    items = [item for form in FORMS.values() for item in form]
    parts = [part for item in items for part in item.parts]
    picks = [pick for part in parts for pick in part.options]
    words = [said for item in items for said in (item.title, *item.solution)]
    words += [part.question for part in parts] + [pick.label for pick in picks]
    return words + [pick.slip.name for pick in picks if pick.slip]


def test_no_english_is_left_out(made_up):
    words = [each for id in IDS for each in words_of(drawn(id))]
    assert left_out(words + words_of_checks()) == []


def test_draws_and_options_are_the_same_in_german(german):
    def facts(item):
        values = [item.answer, *(each.value for each in item.mistakes)]
        boxes = item.diagram.blanks if item.diagram else []
        return (
            [option.id for option in item.options],
            [each for each in values if not isinstance(each, str)],
            [(box.name, box.text) for box in boxes],
        )

    for id, draw in ((id, draw) for id in IDS for draw in (0, 1)):
        item = drawn(id, draw)
        with speaking(ENGLISH):
            original = exercise(id, draw)
            expected = facts(original)
        assert item.question != original.question and facts(item) == expected
        assert all(item.mark(each.label).mistake == each.mistake for each in item.options), id


def test_german_has_none_of_the_english_notation(german):
    words = [each for id in EXAM for each in words_of(drawn(id))] + words_of_checks()
    assert [each for each in words if re.search(r"[|′×÷£]|\d%|\b0\.\d", each)] == []


def test_the_german_checks_are_as_alike_as_the_english(german):
    test_forms.test_the_forms_match_item_by_item_and_share_no_answer()
    assert all(sum(marks(trick, form).values()) <= 3 for trick in TRICKS.values() for form in FORMS)
    with speaking(ENGLISH):
        originals = [item for form in FORMS.values() for item in form]
    for item, original in zip(
        (it for form in FORMS.values() for it in form), originals, strict=True
    ):
        printed = (re.findall(r"\d+", each.parts[0].question) for each in (item, original))
        assert next(printed) == next(printed)
        for ours, theirs in zip(item.parts, original.parts, strict=True):
            assert [it.id for it in ours.options] == [it.id for it in theirs.options]
        for reasons in item.parts[1:]:
            lengths = [len(option.label) for option in reasons.options]
            assert min(lengths) < len(reasons.right.label) < max(lengths) < 1.3 * min(lengths)
            assert sum("wahrscheinlich" in option.label for option in reasons.options) > 1


@pytest.mark.parametrize(
    ("symbols", "written"),
    [
        ("P(A|B)", "P_B(A)"),
        ("P(A′|B′)", "P_B̅(A̅)"),
        ("P(A∩B′) ÷ P(B)", "P(A ∩ B̅) : P(B)"),
        ("P(A) × P(A∪B)", "P(A) · P(A ∪ B)"),
        ("P(late|by bus)", "P_{by bus}(late)"),
    ],
)
def test_german_notation_there_and_back(german, symbols, written):
    assert notation(symbols).replace("\xa0", " ") == written
    assert in_our_symbols(notation(symbols)).replace("\xa0", "") == symbols


def test_a_third_notation_takes_data_alone():
    with speaking(Language(notation={"given": "p({event}/{given})", "not": "¬{event}"})):
        assert notation("P(A′|B)") == "p(¬A/B)" and in_our_symbols("p(¬A/B)") == "P(A′|B)"


@pytest.mark.parametrize("line", ['given = "P_B(A)"', 'nope = "x"', "not = 1", 'and = " "'])
def test_a_notation_that_cannot_be_used_is_refused(tmp_path, line):
    begin(folder := tmp_path / "languages" / "fr")
    settings = (folder / "language.toml").read_text("utf-8").partition("\n[notation]")[0]
    (folder / "language.toml").write_text(f"{settings}\n[notation]\n{line}\n", "utf-8")
    with pytest.raises(BadInput, match="notation"):
        load_language("fr", tmp_path)


def test_an_index_and_a_bar_are_drawn_and_read_aloud(german):
    for draw in (text, prose):
        html = draw("P_B(A̅) <b> P(A|B) my_P_file(x)")
        assert "P<sub>B</sub>(" in html and 'aria-label="nicht A">A</span>' in html
        assert "&lt;b&gt; P(A|B) my_P_file(x)" in html
    tree = complete(drawn("fill-the-tree").diagram)
    assert ">0,18<" in tree and "nicht B" in tree and "′" not in tree


def test_a_decimal_comma_gains_no_space(german):
    assert "<mo>,</mo>" not in text(r"$0{,}4 + 0,25$")
    assert text(r"$\{1,2,3\}$").count("<mo>,</mo>") == 2
    assert "<mtext>0,4kg</mtext>" in text(r"$\text{0,4kg}$")
    with speaking(ENGLISH):
        assert "<mo>,</mo>" in text("$(1,2)$") and "<mo>,</mo>" not in text("$1{,}000$")


@pytest.mark.parametrize("id", ["fill-the-tree", "name-your-count"])
def test_a_diagram_filled_in_german_is_right_in_english(german, id):
    diagram, typed = drawn(id).diagram, {}
    for box in diagram.blanks:
        wrong = {box.name: "P(A)" if box.options else "0,99"}
        typed |= entries(diagram, wrong, "fill-one", {"box": box.name})
    assert not diagram_view(diagram, typed)["open"] and "." not in "".join(typed.values())
    with speaking(ENGLISH):
        assert wanting(exercise(id).diagram, typed) == {}


@pytest.mark.parametrize(
    ("find", "answer"),
    [
        *((each, "1/2") for each in ["P_B(A)", "P(A|B)", "P(A gegeben B)", "P_{positiv}(krank)"]),
        *((each, "4/5") for each in ["P(nicht A)", "P(Ā)", "P(A̅)", r"$P(\overline{A})$"]),
        *((each, "1/14") for each in ["P_B̅(A)", r"P_{\bar B}(A)", "P(A | nicht B)"]),
        ("P_A(B)", "3/4"),
        ("P(A und B)", "15/100"),
        ("P(A oder B)", "35/100"),
    ],
)
def test_what_a_german_teacher_may_ask_to_find(german, find, answer):
    table = {"id": "test", "title": "Test", "kind": "table", "question": "Wie oft?", "find": find}
    table |= {"events": {"a": "krank", "b": "positiv"}, "total": 100, "a": 20, "b": 30, "both": 15}
    item = exercise_in_cell(table | {"language": "de"}, "").exercise()
    assert item.answer == Fraction(answer)
    assert not re.search("[|′]", " ".join(words_of(item)))


@pytest.mark.parametrize(
    ("source", "sound", "changed"),
    [
        ("Find P(A|B).", "Berechne P_B(A).", "Berechne P_A(B)."),
        ("Find P(A|B).", "Berechne P(A|B).", "Berechne P(B|A)."),
        ("P(S|G) is known. P(G|S)?", "P_G(S) ist klar. P_S(G)?", "P_S(G) ist klar. P_G(S)?"),
        ("Find P(A′∩B).", "Berechne P(A̅ ∩ B).", "Berechne P(A ∩ B̅)."),
        ("It is A∩B.", "Das ist A ∩ B.", "Das ist A ∪ B."),
        ("P(A∩B) ÷ P(B)", "P(A ∩ B) : P(B)", "P(A ∩ B) · P(B)"),
        ("P({asked}|{given})", "P_{given}({asked})", "P_{asked}({given})"),
        (r"$P(A \mid B')$", r"$P_{\overline{B}}(A)$", r"$P_A(\overline{B})$"),
        (r"$P(A|B) \times 0.4$", r"$P_B(A) \cdot 0{,}4$", r"$P_B(A) \cdot 0{,}5$"),
        (r"$P(A|B)$ or $P(B|A)$", "$P_B(A)$ oder $P_A(B)$", "$P_A(B)$ oder $P_B(A)$"),
        (
            r"$P(\text{a} \mid \text{{x}})$",
            r"$P_{\text{{x}}}(\text{b})$",
            r"$P_{\text{b}}(\text{{x}})$",
        ),
    ],
)
def test_changed_mathematics_is_caught_in_any_notation(german, source, sound, changed):
    assert faults_of(polib.POEntry(msgid=source, msgstr=sound), german) == []
    found = faults_of(polib.POEntry(msgid=source, msgstr=changed), german)
    assert found == ["its mathematics has changed"]


def test_a_gap_lost_inside_a_formula_is_caught_even_where_numbers_may_differ(german):
    def faults(translation):
        source = r"$\frac{a}{b} = {top} \text{ of {all}}$"
        entry = polib.POEntry(msgid=source, msgstr=translation, tcomment="numbers differ: why")
        return faults_of(entry, german)

    assert faults(r"$\frac{c}{d} = {top} \text{ von {all}}$") == []
    assert faults(r"$\frac{a}{b} = {top} \text{ von allen}$") == ["it has lost the gap {all}"]
