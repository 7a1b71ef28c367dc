"""Starting, stopping, crashing and reopening."""

import asyncio
import io
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom import phone_access
from nase_edu.hosts.classroom.past import past_classes, past_results
from nase_edu.hosts.classroom.post import Post
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from tests.browser.support import free_port
from tests.classroom.inside import in_a_loop
from tests.classroom.support import Person, eventually, heard, need_second_loopback, running
from tests.post.support import ODD_SHARPNESS, contents, odd_post
from tests.support import EXAMPLES, NASE, nase


def listening_on(lesson):
    sockets = psutil.Process(lesson.server.process.pid).net_connections()
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


def test_phones_are_let_in_and_shut_out_while_the_class_runs(lesson):
    need_second_loopback()
    assert "Only this computer can reach it" in lesson.log
    assert listening_on(lesson) == {"127.0.0.1"}
    assert lesson.teacher.screen["controls"]["moves"][0]["label"] == "Let phones join"
    for asked, host in [("", "127.0.0.2"), ("127.0.0.3", "127.0.0.3")]:
        address = lesson.teacher.do("open", host=asked)["door"]["address"]
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as phone:
            assert phone.post("/api/join", json={"code": lesson.code}).is_success
        assert f"QR code for {address}/?code={lesson.code}" in lesson.projector.get("screen").text
        eventually(lambda host=host: listening_on(lesson) == {"127.0.0.1", host})
    lesson.teacher.do("shut")
    eventually(lambda: listening_on(lesson) == {"127.0.0.1"})


@pytest.fixture
def networks(monkeypatch):
    names = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "eth1": "10.9.9.9"}
    names |= {"wlan0": "192.168.1.5", "eth2": "169.254.3.3"}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in names.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth1": SimpleNamespace(isup=False)})


def test_the_likeliest_network_is_offered_first(networks):
    assert list(phone_access.laptop_addresses().values()) == ["wlan0", "eth0", "docker0"]


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "192.168.1.5"), ("10.0.0.7", "10.0.0.7")])
def test_with_host_phones_can_join_from_the_start(networks, host, shown):
    opened = phone_access.PhoneAccess(
        SimpleNamespace(getsockname=lambda: (host, 8800))
    )  # no real socket
    opened.shut()
    assert opened.address == f"http://{shown}:8800"


def test_every_acknowledged_vote_outlives_a_kill_in_mid_vote(tmp_path):
    need_second_loopback()
    acknowledged = {}
    with running(tmp_path, port=free_port()) as first:
        address = first.teacher.do("open", host="127.0.0.3")["door"]["address"]
        first.teacher.do("go", to=3)
        pupils = first.join(40)
        asked = pupils[0].screen["scene"]["asked"]

        def vote(share):
            with httpx.Client(base_url=address, trust_env=False) as http, suppress(httpx.HTTPError):
                for number in range(share, len(pupils), 4):
                    message = {"poll": asked["poll"], "choice": asked["options"][number % 3]}
                    if Person(http, pupils[number].token).post("vote", message).is_success:
                        acknowledged[number] = message["choice"]
                    if len(acknowledged) >= 16:
                        first.server.process.kill()

        threads = [threading.Thread(target=vote, args=[share]) for share in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert 16 <= len(acknowledged) < len(pupils)
    shutil.copy(tmp_path / "nase-home" / "classes.db", tmp_path / "copy.db")
    with Store.reading(tmp_path / "copy.db") as copy:
        cast = Room(copy, 1).votes.cast[asked["poll"]]
    assert {number: cast[number + 1] for number in acknowledged} == acknowledged

    with running(tmp_path, port=None) as second:
        assert (second.link, "Carrying on" in second.log) == (first.link, True)
        assert listening_on(second) == {"127.0.0.1"} and second.teacher.screen["door"]["cut_off"]
        door = second.teacher.do("open")["door"]  # the same network, though another is likelier
        assert (door["address"], door["cut_off"]) == (address, False)
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
            kept = [Person(http, pupil.token).screen["mine"]["choice"] for pupil in pupils]
        assert {number: kept[number] for number in acknowledged} == acknowledged
        assert sum(second.teacher.tally.values()) == len(list(filter(None, kept)))
        assert second.teacher.do("undo")["plan"]["at"] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="A signal cannot be sent to one process")
def test_ctrl_c_or_a_closed_terminal_stops_it_and_the_next_start_is_private(tmp_path):
    need_second_loopback()
    for ending, greeting in [("SIGHUP", "A new"), ("SIGINT", "Carrying on"), ("", "Carrying on")]:
        with running(tmp_path) as lesson:
            assert lesson.log.startswith(greeting) and listening_on(lesson) == {"127.0.0.1"}
            if not ending:
                assert lesson.teacher.screen["controls"]["moves"][0]["does"] == "download"
                assert lesson.teacher.screen["door"]["cut_off"]
                assert not lesson.teacher.do("shut")["door"]["cut_off"]
                break
            lesson.teacher.do("go", to=8)  # a class that has reached its results goes on too
            address = lesson.teacher.do("open")["door"]["address"]
            with httpx.Client(base_url=address, trust_env=False) as http:
                phone = Person(http, lesson.join(1)[0].token)
                with phone.listening() as live, lesson.teacher.listening() as teachers:
                    assert heard(live) and heard(teachers) and phone.screen
                    lesson.server.process.send_signal(getattr(signal, ending))
                    assert lesson.server.process.wait(30) == 0
            assert lesson.log.rstrip().endswith("as it arrives.")


