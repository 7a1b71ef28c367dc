"""The server's app with no process or socket round it, for tests that make many requests."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from types import SimpleNamespace

from nase_edu.hosts.classroom.phone_access import PhoneAccess
from nase_edu.hosts.classroom.routes import Routes
from nase_edu.hosts.classroom.state import ServerState
from tests.ours import COURSE


def in_a_loop(test):
    """Runs an async test in a thread of its own, since Playwright may hold this one's loop."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run


class Inside:
    def __init__(self, room):
        access = PhoneAccess(SimpleNamespace(getsockname=lambda: ("127.0.0.1", 8800)))
        self.state = ServerState(
            room.store, access, COURSE, room.context.deck, room.context.setup, room
        )
        self.app = Routes(self.state).app(post=None)

    async def ask(self, path, token="", message=None):
        """The status and the body of the answer."""
        headers = {"host": "127.0.0.1", "authorization": f"Bearer {token}"}
        headers["content-type"] = "application/json"
        scope = {"type": "http", "method": "GET" if message is None else "POST", "path": path}
        scope |= {"headers": [(name.encode(), value.encode()) for name, value in headers.items()]}
        scope |= {"query_string": b"", "client": ("127.0.0.1", 1), "server": ("127.0.0.1", 8800)}
        sent = []

        async def receive():
            return {"type": "http.request", "body": json.dumps(message).encode()}

        async def send(part):
            sent.append(part)

        await self.app(scope, receive, send)
        status, body = sent[0]["status"], sent[1]["body"]
        return SimpleNamespace(status=status, body=json.loads(body) if "/api/" in path else body)

    def join(self, code=None, **more):
        return self.ask("/api/join", "", {"code": code or self.state.room.context.code} | more)

    def vote(self, token, place=0):
        poll = self.state.room.scene("pupil").polls[0]
        return self.ask("/api/vote", token, {"poll": poll.key, "choice": poll.labels[place]})

    def teach(self, what, **details):
        return self.ask("/api/teach", self.state.key, {"do": what} | details)
