"""The built-in deck in German, a teacher's own beside it, and games that change their language."""

import ast
import json
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from click.testing import CliRunner

from nase_edu.analysis.explaining import explain
from nase_edu.analysis.telling import telling_positions
from nase_edu.cli.commands.deck import command
from nase_edu.deck import (
    built_in_deck,
    deck_bytes,
    empty_deck,
    is_built_in,
    read_deck,
    title_of,
    with_fit,
    with_picture,
)
from nase_edu.deck.edit import own_reasons, with_name
from nase_edu.deck.nouns import our_nouns
from nase_edu.deck.stored import deck_from_dict, deck_to_dict
from nase_edu.games.records import read_record
from nase_edu.games.referee import Referee, Setup
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from nase_edu.hosts.post.interactives import puzzles
from nase_edu.panels.decks import picker
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.sharing import challenge
from nase_edu.support.catalogues import load_language, our_languages
from nase_edu.support.errors import BadInput
from nase_edu.support.files import shipped
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.exercises.worked import lesson_deck
from nase_edu.teaching.learners.ladder import daily
from tests.languages.made_up import left_out

GERMAN = load_language("de")
BOTH_WAYS = [(GERMAN, ENGLISH), (ENGLISH, GERMAN)]
LIST = """Bild;Symbol;Passung;Begründung
Hase;Pfote;4;
Boot;wasser;4;es schwimmt
Zelle;Auge;3;
rabbit;paw;4;
Atom;Ball;2;
"""


def won(referee):
    while not (round := referee.record.game.round).over:
        referee.eliminate(next(card for card in round.table if card != round.target))
    return referee


def test_every_german_name_has_a_gender_and_is_like_no_other(german):
    nouns = our_nouns().values()
    assert len({str(noun).casefold() for noun in nouns}) == 156
    assert all(noun.forms in map(GERMAN.nouns.get, "mfn") for noun in nouns)
    assert all(len(noun.stems) in (1, 4) and len(str(noun)) <= 13 for noun in nouns)
    assert [f"{our_nouns()[id]:Den}" for id in ("rabbit", "castle", "lock")] == [
        "Den Hasen",
        "Die Burg",
        "Das Schloss",
    ]


def test_german_has_its_own_links_and_every_strong_one_has_a_german_reason(german):
    ours, english = built_in_deck(), built_in_deck(ENGLISH)
    assert [it.fit("music", "worm") for it in (ours, english)] == [2, 0]
    assert [it.fit("ball", "bat") for it in (ours, english)] == [0, 2]
    assert (title_of(ours), title_of(english)) == ("Standard", "Standard (en)")
    assert lesson_deck() is english and ours.fingerprint != english.fingerprint
    for deck in (ours, english):
        strong = [link for link, fit in deck.links.items() if fit > 1]
        assert all(deck.reason(*link) not in ("", deck.reasons[link]) for link in strong)


def test_a_language_with_no_fits_of_its_own_plays_on_the_english_ones(made_up):
    deck = built_in_deck()
    assert deck is built_in_deck(ENGLISH)
    assert not left_out([*map(deck.label, deck.art), *(deck.reason(*it) for it in deck.reasons)])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Wurm,music,2", "not the English name of a picture"),
        ("worm,ear,2", "not the English name of a symbol"),
        ("worm,music,5", "from 0 to 4"),
        ("worm,sun,1\nworm,sun,2", "line 3.*have a fit already"),
    ],
)
def test_a_slip_in_a_languages_fits_is_named(tmp_path, row, cause):
    (tmp_path / "fits.csv").write_text(f"picture,symbol,fit\n{row}\n")
    with pytest.raises(BadInput, match=cause):
        built_in_deck(replace(ENGLISH, folder=tmp_path))


