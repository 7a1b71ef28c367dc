"""A wrong kind of argument to a public function gets a BadInput, and never Python's own error."""

import inspect
from fractions import Fraction

import pytest

import nase_edu as nase
from nase_edu import BadInput, charts, course, deck, model
from nase_edu.analysis.deck_check import check_deck
from nase_edu.analysis.sharpness import sharpness_belief
from tests.support import played

WRONG = [object(), 7.5, None, "word", [object()], {"a": object()}]
MODULES = nase, charts, course, model
NO_FUNCTIONS = {"BadInput", "CREDIT", "RULES", "SHARPNESS", "TEAMS"}


def calls():
    """For each function, arguments that it takes."""
    ours, record = nase.load_deck(), played(1)
    round = record.game.rounds[0]
    turn, inspector = model.position_at(ours, round, 0), model.Inspector()
    clue, game = round.turns[0].clue, nase.explain(record.to_dict())
    coin = nase.Chooser({0: {"tails": 1}, 1: {"heads": 1, "tails": 1}})
    reading, clues = coin.read("tails"), course.sample_class().head(12)
    fitted, hat, few = nase.estimate(clues), {"paw": 2}, {"games": 2}
    good = {
        nase.Chooser: [{"a": hat}], nase.choices: [clues], nase.estimate: [clues],
        nase.explain: [record.to_dict()], nase.load_deck: [], nase.play: [],
        nase.simulate: few, nase.compare: few, nase.find_deals: ["any"],
        nase.tournament: {"inspectors": ["tickets"], "teams": ["random"]} | few,
        coin.read: ["tails"], coin.deeper: [], reading.then: [coin, "tails"],
        reading.interval: [], reading.predict: [], game.what_if: [1, 1], game.clues: [1, 1],
        model.Inspector: [], inspector.deeper: [], model.Position: [ours, round.cards, turn.roll],
        turn.tickets: ["tickets"], turn.chances: ["tickets"], turn.chooser: [],
        model.all_dice: [turn, clue, inspector], model.entropy: [[1]], model.update: [[1], [1]],
        model.position_at: [ours, round], model.team_belief: ["all-dice", inspector, ours, round],
        sharpness_belief: [ours, [round]], check_deck: [ours], ours.fit: ["paw", "rabbit"],
        deck.with_fit: [ours, "paw", "cake", 1], deck.with_picture: [ours, "yak", hat],
        deck.export_deck: {"deck": ours, "path": "mine.csv", "overwrite": True},
        course.Moment: ["Hello"], course.ask: ["silent-dog"], course.bars: [ours, hat, "Title"],
        course.bayes_table: [ours, ["owl"], {"prior": [Fraction(1)]}, "Title"],
        course.button: ["Go"], course.case: ["clear"], course.case_closed: ["seal", "Done"],
        course.cases: [ours, hat], course.check_code: [1, len], course.chip: [ours, "paw"],
        course.choice: ["Pick", ["a", "b"]], course.explore: [list], course.show: ["Hello"],
        course.grid: [["", "a"], [["b", 1]], "Title"], course.hand_in: ["what_if", len],
        course.mark: ["silent-dog", "1/2"], course.note: ["Hello"], course.onward: ["home"],
        course.percent: [0.5], course.predict: ["key", "Why?", {"Yes": "So."}],
        course.prose: ["Hello"], course.published_counts: ["qing-2015", "blue"],
        course.pulls: [ours, hat, ["paw"], "Pull"], course.raffle: [ours, hat, "Title"],
        course.read_deck: [deck.deck_bytes(ours, "csv"), "deck.csv"], course.say: ["Hello"],
        course.scene: [turn, clue], course.signed: [1], course.slider: ["Fit", range(3)],
        course.speech: ["Hello"], course.switch: ["On"], course.tag: ["p"],
        course.tap: ["key", lambda taps: course.Moment("Hello")],
        course.upload: ["File", course.read_deck],
        course.try_out: [abs, [(1, 1)]], course.in_sight: [played], course.explore_deck: [],
        course.tr: ["Hello"], course.tr_n: ["A die", "{n} dice", 2], course.numeral: [0.5],
        course.paper_round: [], course.tree: [ours, hat, hat, "seen", "not seen"],
    }  # fmt: skip
    good |= dict.fromkeys([charts.bits, charts.beliefs, charts.scores], (game,))
    of_people = ["calibration", "evidence", "people", "sharpness", "surprises"]
    good |= {getattr(charts, name): [fitted] for name in of_people}
    return {function.__qualname__: (function, given) for function, given in good.items()}


def escapes(function, given):
    signature = inspect.signature(function)
    for name, parameter in signature.parameters.items():
        for wrong in WRONG:
            call = signature.bind(**given) if isinstance(given, dict) else signature.bind(*given)
            call.apply_defaults()
            many = {"VAR_POSITIONAL": (wrong,), "VAR_KEYWORD": {"more": wrong}}
            call.arguments[name] = many.get(parameter.kind.name, wrong)
            try:
                function(*call.args, **call.kwargs)
            except BadInput:
                continue
            except Exception as error:
                yield name, wrong, repr(error)[:80]


def test_no_wrong_argument_gets_pythons_own_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tried = calls()
    public = [getattr(it, name) for it in MODULES for name in {*it.__all__} - NO_FUNCTIONS]
    assert {it.__qualname__ for it in public if inspect.signature(it).parameters} <= tried.keys()
    for function, given in tried.values():
        function(**given) if isinstance(given, dict) else function(*given)
    assert {name: found for name, call in tried.items() if (found := list(escapes(*call)))} == {}


def test_the_error_says_what_the_function_takes():
    with pytest.raises(BadInput, match=r"^check_deck takes a Deck as `deck`, not 'owl'\.$"):
        check_deck("owl")
    with pytest.raises(BadInput, match=r"takes a dict \(each a number\) as `tickets`, not \[1\]"):
        course.raffle(nase.load_deck(), [1], "Title")


def test_a_readers_own_error_is_left_alone():
    with pytest.raises(KeyError):
        course.tap("key", lambda taps: {}["missing"])
