"""What lessons are written with. All of it works alike in `nase`, in marimo and in Jupyter."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date
from importlib import import_module
from numbers import Real
from pathlib import Path
from typing import Any

from nase_edu.deck import Deck, load_deck, read_deck
from nase_edu.figures.art import CREDIT
from nase_edu.figures.cast import NASE, Mood
from nase_edu.figures.counting.hat import pulls, raffle
from nase_edu.figures.counting.pictures import bars, bayes_table, cases
from nase_edu.figures.counting.trees import tree
from nase_edu.figures.lesson.links import Links
from nase_edu.figures.lesson.moment import Moment
from nase_edu.figures.lesson.output import scene
from nase_edu.figures.lesson.speech import speech
from nase_edu.figures.lesson.verdict import ShownVerdict
from nase_edu.figures.pieces import chip, grid, note, prose, tag
from nase_edu.hosts.current import HOST, Host
from nase_edu.model.inspectors import Rule
from nase_edu.panels.checks.checks import CheckSheet
from nase_edu.panels.exercises.code_question import CodeQuestion, code, source_of
from nase_edu.panels.exercises.questions import Question
from nase_edu.panels.exercises.review import Review
from nase_edu.panels.lesson.beat import Beat
from nase_edu.panels.lesson.closing import Closing
from nase_edu.panels.lesson.controls import Control, button, choice, slider, switch, upload
from nase_edu.panels.lesson.explorer import Explorer, Prediction, Saying, Words
from nase_edu.panels.lesson.journey import Journey, tools_on_offer
from nase_edu.panels.sharing.challenge import Challenge
from nase_edu.panels.table.cases import Cases
from nase_edu.panels.table.ladder import Ladder
from nase_edu.panels.table.table import open_table
from nase_edu.support import language
from nase_edu.support.arguments import checked
from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.words import numeral, percent, signed
from nase_edu.teaching.choices.sample import sample_class
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.courses.courses import OWN
from nase_edu.teaching.exercises.authored import exercise_in_cell, task_in_cell
from nase_edu.teaching.exercises.code_check import task_with_cases
from nase_edu.teaching.exercises.exercise import CHECKS, Verdict
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.exercises.worked import lesson_deck, sample_game
from nase_edu.teaching.learners.ladder import daily, lesson_cases
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.published import published_counts, reference_games

__all__ = [
    "CREDIT",
    "Moment",
    "ask",
    "bars",
    "bayes_table",
    "button",
    "case",
    "case_closed",
    "casebook",
    "cases",
    "challenge",
    "check_code",
    "chip",
    "choice",
    "current_learner",
    "explore",
    "explore_deck",
    "going_further",
    "gradebook",
    "grid",
    "hand_in",
    "homework",
    "in_sight",
    "journey",
    "lesson_deck",
    "mark",
    "note",
    "numeral",
    "onward",
    "paper_round",
    "percent",
    "practice",
    "predict",
    "prose",
    "published_counts",
    "pulls",
    "raffle",
    "read_deck",
    "reference_games",
    "review",
    "sample_class",
    "sample_game",
    "say",
    "scene",
    "set_homework",
    "show",
    "signed",
    "slider",
    "speech",
    "switch",
    "tag",
    "tap",
    "tr",
    "tr_n",
    "tree",
    "try_out",
    "upload",
    "write_questions",
]


def _host() -> Host:
    if host := HOST.get():
        return host
    from nase_edu.hosts.notebook.host import NotebookHost

    return NotebookHost()


def _links(host: Host) -> dict[str, str | None]:
    return {name: host.link(name) for name in host.course.pages if host.panels_can_link}


def _recipe(host: Host, id: str) -> Recipe:
    """Only a lesson asks from an author's copy of our package. Whatever gives marks never does."""
    beside = import_module(f"{host.package}.recipes").recipes()
    return host.course.with_recipes(beside).recipe(id, host.prefix)


def _speaking(lang: str | None) -> AbstractContextManager[None]:
    _host()  # which, in a notebook, takes up the language of its course
    return language.speaking(load_language(lang) if lang else language.spoken())


