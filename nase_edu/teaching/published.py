"""What people did in published experiments. The file credits each count."""

import csv

from nase_edu.support.errors import check_choice
from nase_edu.support.files import shipped


def published_counts(study: str, condition: str) -> dict[str, int]:
    """How often each thing was picked."""
    with (shipped("data") / "published.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    check_choice("study", study, dict.fromkeys(row["study"] for row in rows))
    rows = [row for row in rows if row["study"] == study]
    check_choice("condition", condition, dict.fromkeys(row["condition"] for row in rows))
    return {row["picked"]: int(row["count"]) for row in rows if row["condition"] == condition}
