"""`nase kit`: sheets to print, for a class with no screens."""

from nase_edu.kit.pages import kit_pages, write_kit

__all__ = ["kit_pages", "write_kit"]
