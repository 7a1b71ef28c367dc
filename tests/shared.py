"""Slow builds that a whole run shares, across its worker processes too."""

import atexit
import os
import shutil
import tempfile
import uuid
from functools import cache
from pathlib import Path

from filelock import FileLock


def built_once(name, build):
    """The folder that `build(folder)` filled, for whichever test asked first. Never change it."""
    folder, done = _scratch() / name, _scratch() / f"{name}.done"
    with FileLock(_scratch() / f"{name}.lock"):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            done.touch()
    return folder


@cache
def _scratch():
    """The last worker to leave removes it."""
    run = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
    folder = Path(tempfile.gettempdir(), f"nase-tests-{run}")
    mine = folder / f"{os.getpid()}.worker"
    mine.mkdir(parents=True)

    @atexit.register
    def leave():
        mine.rmdir()
        if not any(folder.glob("*.worker")):
            shutil.rmtree(folder, ignore_errors=True)

    return folder
