"""Answers and courses in another language: read as meant, and marked as in English."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from nase_edu.cli.commands.course import command
from nase_edu.figures.counting import workbench as drawn
from nase_edu.panels.exercises.bench import marked
from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.teaching.courses.course_file import load_course, our_course
from nase_edu.teaching.exercises import workbench
from nase_edu.teaching.exercises.authored import exercise_in_cell, read_exercise
from nase_edu.teaching.marking.rounding import fixed
from nase_edu.teaching.marking.vocabulary import vocabulary_of
from tests.languages.made_up import in_made_up, left_out

GERMAN = load_language("de")
NUMBER = {"id": "x", "title": "X", "kind": "number", "question": "Wie viele Lose sind es?"}
BAYES = {
    "id": "x",
    "title": "X",
    "kind": "bayes",
    "question": "{k.prior} {g.prior} {k.chance} {g.chance} {g.prior of 2000}",
    "seen": "positiv",
    "ask": "k",
    "stories": {
        "k": {"story": "krank", "prior": ["0,1", "0,2"], "chance": "90 %"},
        "g": {"story": "gesund", "chance": 0.2},
    },
}


def own(table, **keys):
    return exercise_in_cell(table | keys, "own/", language=GERMAN).exercise()


def split(text):
    return text.replace("\n", "|").split("|")


AS_PUPILS_WRITE = {
    ("paw-passed-over", "right"): """2/7|0,29|0.29|,286|0,286|0.286|29%|29 %|28,6 %|28.6%|28,57 %
28,6 Prozent|28,6Prozent|28,6 prozent|29 Proz.|29 v. H.|zwei Siebtel|Zwei Siebentel|zweisiebtel
2 Siebtel|2 7tel|2/7tel|2:7|2 : 7|16:56|0,16 : 0,56|2 von 7|2von7|zwei von sieben|2 aus 7|2 durch 7
2 geteilt durch 7|16 von 56|16 von den 56|16 der 56|16 von insgesamt 56|in 2 von 7 Fällen
2 Fälle von 7|bei 2 von 7|29 von 100|29 von hundert|286 von 1.000|286 von 1 000|286 von tausend
29 pro 100|ca. 0,29|ca 29%|ca.29%|circa 29 %|zirka 0,29|etwa 29 %|ungefähr 29 Prozent|rund 29 %
ungefaehr 29%|knapp 29 %|so um die 29 %|29 % oder so|≈ 0,29|~29%|neunundzwanzig Prozent
neun und zwanzig Prozent|achtundzwanzig Komma sechs Prozent|null Komma zwei neun
null Komma neunundzwanzig|29 Hundertstel|neunundzwanzig Hundertstel|sechzehn Sechsundfünfzigstel
P_B(A) = 2/7|PB(A)=2/7|P_{B}(A) ≈ 0,29|P(A) = 2/7|P = 2/7|p=0,29|P: 2/7|P(Hase) = 2/7
P_Blatt(Hase) = 2/7|2/7 = 0,29|16/56 = 2/7 ≈ 28,6 %|2/7, also etwa 29 %|2/7 also 29%|also 2/7
2/7 bzw. 28,6 %|2/7 oder 29 %|2/7 (29 %)|2/7, d. h. 29 %|16/56 gekürzt 2/7|8 : (8 + 20) = 2/7
0,4 · 0,4 : 0,56 = 0,29|Die Wahrscheinlichkeit beträgt 2/7.|Die Wahrscheinlichkeit liegt bei 29 %
Die Wahrscheinlichkeit für den Hasen ist 2/7|mit einer Wahrscheinlichkeit von 2/7|zu 29 %
eine Chance von 2 von 7|29 % Wahrscheinlichkeit|eine 29-prozentige Chance|29%ige Chance
Antwort: 2/7|Lösung: 0,29|Ergebnis = 2/7|ich glaube 2/7|ich glaub es sind 2/7|ich denke, 2/7
ich glaube, dass es 2/7 sind|vielleicht 2/7|vllt 29%|2/7, oder?|2/7?|2/7!|2/7 glaub ich
ich würde sagen 2/7|ich tippe auf 2/7|2/7, bin mir nicht sicher|keine Ahnung, 2/7|es müsste 2/7 sein
0,29 (gerundet)|0,29 auf 2 Stellen gerundet|0,29 (auf zwei Nachkommastellen)|aufgerundet 29 %
2/7, weil 16 von 56 passen|2/7 für den Hasen|„2/7“|2,86 · 10^-1|2/7 :)""",
    ("paw-passed-over", "wrong"): """0,27|27 %|0,30|drei Zehntel|ein Fünftel|die Hälfte|jeder Fünfte
