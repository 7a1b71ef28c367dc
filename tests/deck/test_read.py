import unicodedata

import pytest

from nase_edu.deck import PICTURE_LIMIT, read_deck
from nase_edu.deck.read import read_with_notes
from tests.deck.samples import LIST, as_csv, as_xlsx, facts, grid, patched, saved, workbook

FORMS = pytest.mark.parametrize("rows", [grid(), LIST], ids=["grid", "list"])
TYPES = pytest.mark.parametrize("write", [as_csv, as_xlsx])


def read(content):
    return facts(read_deck(content, "deck"))


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def each_number(form):
    return each_cell(lambda cell: form.format(cell) if isinstance(cell, int) else cell)


def first_column_once(rows):
    above = [None, *(row[0] for row in rows)]
    return [[row[0] if row[0] != a else "", *row[1:]] for a, row in zip(above, rows, strict=False)]


def loud(cell):
    return cell.upper() if cell in ("die", "symbol", "picture", "fit", "reason") else cell


LAYOUTS = {
    "title": lambda rows: [["Class 9b; our deck, at last"], [], ["by", "Mme Roux"], *rows],
    "empty rows": lambda rows: [line for row in rows for line in (row, [], [""] * 9)],
    "empty columns": lambda rows: [["", *row[:2], "", *row[2:], "", ""] for row in rows],
    "spaces": each_cell(lambda cell: f" \u00a0{cell}\u200b  "),
    "capitals": each_cell(loud),
    "decomposed accents": each_cell(lambda cell: unicodedata.normalize("NFD", str(cell))),
    "3.0": each_number("{}.0"),
    "3,0": each_number("{},0"),
    "no zeros": each_cell(lambda cell: cell or ""),
    "merged": first_column_once,
    "columns swapped": lambda rows: [[row[1], row[0], *row[2:]] for row in rows],
    "remarks": lambda rows: [[*rows[0], "Remarks"], *([*row, "checked"] for row in rows[1:])],
    "full-width": lambda rows: [[c.replace("symbol", "ｓｙｍｂｏｌ") for c in rows[0]], *rows[1:]],
    "header again": lambda rows: [*rows[:4], rows[0], *rows[4:]],
}
SAVINGS = {
    "semicolon": lambda rows: as_csv(rows, delimiter=";"),
    "tab": lambda rows: as_csv(rows, delimiter="\t"),
    "sep": lambda rows: b"sep=;\r\n" + as_csv(rows, delimiter=";"),
    "odd sep": lambda rows: b"\xef\xbb\xbfsep=~\n" + as_csv(rows, delimiter="~"),
    "cr": lambda rows: as_csv(rows, lineterminator="\r"),
    "lf": lambda rows: as_csv(rows, lineterminator="\n"),
    "bom": lambda rows: as_csv(rows, "utf-8-sig"),
    "utf-16": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "utf-16-be": lambda rows: as_csv(rows, "utf-16-be"),
}


@TYPES
def test_a_grid_holds_its_cells(write, deck):
    header, *rows = grid()
    ours = read_deck(write(grid()), "class 9b.csv")
    assert (ours.name, ours.pictures) == ("class 9b", tuple(header[2:]))
    assert ours.box.dice == deck.box.dice
    assert ours.fits.tolist() == [row[2:] for row in rows]


@TYPES
def test_a_list_is_on_the_built_in_dice_with_its_own_reasons_and_ours(write, deck):
    ours = read_deck(write(LIST), "x")
    assert ours.box.dice == deck.box.dice
    assert ours.pictures == ("lapin", "thé", "Rabbit", "neige", "pain")
    assert (ours.fit("tooth", "lapin"), ours.fit("sun", "lapin"), len(ours.links)) == (3, 0, 7)
    assert ours.reasons == {
        ("paw", "lapin"): "il a des pattes",
        ("water", "thé"): "de l’eau, chaude",
        ("paw", "Rabbit"): "rabbits have soft paws",  # and not tooth, whose fit was changed
    }
    assert [ours.art.get(p) for p in ours.pictures] == ["1F407", None, "1F407", None, None]


@FORMS
@TYPES
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_as_people_lay_it_out_is_the_clean_deck(rows, write, layout):
    assert read(write(LAYOUTS[layout](rows))) == read(as_csv(rows))