@pytest.mark.parametrize("language", our_languages(), ids=lambda it: it.code)
def test_fixed_positions_have_the_same_fits_in_every_language(language):
    ours, english = built_in_deck(language), built_in_deck(ENGLISH)
    assert telling_positions(ours) == telling_positions(english)
    positions = [(it.cards, it.turns[0].roll) for it in telling_positions(ours)]
    positions += [
        (it.cards, it.roll) for it in (puzzles.PUZZLE, puzzles.WITHOUT_PAW, puzzles.PIZZA)
    ]
    positions.append((challenge.CARDS, challenge.ROLL))
    links = [(die, card) for cards, roll in positions for die in roll for card in cards]
    assert [link for link in links if ours.fit(*link) != english.fit(*link)] == []


def test_the_case_of_the_day_has_the_same_cards_in_both_languages():
    case = daily(date(2026, 3, 1))

    def dealt(language):
        referee = won(Referee(built_in_deck(language), case.setup, deal=case.deals[0]))
        while not referee.record.game.over:
            referee.carry_on()
            won(referee)
        return [(round.cards, round.target) for round in referee.record.game.rounds]

    assert dealt(GERMAN) == dealt(ENGLISH)


def test_our_names_and_reasons_stay_translated_after_edits_and_storage(german):
    deck = with_picture(with_fit(built_in_deck(), "sun", "Wurm", 1), "mouse trap")
    deck = with_name(with_name(deck, "Hase", "🐰 Hase"), "Katze", "Kater")
    deck = with_fit(deck, "Pfote", "Hase", 4, deck.reason("paw", "rabbit"))
    kept = json.loads(json.dumps(deck_to_dict(deck)))
    for language, names, why in [
        (GERMAN, ["Hase", "Kater", "mouse trap"], "der Ohrwurm"),
        (ENGLISH, ["rabbit", "Kater", "mouse trap"], "in German a catchy tune is an earworm"),
    ]:
        with speaking(language):
            deck = deck_from_dict(kept)
            assert list(map(deck.label, ["rabbit", "Kater", "mouse trap"])) == names
            assert deck.reason("music", "worm") == why
            assert not is_built_in(deck) and not own_reasons(deck)


def test_a_teachers_names_stand_bare_unless_they_are_ours_in_her_language(german):
    deck = read_deck(LIST.encode(), "Tiere.csv")
    assert [f"{deck.noun(it):den}" for it in (*deck.pictures, "paw")] == [
        *("den Hasen", "das Boot", "Zelle", "rabbit", "Atom", "die Pfote")
    ]
    assert deck.art["Boot"] == built_in_deck().art["boat"]
    assert deck.reason("paw", "Hase") == "Hasen haben weiche Pfoten"
    assert deck.reason("water", "Boot") == "es schwimmt"
    with speaking(ENGLISH):
        assert [f"{deck.noun(it):the}" for it in ("Hase", "rabbit")] == ["Hase", "the rabbit"]
        listed = LIST.replace("Bild;Symbol;Passung", "picture;symbol;fit")
        assert read_deck(listed.encode(), "Tiere.csv").fingerprint == deck.fingerprint


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
@pytest.mark.parametrize("reader", [GERMAN, ENGLISH], ids=lambda it: it.code)
def test_a_german_export_has_german_names_and_reads_back(german, file_type, reader):
    deck = with_fit(built_in_deck(), "paw", "rabbit", 4, "mein Grund")
    content, names = deck_bytes(deck, file_type), list(map(deck.label, deck.art))
    order = list(map(deck.label, deck.in_name_order(deck.symbols)))
    with speaking(reader):
        back = read_deck(content, f"Karten.{file_type}")
        assert (back.fits == deck.fits).all() and not back.warnings
        assert [back.art[name] for name in names] == list(deck.art.values())
        assert own_reasons(back) == {("Pfote", "Hase"): "mein Grund"}
        assert back.in_name_order(back.symbols) == order


