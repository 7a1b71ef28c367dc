"""Altair charts, and the one theme that they share."""
