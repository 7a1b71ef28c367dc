"""What a pupil hands in: which questions they saw and what they typed, but no right answers.

Format `nase-hand-in/1`. A later release may add keys, so those we do not know are passed over.
"""

import json
import re
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from hashlib import sha256

from nase_edu.games.choices import Choice
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import check_size, decode, fold, tidy
from nase_edu.support.json_files import Fields, at, checked, read_json
from nase_edu.support.language import tr
from nase_edu.support.noted_language import language_to_note
from nase_edu.teaching.exercises.exercise import Exercise, Option
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.tasks import Solution
from nase_edu.teaching.marking.typed import LENGTH_LIMIT

FORMAT = "nase-hand-in/1"
SIZE_LIMIT = 500_000
NAME_LIMIT = 100
TRIES_KEPT = 20  # at each exercise
DRAW_LIMIT = 10**9
OPTIONAL = {"inspector", "clues", "workbook", "solutions", "carries", "language"}


@dataclass(frozen=True)
class Answer:
    """Made by `answer_to`. The first release noted nothing after `helped`."""

    exercise: str = ""
    draw: int = 0
    numbers: str = ""  # see `numbers_in`
    typed: str = ""
    option: str = ""  # its id, if it was a choice: the words may change
    helped: bool = False  # by a hint, the workbench or a worked solution
    question: str = ""  # see `question_in`
    key: str = ""  # see `key_in`
    place: str = ""  # see `place_of`
    right: bool = False  # on the pupil's page. It counts only if the exercise is edited later
    language: str = ""  # of the page on which it was typed, unless that was English

    def to_json(self) -> Json:
        return _used(asdict(self))


@dataclass(frozen=True)
class HandIn:
    homework: Homework
    course: str  # its title
    id: str  # random. The pupil's numbers come from it, so a corrected name changes nothing
    name: str
    login: str = ""
    saved: str = ""  # when the file was made, by the pupil's clock
    answers: tuple[Answer, ...] = ()  # in order
    form: str = ""  # of a check
    picks: dict[str, str] = field(default_factory=dict)  # in a check, an option's id by its part's
    pupil: str = ""  # random, and the same in all that one person does on one device
    clues: tuple[Choice, ...] = ()  # in “Be the Inspector”
    solutions: dict[str, Solution] = field(default_factory=dict)  # to a workbook's tasks

    def __post_init__(self) -> None:
        if not self.name:
            raise BadInput(tr("The name is missing."))
        if max(len(self.name), len(self.login)) > NAME_LIMIT:
            raise BadInput(tr("A name or a login has at most {most} letters.", most=NAME_LIMIT))

    def answers_to(self, exercise: str) -> list[Answer]:
        return [each for each in self.answers if each.exercise == exercise]

    @property
    def file_name(self) -> str:
        words = (re.findall(r"[^\W_]+", each[:40]) for each in (self.homework.title, self.name))
        return "-".join([word for each in words for word in each] or ["homework"]) + ".json"

    def to_json(self) -> Json:
        data: Json = {"format": FORMAT, "name": self.name, "login": self.login} | asdict(self)
        data["homework"] = _used(data["homework"]) | {"code": self.homework.code}
        data["answers"] = tuple(each.to_json() for each in self.answers)
        return _used(data | {"clues": list(map(clue_to_json, self.clues))})

    def to_bytes(self) -> bytes:
        return (json.dumps(self.to_json(), indent=1) + "\n").encode()


def _used(data: Json) -> Json:
    """Without the optional keys that are empty."""
    return {key: value for key, value in data.items() if value or key not in OPTIONAL}


def clue_to_json(choice: Choice) -> Json:
    position = {"cards": list(choice.cards), "target": choice.target, "roll": list(choice.roll)}
    return position | {"clue": choice.clue}


def clue_from(given: object) -> Choice:
    data = Fields(given)
    cards, roll = (tuple(tidy(str(it)) for it in data.take(key, list)) for key in ("cards", "roll"))
    target, clue = (tidy(data.take(key, str)) for key in ("target", "clue"))
    return Choice("", cards, cards, target, roll, clue)


def answer_to(item: Exercise, typed: str, option: str, helped: bool) -> Answer:
    """With all that marking needs, even if the exercise is edited later."""
    right, place = item.mark(typed).right, ""
    if item.kind == "choice":
        # A long option's words come cut short, and two mistakes may share an id.
        alike = [each for each in item.options if each.id == option]
        picked = alike[0] if len(alike) == 1 else item.chosen(typed)
        typed, option, right, place = picked.label, picked.id, picked.right, place_of(picked, item)
    given = (item.id, item.draw, numbers_in(item), typed[:LENGTH_LIMIT], option, helped)
    return Answer(*given, question_in(item), key_in(item), place, right, language_to_note())


def numbers_in(item: Exercise) -> str:
    """Those that the pupil saw: all that the first release noted of a question."""
    return " ".join(sorted(set(re.findall(r"\d+", _asked(item)))))[:200]


def question_in(item: Exercise) -> str:
    """A digest of what was asked."""
    return _digest(_asked(item))


def key_in(item: Exercise) -> str:
    """A digest of what is accepted, so that the file gives no answer away."""
    # A logarithm's last digits differ from one computer to the next.
    answer = item.answer if isinstance(item.answer, str) else f"{float(item.answer):.9g}"
    return _digest(f"{item.id} {answer} {item.tolerance}")


