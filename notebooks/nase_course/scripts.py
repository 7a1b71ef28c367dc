"""Beats written as scripts, and the questions that every count asks.

A script yields a moment and is sent the tap that answers it, so it reads from top to bottom.
"""

from collections.abc import Callable, Generator, Mapping
from functools import wraps
from typing import TypeVar

from nase_edu.course import Moment
from nase_edu.figures.cast import Mood
from nase_edu.support.language import tr

from .pictures.line_up import LineUp

Result = TypeVar("Result")
Script = Generator[Moment, str, Result]


def script(play: Callable[[], Script[None]]) -> Callable[[list[str]], Moment]:
    """For `course.tap`. Its last moment must offer nothing to tap."""

    @wraps(play)
    def respond(taps: list[str]) -> Moment:
        playing = play()
        moment = next(playing)
        for tap in taps:
            moment = playing.send(tap)
        return moment

    return respond


def so_many(some: int, of: int) -> str:
    return tr("{some} in {of}", some=some, of=of)


def quiz(
    question: str, replies: Mapping[str, str | None], picture: object, mood: Mood = "calm"
) -> Script[None]:
    """Goes on at the button with no reply. A wrong one is taken away, so that none sticks."""
    buttons = list(replies)
    tap = yield Moment(question, buttons=buttons, picture=picture, mood=mood)
    while reply := replies[tap]:
        buttons = [each for each in buttons if each != tap]
        tap = yield Moment(reply, buttons=buttons, picture=picture, mood="thinking")


def keep(line_up: LineUp, name: str, question: str) -> Script[LineUp]:
    """Asks how many of a suspect's times have the clue, and returns with the others faded."""
    suspect = line_up[name]
    (some, of), times, kept = suspect.share, suspect.times, suspect.kept
    wrong = {
        times: tr(
            "That would keep them all, but only {some} in every {of} match what happened. How "
            "many of the {times} is that?",
            some=some,
            of=of,
            times=times,
        ),
        times - kept: tr(
            "Those are the dots that do not match, and we throw them out. How many of the "
            "{times} are left?",
            times=times,
        ),
        some: tr(
            "That would be right for {of} dots, but this pile has {times}. What is {some}/{of} "
            "of {times}?",
            of=of,
            times=times,
            some=some,
        ),
    }
    likeliest = [number for number in wrong if number != kept][-2:]
    offered = {number: wrong[number] for number in likeliest} | {kept: None}
    yield from quiz(question, {str(n): offered[n] for n in sorted(offered)}, picture=line_up)
    return line_up.counted(name)


def count(line_up: LineUp, name: str, question: str) -> Script[LineUp]:
    """Asks for a suspect's chance once all are counted, and returns with the chances on show."""
    kept, imagined = line_up[name].kept, sum(each.times for each in line_up.suspects)
    wrong = {
        imagined: tr(
            "That still counts the faded dots, and they do not match what happened. How many "
            "bright dots are there in all?"
        ),
        line_up[name].times: tr(
            "That looks at one pile only. It could be any of the bright dots, so count the other "
            "pile’s too."
        ),
    }
    offered = wrong | {line_up.left: None}
    replies = {so_many(kept, of): offered[of] for of in sorted(offered)}
    yield from quiz(question, replies, picture=line_up)
    return line_up.settled().with_chances()


def point_at(
    line_up: LineUp, likeliest: str, question: str, wrong: Mapping[str, str]
) -> Script[None]:
    """Goes on once the `likeliest` is tapped. Any other gets its reply, and is offered no more."""
    left = line_up.names
    tap = yield Moment(question, picture=line_up.offering(), mood="thinking")
    while tap != likeliest:
        left = [name for name in left if name != tap]
        line_up = line_up.settled()
        tap = yield Moment(wrong[tap], picture=line_up.offering(*left), mood="thinking")