@checked
def tr(text: str, /, context: str = "", **gaps: object) -> str:
    """A whole sentence in the reader's language, if our catalogue has it, with its gaps filled.

    >>> tr("That makes {shoes:,} shoes.", shoes=1250)
    'That makes 1,250 shoes.'
    """
    with _speaking(None):
        return language.tr(text, context, **gaps)


@checked
def tr_n(one: str, many: str, n: float, /, context: str = "", **gaps: object) -> str:
    """As `tr`, for a sentence whose words depend on a number. That fills the gap {n}."""
    with _speaking(None):
        return language.tr_n(one, many, n, context, **gaps)


def current_learner() -> Learner:
    """Whoever is reading this notebook."""
    return _host().learner


@checked
def explore(draw: Callable[..., object], /, **controls: Control) -> Any:
    """Call `draw` with each control's value, now and whenever one moves, and show the result.

    It may return text, a picture, an Altair chart or a polars frame; a tuple of them goes one
    under another, and a list side by side.

    >>> from nase_edu.course import slider
    >>> explore(lambda fit: f"{2**fit} tickets", fit=slider("Fit", range(5), 3)).values
    {'fit': 3}
    """
    return _host().present(Explorer(draw, controls))


@checked
def predict(
    key: str,
    question: Words,
    replies: Mapping[str, Words],
    /,
    *,
    setting: object = None,
    then: Callable[..., object] | None = None,
    **controls: Control,
) -> Any:
    """Show a `setting` and ask. Only after a choice come its reply and `explore(then, …)`.

    The Inspector says the question and the replies. Each is Markdown, or Markdown and his mood, as
    in `("Got you!", "smug")`. The choice is kept under `key`.
    """
    if not (
        isinstance(replies, Mapping) and all(isinstance(each, str) for each in [key, *replies])
    ):
        raise BadInput('A prediction has a key, a question, and replies such as {"Yes": "Why?"}.')
    host = _host()
    asked = Prediction(
        host.prefix + key, question, replies, setting, host.learner.progress(host.course)
    )
    return host.present(Explorer(then, controls, asked))


@checked
def tap(key: str, respond: Callable[[list[str]], Moment], /) -> Any:
    """A beat that the Inspector tells. `respond` turns the names tapped so far into a `Moment`.

    A bet counts as ten taps, one for each chip. The taps are kept under `key`.

    >>> from nase_edu.course import Moment
    >>> beat = tap("hello", lambda taps: Moment("Tap the owl.", ["owl", "cat"], pick="card"))
    """
    host = _host()
    return host.present(Beat(host.learner.progress(host.course), host.prefix + key, respond))


def show(*things: object) -> Any:
    """Show text, pictures, Altair charts or polars frames, with no need of the internet."""
    return explore(lambda: things)


@checked
def say(words: str, mood: Mood = "calm", speaker: str = NASE) -> Any:
    """The Inspector says this, in place of a paragraph. See `speech`, which only draws it."""
    return _host().present(Saying(speech(words, mood, speaker)))


def in_sight(*functions: Callable[..., Any]) -> Any:
    """Show functions' code to readers of the app, where cells are hidden."""
    if current_learner().sees_code:
        return None
    return show(code("\n\n".join(map(source_of, functions))))


def ask(id: str | Mapping[str, Any], help: str | None = None) -> Any:
    """The exercise with this id, or the whole check "before" or "after".

    In place of an id, give a dictionary with the keys of an exercise in `course.toml`.
    A Bayes problem's `help` follows how the reader is doing, unless you fix it: "worked",
    "last-step", "frame" or "bare".

    >>> coin = ask(dict(id="coin", title="A coin", kind="number", question="Heads?", answer=0.5))
    """
    host = _host()
    store = host.learner.progress(host.course)
    if isinstance(id, Mapping):
        return host.present(
            Question(
                store,
                exercise_in_cell(
                    id,
                    OWN,
                    host.course.folder if host.course.id else Path(),
                    host.course.written_in,
                ),
                help,
            )
        )
    if id in CHECKS:
        return host.present(CheckSheet(host.learner, host.course, id))
    return host.present(Question(store, _recipe(host, id), help))


