"""What pages may ask for. Anything that does not fit one of these shapes is refused."""

from typing import Annotated

from msgspec import Meta, Struct

from nase_edu.hosts.classroom.classes import Classes
from nase_edu.hosts.classroom.room import TooLate
from nase_edu.support.language import tr

Id = Annotated[int, Meta(ge=0, lt=2**53)]


class Message(Struct, forbid_unknown_fields=True):
    pass


class Join(Message):
    code: str
    earlier: tuple[str, ...] = ()  # the tokens that this phone has had


class Vote(Message):
    poll: str
    choice: str


class Place(Message):
    clue: str


class Command(Message, tag_field="do", tag=str.lower, kw_only=True):
    """One of the teacher's."""

    room: Id | None = None  # the class on the teacher's screen, so that it cannot land in another


class Pacing(Command):
    step: Id  # the one on the teacher's screen, so that a second click cannot skip the next


class Press(Pacing, tag="move"):
    label: str  # in English: see `Plan.moves_by_id`


class Undo(Pacing):
    pass


class Go(Pacing):
    to: Id


class Add(Pacing):
    what: str


class Ask(Pacing):
    question: str
    options: list[str]
    answer: Id | None = None  # the right option's place, if one is right


class Appoint(Pacing):
    pupil: Id


class Tap(Pacing):
    place: Annotated[int, Meta(ge=0, lt=100)]


class Hands(Command):
    poll: str
    counts: list[int | None]


class Remove(Command):
    pupil: Id
    removed: bool = True


class Lock(Command):
    locked: bool


class Rename(Command):
    name: str


class Open(Command):
    host: str = ""  # the likeliest, unless one is named


class Shut(Command):
    pass


class New(Command):
    pass


class Reopen(Command):
    id: Id


class Delete(Command):
    id: Id


InClass = Press | Undo | Go | Add | Ask | Appoint | Tap | Hands | Remove | Lock | Rename
Leading = InClass | New | Reopen | Delete
Teaching = Leading | Open | Shut  # with a server, phones can be let in


def carry_out(command: Leading, classes: Classes) -> None:
    room = classes.room
    if command.room not in (None, room.id):
        raise TooLate(tr("Another class is open now, so nothing was done."))
    if isinstance(command, Pacing) and command.step != room.step:
        raise TooLate(tr("The class had already moved on, so nothing was done."))
    match command:
        case Press(label=label):
            room.move(label)
        case Undo():
            room.undo()
        case Go(to=to):
            room.advance(room.plan.turned_to(to))
        case Add(what=what):
            room.advance(room.plan.adding(what, room.context, classes.course))
        case Ask(question=question, options=options, answer=answer):
            room.advance(room.plan.asking(question, options, answer))
        case Appoint(pupil=pupil):
            room.appoint(pupil)
        case Tap(place=place):
            room.tap(place)
        case Hands(poll=poll, counts=counts):
            room.count_hands(poll, counts)
        case Remove(pupil=pupil, removed=removed):
            room.remove(pupil, removed)
        case Lock(locked=locked):
            room.lock(locked)
        case Rename(name=name):
            room.rename(name)
        case New():
            classes.new_class()
        case Reopen(id=id):
            classes.reopen(id)
        case Delete(id=id):
            classes.delete_class(id)