keine Chance|unmöglich|sicher|null|eins|100 Prozent|0,29 %|5/7|fünf Siebtel|5:7|2 von 5|2:5""",
    ("paw-passed-over", "unclear"): """nicht 2/7|2/7 nicht|es ist nicht 2/7|auf keinen Fall 2/7
keine 29 %|niemals 2/7|nein 2/7|mehr als 2/7|weniger als 29 %|über 29 %|unter 29%|höchstens 2/7
mindestens 2/7|bis zu 29 %|max. 29%|größer als 2/7|kleiner 2/7|ungleich 2/7|alles außer 2/7|<2/7
2/7 oder 1/2|1/2 oder 2/7|2/7 bzw. 1/2|entweder 2/7 oder 5/7|2/7 oder mehr|2/7 oder nicht
2/7 oder der Hase|weder 2/7 noch 1/2|zwischen 1/4 und 2/7|25 bis 29 %|2/7 und 5/7|2/7 ist falsch
2/7 und ein bisschen|das Gegenteil von 2/7|Gegenwahrscheinlichkeit 2/7|der Rest von 2/7|1 minus 2/7
die Hälfte von 2/7|2/7 von 2/7|2/7 der Wahrscheinlichkeit|das Doppelte von 2/7|2/7 mal 2/7
2/7 hoch 2
P(nicht A) = 2/7|P(Ā) = 2/7|1 - P(A) = 2/7|2/7 Promille|29 Prozentpunkte|2 zu 7|2 zu 5|zwei zu fünf
29|28,6|0,3|30 %|1.000|2 · 1/7|0·29|8 : (8 + 20)|keine Ahnung|weiß nicht|Hase|2/7 = 0,5|2:7:1
2/7 unwahrscheinlich|ohne 2/7|statt 2/7|2/7 zu viel|2/7 weniger|um 2/7|not 2/7|2 7|2/7 €""",
    ("count-a-hundred", "right"): """ein Drittel|Ein Drittel.|1 Drittel|drittel|eindrittel|1:3
jeder Dritte|jede dritte|jedes 3.|jeder 3te|einer von drei|eine von 3|eins von drei|20 von 60
33 1/3 %|33⅓ Prozent|dreiunddreißig Prozent|dreiunddreissig und ein Drittel Prozent|33,3 %|0,3̅
0,3 Periode|0,3 periodisch|0,Periode 3|null Komma Periode drei|33,3 Periode %|0,333…|zwei Sechstel
in einem Drittel der Fälle|in einem von drei Fällen|1/2 · 2/3 = 1/3|1/2 mal 2/3 = 1/3""",
    ("count-a-hundred", "unclear"): """kein Drittel|nicht ein Drittel|mehr als ein Drittel|1 zu 2
ein Drittel oder die Hälfte|nicht jeder Dritte|ein Drittel von einem Drittel|ein Drittel weniger
der Dritte|eins zu drei|ein halbes Drittel|jeder""",
    ("random-host", "right"): """die Hälfte|Hälfte|ein halb|einhalb|halb|halbe-halbe|halb und halb
fifty-fifty|fünfzig-fünfzig|50-50|jeder Zweite|1:2|0,5|0.5|fünfzig Prozent|1/2 für Tür 2""",
    ("random-host", "unclear"): "50:50|1:1|50/50|50 zu 50|halb so wahrscheinlich|nicht die Hälfte",
    ("monty-hall", "right"): "zwei Drittel|zweidrittel|66 2/3 %|0,6 Periode|Tür 3: 2/3|2 von 3",
    ("one-clue-then-another", "right"): "ein Sechstel|0,1 Periode 6|jede Sechste|16 2/3 %",
    ("second-best-clue", "right"): "neun Fünfundzwanzigstel|9 25stel|sechsunddreißig von hundert",
    ("medical-test", "right"): "jeder 13.|jeder Dreizehnte|1 von 13|7,5 von 100|75 von 1.000",
    ("perfect-by-luck", "right"): """1/3125|1/3.125|1 : 3.125|1 von 3 125|3,2 · 10⁻⁴|0,032 %
