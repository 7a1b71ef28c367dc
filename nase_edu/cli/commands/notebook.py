from pathlib import Path

import click

from nase_edu.cli.editors import edit
from nase_edu.support.errors import check_choice


@click.command("notebook")
@click.argument("name", default="play_and_chart")
@click.option("--jupyter", is_flag=True, help="Open it in JupyterLab, not in marimo.")
@click.option("--folder", type=Path, help="Keep your copies here, not beside your progress.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="Listen on this port.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def command(
    name: str, jupyter: bool, folder: Path | None, port: int | None, no_browser: bool
) -> None:
    """Open your own copy of a workbook in an editor."""
    from nase_edu.hosts.notebook.copies import copy_notebooks
    from nase_edu.hosts.serving import listen
    from nase_edu.support.files import home, shipped

    source, folder, name = (
        shipped("notebooks") / "workbooks",
        folder or home() / "workbooks",
        Path(name).stem,
    )
    check_choice("workbook", name, sorted(path.stem for path in source.glob("*.py")))
    with listen(None, port, 8888 if jupyter else 2718) as free:
        port = free.getsockname()[1]
    file = f"jupyter/{name}.ipynb" if jupyter else f"{name}.py"
    kept = folder / file in copy_notebooks(source, folder).kept
    click.echo(f"Your workbooks are in {folder}.")
    if kept:
        click.echo(f"Your {file} differs from ours, and stays as it is. Delete it for a fresh one.")
    if jupyter:
        click.echo("In JupyterLab, choose Run, Run All Cells.")
    edit("jupyter" if jupyter else "marimo", folder, file, port, no_browser)
