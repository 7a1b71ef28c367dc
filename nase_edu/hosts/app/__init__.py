"""`nase`: the notebooks, served as an app."""

from nase_edu.hosts.app.server import run_app

__all__ = ["run_app"]