def mark(exercise_id: str, typed: str, draw: int = 0, lang: str | None = None) -> Verdict:
    """Judge an answer as a pupil typed it. Its `status` is "right", "wrong" or "unclear".

    >>> [mark("paw-passed-over", typed).status for typed in ["29 in 100", "1/2", "1/2 or 2/7"]]
    ['right', 'wrong', 'unclear']
    """
    if not isinstance(typed, str | Real) or isinstance(typed, bool):
        raise BadInput(f"An answer is text, such as '2/7', not {typed!r}.")
    with _speaking(lang):
        return _recipe(_host(), exercise_id).exercise(draw).mark(str(typed))


def check_code(lesson: int | Mapping[str, Any], function: object) -> Any:
    """The Python task of one of our lessons, with the verdict on the reader's function.

    For your own, give a dictionary: `id`, `title`, `question`, and `cases` as for `try_out`; and
    if you like, `mistakes` as its `slips`, a `hint` and a `solution`.
    """
    host = _host()
    if isinstance(lesson, Mapping):
        task = task_in_cell(lesson, function, OWN)
    else:
        task = import_module(f"{host.package}.recipes.code").code_task(lesson)
    store = host.learner.progress(host.course)
    return host.present(CodeQuestion(store, task, function, host.learner.sees_code))


@checked
def try_out(
    function: object, cases: Sequence[Sequence[Any]], slips: Mapping[Any, str] | None = None
) -> ShownVerdict:
    """Try a function on each case: its arguments, then what it should return.

    `slips` has a reply for each likely wrong answer to the first case. As with `mark`, the verdict
    has a `.status` and a `.reply`.

    >>> try_out(lambda fit: 2 * fit, [(3, 8), (0, 1)], {6: "That doubles it."}).reply
    'That doubles it. <lambda>(3) gave 6, but should give 8.'
    """
    verdict = task_with_cases(function, cases, slips or {}).check(function)
    return ShownVerdict(verdict.status, verdict.reply)


@checked
def play(
    seat: str | None = None,
    *,
    players: Sequence[str] = (),
    deck: Deck | str | Path | None = None,
    inspector: Rule | None = None,
    sharpness: float | None = None,
    team: str | None = None,
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deals: str | None = None,
    seed: int | None = None,
    keep: str | None = None,
    lang: str | None = None,
) -> Any:
    """A game to play in a notebook.

    Your `seat` is "team" (the default), "inspector", or "shared" for 2 to 5 `players` at one
    screen. `deck` to `deals` mean what the flags of `nase` do, and `inspector` and
    `assume` may also be an `Inspector`, or a function as for `tournament`. A `seed` repeats a game,
    so its target is no secret. Give `keep` a name, and the game goes on after a restart.
    With `lang="de"` it is in German.

    >>> table = play("inspector", team="face-value")
    >>> table.turns.height
    0
    """
    given = {"deck": deck, "inspector": inspector, "sharpness": sharpness, "team": team}
    given |= {"assume": assume, "assume_sharpness": assume_sharpness, "deals": deals}
    with _speaking(lang):
        host = _host()
        store = host.learner.progress(host.course)
        return host.present(open_table(host.learner, store, seat, players, seed, keep, **given))


def case(name: str) -> Any:
    """One round to crack, on a deal picked for a skill: "clear", "likelihood", "count", "chooser",
    "carry", "bits", "risk", "selection", "careless" or "code"."""
    check_choice("case", name, lesson_cases())
    host = _host()
    return host.present(Cases(host.learner.progress(host.course), lesson_cases()[name]))


def casebook() -> Any:
    """The five opponents, and the case of the day."""
    host = _host()
    return host.present(Ladder(host.learner.progress(host.course), daily(date.today())))


def challenge() -> Any:
    """A case to try on a friend: by a link where the course is published, or else right here."""
    host = _host()
    return host.present(Challenge(host.learner.progress(host.course)))


def explore_deck(deck: Deck | str | Path | None = None) -> Any:
    """A deck to look into and change. The changes are kept, and its file is never touched."""
    from nase_edu.panels.decks.deck_explorer import open_deck_explorer

    return _host().present(open_deck_explorer(current_learner(), deck))


