"""Publishing, with no browser: the runtime, other people's files, and the stored views."""

import json
import os
from hashlib import sha256
from random import Random

import pytest

from nase_edu.hosts.browser import runtime, stored
from nase_edu.hosts.browser.packs import zipped
from nase_edu.hosts.browser.runtime import Package, obtain, parts_of
from nase_edu.hosts.browser.session import BrowserPlayer, PageStorage
from nase_edu.hosts.player.player import Player
from nase_edu.panels.exercises.editor import Editor
from nase_edu.panels.lesson.beat import Beat
from nase_edu.support.errors import BadInput
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.learners.learner import Learner
from tests.browser.published import static_host
from tests.support import nase

CONTENT = b"a package"
TARBALL = Package("thing", "1.0", "thing-1.0.tgz", sha256(CONTENT).hexdigest())
ABOUT = {
    "thing-1.0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: thing\nVersion: 1.0\n",
    "thing-1.0.dist-info/WHEEL": b"Wheel-Version: 1.0\n",
}
WHEEL = Package("thing", "1.0", "thing-1.0-py3-none-any.whl", sha256(zipped(ABOUT)).hexdigest())


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """One of the user's own, on a computer with no npm and no other settings."""
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    for name in [*os.environ]:
        if name.upper().startswith(("PIP_", "UV_", "NPM_")):
            monkeypatch.delenv(name)
    settings = {"PATH": "", "no_proxy": "127.0.0.1", "HOME": tmp_path, "USERPROFILE": tmp_path}
    settings |= {"PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": 1}
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    with static_host(tmp_path / "registry") as host:
        listing = f'<!doctype html><a href="../../files/{WHEEL.file}">it</a>'.encode()
        files = {"simple/thing/index.html": listing, f"files/{WHEEL.file}": zipped(ABOUT)}
        files |= {f"npm/thing/-/{TARBALL.file}": CONTENT, "mirror/thing@1.0/a.js": CONTENT}
        host.url = host.put(files, "own")
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"{host.url}simple")
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"{host.url}npm/")
        monkeypatch.setattr(runtime, "MIRROR", f"{host.url}mirror/")
        yield host


def test_the_runtime_is_fetched_once_from_the_users_registry(registry, tmp_path):
    assert obtain(TARBALL, None, len) == CONTENT
    registry.reachable = False
    assert obtain(TARBALL, None, len) == obtain(TARBALL, tmp_path / "cache", len) == CONTENT
    (tmp_path / "cache" / TARBALL.file).write_bytes(b"cut sh")
    with pytest.raises(BadInput, match=r"could not be fetched .* add --runtime"):
        obtain(TARBALL, None, len)
    with pytest.raises(BadInput, match=f"{TARBALL.file}: damaged"):
        obtain(TARBALL, tmp_path / "cache", len)
    registry.reachable = True
    assert obtain(TARBALL, None, len) == CONTENT


def test_a_wheel_comes_from_the_index_that_uv_was_given(registry):
    assert obtain(WHEEL, None, len) == zipped(ABOUT)
    with pytest.raises(BadInput, match=r"could not be fetched .*thing==2.0.* add --runtime"):
        obtain(WHEEL._replace(version="2.0", file="thing-2.0-py3-none-any.whl"), None, len)


def test_a_file_with_another_hash_is_refused_and_not_kept(registry, tmp_path):
    with pytest.raises(BadInput, match="not the file that its makers released"):
        obtain(TARBALL._replace(sha256="0"), None, len)
    assert not (tmp_path / "cache").exists()


def test_with_no_npm_its_settings_file_still_counts(registry, tmp_path, monkeypatch):
    monkeypatch.delenv("NPM_CONFIG_REGISTRY")
    (tmp_path / ".npmrc").write_text(f"; ours\nregistry = {registry.url}npm/\n", "utf-8")
    assert obtain(TARBALL, None, len) == CONTENT


def test_with_no_npm_and_no_settings_the_files_come_from_the_mirror(
    registry, tmp_path, monkeypatch
):
    monkeypatch.delenv("NPM_CONFIG_REGISTRY")
    package = TARBALL._replace(parts=("a.js",), sha256=sha256(sha256(CONTENT).digest()).hexdigest())
    with pytest.raises(BadInput, match="not the file that its makers released"):
        obtain(package._replace(sha256="0"), None, len)
    content = obtain(package, None, len)
    assert parts_of(package, content) == {"a.js": CONTENT}
    assert obtain(package, tmp_path / "cache", len) == content
    for damaged in (b"", b"<html>", content[:40]):
        (tmp_path / "cache" / package.file).write_bytes(damaged)
        with pytest.raises(BadInput, match="damaged"):
            obtain(package, tmp_path / "cache", len)


def test_what_is_in_the_way_or_missing_is_named_before_any_work(tmp_path):
    result = nase("publish", tmp_path / "site", "--runtime", tmp_path)
    assert result.returncode == 2 and f"{runtime.PYODIDE.file}: cannot be read" in result.stderr
    (tmp_path / "index.html").write_text("The school’s own page", "utf-8")
    result = nase("publish", tmp_path, "--runtime", tmp_path)
    assert result.returncode == 2 and "index.html: this file is not the course’s" in result.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["index.html"]


def panels_of(player, lesson):
    playing = player(our_course(), lesson, Learner(PageStorage(len)), len)
    return [block for step in lesson.steps for block in playing.blocks(step)]


def test_stored_views_are_what_python_would_show_however_they_are_reached():
    rng, blocks = Random(1), panels_of(BrowserPlayer, our_course().start)
    beats = [each for each in blocks if isinstance(each, Beat)]
    assert len(beats) > 5
    for beat in beats:
        views = stored.views_of(beat)
        many = views[0]["parts"]["view"]["pick"] == "turn"  # four dice can lie in 1,296 ways
        assert many or (len(views) < stored.MOST_VIEWS and any(it["parts"]["done"] for it in views))
        for _ in range(10):
            view, taps = views[0], []
            while view["next"] and len(taps) < 16:
                way, number = rng.choice(list(view["next"].items()))
                view, taps = views[number], [*taps, *way.split("\n")]
                shown = beat.parts_for(beat.moment_after(taps), 1)
                assert json.dumps(shown) == json.dumps(view["parts"]), (beat.place, taps)


def test_only_a_browser_is_given_a_panel_that_runs_code():
    lesson = our_course().lessons[1]
    assert any(isinstance(each, Editor) for each in panels_of(BrowserPlayer, lesson))
    assert not any(isinstance(each, Editor) for each in panels_of(Player, lesson))
