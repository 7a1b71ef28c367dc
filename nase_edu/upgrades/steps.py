"""The steps that our lessons had in release 26166da, which addresses and stored places still name.

Release c755d1f showed each lesson whole, and stored no place.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Released(NamedTuple):
    core: Sequence[str] = ()
    further: Sequence[str] = ()  # the optional steps
    finished_by: Sequence[Sequence[str]] = ()  # for each release, the exercises that finished it


def _released(core: str, further: str, *finished_by: str) -> Released:
    return Released(core.split(), further.split(), [each.split() for each in finished_by])


RELEASED = {
    "first_cases": _released(
        "an-obvious-clue change-seats rabbit-or-carrot count-it frame-a-suspect a-head-start"
        " a-second-clue the-dog the-cat three-doors only-nice step.12",
        "",
        "only-nice",
    ),
    "01_play": _released(
        "clear no-clues one-blind-guess play-commonest guessers-round half-marks play-luckiest"
        " quiz-by-guessing step.9",
        "step.10 score-a-game guess-and-survive perfect-by-luck step.14",
        "one-blind-guess guessers-round half-marks quiz-by-guessing",
        "score-a-game one-blind-guess guess-and-survive guessers-round half-marks"
        " perfect-by-luck quiz-by-guessing",
    ),
    "02_inspector": _released(
        "fill-the-hat inspector-hundred-draws chance-of-the-clue inspector-cats"
        " inspector-turned-round which-way-round likelihood two-playlists skaters-and-caps"
        " step.10",
        "step.11 tickets-for-a-fit tickets-in-the-hat inspector-sharper another-target"
        " music-and-choir step.17",
        "chance-of-the-clue which-way-round two-playlists skaters-and-caps",
        "tickets-for-a-fit tickets-in-the-hat chance-of-the-clue school-raffle which-way-round",
    ),
    "03_hundred_cases": _released(
        "cases-how-sure count-a-hundred left-or-right whose-playlist bot-or-human cases-rare"
        " count cheat-detector step.9",
        "cases-head-start head-start last-slice cases-total how-often-this-clue step.15 step.16",
        "left-or-right whose-playlist bot-or-human cheat-detector",
        "from-chance-to-cases keep-the-matches count-a-hundred head-start late-for-school",
    ),
    "04_unchosen_die": _released(
        "unchosen-hats paw-passed-over frame-the-owl sack-the-guards silent-dog chooser"
        " one-word-clue quiet-coach step.9",
        "no-reply favourite-passed-over safest-card unchosen-glasses friend-with-glasses"
        " unchosen-covered unchosen-worth step.17 step.18",
        "paw-passed-over silent-dog one-word-clue quiet-coach",
        "which-way-it-points paw-passed-over turn-one-die silent-dog",
    ),
    "05_clue_after_clue": _released(
        "carry-latecomer carry-both secret-note crew-or-spy a-reckless-move safe-elimination"
        " carry dragon-egg new-account step.10",
        "carry-climb order-of-clues night-visitor trick-coin step.15 step.16",
        "secret-note crew-or-spy safe-elimination dragon-egg new-account",
        "safe-elimination carry-it-forward clue-then-card one-clue-then-another two-clues"
        " order-of-clues trick-coin",
    ),
    "06_bits": _released(
        "three-questions halving-questions bits-doublings count-the-doublings bits-surer"
        " bits-buy bits-best-split best-question bits step.10",
        "bits-six bits-in-a-round bits-from-a-guess bits-favourite uneven-doubt"
        " gain-from-a-clue less-sure-than-before worth-asking bits-total bits-long-run step.21"
        " step.22",
        "halving-questions count-the-doublings best-question",
        "halving-questions bits-in-a-round bits-from-a-guess uneven-doubt gain-from-a-clue"
        " less-sure-than-before worth-asking",
    ),
    "07_skill_or_luck": _released(
        "luck-replay risk-of-a-move good-move-lost worth-a-shot luck-cost luck-account"
        " mistakes-or-luck luck-long-run risk step.10",
        "cost-of-a-move luck-in-a-round lucky-guessers luck-contest how-many-games"
        " luck-calibration too-sure rain-forecast step.19 step.20",
        "risk-of-a-move good-move-lost worth-a-shot mistakes-or-luck",
        "risk-of-a-move good-move-lost cost-of-a-move luck-in-a-round lucky-guessers"
        " how-many-games too-sure rain-forecast",
    ),
    "08_other_inspectors": _released(
        "others-feed only-the-hits others-hosts random-host armour-the-drone drones-that-return"
        " a-thoughtful-clue selection library-poll step.10",
        "monty-hall glowing-reviews names-from-a-hat others-three code-inspector step.16"
        " thoughtful-choice others-square step.19 step.20",
        "only-the-hits random-host drones-that-return library-poll",
        "code-inspector thoughtful-choice thoughtful-tickets sharp-or-sleepy monty-hall"
        " random-host medical-test glowing-reviews",
    ),
    "09_exam": _released(
        "name-your-count fill-the-table fill-the-tree test-independence exam-rumour careless"
        " read-the-notation step.8",
        "fill-the-venn one-or-the-other exam-bag two-sweets one-rumour step.14",
        "name-your-count fill-the-table fill-the-tree test-independence read-the-notation",
    ),
}
# Where a step went, if it was replaced by one with another name.
REPLACED = {
    "first_cases#count-it": "03_hundred_cases#the-squeak",
    "first_cases#a-head-start": "03_hundred_cases#the-wet-page",
    "first_cases#a-second-clue": "05_clue_after_clue#the-whistle",
    "first_cases#the-dog": "04_unchosen_die#the-quiet-guards",
    "first_cases#the-cat": "04_unchosen_die#the-quiet-guards",
    "first_cases#frame-a-suspect": "04_unchosen_die#frame-the-owl",
    "first_cases#three-doors": "04_unchosen_die#the-game-show",
    "03_hundred_cases#cases-rare": "03_hundred_cases#the-crowd",
    "04_unchosen_die#unchosen-hats": "04_unchosen_die#the-hidden-plate",
    "04_unchosen_die#sack-the-guards": "04_unchosen_die#the-quiet-guards",
    "04_unchosen_die#unchosen-worth": "04_unchosen_die#two-detectives",
    "05_clue_after_clue#a-reckless-move": "05_clue_after_clue#the-alibi",
}


def released_steps(lesson: str, prefix: str) -> Released:
    """An author's lesson, which has a prefix, may share its name with one of ours."""
    return Released() if prefix else RELEASED.get(lesson, Released())
