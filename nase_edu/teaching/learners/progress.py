"""What one learner has done. A value: each change returns new progress."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from nase_edu.support.language import speaking
from nase_edu.support.noted_language import language_at_hand, language_to_note
from nase_edu.teaching.checks.sittings import Sitting
from nase_edu.teaching.courses.addresses import former_steps
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.exercises.exercise import Exercise, Verdict
from nase_edu.teaching.learners.attempts import Attempt, trimmed
from nase_edu.teaching.learners.casebook import Bet, Result
from nase_edu.teaching.learners.drills import Drill
from nase_edu.teaching.learners.goes import Go
from nase_edu.teaching.marking.typed import LENGTH_LIMIT
from nase_edu.upgrades.first_checks import CheckAnswer, merged_answers

Unknown = Mapping[str, Any]  # keys from a later release, kept as they came
# Each is kept by its id, and knows which of two copies stands.
Entry = Attempt | Sitting | Bet | Result | Drill | Go
LOGS = {"attempts": Attempt, "sittings": Sitting, "bets": Bet, "results": Result, "drills": Drill}
LOGS |= {"goes": Go}


@dataclass(frozen=True)
class Work:
    """On one exercise, over all its draws."""

    tries: int = 0
    first_try: bool = False  # right at once, with the solution unseen
    solved: bool = False
    solution_seen: bool = False
    typed: str = ""  # the last answer to this draw
    draw: int = 0
    option: str = ""  # the id of that answer, if it was a choice
    unknown: Unknown = field(default_factory=dict)
    aid: dict[str, Any] = field(default_factory=dict)  # see fading.Aid
    diagram: dict[str, Any] = field(default_factory=dict)  # see filling.filled
    language: str = ""  # of the page on which it was `typed`, unless that was English

    def merged(self, other: "Work") -> "Work":
        # Tries are not added: one is usually an older copy of the other.
        latest = max(self, other, key=lambda work: (work.draw, work.tries))
        return replace(
            latest,
            tries=max(self.tries, other.tries),
            first_try=self.first_try or other.first_try,
            solved=self.solved or other.solved,
            solution_seen=self.solution_seen or other.solution_seen,
            unknown={**other.unknown, **self.unknown},
        )


@dataclass(frozen=True)
class Progress:
    exercises: Mapping[str, Work] = field(default_factory=dict)
    predictions: Mapping[str, str] = field(default_factory=dict)
    checks: Mapping[str, CheckAnswer] = field(default_factory=dict)  # by the item's id
    picks: Mapping[str, int] = field(default_factory=dict)  # each prediction's place, from 0
    places: Mapping[str, str] = field(default_factory=dict)  # in each lesson, the step last open
    unknown: Unknown = field(default_factory=dict)
    attempts: Mapping[str, Attempt] = field(default_factory=dict)
    sittings: Mapping[str, Sitting] = field(default_factory=dict)
    bets: Mapping[str, Bet] = field(default_factory=dict)
    results: Mapping[str, Result] = field(default_factory=dict)
    drills: Mapping[str, Drill] = field(default_factory=dict)
    goes: Mapping[str, Go] = field(default_factory=dict)  # only in a homework's own file

    def __post_init__(self) -> None:
        object.__setattr__(self, "attempts", trimmed(self.attempts))
        for name, mapping in vars(self).items():
            object.__setattr__(self, name, MappingProxyType(dict(mapping)))

    def work(self, id: str) -> Work:
        return self.exercises.get(id, Work())

    def noted(self, entry: Entry) -> "Progress":
        """With this entry, in place of any that has its id."""
        log = next(name for name, kind in LOGS.items() if isinstance(entry, kind))
        return replace(self, **{log: getattr(self, log) | {entry.id: entry}})

    def adopting(self, sittings: Iterable[Sitting]) -> "Progress":
        """With these as the learner's own, whoever a copy that is here was kept for."""
        theirs = {each.id: each for each in sittings}
        both = _joined(self.sittings, theirs)
        return replace(self, sittings=both | {id: replace(both[id], person="") for id in theirs})

    def answered(self, item: Exercise, typed: str) -> "Progress":
        """After an answer to an exercise or to an item of a check. An unclear one is no try."""
        if not (verdict := item.mark(typed)).counts:
            return self
        option, typed = item.chosen(typed).id if item.kind == "choice" else "", typed[:LENGTH_LIMIT]
        if item.in_check:
            was = self.checks.get(item.id, CheckAnswer())
            answer = replace(was, typed=typed, right=verdict.right)
            return replace(self, checks={**self.checks, item.id: answer})
        return self.tried(item.id, verdict)._with(
            item.id, typed=typed, draw=item.draw, option=option, language=language_to_note()
        )

    def tried(self, id: str, verdict: Verdict) -> "Progress":
        """After a verdict with nothing typed, as on a Python task."""
        if not verdict.counts:
            return self
        work = self.work(id)
        at_once = verdict.right and not work.tries and not work.solution_seen
        return self._with(
            id,
            tries=work.tries + 1,
            first_try=work.first_try or at_once,
            solved=work.solved or verdict.right,
        )

    def saw_solution(self, id: str) -> "Progress":
        return self._with(id, solution_seen=True)

    def redrawn(self, id: str, draw: int) -> "Progress":
        """After asking for new numbers."""
        return self._with(id, draw=draw, typed="", option="", language="")

    def last_answer(self, item: Exercise) -> str:
        """As typed, or in the words that the option has now."""
        work = self.work(item.id)
        if item.kind != "choice":
            return _typed_here(work, item)
        by_id = {option.id: option.label for option in item.options}
        return work.typed if work.typed in by_id.values() else by_id.get(work.option, "")

    def predicted(self, key: str, options: Sequence[str], place: int) -> "Progress":
        predictions = {**self.predictions, key: options[place]}
        return replace(self, predictions=predictions, picks={**self.picks, key: place})

    def prediction(self, key: str, options: Sequence[str]) -> str | None:
        """Found by its words if the options were moved, and by its place if they were reworded."""
        label = self.predictions.get(key)
        if label is None or label in options:
            return label
        place = self.picks.get(key)
        return None if place is None or place >= len(options) else options[place]

    def place_in(self, lesson: Lesson) -> str | None:
        """The step that was last open."""
        place = self.places.get(lesson.name)
        return place and former_steps(lesson).get(place, place)

    def turned_to(self, lesson: str, step: str) -> "Progress":
        return replace(self, places={**self.places, lesson: step})

    def solved(self, ids: Iterable[str]) -> int:
        return sum(self.work(id).solved for id in ids)

    def merged(self, other: "Progress") -> "Progress":
        """Everything done in either. Of two answers to one prediction, ours stands."""
        work = {id: self.work(id).merged(theirs) for id, theirs in other.exercises.items()}
        return Progress(
            {**self.exercises, **work},
            {**other.predictions, **self.predictions},
            merged_answers(self.checks, other.checks),
            {key: at for key, at in other.picks.items() if key not in self.predictions}
            | {**self.picks},
            {**other.places, **self.places},
            {**other.unknown, **self.unknown},
            **{log: _joined(getattr(self, log), getattr(other, log)) for log in LOGS},
        )

    def _with(self, id: str, **changes: Any) -> "Progress":
        return replace(self, exercises={**self.exercises, id: replace(self.work(id), **changes)})


def _typed_here(work: Work, item: Exercise) -> str:
    """So that it gets the verdict that it got in its own language: 1.250 is not always 1.25."""
    if not work.typed or work.language == language_to_note():
        return work.typed
    if not (language := language_at_hand(work.language)):
        return ""
    with speaking(language):
        was = item.mark(work.typed, any_words=True)
    now = item.mark(work.typed)
    if (now.status, now.mistake) == (was.status, was.mistake):
        return work.typed
    return item.answer_text if was.right else ""


def _joined(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    return {**theirs, **ours} | {id: ours[id].merged(theirs[id]) for id in ours if id in theirs}
