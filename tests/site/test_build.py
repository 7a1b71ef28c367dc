"""The files of the post, the author's flags, and rebuilding in place."""

import gzip
import json
import re
import shutil
from hashlib import sha256

import pytest
from markupsafe import Markup

from nase_edu.errors import BadInput
from nase_edu.site import build_site, export_text
from nase_edu.site.embeds import EMBEDS
from nase_edu.site.folder import MANIFEST, write_folder
from nase_edu.site.writing import ESSAY, Text, read_text, web_address
from tests.site.support import KEPT, contents, post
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
    assert Text("essay", ESSAY.read_text("utf-8")).figures == list(EMBEDS)
    for page in post().glob("*.html"):
        html = page.read_text("utf-8")
        assert all(words in html for words in ("Reinhard Staupe", "OpenMoji", "unofficial"))
        assert "{{" not in html
        assert not re.search(r'(href|src|content)="https?:', html)


def test_the_exported_text_is_the_essay_and_replaces_no_file(tmp_path):
    assert nase("site", "--export-text", tmp_path / "mine.md").returncode == 0
    assert read_text(tmp_path / "mine.md").markdown == read_text(ESSAY).markdown
    with pytest.raises(BadInput, match="already exists"):
        export_text(tmp_path / "mine.md")


def test_an_author_republishes_a_text_and_a_folder_of_format_1(tmp_path):
    folder, text = shutil.copytree(KEPT / "post", tmp_path / "post"), tmp_path / "mine.md"
    (folder / "CNAME").write_text("mine", "utf-8")
    written = (KEPT / "essay.md").read_text("utf-8")
    text.write_bytes(written.replace("\n", "\r\n").encode("utf-16"))
    links = "--url", "https://example.org/dice", "--course-url", "https://example.org/?a=1&b=2"
    done = nase("site", folder, "--text", text, *links)
    assert done.returncode == 0, done.stderr

    html = (folder / "index.html").read_text("utf-8")
    assert '<meta property="og:title" content="Dice &amp; &#34;&lt;doubt&gt;&#34;">' in html
    assert '<meta property="og:description" content="An author’s own text.">' in html
    assert 'href="https://example.org/?a=1&amp;b=2"' in html
    assert "{{" not in html and "<li>most-tickets: 256</li>" in html
    assert not (folder / "assets/code-0123456789.js").exists()
    for name in Text("t", written).figures:  # other people's posts point at these
        assert (folder / f"embed-{name}.html").exists()
    (image,) = folder.glob("assets/preview-*")
    assert f'"og:image" content="https://example.org/dice/assets/{image.name}"' in html
    assert image.read_bytes()[16:24] == (1200).to_bytes(4) + (630).to_bytes(4)
    assert "https://example.org/dice/embed-round.html" in (folder / "embed.html").read_text("utf-8")
    assert (folder / "CNAME").read_text("utf-8") == "mine"


def test_an_authors_comments_are_not_published(tmp_path):
    markdown = "<!-- a\ndraft -->\n# T\n\nOne<!-- {{ ask }} Sam --> `<!-- two -->`\n\n{{ slip }}"
    (tmp_path / "t.md").write_text(markdown, "utf-8")
    text = read_text(tmp_path / "t.md")
    assert text.filled({}, {}).description == "One <!-- two -->"
    with pytest.raises(BadInput, match="line 7: there is no number “slip”"):
        text.check([], [])


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("", "line 1: start with the title"),
        ("# T\n\n{{ figure: rond }}", "line 3: there is no figure “rond”. Choose from: round"),
        ("# T\n\n{{ figure: pizza }}", "line 3: there is no figure “pizza”.*monty, game.$"),
        ("# T\n\n\nIt is {{ odds }}.", "line 4: there is no number “odds”"),
        ("# T\n\nSee {{ figure: round }}", "line 3: a figure needs its own line"),
        ("# T\n\n{{figure:round}}\n\n{{ figure: round }}", "line 5: the figure “round” is used"),
    ],
)
def test_a_slip_in_the_text_is_named_and_nothing_is_written(tmp_path, markdown, message):
    (tmp_path / "t.md").write_text(markdown, "utf-8")
    with pytest.raises(BadInput, match=f"t.md, {message}"):
        build_site(tmp_path / "post", text=tmp_path / "t.md")
    assert not (tmp_path / "post").exists()


def test_a_figure_after_a_heading_stays_in_its_place():
    text = Text("t", "# T\n\nHello {{ x }}\n\n## Part\n\n{{ figure: f }}\n\nBye")
    article = text.filled({"f": Markup("<hr>{{ x }}")}, {"x": "<b>"})
    assert (article.title, article.description, article.first_figure) == ("T", "Hello <b>", "")
    assert article.body.split() == ["<h2>Part</h2>", "<hr>{{", "x", "}}", "<p>Bye</p>"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "Name a folder"),
        (["post", "--sharpness", "0"], "Sharpness must be"),
        (["post", "--text", "none.md"], "none.md: cannot be read"),
        (["post", "--course-url", "javascript:alert(1)"], "--course-url: give a whole address"),
        (["file"], "file: this is a file"),
    ],
)
def test_bad_flags(tmp_path, flags, message):
    (tmp_path / "file").touch()
    done = nase("site", *flags, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_posts_address_is_its_folders(ending):
    address = web_address("--url", f"https://example.org/a{ending}", folder=True)
    assert address == "https://example.org/a/"


def test_a_rebuild_removes_only_what_it_wrote_and_nobody_changed(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "assets/a.js": b"a", "assets/b.js": b"b"}, False)
    (tmp_path / "assets/b.js").write_bytes(b"edited")
    (tmp_path / "assets/theirs.js").write_bytes(b"theirs")
    write_folder(tmp_path, {"index.html": b"2"}, False)
    found = contents(tmp_path)
    del found[MANIFEST]
    assert found == {"index.html": b"2", "assets/b.js": b"edited", "assets/theirs.js": b"theirs"}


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
