import json
import re
import sys
import textwrap
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from nase_edu.cli import options

if TYPE_CHECKING:
    from nase_edu.analysis.simulation import Simulation

BAR = 30  # characters
INTERRUPTED = 130  # the exit code that shells expect after Ctrl-C


def _number(context: click.Context, flag: click.Parameter, text: str | None) -> object:
    """10000, 10,000 or 1e4. Anything else goes on as it is, to be refused with what is allowed."""
    if text and re.fullmatch(r"\d{1,3}(,\d{3})+", text):
        text = text.replace(",", "")
    for kind in (int, float):
        with suppress(ValueError):
            return None if text is None else kind(text)
    return text


@click.command("simulate")
@click.option("--games", metavar="N", callback=_number, help="How many to play (default 10,000).")
@click.option("--seed", metavar="S", callback=_number, help="Repeat a run (default: a new seed).")
@options.deck
@options.inspector
@options.team
@options.deals("random")
@options.as_json
def command(as_json: bool, **flags: Any) -> None:
    """Play many games, and see how a team scores."""
    from nase_edu.analysis.simulation import simulate

    given = {name: value for name, value in flags.items() if value is not None}
    result = simulate(**given, progress=True)
    click.echo(json.dumps(result.to_dict()) if as_json else _report(result))
    if result.stopped_early:
        sys.exit(INTERRUPTED)


def _report(result: "Simulation") -> str:
    from nase_edu.figures.table.sentences import assumption_story
    from nase_edu.rules import RANKS

    summary = f"{result.sentence} {assumption_story(result.inspector, result.assumed)}"
    lines = [*textwrap.wrap(summary, 80), "", f"{'Score':>5}  {'Rank':<20}  {'Games':>11}   Share"]
    counts = result.rank_counts
    for least, rank in RANKS.items():
        score, count = least or f"0-{sorted(RANKS)[1] - 1}", counts[rank]
        bar = "#" * round(BAR * count / max(counts.values()))
        lines.append(f"{score:>5}  {rank:<20}  {count:>11,}  {count / result.games:>6.1%}  {bar}")
    deck = result.setting.played.deck.name
    lines += ["", f"Deck: {deck}. To play the same games again, add --seed {result.seed}."]
    return "\n".join(line.rstrip() for line in lines)
