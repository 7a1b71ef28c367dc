"""The post's deals are fair, and its single rounds open clearly on any deck that allows it."""

from dataclasses import replace
from random import Random

import pytest

from nase_edu.deck import Deck, read_deck
from nase_edu.games.records import Manner
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.deals import whole_game
from nase_edu.hosts.post.interactives.rounds import Rounds
from nase_edu.hosts.post.released import released_rounds
from nase_edu.model.inspectors import Inspector
from tests.deck.samples import as_csv, grid
from tests.post.support import packs, post


def sparse_deck(links):
    """Ten pictures, each with so many strong fits, on different dice."""
    blank = read_deck(as_csv(grid([*"abcdefghij"], weights=(1, 0, 0, 0, 0))), "sparse")
    rng = Random(links)
    strong = [
        (rng.choice(die), picture)
        for picture in blank.pictures
        for die in rng.sample(blank.box.dice, links)
    ]
    return Deck("sparse", blank.box, dict.fromkeys(strong, 4))


def test_a_roll_tells_nothing_of_the_secret_card(deck):
    """Whichever card is secret, a reader who has seen the same things gets the same dice next."""
    for deal in whole_game(deck, Manner(sharpness=10, deals="fair"), 0):
        seen = deal.begun(deck)
        gone, *left = (card for card in deal.round.cards if card != deal.round.target)
        others = [replace(deal, round=replace(deal.round, target=card)) for card in left]
        assert {other.begun(deck).turn.roll for other in others} == {seen.turn.roll}
        seen = seen.eliminate(gone)
        supposed = [replace(seen, rounds=(replace(seen.round, target=card),)) for card in left]
        assert len({deal.next_turn(deck, game).turn.roll for game in [seen, *supposed]}) == 1


def test_a_deck_with_few_links_keeps_the_rounds_that_it_had():
    deck = sparse_deck(3)
    deals = released_rounds(deck, Inspector())
    assert len({deal.round.target for deal in deals}) >= 7
    for round in (deal.round for deal in deals):
        assert [deck.fit(turn.clue, round.target) for turn in round.turns] == [4, 4, 4, 0]


@pytest.mark.parametrize(("links", "claim"), [(0, "few clues that tell"), (3, "a clear clue")])
def test_an_essay_claims_what_the_deck_gave(links, claim):
    assert claim in Rounds(sparse_deck(links), None, Assets()).how_picked()


def test_a_clue_that_fits_every_card_is_not_clear():
    deck = read_deck(as_csv(grid(weights=(0, 0, 0, 0, 1))), "all alike")
    assert "clear" not in Rounds(deck, None, Assets()).how_picked()


def test_the_built_in_rounds_are_fair_and_open_with_an_obvious_link(deck):
    for pack in packs(post(), "round"):
        (round,) = pack["deals"][0]["record"]["rounds"]
        assert (round["deals"], round["sharpness"]) == ("fair", 10)
        assert max(deck.fit(round["turns"][0]["clue"], card) for card in round["cards"]) >= 3
