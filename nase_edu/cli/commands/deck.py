import json
from contextlib import AbstractContextManager
from pathlib import Path

import click

from nase_edu.cli import options
from nase_edu.support.errors import BadInput


@click.group("deck")
def command() -> None:
    """Make and check a deck of your own."""


@command.command()
@click.argument("file")
@options.deck
@click.option("--blank", is_flag=True, help="Write the built-in dice alone, with no pictures.")
@options.lang
@options.force
def export(file: str, deck: str | None, blank: bool, lang: str | None, force: bool) -> None:
    """Write the deck as a grid, ready to edit. FILE ends in .csv or .xlsx."""
    from nase_edu.deck import empty_deck, export_deck, load_deck

    if blank and deck is not None:
        raise BadInput("Give --blank or --deck, not both.")
    with _speaking(lang):
        source = empty_deck() if blank else load_deck(deck)
        export_deck(source, file, overwrite=force)
    click.echo(f"Wrote {file}.")


@command.command()
@click.argument("file")
@options.lang
@options.as_json
def check(file: str, lang: str | None, as_json: bool) -> None:
    """List a deck's errors (exit 2), or what plays badly in it (exit 0)."""
    from nase_edu.analysis.deck_check import check_file
    from nase_edu.deck.read import SIZE_LIMIT
    from nase_edu.support.files import read_bytes

    if lang and as_json:
        raise BadInput("Give --lang or --json, not both: JSON is always in English.")
    with _speaking(lang):
        result = check_file(read_bytes(file, SIZE_LIMIT), Path(file).name)
        report = str(result)
    if as_json:
        click.echo(json.dumps(result.to_dict(), indent=1))
    if result.errors:
        raise BadInput(report)
    if not as_json:
        click.echo(report)


def _speaking(code: str | None) -> AbstractContextManager[None]:
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.language import speaking

    return speaking(load_language(code or "en"))
