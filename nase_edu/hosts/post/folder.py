"""Writing the post, or a published course, into a folder that may hold other people's files."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from nase_edu.support.errors import BadInput
from nase_edu.support.files import write_bytes

MANIFEST, FORMAT = ".nase-site.json", "nase-site/1"
OURS = b'<script src="assets/code-'  # in every page that we write


def check_folder(folder: Path, force: bool, what: str = "post") -> None:
    """What can be told before the slow work."""
    with suppress(OSError):  # writing will say what is wrong
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder}: this is a file. Name a folder for the {what}.")
        written, page = _last_build(folder / MANIFEST, force, what), folder / "index.html"
        ours = what == "post" and OURS in page.read_bytes()
        if not (force or ours or _digest(page) in (None, written.get(page.name))):
            raise _in_the_way(folder, [page.name], written, what)


def write_folder(folder: Path, files: Mapping[str, bytes], force: bool, what: str = "post") -> None:
    """A file is ours if the last build wrote it and nobody has changed it since.

    Nothing is removed: a page in a reader's cache, or still open, names an earlier build's assets.
    """
    wanted = {name: sha256(content).hexdigest() for name, content in files.items()}
    written = _last_build(folder / MANIFEST, force, what)
    try:
        found = {name: _digest(folder / name) for name in wanted}
    except OSError as error:
        raise BadInput(f"{error.filename}: cannot be replaced: {error.strerror}.") from None

    strangers = [
        name for name in files if found[name] not in (None, wanted[name], written.get(name))
    ]
    if strangers and not force:
        raise _in_the_way(folder, strangers, written, what)

    # Pages come last, so that a reader never gets one before its assets.
    for name in sorted(files, key=lambda name: name.endswith(".html")):
        if found[name] != wanted[name]:
            write_bytes(folder / name, files[name], overwrite=True)
    manifest = json.dumps({"format": FORMAT, "files": wanted}, indent=1, sort_keys=True)
    write_bytes(folder / MANIFEST, f"{manifest}\n".encode(), overwrite=True)


def _in_the_way(folder: Path, names: list[str], written: Mapping[str, str], what: str) -> BadInput:
    first, *others = names
    cause = "has been edited since it was built" if first in written else f"is not the {what}’s"
    more = f" ({len(others)} more in the way)" if others else ""
    return BadInput(
        f"{folder / first}: this file {cause}{more}. Choose another folder, or add --force."
    )


def _last_build(path: Path, force: bool, what: str) -> dict[str, str]:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] == FORMAT:
            return dict(manifest["files"].items())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        pass
    if force:
        return {}
    raise BadInput(
        f"{path}: cannot be read as a list of the {what}’s files ({FORMAT}). "
        "Choose another folder, or add --force."
    )


def _digest(path: Path) -> str | None:
    try:
        return sha256(path.read_bytes()).hexdigest()
    except FileNotFoundError:
        return None
