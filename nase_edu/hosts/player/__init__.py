"""Plays a lesson a step at a time, with no marimo and no server. A host carries its messages."""
