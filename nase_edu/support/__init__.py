"""Errors, files and numbers in words. Nothing here knows the game."""

from typing import Any

Json = dict[str, Any]
