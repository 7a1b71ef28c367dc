"""`nase`: the notebooks, served as an app."""

from nase_edu.app.server import run_app

__all__ = ["run_app"]