def place_of(option: Option, item: Exercise) -> str:
    """An id that stays when the key moves. An author's wrong options are numbered as written."""
    free = {f"option-{n + 1}" for n in range(len(item.options))} - {it.id for it in item.options}
    return free.pop() if option.right and len(free) == 1 else option.id


def _asked(item: Exercise) -> str:
    cells = [cell for row in item.table.rows for cell in row] if item.table else []
    return " ".join([item.question, *cells])


def _digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()[:12]


def stamp(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def read_hand_in(content: bytes, name: str) -> HandIn:
    check_size(content, name, SIZE_LIMIT)
    if not content.strip():
        raise BadInput(tr("{file}: the file is empty.", file=name))
    text = decode(content, name).text
    if not text.lstrip().startswith("{"):
        raise BadInput(tr("{file}: not a hand-in.", file=name))
    data = read_json(text, name, tr("a hand-in"))
    with at(name):
        return hand_in_from(data)


def hand_in_from(given: Json) -> HandIn:
    data = Fields(given)
    _check_format(data.take_or("format", ""))
    homework = _homework(Fields(data.take_or("homework", {})))
    kinds = {"picks": homework.check, "clues": homework.inspector, "solutions": homework.workbook}
    if any(needed and key not in data for key, needed in (kinds | {"answers": True}).items()):
        raise BadInput(tr("the answers are missing."))
    answers, picks = data.take("answers", list), data.take_or("picks", {})
    hand_in = HandIn(
        homework,
        **{key: tidy(data.take_or(key, "")) for key in ("course", "id", "name", "login", "pupil")},
        saved=_time(data.take_or("saved", "")),
        answers=tuple(_answer(each, n, homework) for n, each in enumerate(answers, 1)),
        form=data.take_or("form", ""),
        picks={fold(part): checked(id, str, f'picks: "{part[:40]}"') for part, id in picks.items()},
        clues=_clues(data.take_or("clues", []), homework),
        solutions={name: _solution(it, name) for name, it in data.take_or("solutions", {}).items()},
    )
    if not re.fullmatch(r"[0-9a-f]{8,64}", hand_in.id):
        raise BadInput(tr('"id" is missing or damaged.'))
    if any(len(hand_in.answers_to(id)) > TRIES_KEPT for id in homework.exercises):
        raise BadInput(tr("it has more than {most} answers to one question.", most=TRIES_KEPT))
    return hand_in


def _check_format(format: str) -> None:
    if fold(format) == FORMAT:
        return
    if format.startswith("nase-progress/"):
        raise BadInput(
            tr("this is progress in the course. The hand-in is on the homework’s own page.")
        )
    if fold(format).startswith("nase-hand-in/"):
        raise BadInput(
            tr("the format is “{format}”. Update nase-edu to mark it.", format=format[:40])
        )
    raise BadInput(tr('not a hand-in: it has no "format": "{format}".', format=FORMAT))


def _homework(data: Fields) -> Homework:
    with at("homework"):
        title, check, code = (data.take_or(key, "") for key in ("title", "check", "code"))
        ids, asks_login = data.take_or("exercises", []), data.take_or("asks_login", False)
        activity = data.take_or("inspector", False), data.take_or("workbook", "")
        carries = data.take_or("carries", "")
    homework = Homework(tidy(title), tuple(map(str, ids)), check, asks_login, *activity, carries)
    if code != homework.code:
        raise BadInput(tr("its homework has been changed since it was set."))
    return homework


def _answer(given: object, number: int, homework: Homework) -> Answer:
    with at(tr("answer {number}", number=number)):
        data = Fields(given)
        if not {"exercise", "draw", "typed"} <= {*data}:
            raise BadInput(tr('it needs "exercise", "draw" and "typed".'))
        answer = Answer(**{key: data.take_or(key, usual) for key, usual in vars(Answer()).items()})
        if answer.exercise not in homework.exercises:
            raise BadInput(tr("“{id}” is not in this homework.", id=answer.exercise[:80]))
        if answer.draw >= DRAW_LIMIT:
            raise BadInput(tr('"draw" must be from 0 to {most:,}.', most=DRAW_LIMIT - 1))
        if len(answer.typed) > LENGTH_LIMIT:
            raise BadInput(tr("it is longer than {most} letters.", most=LENGTH_LIMIT))
    return answer


def _clues(given: list[object], homework: Homework) -> tuple[Choice, ...]:
    if len(given) > homework.total * homework.inspector:
        raise BadInput(tr("it has more clues than its homework has positions."))
    clues = {}
    for number, each in enumerate(given, 1):
        with at(tr("clue {number}", number=number)):
            if (clue := clue_from(each)).position in clues:
                raise BadInput(tr("this position has a clue already."))
            clues[clue.position] = clue
    return tuple(clues.values())


def _solution(given: object, name: str) -> Solution:
    with at(tr("the solution to “{task}”", task=name[:40])):
        data = Fields(given)
        return Solution(
            **{key: data.take_or(key, usual) for key, usual in vars(Solution()).items()}
        )


def _time(text: str) -> str:
    try:
        time = text and datetime.fromisoformat(text.strip())
        return stamp(time.replace(tzinfo=time.tzinfo or UTC)) if isinstance(time, datetime) else ""
    except (ValueError, OverflowError):
        raise BadInput(tr('"saved" must be a time such as 2030-01-31T16:00:00Z.')) from None
