"""The hand-ins, grading worksheets and own questions among a teacher's files."""

import re
from dataclasses import dataclass

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE
from nase_edu.support.language import english, tr
from nase_edu.support.unpacking import Unpacker, is_json
from nase_edu.teaching.courses.toml_files import SIZE_LIMIT as COURSE_LIMIT
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework.hand_in import SIZE_LIMIT, HandIn, read_hand_in
from nase_edu.teaching.homework.moodle_worksheet import Worksheet, read_worksheet
from nase_edu.teaching.homework.senders import MOODLE, Sender, sender_of
from nase_edu.teaching.writing.drafts import drafts_in

TABLES = (".csv", ".tsv", ".txt")
COURSE = re.compile(r"(?i)(^|/)course[^/]*\.toml(\.txt)?$")


@dataclass(frozen=True)
class Submission:
    file: str
    hand_in: HandIn
    sender: Sender | None

    @property
    def name(self) -> str:
        """Moodle's is surer than the one typed."""
        return (self.number_in("moodle") and self.sender and self.sender.name) or self.hand_in.name

    def number_in(self, platform: str) -> str:
        return self.sender.number if self.sender and self.sender.platform == platform else ""


class Pile(Unpacker):
    wanted, size_limit, read_limit = english("a hand-in"), SIZE_LIMIT, 20 * MEGABYTE

    def __init__(self) -> None:
        super().__init__()
        self.submissions: list[Submission] = []
        self.worksheets: dict[frozenset[str], Worksheet] = {}  # by who is in it: the last stands
        self.written: dict[str, Recipe] = {}  # the teacher's own questions

    def limit_for(self, name: str) -> int:
        return COURSE_LIMIT if COURSE.search(name) else super().limit_for(name)

    def read(self, name: str, content: bytes) -> None:
        if COURSE.search(name) and not (MOODLE.search(name) or ".zip/" in name.lower()):
            self.weigh(len(content))  # one that a pupil has uploaded is never the key
            self.written |= drafts_in(content, name).recipes
        elif is_json(content):
            self.weigh(len(content))
            hand_in = read_hand_in(content, name)
            self.submissions.append(Submission(name, hand_in, sender_of(name, hand_in)))
        elif name.lower().endswith(TABLES) and not MOODLE.search(name):
            self.weigh(len(content))
            sheet = read_worksheet(content, name)
            self.worksheets[frozenset(sheet.participants)] = sheet
        else:
            raise BadInput(tr("{file}: not a hand-in.", file=name))