def test_pictures_are_found_and_sorted_by_the_names_that_show(german):
    deck = built_in_deck()
    assert picker.tiles(deck, "bar")["names"] == ["bear"]
    assert picker.tiles(deck, "")["names"][:3] == ["monkey", "watch", "car"]
    assert list(map(deck.spell_picture, ["boot", "Boot", " HASE", "Rabbit"])) == [
        *("boot", "boat", "rabbit", "rabbit")
    ]
    with pytest.raises(BadInput, match="„Hase“ gibt es schon"):
        with_picture(deck, "Hase")


def test_the_code_inspector_goes_by_the_names_that_show(german):
    deck = built_in_deck()
    round = won(Referee(deck, Setup(inspector="code"), Random(1))).record.game.round
    for turn in round.turns:
        names = sorted(map(deck.label, turn.roll))
        assert deck.label(turn.clue) == names[round.cards.index(round.target)]
    names = {"sun": "Zebra", "fish": "Ärmel", "bell": "arm", "book": "Arzt"}
    assert empty_deck().keeping(names).in_name_order(names) == ["bell", "fish", "book", "sun"]


@pytest.mark.parametrize(("begun", "later"), BOTH_WAYS, ids=lambda it: it.code)
@pytest.mark.parametrize("rule", ["tickets", "code"])
def test_a_game_goes_on_and_is_explained_on_its_own_deck(begun, later, rule):
    storage, setup = MemoryStorage(), Setup(inspector=rule)
    with speaking(begun):
        first = Referee(built_in_deck(), setup, deal="one")
        SavedGame(storage, "table", built_in_deck(), setup).save_game(first)
        dice = list(map(first.deck.label, first.deck.symbols))
        record = won(first).record.to_json()
        risks = [turn.risk for turn in explain(record).rounds[0].turns]
    with speaking(later):
        kept = won(SavedGame(storage, "table", built_in_deck(), setup).fetch_game(None))
        assert kept.record.to_json() == record
        assert (list(map(kept.deck.label, kept.deck.symbols)) == dice) == (rule == "code")
        assert not read_record(record.encode(), "game.json", built_in_deck()).warnings
        assert [turn.risk for turn in explain(record).rounds[0].turns] == risks


@pytest.mark.parametrize(("begun", "later"), BOTH_WAYS, ids=lambda it: it.code)
def test_a_class_opens_on_its_own_deck(begun, later):
    store = Store.in_memory()
    with speaking(begun):
        room = Room.create(store, built_in_deck(), Setup(inspector="code"))
        order = room.context.deck.alphabet.tolist()
    with speaking(later):
        deck = Room(store, room.id).context.deck
        assert is_built_in(deck) and deck.fingerprint == built_in_deck(begun).fingerprint
        assert deck.alphabet.tolist() == order
        assert deck.reason("paw", "cat") == built_in_deck().reason("paw", "cat")


def test_the_command_line_exports_and_checks_a_german_deck(tmp_path):
    run, blank, listed = CliRunner().invoke, tmp_path / "leer.csv", tmp_path / "Tiere.csv"
    assert run(command, ["export", str(blank), "--blank", "--lang", "de"]).exit_code == 0
    assert blank.read_text("utf-8-sig").splitlines()[:2] == ["Würfel (die);Symbol", "1;☀ Sonne"]
    listed.write_text(LIST, "utf-8")
    report = run(command, ["check", str(listed), "--lang", "de"]).output
    assert "Tiere.csv: keine Fehler" in report and "„Hase“, „Boot“" in report


def test_no_lesson_takes_its_numbers_from_the_fits_of_the_readers_language():
    lessons = [*shipped("notebooks").glob("0*.py"), shipped("notebooks") / "first_cases.py"]
    nodes = [node for file in lessons for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    by_default = {
        ast.unparse(call.func).rpartition(".")[2]
        for call in calls
        if "deck" not in (keyword.arg for keyword in call.keywords)
    }
    assert "lesson_deck" in by_default
    assert not by_default & {"load_deck", "simulate", "compare", "find_deals", "explain"}
