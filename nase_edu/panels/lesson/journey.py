"""The front door: one way in, a map of the course, and progress as a file."""

from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.figures.art import CREDIT, data_uri
from nase_edu.figures.cast import portrait
from nase_edu.figures.pieces import tag
from nase_edu.panels.checks.checks import check_standing
from nase_edu.panels.exercises.sheet import PROGRESS_FILE
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.support import Json
from nase_edu.support.words import capital, plural
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.learners import mastery
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore

NOT_KEPT = (
    "Progress is not kept here, since visitors cannot be told apart. The nase command keeps it."
)
GROUPS = {"play": "Play", "explore": "Explore", "teach": "For teachers"}
OTHER_TOOL = ("explore", "1F50E", "")


class Journey(Panel):
    script = ("tools", "journey")

    def __init__(
        self, store: ProgressStore, course: Course, links: Mapping[str, str | None]
    ) -> None:
        self._store, self._course, self._links = store, course, links
        super().__init__(view=self._view(), portrait=portrait())

    def summary(self) -> str:
        return "The lessons, and how far you have come in each."

    def still(self) -> Markup:
        steps = self.shown["view"]["steps"]
        return tag("ul", *(tag("li", f"{step['title']}: {step['state']}") for step in steps))

    def act(self, kind: str, move: Json) -> None:
        told = ""
        if kind == "download":
            self.download(PROGRESS_FILE, self._store.export())
        elif kind == "load":
            content, name = uploaded(move)
            before = self._store.read()
            after = self._store.load(content, name)
            solved = plural(after.solved(self._course.recipes), "exercise")
            news = "It held nothing new." if after == before else f"You have now solved {solved}."
            told = f"Loaded {name}. {news}"
        self.show(view=self._view(told))

    def _view(self, told: str = "") -> Json:
        progress, kept, course = self._store.read(), self._store.storage.lasting, self._course
        following = mastery.next_step(progress, course)
        skills = mastery.standings(progress, course)
        steps = [
            self._standing(progress, page)
            | {"title": page.title, "number": page.number, "link": self._links.get(page.name)}
            | {"check": page not in course.taught, "next": page is following}
            | {"skills": [_badge(each) for each in skills if each.skill.lesson == page.name]}
            for page in course.route
        ]
        listed = tools_on_offer(course)
        return {
            "door": self._door(progress, following),
            "steps": steps,
            "groups": list(GROUPS.items()),
            "tools": [self._tool(page) for page in listed if self._links.get(page.name)],
            "credit": CREDIT,
            "kept": kept,
            "told": told,
            "warning": self._store.warning if kept else NOT_KEPT,
        }

    def _door(self, progress: Progress, following: Lesson | Skill | None) -> Json | None:
        """The one thing to do next."""
        course, links = self._course, self._links
        if not links.get("home"):
            return None
        begun = any(page.name in progress.places for page in course.taught) or any(
            work.tries for id, work in progress.exercises.items() if id.startswith(course.prefix)
        )
        if isinstance(following, Skill):
            says = f"You have nearly earned a skill: “{following.name}”."
            practice = links.get("practice")
            link = f"{practice}#{following.id}" if practice else links[following.lesson]
            return {"says": says, "label": "Practise it", "link": link}
        if following is None:
            last = course.after or next(iter(tools_on_offer(course)), course.taught[0])
            says = "You have been through the whole course, detective."
            return {"says": says, "label": last.title, "link": links[last.name]}
        if begun:
            says = f"There you are! Next: “{following.title}”."
            return {"says": says, "label": "Carry on", "link": links[following.name]}
        says = f"First: “{following.title}”." if course.id else our_module("home_page").WELCOME
        check = course.before and links[course.before.name]
        return {"says": says, "label": "Start", "link": links[following.name], "check": check}

    def _tool(self, page: Lesson) -> Json:
        group, picture, about = our_module("home_page").TOOLS.get(page.name, OTHER_TOOL)
        link = self._links[page.name]
        return {
            "group": group,
            "art": data_uri(picture),
            "title": page.title,
            "about": about,
            "link": link,
        }

    def _standing(self, progress: Progress, page: Lesson) -> Json:
        if check := next((id for id in page.asked if id in CHECKS), None):
            state, done = check_standing(progress, check)
            return {"about": f"Ten questions, {check} the course.", "state": state, "done": done}
        about = page.outcome and f"{capital(page.outcome)}."
        if page.number and (ids := self._course.to_solve(page)):
            solved, shown = progress.solved(ids), mastery.shown_in(progress, self._course, page)
            state = f"{solved} of {len(ids)} solved" + f", and {shown} shown to you" * bool(shown)
            return {"about": about, "state": state, "done": (solved + shown) / len(ids)}
        steps, place = [step.id for step in page.steps], progress.places.get(page.name)
        reached = steps.index(place) + 1 if place in steps else 0
        state = f"At step {reached} of {len(steps)}" if reached else "Not yet begun"
        return {"about": about, "state": state, "done": reached / len(steps)}


def tools_on_offer(course: Course) -> list[Lesson]:
    """Those that have something to do in this course. Homework itself needs a teacher's link."""
    asks = course.skills or any(map(course.asked_in, course.lessons)) or course.before
    sets = any(page.calls("homework") for page in course.tools) and (asks or course.after)
    useful = {"homework": False, "practice": course.skills, "set_homework": sets, "gradebook": sets}
    idle = [call for call in useful if not useful[call]]
    return [page for page in course.tools if not any(map(page.calls, idle))]


def _badge(standing: mastery.Standing) -> Json:
    return {"name": standing.skill.name, "marks": standing.marks, "words": standing.words}
