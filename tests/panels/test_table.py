import base64
import cProfile
import gc
import json
import secrets
import tracemalloc
from dataclasses import replace

import pytest

import nase_edu
from nase_edu import course
from nase_edu.games.records import read_record
from tests.support import EXAMPLES, played


def move(table, kind, value=None, **more):
    """What the page does. Returns the problem that it would show."""
    message = {"kind": kind, "value": value, "step": table.view["step"]} | more
    table.move = message | {"id": secrets.token_hex(4)}
    return table.answer["problem"]


def upload(table, kind, name, content):
    return move(table, kind, name=name, content=base64.b64encode(content).decode())


def face_up(table):
    return [card["name"] for card in table.view["cards"] if card["state"] == "up"]


def finish_round(table):
    while table.view.get("pick"):
        move(table, "eliminate", face_up(table)[0])


def sent(table):
    messages = []
    table.send = messages.append
    return messages


@pytest.mark.parametrize("seat", ["team", "inspector", "shared"])
def test_nothing_that_is_synced_or_saved_depends_on_the_target(seat):
    table = nase_edu.play(seat, players=["Ada", "Bo"], seed=1)
    move(table, "beliefs", True)
    if seat == "shared":
        move(table, "next")  # the Inspector is looking at the secret
    messages, referee, seen = sent(table), table.panel._referee, set()
    game = referee.record.game
    for target in game.round.cards:
        referee._play(replace(game, rounds=(replace(game.round, target=target),)))
        table.panel._show()
        state = json.dumps(table.get_state()).replace(table.view["step"], "")
        seen.add((state, repr(table), table.record, table.turns.height))
    assert len(seen) == 1
    whispered = [message["secret"] for message in messages]
    assert whispered == ([] if seat == "team" else list(game.round.cards))


def test_a_download_holds_finished_rounds_only(deck):
    table = nase_edu.play(seed=2)
    finish_round(table)
    move(table, "next")
    messages = sent(table)
    move(table, "download")
    record = read_record(base64.b64decode(messages[0]["content"]), "x", deck)
    assert [round.over for round in record.game.rounds] == [True]
    assert table.turns["clue"].to_list() == [turn.clue for turn in record.game.round.turns]


def test_a_stale_click_plays_nothing():
    table = nase_edu.play(seed=3)
    old_step, target = table.view["step"], table.panel._referee.record.game.round.target
    first, second, *_ = (card for card in face_up(table) if card != target)
    move(table, "eliminate", first)
    move(table, "eliminate", second, step=old_step)
    assert len(face_up(table)) == 4 and second in face_up(table)


def test_covered_faces_stay_out_of_the_view_until_the_round_ends():
    table = nase_edu.play(seed=3)
    move(table, "beliefs", True)
    uncovered = table.view["cards"]
    move(table, "cover", True)
    assert table.view["cards"] != uncovered
    target = table.panel._referee.record.game.round.target
    move(table, "eliminate", next(card for card in face_up(table) if card != target))
    move(table, "cover", False)
    assert [die["symbol"] for die in table.view["earlier"][0]["dice"]].count(None) == 4
    finish_round(table)
    assert table.turns["covered"].to_list()[:2] == [True, False]
    assert None not in [die["symbol"] for die in table.view["earlier"][0]["dice"]]


def test_a_bad_file_or_setting_leaves_the_game_as_it_was():
    table = nase_edu.play(seed=4)
    before = table.view
    assert "round 1" in upload(table, "load", "game.json", (EXAMPLES / "game.json").read_bytes())
    assert "notes.csv" in upload(table, "deck", "notes.csv", b"dear diary")
    assert "2 to 5 players" in move(table, "start", seat="shared", players=["Solo", " "])
    assert table.view == before


def test_a_loaded_record_shows_its_debrief():
    table, record = nase_edu.play(), played(7, "thoughtful", 3)
    assert upload(table, "load", "game.json", record.to_json().encode()) == ""
    assert json.loads(table.record) == record.to_dict()
    assert table.view["debrief"] and not {"html", "account"} & set(table.debrief)
    move(table, "debrief", 2)
    assert table.debrief["table"]["debrief"] and "par" in table.debrief["account"]
    assert "has 3 times as many tickets for each step by which" in table.debrief["html"]
    assert table.debrief["round"] == 2


