"""The scripts and styles that several subjects share, and the bundles that pages carry."""

import json
from functools import cache
from pathlib import Path

from markupsafe import Markup

from nase_edu.support.language import Message, by_language, spoken

MESSAGES = "//messages "  # begins a bundle's last line
BUNDLES = Path(__file__).parents[2] / "bundles"  # made by tools/bundle.js


@by_language
def bundled(name: str) -> Markup:
    """A script comes with its words, in the reader's language."""
    language, texts = spoken(), {}
    for _, message in script_messages(name):
        if forms := language.translations(message):
            texts["\4".join(filter(None, [message.context, message.text]))] = forms
    words = {key: getattr(language, key) for key in ("decimal", "thousands", "percent")}
    words |= {"plurals": "".join(map(str, language.plurals)), "texts": texts}
    given = json.dumps(words, separators=(",", ":")).replace("<", r"\u003c")
    return Markup(_parts(name)[0].replace("NASE_WORDS", given))


def script_messages(name: str) -> list[tuple[str, Message]]:
    """Those of a bundle, each with the script that it is in."""
    return [(file, Message(*message)) for file, *message in json.loads(_parts(name)[2] or "[]")]


@cache
def _parts(name: str) -> tuple[str, str, str]:
    return (BUNDLES / name).read_text("utf-8").partition(MESSAGES)


def call(function: str, *data: object) -> str:
    """Hands data to a function that a bundle exports, where there is no page to put the data in.

    It is in ASCII, so that it reads the same whatever encoding a host declares.
    """
    given = (json.dumps(each, separators=(",", ":"), allow_nan=False) for each in data)
    return f"Nase.{function}({','.join(given)});\n"


def started(name: str, function: str, *data: object) -> str:
    """A bundle that begins with this call."""
    return f"{bundled(name)}{call(function, *data)}"
