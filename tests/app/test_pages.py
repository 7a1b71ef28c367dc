"""The app's pages and sockets, with no browser."""

import gc
import re

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from nase_edu.hosts.app import visit
from nase_edu.hosts.app.server import COOKIE, make_app
from nase_edu.panels.base import Widget
from nase_edu.panels.learner import Learner, learner_folder
from nase_edu.panels.links import PAGES
from nase_edu.support.files import write_bytes
from nase_edu.teaching.bank import exercise
from nase_edu.teaching.progress_store import ProgressStore


@pytest.fixture
def client():
    with TestClient(make_app({})) as client:
        client.get("/")
        yield client


def table_on(socket):
    return next(block for block in socket.receive_json()["blocks"] if "widget" in block)


def answer_to(socket, table, **move):
    socket.send_json({"widget": table["widget"], "move": {"id": "a"} | move})
    while "answer" not in (state := socket.receive_json().get("state", {})):
        pass
    return state["answer"]


@pytest.mark.parametrize("name", PAGES)
def test_every_page_runs_and_links_only_to_pages(client, name):
    assert client.get(f"/{name}").status_code == 200
    with client.websocket_connect(f"/{name}/") as socket:
        blocks = socket.receive_json()["blocks"]
    html = "".join(block.get("html", "") for block in blocks)
    assert html.count("<h1>") == 1 and any("widget" in block for block in blocks)
    links = set(re.findall(r'href="(?!https://)([^"]*)"', html))
    assert links and links <= {"/", *(f"/{page}/" for page in PAGES)}


def test_an_unknown_page_says_so_and_leads_home(client):
    response = client.get("/09_magic/")
    assert response.status_code == 404
    assert "no such page" in response.text and 'href="/"' in response.text


@pytest.mark.parametrize(
    ("path", "headers"), [("/", {"origin": "http://elsewhere.example"}), ("/09_magic/", {})]
)
def test_a_socket_is_refused_to_another_site_or_for_no_page(client, path, headers):
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(path, headers=headers):
        pass


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"widget": "nobody"}'])
def test_a_malformed_message_closes_its_own_socket(client, text):
    with client.websocket_connect("/check_before/") as socket:
        socket.receive_json()
        socket.send_text(text)
        assert socket.receive()["code"] == 1003


def test_a_move_that_python_trips_over_is_reported_and_the_game_goes_on(client):
    with client.websocket_connect("/") as socket:
        table = table_on(socket)
        assert "could not do that" in answer_to(socket, table, kind="debrief")["problem"]
        step = table["state"]["view"]["step"]
        assert answer_to(socket, table, kind="cover", step=step) == {"id": "a", "problem": ""}


@pytest.mark.parametrize("cookie", [None, "../../elsewhere"])
def test_without_our_cookie_the_game_plays_and_nothing_is_kept(client, home, cookie):
    client.cookies.clear()
    headers = {"cookie": f"{COOKIE}={cookie}"} if cookie else {}
    with client.websocket_connect("/", headers=headers) as socket:
        assert len(table_on(socket)["state"]["view"]["cards"]) == 5
    assert not list(home.parent.rglob("*.json"))


def test_a_notebook_that_fails_says_why(client, monkeypatch):
    monkeypatch.setattr(visit, "notebook", lambda name: int("<b>"))
    with client.websocket_connect("/") as socket:
        (block,) = socket.receive_json()["blocks"]
    assert "could not be made" in block["html"] and "&lt;b&gt;" in block["html"]


def test_a_closed_page_leaves_no_widget_behind(client):
    def alive():
        gc.collect()
        return sum(issubclass(type(each), Widget) for each in gc.get_objects())

    counts = []
    for _ in range(3):
        with client.websocket_connect("/02_inspector/") as socket:
            socket.receive_json()
            counts.append(alive())
    assert counts[0] >= counts[2] > 0


@pytest.mark.parametrize(
    "host", ["school.example", "127.0.0.1.example:80", "localhost.example", ""]
)
def test_on_loopback_only_loopback_names_are_answered(host):
    with TestClient(make_app({}), "http://127.0.0.1:2718") as client:
        headers = {"host": host, "origin": f"http://{host}"}
        assert client.get("/", headers=headers).status_code == 403
        with (
            pytest.raises(WebSocketDisconnect),
            client.websocket_connect("ws://127.0.0.1:2718/", headers=headers),
        ):
            pass
        assert client.get("/", headers={"host": "[::1]:2718"}).status_code == 200
    with TestClient(make_app({}), "http://192.0.2.7:2718") as client:  # as with --host
        assert client.get("/", headers={"host": "laptop.local:2718"}).status_code == 200


def test_work_done_under_localhost_joins_the_learner_at_our_address():
    old, new = "a" * 32, "b" * 32
    for name, id in [(old, "monty-hall"), (new, "random-host")]:
        item = exercise(id)
        store = Learner(learner_folder(name)).store()
        store.update(lambda progress, item=item: progress.answered(item, str(item.answer)))
    write_bytes(learner_folder(old) / "games" / "decks" / "1" / "mine.csv", b"mine")
    with TestClient(make_app({}), follow_redirects=False) as client:
        arrival = client.get("http://127.0.0.1:2718/lab/", headers=at("localhost", old))
        onward = client.get(arrival.headers["location"], headers=at("127.0.0.1", new))
    assert onward.headers["location"] == "http://127.0.0.1:2718/lab/"
    assert new in onward.headers["set-cookie"]
    assert set(ProgressStore(learner_folder(new)).read().exercises) == {"monty-hall", "random-host"}
    assert (learner_folder(new) / "games" / "decks" / "1" / "mine.csv").read_bytes() == b"mine"


def at(host, learner):
    return {"host": f"{host}:2718", "cookie": f"{COOKIE}={learner}"}