def test_a_kept_game_goes_on_with_its_uploaded_deck_and_other_tabs_follow():
    first = nase_edu.play(keep="test")
    upload(first, "deck", "mine.csv", (EXAMPLES / "deck.csv").read_bytes())
    second = nase_edu.play(keep="test")
    assert second.view["roll"] == first.view["roll"] and second.box["deck"] == "mine"
    move(first, "eliminate", face_up(first)[0])
    move(second, "eliminate", face_up(second)[1])
    assert second.view["cards"] == first.view["cards"]
    assert nase_edu.play(keep="another").box["deck"] == "built-in"


def test_a_damaged_kept_game_is_reported_and_left(home):
    nase_edu.play(keep="test")
    (file,) = home.rglob("games/*.json")
    file.write_bytes(b'{"format": "nase-ta')
    table = nase_edu.play(keep="test")
    move(table, "eliminate", face_up(table)[0])
    assert "left as it is" in table.view["warnings"][0]
    assert file.read_bytes() == b'{"format": "nase-ta'


def traced_bytes():
    """Without Python's table of interned strings: pathlib has it rebuilt now and then, at the
    same size, and tracing sees the new block but not the old one being freed."""
    gc.collect()
    return sum(
        block.size
        for block in tracemalloc.take_snapshot().traces
        if not (block.size > 500_000 and "pathlib" in block.traceback[0].filename)
    )


def test_fifty_games_neither_grow_memory_nor_add_work_to_a_click():
    table, sizes, calls = nase_edu.play(seed=5, keep="test"), [], []

    def lose_a_game():
        while "banner" not in table.view:
            target = table.panel._referee.record.game.round.target
            move(table, *(["eliminate", target] if table.view.get("pick") else ["next"]))
        move(table, "again")

    for game in range(50):
        if game == 25:
            tracemalloc.start()
        if game in (2, 49):
            profile = cProfile.Profile()
            profile.runcall(lose_a_game)
            calls.append(sum(entry.callcount for entry in profile.getstats()))
            del profile
        else:
            lose_a_game()
        if game in (27, 49):
            sizes.append(traced_bytes())
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 250_000
    assert calls[1] < 1.1 * calls[0]


@pytest.mark.parametrize("seat", ["team", "inspector"])
def test_a_record_says_what_the_team_assumed(seat, tmp_path):
    table = nase_edu.play(seat, assume="thoughtful", assume_sharpness=2, seed=3)
    while not table.turns.height:
        dice = table.view["roll"]["dice"]
        kind = {"card": "eliminate", "die": "place"}.get(table.view.get("pick"), "next")
        move(table, kind, dice[0]["symbol"] if kind == "place" else face_up(table)[0])
    (tmp_path / "game.json").write_text(table.record, "utf-8")
    assert nase_edu.explain(tmp_path / "game.json").turns.equals(table.turns)
    truth = nase_edu.explain(tmp_path / "game.json", inspector="tickets", sharpness=4)
    assert not truth.turns.equals(table.turns)
    other = nase_edu.play(assume="code")
    upload(other, "load", "game.json", table.record.encode())
    assert other.turns.equals(table.turns) and other.record == table.record


def test_an_uploaded_record_does_not_stay_in_a_trait():
    content = (EXAMPLES / "game.json").read_bytes()
    for deck, taken in [(EXAMPLES / "deck.csv", True), (None, False)]:
        table = nase_edu.play(deck=deck)
        assert (upload(table, "load", "game.json", content) == "") == taken
        assert base64.b64encode(content).decode() not in json.dumps(table.get_state())


def test_show_beliefs_stays_on_after_a_reload_and_in_the_next_game():
    move(nase_edu.play(keep="mine"), "beliefs", True)
    table = nase_edu.play(keep="mine")
    assert table.view["beliefs"]
    move(table, "start", seat="inspector")
    assert table.view["beliefs"]


def test_a_decks_warnings_show_at_the_table_and_under_an_upload():
    rows = "".join(f"café {number},paw,4\n" for number in range(5))
    content = f"picture,symbol,fit\n{rows}".encode("cp1252")
    table = nase_edu.play()
    upload(table, "deck", "fr.csv", content)
    assert "CSV UTF-8" in table.view["warnings"][0]
    panel = course.explore(lambda deck: None, deck=course.upload("Deck", course.read_deck))
    encoded = base64.b64encode(content).decode()
    panel.move = {"kind": "upload", "control": "deck", "name": "fr.csv", "content": encoded}
    assert panel.view["warnings"] == table.view["warnings"]
