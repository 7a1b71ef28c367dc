"""Looking sentences up, and the check that keeps a catalogue true to the English."""

from fractions import Fraction
from gettext import GNUTranslations

import polib
import pytest
from click.testing import CliRunner
from markupsafe import Markup

from nase_edu.cli import nase
from nase_edu.deck import built_in_deck
from nase_edu.figures.web import bundled
from nase_edu.support.catalogues import catalogue_path, load_language, read_catalogue
from nase_edu.support.errors import BadInput
from nase_edu.support.files import shipped
from nase_edu.support.language import Message, filled, speaking, tr, tr_n
from nase_edu.support.translation_faults import faults_of
from nase_edu.support.words import listed, percent
from nase_edu.translating.updating import begin, left_to_do, update
from tests.languages.made_up import left_out, messages

GERMAN = shipped("data") / "languages" / "de"
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
SETTINGS = 'name = "Polski"\ndecimal = ","\nthousands = " "\npercent = "{}%"\n'
TICKETS, HAT = Message("{n} ticket", "", "{n} tickets"), Message("The hat holds {total} tickets.")
FEW = {TICKETS: ["a.py"], HAT: ["a.py"], Message("Back"): ["b.js"]}


def polish(beside, **texts):
    folder = beside / "languages" / "pl"
    begin(folder)
    (folder / "language.toml").write_text(SETTINGS, "utf-8")
    catalogue = read_catalogue(folder)
    catalogue.metadata["Plural-Forms"] = POLISH
    catalogue.save(catalogue_path(folder))
    update(folder, FEW)
    catalogue = read_catalogue(folder)
    catalogue[0].msgstr_plural = {0: "jeden los", 1: "{n} losy", 2: "{n} losów"}
    catalogue[1].msgstr = texts.get("hat", "Losy w kapeluszu: {total}.")
    catalogue.save(catalogue_path(folder))
    return folder


def test_the_german_is_whole_and_up_to_date():
    assert left_to_do(GERMAN, messages()) == (0, []), "Run `nase language de data`."
    listed_in = {each.msgid: each.occurrences for each in read_catalogue(GERMAN)}
    # A published course goes by these to leave out what its Python never says.
    assert listed_in == {
        message.text: [(file, "") for file in files] for message, files in messages().items()
    }


def test_the_made_up_language_has_every_message_and_shows_what_is_left_out(made_up):
    assert len(made_up.texts) == len(messages())  # so no two have one key, either
    assert left_out([tr("Back"), percent(0.5), "Back", "50%", "0.5"]) == ["0.5", "50%", "Back"]


def test_german_writes_its_own_numbers_lists_and_nouns(german):
    said = filled("{a:,} {b:.1%} {c} {d}", a=1250, b=0.375, c=0.4, d=Fraction(2, 7))
    assert said == "1.250 37,5\xa0% 0,4 2/7"
    assert listed(["A", "B", "C"]) == "A, B und C"
    nouns = list(map(built_in_deck().noun, ["rabbit", "cat", "horse"]))
    assert [filled("{it:Der}, {it:vom}", it=each) for each in [*nouns, "le lapin"]] == [
        "Der Hase, vom Hasen",
        "Die Katze, von der Katze",
        "Das Pferd, vom Pferd",
        "le lapin, von le lapin",
    ]


def test_a_gap_is_filled_once_and_its_text_stays_text():
    assert tr(r"{a} $\frac{x}{2}$", a="{b}", b="no") == r"{b} $\frac{x}{2}$"
    mixed = tr("<{name}> {chip}", name="<i>", chip=Markup("<b>"))
    assert mixed == Markup("&lt;&lt;i&gt;&gt; <b>") and isinstance(mixed, Markup)


def test_a_third_language_is_data_alone_and_falls_back_to_english(tmp_path):
    folder = polish(tmp_path)
    polib.pofile(str(catalogue_path(folder))).save_as_mofile(str(tmp_path / "pl.mo"))
    with (tmp_path / "pl.mo").open("rb") as compiled, speaking(load_language("pl", tmp_path)):
        second_route = GNUTranslations(compiled)
        for n in [*range(250), 1001, 1012, 1022]:
            expected = second_route.ngettext(TICKETS.text, TICKETS.plural, n).format(n=n)
            assert tr_n(TICKETS.text, TICKETS.plural, n) == expected
        assert tr(HAT.text, total=2.5) == "Losy w kapeluszu: 2,5."
        assert tr("Back") == "Back"
    assert left_to_do(folder, FEW) == (1, [])


