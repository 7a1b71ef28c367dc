import json

import click

from nase_edu.cli import options


@click.command("explain")
@click.argument("game", metavar="GAME.json")
@options.deck
@options.inspector
@options.as_json
def command(
    game: str,
    deck: str | None,
    inspector: str | None,
    sharpness: float | None,
    assume: str | None,
    assume_sharpness: float | None,
    as_json: bool,
) -> None:
    """Beliefs and bits for a played game, turn by turn."""
    from nase_edu.analysis.explanation import explain_record
    from nase_edu.analysis.report import report
    from nase_edu.deck import load_deck
    from nase_edu.inspectors import Inspector
    from nase_edu.records import load_record

    Inspector().but(inspector, sharpness)  # refuse a bad flag even where --assume outranks it
    explanation = explain_record(
        load_record(game, load_deck(deck)),
        inspector if assume is None else assume,
        sharpness if assume_sharpness is None else assume_sharpness,
    )
    for warning in explanation.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(json.dumps(explanation.to_dict(), indent=1) if as_json else report(explanation))