eins von dreitausendeinhundertfünfundzwanzig|ein Dreitausendeinhundertfünfundzwanzigstel
(1/5)^5 = 1/3125|1/5 hoch 5 = 1/3125""",
    ("perfect-by-luck", "unclear"): "1/3,125|1 zu 3125|1/5 hoch 5",
    ("score-a-game", "right"): "13|dreizehn|13 Punkte|13 Pkt.|13 von 20|13 Punkte von 20|13,0",
    ("score-a-game", "unclear"): "13 oder 16|12 bis 13|13 Punkte weniger|13k|13.000",
    ("quiz-by-guessing", "right"): "5 richtige|fünf richtig|fuenf|5 von 20|im Schnitt 5",
    ("quiz-by-guessing", "unclear"): "5 falsche|5 richtig 15 falsch",
    ("tickets-for-a-fit", "right"): "sechzehn Lose|16 Lose|2⁴ = 16|2 hoch 4 = 16|4 · 4 = 16",
    ("tickets-for-a-fit", "unclear"): "4 · 4|4 mal 4|2 hoch 4|16 Lose mehr|16 Hasen oder so was",
    ("from-chance-to-cases", "right"): "in 40 Runden|vierzig Runden|40 von 100",
    ("rain-forecast", "right"): "an 12 Tagen|an etwa zwölf Tagen|12 Tage",
    ("halving-questions", "right"): "vier Fragen|4 Ja/Nein-Fragen|log2(16) = 4",
    ("uneven-doubt", "right"): """1,5 Bit|1,5bit|1.5 Bits|anderthalb|eineinhalb Bit|1½|1 1/2
eins Komma fünf|drei Halbe|1,500|1.500|3:2""",
    ("bits-in-a-round", "right"): "2,32 Bit|2.322|etwa 2,3 Bit",
    ("how-many-games", "right"): """zweihundertsechsundfünfzig|zwei hundert sechs und fünfzig
zweihundertundsechsundfünfzig|256 Spiele""",
    ("crowded-hat", "right"): """2,5|2,5-mal|2,5 mal so wahrscheinlich|2,5x|2,5-fach|das 2,5fache
zweieinhalbmal so wahrscheinlich|zweieinhalb|Faktor 2,5|5:2""",
    ("crowded-hat", "unclear"): "2,5-mal seltener|2,5 mal weniger|150 % mehr",
    ("less-sure-than-before", "right"): """−0,14|-0,14 Bit|minus 0,14|minus null Komma eins vier
