"""Exercises that check an answer and name the slip."""

from dataclasses import replace
from functools import cache
from typing import Any

from nase_edu.figures.lesson.exercise import solution
from nase_edu.figures.pieces import join, note, tag
from nase_edu.panels.exercises.bench import bench_view, built, marked
from nase_edu.panels.exercises.diagram import diagram_view, entries, solved_view
from nase_edu.panels.exercises.sheet import Sheet, asking, hint, key_of, kicker, told
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr
from nase_edu.teaching.courses.courses import OWN
from nase_edu.teaching.exercises.diagrams import Diagram
from nase_edu.teaching.exercises.exercise import Exercise, Verdict
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.exercises.workbench import Count, count_of, mark_fraction
from nase_edu.teaching.learners import copying
from nase_edu.teaching.learners.fading import HELP, Aid, after_answer, next_help
from nase_edu.teaching.learners.filling import filled, wanting, with_filled
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore

PRACTICE = english("You have seen a solution that gives this answer, so this one is for practice.")
BOXES_FIRST = english(
    "First fill in every box, and press “Check the boxes”. Then check this answer."
)


class Question(Sheet):
    """An exercise. If it is solved by counting cases, it has the workbench, with as much `help`."""

    def __init__(
        self,
        store: ProgressStore,
        recipe: Recipe,
        help: str | None = None,
        boxes_first: bool = False,
    ) -> None:
        """With `boxes_first`, it takes no answer until its diagram is filled in."""
        if help is not None and help not in HELP:
            known = ", ".join(f'"{each}"' for each in HELP)
            raise BadInput(f"“help” is {help!r}. Leave it out, or choose from: {known}.")
        self._recipe, self._drawn, self._help = recipe, cache(recipe.exercise), help
        self._worked, self._boxes_first = help == "worked", boxes_first
        # One whose working is on show. The store moves on to new numbers meanwhile.
        self._example: Exercise | None = None
        self._at: int | None = None  # a step that is being read
        if self._worked:
            self._open_example(store.read())
        self._offered = self._help or next_help(store.read())
        self._step_verdict: Verdict | None = None
        super().__init__(store)

    @property
    def has_other_answer(self) -> bool:
        """Would new numbers follow a solution, with an answer that no solution seen gives away?"""
        return copying.has_other_answer(self._store.read(), self._recipe)

    def _open_example(self, progress: Progress) -> None:
        """Where the learner was in it, unless they have gone on to try one themselves."""
        aid, count = Aid.of(progress, self._drawn(0)), count_of(self._drawn(0))
        if aid.example_left:
            self._help = None
        else:
            self._help, self._example = "worked", self._drawn(0)
            self._at = min(max(aid.example, 0), len(count.steps) - 1) if count else 0

    def _note_example(self, **changes: Any) -> None:
        """With the numbers that the store is on, which need not be the example's."""

        def noted(now: Progress) -> Progress:
            aid = Aid.of(now, self._drawn(now.work(self._recipe.id).draw))
            return replace(aid, **changes).kept(now, self._recipe.id)

        self._store.update(noted)

    @property
    def exercise(self) -> Exercise:
        return self._example or self._drawn(self._store.read().work(self._recipe.id).draw)

    def seen(self) -> None:
        """Other questions may have been answered since this one was made."""
        self._offered = self._help or next_help(self._store.read())
        self._show()

    def _aid(self, progress: Progress, item: Exercise) -> Aid:
        aid = Aid.of(progress, item)
        if not (count := count_of(item)):
            return aid
        return replace(aid, help=aid.help or self._offered, steps=min(aid.steps, len(count.steps)))

    def _note(self, item: Exercise, **changes: Any) -> None:
        self._store.update(lambda now: replace(self._aid(now, item), **changes).kept(now, item.id))

    def _copied(self, progress: Progress, item: Exercise) -> bool:
        forgiven = Aid.of(progress, item).forgiven
        return not forgiven and copying.can_be_copied(progress, self._recipe, item)

    def _revealed(self, progress: Progress, item: Exercise) -> bool:
        return item.draw in Aid.of(progress, item).solutions

    def _renewable(self, progress: Progress) -> bool:
        """While a solution is on show, the store has the new numbers already, if there are any."""
        waiting = self._drawn(progress.work(self._recipe.id).draw)
        if self._example and not self._copied(progress, waiting):
            return True
        return copying.has_other_answer(progress, self._recipe)

    def _take(self, kind: str, move: Json) -> None:
        item, self._step_verdict = self.exercise, None
        count = count_of(item)
        if move.get("key") != key_of(item):  # a click on numbers that have been replaced
            self._verdict = self._at = None
        elif kind == "fresh" and self._renewable(self._store.read()):
            self._renew()
        elif kind == "example" and self._worked:
            self._note_example(example=0, example_left=False)
            self._verdict = None
            self._open_example(self._store.read())
        elif kind == "solution":
            self._reveal(item)
        elif kind in ("look", "step", "show") and count:
            self._work(kind, move, item, count)
            if self._help == "worked":
                self._note_example(example=len(count.steps) - 1 if self._at is None else self._at)
        elif self._example:
            return
        elif kind == "answer":
            self._answer(item, str(move["value"]))
        elif kind == "hint":
            self._note(item, helped=True, hinted=True)
        elif kind == "bench" and count:
            self._note(item, helped=True, help="frame")
        elif kind in ("diagram", "fill", "fill-one") and item.diagram:
            self._fill(kind, move, item, item.diagram)

    def _fill(self, kind: str, move: Json, item: Exercise, diagram: Diagram) -> None:
        """A diagram filled without a slip is the pupil's own working, and so is no help."""
        if kind == "diagram":
            return self._note(item, helped=True, help="frame")
        boxes = entries(diagram, filled(self._store.read(), item), kind, move)
        self._store.update(lambda progress: with_filled(progress, item, boxes))
        if any(verdict and verdict.counts for verdict in wanting(diagram, boxes).values()):
            self._note(item, helped=True)

    def _diagram(self, progress: Progress, item: Exercise) -> Json | None:
        """A count is named once it is made. A bare question shows no diagram until asked."""
        if not item.diagram:
            return None
        if self._example:
            return solved_view(item.diagram) if self._revealed(progress, item) else None
        if item.cases and not item.mark(progress.last_answer(item)).right:
            return None
        if self._help == "bare" and not (item.cases or Aid.of(progress, item).help):
            return None
        return diagram_view(item.diagram, filled(progress, item))

    def _answer(self, item: Exercise, typed: str) -> None:
        def answered(now: Progress) -> Progress:
            kept = self._aid(now, item).kept(now, item.id)
            return after_answer(kept, item, typed, self._copied(now, item))

        self._typed, self._verdict, self._at = typed, item.mark(typed), None
        diagram = self._boxes_first and item.diagram
        if diagram and wanting(diagram, filled(self._store.read(), item)):
            self._verdict = Verdict("unclear", tr(BOXES_FIRST))
        if self._verdict.counts:
            self._store.update(answered)

    def _reveal(self, item: Exercise) -> None:
        def revealed(now: Progress) -> Progress:
            current = self._drawn(now.work(item.id).draw)
            aid = Aid.of(now, current)
            solutions = sorted({*aid.solutions, item.draw})
            now = replace(aid, solutions=solutions, forgiven=False).kept(now, item.id)
            if self._copied(now, current):
                now = copying.with_other_answer(now, self._recipe)
            return now.saw_solution(item.id)

        self._example, self._verdict, self._at = item, None, None
        self._store.update(revealed)

    def _renew(self) -> None:
        if self._help == "worked":
            self._note_example(example_left=True)
            self._help = None
        shown, self._example, self._verdict, self._at = self._example, None, None, None
        if not shown or self._copied(self._store.read(), self.exercise):
            self._store.update(lambda now: copying.with_other_answer(now, self._recipe))
        self._offered = self._help or next_help(self._store.read())

    def _work(self, kind: str, move: Json, item: Exercise, count: Count) -> None:
        """A move on the workbench."""
        aid, last = self._aid(self._store.read(), item), len(count.steps) - 1
        if not (bench := self._bench(item, count)):
            return
        at = bench["at"]
        if kind == "look":
            self._at = next((n for n in range(bench["reached"] + 1) if n == move.get("at")), at)
        elif move.get("at") != at:  # a second tap, or one from another tab
            return
        elif bench["done"]:
            self._at = min(at + 1, last)
            if self._example and self._at == last:
                self._reveal(item)
            elif not self._example:
                self._note(item, steps=max(aid.steps, self._at), helped=True)
        elif at == last:
            self._make_fraction(move, item, count)
        elif kind == "show":
            self._at = at
            self._note(item, steps=at + 1, helped=True, slipped=True)
        elif (verdict := marked(count, at, move)).counts:
            self._step_verdict, self._at = verdict, None
            slipped = aid.slipped or not verdict.right
            self._note(item, steps=at + verdict.right, helped=True, slipped=slipped)
        else:
            self._step_verdict = verdict

    def _make_fraction(self, move: Json, item: Exercise, count: Count) -> None:
        if not (parts := built(count, move)):
            self._step_verdict = Verdict("unclear", tr("A fraction needs a top and a bottom."))
            return
        self._step_verdict, typed = mark_fraction(item, count, *parts)
        if typed:
            self._answer(item, typed)
        else:
            self._note(item, helped=True, slipped=True)
        if self._step_verdict.right:
            self._note(item, steps=len(count.steps))

    def _bench(self, item: Exercise, count: Count) -> Json | None:
        progress, last = self._store.read(), len(count.steps) - 1
        aid = self._aid(progress, item)
        if self._example:
            at = last if self._at is None else self._at
            return bench_view(count, at, True, last if self._revealed(progress, item) else at)
        if aid.help == "bare":
            return None
        finished = aid.steps > last or item.mark(progress.last_answer(item)).right
        reached = last if finished else aid.steps
        at = reached if self._at is None else min(self._at, reached)
        done = finished or at < aid.steps or (aid.help == "last-step" and at < last)
        verdict = self._step_verdict
        return bench_view(count, at, done, reached) | {
            "verdict": verdict and told(verdict),
            "stuck": aid.slipped and not done and at < last,
        }

    def _view(self) -> Json:
        item, progress = self.exercise, self._store.read()
        work, count = progress.work(item.id), count_of(item)
        bench = count and self._bench(item, count)
        diagram = self._diagram(progress, item)
        unnamed = bool(count and diagram and diagram["open"])
        heading = (
            tr("Beyond the game") if item.outside else tr("Your turn", context="over an exercise")
        )
        view = asking(item) | {
            "kicker": kicker(heading, work.solved),
            "title": item.title,
            "done": (work.solved or work.solution_seen) and not unnamed,
            "hint": hint(item.hint),
            "bench": bench,
            "diagram": diagram,
        }
        if self._example:
            return view | self._example_view(progress, item, bool(bench))
        typed = progress.last_answer(item)
        # It may have been typed in another language, and then there is nothing to ask about it.
        if typed and not self._verdict and (verdict := item.mark(typed)).counts:
            self._typed, self._verdict = typed, verdict
        buttons = {
            "bench": tr("Use the workbench") if count and not bench else "",
            "diagram": tr("Use a diagram") if item.diagram and not (count or diagram) else "",
            # No answer shows before the reader has committed to one.
            "solution": tr("Show the solution") if work.typed else "",
            "fresh": _another(item) if self._renewable(progress) else "",
            "example": tr("See the example again") if self._worked else "",
        }
        copied = self._copied(progress, item) and not work.solved
        return view | {
            "typed": typed,
            "closed": bool(count and self._aid(progress, item).steps == len(count.steps)),
            "after": note(tr(PRACTICE)) if copied else "",
            "buttons": {kind: label for kind, label in buttons.items() if label},
        }

    def _example_view(self, progress: Progress, item: Exercise, drawn: bool) -> Json:
        view: Json = {"closed": True} | (
            {"kicker": tr("Worked example")} if self._help == "worked" else {}
        )
        if not self._revealed(progress, item):  # not yet walked through
            return view | {"buttons": {} if drawn else {"solution": tr("Show the solution")}}
        words = join([tag("strong", tr("Worked solution")), solution(item)])
        if drawn:
            words = tag("details", tag("summary", tr("Worked solution, in words")), solution(item))
        fresh = tr("Try one yourself") if self._help == "worked" else _another(item)
        buttons = {"fresh": fresh} if self._renewable(progress) else {}
        return view | {"after": words, "buttons": buttons}


def as_homework(store: ProgressStore, recipe: Recipe) -> Question:
    """No help comes unasked. But a teacher who sets a diagram means it to be filled in."""
    if recipe.id.startswith(OWN) and recipe.exercise().diagram:
        return Question(store, recipe, "frame", boxes_first=True)
    return Question(store, recipe, "bare")


def _another(item: Exercise) -> str:
    return tr("Another version") if item.kind == "choice" else tr("New numbers")
