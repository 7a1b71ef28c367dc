"""The checks before and after the course."""

from nase_edu.figures.exercise import question, solution
from nase_edu.figures.pieces import join, note, tag
from nase_edu.panels.questions import Sheet, asking, key_of
from nase_edu.support import Json
from nase_edu.teaching.exercise import Exercise
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.recipes.checks import check_items


class CheckSheet(Sheet):
    """One item at a time, with no verdicts on the way: it measures, and does not teach."""

    def __init__(self, store: ProgressStore, name: str) -> None:
        self._name, self._items = name, check_items(name)
        super().__init__(store)

    def _waiting(self) -> list[Exercise]:
        answered = self._store.read().checks
        return [item for item in self._items if item.id not in answered]

    def _take(self, kind: str, move: Json) -> None:
        self._verdict = None
        item, typed = next(iter(self._waiting()), None), str(move.get("value", ""))
        if item and move.get("key") == key_of(item):
            if kind == "skip":
                self._store.update(lambda progress: progress.skipped(item))
            elif (verdict := item.mark(typed)).counts:
                self._store.update(lambda progress: progress.answered(item, typed))
            else:
                self._typed, self._verdict = typed, verdict

    def _view(self) -> Json:
        if not (waiting := self._waiting()):
            return {
                "key": "done",
                "kicker": "Finished",
                "title": "Your result",
                "html": self._result(),
            }
        number = len(self._items) - len(waiting) + 1
        return asking(waiting[0]) | {
            "kicker": f"Question {number} of {len(self._items)}",
            "title": waiting[0].title,
            "submit": "Next",
            "done": False,
            "buttons": {"skip": "I don’t know"},
        }

    def _result(self) -> str:
        progress = self._store.read()
        before, now = progress.score("before"), progress.score(self._name)
        told = f"You got {now.right} of {now.total}."
        if self._name == "before":
            return str(tag("p", f"{told} That is only your starting line. The course comes next."))
        if before.finished:
            told += f" Before the course you got {before.right}."
        reviews = [
            tag(
                "details",
                tag("summary", f"{'✓' if progress.got_right(item) else '✗'} {item.title}"),
                question(item),
                tag("p", f"Your answer: {progress.checks[item.id].typed or 'none'}."),
                solution(item),
                note(f"Lesson {item.taught_in} teaches this."),
            )
            for item in self._items
        ]
        return str(join([tag("p", tag("strong", told)), *reviews]))
