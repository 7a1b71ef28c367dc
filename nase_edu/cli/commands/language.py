import sys
from pathlib import Path

import click

from nase_edu.support.errors import BadInput

MOST_SHOWN = 40


@click.command("language")
@click.argument("code")
@click.argument("folder", type=Path, default=".")
def command(code: str, folder: Path) -> None:
    """Begin a translation in FOLDER/languages/CODE, or bring it up to date and check it."""
    from nase_edu.support.catalogues import FOLDER, catalogue_path, checked_code
    from nase_edu.translating.sources import every_message
    from nase_edu.translating.updating import begin, left_to_do, update

    if (code := checked_code(code)) == "en":
        raise BadInput("English is what the others are translated from. Name another language.")
    folder, messages = folder / FOLDER / code, every_message()
    try:
        begin(folder)
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written: {error.strerror}.") from None
    update(folder, messages)
    missing, faults = left_to_do(folder, messages)
    for fault in faults[:MOST_SHOWN]:
        click.echo(fault, err=True)
    click.echo(
        f"{catalogue_path(folder)} has {len(messages):,} messages. Not yet translated: "
        f"{missing:,}. Faults to mend: {len(faults):,}."
    )
    if missing or faults:
        click.echo("Until those are done, English stands in for them.")
        sys.exit(1)
