"""The committed bundles are what the scripts and styles give today."""

import os
import shutil
import subprocess
import sys

import pytest

from nase_edu.figures.web import BUNDLES
from nase_edu.hosts.browser.packs import of_code, our_files, unzipped
from tests.support import ROOT

KINDS = (".js", ".css")
NO_ESBUILD = "The bundles cannot be checked without Node.js. Install it, and run `run.py test`."


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix in KINDS}


def test_no_bundle_is_stale(tmp_path):
    if not (shutil.which("node") and (ROOT / "node_modules" / "esbuild").is_dir()):
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(NO_ESBUILD)
    subprocess.run(["node", ROOT / "tools" / "bundle.js", tmp_path], check=True)
    committed, fresh = contents(BUNDLES), contents(tmp_path)
    stale = sorted(name for name in committed | fresh if committed.get(name) != fresh.get(name))
    assert fresh and stale == [], "Run `python run.py bundle`."


def test_without_node_the_command_says_what_to_install(tmp_path):
    command, bare = [sys.executable, ROOT / "run.py", "bundle"], {"PATH": str(tmp_path)}
    done = subprocess.run(command, env=os.environ | bare, capture_output=True)
    assert done.returncode == 1 and b"Node.js and its npm were not found" in done.stderr


def test_pupils_download_no_script_or_style_a_second_time_with_python():
    teachers = unzipped(of_code({}, {}, our_files())[0]["teachers.zip"])
    found = [
        name
        for name in our_files().keys() - teachers.keys()
        if name.endswith((".js", ".css", ".html"))
    ]
    assert found == ["nase_edu/charts/palette.css"]
