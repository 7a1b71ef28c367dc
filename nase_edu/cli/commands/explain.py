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
    from nase_edu.analysis.explanation import explain
    from nase_edu.analysis.report import report
    from nase_edu.inspectors import Inspector

    Inspector().but(inspector, sharpness)  # refuse a bad flag even where --assume outranks it
    explanation = explain(
        game,
        deck=deck,
        inspector=inspector if assume is None else assume,
        sharpness=sharpness if assume_sharpness is None else assume_sharpness,
    )
    for warning in explanation.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(json.dumps(explanation.to_dict(), indent=1) if as_json else report(explanation))
