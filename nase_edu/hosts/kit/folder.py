"""Writing the kit into a folder that may hold other files."""

from pathlib import Path

from nase_edu.support.errors import BadInput
from nase_edu.support.files import write_bytes
from nase_edu.support.words import listed


def write_kit(folder: Path, pages: dict[str, str], overwrite: bool = False) -> None:
    """Nothing is written if a file is in the way. One that is already right is left alone."""
    files = {folder / name: page.encode() for name, page in pages.items()}
    try:
        due = {
            path: content
            for path, content in files.items()
            if not (path.is_file() and path.read_bytes() == content)
        }
        in_the_way = [path.name for path in due if path.exists()]
    except OSError as error:
        raise BadInput(f"{error.filename}: cannot be read: {error.strerror}.") from None
    if in_the_way and not overwrite:
        raise BadInput(
            f"{folder}: already has a different {listed(in_the_way)}. "
            "Choose another folder, or add --force."
        )
    for path, content in due.items():
        write_bytes(path, content, overwrite=overwrite)
