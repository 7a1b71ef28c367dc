"""The notebooks, copied out to edit."""

from dataclasses import dataclass, field
from pathlib import Path

from nase_edu.support.files import write_bytes


@dataclass
class Copied:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # they differ from ours, so they stay


def copy_notebooks(source: Path, folder: Path, overwrite: bool = False) -> Copied:
    copied = Copied()
    for notebook in sorted([*source.rglob("*.py"), *source.rglob("*.ipynb")]):
        copy, content = folder / notebook.relative_to(source), notebook.read_bytes()
        if copy.is_file() and copy.read_bytes() == content:
            continue
        if copy.exists() and not overwrite:
            copied.kept.append(copy)
        else:
            write_bytes(copy, content, overwrite=overwrite)
            copied.written.append(copy)
    return copied
