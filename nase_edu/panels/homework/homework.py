"""A pupil's homework: the door, its questions one at a time, and the file to hand in."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime

from nase_edu.deck import load_deck
from nase_edu.panels.homework.clue_paper import CluePaper
from nase_edu.panels.homework.homework_paper import HomeworkPaper
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.panels.people.door import Door, greeting, typed_name
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import tr, tr_n
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework import carried
from nase_edu.teaching.homework.hand_in import NAME_LIMIT, stamp
from nase_edu.teaching.homework.homework import (
    QUESTION_LIMIT,
    Homework,
    linked_homework,
    linked_questions,
    teacher_of,
)
from nase_edu.teaching.homework.homework_store import HomeworkStore, shared_homework
from nase_edu.teaching.learners.learner import Learner

NO_WORK: Json = {"question": {}, "check": {}, "table": {}}


class HomeworkSheet(Panel):
    """The part "frame" stands around "question", "check" or "table", each another's view."""

    script = ("questions", "homework")

    def __init__(self, learner: Learner, course: Course, links: Mapping[str, str | None]) -> None:
        self._learner, self._course, self._links = learner, course, links
        self._published = course  # the other also has the questions that a link brings
        self._own: dict[str, Recipe] = {}
        self._questions = ""  # as they stand in the link
        self._door = Door(replace(learner, sole=False), course, self.tell)  # a file needs a name
        self._homework: Homework | None = None
        self._paper: HomeworkPaper | CluePaper | None = None
        super().__init__(frame={}, **NO_WORK)

    def summary(self) -> str:
        return tr("Homework: open the link that your teacher gave you.")

    def act(self, kind: str, move: Json) -> None:
        try:
            if kind == "open":
                self._open(str(move.get("link", "")))
            elif kind == "questions":
                self._open_file(*uploaded(move))
            elif self._wants_file:
                return
            elif self._homework and (pupil := self._door.inside):
                self._take(kind, move, pupil, self._homework)
            elif self._homework:
                self._door.act(move)
        finally:
            self._show()

    def _open(self, link: str) -> None:
        was, self._homework, self._paper = self._homework, None, None
        if not link.strip("# "):
            return
        homework = linked_homework(link)
        self._questions = linked_questions(link, homework)
        questions = self._questions or self._kept_questions(homework)
        own = carried.unpacked(questions, QUESTION_LIMIT) if questions else {}
        self._course, self._own = self._published.with_recipes(own), own
        if homework.exercises and not homework.carries and not homework.recipes(self._course):
            raise BadInput(
                tr(
                    "“{course}” has none of this homework’s questions. It is for another course, "
                    "or they have been taken out. Ask your teacher.",
                    course=self._course.title,
                )
            )
        if was not in (None, homework):
            self._door.close()
        self._homework = homework
        self._door.expected = shared_homework(self._learner, self._course, homework).by_name

    @property
    def _wants_file(self) -> bool:
        return bool(self._homework and self._homework.carries and not self._own)

    def _open_file(self, content: bytes, name: str) -> None:
        """Its questions are kept, so that the short link opens them from now on."""
        link = carried.link_in(content, name)
        questions = linked_questions(link, homework := linked_homework(link))
        carried.unpacked(questions, QUESTION_LIMIT)
        self._learner.device.write(_questions_file(homework), questions.encode())
        self._open(homework.fragment)

    def _kept_questions(self, homework: Homework) -> str:
        if not homework.carries:
            return ""
        kept = self._learner.device.read(_questions_file(homework), carried.SIZE_LIMIT) or b""
        questions = kept.decode(errors="replace")
        return questions if carried.digest(questions) == homework.carries else ""

    def _take(self, kind: str, move: Json, pupil: Learner, homework: Homework) -> None:
        assert pupil.person
        if kind == "not-me":
            self._door.close()
        elif kind == "correct":
            login = _typed_login(move) if homework.asks_login else pupil.person.login
            pupil.people.correct(pupil.person, typed_name(move), login)
            self.tell(greeting(pupil))
        elif self._paper and kind == "file" and self._paper.finished:
            hand_in = replace(self._paper.kept.hand_in, saved=stamp(datetime.now(UTC)))
            self._paper.kept.note_filed()
            self.download(hand_in.file_name, hand_in.to_bytes())
        elif self._paper:
            self._paper.act(kind, move)

    def _show(self) -> None:
        homework, pupil = self._homework, self._door.inside
        if not homework:
            return self.show(frame={"stage": "link"}, **NO_WORK)
        frame: Json = {"title": homework.title, "code": homework.code, "limit": NAME_LIMIT}
        frame |= {
            "asksLogin": homework.asks_login,
            "fragment": homework.fragment_with(self._questions),
        }
        if self._wants_file:
            return self.show(frame=frame | {"stage": "questions"}, **NO_WORK)
        if not (pupil and (person := pupil.person)):
            self._paper = None
            frame |= {"stage": "door", "door": self._door.view(_about(homework))}
            return self.show(frame=frame, **NO_WORK)
        frame |= {"pupil": person.id, "name": person.name, "login": person.login}
        if homework.asks_login and not person.login:
            return self.show(frame=frame | {"stage": "login"}, **NO_WORK)
        paper = self._paper = self._paper or self._paper_for(pupil, homework)
        self.show(frame=frame | self._around(paper), **NO_WORK | paper.view)

    def _paper_for(self, pupil: Learner, homework: Homework) -> HomeworkPaper | CluePaper:
        if not homework.inspector:
            return HomeworkPaper(pupil, self._course, homework, self._own.keys())
        deck = load_deck(pupil.flags.get("deck"))
        return CluePaper(HomeworkStore(pupil, self._course, homework), deck)

    def _around(self, paper: HomeworkPaper | CluePaper) -> Json:
        frame: Json = {"stage": "file" if paper.finished else "work", "at": paper.at}
        frame |= {"file": paper.kept.hand_in.file_name, "saved": paper.kept.filed}
        frame |= {"warning": paper.kept.warning, "clues": isinstance(paper, CluePaper)}
        if isinstance(paper, CluePaper) or not paper.recipes:
            return frame
        lesson = not paper.finished and teacher_of(self._course, paper.recipes[paper.at].id)
        link = lesson and self._links.get(lesson.name)
        back = lesson and link and {"title": lesson.title, "link": link}
        return frame | paper.standing | {"lesson": back}


def _questions_file(homework: Homework) -> str:
    return f"homework/{homework.code}-questions.txt"


def _about(homework: Homework) -> str:
    kept = tr("Your work is kept on this device, under your name.")
    if homework.inspector:
        told = tr("You will choose {total} clues, and no choice is wrong.", total=homework.total)
        return f"{told} {kept}"
    told = tr_n(
        "This homework has {n} question.", "This homework has {n} questions.", homework.total
    )
    marking = [tr("Nothing is marked until the end.")] * bool(homework.check)
    return " ".join([told, *marking, kept])


def _typed_login(move: Json) -> str:
    if not 0 < len(login := tidy(str(move.get("login", "")))) <= NAME_LIMIT:
        raise BadInput(
            tr("Type your school email or login, in at most {most} letters.", most=NAME_LIMIT)
        )
    return login
