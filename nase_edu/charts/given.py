"""From whatever a chart is given, to the frame that it draws."""

from typing import Any

import polars as pl

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.simulation import Simulation
from nase_edu.support.errors import BadInput

Given = Explanation | Simulation | pl.DataFrame


def taken(given: Any, chart: str) -> Given:
    # Asked of the object, not of its class: marimo wraps a widget, and passes questions on.
    found = getattr(given, "explanation", given)
    if not isinstance(found, Given):
        raise BadInput(
            f"charts.{chart} takes an explanation, a table from play, a simulation, or a polars "
            f"frame such as their .{chart if chart != 'scores' else 'turns'}; "
            f"not {type(given).__name__}. For a record, call explain first."
        )
    return found


def need(frame: pl.DataFrame, chart: str, names: list[str], numbers: list[str]) -> None:
    """Refuse a frame that lacks one of these columns, or holds words in place of numbers."""
    if missing := [name for name in (*names, *numbers) if name not in frame.columns]:
        raise BadInput(
            f"charts.{chart} needs a frame with the columns {', '.join([*names, *numbers])}. "
            f"This one has no {', '.join(missing)}."
        )
    for name in numbers:
        if frame[name].count() and not frame[name].dtype.is_numeric():
            raise BadInput(f"charts.{chart} needs numbers in {name}, not {frame[name].dtype}.")


def many_games(frame: pl.DataFrame) -> bool:
    return "game" in frame.columns and frame["game"].n_unique() > 1


def with_clues(frame: pl.DataFrame, game: Explanation) -> pl.DataFrame:
    clues = game.turns.select("round", "turn", "clue")
    return frame.join(clues, on=["round", "turn"], maintain_order="left")
