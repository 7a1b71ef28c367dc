"""What people did in published experiments. The file credits each count."""

import csv

from nase_edu.files import shipped


def published_counts(study: str, condition: str) -> dict[str, int]:
    """How often each thing was picked."""
    with (shipped("data") / "published.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return {
        row["picked"]: int(row["count"])
        for row in rows
        if (row["study"], row["condition"]) == (study, condition)
    }
