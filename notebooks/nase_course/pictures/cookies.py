"""The stake of the Inspector's first bet."""

from markupsafe import Markup

from nase_edu.figures.pieces import tag

_WHOLE = "M32 5a27 27 0 1 0 .1 0z"
_BITTEN = "M33 5a27 27 0 1 0 26 28a8 8 0 0 1-12-6a8 8 0 0 1-8-11a8 8 0 0 1-6-11z"
_CHOCOLATE = "M20 22l2-1M16 37l1 2M30 33h2M28 48l2 1M44 43l1-2"
_ROW = (
    "display:flex;align-items:center;justify-content:center;gap:.6em;font:600 1.2em var(--display)"
)


def cookie(words: str, bitten: bool) -> Markup:
    dough = tag("path", d=_BITTEN if bitten else _WHOLE, style="fill:var(--nase-pale-orange)")
    chocolate = _CHOCOLATE if bitten else f"{_CHOCOLATE}M38 17l2 1M47 28v2"
    chips = tag("path", d=chocolate, stroke_width=6, style="stroke:var(--nase-deep-wood)")
    ink = "width:3em;stroke:var(--nase-ink);stroke-linecap:round;stroke-linejoin:round"
    drawn = tag("svg", dough, chips, viewBox="0 0 64 64", stroke_width=2.5, style=ink)
    return tag("p", tag("span", drawn, aria_hidden="true", style="display:flex"), words, style=_ROW)
