"""A released name for `hosts.post`."""

from nase_edu.hosts.post import build_site, export_text

__all__ = ["build_site", "export_text"]
