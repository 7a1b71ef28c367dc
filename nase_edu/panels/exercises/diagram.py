"""A diagram's part of a question: what its page is shown, and what comes back."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.figures.counting.diagrams import complete, drawn
from nase_edu.figures.pieces import tag, text
from nase_edu.panels.exercises.sheet import told
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr, tr_n
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.diagrams import Box, Diagram
from nase_edu.teaching.exercises.exercise import Verdict
from nase_edu.teaching.learners.filling import wanting

LONGEST = 24  # letters in a box
SMALL_CAPITALS = {"_A": "ᴀ", "_B": "ʙ"}  # a menu holds only plain text, so these stand for an index


def _option(symbols: str) -> Markup:
    written = notation(symbols)
    shown = re.sub("_[AB]", lambda index: SMALL_CAPITALS[index[0]], written)
    return tag("option", shown, value=symbols, aria_label=shown != written and written)


def _control(box: Box) -> Markup:
    about = {"class_": "nase-box", "data_box": box.name, "aria_label": box.label}
    if box.options:
        options = map(_option, ("", *box.options))
        return tag("select", *options, **about)
    keys = "numeric" if box.text.isdecimal() else None  # a chance may need a slash
    return tag("input", type="text", inputmode=keys, maxlength=LONGEST, autocomplete="off", **about)


def diagram_view(diagram: Diagram, typed: Mapping[str, str]) -> Json:
    left = wanting(diagram, typed)
    faults = {box: verdict for box, verdict in left.items() if verdict}
    if faults:
        box, first = next(iter(faults.items()))
        entry = notation(typed[box.name]) if box.options else typed[box.name]
        reply = tr("{box}: {entry}? {reply}", box=box.label, entry=entry, reply=first.reply)
        verdict = told(first) | {"reply": text(reply)}
    elif left:
        more = tr_n("Right so far, with {n} to go.", "Right so far, with {n} to go.", len(left))
        verdict = told(Verdict("right", more)) if len(left) < len(diagram.blanks) else {}
    else:
        verdict = told(Verdict("right", tr("Every box is right.")))
    return {
        "task": text(diagram.task),
        "ask": text(diagram.ask),
        "html": drawn(diagram, _control),
        "boxes": {
            box.name: {
                "typed": typed.get(box.name, ""),
                "status": "wrong" if box in faults else "" if box in left else "right",
            }
            for box in diagram.blanks
        },
        "verdict": verdict,
        "open": bool(left),
        "stuck": any(each.counts for each in faults.values()),
    }


def solved_view(diagram: Diagram) -> Json:
    return {"task": text(diagram.task), "html": complete(diagram), "boxes": {}, "open": False}


def entries(diagram: Diagram, typed: Mapping[str, str], kind: str, move: Json) -> dict[str, str]:
    """What a move puts in the boxes. One that is right stays so, whatever a second tab sends."""
    left = wanting(diagram, typed)
    if kind == "fill-one":
        stuck = (box for box in left if left[box] and box.name == move.get("box"))
        return {box.name: box.text if box.options else box.shown for box in stuck}
    if not isinstance(values := move.get("values"), dict):
        raise BadInput(tr("That is not in this diagram. Reload the page, and try again."))
    return {box.name: str(values.get(box.name, "")).strip()[:LONGEST] for box in left}