0,14 Bit verloren|ein Verlust von 0,14|ich verliere etwa 0,14 Bit|Gewinn = -0,14""",
    ("less-sure-than-before", "wrong"): "0,14|0,14 Bit gewonnen",
    ("gain-from-a-clue", "right"): "ein Viertel Bit|0,25 Bit|ein viertel",
}


@pytest.mark.parametrize(("id", "status"), AS_PUPILS_WRITE)
def test_answers_as_german_pupils_write_them(german, id, status):
    item = our_course().recipe(id).exercise()
    marks = {typed: item.mark(typed).status for typed in split(AS_PUPILS_WRITE[id, status])}
    assert {typed: mark for typed, mark in marks.items() if mark != status} == {}


@pytest.mark.parametrize(
    ("answer", "right", "unclear"),
    [
        ("20/59", "20 von 59|20:59|zwanzig Neunundfünfzigstel", "20 zu 59"),
        ("3:8", "3:8|drei Achtel|37,5 %|0.375", "3 zu 8"),
        ("3/125", "drei Hundertfünfundzwanzigstel", "dreihundertstel|dreizehntel"),
        ("3/4", "dreiviertel|drei Viertel", "dreivier"),
        (21, "einundzwanzig|ein und zwanzig|21 Lose", "zwanzig eins|21.000|einszwanzig"),
        (1, "eins|ein|einer|ein Los", "ein bisschen|eine Chance|kein Los"),
        ("0,6", "3 · 0,2 = 0,6|0.6", "3 · 0,2|3·0,2"),
        (
            "1.250",
            "1.250|1 250|1\u202f250|1250|tausendzweihundertfünfzig",
            "1,250|1.250 Stück mehr",
        ),
        ("3.000", "3 tausend|dreitausend|drei tausend|3000", "3k|3 Mio"),
        ("123,456", "123,456", "123.456"),
        ("4,50 €", "4,50 €|4,50€|4,50 Euro|4.50 EUR|4,5|€ 4,50|4 Euro 50", "450|4,50 $|450 Cent"),
        ("4 Euro", "4,- €|vier Euro|4,00", "4 Cent"),
        ("1.250,50 €", "1.250,50 €|1250,5|1 250,50 Euro", "nicht 1.250,50 €"),
    ],
)
def test_answers_to_a_german_teacher(german, answer, right, unclear):
    item = own(NUMBER, answer=answer)
    wanted = dict.fromkeys(split(right), "right") | dict.fromkeys(split(unclear), "unclear")
    assert {typed: item.mark(typed).status for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "right", "unclear"),
    [
        (ENGLISH, "8 out of 28 rounds", "8 rounds"),
        (GERMAN, "8 von 28 Runden", "8 von 28 Hasenrunden"),
    ],
)
def test_a_share_may_name_what_was_counted(language, right, unclear):
    with speaking(language):
        item = our_course().recipes["paw-passed-over"].exercise()
        assert [item.mark(each).status for each in (right, unclear)] == ["right", "unclear"]


def test_a_sum_in_words_is_asked_about_as_working(german):
    item = our_course().recipes["fill-the-tree"].exercise()
    assert item.mark("0,18 plus 0,24") == item.mark("0,18 + 0,24")


def test_a_question_back_is_in_german_signs_and_words(german):
    mark = our_course().recipe("paw-passed-over").exercise().mark
    assert "3/8 oder das Chancenverhältnis 3 zu 8, also 3/11" in mark("3 zu 8").reply
    assert "1250 oder 1,25?" in mark("1.250").reply
    assert mark("0,5 oder 2 von 7").reply.startswith("„0,5“ und „2/7“")


def test_every_number_word_up_to_999_is_read(german):
    units = ["", "ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"]
    teens = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn"
    tens = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
    below = ["", "eins", *units[2:], *teens.split()]
    below += [f"{unit}{'und' * bool(unit)}{ten}" for ten in tens.split() for unit in units]
    item = own(NUMBER, answer=1)
    for n in range(1, 1000):
        word = f"{units[n // 100]}hundert" * (n > 99) + below[n % 100]
        assert replace(item, answer=Fraction(n)).mark(word).right, word


SAME_ANSWER = [
    ("{top}/{bottom}", "{top}/{bottom}"),
    ("{top}/{bottom}", "{top}:{bottom}"),
    ("{top} out of {bottom}", "{top} von {bottom}"),
    ("{top} to {bottom}", "{top} zu {bottom}"),
    ("{decimal}", "{decimal}"),
    ("about {decimal}", "ca. {decimal}"),
    ("{percent}%", "{percent} %"),
    ("{percent} per cent", "{percent} Prozent"),
    ("roughly {percent}%", "ungefähr {percent}%"),
    ("{percent}", "{percent}"),
    ("I think it is {decimal}", "ich glaube, es ist {decimal}"),
    ("{top}/{bottom} = {decimal}", "{top}/{bottom} = {decimal}"),
    ("not {decimal}", "nicht {decimal}"),
    ("more than {percent}%", "mehr als {percent} %"),
    ("{decimal} or 1/2", "{decimal} oder 1/2"),
]


def outcome(verdict):
    return verdict.status, verdict.mistake and verdict.mistake.slip.id


def same_in_both(draw, tries):
    rng = Random(draw)
    for id, recipe in our_course().recipes.items():
        item = recipe.exercise(draw)
        with speaking(GERMAN):
            theirs = our_course().recipe(id).exercise(draw)
            picked = [(it.id, outcome(theirs.mark(it.label))) for it in theirs.options]
        assert picked == [(it.id, outcome(item.mark(it.label))) for it in item.options], id
        if item.kind == "choice":
            continue
        assert theirs.answer == item.answer
        values = [item.answer, *(each.value for each in item.mistakes)]
        for _ in range(tries):
            value = Fraction(rng.choice(values)) * rng.choice([1, 1, 1, Fraction(51, 50), 2])
            top, bottom = value.limit_denominator(9999).as_integer_ratio()
            places, marks = rng.randint(0, 2), []
            forms = SAME_ANSWER[0] if abs(top) == bottom else rng.choice(SAME_ANSWER)  # 1:1 is odds
            for language, asked, form in zip((ENGLISH, GERMAN), (item, theirs), forms, strict=True):
                with speaking(language):
                    rounded = {
                        "decimal": fixed(value, places),
                        "percent": fixed(value * 100, places),
                    }
                    typed = form.format(top=top, bottom=bottom, **rounded)
                    marks.append(outcome(asked.mark(typed)))
            assert marks[0] == marks[1], (id, typed)


def test_the_same_answer_has_the_same_mark_in_both_languages():
    same_in_both(draw=0, tries=12)


@pytest.mark.matrix
@pytest.mark.parametrize("draw", [1, 2, 1001])  # no release has kept the last one's options
def test_the_same_with_new_numbers(draw):
    same_in_both(draw, tries=30)


@pytest.mark.parametrize("shown_in", [ENGLISH, GERMAN])
@pytest.mark.parametrize(
    ("answer", "value"),
    [("1.250", 1250), ("0,4", "2/5"), (0.4, "2/5"), (1.125, "9/8"), ("1,250 kg", "5/4")],
)
def test_a_number_is_read_in_the_language_of_its_course(shown_in, answer, value):
    with speaking(shown_in):
        item = own(
            NUMBER, answer=answer, mistakes={"7": "Nein."} if "kg" not in str(answer) else {}
        )
        assert item.answer == Fraction(value)
        assert all(item.mark(each.label).right == each.right for each in item.options)


def test_a_question_keeps_its_authors_numbers_whichever_language_shows_it():
    for language in (ENGLISH, GERMAN):
        with speaking(language):
            assert own(BAYES).question == "0,1 0,9 90\xa0% 0,2 1.800"


def test_one_exercise_may_name_its_language():
    assert (
        exercise_in_cell(NUMBER | {"answer": "1.250", "language": "de"}, "").exercise().answer
        == 1250
    )
    with pytest.raises(BadInput, match="There is no language “xx”"):
        exercise_in_cell(NUMBER | {"answer": 1, "language": "xx"}, "")


def test_a_chance_to_find_is_read_in_its_authors_words():
    table = {
        "id": "x",
        "title": "X",
        "kind": "table",
        "question": "?",
        "events": {"a": "a", "b": "b"},
    }
    table |= {"total": 100, "a": 30, "b": 40, "both": 10}
    assert own(table, find="P(A und nicht B)").answer == Fraction(1, 5)


def test_the_working_quotes_every_clause(german):
    item = own(BAYES, happened=False)
    count = workbench.count_of(item)
    said = [item.hint, *item.solution, *(each.reply for each in item.mistakes)]
    for at in range(len(count.steps)):
        said += [drawn.question(count, at), *drawn.told(count, at)]
    for clause in ("krank", "gesund", "positiv"):
        quoted = sum(" ".join(said).count(form.format(clause)) for form in ("„{}“", "‚{}‘"))
        assert " ".join(said).count(clause) == quoted > 0


def test_a_count_may_have_its_thousands_marked(german):
    count = workbench.Count(("a", "b"), ("c",), ((1000, 1000), (500, 100)))
    assert marked(count, 1, {"values": {"in-0-0": "1.000"}}).right


def test_an_answer_that_was_understood_stays_so_beside_other_words(german):
    item = replace(own(NUMBER, answer=16), question="How many tickets?")
    assert not item.mark("16 Lose").counts
    assert item.mark("16 Lose", any_words=True).right
    assert not item.mark("nicht 16 Lose", any_words=True).counts


def test_a_form_has_its_faults_in_german(german):
    faults = []
    read_exercise(NUMBER | {"question": "", "answer": "3 oder 4"}, "", "", faults, language=GERMAN)
    assert [each.cause for each in faults] == [
        "ist leer.",
        "enthält „3 oder 4“, und das ist keine eindeutige Zahl. „4“ und „3“ sind nicht dasselbe. "
        "Was davon meinst du?",
    ]


def test_a_new_german_course_works_and_its_faults_are_told_in_english(tmp_path):
    run, folder = CliRunner().invoke, str(tmp_path)
    assert run(command, ["new", folder, "--lang", "de"]).exit_code == 0
    file = tmp_path / "course.toml"
    text = file.read_text("utf-8").replace('["first_lesson"]', '["first_lesson", "nase/06_bits"]')
    file.write_text(text, "utf-8")
    assert load_course(folder).lessons[1].title != our_course().pages["06_bits"].title
    german, english = (
        json.loads(run(command, ["check", folder, "--json", *flags]).stdout)["exercises"]
        for flags in ([], ["--lang", "en"])
    )
    assert [it["answer"] for it in german[:3]] == [it["answer"] for it in english[:3]]
    assert german[0]["solution"][0].startswith("Stell dir 100 Kuchen vor.")
    assert english[0]["solution"][0].startswith("Imagine 100 Kuchen.")
    file.write_text(text.replace('title = "Krümel"', ""), "utf-8")
    with pytest.raises(BadInput, match="“title” is missing"):
        load_course(folder)


def test_a_language_with_no_words_for_answers_reads_its_own_digits(made_up):
    item = our_course().recipe("paw-passed-over").exercise()
    for typed in ("0,29", "28,6 %", "286/1.000", item.answer_text):
        assert item.mark(typed).right, typed
    assert not item.mark(f"{in_made_up('not')} 2/7").counts


def test_a_third_language_needs_only_data(made_up, tmp_path):
    language = replace(made_up, folder=tmp_path)
    words = """letters = "а-я"\nspelt = ['{WORD}']\nnumbers = { 2 = "два", 7 = "семи" }
        signs = { 'из' = 'of' }"""
    (tmp_path / "answers.toml").write_text(words, "utf-8")
    item = our_course().recipe("paw-passed-over").exercise()
    with speaking(language):
        assert item.mark("Два из семи").right


@pytest.mark.parametrize(
    "text",
    [
        "fillers = 3",
        "filers = ''",
        "signs = { '(' = '' }",
        r"signs = { a = '\2' }",
        "= =",
        "parts = { x = 'y' }",
    ],
)
def test_a_fault_in_its_words_names_the_file(tmp_path, text):
    (tmp_path / "answers.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput, match=tmp_path.name):
        vocabulary_of(replace(GERMAN, folder=tmp_path))


@pytest.mark.parametrize("id", ["whose-playlist", "medical-test", "tested-twice"])
def test_no_reply_on_the_workbench_is_left_out(made_up, id):
    item = our_course().recipe(id).exercise()
    count, rng = workbench.count_of(item), Random(1)
    numbers, names = [0, 7, *count.numbers.values()], list(count.numbers)
    verdicts = [workbench.mark_pick(count, count.cards[:n]) for n in range(4)]
    for one, other in product(numbers, repeat=2):
        given = [one, *[other] * (len(count.stories) - 1)]
        verdicts += [
            workbench.mark_split(count, given[:-1]),
            workbench.name_fraction(count, one, other),
        ]
        verdicts += [workbench.mark_matches(count, n + 1, given) for n in range(len(count.clues))]
        verdicts.append(workbench.mark_keep(count, rng.sample(names, rng.randint(0, 3))))
    verdicts += map(item.mark, ["", "3 to 8", "1/2 1/3", "29", "1.250", "50/50", "1+1", "1" * 200])
    assert left_out(each.reply for each in verdicts) == []
