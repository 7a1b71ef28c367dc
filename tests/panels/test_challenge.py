"""The case that a pupil tries on a friend."""

from fractions import Fraction

import pytest

from nase_edu import Chooser, course
from nase_edu.panels.sharing.challenge import CARDS, CLUE, GIVEAWAYS, HAND_OVER, ROLL, SECRET
from tests.panels.moves import move


def test_only_the_unchosen_dice_can_crack_it(deck):
    hats = {card: {die: 10 ** deck.fit(die, card) for die in ROLL} for card in CARDS}
    reading = Chooser(hats).read(CLUE)
    assert set(reading.face_value.values()) == {Fraction(1, 3)}
    assert reading.belief[SECRET] > 0.8
    assert len({deck.die_number(die) for die in ROLL}) == 5
    better = {die: card for card in CARDS for die in ROLL if hats[card][die] > hats[card][CLUE]}
    assert better == GIVEAWAYS
    for die in {*ROLL} - {*GIVEAWAYS}:  # of which he says that they tell nothing
        assert len({deck.fit(die, card) for card in CARDS}) == 1


@pytest.mark.parametrize(("guess", "sent"), [("cow", "I read"), ("school", "The Inspector fooled")])
def test_a_friend_plays_it_at_the_same_device_and_sends_a_true_result(guess, sent):
    step = course.challenge()
    assert step.done and step.view["share"]["label"] == "Send it to a friend"
    for number, tap in enumerate([HAND_OVER, guess, "snow", "pencil"]):
        turned = [card["name"] for card in step.view["cards"] if card["state"] != "up"]
        assert turned == [SECRET] * (number > 1)
        assert move(step, "button", value=tap, step=number) == ""
    assert step.view["share"]["text"].startswith(sent)
    move(step, "again", step=4)
    assert [action["label"] for action in step.view["actions"]] == [HAND_OVER]
