"""The casebook: the one next thing, the main road and its rewards, and what is optional."""

from collections.abc import Mapping
from typing import TypedDict

from markupsafe import Markup

from nase_edu.figures.art import CREDIT, data_uri
from nase_edu.figures.cast import Mood, portrait
from nase_edu.figures.lesson.speech import speech
from nase_edu.figures.pieces import tag
from nase_edu.figures.rewards import REWARDS, SEAL, reward_art
from nase_edu.panels.checks.checks import check_standing
from nase_edu.panels.exercises.sheet import PROGRESS_FILE
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.support import Json
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import translation_note
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.learners import mastery, road
from nase_edu.teaching.learners.ladder import DAILY, opponents
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore

NOT_KEPT = english(
    "Progress is not kept here, since visitors cannot be told apart. The nase command keeps it."
)
OTHER_TOOL = ("explore", "1F50E", "")


class Stop(TypedDict):
    """A lesson, as the casebook lists it."""

    title: str
    link: str | None
    art: str  # its reward, which is only an outline until it is closed
    state: str
    closed: bool
    next: bool
    side: bool


class Journey(Panel):
    script = ("tools", "journey")

    def __init__(
        self,
        store: ProgressStore,
        course: Course,
        links: Mapping[str, str | None],
        class_link: str | None = None,
    ) -> None:
        self._class_link = class_link
        self._store, self._course, self._links = store, course, links
        super().__init__(view=self._view())

    def summary(self) -> str:
        return tr("The lessons, and how far you have come in each.")

    def still(self) -> Markup:
        steps = self.shown["view"]["steps"]
        return tag("ul", *(tag("li", f"{step['title']}: {step['state']}") for step in steps))

    def act(self, kind: str, move: Json) -> None:
        told = ""
        if kind == "download":
            self.download(tr(PROGRESS_FILE), self._store.export())
        elif kind == "load":
            content, name = uploaded(move)
            before = self._store.read()
            after = self._store.load(content, name)
            solved = after.solved(self._course.recipes)
            news = tr_n(
                "You have now solved {n} exercise.", "You have now solved {n} exercises.", solved
            )
            news = tr("It held nothing new.") if after == before else news
            told = f"{tr('Loaded {file}.', file=name)} {news}"
        self.show(view=self._view(told))

    def _view(self, told: str = "") -> Json:
        progress, kept, course = self._store.read(), self._store.storage.lasting, self._course
        following = road.next_lesson(progress, course)
        tools = [page for page in tools_on_offer(course) if self._links.get(page.name)]
        line_up = next((page for page in tools if page.calls("casebook")), None)
        checks = filter(None, [course.before, course.after])
        return {
            "door": self._door(progress, following) if self._links.get("home") else None,
            "steps": [self._stop(progress, page, page is following) for page in course.taught],
            "tools": [*self._leading(), *map(self._tool, tools)],
            "opponents": self._opponents(progress, line_up) if line_up else [],
            "nearly": self._nearly(progress),
            "skills": list(map(self._skill, mastery.standings(progress, course))),
            "checks": [self._check(progress, page) for page in checks],
            "credit": f"{tr(CREDIT)} {translation_note()}".strip(),
            "kept": kept,
            "told": told,
            "warning": self._store.warning if kept else tr(NOT_KEPT),
        }

    def _door(self, progress: Progress, following: Lesson | None) -> Json:
        """The one thing to do next."""
        course, ours = self._course, our_module("home_page")

        def door(words: str, mood: Mood, label: str, page: Lesson) -> Json:
            return {"says": speech(words, mood), "label": label, "link": self._links[page.name]}

        if following is None:
            last = course.road_end or next(iter(tools_on_offer(course)), course.taught[0])
            words = (
                tr("You have closed every case, partner. Well done!")
                if course.id
                else tr(ours.ROAD_END)
            )
            return door(words, "delighted", last.title, last)
        begun = any(page.name in progress.places for page in course.taught) or any(
            work.tries for id, work in progress.exercises.items() if id.startswith(course.prefix)
        )
        if not begun:
            words = tr("I have a case for you. Shall we begin?") if course.id else tr(ours.WELCOME)
            return door(words, "calm", tr("Start", context="the course"), following)
        if following.name in progress.places:
            words = tr("There you are, partner! We were in the middle of a case.")
            return door(words, "thinking", tr("Carry on"), following)
        return door(
            tr("There you are, partner! I have a new case for you."),
            "delighted",
            tr("Carry on"),
            following,
        )

    def _stop(self, progress: Progress, page: Lesson, is_next: bool) -> Stop:
        closed = road.is_closed(progress, self._course, page)
        return Stop(
            title=page.title,
            link=self._links.get(page.name),
            art=reward_art(page.reward if page.reward in REWARDS else SEAL),
            state=self._state(progress, page, closed),
            closed=closed,
            next=is_next,
            side=page.name in self._course.side_roads,
        )

    def _state(self, progress: Progress, page: Lesson, closed: bool) -> str:
        if closed:
            learnt = tr("Case closed! You can now {outcome}.", outcome=page.outcome)
            return learnt if page.outcome else tr("Case closed!")
        ids = self._course.to_solve(page)
        if page.reward is None and (solved := progress.solved(ids)):
            return tr_n(
                "You have solved {solved} of its {n} exercise.",
                "You have solved {solved} of its {n} exercises.",
                len(ids),
                solved=solved,
            )
        steps, place = [step.id for step in page.core], progress.place_in(page)
        if place in steps:
            return tr(
                "You are at step {step} of {steps}.", step=steps.index(place) + 1, steps=len(steps)
            )
        if place:
            return tr("This case is still open.")
        optional = page.name in self._course.side_roads
        return tr("Learn to {outcome}.", outcome=page.outcome) if optional and page.outcome else ""

    def _opponents(self, progress: Progress, page: Lesson) -> list[Json]:
        return [
            {
                "name": each.nickname,
                "art": portrait(each.speaker, "caught" if beaten else "calm"),
                "beaten": beaten,
                "link": f"{self._links[page.name]}#{each.speaker}",
            }
            for each in opponents()
            for beaten in [each.beaten(progress.results)]
        ]

    def _nearly(self, progress: Progress) -> Json | None:
        """A skill of a closed case that needs only one more star, to be offered."""
        course = self._course
        for each in mastery.standings(progress, course) if self._links.get("practice") else ():
            lesson = course.pages.get(each.skill.lesson)
            if each.marks == 1 and lesson and road.is_closed(progress, course, lesson):
                return self._skill(each)
        return None

    def _skill(self, standing: mastery.Standing) -> Json:
        practice = self._links.get("practice")
        link = practice and f"{practice}#{standing.skill.id}"
        return {"name": standing.skill.name, "marks": standing.marks, "link": link}

    def _check(self, progress: Progress, page: Lesson) -> Json:
        check = next((id for id in page.asked if id in CHECKS), None)
        state = check_standing(progress, check) if check else ""
        return {"title": page.title, "state": state, "link": self._links.get(page.name)}

    def _leading(self) -> list[Json]:
        about = tr("Lead 45 minutes from this browser, with a projector and a show of hands.")
        tool = {"group": "teach", "title": tr("Teach a lesson"), "about": about}
        return [tool | {"art": data_uri("1F3EB"), "link": self._class_link}] * bool(
            self._class_link
        )

    def _tool(self, page: Lesson) -> Json:
        group, picture, about = our_module("home_page").TOOLS.get(page.name, OTHER_TOOL)
        title, link = page.title, self._links[page.name]
        if page.calls("casebook"):  # its opponents are shown by their faces
            title, link = tr("The case of the day"), f"{link}#{DAILY}"
        return {
            "group": group,
            "art": data_uri(picture),
            "title": title,
            "about": tr(about),
            "link": link,
        }


def tools_on_offer(course: Course) -> list[Lesson]:
    """Those that have something to do in this course. Homework itself needs a teacher's link."""
    asks = course.skills or any(map(course.asked_in, course.lessons)) or course.before
    sets = any(page.calls("homework") for page in course.tools) and (asks or course.after)
    useful = {"homework": False, "practice": course.skills, "set_homework": sets, "gradebook": sets}
    idle = [call for call in useful if not useful[call]]
    return [page for page in course.tools if not any(map(page.calls, idle))]
