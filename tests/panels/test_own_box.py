"""A round from a box whose cards and dice we do not know."""

from fractions import Fraction

import pytest

from nase_edu.course import paper_round
from tests.panels.moves import move

CARDS = ["Hase", "Möhre", "<b>Drachen", "Eule", "Torte"]
ROLL = ["Blatt", "Pfote", "Schale", "Sonne", "Anker"]
FITS = {"Blatt": [2, 2, 0, 0, 0], "Pfote": [4, 0, 0, 0, 0], "Schale": [1, 1, 0, 0, 2]}


def play(form, kind, value=None):
    return move(form, kind, own=True, step=form.own.get("step"), value=value)


def opened(*steps):
    form = paper_round(sharpness=2)
    for step in [("open", True), *steps]:
        assert not play(form, *step)
    return form


def turn(form, roll=ROLL):
    """Returns the pairs that it asked about."""
    assert not play(form, "names", roll) and not play(form, "place", roll[0])
    asked = []
    while form.own["stage"] == "fits":
        face = form.own["table"]["prompt"].split("“")[1].split("”")[0]
        cards = [card for card, _ in form.own["rating"]["rows"]]
        asked += [(face, card) for card in cards]
        play(form, "fits", [FITS.get(face, [0] * 5)[CARDS.index(card)] for card in cards])
    return asked


def eliminate(form, card, answer="safe"):
    assert not play(form, "eliminate", card) and not play(form, answer)


def test_the_chances_are_those_worked_out_by_hand():
    form = opened(("names", CARDS))
    assert len(turn(form)) == 25
    shares = [Fraction(4, 24), Fraction(4, 9), Fraction(1, 5), Fraction(1, 5), Fraction(1, 8)]
    chances = [card["belief"] for card in form.own["table"]["cards"]]
    assert chances == pytest.approx([each / sum(shares) for each in shares], abs=1e-4)
    # Among blank dice, the clue has 1/2 of two hats and 1/5 of three: 5/16 for the hare.
    assert form.own["table"]["remark"] == "Pfote was passed over, so Hase fell from 31% to 15%."


def test_only_new_pairs_with_cards_on_the_table_are_asked_about():
    form = opened(("names", CARDS))
    turn(form)
    eliminate(form, "Torte")
    assert "was a clue in this round" in play(form, "names", ["blatt ", *ROLL[1:]])
    assert turn(form, ["Mond", "PFOTE", *ROLL[2:]]) == [("Mond", card) for card in CARDS[:4]]
    eliminate(form, "Hase", "secret")
    assert "card was Hase!" in form.own["table"]["prompt"] and form.own["table"]["debrief"]
    numbers = form.own["numbers"]
    assert "<b>Drachen" not in numbers and "Bits" not in numbers and "luck" not in numbers

    later = paper_round(sharpness=2)
    assert later.own["table"] == form.own["table"] and not play(later, "again")
    assert set(later.own["naming"]["known"]) == set(CARDS)
    play(later, "names", [each.lower() for each in CARDS])
    assert turn(later) == []
    assert "another tab" in play(form, "again") and form.own == later.own


def test_four_safe_cards_leave_the_secret_one():
    form = opened(("names", CARDS))
    for number, card in enumerate(CARDS[1:]):
        turn(form, [f"clue {number}", *ROLL[1:]])
        eliminate(form, card)
    assert form.own["table"]["prompt"] == "Solved! The secret card was Hase."


def test_a_fit_can_be_changed_a_step_undone_and_the_box_forgotten():
    form = opened(("names", CARDS))
    turn(form)
    before, stale = form.own["table"]["cards"], form.own["step"]
    play(form, "rate")
    assert [fit for _, fit in form.own["rating"]["rows"]] == FITS["Blatt"]
    assert "from 0 to 4" in play(form, "fits", [9, 0, 0, 0, 0])
    move(form, "undo", own=True, step=stale)
    play(form, "fits", [0, 4, 0, 0, 0])
    play(form, "undo"), play(form, "undo")
    assert form.own["stage"] == "eliminate" and form.own["table"]["cards"] != before
    play(form, "forget")
    assert paper_round().own["naming"]["known"] == []


def test_where_our_deck_knows_both_names_its_fit_is_offered():
    form = opened(
        ("names", ["Rabbit", *CARDS[1:]]), ("names", ["Paw", *ROLL[1:]]), ("place", "Paw")
    )
    assert form.own["rating"]["rows"][0] == ["Rabbit", 4] and "Rabbit" in form.own["art"]


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (["a", "b", " ", "d", "e"], "Give card 3 a name"),
        (["a", "b", "A", "d", "e"], "“A” is there twice"),
        (["a" * 41, "b", "c", "d", "e"], "at most 40 letters"),
    ],
)
def test_names_that_will_not_do_are_refused(names, told):
    assert told in play(opened(), "names", names)
