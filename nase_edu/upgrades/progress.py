"""`nase-progress/1`, which has gained keys since it was first released."""

from typing import Any

from nase_edu.support import Json
from nase_edu.support.files import fold
from nase_edu.upgrades.draws import option_called, prediction_place


def upgrade_progress(data: object) -> None:
    """Adds those keys to a file that has just been parsed. Its reader refuses what is damaged."""
    if not isinstance(data, dict):
        return
    # Release c755d1f kept only the words of a prediction.
    for key, label in _part(data, "predictions").items():
        if key not in _part(data, "picks") and (place := prediction_place(key, label)) is not None:
            data.setdefault(_spelling(data, "picks"), {})
            _part(data, "picks")[key] = place
    # It also kept only the words of a choice.
    for id, work in _part(data, "exercises").items():
        if isinstance(work, dict) and (option := option_called(id, work.get("typed"))):
            work["option"] = option
    # Release 26166da kept only the last draw whose solution was seen.
    for work in _part(data, "exercises").values():
        aid = _part(work, "aid")
        if "solution" in aid and not isinstance(aid.get("solutions"), list):
            aid["solutions"] = [aid["solution"]]


def footer_step(steps: int) -> str:
    """In release 26166da a lesson's footer was a step of its own, after the last of today's."""
    return f"step.{steps + 1}"


def _part(data: Any, key: str) -> Json:
    part = data.get(_spelling(data, key)) if isinstance(data, dict) else None
    return part if isinstance(part, dict) else {}


def _spelling(data: Json, key: str) -> str:
    return next((each for each in data if fold(each) == key), key)
