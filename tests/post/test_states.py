"""The states that the page looks up, against the engine's own explanation of each round."""

import json
import re
from fractions import Fraction
from itertools import permutations, product
from math import log2

import pytest

from nase_edu.analysis.account import round_account
from nase_edu.analysis.simulation import simulate
from nase_edu.analysis.turns import STAGES, explain_round
from nase_edu.deck import PICTURE_LIMIT, read_deck
from nase_edu.figures.table.debrief import debrief
from nase_edu.figures.table.sentences import move_story, unchosen_story
from nase_edu.games.records import Manner, record_from_dict
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.deals import whole_game
from nase_edu.hosts.post.interactives.dice import dice_figure, inspector_figure
from nase_edu.hosts.post.interactives.rounds import Rounds
from nase_edu.hosts.post.interactives.teams import GAMES, SEED
from nase_edu.hosts.post.released import released_games
from nase_edu.hosts.post.states import States
from nase_edu.model.inspectors import Inspector
from nase_edu.support.words import percent, signed
from tests.deck.samples import as_csv, grid
from tests.ours import exercise
from tests.post.support import RELEASED, figure_data, packs, post


def played(deck, deal, way):
    game = deal.begun(deck).eliminate(way[0])
    for card in way[1:]:
        game = deal.next_turn(deck, game).eliminate(card)
    return game.round


@pytest.mark.parametrize("sharpness", [1, 10, 100, "released"])
def test_every_way_through_a_deal_is_as_explained(deck, sharpness):
    if sharpness == "released":
        deal = released_games(deck, Inspector())[0][0]
    else:
        deal = whole_game(deck, Manner(sharpness=sharpness, deals="fair"), sharpness)[0]
    single, in_a_game = (States(deck, deal, whole).to_dict() for whole in (False, True))
    cards, target = deal.round.cards, deal.round.target
    ways = {order[: min(order.index(target) + 1, 4)] for order in permutations(cards)}
    assert len(ways) == 65
    for way in ways:
        explained = explain_round(deck, played(deck, deal, way), deal.manner)
        assert_bits(explained, walked(single, explained))
        moves = [move for _, move in walked(in_a_game, explained)]
        assert sum(move["points"] for move in moves) == explained.round.points
        account = round_account(explained)
        assert in_a_game["par"] == pytest.approx(account["par"], abs=1e-6)
        assert sum(it["mistake"] for it in moves) == pytest.approx(account["mistakes"], abs=1e-6)


def walked(data, explained):
    """The state and the move of each turn, as the page finds them."""
    state, found = data["states"][data["start"]], []
    for turn, told in zip(explained.turns, debrief(explained)["turns"], strict=True):
        move = state["moves"][explained.round.cards.index(turn.eliminated)]
        assert state["told"] | move["told"] | {"dice": state["dice"]} == told
        assert [card["label"] for card in state["cards"]] == [*map(percent, turn.after_unchosen)]
        assert {card["state"] for card in state["cards"]} <= {"up", "out"}
        found.append((state, move))
        state = data["states"][move["next"]]
    assert "moves" not in state
    return found


def assert_bits(explained, found):
    doubt = log2(5)
    for turn, (state, move) in zip(explained.turns, found, strict=True):
        assert state["chances"] == [[*map(percent, getattr(turn, stage))] for stage in STAGES[:3]]
        for bits, gain in zip([*state["bits"], move["bits"]], turn.bits.values(), strict=True):
            assert bits["label"] == signed(gain)
            assert bits["gain"] == pytest.approx(gain, abs=1e-6)
            # Each bar begins where the one above it ended, and a whole track is log2(5) bits.
            ends = sorted([doubt / log2(5), (doubt := doubt - gain) / log2(5)])
            assert [bits["left"], bits["left"] + bits["width"]] == pytest.approx(ends, abs=0.002)
        assert (move["unchosen"], move["story"]) == (unchosen_story(turn), move_story(turn))


def test_the_games_are_legal_and_share_no_deal(deck):
    games = packs(post(), "game")
    for game in games:
        records = [deal["record"] for deal in game["deals"]]
        whole = records[0] | {"rounds": [record["rounds"][0] for record in records]}
        assert record_from_dict(whole, "game", deck).game.over
    rows = {tuple(d["record"]["rounds"][0]["cards"]) for game in games for d in game["deals"]}
    assert len(rows) == 30


def test_the_sample_round_gives_no_playable_target_away():
    playable = {d["name"] for f in ("round", "game") for p in packs(post(), f) for d in p["deals"]}
    assert figure_data(post(), "bits")["sample"]["name"] not in playable


