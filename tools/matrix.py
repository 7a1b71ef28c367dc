"""What is too slow for every change: each corner of what pyproject.toml allows, less the browser's
tests, and then the browser's tests that repeat in marimo, JupyterLab, Firefox and WebKit."""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

UV = [sys.executable, "-m", "uv", "--quiet"]
INSTALL = [*UV, "pip", "install", "--compile-bytecode", "-e", ".[test]"]
PYTEST = ["-m", "pytest", "--quiet", "-n", "auto"]


def passes(version: str, resolution: str, arguments: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        python = str(Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python"))
        steps = [
            [*UV, "venv", "--python", version, folder],
            [*INSTALL, "--python", folder, "--resolution", resolution, "--only-binary", "numpy"],
            [python, *PYTEST, "--ignore", "tests/browser", *arguments],
        ]
        return all(subprocess.call(step) == 0 for step in steps)


if __name__ == "__main__":
    corners = itertools.product(["3.11", "3.14"], ["lowest-direct", "highest"])
    results = {f"Python {', '.join(corner)}": passes(*corner, sys.argv[1:]) for corner in corners}
    editors = [sys.executable, *PYTEST, "-m", "matrix", *sys.argv[1:]]
    results["Editors and other browsers"] = subprocess.call(editors) == 0
    for name, passed in results.items():
        print(f"{name}: {'passed' if passed else 'FAILED'}")
    sys.exit(not all(results.values()))
