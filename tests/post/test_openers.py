"""The single rounds have clear clues on any deck that has some, and the essay says no more."""

from random import Random

import pytest

from nase_edu.deck import Deck, read_deck
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.interactives.rounds import Rounds
from nase_edu.hosts.post.openers import openers
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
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


@pytest.mark.parametrize(("links", "sharpness"), [(1, 4), (3, 4), (4, 1)])
def test_few_links_still_give_legal_rounds_that_open_with_a_strong_clue(links, sharpness):
    deck = sparse_deck(links)
    rounds = openers(deck, Inspector(sharpness=sharpness), 9)
    assert len({round.target for round in rounds}) >= 8
    for round in rounds:
        fits = [deck.fit(turn.clue, round.target) for turn in round.turns]
        assert fits == [4] * links + [0] * (4 - links)
        game = Game(deck.box).deal(round.cards, round.target)
        for turn in round.turns:
            game = game.roll(turn.roll).place(turn.clue).eliminate(turn.eliminated)
        assert game.round.over


@pytest.mark.parametrize(
    ("links", "claim"),
    [(0, "few clues that tell"), (3, "to open with a clear clue"), (4, "for their clear clues")],
)
def test_the_essay_claims_what_the_deck_gave(links, claim):
    assert claim in Rounds(sparse_deck(links), Inspector(), Assets()).how_picked()


def test_a_clue_that_fits_every_card_is_not_clear():
    deck = read_deck(as_csv(grid(weights=(0, 0, 0, 0, 1))), "all alike")
    assert "clear" not in Rounds(deck, Inspector(), Assets()).how_picked()


def test_every_clue_of_the_built_in_rounds_is_clear(deck):
    assert "picked for their clear clues" in (post() / "index.html").read_text("utf-8")
    for pack in packs(post(), "round"):
        (round,) = pack["deals"][0]["record"]["rounds"]
        for turn in round["turns"]:
            fits = {symbol: deck.fit(symbol, round["target"]) for symbol in turn["roll"]}
            assert fits[turn["clue"]] == max(fits.values()) >= 2
