"""Compiling beforehand halves the start. Only the browser's Python can, and Node.js runs that."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from nase_edu.hosts.browser.packs import unzipped
from nase_edu.hosts.package_files import Files

SCRIPT = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/build", process.cwd());
python.runPython("exec(open('/build/compile.py').read())");
"""
# Whatever a start imports. Sources, docstrings and columns are left out, to keep the size down.
COMPILE = """
import json, py_compile, re, sys
from pathlib import Path

sys.path.append("/build/site")
sys.dont_write_bytecode = True
from nase_edu.hosts.browser.boot import prepare

prepare(Path("/build/site"), None)
import latex2mathml.converter, numpy.random
from nase_edu.hosts.browser.session import Session
from nase_edu.teaching.courses.course_file import our_course

session = Session(our_course(), {}, len)
for page in ("home", our_course().taught[0].name):
    session.do(json.dumps({"open": page}))
    while session.do('{"play": true}'):
        pass

files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
files = {file.replace("/lib/python314.zip/", "/build/stdlib/") for file in files}
files |= set(map(str, Path("/build/site/nase_edu").rglob("*.py")))
for file in sorted(files):
    kept = re.search("/nase_edu/(data|notebooks(?!/nase_course))/", file)  # pages are read as text
    if file.startswith("/build/") and file.endswith(".py") and not kept:
        py_compile.compile(
            file, file + "c", file.split("/", 3)[3], True, 2,
            py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
"""


def compiled(pyodide: Files, site: Files) -> tuple[Files, Files] | None:
    """The standard library and the site's files, with bytecode in place of source."""
    if not (node := shutil.which("node")):
        return None
    parts = {"stdlib": unzipped(pyodide["python_stdlib.zip"]), "site": site}
    files = pyodide | {
        "run.mjs": SCRIPT.encode(),
        "compile.py": COMPILE.encode(),
        "site/packs.json": b"{}",
    }
    files |= {f"{part}/{name}": each for part in parts for name, each in parts[part].items()}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        if subprocess.run([node, "run.mjs"], cwd=folder, capture_output=True).returncode:
            return None  # it is too old

        def swapped(part: str) -> Files:
            made = {name: folder / part / f"{name}c" for name in parts[part]}
            return dict(
                (f"{name}c", made[name].read_bytes()) if made[name].exists() else (name, content)
                for name, content in parts[part].items()
            )

        return swapped("stdlib"), swapped("site")
