"""A teacher gives it the pupils' files, and gets their marks. It saves nothing."""

from base64 import b64decode
from copy import deepcopy
from io import BytesIO

from nase_edu.deck import Deck
from nase_edu.figures.pieces import tag
from nase_edu.figures.results.choices import class_choices
from nase_edu.figures.results.marks import details, file_notes, overview
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.support.storage import Storage
from nase_edu.support.unpacking import ZIP_LIMIT
from nase_edu.teaching.choices.choices_file import choices_csv
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.toml_files import SIZE_LIMIT as COURSE_LIMIT
from nase_edu.teaching.homework.gradebook import Gradebook
from nase_edu.teaching.homework.hand_in import SIZE_LIMIT
from nase_edu.teaching.homework.marks_file import marks_bytes
from nase_edu.teaching.homework.moodle_grades import Grading, gradings
from nase_edu.teaching.homework.submissions import Pile
from nase_edu.teaching.writing.drafts import KeptDrafts


class GradebookSheet(Panel):
    script = ("teachers", "gradebook")

    def __init__(self, course: Course, deck: Deck, device: Storage) -> None:
        self._deck, self._drafts = deck, KeptDrafts(device)
        self._course, self._pile, self._book = course, Pile(), Gradebook(course, [])
        self._filled: list[Grading] = []
        self._received = bytearray()  # the chosen files, end to end: one message holds too little
        super().__init__(limits={"file": SIZE_LIMIT, "zip": ZIP_LIMIT, "toml": COURSE_LIMIT})

    def summary(self) -> str:
        return tr("Choose your pupils’ files, and get their marks.")

    def act(self, kind: str, move: Json) -> None:
        if kind in ("xlsx", "csv"):
            name = tr("marks", context="file name")
            self.download(f"{name}.{kind}", marks_bytes(self._book, kind, kind == "csv"))
        elif kind == "choices":
            name = tr("choices", context="file name")
            self.download(f"{name}.csv", choices_csv(self._book.choices(nameless=True)))
        elif kind == "worksheet" and move.get("at") in range(len(self._filled)):
            self.download(self._filled[move["at"]].name, self._filled[move["at"]].content)
        elif kind == "piece":
            self._received[int(move["at"]) :] = b64decode(move["content"])
        elif kind == "add":
            self._mark(self._with(move.get("files", [])))
        elif kind == "clear":
            self._mark(Pile())

    def _with(self, files: list[Json]) -> Pile:
        """A new pile, so that too many files change nothing."""
        pile, received, self._received = deepcopy(self._pile), BytesIO(self._received), bytearray()
        for file in files:
            if file["size"] is None:
                pile.refused.append(pile.too_large(file["name"]))
            else:
                pile.add(file["name"], received.read(file["size"]))
        return pile

    def _mark(self, pile: Pile) -> None:
        written = self._drafts.read().recipes | pile.written
        book = Gradebook(self._course, pile.submissions, pile.refused, written)
        self._pile, self._book = pile, book
        self._filled = gradings(book, list(pile.worksheets.values()))
        estimate = book.estimate(self._deck)
        waiting = tr("You have given Moodle’s worksheet. Now add the pupils’ files.")
        self.show(
            view={
                "overview": overview(book) or tag("p", waiting) * bool(pile.worksheets),
                "notes": file_notes(book),
                "details": details(book) if book.pupils else "",
                "choices": class_choices(estimate) if estimate else "",
                "worksheets": [each.summary for each in self._filled],
            }
        )
