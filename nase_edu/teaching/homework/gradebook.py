"""A class's hand-ins, gathered into a row for each pupil."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import combinations, product
from statistics import median_low

from nase_edu.analysis.checks import Change, Row, coded, compare
from nase_edu.analysis.estimates import Estimate
from nase_edu.deck import Deck
from nase_edu.games.choices import Choice
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import english, tr
from nase_edu.support.words import listed
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.courses.courses import OWN, Course
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework.hand_in import HandIn
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.marks import Mark, check_form
from nase_edu.teaching.homework.papers import Paper, paper_from
from nase_edu.teaching.homework.pupils import by_pupil, gathered
from nase_edu.teaching.homework.senders import alike
from nase_edu.teaching.homework.submissions import Submission

# By a homework's `check`. Skills and mistakes are counted in each apart.
STAGES = {
    "before": english("Before", context="check"),
    "": english("Homework", context="check"),
    "after": english("After", context="check"),
}

ONLY = {
    "before": (
        english("Took only the check before."),
        english("{names} took only the check before."),
    ),
    "after": (english("Took only the check after."), english("{names} took only the check after.")),
}


def stage_name(stage: str) -> str:
    return tr(STAGES[stage], context="check")


def when(check: str) -> str:
    """A word that tells one check from the other."""
    return tr("before", context="check") if check == "before" else tr("after", context="check")


@dataclass(eq=False)
class Pupil:
    name: str
    login: str
    canvas_id: str
    papers: dict[Homework, Paper]  # in the gradebook's order
    notes: list[str] = field(default_factory=list)

    @property
    def marks(self) -> list[Mark]:
        return [mark for paper in self.papers.values() for mark in paper.marks]

    def papers_in(self, stage: str) -> list[Paper]:
        """Of several checks, the first before is the one to compare with, and the last after."""
        papers = [paper for homework, paper in self.papers.items() if homework.check == stage]
        return {"before": papers[:1], "after": papers[-1:]}.get(stage, papers)

    def slips(self, stage: str) -> Counter[str]:
        papers = self.papers_in(stage)
        marks = (mark for paper in papers for mark in paper.marks)
        return Counter(slip.name_in(mark.title) for mark in marks for slip in mark.slips)

    def rights(self, stage: str, skill: str) -> list[bool]:
        papers = self.papers_in(stage)
        return [mark.right for it in papers for mark in it.marks if skill in mark.skills]

    @property
    def checks(self) -> list[Paper]:
        return [*self.papers_in("before"), *self.papers_in("after")]

    @property
    def change(self) -> int | None:
        return self.checks[1].score - self.checks[0].score if len(self.checks) == 2 else None


class Gradebook:
    """`left_out` has a line for each file that does not count, and `doubts` what to look at."""

    def __init__(
        self,
        course: Course,
        submissions: Iterable[Submission],
        refused: Iterable[str] = (),
        written: Mapping[str, Recipe] | None = None,
    ) -> None:
        """`written` is the teacher's copy of the questions that links have carried."""
        self._with_written = course.with_recipes(written or {})
        self.course, self.left_out, self.doubts = course, list(refused), list[str]()
        sent = list(filter(self._admit, submissions))
        self.homeworks = _in_order(sent)
        self.stages = [it for it in STAGES if any(each.check == it for each in self.homeworks)]
        self.pupils = sorted(
            map(self._pupil, by_pupil(sent)), key=lambda it: (fold(it.name), it.login, it.canvas_id)
        )
        # Nobody is dropped on a suspicion: the teacher decides.
        for pupil in self.pupils:
            self._note_files(pupil)
        self._note_marks()
        self._note_sharers()
        self._note_halves()

    def papers(self, homework: Homework) -> list[Paper]:
        return [each.papers[homework] for each in self.pupils if homework in each.papers]

    def choices(self, nameless: bool = False) -> list[Choice]:
        """From “Be the Inspector”. If `nameless`, nothing in them or their order tells whose."""
        found, namesakes = list[Choice](), Counter[str]()
        for pupil in self.pupils:
            namesakes[pupil.name] += 1
            who = pupil.name + f" ({namesakes[pupil.name]})" * (namesakes[pupil.name] > 1)
            files = [paper.first for paper in pupil.papers.values() if paper.first.hand_in.clues]
            for sent in files:
                source = sent.file
                if nameless:
                    code = sha256(files[0].hand_in.id.encode()).hexdigest()[:6]
                    who, source = f"person {code}", sent.hand_in.homework.title
                found += [replace(each, who=who, source=source) for each in sent.hand_in.clues]
        return sorted(found, key=lambda each: each.who) if nameless else found

    def estimate(self, deck: Deck) -> Estimate | None:
        """Of the class's choices, if it made any. If they are of another deck, that is noted."""
        try:
            return Estimate(deck, choices) if (choices := self.choices()) else None
        except BadInput as error:
            self.doubts.append(str(error))
            return None

    def heading(self, homework: Homework) -> str:
        """Its title, with as much more as tells it from the others."""
        namesakes = [each.check for each in self.homeworks if each.title == homework.title]
        title = homework.title
        if homework.check and len(namesakes) > 1:
            title = f"{title} ({when(homework.check)})"
        return title + f" [{homework.code}]" * (namesakes.count(homework.check) > 1)

    def skills(self, stage: str | None = None) -> dict[str, str]:
        """The names of those that were asked, by id."""
        done = (self.papers(it)[0] for it in self.homeworks if stage in (None, it.check))
        asked = {id: None for paper in done for mark in paper.marks for id in mark.skills}
        known = {each.id: each.name for each in self.course.skills if each.id in asked}
        ours = {each.id: each.name for each in our_course().skills}  # a check asks these
        return known | {id: ours.get(id, id) for id in asked if id not in known}

    def mistakes(self, stage: str) -> list[tuple[str, int]]:
        """Each with how many pupils made it, the commonest first."""
        made = Counter(name for pupil in self.pupils for name in pupil.slips(stage))
        return sorted(made.items(), key=lambda each: (-each[1], each[0]))

    @property
    def change(self) -> Change | None:
        """Among those who took both checks, worked out as it is for a class in the room."""
        return compare(self._votes()).change

    def _votes(self) -> Iterator[Row]:
        for (number, pupil), stage in product(enumerate(self.pupils, 1), ("before", "after")):
            for paper in pupil.papers_in(stage):
                form, vote = paper.first.hand_in.form, {"kind": stage, "step": 0, "votes": 1}
                for item, mark in zip(FORMS[form], paper.marks, strict=True):
                    question = coded(form, item.number, False, item.skill, item.title)
                    yield vote | {"pupil": str(number), "question": question, "best": mark.right}

    def _admit(self, sent: Submission) -> bool:
        try:
            _check_course(sent.hand_in, self.course)
        except BadInput as error:
            self.left_out.append(f"{sent.file}: {error}")
            return False
        return True

    def _pupil(self, files: list[Submission]) -> Pupil:
        """Their name is the platform's, or the fullest form of the one that they typed last."""
        files = sorted(files, key=lambda it: (it.hand_in.saved, it.file), reverse=True)
        names = [it.name for it in files if it.number_in("moodle")]
        names = names or [it.name for it in files if alike(it.name, files[0].name)]
        done = gathered(files, lambda it: it.hand_in.homework)
        return Pupil(
            max(names, key=len, default=files[0].name),
            next(filter(None, (it.hand_in.login for it in files)), ""),
            max(it.number_in("canvas") for it in files),
            {it: paper_from(done[it], self._course_of(it)) for it in self.homeworks if it in done},
        )

    def _course_of(self, homework: Homework) -> Course:
        return self._with_written if homework.carries else self.course

    def _note_files(self, pupil: Pupil) -> None:
        for paper in pupil.papers.values():
            counted = listed([each.file for each in paper.files])
            self.left_out += [
                tr("{file}: it adds nothing to {files}.", file=each.file, files=counted)
                for each in paper.spare
            ]
            if len(paper.files) > 1:
                self._doubt(pupil, tr("The work in {files} is counted together.", files=counted))
            for each in paper.retaken:
                told = (
                    english("{file} is another go at the same check. The first, {first}, counts.")
                    if each.hand_in.homework.check
                    else english(
                        "{file} is another go at the same homework. The first, {first}, counts."
                    )
                )
                self._doubt(pupil, tr(told, file=each.file, first=counted))
        names = {each.name: None for paper in pupil.papers.values() for each in paper.sent}
        for name in (each for each in names if each != pupil.name and not alike(each, pupil.name)):
            self._doubt(pupil, tr("A file under the name {name} is counted as theirs.", name=name))
        if len({paper.first.hand_in.form for paper in pupil.checks}) < len(pupil.checks):
            self._doubt(pupil, tr("Both checks had the same form, so they may have remembered it."))

    def _note_marks(self) -> None:
        """An edit touches many pupils, so it gets one line for them all."""
        doubted = [
            (mark.note, pupil) for pupil in self.pupils for mark in pupil.marks if mark.doubt
        ]
        for told, cases in gathered(dict.fromkeys(doubted), lambda each: each[0]).items():
            for _, pupil in cases:
                pupil.notes.append(told)
            whom = tr("This concerns {names}.", names=listed([it.name for _, it in cases]))
            self.doubts.append(f"{told} {whom}")

    def _note_sharers(self) -> None:
        signs = {
            english("Same numbers as {name}: a copy, or one pupil under two names."): _goes,
            english("Another row has this name: two pupils, or one who began again."): _name,
            english("{name} gave the same login."): _login,
        }
        for told, signs_of in signs.items():
            signed = [(sign, pupil) for pupil in self.pupils for sign in signs_of(pupil)]
            for sharers in gathered(dict.fromkeys(signed), lambda each: each[0]).values():
                for _, pupil in sharers if len(sharers) > 1 else []:
                    other = next(each for _, each in sharers if each is not pupil)
                    self._doubt(pupil, tr(told, name=other.name))

    def _note_halves(self) -> None:
        """Two rows with no homework in common may be one pupil who typed two names."""
        kinds = gathered(self.pupils, lambda it: frozenset(it.papers))
        for ours, theirs in combinations(kinds, 2):
            for pair in product(kinds[ours], kinds[theirs]) if ours.isdisjoint(theirs) else []:
                if alike(pair[0].name, pair[1].name) and _name(pair[0]) != _name(pair[1]):
                    for pupil, half in (pair, pair[::-1]):
                        told = english("{name} may be the same pupil, but has another row.")
                        self._doubt(pupil, tr(told, name=half.name))
        if {"before", "after"} <= set(self.stages):
            for stage, (of_one, of_all) in ONLY.items():
                only = [it for it in self.pupils if it.change is None and it.papers_in(stage)]
                for pupil in only:
                    pupil.notes.append(tr(of_one))
                if only:
                    self.doubts.append(tr(of_all, names=listed([each.name for each in only])))

    def _doubt(self, pupil: Pupil, told: str) -> None:
        if told not in pupil.notes:
            pupil.notes.append(told)
            self.doubts.append(
                f"{pupil.name} ({next(iter(pupil.papers.values())).first.file}): {told}"
            )