def test_all_turnings_of_the_dice_match_tickets_counted_by_hand(deck):
    data = figure_data(post(), "dice")
    rolls = list(product(*([face["symbol"] for face in die] for die in data["faces"])))
    assert len(rolls) == len(data["states"]) == 6**4
    over_all_rolls = [0] * 5
    for roll, (_, labels, suspect, _) in zip(rolls, data["states"], strict=True):
        chances = [
            Fraction(4 ** deck.fit(data["clue"], card), sum(4 ** deck.fit(s, card) for s in roll))
            for card in data["cards"]
        ]
        for label, chance in zip(labels, chances, strict=True):
            error = abs(int(label.strip("<>%")) - 100 * chance / sum(chances))
            assert error <= (1 if label[0] in "<>" else 0.5)
        assert suspect in (-1, chances.index(max(chances)))
        over_all_rolls = [a + float(b) for a, b in zip(over_all_rolls, chances, strict=True)]
    assert data["covered"][1] == [percent(each / sum(over_all_rolls)) for each in over_all_rolls]


def test_the_slider_has_ten_stops_and_the_simulators_scores():
    data = figure_data(post(), "teams")
    assert len(data["stops"]) == 10
    assert len({team["mean"] for team in data["stops"][0]["teams"]}) == 1  # as the essay says
    best = f"{simulate(GAMES, seed=SEED).mean:.1f}"
    assert data["stops"][data["start"]]["teams"][-1]["mean"] == best
    assert f"<strong>{best}</strong>" in (post() / "index.html").read_text("utf-8")


def test_the_essay_quotes_the_rounds_that_fair_deals_lose():
    page = (post() / "index.html").read_text("utf-8")
    hasty, careful = map(int, re.findall(r"loses (\d+)%", page))
    scores = simulate(GAMES, deals="fair", seed=SEED).counts
    # With so few losses, a game short of 20 points has nearly always lost one round of its five.
    assert careful == pytest.approx(100 * (1 - scores[-1] / GAMES) / 5, abs=0.6)
    assert hasty > 3 * careful


def test_the_host_never_shows_the_car_and_switching_wins_two_in_three():
    data = figure_data(post(), "monty")
    wins = 0
    for (car, opens), pick in product(data["shows"], range(3)):
        assert opens[pick] not in (pick, car)
        ending = data["endings"][pick][opens[pick]]
        assert "in 20 of them: 67%" in ending["html"]
        wins += ending["other"] == car
    assert Fraction(wins, 3 * len(data["shows"])) == Fraction(2, 3)


@pytest.mark.parametrize("lesson", [2, 3, 4])
def test_practice_has_the_exercises_that_were_released_with_their_named_mistakes(lesson):
    data = figure_data(post(), f"lesson-{lesson}", "practice.html")
    released = json.loads((RELEASED / "exercise-ids.json").read_bytes())[str(lesson)]
    for part, ids in released.items():
        assert {each[0]["id"] for each in data[part]} == set(ids)
    for versions in data["core"] + data["more"]:  # “new numbers” are new
        assert len({each["question"] for each in versions}) == len(versions)
        assert (len(versions) > 1) == exercise(versions[0]["id"]).fresh
    for asked in (versions[-1] for versions in data["core"] + data["more"]):
        source = exercise(asked["id"], asked["draw"])
        wrong = [option["reply"] for option in asked["options"] if not option["right"]]
        assert sorted(wrong) == sorted(mistake.reply for mistake in source.mistakes)
        assert len(asked["options"]) == len(wrong) + 1


@pytest.mark.parametrize(
    ("pictures", "weights", "sharpness"),
    [(5, (1, 0, 0, 0, 0), 4), (5, (15, 2, 1, 1, 1), 1), (PICTURE_LIMIT, (15, 2, 1, 1, 1), 100)],
)
def test_any_deck_has_figures(pictures, weights, sharpness):
    rows = grid([f"picture {n}" for n in range(pictures)], weights=weights)
    parts = read_deck(as_csv(rows), "deck"), Inspector(sharpness=sharpness), Assets()
    rounds = Rounds(parts[0], sharpness, Assets()).round().data
    assert len({deal["name"] for deal in rounds["deals"] + rounds["released"]}) == 6 + 8
    assert len(dice_figure(*parts).data["states"]) == 6**4
    assert len(inspector_figure(*parts).data["turns"]) == 6
