from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nase_edu.deck import built_in_deck
from nase_edu.rules import Box, Game, IllegalMove, deal_at_random, rank, roll_at_random
from tests.support import played

ROW = ["rabbit", "carrot", "kite", "owl", "cake"]
ROLL = ["leaf", "paw", "bowl", "sun", "anchor"]


@pytest.fixture
def dealt(deck):
    return Game(deck.box).deal(ROW, "rabbit")


@given(st.integers())
def test_every_game_played_is_legal(seed):
    """Checked against the deck itself, not by the rules' own checks."""
    deck, game = built_in_deck(), played(seed).game
    cards = [deck.pictures.index(card) // 2 for round in game.rounds for card in round.cards]
    assert len(set(cards)) == 25
    points = 0
    for round in game.rounds:
        placed, unchosen = set(), set()
        for turn in round.turns:
            dice = {deck.symbols.index(symbol) // 6 for symbol in turn.roll}
            assert len(dice) == 5 and unchosen <= dice and not placed & dice
            assert turn.clue in turn.roll
            placed.add(deck.symbols.index(turn.clue) // 6)
            unchosen = dice - placed
        gone = [turn.eliminated for turn in round.turns]
        assert len(set(gone)) == len(gone) <= 4 and round.target not in gone[:-1]
        assert gone[-1] == round.target or len(gone) == 4
        points += len(gone) - (gone[-1] == round.target)
    assert game.score == points


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (lambda game: game.roll(ROLL[:4]), "5 dice, not 4"),
        (lambda game: game.roll([*ROLL[:4], "fish"]), "“sun” and “fish” are on one die"),
        (lambda game: game.roll([*ROLL[:4], "yeti"]), "no symbol “yeti”"),
        (lambda game: game.place("leaf"), "time to roll"),
        (lambda game: game.deal(ROW, "owl"), "round before is over"),
        (lambda game: game.roll(ROLL).place("moon"), "was not rolled"),
        (lambda game: game.roll(ROLL).eliminate("owl"), "time to place"),
        (lambda game: game.roll(ROLL).place("paw").eliminate("dog"), "not one of the round"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(dealt, deck, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        move(dealt)
    assert dealt == Game(deck.box).deal(ROW, "rabbit")


def test_the_placed_die_stays_out_and_the_unchosen_come_back(dealt):
    game = dealt.roll(ROLL).place("leaf").eliminate("owl")
    with pytest.raises(IllegalMove, match="already placed"):
        game.roll(["meat", "paw", "bowl", "sun", "anchor"])
    with pytest.raises(IllegalMove, match="must be rolled again"):
        game.roll(["moon", "star", "bowl", "sun", "anchor"])
    game = game.roll(["moon", "key", "bed", "fish", "eye"]).place("key")
    with pytest.raises(IllegalMove, match="already been eliminated"):
        game.eliminate("owl")


def test_eliminating_the_target_ends_the_round_and_keeps_the_points(dealt):
    game = dealt.roll(ROLL).place("leaf").eliminate("owl")
    game = game.roll(["moon", "key", "bed", "fish", "eye"]).place("key").eliminate("rabbit")
    assert (game.score, game.next_move) == (1, "deal")
    with pytest.raises(IllegalMove, match="the target was eliminated"):
        game.roll(ROLL)
    with pytest.raises(IllegalMove, match=r"“bank” is used twice .*rabbit and bank"):
        game.deal(["bank", "dog", "cat", "pig", "cow"], "dog")


def test_no_sixth_round():
    with pytest.raises(IllegalMove, match="over after 5 rounds"):
        played(1).game.deal(ROW, "owl")


def test_the_inspector_passes_clockwise_and_a_small_deck_is_reshuffled(deck):
    rng = Random(0)
    game = Game(Box(deck.box.dice, tuple((card,) for card in ROW)), ("Ada", "Bo", "Cy"))
    inspectors = []
    while not game.over:
        game = roll_at_random(deal_at_random(game, rng), rng)
        inspectors.append(game.inspector)
        game = game.place(game.turn.roll[0]).eliminate(game.round.target)
    assert inspectors == ["Ada", "Bo", "Cy", "Ada", "Bo"]


@pytest.mark.parametrize("players", [("A",), tuple("ABCDEF"), ("A", "A"), ("A", " ")])
def test_two_to_five_named_players(deck, players):
    with pytest.raises(IllegalMove):
        Game(deck.box, players)


def test_the_ten_ranks():
    assert {rank(score) for score in range(12)} == {"Clueless Snooper"}
    assert ", ".join(rank(score) for score in range(12, 21)) == (
        "Cadet, Constable, Police Chief, Investigator, FBI Agent, Code Breaker, "
        "International Spy, Investigative Genius, Master Detective"
    )
