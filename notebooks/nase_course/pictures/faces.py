"""People, for the stories from outside the game."""

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.support.language import english, tr

_HEAD = Markup(
    '<circle cx="40" cy="56" r="30" style="fill:var(--nase-gold)"/><path d="M28 69q12 10 24 0"/>'
    '<path d="M28 52h0M52 52h0" stroke-width="5"/>'
)
_GLASSES = Markup(
    '<circle cx="28" cy="52" r="9"/><circle cx="52" cy="52" r="9"/><path d="M37 52h6"/>'
)
_HAT = Markup('<path d="M10 36h60v-6h-13v-24h-34v24h-13z" style="fill:var(--nase-blue)"/>')
_FACES = {
    "A": (english("A plain face"), _HEAD),
    "B": (english("A face with glasses"), _HEAD + _GLASSES),
    "C": (english("A face with glasses and a hat"), _HEAD + _GLASSES + _HAT),
}
_INK = "width:100%;fill:none;stroke:var(--nase-ink);stroke-width:2.2;stroke-linecap:round"


def three_faces() -> Markup:
    """A plain face, one with glasses, and one with glasses and a hat."""
    faces = [
        tag(
            "div",
            tag("svg", drawing, viewBox="0 0 80 90", role="img", aria_label=tr(told), style=_INK),
            tag("b", letter),
        )
        for letter, (told, drawing) in _FACES.items()
    ]
    row = "display:grid;grid-template-columns:repeat(3,1fr);gap:1em;text-align:center"
    return tag("div", *faces, style=f"{row};max-width:340px;margin:.6em auto")
