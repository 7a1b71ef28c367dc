"""Every claim about a turn agrees with its numbers, which are worked out again here."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from nase_edu.analysis.explanation import explain_record
from nase_edu.analysis.turns import explain_round
from nase_edu.figures.table.debrief import chosen_turn, debrief, debrief_turn
from nase_edu.figures.table.sentences import NOTHING_TELLING, clue_story, move_story, unchosen_story
from nase_edu.games.records import Manner
from nase_edu.model.inspectors import Inspector
from tests.support import EXAMPLES, nase, played

SETTINGS = [
    ("tickets", 4, 130),
    ("tickets", 1, 15),
    ("tickets", 20, 30),
    ("thoughtful", 4, 40),
    ("code", 4, 15),
]
CHANCE = r"([<>]?\d+)%"
MOVED = f"from {CHANCE} to {CHANCE}"


@cache
def rounds():
    games = [
        played(f"{rule} {sharpness} {seed}", rule, sharpness, cover=0.15)
        for rule, sharpness, count in SETTINGS
        for seed in range(count)
    ]
    return [round for game in games for round in explain_record(game).rounds]


def turns():
    return [(round, turn) for round in rounds() for turn in round.turns]


def tickets(turn, card):
    """By the rulebook's words, and not by the model's arrays."""
    at, fit, sharpness = turn.position, turn.position.deck.fit, turn.inspector.sharpness
    others = [other for other in at.cards if other != card and other not in at.eliminated]
    rule = {
        "tickets": lambda die: sharpness ** fit(die, card),
        "thoughtful": lambda die: sharpness ** (fit(die, card) - max(fit(die, o) for o in others)),
        "code": lambda die: sorted(at.roll)[at.cards.index(card)] == die,
    }[turn.inspector.rule]
    return {die: rule(die) for die in at.roll}


def shows(written, chance):
    return abs(int(written.strip("<>")) - 100 * chance) <= (1 if written[0] in "<>" else 0.5001)


def test_a_story_is_as_defined():
    assert len(turns()) > 3000
    for _, turn in turns():
        covered, uncovered = turn.belief("after_clue"), turn.belief("after_unchosen")
        falls = {
            card: covered[card] - uncovered[card]
            for card in covered
            if covered[card] - uncovered[card] >= 0.02
            and max(tickets(turn, card).values()) > tickets(turn, card)[turn.clue]
        }
        if not falls:
            assert turn.story is None
            continue
        card, die = turn.story
        assert (
            card == turn.eliminated
            if turn.eliminated in falls
            else falls[card] == max(falls.values())
        )
        assert tickets(turn, card)[die] == max(tickets(turn, card).values())


def test_what_the_unchosen_dice_said_agrees_with_its_numbers():
    kinds = Counter()
    for _, turn in turns():
        sentence, because = unchosen_story(turn)
        covered, uncovered = turn.belief("after_clue"), turn.belief("if_uncovered")
        fell = rf"(\w+) was passed over, so the (.+) (?:fell|would have fallen) {MOVED}"
        if said := re.search(fell, sentence):
            die, card, hat = said[1].lower(), said[2], tickets(turn, said[2])
            assert hat[die] > hat[turn.clue] and uncovered[card] < covered[card]
            assert shows(said[3], covered[card]) and shows(said[4], uncovered[card])
            assert ("would have" in sentence) == turn.covered
            if held := re.search(
                rf"{die} would hold ([\d,.]+).*, and {turn.clue} only ([\d,.]*\d)", because
            ):
                numbers = [float(each.replace(",", "")) for each in held.groups()]
                assert numbers == pytest.approx([hat[die], hat[turn.clue]], rel=0.01)
            kinds["held" if held else turn.inspector.rule] += 1
        elif said := re.search(rf"moved the (.+) {MOVED}", sentence):
            card, hat = said[1], tickets(turn, said[1])
            assert shows(said[2], covered[card]) and shows(said[3], uncovered[card])
            assert ("would have" in sentence) == turn.covered and turn.story is None
            assert ("only" in sentence) == (abs(covered[card] - uncovered[card]) < 0.02)
            if because:
                assert hat[turn.clue] == max(hat.values()) and uncovered[card] > covered[card]
            kinds["rose" if because else "moved"] += 1
        else:
            assert (sentence, because) == (NOTHING_TELLING, "")
            assert uncovered == pytest.approx(covered, abs=0.01)
            kinds["silent"] += 1
    assert set(kinds) == {"held", "code", "rose", "moved", "silent"}


def assert_points_the_way_it_claims(words):
    if said := re.search(rf"(fell|cut|chance rose) [^.]*{MOVED}", words):
        was, now = (int(each.strip("<>")) for each in said.groups()[1:])
        assert now > was if said[1] == "chance rose" else now < was, words


def fickle(roll, target, table):
    return [1 + len(symbol + target) % 3 for symbol in roll]


ASSUMED = [Inspector(), Inspector("thoughtful"), Inspector("code"), Inspector("tickets", 1)]
ASSUMED += [Inspector().deeper(), Inspector(fickle)]


@pytest.mark.parametrize("assumed", ASSUMED, ids=lambda each: each.name)
def test_no_two_sentences_about_a_turn_disagree(assumed):
    """Whoever gave the clues, and whoever the team took him for."""
    for played_round in rounds()[:: 12 if assumed.plain else 60]:
        round, deck = played_round.round, played_round.turns[0].position.deck
        manner = Manner(covered=tuple(turn.covered for turn in played_round.turns))
        for turn in explain_round(deck, round, manner, assumed).turns:
            silent = unchosen_story(turn).sentence == NOTHING_TELLING
            for giver in (played_round.played, None):
                told = debrief_turn(turn, round.target, giver)
                assert not (silent and (told["question"] or "passed over" in told["says"]))
                assert_points_the_way_it_claims(told["says"])


def test_a_move_names_the_card_that_was_the_target():
    for round, turn in turns():
        told, belief = move_story(turn), turn.belief("after_unchosen")
        if safer := re.search(
            rf"been {CHANCE}\. The (.+) would have been safer, at {CHANCE}", told
        ):
            assert belief[safer[2]] < belief[turn.eliminated]
            assert shows(safer[1], belief[turn.eliminated]) and shows(safer[3], belief[safer[2]])
            lost = told.startswith(f"The secret card was the {round.round.target}.")
            assert lost == (not turn.safe)


@cache
def debriefs():
    return [(round, debrief(round)) for round in rounds()]


def debriefed_turns():
    for round, told in debriefs():
        for turn, part in zip(round.turns, told["turns"], strict=True):
            yield round.round.target, turn, part


def test_a_verdict_judges_the_risk_and_not_the_outcome():
    kinds = Counter()
    for _, turn, told in debriefed_turns():
        verdict, belief = told["verdict"], turn.belief("after_unchosen")
        least = min(belief[card] for card in belief if card not in turn.position.eliminated)
        excess, sound = belief[turn.eliminated] - least, verdict["kind"] in ("sound", "unlucky")
        assert excess < 0.11 if sound else excess > 0.1
        assert turn.safe == (verdict["kind"] in ("sound", "lucky"))
        assert shows(re.search(CHANCE, verdict["words"])[1], belief[turn.eliminated])
        shown = {card["name"]: card for card in told["cards"]}
        assert all(shows(card["chance"][:-1], belief[name]) for name, card in shown.items())
        assert shown[turn.eliminated]["role"] == "eliminated"
        if not sound:
            safer = re.search(rf"\. The (.+) would have been safer, at {CHANCE}", verdict["words"])
            assert belief[safer[1]] == least and shows(safer[2], least)
            assert shown[safer[1]]["role"] == "safer"
        kinds[verdict["kind"]] += 1
    assert len(kinds) == 4


def test_what_gave_it_away_really_happened():
    kinds = Counter()
    for target, turn, told in debriefed_turns():
        says, fit, roll = told["says"], turn.position.deck.fit, turn.position.roll
        stages, card = ("before", "after_unchosen"), None
        if said := re.match("For the (.+), “(.+)” would have been a better clue", says):
            kind, card, stages = "passed over", said[1], ("after_clue", "if_uncovered")
            assert tickets(turn, card)[said[2]] > tickets(turn, card)[turn.clue]
            assert ("Yet it was" in says) == (card == target)
            assert ("Uncovered" in says) == turn.covered
        elif said := re.match(r"The clue “(.+)” fits the (.+?)(?: \(|\.)", says):
            kind, card = "clue", said[2]
            assert said[1] == turn.clue and fit(turn.clue, card) >= 2
        elif said := re.match(
            "The die “(.+)” fits the (.+) best, but it also fits the (.+?)\\.", says
        ):
            kind, card, stages = "shared", said[3], ()
            assert said[2] == target and fit(said[1], target) > fit(turn.clue, target)
            assert fit(said[1], card) >= 2
            others = set(turn.position.cards) - {target, *turn.position.eliminated}
            assert all(fit(turn.clue, other) < fit(said[1], card) for other in others)
        elif said := re.match("No die fits the (.+) well, but a poor roll is a clue", says):
            kind, card = "poor roll", said[1]
            assert max(fit(die, card) for die in roll) < 2
        elif said := re.search(r"already raised the chance of the (.+) to ", says):
            kind, card, stages = "earlier", said[1], ("before",)
            assert turn.belief("before")[card] > 0.2
        elif said := re.search("the chance of the (.+) (from|at) ", says):
            kind, card, stages = "moved", said[1], stages[said[2] == "at" :]
        else:
            kind, stages, number = "code", (), sorted(roll).index(turn.clue) + 1
            assert f"{number}." in says and ("alphabetical" in says) == turn.safe
            assert not told["question"]
        for written, stage in zip(re.findall(CHANCE, says), stages, strict=True):
            assert shows(written, turn.belief(stage)[card])
        assert_points_the_way_it_claims(says)
        assert card in [None, *(each["name"] for each in told["cards"])]
        kinds[kind] += 1
    assert len(kinds) == 7


def test_a_question_has_an_answer_that_a_person_could_find():
    asked = 0
    for target, turn, told in debriefed_turns():
        if question := told["question"]:
            asked += 1
            card, fit = re.match("For the (.+), “", told["says"])[1], turn.position.deck.fit
            hat = tickets(turn, card)
            assert card != target and f"the {card}" in question["ask"]
            assert {"right": True, "words": told["says"]} in question["replies"]
            for die, reply in zip(hat, question["replies"], strict=True):
                assert reply["right"] == (hat[die] == max(hat.values()))
            assert fit(re.search("“(.+?)”", told["says"])[1], card) >= 2
            assert "poor roll" not in question["ask"] or max(fit(d, target) for d in hat) < 2
    assert asked > 500


def test_the_chart_follows_the_secret_cards_chance():
    for target, turn, told in debriefed_turns():
        clue, unchosen = told["steps"]
        chances = [turn.belief(s)[target] for s in ("before", "after_clue", "after_unchosen")]
        assert [clue["was"], clue["now"], unchosen["now"]] == pytest.approx(chances, abs=0.0051)
        assert all(map(shows, re.findall(CHANCE, clue["label"]), chances))
        assert all(map(shows, re.findall(CHANCE, unchosen["label"]), chances[1:]))
        assert (unchosen["label"] == "covered") == turn.covered


def test_a_debrief_is_short_has_no_bits_and_explains_a_loss():
    for round, told in debriefs():
        turn = chosen_turn(told)
        last = told["turns"][-1]
        assert round.round.points == 4 or turn is last or last["hindsight"]
        assert len(" ".join([turn["says"], *turn["verdict"].values()]).split()) <= 60
        assert not re.search(r"\bbits\b|information gain", json.dumps(told))


def test_a_loss_that_earlier_dice_warned_of_is_told_by_the_turn_that_warned_most():
    kinds = Counter()
    for round, told in debriefs():
        target, shown, (*earlier, last) = round.round.target, chosen_turn(told), round.turns
        if last.safe or shown is told["turns"][-1]:
            continue
        chances = [[t.belief(s)[target] for s in ("before", "after_unchosen")] for t in earlier]
        was, now = chances[[each["dice"] for each in told["turns"]].index(shown["dice"])]
        assert now - was > max(0, *(b - a - 0.02 for a, b in chances))
        written = re.findall(CHANCE, shown["says"])
        assert len(written) == 2 and all(map(shows, written, (was, now)))
        verdict = shown["verdict"]
        assert verdict["kind"] == "mistake" and f"turn {len(round.turns)}," in verdict["words"]
        assert shows(re.search(CHANCE, verdict["words"])[1], last.risk)
        kinds[shown["says"].split()[0]] += 1
    assert set(kinds) == {"The", "For", "These"}


def test_a_persons_clue_is_judged_by_its_fit():
    for target, turn, _ in debriefed_turns():
        fits = {die: turn.position.deck.fit(die, target) for die in turn.position.roll}
        assert ("no die" in clue_story(turn, target)) == (fits[turn.clue] == max(fits.values()))


def test_the_command_tells_the_same_story():
    game = [EXAMPLES / "game.json", "--deck", EXAMPLES / "deck.csv"]
    data, text = json.loads(nase("explain", *game, "--json").stdout), nase("explain", *game).stdout
    stories = [turn["story"] for round in data["rounds"] for turn in round["turns"]]
    assert any(stories)
    for story in filter(None, stories):
        assert f"{story['die']} was passed over, so {story['card']} fell" in text
    assert f"scores {data['account']['par']:.1f} points" in text and "offered" not in text
