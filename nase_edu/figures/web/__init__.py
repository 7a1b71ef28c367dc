"""The scripts and styles that draw figures in a page. There is no bundler: files are joined."""

from pathlib import Path

from nase_edu.charts.palette import PALETTE_CSS

HERE = Path(__file__).parent
# Classic scripts, to be joined in this order.
PARTS_JS = (HERE / "dom.js", HERE / "parts.js")
TABLE_JS = (*PARTS_JS, *(HERE / f"{name}.js" for name in ("dice", "motion", "confession", "table")))
TABLE_CSS = (PALETTE_CSS, HERE / "table.css", HERE / "confession.css")
MATHS_CSS = HERE / "maths.css"
PIECES_CSS = (PALETTE_CSS, HERE / "pieces.css", HERE / "pictures.css", HERE / "bars.css", MATHS_CSS)


def joined(*paths: Path) -> str:
    """A file that is named twice comes once."""
    return "\n".join(path.read_text("utf-8") for path in dict.fromkeys(paths))
