"""The files of the post, the author's flags, and rebuilding in place."""

import gzip
import json
import re
from hashlib import sha256

import pytest

from nase_edu.hosts.building.folder import MANIFEST, write_folder
from nase_edu.hosts.post.embeds import EMBEDS
from nase_edu.hosts.post.our_text import ESSAY
from nase_edu.hosts.post.writing import export_text, read_text, web_address
from nase_edu.site import build_site
from nase_edu.support.errors import BadInput
from tests.post.support import contents, odd_post, post
from tests.support import nase


def test_assets_are_named_by_content_and_each_is_used():
    files = contents(post())
    assets = {name for name in files if name.startswith("assets/")}
    for name in assets:
        assert sha256(files[name]).hexdigest()[:10] in name
    text = b"".join(content for name, content in files.items() if name != MANIFEST)
    assert {found.decode() for found in re.findall(rb"assets/[\w-]+\.\w+", text)} == assets


def test_the_whole_post_is_small():
    assert sum(len(gzip.compress(content)) for content in contents(post()).values()) < 1_500_000


def test_the_essay_is_short_and_every_page_gives_credit():
    assert 1_200 < len(ESSAY.read_text("utf-8").split()) < 1_700
    assert read_text(ESSAY).figures == list(EMBEDS)
    for page in post().glob("*.html"):
        html = page.read_text("utf-8")
        assert all(words in html for words in ("Reinhard Staupe", "OpenMoji", "unofficial"))
        assert "{{" not in html and "pip install" not in html
        assert not re.search(r'(href|src|content)="https?:', html)


def test_the_typefaces_licence_goes_with_it():
    assert "SIL OPEN FONT LICENSE" in (post() / "Fredoka-LICENSE.txt").read_text("utf-8")


def test_the_exported_text_is_the_essay_and_replaces_no_file(tmp_path):
    assert nase("site", "--export-text", tmp_path / "mine.md").returncode == 0
    assert (tmp_path / "mine.md").read_bytes() == ESSAY.read_bytes()
    with pytest.raises(BadInput, match="already exists"):
        export_text(tmp_path / "mine.md")


def test_an_authors_title_and_addresses_are_used_for_sharing():
    folder, _ = odd_post()
    html = (folder / "index.html").read_text("utf-8")
    assert '<meta property="og:title" content="Dice &amp; &#34;&lt;doubt&gt;&#34;">' in html
    assert '<meta property="og:description" content="A picture game about clues, and' in html
    (image,) = folder.glob("assets/preview-*")
    assert f'"og:image" content="https://example.org/dice/assets/{image.name}"' in html
    assert image.read_bytes()[16:24] == (1200).to_bytes(4) + (630).to_bytes(4)
    assert "https://example.org/dice/embed-round.html" in (folder / "embed.html").read_text("utf-8")


def test_an_essay_that_is_not_unicode_gets_a_warning():
    warnings = (odd_post()[0].parent / "warnings.txt").read_text("utf-8")
    assert "Warning: mine.md: this file is not Unicode" in warnings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_essay_in_any_unicode_reads_the_same(tmp_path, encoding):
    (tmp_path / "t.md").write_bytes(ESSAY.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    text = read_text(tmp_path / "t.md")
    assert (text.html, text.warnings) == (read_text(ESSAY).html, ())


@pytest.fixture
def no_slow_work(monkeypatch):
    monkeypatch.delattr("nase_edu.hosts.post.pages._placed")


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("# T\n\n{{ figure: pizza }}", "line 3: there is no figure “pizza”.*round.*monty, game.$"),
        ("# T\n\n\nIt is {{ odds }}.", "line 4: there is no number “odds”"),
    ],
)
def test_a_slip_in_the_text_is_named_and_nothing_is_written(
    tmp_path, no_slow_work, markdown, message
):
    (tmp_path / "t.md").write_text(markdown, "utf-8")
    with pytest.raises(BadInput, match=f"t.md, {message}"):
        build_site(tmp_path / "post", text=tmp_path / "t.md")
    assert not (tmp_path / "post").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "Name a folder"),
        (["post", "--sharpness", "0"], "Sharpness must be"),
        (["post", "--text", "none.md"], "none.md: cannot be read"),
        (["post", "--course-url", "javascript:alert(1)"], "--course-url: give a whole address"),
        (["file"], "file: this is a file"),
        (["."], "index.html: this file is not the post’s"),
    ],
)
def test_bad_flags(tmp_path, no_slow_work, flags, message):
    (tmp_path / "index.html").write_text("My home page", "utf-8")
    (tmp_path / "file").touch()
    done = nase("site", *flags, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_posts_address_is_its_folders(ending):
    address = web_address("--url", f"https://example.org/a{ending}", folder=True)
    assert address == "https://example.org/a/"


def test_the_course_may_be_on_the_posts_own_host():
    assert web_address("--course-url", "/course/") == "/course/"
    with pytest.raises(BadInput, match="give a whole address"):
        web_address("--course-url", "//example.org/")


def test_the_ending_leads_to_the_course_or_else_to_the_practice_page():
    def buttons(page):
        return re.findall(r'href="([^"]*)" class="onward"', page.read_text("utf-8"))

    assert buttons(post() / "index.html") == ["practice.html"]
    assert buttons(post() / "practice.html") == []
    assert buttons(odd_post()[0] / "practice.html") == ["https://example.org/?a=1&amp;b=2"]


def test_rebuilds_remove_what_is_no_longer_used_and_leave_what_is_not_ours(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"theirs")
    for build in "abc":
        write_folder(tmp_path, {"index.html": build.encode(), f"assets/{build}.js": b""}, False)
    found = contents(tmp_path)
    del found[MANIFEST]
    assert found == {"index.html": b"c", "CNAME": b"theirs", "assets/c.js": b""}


@pytest.mark.parametrize(
    ("built", "name", "message"),
    [
        (False, "index.html", "is not the post’s"),
        (True, "index.html", "has been edited"),
        (True, MANIFEST, "cannot be read as a list"),
    ],
)
def test_a_strangers_file_stops_the_build_unless_forced(tmp_path, built, name, message):
    if built:
        write_folder(tmp_path, {"index.html": b"1"}, False)
    (tmp_path / name).write_bytes(b"theirs")
    before, files = contents(tmp_path), {"assets/a.js": b"a", "index.html": b"2"}
    with pytest.raises(BadInput, match=f"{name}.*{message}.*--force"):
        write_folder(tmp_path, files, False)
    assert contents(tmp_path) == before
    write_folder(tmp_path, files, True)
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    (outside := tmp_path / "outside").write_bytes(b"x")
    (folder := tmp_path / "post").mkdir()
    files = dict.fromkeys(["../outside", str(outside)], sha256(b"x").hexdigest())
    (folder / MANIFEST).write_text(json.dumps({"format": "nase-site/1", "files": files}), "utf-8")
    write_folder(folder, {"index.html": b""}, False)
    assert outside.exists()


def test_a_folder_in_the_way_is_never_removed(tmp_path):
    (tmp_path / "index.html").mkdir()
    with pytest.raises(BadInput, match=r"index\.html: cannot be replaced"):
        write_folder(tmp_path, {"index.html": b""}, True)
