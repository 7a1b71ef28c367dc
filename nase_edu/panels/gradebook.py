"""A teacher gives it the pupils' files, and gets their marks. It saves nothing."""

from copy import deepcopy

from nase_edu.figures.marks import details, file_notes, overview
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.support import Json
from nase_edu.teaching.courses import Course
from nase_edu.teaching.hand_in import SIZE_LIMIT
from nase_edu.teaching.marks import Gradebook
from nase_edu.teaching.marks_file import marks_bytes
from nase_edu.teaching.submissions import Pile, too_large


class GradebookSheet(Panel):
    scripts = ("gradebook.js",)
    styles = ("homework.css",)

    def __init__(self, course: Course) -> None:
        self._course, self._pile, self._book = course, Pile(), Gradebook(course, [])
        super().__init__(limit=SIZE_LIMIT)

    def summary(self) -> str:
        return "Choose your pupils’ files, and get their marks."

    def act(self, kind: str, move: Json) -> None:
        if kind in ("xlsx", "csv"):
            return self.download(f"marks.{kind}", marks_bytes(self._book, kind, kind == "csv"))
        pile = deepcopy(self._pile) if kind == "add" else Pile()  # too many files change nothing
        for file in move.get("content", []):
            if file["content"] is None:
                pile.refused.append(too_large(file["name"]))
            else:
                content, name = uploaded(file)
                pile.add(name, content)
        self._pile, self._book = pile, Gradebook(self._course, pile.submissions, pile.refused)
        book = self._book
        self.show(
            view={
                "overview": overview(book),
                "notes": file_notes(book),
                "details": details(book) if book.pupils else "",
            }
        )
