"""Vega as one script for a page. vl-convert takes seconds to make it, so it is kept on disk."""

import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib.metadata import version

from platformdirs import user_cache_path

from nase_edu.support.errors import BadInput
from nase_edu.support.files import write_bytes

MAKE = """import sys, vl_convert
sys.stdout.buffer.write(vl_convert.javascript_bundle("export default vegaEmbed").encode())"""


@cache
def vega() -> Future[str]:
    """The text of a module whose default export is vega-embed. Nobody need wait for it."""
    return ThreadPoolExecutor(1).submit(_kept_or_made)


def _kept_or_made() -> str:
    kept = user_cache_path("nase-edu", False) / f"vega-{version('vl-convert-python')}.js"
    with suppress(OSError):
        return kept.read_text("utf-8")
    # In a process of its own: in this one, every chart would wait for it.
    made = subprocess.run([sys.executable, "-P", "-c", MAKE], capture_output=True, check=True)
    with suppress(BadInput):  # with nowhere to keep it, it is made again next time
        write_bytes(kept, made.stdout, overwrite=True)
    return made.stdout.decode()
