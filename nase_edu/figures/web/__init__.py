"""The scripts and styles that draw figures in a page. There is no bundler: files are joined."""

from pathlib import Path

HERE = Path(__file__).parent
TABLE_JS = (HERE / "dom.js", HERE / "table.js")  # classic scripts, to be joined in this order
TABLE_CSS = (HERE / "table.css",)
PIECES_CSS = (HERE / "pieces.css", HERE / "pictures.css")


def joined(*paths: Path) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
