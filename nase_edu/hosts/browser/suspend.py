"""What a learning platform is told of a pupil: a score, and their progress in 4,096 characters.

The package's page calls `resume`, `bring` and `report`.
"""

import base64
import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from nase_edu.hosts.current import HOST
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr
from nase_edu.support.words import listed
from nase_edu.teaching.checks.sittings import Sitting
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.learners import mastery
from nase_edu.teaching.learners.attempts import Attempt
from nase_edu.teaching.learners.casebook import Result
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_file import SIZE_LIMIT, progress_bytes, read_progress
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.teaching.learners.road import CLOSED, is_closed
from nase_edu.upgrades.progress import footer_step
from nase_edu.upgrades.steps import released_steps

MARK, ROOM = "nase1.", 4096
NO_ROOM = english(
    "Your learning platform has no room for all your work. It keeps your score. "
    "Only this browser keeps {parts}."
)


def resume(course: Course, state: str) -> bool:
    """Merges the platform's copy into this browser's. Returns whether it could be read."""
    try:
        theirs = unpacked(state, course)
    except BadInput:
        return False

    def merged(ours: Progress) -> Progress:
        both = ours.merged(theirs)
        for lesson in course.taught:  # of two places in it, the further
            places = [each.place_in(lesson) for each in (ours, theirs)]
            if reached := [step.id for step in lesson.steps if step.id in places]:
                both = both.turned_to(lesson.name, reached[-1])
        return both

    _store(course).update(merged)
    return True


def bring(course: Course, text: str) -> None:
    """Merges in a progress file that this browser kept under an earlier upload's address."""
    theirs = read_progress(text.encode("latin-1", "replace"), "progress")
    _store(course).update(lambda ours: ours.merged(theirs))


def report(course: Course, _: str = "") -> Json:
    """There is no score until an exercise that counts has been tried."""
    progress = _store(course).read()
    state, left_out = _fitted(progress, course)
    works = map(progress.work, counted(course, *course.lessons))
    begun = any(work.tries or work.solved or work.solution_seen for work in works)
    return {
        "state": state,
        "score": score(progress, course) if begun else None,
        "completed": all(_done(progress, course, each) for each in required(course)),
        "notice": tr(NO_ROOM, parts=listed(left_out)) if left_out else "",
    }


def _store(course: Course) -> ProgressStore:
    host = HOST.get()
    assert host
    return host.learner.progress(course)


def counted(course: Course, *lessons: Lesson) -> set[str]:
    """The exercises of their cores."""
    return {id for lesson in lessons for id in course.to_solve(lesson)}


