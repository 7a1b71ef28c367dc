"""Altair charts, in one theme."""

import importlib
import sys

# Altair imports jsonschema. Where JupyterLab is installed, that spends five seconds building a
# checker for a kind of address that no chart has. Hide the optional package for this one import.
if "rfc3987_syntax" not in sys.modules:
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    try:
        importlib.import_module("jsonschema")
    finally:
        del sys.modules["rfc3987_syntax"]
