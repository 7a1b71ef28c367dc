"""A class's results, as files."""

import csv
import io
import zipfile
from collections.abc import Iterator

from nase_edu.analysis.votes import COLUMNS, FORMAT, NEEDED_COLUMNS, POSITION
from nase_edu.deck import deck_bytes, guard_cell, is_built_in
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.polls import Poll, Votes
from nase_edu.hosts.classroom.room import Room
from nase_edu.support.csv_files import joined
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr


def results_csv(room: Room) -> bytes:
    """A row for each phone's vote, each count of hands, and each choice that nobody made."""
    file = io.StringIO()
    writer = csv.writer(file)
    polls = [
        (number, poll)
        for number, activity in enumerate(room.plan.activities, 1)
        for poll in activity.polls(room.context)
    ]
    columns = COLUMNS if any(poll.position for _, poll in polls) else NEEDED_COLUMNS
    writer.writerow(columns)
    for number, poll in polls:
        asked = [FORMAT, room.name, number, poll.kind, poll.question, poll.ballot, poll.dice]
        for row in _rows(room.votes, poll):
            writer.writerow(map(_cell, [*asked, *row, *_position(poll)][: len(columns)]))
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to get accents right


def _rows(votes: Votes, poll: Poll) -> Iterator[list[object]]:
    if not votes.total(poll):
        return
    cast, hands = votes.by_pupil(poll), votes.hands.get(poll.key, {})
    for choice in poll.choices:
        voters = [(votes.pupils[id].name, 1) for id in sorted(cast) if cast[id] == choice.label]
        if choice.label in hands or not voters:
            voters.append(("", hands.get(choice.label, 0)))
        for name, count in voters:
            yield [name, choice.label, count, choice.best, choice.chance, choice.mistake]


def _position(poll: Poll) -> list[str]:
    if not (round := poll.position):
        return [""] * len(POSITION)
    return [joined(round.cards), round.target, joined(round.turns[0].roll)]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.6g}"
    return guard_cell(value) if isinstance(value, str) else value


def games_zip(room: Room) -> bytes:
    """A record of each game's finished rounds, with the deck if it is not the one in the box."""
    deck, cases = room.context.deck, (a for a in room.plan.activities if isinstance(a, Case))
    records = [record for case in cases if (record := case.record(room.context)).game.rounds]
    if not records:
        raise BadInput(tr("This class has not finished a round yet, so there is no game record."))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, record in enumerate(records, 1):
            archive.writestr(f"game-{number}.json", record.to_json())
        if not is_built_in(deck):
            archive.writestr("deck.csv", deck_bytes(deck, "csv"))
    return file.getvalue()


DOWNLOADS = {"results.csv": (results_csv, "text/csv"), "games.zip": (games_zip, "application/zip")}
