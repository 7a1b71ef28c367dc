"""Progress as a file. Format `nase-progress/1`."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, check_size, decode, fold
from nase_edu.support.json_files import Fields, at, checked, read_json
from nase_edu.support.language import tr
from nase_edu.teaching.learners.progress import LOGS, Progress, Work
from nase_edu.upgrades.first_checks import CheckAnswer
from nase_edu.upgrades.progress import upgrade_progress

FORMAT = "nase-progress/1"
SIZE_LIMIT = MEGABYTE

Entry = TypeVar("Entry")


def progress_bytes(progress: Progress) -> bytes:
    def plain(entry: Any) -> dict[str, Any]:
        known = {key: getattr(entry, key) for key in _defaults(entry)}
        if not known.get("language"):  # English is not noted
            known.pop("language", None)
        return {**entry.unknown, **known}

    data: dict[str, Any] = {
        "format": FORMAT,
        "exercises": {id: plain(work) for id, work in progress.exercises.items()},
        "predictions": dict(progress.predictions),
        "checks": {id: plain(answer) for id, answer in progress.checks.items()},
        "picks": dict(progress.picks),
        "places": dict(progress.places),
    }
    for log in LOGS:
        if entries := getattr(progress, log):
            data[log] = {id: plain(entry) for id, entry in entries.items()}
    return (json.dumps(data | dict(progress.unknown), indent=1) + "\n").encode()


def read_progress(content: bytes, name: str) -> Progress:
    check_size(content, name, SIZE_LIMIT)
    data = read_json(decode(content, name).text, name, tr("a progress file"))
    upgrade_progress(data)
    with at(name):
        return _progress(Fields(data if isinstance(data, dict) else {}))


def _progress(data: Fields) -> Progress:
    if not (format := data.take_or("format", "")):
        raise BadInput(tr('not a progress file: it has no "format": "{format}".', format=FORMAT))
    if fold(format) != FORMAT:
        newer = re.fullmatch(r"nase-progress/([2-9]|[1-9]\d+)", fold(format))
        advice = tr("Update nase-edu to open it.") if newer else ""
        told = tr(
            "the format is “{given}”; this version reads “{ours}”.", given=format[:40], ours=FORMAT
        )
        raise BadInput(f"{told} {advice}".strip())
    work, predictions, checks, picks, places = (
        data.take_or(key, {}) for key in ("exercises", "predictions", "checks", "picks", "places")
    )
    logs: dict[str, Any] = {
        log: {
            id: _entry(kind, each, f"{log}, “{id}”") for id, each in data.take_or(log, {}).items()
        }
        for log, kind in LOGS.items()
    }
    return Progress(
        {id: _entry(Work, entry, tr("exercise “{id}”", id=id)) for id, entry in work.items()},
        {
            key: checked(choice, str, tr("prediction “{id}”", id=key))
            for key, choice in predictions.items()
        },
        {
            id: _entry(CheckAnswer, entry, tr("check item “{id}”", id=id))
            for id, entry in checks.items()
        },
        {key: checked(place, int, tr("pick “{id}”", id=key)) for key, place in picks.items()},
        {
            lesson: checked(step, str, tr("place in “{lesson}”", lesson=lesson))
            for lesson, step in places.items()
        },
        unknown=data.unknown,
        **logs,
    )


def _entry(kind: Callable[..., Entry], data: Any, place: str) -> Entry:
    with at(place):  # an entry checks for itself what a type cannot say
        fields = Fields(data)
        known = {key: fields.take_or(key, usual) for key, usual in _defaults(kind()).items()}
        return kind(**known, unknown=fields.unknown)


def _defaults(entry: object) -> dict[str, Any]:
    return {key: value for key, value in vars(type(entry)()).items() if key != "unknown"}
