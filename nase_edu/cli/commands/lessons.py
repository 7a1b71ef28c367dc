import importlib.util
import subprocess
import sys
from pathlib import Path

import click

from nase_edu.cli import options
from nase_edu.errors import BadInput

EDITORS = {"marimo": ["marimo", "edit", "."], "jupyter": ["jupyterlab", "jupyter"]}
START = {"marimo": "press the yellow Run button", "jupyter": "choose Run, Run All Cells"}


@click.command("lessons")
@click.argument("folder", type=Path)
@click.option("--open", "editor", type=click.Choice(EDITORS), help="Then open them in an editor.")
@options.force
def command(folder: Path, editor: str | None, force: bool) -> None:
    """Copy the notebooks out to edit, for marimo and for Jupyter."""
    from nase_edu.app.lessons import copy_lessons

    copied = copy_lessons(folder, overwrite=force)
    click.echo(f"Wrote {len(copied.written)} notebooks to {folder}.")
    for path in copied.kept:
        click.echo(f"Kept {path}: it differs from ours.")
    no_lab = ""
    if not importlib.util.find_spec("jupyterlab"):
        install = f'"{sys.executable}" -m pip install jupyterlab'
        no_lab = f"JupyterLab is not installed. Add it with: {install}"
    if editor == "jupyter" and no_lab:
        raise BadInput(no_lab)
    if editor:
        click.echo(f"Open a notebook, then {START[editor]} to start it.")
        _open(editor, folder)
    else:
        click.echo(f"To edit them, add --open marimo or --open jupyter. {no_lab}".strip())


def _open(editor: str, folder: Path) -> None:
    with subprocess.Popen([sys.executable, "-m", *EDITORS[editor]], cwd=folder) as process:
        while True:
            try:
                sys.exit(process.wait())
            except KeyboardInterrupt:  # the editor got it too, and asks before it stops
                continue
