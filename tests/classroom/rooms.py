"""Driving a class with no server round it."""

import re
from html import unescape

from tests.ours import COURSE


def enrol(room, count):
    return [room.pupil_with(room.join()) for _ in range(count)]


def labels(room):
    return [move.label for move in room.plan.moves(room.context)]


def press(room, times=1):
    for _ in range(times):
        room.move(labels(room)[0])


def go(room, title):
    titles = [activity.title for activity in room.plan.activities]
    room.advance(room.plan.turned_to(titles.index(title)))


def add(room, what):
    room.advance(room.plan.adding(what, room.context, COURSE))


def poll_for(room, pupil):
    return room.scene_for(pupil).polls[0]


def vote(room, pupil, choice):
    room.vote(pupil, poll_for(room, pupil).key, choice)


def take(room, check, knows):
    """Put a check. Each pupil of `knows` gets every vote right, or every vote wrong."""
    add(room, check)
    while room.scene("projector").voting:
        for pupil, right in knows.items():
            choices = poll_for(room, pupil).choices
            vote(room, pupil, next(each.label for each in choices if each.best == right))
        press(room)
    return room.plan.activity


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())
