"""`nase kit`: sheets to print, for a class with no screens."""

from nase_edu.hosts.kit.folder import write_kit
from nase_edu.hosts.kit.pages import kit_pages

__all__ = ["kit_pages", "write_kit"]
