"""What is sent to each kind of screen, as named parts. A part is sent again only if it changed."""

from markupsafe import Markup, escape

from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.pieces import tag, text
from nase_edu.hosts.classroom.activities.base import Scene, titles
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.activities.lobby import Lobby, spaced
from nase_edu.hosts.classroom.activities.quiz import Quiz
from nase_edu.hosts.classroom.blocks import SERVED, art_url, face_url, html, with_dice
from nase_edu.hosts.classroom.polls import Choice, Poll, Pupil
from nase_edu.hosts.classroom.room import Room
from nase_edu.support import Json
from nase_edu.support.language import tr

LATEST_NAMES = 6


def _public(room: Room, scene: Scene) -> Json:
    table, names = scene.table, list[str]()
    if table:
        rolls = filter(None, [table["roll"], *table["earlier"]])
        names = [card["name"] for card in table["cards"]]
        names += [die["symbol"] for roll in rolls for die in roll["dice"] if die["symbol"]]
    return {
        "headline": html(scene.headline),
        "face": scene.mood and face_url(scene.mood),
        "table": table,
        "spotlight": scene.spotlight,
        "art": {name: url for name in names if (url := art_url(room.context.deck, name))},
        "main": str(scene.main),
        "side": str(scene.side),
    }


def pupil_screen(room: Room, pupil: Pupil) -> Json:
    scene = room.scene_for(pupil)
    poll = scene.polls[0] if scene.polls else None
    choice = poll and room.votes.of(pupil, poll)
    reply = scene.replies.get(choice or "")
    mine = {"choice": choice, "reply": reply, "reply_html": reply and html(reply)}
    if isinstance(activity := room.plan.activity, Quiz) and activity.typed:
        mine["choice"] = choice = choice and ""  # the choice it counts as would hint at the answer
    names = {each.label: _name(each) for each in poll.choices} if poll else {}
    mine["choice_html"] = choice and names[choice]
    asked = None
    if poll and scene.voting:
        options = [] if scene.answer_by == "typing" else poll.labels
        asked = {"poll": poll.key, "by": scene.answer_by, "options": options}
        asked["labels"] = [names[each] for each in options]
    return {"me": pupil.name, "scene": _public(room, scene) | {"asked": asked}, "mine": mine}


def _name(choice: Choice) -> str:
    """A picture's name is never mathematics."""
    return str(escape(choice.called)) if choice.called else html(choice.label)


def projector_screen(room: Room) -> Json:
    scene, present, context = room.scene("projector"), room.votes.present, room.context
    count: Json | None = None
    if scene.voting and ((voters := _phones(room)) or scene.counting):
        hands = sum(sum(room.votes.hands.get(poll.key, {}).values()) for poll in scene.polls)
        count = {"voted": room.votes.total(*scene.polls), "of": voters + hands, "phones": voters}
    elif isinstance(room.plan.activity, Lobby) and SERVED.get():
        count = {"joined": len(present), "names": [p.name for p in present[-LATEST_NAMES:]]}
    join = {"address": context.address.removeprefix("http://"), "code": spaced(context.code)}
    return {"scene": _public(room, scene), "count": count, "join": join, "taps": room.taps}


def teacher_screen(room: Room) -> Json:
    """The projector's, and the controls. The teacher is never told the target of a round."""
    scene, plan, activity = room.scene("projector"), room.plan, room.plan.activity
    voted = {id for poll in scene.polls if scene.voting for id in room.votes.by_pupil(poll)}
    pupils = [
        {"id": pupil.id, "name": pupil.name, "removed": pupil.removed}
        | {"online": pupil.id in room.context.online, "voted": pupil.id in voted}
        for pupil in room.votes.pupils.values()
    ]
    return projector_screen(room) | {
        "controls": {
            "step": room.step,
            "moves": [
                {"label": id, "html": html(move.label), "does": move.does}
                for id, move in plan.moves_by_id(room.context).items()
            ],
            "undo": room.can_undo,
        },
        "plan": {"titles": list(map(html, titles(plan.activities))), "at": plan.at},
        "notes": {"say": html(_say(room, scene)), "private": str(scene.private)},
        "tally": {"open": scene.counting, "polls": [_tally(room, poll) for poll in scene.polls]}
        | {"by_hand": _by_hand(room, scene), "counted_at": room.counted_at},
        "pupils": {
            "all": pupils,
            "locked": room.locked,
            "appoint": isinstance(activity, Case) and activity.phase == "dealt",
        },
        "room": {"id": room.id, "name": room.name, "begun": room.can_undo or plan.at > 0},
    }


def _say(room: Room, scene: Scene) -> str:
    """It holds no secret, since it stays in sight when the teacher's own page is projected."""
    if not _by_hand(room, scene):
        return f"{scene.say} {tr('Go on when most have voted.')}" if scene.voting else scene.say
    if not scene.counting:
        return scene.say
    if scene.voting:
        return f"{scene.say} {tr('Call out each choice, and type its hands into the boxes.')}"
    return (
        tr("Ask who wrote down each answer, and type the hands into the boxes.") + f" {scene.say}"
    )


def _by_hand(room: Room, scene: Scene) -> bool:
    """No phone has a part in this vote."""
    return not (_phones(room) if scene.voting else room.votes.present)


def _phones(room: Room) -> int:
    """How many are asked to vote."""
    return sum(room.scene_for(pupil).voting for pupil in room.votes.present)


def _tally(room: Room, poll: Poll) -> Json:
    tally, hands = room.votes.tally(poll), room.votes.hands.get(poll.key, {})
    marked = poll.kind not in ("round", "experiment", "clue")
    choices = [
        {"label": choice.label, "name": choice.name}
        | {"votes": tally[choice.label], "hands": hands.get(choice.label, 0)}
        for choice in poll.choices
    ]
    bars = _bars(poll, [tally[choice.label] for choice in poll.choices], marked)
    return {
        "key": poll.key,
        "votes_heading": _whose(tr("Votes"), poll),
        "hands_heading": _whose(tr("Hands"), poll),
        "lettered": marked,
        "choices": choices,
        "bars": bars,
    }


def _whose(title: str, poll: Poll) -> str:
    if poll.form:
        return tr("{title}, form {form}", title=title, form=poll.form)
    return with_dice(title, poll.dice)


def _bars(poll: Poll, votes: list[int], marked: bool) -> str:
    def name(number: int, choice: Choice) -> Markup:
        words = (f"{chr(ord('A') + number)}: ", text(choice.name)) if marked else (choice.name,)
        remark = tr("✓ right") if marked and choice.best else text(choice.mistake)
        return tag("bdi", *words) + tag("small", remark)

    names = [name(number, choice) for number, choice in enumerate(poll.choices)]
    bars = [bar(str(count), Span(count / (sum(votes) or 1), "purple")) for count in votes]
    return str(bar_chart(names, bars))
