"""Thirty learners end a round in the same instant: `python -m tests.benchmarks.crowd`.

It times the debrief, which comes with the table's answer, and then the numbers if all ask for
them. Beside them is one learner alone.
"""

import asyncio
import json
import secrets
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect

from tests.benchmarks.table import report
from tests.browser.support import serving
from tests.browser.table import kept_target
from tests.support import NASE

ROUNDS = 4


async def learner(server, together):
    name, waits = secrets.token_hex(16), []
    url, cookie = server.url.replace("http", "ws") + "/play/", {"cookie": f"nase-learner={name}"}
    async with connect(url, additional_headers=cookie, proxy=None, max_size=None) as socket:
        while "blocks" not in (message := json.loads(await socket.recv())):
            pass
        table = next(block for block in message["blocks"] if "panel" in block)
        parts, arrived = table["parts"], {}

        async def move(kind, value=None, **more):
            made = {"kind": kind, "value": value, "step": parts["view"]["step"]} | more
            await socket.send(json.dumps({"panel": table["panel"], "move": made}))
            while "answer" not in (changed := json.loads(await socket.recv()).get("parts", {})):
                parts.update(changed)
                arrived.update(dict.fromkeys(changed, time.perf_counter()))

        for number in range(1, ROUNDS + 1):
            target = kept_target(server.folder / "nase-home" / "learners" / name)
            *early, last = (
                card["name"] for card in parts["view"]["cards"] if card["name"] != target
            )
            for card in early:
                await move("eliminate", card)
            await together.wait()
            start = time.perf_counter()
            await move("eliminate", last)
            waits.append({"debrief": 1000 * (arrived["view"] - start)})
            await together.wait()
            start = time.perf_counter()
            await move("debrief", number)
            waits[-1]["numbers"] = 1000 * (arrived["debrief"] - start)
            assert parts["view"]["debrief"] and "data-chart" in parts["debrief"]["html"]
            await together.wait()
            await move("next")
    return waits


async def crowd(server, size):
    together = asyncio.Barrier(size)
    waits = await asyncio.gather(*(learner(server, together) for _ in range(size)))
    for part in ("debrief", "numbers"):
        every = [wait[part] for each in waits for wait in each]
        report(f"{size} at once, {part}; the slowest {max(every):.0f} ms", every)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving([*NASE, "--port", "0", "--no-browser"], Path(folder)) as server,
    ):
        for size in (30, 1):
            asyncio.run(crowd(server, size))


if __name__ == "__main__":
    main()
