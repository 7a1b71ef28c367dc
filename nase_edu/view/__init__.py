"""Drawing, free of any notebook: the table's renderer, art, and safe pieces of HTML."""

from pathlib import Path

HERE = Path(__file__).parent
TABLE_JS = (HERE / "dom.js", HERE / "table.js")  # classic scripts, to be joined in this order
TABLE_CSS = (HERE / "table.css",)
PIECES_CSS = (HERE / "pieces.css", HERE / "pictures.css")

CREDIT = (
    "Inspektor Nase is a game by Reinhard Staupe (NSV). This version is unofficial, with its own "
    "deck. Art: OpenMoji, CC BY-SA 4.0."
)


def joined(*paths: Path) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
