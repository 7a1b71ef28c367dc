"""The frame around a lesson: its title, the way to the others, and the player's script."""

from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment

from nase_edu.figures.cast import portrait
from nase_edu.hosts.templates import templates_in
from nase_edu.teaching.courses.lesson import WHOLE

WEB = Path(__file__).with_name("web")


def course_templates(folder: Path, bundle: str, address: Callable[[str], str]) -> Environment:
    """A host's own templates and the player's. Each is rendered with a `course` and a `lesson`.

    The script of the host's `bundle` calls `player`, and feeds it Python's messages.
    """
    templates = templates_in(folder, WEB)
    templates.globals |= {"bundle": bundle, "address": address}
    templates.globals |= {"portrait": portrait(), "whole": WHOLE}
    return templates
