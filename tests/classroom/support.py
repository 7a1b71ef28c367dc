"""A real class server on loopback, and the people who use it."""

import json
import re
import socket
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.browser.support import serving
from tests.support import ROOT

CLASS = [sys.executable, "-m", "tests.classroom.laptop", "class", "--no-browser"]


def eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return seen


def need_second_loopback():
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("This system has one loopback address only.")


class Person:
    def __init__(self, http, token):
        self.http, self.token = http, token

    def get(self, path, **headers):
        return self.http.get(f"/api/{path}", headers=self._signed(headers))

    def post(self, path, message, **headers):
        return self.http.post(f"/api/{path}", json=message, headers=self._signed(headers))

    def _signed(self, headers):
        return {"authorization": f"Bearer {self.token}".strip()} | headers

    @property
    def screen(self):
        return self.get("screen").raise_for_status().json()

    def vote(self, choice):
        return self.post("vote", {"poll": self.screen["scene"]["asked"]["poll"], "choice": choice})

    @contextmanager
    def listening(self, **options):
        url = str(self.http.base_url).replace("http", "ws") + "/api/live"
        with connect(url, proxy=None, **options) as live:
            live.send(self.token)
            yield live


class Teacher(Person):
    def do(self, what, /, **details):
        if what in ("move", "undo", "go", "add", "ask", "appoint"):
            details = {"step": self.screen["controls"]["step"]} | details
        answer = self.post("teach", {"do": what} | details)
        assert answer.is_success, answer.text
        return answer.json()

    def press(self, label=None):
        """A button: the big one, unless another is named."""
        return self.do("move", label=label or self.screen["controls"]["moves"][0]["label"])

    @property
    def tally(self):
        return {
            each["label"]: each["votes"] for each in self.screen["tally"]["polls"][0]["choices"]
        }


class Class:
    def __init__(self, server, http):
        self.server, self.url, self.http = server, server.url, http
        self.link, key = eventually(lambda: re.search(r"\S+/teacher#(\S+)\n", self.log)).group(0, 1)
        self.link = self.link.strip()
        self.teacher = Teacher(http, key)
        self.projector = Person(http, self.teacher.screen["projector"])

    @property
    def log(self):
        return self.server.log.read_text("utf-8")

    @property
    def code(self):
        return self.teacher.screen["join"]["code"].replace(" ", "")

    def join(self, count):
        code = self.code
        answers = [self.http.post("/api/join", json={"code": code}) for _ in range(count)]
        return [Person(self.http, answer.raise_for_status().json()["token"]) for answer in answers]


@contextmanager
def running(folder, *flags, port=0, command=CLASS):
    command = [*command, *flags, *([] if port is None else ["--port", port])]
    with (
        serving(command, folder, PYTHONPATH=str(ROOT), PYTHONUTF8="1") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):
        lesson = Class(server, http)
        yield lesson
        assert "Traceback" not in lesson.log, lesson.log


def heard(live):
    return json.loads(live.recv(timeout=60))
