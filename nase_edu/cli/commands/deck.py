import click

from nase_edu.cli import options


@click.group("deck")
def command() -> None:
    """Make and check a deck of your own."""


@command.command()
@click.argument("file")
@options.deck
@options.force
def export(file: str, deck: str | None, force: bool) -> None:
    """Write the deck as a grid, ready to edit."""
    from nase_edu.deck import export_deck, load_deck

    export_deck(load_deck(deck), file, overwrite=force)
    click.echo(f"Wrote {file}.")