def _goes(pupil: Pupil) -> list[object]:
    return [(at, each.hand_in.id) for at, paper in pupil.papers.items() for each in paper.files]


def _name(pupil: Pupil) -> list[object]:
    return [fold(pupil.name)]


def _login(pupil: Pupil) -> list[object]:
    return [fold(pupil.login)] if pupil.login else []


def _in_order(sent: list[Submission]) -> list[Homework]:
    """Checks go by when most of the class took them, so that one wrong clock moves nothing."""
    files = gathered(sent, lambda it: it.hand_in.homework)

    def place(it: Homework) -> tuple[int, str, int, str, str]:
        when = median_low(each.hand_in.saved for each in files[it]) if it.check else ""
        return list(STAGES).index(it.check), when, -len(files[it]), it.title, it.code

    return sorted(files, key=place)


def _check_course(hand_in: HandIn, course: Course) -> None:
    """A course that has lost an exercise is still known by its title, or by its own others."""
    check_form(hand_in)
    found = [id for id in hand_in.homework.exercises if id in course.recipes]
    known = hand_in.course == course.title or any(id.startswith(OWN) for id in found)
    if not (known or hand_in.homework.carries) and len(found) < len(hand_in.homework.exercises):
        raise BadInput(
            tr(
                "it is from the course “{theirs}”, not “{ours}”.",
                theirs=hand_in.course[:80],
                ours=course.title,
            )
        )
