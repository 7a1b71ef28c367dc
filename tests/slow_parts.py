"""The slow parts of our own post, kit and published course, each made once in a run.

Many tests build these, by command or by call, and each of them would make the same parts again.
A test that compares two builds must make at least one of them without this.
"""

import pickle
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest

from nase_edu import publishing, site
from nase_edu.deck import Deck, built_in_deck
from nase_edu.hosts.browser import build
from nase_edu.hosts.kit import pages
from nase_edu.hosts.post.interactives import rounds
from nase_edu.hosts.post.states import States
from nase_edu.support.language import ENGLISH, spoken
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.courses.courses import Course
from tests.shared import built_once

PARTS = [
    (site, "site_files"),
    (pages, "kit_pages"),
    (publishing, "post_files"),
    (publishing, "kit_pages"),
    (build, "compiled"),
    (build, "stored_views"),
]


@contextmanager
def slow_parts_shared():
    with pytest.MonkeyPatch.context() as patch:
        for module, name in PARTS:
            patch.setattr(module, name, _made_once(getattr(module, name)))
        patch.setattr(rounds, "States", _states)
        yield


def _states(*arguments):
    """Posts with other words or links have the same deals, which take most of the time."""
    return SimpleNamespace(to_dict=partial(_made_once(_deal), *arguments))


def _deal(*arguments):
    return States(*arguments).to_dict()


def _made_once(make):
    def made(*arguments):
        ours = our_course(), built_in_deck(), built_in_deck(ENGLISH)
        rest = [it for it in arguments if not any(it is each for each in ours)]
        if any(isinstance(it, Course | Deck | Path) for it in rest):  # no repr tells all of these
            return make(*arguments)
        rest.append(spoken().code)
        folder = built_once(
            f"{make.__name__}-{sha256(repr(rest).encode()).hexdigest()[:16]}",
            lambda folder: (folder / "part").write_bytes(pickle.dumps(make(*arguments))),
        )
        return pickle.loads((folder / "part").read_bytes())

    return made
