"""A teacher's own questions: a list of them, and a form for one beside what the pupil gets."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from nase_edu.figures.lesson.key import answer_key
from nase_edu.figures.lesson.mistyped import unreadable_maths
from nase_edu.panels.exercises.questions import Question, as_homework
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.support import Json
from nase_edu.support.errors import check_choice
from nase_edu.support.files import tidy
from nase_edu.support.language import Language, english, speaking, spoken, tr
from nase_edu.support.noted_language import language_at_hand
from nase_edu.support.storage import MemoryStorage, Storage
from nase_edu.support.words import quoted
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.teaching.writing import forms
from nase_edu.teaching.writing.drafts import (
    Draft,
    Drafts,
    KeptDrafts,
    copied,
    drafts_in,
    written_in,
)
from nase_edu.teaching.writing.fields import about_gaps, box_names, kinds
from nase_edu.teaching.writing.stories import our_stories

Printer = Callable[
    [str, Sequence[Recipe], bool], str
]  # from a title, exercises and "is it the key?"
UNTITLED = english("A question with no title")
NOT_KEPT = english("Your questions are not kept here, so download them before you leave.")
TITLE_LIMIT = 60


class Trial(NamedTuple):
    recipe: Recipe
    question: Question
    token: str


class Writer(Panel):
    """The part "question" is the view of the pupil's panel, which can be tried."""

    script = ("teachers", "writer")

    def __init__(self, device: Storage, links: Mapping[str, str | None], printer: Printer) -> None:
        self._kept, self._printer, self._lasting = KeptDrafts(device), printer, device.lasting
        self._drafts = self._kept.read()
        self._before: Drafts | None = None  # to go back to, after something was taken away
        self._open = ""  # the token of the question that is being edited
        self._drawn = secrets.token_hex(3)  # it changes when the form must be filled in anew
        self._trial: Trial | None = None
        stories = [[id, str(table["title"])] for id, table in our_stories().items()]
        offered = [[kind, *words] for kind, words in kinds().items()]
        menu = {"kinds": offered, "stories": stories, "links": links}
        super().__init__(menu=menu, question={})
        self._show()

    def summary(self) -> str:
        return tr("Write questions of your own, to put to a class, to print or to set as homework.")

    def act(self, kind: str, move: Json) -> None:
        told = ""
        if (latest := self._kept.read()) is not self._drafts:  # from another tab
            self._drafts, self._before, self._drawn = latest, None, secrets.token_hex(3)
        try:
            if move.get("trial") and self._trial:
                self._trial.question.act(kind, move)
            elif draft := self._named(move.get("token")):
                told = self._change(draft, kind, move)
            elif "token" not in move:
                told = self._manage(kind, move)
        finally:
            self._show(told)

    def _named(self, token: object) -> Draft | None:
        return next((each for each in self._drafts.questions if each.token == token), None)

    def _keep(self, drafts: Drafts, undoable: bool = False) -> None:
        self._kept.save(drafts)
        self._drafts, self._before = drafts, self._drafts if undoable else None

    def _manage(self, kind: str, move: Json) -> str:
        """Returns what to say of it."""
        drafts, value = self._drafts, str(move.get("value", ""))
        match kind:
            case "new":
                check_choice("kind", value, kinds())
                self._add(copied(written_in(spoken().code, {"id": value, "kind": value})))
            case "story":
                check_choice("story", value, our_stories())
                self._add(copied(written_in(spoken().code, our_stories()[value])))
            case "list":
                self._keep(drafts.with_questions(filter(_begun, drafts.questions)))
                self._open = ""
            case "title":
                self._keep(replace(drafts, title=tidy(value)[:TITLE_LIMIT]))
            case "file":
                content, name = uploaded(move)
                self._keep(drafts.beside(drafts_in(content, name)), undoable=True)
                return tr(
                    "You have opened {file}. Any other questions of yours follow its own.",
                    file=name,
                )
            case "clear":
                self._keep(Drafts(), undoable=True)
                return tr("All the questions have been removed from this page.")
            case "undo" if self._before:
                self._keep(self._before)
            case "download":
                self.download("course.toml", drafts.to_toml())
            case "worksheet" | "key" if drafts.recipes:
                sheet = self._printer(drafts.title, [*drafts.recipes.values()], kind == "key")
                self.tell({"sheet": sheet})
        return ""

    def _add(self, draft: Draft) -> None:
        self._keep(self._drafts.with_questions([*self._drafts.questions, draft]))
        self._open = draft.token

    def _change(self, draft: Draft, kind: str, move: Json) -> str:
        questions, table = list(self._drafts.questions), draft.table
        at = questions.index(draft)
        match kind:
            case "open":
                self._open = draft.token
            case "copy":
                self._add(copied(table))
            case "up" if at:
                questions.insert(at - 1, questions.pop(at))
                self._keep(self._drafts.with_questions(questions))
            case "delete":
                del questions[at]
                self._keep(self._drafts.with_questions(questions), undoable=True)
                return tr("“{title}” has been deleted.", title=_title(draft))
            case "edit" | "picture":
                for key, value in move.get("values", {}).items():
                    check_choice("field", key, fields := forms.fields_of(table))
                    with speaking(_language(draft)):
                        table = forms.edited(table, fields[key], value)
                if kind == "picture":
                    table = forms.with_picture(table, str(move["name"]), str(move["content"]))
                    self._drawn = secrets.token_hex(3)
                questions[at] = draft.with_table(table)
                self._keep(self._drafts.with_questions(questions))
        return ""

    def _show(self, told: str = "") -> None:
        drafts, draft = self._drafts, self._named(self._open)
        view: Json = {"warning": self._kept.file.problem if self._lasting else tr(NOT_KEPT)}
        if draft:
            view |= {"form": self._form(draft), "faults": self._faults(draft)} | self._preview(
                draft
            )
        else:
            self._trial = None
            view |= {"questions": list(map(self._line, drafts.questions)), "title": drafts.title}
            view |= {"usable": bool(drafts.recipes), "told": told, "undo": bool(self._before)}
        self.show(view=view, question=self._trial.question.shown["view"] if self._trial else {})

    def _line(self, draft: Draft) -> Json:
        kind, _ = kinds().get(forms.kind_of(draft.table), ("", ""))
        unfinished = tr("This is not finished, so it is left out.") * bool(
            self._drafts.faults(draft)
        )
        return {"token": draft.token, "title": _title(draft), "kind": kind, "note": unfinished}

    def _form(self, draft: Draft) -> Json:
        table, kind = draft.table, forms.kind_of(draft.table)
        with speaking(
            _language(draft)
        ):  # labels are in the page's language, and the rest in its own
            own = {
                key: {"value": forms.value_of(each, table), "examples": each.examples}
                for key, each in forms.fields_of(table).items()
            }
        fields = [each._asdict() | own[key] for key, each in forms.fields_of(table).items()]
        return {
            "token": draft.token,
            "drawn": f"{draft.token} {kind} {self._drawn}",
            "heading": kinds().get(kind, (tr(UNTITLED),))[0],
            "fields": fields,
            "boxes": list(map(list, box_names().items())),
            "gaps": about_gaps(kind),
            "language": _about_language(draft),
            "second": "then" in table or "second" in str(table.get("stories")),
        }

    def _faults(self, draft: Draft) -> list[Json]:
        """What is only missing is asked for, and is no mistake yet."""
        table, found = draft.table, list[Json]()
        for fault in self._drafts.faults(draft):
            field = forms.field_for(fault.key, table)
            place = forms.place_of(fault.key, field, table) if field else fault.key
            words = f"{quoted(place)} {fault.cause}"
            if fault.missing and field and field.marks and fault.key == field.marks[0]:
                words = tr("Tick “{box}” beside one of the rows.", box=place)
            found.append({"field": field and field.key, "words": words, "missing": fault.missing})
        if recipe := draft.read.recipe:
            for latex in unreadable_maths(recipe.exercise()):
                holds = (key for key in forms.fields_of(table) if _holds(table.get(key), latex))
                words = tr("The mathematics “{latex}” cannot be typeset.", latex=latex)
                found.append({"field": next(holds, "question"), "words": words, "missing": False})
        return found

    def _preview(self, draft: Draft) -> Json:
        if not (recipe := draft.read.recipe):
            self._trial = None
            return {}
        if not self._trial or self._trial.recipe is not recipe:
            question = as_homework(ProgressStore(MemoryStorage()), recipe)
            self._trial = Trial(recipe, question, secrets.token_hex(3))
        return {"key": answer_key(self._trial.question.exercise), "trial": self._trial.token}


def _title(draft: Draft) -> str:
    return tidy(str(draft.table.get("title", "")))[:100] or tr(UNTITLED)


def _language(draft: Draft) -> Language:
    """One that we do not have is among its faults."""
    return language_at_hand(draft.language) or spoken()


def _about_language(draft: Draft) -> str:
    if (language := _language(draft)).code == spoken().code:
        return ""
    return tr(
        "This question was written in another language ({language}), so write its numbers as in "
        "{example}.",
        language=language.name,
        example=language.number("1,250.5"),
    )


def _begun(draft: Draft) -> bool:
    return bool(draft.original or draft.table.keys() - {"id", "kind", "language"})


def _holds(given: object, words: str) -> bool:
    if isinstance(given, dict | list):
        return any(
            _holds(it, words)
            for it in ([*given, *given.values()] if isinstance(given, dict) else given)
        )
    return words in " ".join(str(given).split())
