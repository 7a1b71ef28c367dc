"""A class of 300 on loopback: how soon votes reach the projector, and the server's memory.

    python -m tests.benchmarks.classroom [PUPILS]

Every pupil holds a socket, and votes through a whole lesson with all its charts, while a teacher
and a projector watch. The pupils share this computer's cores with the server. The baseline is a
bare uvicorn that answers the same requests and does nothing.
"""

import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import numpy as np
import psutil
from websockets.asyncio.client import connect

from nase_edu.analysis.votes import read_votes
from tests.browser.support import serving
from tests.classroom.support import running

SPREADS = (2.0, 0.0)  # seconds in which the whole class votes: hurried, then all in one instant
BARE = """
import socket, uvicorn
async def app(scope, receive, send):
    await receive()
    headers = [(b"content-length", b"2")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": b"{}"})
listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print("http://127.0.0.1:%d" % listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off")).run([listener])
"""


async def post(url, token, message, delay=0.0):
    """A vote on a new connection, as from a phone that was idle. Returns when it was sent."""
    await asyncio.sleep(delay)
    sent, body = time.perf_counter(), json.dumps(message).encode()
    reader, writer = await asyncio.open_connection("127.0.0.1", int(url.rpartition(":")[2]))
    head = f"POST /api/vote HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    writer.write(head.encode() + body)
    answer = await reader.readuntil(b"}")
    writer.close()
    assert answer.startswith(b"HTTP/1.1 200"), answer
    return sent, time.perf_counter()


class Page:
    def __init__(self, token):
        self.token, self.screen, self.counts = token, {}, []

    async def listen(self, socket):
        await socket.send(self.token)
        async for text in socket:
            self.screen |= (news := json.loads(text))
            if "voted" in (news.get("count") or {}):
                self.counts.append((time.perf_counter(), news["count"]["voted"]))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


async def teach(lesson, bare, count):
    rng, process = Random(1), psutil.Process(lesson.server.process.pid)
    pupils = [Page(pupil.token) for pupil in lesson.join(count)]
    teacher, projector = Page(lesson.teacher.token), Page(lesson.projector.token)
    waits, baseline = {spread: [] for spread in SPREADS}, {spread: [] for spread in SPREADS}
    cast, steps, memory, polls = Counter(), [], 0, 0
    work = Counter()
    async with AsyncExitStack() as stack:
        for page in [teacher, projector, *pupils]:
            url = lesson.url.replace("http", "ws") + "/api/live"
            socket = await stack.enter_async_context(connect(url, proxy=None))
            stack.callback(asyncio.create_task(page.listen(socket)).cancel)
        await until(lambda: all(pupil.screen for pupil in pupils))
        while lesson.teacher.screen["controls"]["moves"][0]["does"] != "download":
            before, start = [pupil.screen["scene"] for pupil in pupils], time.perf_counter()
            voting = (await asyncio.to_thread(lesson.teacher.press))["tally"]["open"]
            pairs = list(zip(pupils, before, strict=True))
            await until(lambda pairs=pairs: all(p.screen["scene"] is not old for p, old in pairs))
            steps.append(time.perf_counter() - start)
            if voting:
                spread, polls = SPREADS[polls % 2], polls + 1
                votes = [(p.token, _vote(p.screen, rng), rng.uniform(0, spread)) for p in pupils]
                cast.update((token, message["choice"]) for token, message, _ in votes)
                start = _work(process)
                waits[spread] += await _reaching(lesson.url, votes, projector)
                work[spread] += _work(process) - start
                times = await asyncio.gather(*(post(bare.url, *vote) for vote in votes))
                baseline[spread] += [answered - sent for sent, answered in times]
                # A tenth send theirs again, as when a reply is lost.
                await asyncio.gather(*(post(lesson.url, *vote[:2]) for vote in votes[::10]))
            family = [process, *process.children(recursive=True)]
            memory = max(memory, sum(each.memory_info().rss for each in family))
    results = lesson.teacher.get(f"classes/{teacher.screen['room']['id']}/results.csv").content
    memory = max(memory, process.memory_info().rss)
    tokens, stored = {pupil.screen["me"]: pupil.token for pupil in pupils}, Counter()
    for row in read_votes(results, "results").drop_nulls("pupil").to_dicts():
        stored[tokens[row["pupil"]], row["choice"]] += row["votes"]

    print(f"{count} pupils, {len(steps)} steps, {cast.total():,} votes in {polls} polls")
    print(f"Lost: {(cast - stored).total()}. Counted twice: {(stored - cast).total()}.")
    for spread in SPREADS:
        print(f"All vote within {spread:g} s (median, 95%, worst):")
        print(f"  vote to projector        {_spread(waits[spread])}")
        print(f"  bare uvicorn's reply     {_spread(baseline[spread])}")
        print(f"  server's CPU time a vote {1000 * work[spread] / len(waits[spread]):8.2f} ms")
    print(f"A step reaches every phone {_spread(steps)}")
    bare_memory = psutil.Process(bare.process.pid).memory_info().rss
    print(f"Most memory: {memory / 1e6:.0f} MB (bare uvicorn {bare_memory / 1e6:.0f} MB)")


def _work(process):
    return sum(process.cpu_times()[:2])


def _vote(screen, rng):
    asked, table = screen["scene"]["asked"], screen["scene"]["table"]
    choices = asked["options"] or [card["name"] for card in table["cards"] if card["state"] == "up"]
    return {"poll": asked["poll"], "choice": rng.choice(choices)}


async def _reaching(url, votes, projector):
    """The projector gets only a count: the nth vote answered has arrived when that says n."""
    await until(lambda: (projector.screen["count"] or {}).get("voted") == 0)
    projector.counts.clear()
    times = await asyncio.gather(*(post(url, *vote) for vote in votes))
    await until(lambda: projector.screen["count"]["voted"] == len(votes))
    return [
        next(at for at, voted in projector.counts if voted >= place) - sent
        for place, (sent, _) in enumerate(sorted(times, key=lambda pair: pair[1]), 1)
    ]


def _spread(seconds):
    return " ".join(f"{ms:5.0f}" for ms in np.percentile(seconds, [50, 95, 100]) * 1000) + " ms"


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder)) as lesson,
        serving([sys.executable, "-c", BARE], Path(folder)) as bare,
    ):
        asyncio.run(teach(lesson, bare, min(int(sys.argv[1]), 500) if sys.argv[1:] else 300))
