"""Every whole page is a Jinja template that extends `web/shell.html`.

Nothing on a lesson's path may import this, since a published course has no Jinja.
"""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nase_edu.figures.art import CREDIT
from nase_edu.figures.web import bundled
from nase_edu.support.language import spoken, tr, tr_n
from nase_edu.support.words import numeral

SHARED = Path(__file__).with_name("web")


def templates_in(*folders: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader([*folders, SHARED]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"bundled": bundled, "credit": CREDIT}
    templates.globals |= {"tr": tr, "tr_n": tr_n, "spoken": spoken, "numeral": numeral}
    return templates
