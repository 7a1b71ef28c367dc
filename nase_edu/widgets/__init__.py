"""Widgets that work the same in marimo and in Jupyter."""
