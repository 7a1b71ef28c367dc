"""An exercise of ours that is written as data, with its words in the reader's language."""

import re
from collections.abc import Mapping
from typing import Any

from nase_edu.support.language import spoken, tr
from nase_edu.teaching.exercises.blocks import tidied

# The keys that hold words, or numbers in quotes, however deep. The others hold ids and counts.
WORDS = {
    *("title", "question", "hint", "solution", "moral", "names", "noun", "events"),
    *("seen", "unseen", "then", "then_unseen", "table", "headline", "speech"),
    *("stories", "a", "b_if_a", "b_if_not_a"),
}
GAP, NUMBER = re.compile(r"\{[^{}]*\}"), re.compile(r"[\d.,/]+%?")


def translated(exercise: Mapping[str, Any]) -> dict[str, Any]:
    """As an author would have written it in that language, with the same values in its lists.

    Its id is the context of each text, so that a translator has the whole story together.
    """

    def said(given: Any) -> Any:
        if isinstance(given, Mapping):
            return {key: said(each) for key, each in given.items()}
        if isinstance(given, list):
            return list(map(said, given))
        if not isinstance(given, str) or GAP.fullmatch(given):
            return given
        if NUMBER.fullmatch(given):
            return spoken().number(given)
        # Where the lines of the file end is no part of a message.
        return tr(tidied(given) if "\n" in given else given, context=str(exercise.get("id")))

    def entry(key: str, given: Any) -> Any:
        if key == "options":
            return {said(option): said(reply) for option, reply in given.items()}
        return said(given) if key in WORDS or (key == "answer" and "options" in exercise) else given

    return {key: entry(key, given) for key, given in exercise.items()}
