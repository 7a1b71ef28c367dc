"""Writing the post into a folder that may hold other people's files."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from nase_edu.errors import BadInput
from nase_edu.files import write_bytes

MANIFEST, FORMAT = ".nase-site.json", "nase-site/1"
OUR_NAMES = re.compile(r"(assets/)?\w[\w.-]*", re.ASCII)  # nothing outside the folder


def check_folder(folder: Path) -> None:
    with suppress(OSError):  # writing will say what is wrong
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder}: this is a file. Name a folder for the post.")


def write_folder(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """A file is ours if the last build wrote it and nobody has changed it since."""
    wanted = {name: sha256(content).hexdigest() for name, content in files.items()}
    written = _last_build(folder / MANIFEST, force)
    try:
        found = {name: _digest(folder / name) for name in wanted | written}
    except OSError as error:
        raise BadInput(f"{error.filename}: cannot be replaced: {error.strerror}.") from None

    strangers = [
        name for name in files if found[name] not in (None, wanted[name], written.get(name))
    ]
    if strangers and not force:
        first, *others = strangers
        cause = "has been edited since it was built" if first in written else "is not the post’s"
        more = f" ({len(others)} more in the way)" if others else ""
        raise BadInput(
            f"{folder / first}: this file {cause}{more}. Choose another folder, or add --force."
        )

    # Pages come last, so that a reader never gets one before its assets.
    for name in sorted(files, key=lambda name: name.endswith(".html")):
        if found[name] != wanted[name]:
            write_bytes(folder / name, files[name], overwrite=True)
    for name in written.keys() - wanted.keys():
        if found[name] == written[name]:
            with suppress(OSError):  # a leftover does no harm
                (folder / name).unlink()
    manifest = json.dumps({"format": FORMAT, "files": wanted}, indent=1, sort_keys=True)
    write_bytes(folder / MANIFEST, f"{manifest}\n".encode(), overwrite=True)


def _last_build(path: Path, force: bool) -> dict[str, str]:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] == FORMAT:
            return {
                name: sha for name, sha in manifest["files"].items() if OUR_NAMES.fullmatch(name)
            }
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        pass
    if force:
        return {}
    raise BadInput(
        f"{path}: cannot be read as a list of the post’s files ({FORMAT}). "
        "Choose another folder, or add --force."
    )


def _digest(path: Path) -> str | None:
    try:
        return sha256(path.read_bytes()).hexdigest()
    except FileNotFoundError:
        return None
