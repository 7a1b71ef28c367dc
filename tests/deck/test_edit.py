import pytest

from nase_edu.deck import empty_deck, with_fit, with_picture, without_picture
from nase_edu.support.errors import BadInput


def test_one_fit_changes_and_the_old_deck_does_not(deck):
    changed = with_fit(deck, "Paw", " RABBIT", 1)
    assert (changed.fit("paw", "rabbit"), deck.fit("paw", "rabbit")) == (1, 4)
    assert (changed.fits != deck.fits).sum() == 1 and changed.box == deck.box
    assert changed.name != deck.name and changed.reason("paw", "rabbit") == ""
    back = with_fit(changed, "paw", "rabbit", 4)
    assert (back.fingerprint, back.reasons, back.art) == (deck.fingerprint, deck.reasons, deck.art)


def test_a_reason_of_ones_own_lasts_as_long_as_its_link(deck):
    link = "anchor", "rabbit"
    changed = with_fit(with_fit(deck, *link, 2, "a ship's rabbit"), *link, 3)
    assert changed.reason(*link) == "a ship's rabbit"
    assert with_fit(changed, *link, 3, "").reason(*link) == ""
    gone = with_fit(changed, *link, 0)
    assert link not in gone.links and link not in gone.reasons


def test_a_picture_is_added_and_removed(deck):
    more = with_picture(deck, "🦊 renard", {"paw": 3, "sun": 0})
    assert (more.pictures[-1], more.art["renard"]) == ("renard", "1F98A")
    assert more.links == {**deck.links, ("paw", "renard"): 3}
    less = without_picture(more, "renard")
    assert (less.box, less.links, less.art) == (deck.box, deck.links, deck.art)


def test_removing_one_side_keeps_the_other(deck):
    assert without_picture(deck, "grapes").box.cards[0] == ("umbrella",)


def test_an_empty_deck_has_our_dice_and_their_art(deck):
    empty = empty_deck()
    assert (empty.symbols, empty.pictures, empty.art["sun"]) == (deck.symbols, (), "2600")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda deck: with_picture(deck, " \u200b"), "empty"),
        (lambda deck: with_picture(deck, "🐰 Rabbit"), "repeated"),
        (lambda deck: with_picture(deck, "x" * 101), "at most 100"),
        (lambda deck: with_picture(deck, "fox", {"tail": 3}), "no symbol “tail”"),
        (lambda deck: with_fit(deck, "paw", "rabbit", 5), "0 to 4, not 5"),
        (lambda deck: with_fit(deck, "paw", "rabbit", 2.5), "0 to 4, not 2.5"),
        (lambda deck: with_fit(deck, "paw", "rabbit", 2, "x" * 301), "at most 300"),
        (lambda deck: without_picture(deck, "yeti"), "no picture “yeti”"),
    ],
)
def test_a_bad_change_is_refused(deck, change, cause):
    with pytest.raises(BadInput, match=cause):
        change(deck)
