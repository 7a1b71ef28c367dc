"""Who may do what, on a real server."""

import pytest
from starlette.exceptions import HTTPException
from websockets.exceptions import ConnectionClosed, InvalidStatus

from nase_edu.hosts.classroom.guards import Allowance
from nase_edu.hosts.classroom.room import PUPIL_LIMIT
from tests.classroom.inside import Inside, in_a_loop
from tests.classroom.rooms import go
from tests.classroom.support import Person, heard

JSON = {"content-type": "application/json"}
ELSEWHERE = "http://127.0.0.1:1"  # only ever named in a header


def test_only_the_teachers_key_can_pace_export_or_delete(lesson):
    (pupil,) = lesson.join(1)
    before = lesson.teacher.screen
    id, controls = before["room"]["id"], before["controls"]
    commands = [
        {"do": "move", "step": controls["step"], "label": controls["moves"][0]["label"]},
        {"do": "go", "step": controls["step"], "to": 2},
        {"do": "delete", "id": id},
        {"do": "remove", "pupil": before["pupils"]["all"][0]["id"]},
        {"do": "open"},
        {"do": "new"},
    ]
    paths = ["classes", "menu", f"classes/{id}/results.csv", f"classes/{id}/games.zip"]
    tokens = ["", "guess", lesson.teacher.token[:-1], lesson.code, lesson.projector.token]
    for person in [pupil, *(Person(lesson.http, token) for token in tokens)]:
        answers = [*(person.post("teach", each) for each in commands), *map(person.get, paths)]
        assert {answer.status_code for answer in answers} <= {401, 403}
    assert lesson.teacher.screen == before
    assert lesson.teacher.post("teach", commands[0]).is_success


def test_the_key_is_in_nothing_that_is_served(lesson):
    (pupil,) = lesson.join(1)
    pages = [lesson.http.get(path).text for path in ("/", "/projector", "/teacher")]
    screens = [person.get("screen").text for person in (pupil, lesson.projector, lesson.teacher)]
    assert not any(lesson.teacher.token in text for text in pages + screens)
    assert set(lesson.projector.screen) == {"scene", "count", "join", "taps"}
    assert set(pupil.screen) == {"scene", "me", "mine"}


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://["])
def test_another_origin_is_refused_even_with_the_key(lesson, origin):
    teacher = lesson.teacher
    assert teacher.post("teach", {"do": "lock", "locked": True}, origin=origin).status_code == 403
    assert teacher.get("classes", origin=origin).status_code == 403
    with pytest.raises(InvalidStatus), teacher.listening(origin=origin):
        pass
    assert not teacher.screen["pupils"]["locked"]
    assert teacher.get("classes", origin=lesson.url).is_success


def test_on_loopback_it_answers_only_to_loopback_names(lesson):
    port = lesson.url.rpartition(":")[2]
    for name, status in [("pointed-here.example", 403), ("localhost", 200)]:
        named = {"host": f"{name}:{port}", "origin": f"http://{name}:{port}"}
        assert lesson.http.get("/", headers=named).status_code == status
        assert lesson.teacher.get("classes", **named).status_code == status


def test_a_second_click_does_not_skip_a_step(lesson):
    step = lesson.teacher.screen["controls"]["step"]
    lesson.teacher.do("go", to=1)
    assert lesson.teacher.post("teach", {"do": "undo", "step": step}).status_code == 409


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"[]", 400),
        (b"\xff\xfe", 400),
        (b'{"poll": 1, "choice": "a"}', 400),
        (b'{"poll": "a", "choice": "\\ud800"}', 400),
        (b'{"poll": "a", "choice": "b", "name": "Sam"}', 400),
        (b"[" * 4000, 400),
        (b" " * 9000, 413),
        (b'{"poll": "a", "choice": "b"}', 409),
    ],
    ids=range(9),
)
def test_malformed_and_oversized_requests_are_refused(lesson, body, status):
    (pupil,) = lesson.join(1)
    headers = {"authorization": f"Bearer {pupil.token}"} | JSON
    for content in (body, iter([body])):  # with a length, and without
        answer = lesson.http.post("/api/vote", content=content, headers=headers)
        assert (answer.status_code, list(answer.json())) == (status, ["error"])


def test_other_bad_requests_are_refused(lesson):
    assert lesson.http.post("/api/join", data={"code": lesson.code}).status_code == 415
    assert "not the class code" in lesson.http.post("/api/join", json={"code": "1"}).text
    step = lesson.teacher.screen["controls"]["step"]
    for command in [
        {"do": "fly"},
        {"do": "go", "step": step, "to": 99},
        {"do": "add", "step": step, "what": "nothing"},
        {"do": "reopen", "id": 10**30},
        {"do": "reopen", "id": 10**6},
        {"do": "remove", "pupil": 10**6},
        {"do": "rename", "name": " "},
        {"do": "open", "host": "127.0.0.9"},
    ]:
        assert lesson.teacher.post("teach", command).status_code in (400, 422), command
    for path in (
        "/art/FFFFF.svg",
        "/art/nothing.svg",
        "/faces/cross.svg",
        f"/api/classes/{10**30}/results.csv",
    ):
        headers = {"authorization": f"Bearer {lesson.teacher.token}"}
        assert lesson.http.get(path, headers=headers).status_code == 404


def test_a_socket_only_listens(lesson):
    (pupil,) = lesson.join(1)
    with pupil.listening() as live:
        assert heard(live)["me"] == pupil.screen["me"]
        live.send("x" * 5000)
        with pytest.raises(ConnectionClosed):
            while True:
                heard(live)
    with Person(lesson.http, "guess").listening() as live, pytest.raises(ConnectionClosed):
        heard(live)


def test_a_removed_pupil_is_told_and_cannot_vote(lesson):
    (pupil,) = lesson.join(1)
    lesson.teacher.do("go", to=3)
    asked = pupil.screen["scene"]["asked"]
    with pupil.listening() as live:
        heard(live)
        lesson.teacher.do("remove", pupil=lesson.teacher.screen["pupils"]["all"][0]["id"])
        while not (news := heard(live)):
            pass
        assert news == {"gone": "removed"}
    vote = {"poll": asked["poll"], "choice": asked["options"][0]}
    assert pupil.post("vote", vote).status_code == 403


@in_a_loop
async def test_one_phone_is_slowed_down_but_a_whole_class_on_one_address_is_not(room):
    inside = Inside(room)
    go(room, "Exit question")
    noisy, *others = [(await inside.join()).body["token"] for _ in range(301)]
    assert 429 in [(await inside.vote(noisy)).status for _ in range(200)]
    for token in others:
        assert (await inside.ask("/")).status == (await inside.vote(token)).status == 200
    assert room.votes.total(*room.scene("projector").polls) == 301


@in_a_loop
async def test_guessing_the_code_is_slowed_down_and_the_class_carries_on(room):
    inside, token, allowed = Inside(room), room.join(), 0
    while (await inside.join("0")).status != 429:
        assert (allowed := allowed + 1) < 20_000
    assert allowed > 4 * PUPIL_LIMIT  # a phone from an earlier class makes four tries
    for known in (token, inside.state.projector_key, inside.state.key):
        assert (await inside.ask("/api/screen", known)).status == 200


def test_an_allowance_is_earned_back():
    now = [0.0]
    allowance = Allowance(2, 4, lambda: now[0])
    for wait, allowed in [(0, 2), (0.25, 1), (100, 2)]:
        now[0] += wait
        for _ in range(allowed):
            allowance.spend("a")
        with pytest.raises(HTTPException):
            allowance.spend("a")
    allowance.spend("b")