@pytest.mark.skipif(sys.platform != "linux", reason="Another process's limits cannot be set")
def test_a_full_disk_gets_a_message_at_each_turn_and_costs_no_vote(tmp_path):
    with running(tmp_path) as lesson:
        lesson.teacher.do("go", to=3)
        (pupil,), server = lesson.join(1), psutil.Process(lesson.server.process.pid)
        first, second, *_ = pupil.screen["scene"]["asked"]["options"]
        pupil.vote(first).raise_for_status()
        server.rlimit(psutil.RLIMIT_FSIZE, (2000, 2000))  # room for the log, and for no commit
        for answer in [pupil.vote(second), lesson.teacher.post("teach", {"do": "new"})]:
            assert answer.status_code == 503 and "Is the disk full?" in answer.text
        assert lesson.teacher.tally[first] == 1
        server.terminate()
        lesson.server.process.wait(30)
    assert f",{first},1,".encode() in past_results(1, tmp_path / "nase-home/classes.db").replace(
        b"'", b""
    )
    command = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *NASE, "class", "--port", "0"]
    refused = subprocess.run(
        [*command, "--no-browser"], capture_output=True, text=True, timeout=120
    )
    assert refused.returncode == 2 and len(refused.stderr.splitlines()) == 1
    assert "Is the disk full?" in refused.stderr


def test_a_class_keeps_its_own_deck_and_can_be_reopened_and_deleted(tmp_path):
    db = tmp_path / "my classes #1.db"
    with running(tmp_path, "--db", db, "--deck", EXAMPLES / "deck.csv", "--sharpness", 9) as lesson:
        (pupil,) = lesson.join(1)
        id = lesson.teacher.do("rename", name="Nine Bee")["room"]["id"]
        while not lesson.teacher.press()["controls"]["moves"][0]["label"].startswith("Next"):
            pass
        lesson.teacher.press("Show the numbers")
        scene = lesson.projector.screen["scene"]
        assert "9 times as many tickets" in scene["side"]
        assert past_classes(db) == {f"{id}. Nine Bee": id}
        assert past_results(id, db) == lesson.teacher.get(f"classes/{id}/results.csv").content
    with running(tmp_path, "--db", db, "--sharpness", 2) as lesson:
        pupil.http = lesson.http
        assert lesson.log.startswith("“Nine Bee” is kept under Classes. A new class has begun.")
        assert pupil.get("screen").status_code == 401
        assert lesson.teacher.do("reopen", id=id)["scene"] == scene
        assert pupil.screen["scene"]["table"] == scene["table"]
        games = lesson.teacher.get(f"classes/{id}/games.zip").content
        zipfile.ZipFile(io.BytesIO(games)).extractall(tmp_path)
        explained = nase("explain", "game-1.json", "--deck", "deck.csv", cwd=tmp_path)
        assert (explained.returncode, explained.stderr) == (0, "")

        lesson.teacher.do("delete", id=id)
        assert [each["id"] == id for each in lesson.teacher.get("classes").json()] == [False]
        assert not any(b"Nine Bee" in file.read_bytes() for file in tmp_path.glob("my classes*"))


def test_the_post_is_served_byte_for_byte_without_holding_up_the_class(tmp_path):
    """Another process writes it, so this also shows that the same input gives the same bytes."""
    folder, deck = odd_post()  # the quickest to write
    with running(tmp_path, "--deck", deck, "--sharpness", ODD_SHARPNESS) as lesson:
        assert not psutil.Process(lesson.server.process.pid).children()
        assert "being written" in lesson.http.get("/post/").text
        assert lesson.join(1)
        eventually(lambda: lesson.http.get("/post/").status_code != 503, seconds=300)
        assert "The die he didn’t choose" in lesson.http.get("/post/").text
        # The shared post has its own title and address, which show in its pages and its preview.
        assets = {n: c for n, c in contents(folder / "assets").items() if "preview" not in n}
        assert len(assets) > 20
        for name, content in assets.items():
            assert lesson.http.get(f"/post/assets/{name}").content == content, name


@in_a_loop
async def test_a_post_that_cannot_be_written_gets_a_message(capfd):
    with closing(Post(Path.read_bytes)) as post:  # which fails, as writing does on a full disk
        async with httpx.AsyncClient(transport=httpx.ASGITransport(post)) as http:
            while (answer := await http.get("http://127.0.0.1/")).status_code == 503:
                await asyncio.sleep(0.02)
    assert "could not be written" in answer.text
    (told,) = capfd.readouterr().err.splitlines()
    assert told.startswith("The blog post could not be written: ")


def test_a_port_or_a_database_in_use_gets_a_clear_message(lesson, tmp_path):
    port, db = lesson.url.rpartition(":")[2], tmp_path / "new.db"
    refused = nase("class", "--no-browser", "--port", port, "--db", db)
    assert refused.returncode == 2 and f"Port {port} is in use" in refused.stderr
    assert not db.exists()
    db = lesson.server.folder / "nase-home" / "classes.db"
    refused = nase("class", "--no-browser", "--port", 0, "--db", db)
    assert refused.returncode == 2 and "another “nase class” is using it" in refused.stderr


def _sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_text("pupil,mark\n" * 99, "utf-8"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (_sql("UPDATE steps SET plan = '{'"), "damaged"),
        (_sql("PRAGMA application_id = 0"), "another program"),
        (_sql("PRAGMA user_version = 2"), "in format 2, and this version reads format 1"),
    ],
)
def test_a_bad_database_is_explained_and_left_alone(tmp_path, deck, harm, message):
    path = tmp_path / "folder" / "classes.db"
    with closing(Store.open(path)) as store:
        store.set("class", str(Room.create(store, deck, Setup()).id))
    harm(path)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    refused = nase("class", "--no-browser", "--port", 0, "--db", path)
    assert refused.returncode == 2 and len(refused.stderr.splitlines()) == 1
    assert str(path) in refused.stderr and message in refused.stderr
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