def paper_round(deck: Deck | str | Path | None = None, sharpness: float | None = None) -> Any:
    """A form for a game played away from the screen. `sharpness` starts at that of the kit."""
    from nase_edu.panels.paper.paper_round import open_paper_round

    return _host().present(open_paper_round(current_learner(), deck, sharpness))


def journey() -> Any:
    """The course, with the learner's progress through it."""
    host = _host()
    store = host.learner.progress(host.course)
    return host.present(Journey(store, host.course, _links(host), host.class_link))


def review() -> Any:
    """Three mixed problems, if any have come due since an earlier visit. Otherwise nothing."""
    host = _host()
    return host.present(Review(host.learner.progress(host.course), host.course))


def practice() -> Any:
    """Problems on new numbers, for whichever skill the learner picks."""
    host = _host()
    return host.present(Review(host.learner.progress(host.course), host.course, practice=True))


def write_questions() -> Any:
    """A teacher's forms for exercises of their own, which are kept at this device."""
    from nase_edu.hosts.kit.pages import loose_sheet
    from nase_edu.panels.writing.writer import Writer

    host, links = _host(), _links(_host())
    setter = next(
        (links.get(it.name) for it in host.course.tools if it.calls("set_homework")), None
    )
    onward = {"class": host.class_link, "homework": setter}
    onward = {name: link and f"{link}#questions" for name, link in onward.items()}
    return host.present(Writer(host.learner.device, onward, loose_sheet))


def set_homework() -> Any:
    """A teacher's form, which gives a link to some exercises or a check."""
    from nase_edu.panels.homework.set_homework import HomeworkSetter

    host = _host()
    return host.present(HomeworkSetter(host.course, _links(host), host.learner.device))


def homework() -> Any:
    """The homework that this page's link names, with a file to hand in at the end."""
    from nase_edu.panels.homework.homework import HomeworkSheet

    host = _host()
    return host.present(HomeworkSheet(host.learner, host.course, _links(host)))


def gradebook() -> Any:
    """Marks the files that pupils hand in, as `nase marks` does."""
    from nase_edu.panels.homework.gradebook import GradebookSheet

    host = _host()
    deck = load_deck(host.learner.flags.get("deck"))
    return host.present(GradebookSheet(host.course, deck, host.learner.device))


def hand_in(workbook: str, *functions: Callable[..., Any]) -> Any:
    """Try a student's functions on a workbook's tasks, and offer the file for `nase marks`."""
    from nase_edu.panels.homework.workbook_hand_in import WorkbookHandIn

    return _host().present(WorkbookHandIn(workbook, functions, our_course().title))


@checked
def case_closed(reward: str, words: str) -> Any:
    """The last step of a lesson's core: the Inspector stamps the case, and says these `words`.

    The `reward` is "seal", or a piece of his kit: "badge", "hat", "notebook", "magnifier" or
    "nose". It waits for a reader who has skipped more than half of the core.
    """
    host = _host()
    store = host.learner.progress(host.course)
    return host.present(Closing(store, host.course, host.lesson, reward, words))


def going_further() -> None:
    """Ends a lesson's core, so that every step after this cell is optional. It shows nothing."""


@checked
def onward(page: str) -> Links:
    """The links at the foot of a notebook, given its name: home, and the page that follows."""
    host = _host()
    course = host.course if page in host.course.pages else our_course()
    check_choice("page", page, course.pages)
    if page == "home":  # where it can, the journey has these links
        if host.panels_can_link and course.home.calls("journey"):
            return Links({})
        listed = [*([] if host.panels_can_link else course.route), *tools_on_offer(course)]
        return Links({each.title: host.link(each.name) for each in listed})
    links, following = {tr("Home"): host.link("home")}, course.after_page(page)
    if not following:
        return Links(links)
    # A check has a "Next" of its own, and a second bold one would lead out of it.
    bold = None if course.pages[page] in (course.before, course.after) else following.title
    return Links(links | {following.title: host.link(following.name)}, bold)
