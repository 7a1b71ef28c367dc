"""How much help a learner gets with a Bayes problem, and what they have had with these numbers."""

from dataclasses import asdict, dataclass, replace
from time import time

from nase_edu.teaching.attempts import Attempt
from nase_edu.teaching.exercise import Exercise
from nase_edu.teaching.progress import Progress

HELP = ("worked", "last-step", "frame", "bare")


def next_help(progress: Progress) -> str:
    """Less than last time after a right answer, and more after a wrong one.

    Never "worked", which leaves nothing to answer: a lesson asks for that.
    """
    counted = [each for each in progress.attempts.values() if each.help in HELP]
    if not counted:
        return "last-step"
    last = max(reversed(counted), key=lambda attempt: attempt.at)
    level = HELP.index(last.help) + (1 if last.right else -1)
    return HELP[min(max(level, 1), len(HELP) - 1)]


@dataclass(frozen=True)
class Aid:
    """What has happened with one draw of an exercise. It is stored with the work on it."""

    draw: int = 0
    help: str = ""  # once the learner has begun, it stays
    steps: int = 0  # of the workbench, done
    slipped: bool = False  # at one of them
    helped: bool = False  # by the hint or the workbench
    solution: int = -1  # the last draw whose solution was seen

    @classmethod
    def of(cls, progress: Progress, item: Exercise) -> "Aid":
        given, usual = progress.work(item.id).aid, asdict(cls())
        aid = cls(**{key: given[key] for key in usual if type(given.get(key)) is type(usual[key])})
        if aid.draw == item.draw and aid.help in ("", *HELP) and aid.steps >= 0:
            return aid
        return cls(item.draw, solution=aid.solution)

    def kept(self, progress: Progress, id: str) -> Progress:
        work = replace(progress.work(id), aid=asdict(self))
        return replace(progress, exercises={**progress.exercises, id: work})


def after_answer(progress: Progress, item: Exercise, typed: str, copied: bool) -> Progress:
    """The first answer to these numbers is an attempt. One that may be `copied` solves nothing."""
    if not (verdict := item.mark(typed)).counts:
        return progress
    aid, was = Aid.of(progress, item), progress.work(item.id)
    after = progress.answered(item, typed)
    if copied:
        work = replace(after.work(item.id), solved=was.solved, first_try=was.first_try)
        after = replace(after, exercises={**after.exercises, item.id: work})
    unaided = not (copied or aid.helped or aid.help == "last-step" or was.typed)
    # A slip on the way means that the frame is still needed.
    help = "bare" if unaided and verdict.right else "last-step" if aid.slipped else aid.help
    attempt = Attempt(
        exercise=item.id,
        draw=item.draw,
        right=verdict.right,
        unaided=unaided,
        at=int(time()),
        help=help if aid.help and not copied else "",
    )
    return after if attempt.id in after.attempts else after.noted(attempt)
