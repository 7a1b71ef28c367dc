"""Long names beside a chart's bars."""

from nase_edu.support import Json

TWO_LINES = 26  # the height of a row that has room for them


def wrapped(letters: int, name: str = "datum.value") -> Json:
    """For an axis. A `name` of more than so many letters goes on in a second line."""
    broken = f"replace({name}, regexp('^(.{{1,{letters}}}) '), '$1\\n')"
    long = f"length({name}) > {letters}"
    return {
        "labelExpr": f"{long} ? split({broken}, '\\n') : {name}",
        "labelOffset": {"expr": f"{long} ? -5 : 0"},
        "labelLineHeight": 11,
        "labelLimit": 6.5 * letters,
    }
