"""The tests, less the browser's, at each corner of what pyproject.toml allows."""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

UV = [sys.executable, "-m", "uv", "--quiet"]
INSTALL = [*UV, "pip", "install", "--compile-bytecode", "-e", ".[test]"]
PYTEST = ["-m", "pytest", "--quiet", "-n", "auto", "--ignore", "tests/browser"]


def passes(version: str, resolution: str, arguments: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        python = str(Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python"))
        steps = [
            [*UV, "venv", "--python", version, folder],
            [*INSTALL, "--python", folder, "--resolution", resolution],
            [python, *PYTEST, *arguments],
        ]
        return all(subprocess.call(step) == 0 for step in steps)


if __name__ == "__main__":
    corners = itertools.product(["3.11", "3.13"], ["lowest-direct", "highest"])
    results = {corner: passes(*corner, sys.argv[1:]) for corner in corners}
    for (version, resolution), passed in results.items():
        print(f"Python {version}, {resolution}: {'passed' if passed else 'FAILED'}")
    sys.exit(not all(results.values()))
