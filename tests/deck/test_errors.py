import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nase_edu.deck import PICTURE_LIMIT, read_deck
from nase_edu.deck.problems import BadDeck
from tests.deck.samples import LIST, as_csv, as_xlsx, grid, patched

BOOK = as_xlsx(grid())


def refusal(content, name="x"):
    with pytest.raises(BadDeck) as caught:
        read_deck(content, name)
    return caught.value


def zipped(part):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(part, "")
    return file.getvalue()


def with_rows(xml):
    return patched(BOOK, b"</sheetData>", xml + b"</sheetData>")


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_every_error_in_a_grid_is_listed_by_row_and_column(write):
    rows = grid(["cat", "Co", "CO", "dog"])
    rows[2][2], rows[3][5], rows[4][3], rows[5][2] = 7, "lots", 2.5, "=B1"
    rows[9][1], rows[10][1] = "sun", ""
    rows[11].append(3)
    del rows[-1]
    assert str(refusal(write([["Title"], *rows]))).splitlines() == [
        "x has 10 errors:",
        "  row 2: too few pictures: a deck needs at least 5, and this has 3.",
        "  row 2, column E (CO): “CO” is repeated (letter case does not set it apart from “Co”): "
        "see column D.",
        "  row 4, column C (cat): a fit is a whole number from 0 to 4, not “7”.",
        "  row 5, column F (dog): a fit is a whole number from 0 to 4, not “lots”.",
        "  row 6, column D (Co): a fit is a whole number from 0 to 4, not “2.5”.",
        "  row 7, column C (cat): a fit is a whole number from 0 to 4, not “=B1”. "
        "Open and save the file in a spreadsheet, which works formulas out.",
        "  row 11, column B (symbol): “sun” is repeated: see row 3.",
        "  row 12, column B (symbol): this row has fits, but no symbol.",
        "  row 13, column G: “3” is in a column with no name at its top.",
        "  row 45, column A (die): die 8 has 5 faces (rows 45, 46, 47, 48, 49), and needs 6.",
    ]


def test_every_error_in_a_list_is_listed_by_row_and_column():
    more = [["pain", "bred", 3], ["pain", "bread", 2], ["pain", "egg"], ["x" * 101, "egg", -1]]
    errors = refusal(as_csv([*LIST, *more, ["Made by 9b"]])).errors
    places = [(9, "B"), (10, "C"), (11, "C"), (12, "A"), (12, "C"), (13, "B")]
    assert [(error.row, error.column) for error in errors] == places
    assert "Did you mean “bread”?" in errors[0].message and "row 8 already" in errors[1].message


def test_a_picture_called_notes_has_its_fits_checked():
    rows = grid(["notes", *"abcd"])
    rows[1][2], rows[2][2] = 4, "high"
    assert [(e.row, e.heading) for e in refusal(as_csv(rows)).errors] == [(3, "notes")]


def test_a_flood_of_errors_is_cut_short():
    header, *rows = grid([f"p{number}" for number in range(100)])
    lines = str(refusal(as_csv([header, *([*row[:2], *"x" * 100] for row in rows)]))).splitlines()
    assert (lines[0], len(lines)) == ("x has 1,000 or more errors:", 102)
    assert lines[100].startswith("  row 2, column CX (p99)")


TOO_MANY = [f"p{number}" for number in range(PICTURE_LIMIT + 1)]
NO_DECKS = {
    "empty": (lambda: b" \n", "the file is empty"),
    "prose": (lambda: b"Dear parents,\nthe trip is off.", "not a deck"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not a text file"),
    "other workbook": (lambda: as_xlsx([["name", "mark"]]), "not a deck"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save As"),
    "ods": (lambda: zipped("content.xml"), "Save As"),
    "numbers": (lambda: zipped("Index/Document.iwa"), "Export To"),
    "cut off": (lambda: BOOK[:2000], "damaged"),
    "bad xml": (lambda: with_rows(b"<row"), "damaged"),
    "doctype": (lambda: patched(BOOK, b"<worksheet", b"<!DOCTYPE a><worksheet"), "damaged"),
    "open quote": (lambda: as_csv(LIST) + b'a,egg,1,"oh\nb,egg,1', "row 9 has a cell that never"),
    "seven dice": (lambda: as_csv(grid()[:-6]), "8 dice of 6 symbols, not 7"),
    "big file": (lambda: b"x" * 5_000_001, "limit of 5 MB"),
    "wide grid": (lambda: as_csv(grid(TOO_MANY)), "at most 2,000"),
    "very wide grid": (lambda: as_csv(grid(TOO_MANY * 3)[:2]), "at most 2,000"),
    "long grid": (lambda: as_csv(grid() + [[1, n] for n in range(999)]), "has 48 symbols"),
    "long list": (lambda: as_csv(LIST + [[p, "egg", 1] for p in TOO_MANY]), "at most 2,000"),
    "zip bomb": (lambda: with_rows(b" " * 40_000_000), "far larger"),
    "tag bomb": (lambda: with_rows(b"<row/>" * 3_000_000), "far larger"),
    "far row": (lambda: with_rows(b'<row r="9999999999"><c><v>1</v></c></row>'), "100,000 rows"),
    "blank lines": (lambda: as_csv(LIST) + b"\n" * 4_000_000 + b"x", "100,000 rows"),
    "last cell": (
        lambda: with_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "past the limit of 100,000 rows",
    ),
}


@pytest.mark.parametrize("kind", NO_DECKS)
def test_what_is_no_deck_is_refused_in_one_line(kind):
    content, cause = NO_DECKS[kind]
    message = str(refusal(content(), "mine"))
    assert message.startswith("mine") and cause in message and "\n" not in message


@given(st.sampled_from([BOOK, as_csv(grid()), as_csv(LIST)]), st.integers(0), st.binary())
def test_a_damaged_file_is_a_playable_deck_or_a_refusal(content, at, noise):
    at %= len(content)
    try:
        deck = read_deck(content[:at] + noise + content[at + 3 :], "x")
    except BadDeck as bad:
        assert bad.errors
    else:
        assert len(set(deck.symbols)) == 48 and deck.fits.shape[1] >= 5
