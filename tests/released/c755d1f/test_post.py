"""What authors kept of the first release's post. Readers' storage is in browser/test_site_kept."""

import html
import json
import re
import shutil
import zipfile
from pathlib import Path

from nase_edu.figures.pieces import prose
from nase_edu.hosts.building.folder import MANIFEST, check_folder, write_folder
from nase_edu.hosts.post.embeds import EMBEDS
from nase_edu.hosts.post.writing import read_text
from tests.post.support import contents, odd_post, packs, post

FULL, SHORT = (Path(__file__).with_name(name) for name in ("post-1", "post-1-short"))


def test_the_essay_is_published_whole():
    page = (odd_post()[0] / "index.html").read_text("utf-8")
    _, *lines = prose((FULL / "essay.md").read_text("utf-8")).splitlines()  # less the title
    position = 0
    for line in lines:
        figure = re.fullmatch(r"<p>\{\{ figure: (\w+) \}\}</p>", line)
        words = "[^{}\n]+?".join(map(re.escape, re.split(r"\{\{.*?\}\}", line)))
        found = re.compile(f'<section id="{figure[1]}"' if figure else words).search(page, position)
        assert found, line
        position = found.end()
    facts = dict(re.findall(r"<li>([\w-]+): (.*)</li>", html.unescape(page)))
    scores = [float(facts.pop(name)) for name in list(facts) if name.endswith("-score")]
    assert len(scores) == 4 and 9.5 < scores[0] < min(scores[1:])
    assert facts == {
        "sharpness": "2.5",
        "most-tickets": "39.1",
        "rabbit-cases": "8",
        "carrot-cases": "20",
        "rabbit-chance": "29%",
        "carrot-chance": "71%",
        "doubt": "2.32",
        "games": "2,000",
        "course": '<a href="https://example.org/?a=1&b=2">Get the course here</a>.',
    }


def test_an_essay_of_figures_alone_keeps_them_all():
    assert read_text(SHORT / "essay.md").figures == list(EMBEDS)


def test_a_published_folder_is_rebuilt_in_place(tmp_path):
    full, short = tmp_path / "full", shutil.copytree(SHORT / "post", tmp_path / "short")
    with zipfile.ZipFile(FULL / "pages.zip") as pages:
        pages.extractall(full)
    shutil.copy(FULL / "manifest.json", full / MANIFEST)
    today = contents(post())
    files = {name: content for name, content in today.items() if not name.startswith("assets/art")}
    del files[MANIFEST]
    for folder in (full, short):
        check_folder(folder, force=False)
        write_folder(folder, files, force=False)
        after = contents(folder)
        assert json.loads(after.pop(MANIFEST))["files"].keys() == files.keys()
        assert after == files


def test_links_to_pages_and_deals_still_open():
    published = json.loads((FULL / "manifest.json").read_bytes())["files"]
    assert all((post() / name).is_file() for name in published if "/" not in name)
    rounds = "9fbc29e0 5b92676b 3c8427d9 b7211489 5a345493 1b16622c 93834a15 5ca3797c"
    assert " ".join(pack["name"] for pack in packs(post(), "round", True)) == rounds
    games = packs(post(), "game", True)
    assert " ".join(pack["name"].removeprefix("game-") for pack in games) == (
        "83c45ec4 fdc9ca6f bc158894 10f50f2e 0a61054e 9c602f9a 8bb1eadf d9a20415 e00b1274 deef2fb2"
    )