def test_a_translation_with_a_fault_is_named_and_never_shown(tmp_path):
    folder = polish(tmp_path, hat="W kapeluszu jest 10 losów.")
    _, faults = left_to_do(folder, FEW)
    assert len(faults) == 2 and "pl.po, line" in faults[0] and "lost the gap {total}" in faults[0]
    with speaking(load_language("pl", tmp_path)):
        assert tr(HAT.text, total=8) == "The hat holds 8 tickets."


def test_new_english_makes_a_translation_stale_and_loses_no_work(tmp_path):
    folder, changed = polish(tmp_path), Message("The hat now holds {total} tickets.")
    assert "no longer has" in left_to_do(folder, {TICKETS: []})[1][0]
    update(folder, {changed: ["a.py"]})
    missing, (fault,) = left_to_do(folder, {changed: []})
    assert missing == 0 and "stale" in fault
    with speaking(load_language("pl", tmp_path)):
        assert tr(changed.text, total=8) == "The hat now holds 8 tickets."
    update(folder, {changed: ["a.py"], TICKETS: ["a.py"]})
    assert read_catalogue(folder)[1].msgstr_plural[2] == "{n} losów"


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("{card:The} fell.", "Sie fiel.", "lost the gap {card}"),
        ("{card:The} fell.", "{card:Der} fiel auf {now}.", "no gap {now}"),
        ("{card:The} fell.", "{card:Dar} fiel.", "no form “Dar”"),
        ("It is {x:.1f}.", "Es ist {x}.", "keep its format"),
        ("Imagine 1,000 days.", "Stell dir 1,000 Tage vor.", "numbers have changed"),
        ("Is it $0.4 + x$?", "Ist es $0{,}4 - x$?", "mathematics has changed"),
        ("# Title", "Titel", "a heading"),
        ("Of 1,000, $0.4$ are {card:the}.", "Von 1.000 ist $0{,}4$ {card:der}.", ""),
    ],
)
def test_what_a_translation_must_keep(source, text, fault):
    found = faults_of(polib.POEntry(msgid=source, msgstr=text), load_language("de"))
    assert (len(found) == 1 and fault in found[0]) if fault else found == []


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("language.toml", 'decimal = ","', "decimal = ,", "language.toml: .*line 2"),
        ("language.toml", "decimal", "dezimal", "is not a key here|must be text"),
        ("language.toml", '"{}%"', '"%"', "“percent” needs one"),
        ("language.toml", '%"\n', '%"\nnouns.m.der = "der {name}"', "nouns.m.der"),
        ("pl.po", "n==1 ? 0", "n==1 ?? 0", "“Plural-Forms” must be a rule"),
        ("pl.po", 'msgid "Back"', "Back", r"pl.po, line \d+: this is not PO"),
    ],
)
def test_a_mistake_in_a_language_is_named_with_its_place(tmp_path, file, old, new, told):
    path = polish(tmp_path) / file
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=told):
        load_language("pl", tmp_path)


@pytest.mark.parametrize("code", ["xx", "../de", "Deutsch", ""])
def test_an_unknown_language_is_refused(code):
    with pytest.raises(BadInput, match=r"Choose from: de, en|not the code of a language"):
        load_language(code)


def test_the_command_begins_a_language_that_the_others_then_take(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nase_edu.translating.sources.every_message", messages)
    result = CliRunner().invoke(nase, ["language", "fr"])
    assert result.exit_code == 1 and f"Not yet translated: {len(messages()):,}" in result.output
    assert load_language("FR").code == "fr"


def test_a_script_gets_its_words_and_nothing_else_from_python(german):
    script = bundled("app.js")
    assert '"Skip":["\\u00dcberspringen"]' in script and "Fallbuch" in script
    assert "NASE_WORDS" not in script and "//messages" not in script
    assert "Lernplattform" not in script  # which only a package says
