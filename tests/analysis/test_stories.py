"""Every claim about a turn agrees with its numbers, which are worked out again here."""

import json
import re
from collections import Counter
from functools import cache
from math import log2

import pytest

from nase_edu.analysis.explanation import explain_record
from nase_edu.analysis.turns import explain_round
from nase_edu.figures.table.confession import confess, confession, speaking
from nase_edu.figures.table.sentences import NOTHING_TELLING, move_story, unchosen_story
from nase_edu.games.records import Manner
from nase_edu.model.inspectors import Inspector
from tests.lessons.first_cases import words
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
            dice = " ".join(unchosen_story(turn))
            for giver in (played_round.played, None):
                told = confess(turn, round.target, giver)
                unchosen = told["steps"][1]["words"]
                if NOTHING_TELLING in dice:
                    assert not told["question"] and not re.search("helped|misled", unchosen)
                elif said := re.search(rf"\b{round.target} (?:fell )?{MOVED}", dice):
                    assert turn.covered or re.findall(CHANCE, unchosen) == list(said.groups())
                # What a clue did for the team is said once, by its step.
                assert not re.search("meant nothing|good clue|helped|misled", told["why"]["words"])


def test_a_round_with_no_question_claims_no_silence():
    coded = [each for each in rounds() if each.inspector.name == "code"]
    told = json.dumps(list(map(confession, coded)))
    assert "The unchosen dice helped" in told and NOTHING_TELLING not in told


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


def test_he_confesses_what_really_happened():
    kinds = Counter()
    for round in rounds():
        target = round.round.target
        for turn, told in zip(round.turns, confession(round)["turns"], strict=True):
            why, hat = told["why"]["words"], tickets(turn, target)
            fits = {die: turn.position.deck.fit(die, target) for die in hat}
            best, named = hat[turn.clue] == max(hat.values()), re.findall(r"\w+", why.lower())
            claims = {
                "Awful roll": not any(fits.values()),
                "I fumbled": hat.get(named[2], 0) > hat[turn.clue],
                "Poor roll": best and max(fits.values()) == fits[turn.clue] == 1,
                "I picked": best and max(fits.values()) == fits[turn.clue] >= 2,
                "I wasn’t looking": len(set(hat.values())) == 1,
                "My card was": str(sorted(hat).index(turn.clue) + 1) in named,
                "I ignore pictures": str(round.round.cards.index(target) + 1) in named,
                f"{named[0].title()} fitted": best and fits.get(named[0], 0) > fits[turn.clue],
            }
            (kind,) = (opening for opening in claims if why.startswith(opening))
            assert claims[kind] and turn.clue in named, why
            kinds[kind.split()[-1]] += 1
    assert len(kinds) == 7  # two of them end in “roll”


def test_the_question_and_the_chart_agree_with_the_numbers():
    asked = 0
    for round in rounds():
        target, told = round.round.target, confession(round)["turns"]
        for turn, each in zip(round.turns, told, strict=True):
            for step, bits in zip(each["steps"], round.bits_for_target(turn).values(), strict=True):
                if step.get("lost"):
                    assert step["to"] == step["from"] and not turn.safe
                elif min(step["from"], step["to"]) > log2(0.0125) + 0.01:
                    assert step["to"] - step["from"] == pytest.approx(bits, abs=0.011)
                    assert "misled" in step["words"] or bits > -0.02 or "left it" in step["words"]
                    assert ("misled" not in step["words"] or bits < 0) and (
                        "helped" not in step["words"] or bits > 0
                    )
            if question := each["question"]:
                asked += 1
                card = re.search(r"(?:ruled out|against) the (.+)\.", question["ask"])[1]
                hat, (was, now) = (
                    tickets(turn, card),
                    (turn.belief(s)[card] for s in ("after_clue", "if_uncovered")),
                )
                assert (
                    card != target
                    and now < was
                    and (now <= 0.1 or "ruled out" not in question["ask"])
                )
                for die, reply in zip(hat, question["replies"], strict=True):
                    assert reply["right"] == (hat[die] > hat[turn.clue])
                    assert (
                        "I’d have picked" not in reply["words"] or hat[die] > sum(hat.values()) / 2
                    )
                assert all(map(shows, re.findall(CHANCE, question["answer"]), (was, now)))
    assert asked > 1000


def test_no_confession_is_longer_than_sixty_words():
    """At its longest: the question unanswered, a wrong die's reply, and the wordiest step."""
    for round in rounds():
        told = confession(round)
        asked, steps = (
            speaking(told["turns"], "question"),
            (s for t in told["turns"] for s in t["steps"]),
        )
        shown = [
            speaking(told["turns"], "why")["words"],
            told["title"],
            "clue, unchosen dice, elimination",
        ]
        shown.append(max((step["words"] for step in steps), key=lambda it: len(words(it))))
        if asked:
            reply = max(
                (it["words"] for it in asked["replies"] if not it["right"]),
                key=lambda it: len(words(it)),
            )
            said = max(
                f"Turn 1. {asked['ask']} {reply}", asked["answer"], key=lambda it: len(words(it))
            )
            shown += ["Turn 2.", said, "Clue", *round.turns[0].position.roll]
        assert len(words(" ".join(shown))) <= 60, shown


def test_a_lost_round_is_explained_by_a_turn_that_went_wrong():
    for round in (each for each in rounds() if each.round.points < 4):
        told = confession(round)["turns"]
        turn = next(each for each in told if each["why"] is speaking(told, "why"))
        assert turn is told[-1] or turn["steps"][1]["to"] < turn["steps"][0]["from"]


def test_the_command_tells_the_same_story():
    game = [EXAMPLES / "game.json", "--deck", EXAMPLES / "deck.csv"]
    data, text = json.loads(nase("explain", *game, "--json").stdout), nase("explain", *game).stdout
    stories = [turn["story"] for round in data["rounds"] for turn in round["turns"]]
    assert any(stories)
    for story in filter(None, stories):
        assert f"{story['die'].title()} was passed over, so the {story['card']} fell" in text
    assert f"scores {data['account']['par']:.1f} points" in text and "offered" not in text