def score(progress: Progress, course: Course) -> int:
    """On the main road. Release 26166da counted other exercises, and a pupil keeps that score."""
    then = {id for each in course.lessons for id in _counted_then(course, each)}
    now = counted(course, *required(course))
    return max(100 * progress.solved(ids) // max(len(ids), 1) for ids in (now, then))


def _counted_then(course: Course, lesson: Lesson) -> Sequence[str]:
    released = released_steps(lesson.name, lesson.prefix).finished_by
    return released[0] if released else course.to_solve(lesson)


def required(course: Course) -> list[Lesson]:
    return [each for each in course.lessons if each.name not in course.side_roads]


def _done(progress: Progress, course: Course, lesson: Lesson) -> bool:
    """An exercise with no new numbers cannot be solved once its solution is seen."""
    if not (now := counted(course, lesson)):
        return is_closed(progress, course, lesson)
    either = (list(map(progress.work, ids)) for ids in (now, _counted_then(course, lesson)))
    return any(all(work.solved or work.solution_seen for work in works) for works in either)


def packed(progress: Progress, course: Course) -> str:
    return _fitted(progress, course)[0]


def _fitted(progress: Progress, course: Course) -> tuple[str, list[str]]:
    """The state, and what had to be left out of it."""
    short = {name: code for code, name in _names(course).items()}
    left_out, before = list[str](), None
    for kept, without in _ever_less(progress, course):
        left_out += [without] if before and kept != before else []
        before = kept
        rows = json.dumps(
            _rows(kept, lambda name: short.get(name, f"={name}")), separators=(",", ":")
        )
        state = MARK + base64.urlsafe_b64encode(zlib.compress(rows.encode(), 9)).decode()
        if len(state) <= ROOM:
            return state, left_out
    raise BadInput(f"“{course.title}” has too many exercises for SCORM 1.2 to keep. Split it.")


def unpacked(state: str, course: Course) -> Progress:
    """What the course no longer has is kept under a name that nothing asks for."""
    if not state:
        return Progress()
    names = _names(course)
    try:
        if not state.startswith(MARK):
            raise ValueError(state)
        content = base64.urlsafe_b64decode(state.removeprefix(MARK))
        rows = json.loads(zlib.decompressobj().decompress(content, SIZE_LIMIT))
        progress = _progress(rows, lambda code: names.get(code, code.removeprefix("=")))
        return read_progress(progress_bytes(progress), "progress")  # which checks each value
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
        raise BadInput("The progress that the platform kept is damaged, or too new.") from None


def _names(course: Course) -> dict[str, str]:
    """By a code of four letters. Unlike a place in a list, that outlasts changes to the course."""
    names = {*course.recipes}
    for page in course.taught:
        keys = [page.prefix + id for cell in page.cells for _, id in cell.calls if id]
        then = released_steps(page.name, page.prefix)
        keys += [*then.core, *then.further]
        names |= {page.name, CLOSED + page.name, *(step.id for step in page.steps), *keys}
        names |= {f"taps/{key}" for key in keys}
        names.add(footer_step(len(page.steps)))
    coded = {
        base64.b64encode(sha256(it.encode()).digest()[:3]).decode(): it for it in sorted(names)
    }
    return coded  # of two with one code, the other is written out


def _ever_less(progress: Progress, course: Course) -> Iterator[tuple[Progress, str]]:
    """What is given up, in order, until it fits, each with the pupil's words for it."""
    work = {id: each for id, each in progress.exercises.items() if id in course.recipes}
    telling = {it.id for skill in course.skills for it in _telling(progress, course, skill)}
    helped = (each for each in progress.attempts.values() if each.help)
    telling |= {each.id for each in sorted(helped, key=lambda each: each.at)[-1:]}
    sittings = sorted(progress.sittings.values(), key=lambda each: each.begun)
    first = [each for each in sittings if each.check == "before"][:1]  # the one to compare with
    last_sittings = [*first, *{each.check: each for each in sittings}.values()]
    kept = replace(  # less the cases of the day, which are named by their dates
        progress,
        exercises=work,
        attempts={id: each for id, each in progress.attempts.items() if id in telling},
        sittings={each.id: each for each in last_sittings},
        results={id: each for id, each in progress.results.items() if not id[:1].isdigit()},
    )
    yield kept, ""
    work = {id: replace(each, typed="", option="") for id, each in work.items()}
    yield (kept := replace(kept, exercises=work)), tr("the answers that you typed")
    lessons = {
        at: step for at, step in kept.places.items() if at.removeprefix(CLOSED) in course.pages
    }
    yield (kept := replace(kept, places=lessons)), tr("your taps in the cases")
    work = {id: replace(each, draw=0, tries=min(each.tries, 1)) for id, each in work.items()}
    yield (
        (kept := replace(kept, exercises=work, picks={}, results={})),
        tr("your predictions and cases"),
    )
    work = {id: work[id] for id in counted(course, *course.lessons) if id in work}
    yield (kept := replace(kept, exercises=work)), tr("your further exercises")
    yield Progress(work, places=lessons), tr("your skills and checks")


def _telling(progress: Progress, course: Course, skill: Skill) -> list[Attempt]:
    """The few attempts from which a skill's standing and its next review follow."""
    met = {skill.exercises[0]: Work(solved=True)}

    def only(attempts: list[Attempt]) -> Progress:
        return Progress(met, attempts={each.id: each for each in attempts})

    attempts = mastery.attempts_at(progress, skill)
    proofs, stage, since_slip = list[Attempt](), "begun", list[Attempt]()
    for each in attempts:
        if each.on_their_own and stage != "earned":
            now = mastery.standing(only([*proofs, each]), course, skill).stage
            proofs, stage = [*proofs, each] if now != stage else proofs, now
        if not each.right:
            since_slip = [each]
        elif mastery.due_at(only([*since_slip, each]), skill) != mastery.due_at(
            only(since_slip), skill
        ):
            since_slip.append(each)
    first_right = [each for each in attempts if each.right][:1]
    return [*first_right, *proofs, *since_slip]


def _rows(progress: Progress, code: Callable[[str], str]) -> Json:
    """Like with like, which packs smaller."""
    ids = sorted(progress.exercises, key=code)
    works = [progress.exercises[id] for id in ids]
    languages = [each.language for each in works]
    return ({"g": languages} if any(languages) else {}) | {
        "e": list(map(code, ids)),
        "f": [each.solved + 2 * each.first_try + 4 * each.solution_seen for each in works],
        "n": [each.tries for each in works],
        "d": [each.draw for each in works],
        "t": [[each.option] if each.option else each.typed for each in works],
        "a": [
            [code(it.exercise), it.draw, it.right + 2 * it.unaided, it.at, it.help]
            for it in progress.attempts.values()
        ],
        "p": {code(key): place for key, place in progress.picks.items()},
        "l": {code(key): code(place) for key, place in progress.places.items()},
        "s": [
            [it.id, it.check, it.form, it.person, it.begun, it.answers, it.changes, it.handed_in]
            for it in progress.sittings.values()
        ],
        "r": [[each.id, each.score, each.beliefs_shown] for each in progress.results.values()],
    }


def _progress(rows: Json, name: Callable[[str], str]) -> Progress:
    work = {}
    for code, flags, tries, draw, typed in zip(*(rows[key] for key in "efndt"), strict=True):
        option = typed[0] if isinstance(typed, list) else ""
        facts = bool(flags & 2), bool(flags & 1), bool(flags & 4)
        work[name(code)] = Work(tries, *facts, option or typed, draw, option)
    for code, language in zip(rows["e"], rows.get("g", []), strict=False):
        work[name(code)] = replace(work[name(code)], language=language)
    attempts = (
        Attempt(name(code), draw, bool(flags & 1), bool(flags & 2), at, help)
        for code, draw, flags, at, help in rows["a"]
    )
    picks = {name(code): place for code, place in rows["p"].items()}
    return Progress(
        work,
        predictions=dict.fromkeys(picks, ""),  # with no words, it is found by its place
        picks=picks,
        places={name(key): name(place) for key, place in rows["l"].items()},
        attempts={each.id: each for each in attempts},
        sittings={row[0]: Sitting(*row) for row in rows["s"]},
        results={row[0]: Result(*row) for row in rows["r"]},
    )