@FORMS
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_as_people_save_it_is_the_clean_deck(rows, saving):
    assert read(SAVINGS[saving](rows)) == read(as_csv(rows))


def test_french_excel_with_everything_at_once():
    rows = grid()
    for layout in ["3,0", "merged", "capitals", "empty columns", "title"]:
        rows = LAYOUTS[layout](rows)
    assert read(as_csv(rows, "cp1252", delimiter=";")) == read(as_csv(grid()))


@pytest.mark.parametrize(
    "label",
    [
        lambda die, row: [f"Die {die}", f"d{die}", f"{die}.0"][row % 3],
        lambda die, row: ["red", "blue", "Green", "white", "black", "pink", "grey", "tan"][die - 1],
    ],
)
def test_dice_may_have_any_labels(label):
    header, *rows = grid()
    rows = [[label(row[0], number), *row[1:]] for number, row in enumerate(rows)]
    assert read(as_csv([header, *rows])) == read(as_csv(grid()))


def test_order_and_the_pictures_letter_case_leave_the_fingerprint_alone():
    header, *rows = grid()
    other = read_deck(as_csv([[cell.upper() for cell in header], *rows[::-1]]), "x")
    assert other.fingerprint == read_deck(as_csv(grid()), "x").fingerprint
    assert other.die_number("sun") == 1


def test_merged_cells_count_wherever_they_reach():
    rows = grid()
    rows[1][2:4] = rows[2][2:4] = [3, 3]
    book = workbook([["Our deck"], *rows])
    for cells in ["A1:G1", "C3:D4", *(f"A{top}:A{top + 5}" for top in range(3, 51, 6))]:
        book.active.merge_cells(cells)
    assert read(saved(book)) == read(as_csv(rows))


def test_of_several_sheets_the_open_deck_is_read_and_the_other_is_mentioned():
    book = workbook([["Notes for Tuesday"]])
    for title, seed in [("Old", 1), ("New", 2)]:
        sheet = book.create_sheet(title)
        for row in grid(seed=seed):
            sheet.append(row)
    assert read(saved(book)) == read(as_csv(grid(seed=1)))
    book.active = 2
    deck, (note,) = read_with_notes(saved(book), "x")
    assert facts(deck) == read(as_csv(grid(seed=2)))
    assert str(note) == "sheet “Old”: this deck is not used: the one on sheet “New” is."


def test_numbers_as_names_read_as_they_show():
    book = workbook(grid([1066, 2.0, 3.14, 7, 0.5]))
    book.active["F1"].number_format, book.active["G1"].number_format = "000", "0%"
    assert read_deck(saved(book), "x").pictures == ("1066", "2", "3.14", "007", "50%")


def test_a_formula_counts_as_its_saved_value():
    rows = grid()
    rows[1][2:4] = ["=1+2", '=""']
    content = patched(as_xlsx(rows), b"<f>1+2</f><v />", b"<f>1+2</f><v>3</v>")
    content = patched(content, b'<c r="D2">', b'<c r="D2" t="str">')
    assert read_deck(content, "x").fits[0, :2].tolist() == [3, 0]


@pytest.mark.parametrize("declared", [b"A1:A1", b"A1:XFD1048576"])
def test_a_wrong_declared_size_is_ignored(declared):
    assert read(patched(as_xlsx(grid()), b"A1:G49", declared)) == read(as_csv(grid()))


def test_empty_cells_out_to_excels_edge_are_ignored():
    empty = b'<row><c r="XFD1"/></row>' * 9999 + b'<row r="1048576"/></sheetData>'
    assert read(patched(as_xlsx(grid()), b"</sheetData>", empty)) == read(as_csv(grid()))


def test_a_list_says_when_it_takes_two_spellings_as_one_picture():
    deck, (note,) = read_with_notes(as_csv([*LIST, ["PAIN", "Knife", 2]]), "x")
    assert deck.fit("knife", "pain") == 2
    assert str(note) == "row 9, column A (picture): “PAIN” is read as “pain”."


@TYPES
def test_the_largest_deck_loads(write):
    rows = grid([f"p{number}" for number in range(PICTURE_LIMIT)])
    assert read_deck(write(rows), "x").fits.tolist() == [row[2:] for row in rows[1:]]
