"""A teacher picks what to set, and gets a link and its QR code."""

import io
from urllib.parse import quote, urlsplit

from nase_edu.figures.table.choosing import TITLE
from nase_edu.panels.checks.checks import TITLES
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.storage import Storage
from nase_edu.support.words import listed
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.homework import carried
from nase_edu.teaching.homework.homework import TITLE_LIMIT, Homework, on_offer
from nase_edu.teaching.writing import drafts

ADDRESS_LIMIT = 300
QR_LIMIT = 1200  # letters. With more, the code is too fine to scan from a desk
WRITTEN = "questions"  # the group of those that the teacher has written
ALONE = ("check", "inspector")  # these cannot share a link with anything
NO_PAGE = english('This course has no page for pupils’ homework. Add "nase/homework" to its tools.')
MANY = {  # titles for when the topics' own would be too long
    "lessons": english("Homework on {count} lessons"),
    "skills": english("Homework on {count} skills"),
    WRITTEN: english("Homework on {count} questions"),
}


class HomeworkSetter(Panel):
    """It keeps nothing: each move brings the whole form, and the same form gives the same link."""

    script = ("teachers", "set_homework")

    def __init__(self, course: Course, links: dict[str, str | None], device: Storage) -> None:
        self._drafts = drafts.KeptDrafts(device).read()
        self._course, self._link, self._file = course, "", b""
        self._page = next((each for each in course.tools if each.calls("homework")), None)
        marks = next((each.name for each in course.tools if each.calls("gradebook")), "")
        asked = [id for page in course.route for id in page.asked]
        self._topics: dict[str, dict[str, Lesson | Skill]] = {
            "lessons": {each.name: each for each in course.lessons if on_offer(course, each)},
            "skills": {each.id: each for each in course.skills},
        }
        menu = {
            group: {id: _label(each) for id, each in topics.items()}
            for group, topics in self._topics.items()
        }
        menu[WRITTEN] = {id: each.title for id, each in self._drafts.recipes.items()}
        menu["check"] = {id: tr(title) for id, title in TITLES.items() if id in asked}
        menu["inspector"] = {"clues": tr(TITLE)}
        self._menu = {group: topics for group, topics in menu.items() if topics}
        super().__init__(
            menu={group: list(map(list, each.items())) for group, each in self._menu.items()},
            links={
                "homework": self._page and links.get(self._page.name),
                "marks": links.get(marks),
            },
            limit=TITLE_LIMIT,
        )

    def summary(self) -> str:
        return tr("Pick lessons, skills or a check, and get a link for your pupils.")

    def act(self, kind: str, move: Json) -> None:
        if kind == "picture" and 0 < len(self._link) <= QR_LIMIT:
            name = tr("homework-qr", context="file name")
            return self.download(f"{name}.png", _picture(self._link))
        if kind == "file" and self._file:
            name = tr("homework-questions", context="file name")
            return self.download(f"{name}.json", self._file)
        view: Json = {}
        try:
            self._link, self._file = "", b""
            self._fill(view, move)
        finally:
            self.show(view=view)

    def _fill(self, view: Json, form: Json) -> None:
        """Lessons and skills go in one link. The others go alone, while their tab is open."""
        groups = [form["group"]] if form.get("group") in ALONE else [WRITTEN, *self._topics]
        offered = [(group, id) for group in groups for id in self._menu.get(group, {})]
        picked = [(group, id) for group, id in offered if f"{group} {id}" in form.get("picks", [])]
        if not picked:
            return
        usual: dict[str, bool] = {}
        for group, id in (each for each in picked if each[0] in self._topics):
            for exercise, is_set in on_offer(self._course, self._topics[group][id]).items():
                usual[exercise] = usual.get(exercise, False) or is_set
        ticked = {id: bool(form.get("changed", {}).get(id, on)) for id, on in usual.items()}
        written = [id for group, id in picked if group == WRITTEN]
        ticked = {id: on for id, on in ticked.items() if id not in written}
        exercises = (*written, *(id for id in ticked if ticked[id]))
        view |= {
            "questions": [self._question(id, on) for id, on in ticked.items()],
            "count": tr_n(
                "{n} question: see or change them",
                "{n} questions: see or change them",
                len(exercises),
            ),
            "title": self._title(picked),
        }
        if ticked and not exercises:
            raise BadInput(tr("Tick at least one question."))
        title = tidy(str(form.get("title", ""))) or view["title"]
        group, first = picked[0]
        check, login = first * (group == "check"), bool(form.get("login"))
        questions = (
            carried.packed(self._drafts.finished[id].keys for id in written) if written else ""
        )
        carries, inspector = questions and carried.digest(questions), group == "inspector"
        homework = Homework(title, exercises, check, login, inspector, carries=carries)
        if address := self._address(tidy(str(form.get("address", ""))), str(form.get("here", ""))):
            self._link = f"{address}#{homework.fragment_with(questions)}"
            if len(self._link) > carried.LINK_LIMIT:
                self._link = f"{address}#{homework.fragment}"
                self._file = carried.homework_file(homework.fragment_with(questions))
            qr = _drawing(self._link) if len(self._link) <= QR_LIMIT else ""
            view |= {"link": self._link, "qr": qr, "file": bool(self._file)}

    def _question(self, id: str, on: bool) -> Json:
        recipe = self._course.recipes[id]
        return {"id": id, "on": on, "title": recipe.title, "same": not recipe.fresh}

    def _title(self, picked: list[tuple[str, str]]) -> str:
        topics = [self._topics.get(group, {}).get(id) for group, id in picked]
        numbers = [str(each.number) for each in topics if isinstance(each, Lesson)]
        lessons = numbers and tr_n(
            "Lesson {numbers}", "Lessons {numbers}", len(numbers), numbers=listed(numbers)
        )
        names = [lessons] if lessons else []
        names += [
            self._menu[group][id] for group, id in picked if group not in ("lessons", WRITTEN)
        ]
        names[:0] = [self._drafts.title or tr(drafts.TITLE)] * (picked[0][0] == WRITTEN)
        groups = {group for group, _ in picked}
        if len(listed(names)) <= TITLE_LIMIT:
            return listed(names)
        short = MANY.get(groups.pop()) if len(groups) == 1 else None
        return tr(short or english("Homework on {count} topics"), count=len(picked))[:TITLE_LIMIT]

    def _address(self, typed: str, here: str) -> str:
        """Of the pupils' page: in the course published at the address typed, or else here."""
        if not self._page:
            raise BadInput(tr(NO_PAGE))
        if not typed:
            return here[:ADDRESS_LIMIT]
        try:
            parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        except ValueError:
            parts = urlsplit("")
        sound = parts.scheme in ("http", "https") and parts.netloc and " " not in parts.netloc
        if not sound or len(typed) > ADDRESS_LIMIT:
            raise BadInput(tr("Give the course’s address as in a browser, starting with https://."))
        folder = parts.path.rstrip("/")
        if folder.endswith(".html"):  # the address of any of its pages will do
            folder = folder.rpartition("/")[0]
        path = quote(f"{folder}/{self._page.name}.html", safe="/%")
        return f"{parts.scheme}://{parts.netloc}{path}"


def _label(topic: Lesson | Skill) -> str:
    return topic.label if isinstance(topic, Lesson) else topic.name


def _drawing(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)


def _picture(link: str) -> bytes:
    import segno

    file = io.BytesIO()
    segno.make_qr(link).save(file, kind="png", scale=10)
    return file.getvalue()
