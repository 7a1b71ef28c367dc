"""The zip archive that an .xlsx file is: its size, and the merged cells that it lists."""

import io
import posixpath
import re
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS

from nase_edu.deck.rows import ROW_LIMIT, unusable
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE
from nase_edu.support.language import english, tr

UNPACKED_LIMIT = 30 * MEGABYTE
TAG_LIMIT = 2_500_000  # of XML: reading takes its time by the tag, not by the byte
TOO_LARGE = english("the workbook is far larger than a deck. Copy the deck's cells into a new one.")
STRICT = english(
    "this workbook was saved as “Strict Open XML”, which cannot be read. "
    "Open it and choose File > Save As, then Excel Workbook (.xlsx)."
)

Parts = dict[str, bytes]


def unpack(content: bytes) -> Parts:
    """Refuses at once what would take long to read."""
    with ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if not any(entry.filename.startswith("xl/") for entry in entries):
            raise unusable(tr("this is not an .xlsx workbook; .ods and .numbers cannot be read."))
        if len(entries) > 1000 or sum(entry.file_size for entry in entries) > UNPACKED_LIMIT:
            raise BadInput(tr(TOO_LARGE))
        parts = {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    # Styles and shared texts are read whole, and take ten times as long.
    weights = {name: 1 if re.search("/(worksheets|media)/", name) else 10 for name in parts}
    if sum(weights[name] * part.count(b"<") for name, part in parts.items()) > TAG_LIMIT:
        raise BadInput(tr(TOO_LARGE))
    if any(b"<!DOCTYPE" in parts[name] for name in parts if name.endswith((".xml", ".rels"))):
        raise ValueError("No spreadsheet writes one, and its entities can grow hugely.")
    if b"purl.oclc.org/ooxml/spreadsheetml" in parts[_workbook_part(parts)]:
        raise BadInput(tr(STRICT))
    return parts


def merged_cells(parts: Parts) -> dict[str | None, list[CellRange]]:
    """By sheet name. openpyxl gives them only if it loads every cell, however vast the range."""
    book = _workbook_part(parts)
    linked = {id: part for id, _, part in _links(parts, book)}
    merged = {}
    for sheet in fromstring(parts[book]).iterfind("{*}sheets/{*}sheet"):
        xml = parts.get(linked.get(sheet.get(f"{{{REL_NS}}}id", ""), ""), b"")
        ranges = re.findall(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""", xml)
        if len(ranges) > ROW_LIMIT:
            raise BadInput(tr(TOO_LARGE))
        merged[sheet.get("name")] = [CellRange(cells.decode()) for cells in ranges]
    return merged


def has_formulas(parts: Parts) -> bool:
    return any(re.search(rb"</(\w+:)?f>", parts[name]) for name in parts if "/worksheets/" in name)


def _workbook_part(parts: Parts) -> str:
    return next(part for _, kind, part in _links(parts, "") if kind.endswith("/officeDocument"))


def _links(parts: Parts, source: str) -> list[tuple[str, str, str]]:
    """The id, type and name of each part that `source` refers to."""
    folder, name = posixpath.split(source)
    links = fromstring(parts[posixpath.join(folder, f"_rels/{name}.rels")])
    return [
        (link["Id"], link["Type"], posixpath.join(folder, link["Target"]).lstrip("/"))
        for link in (element.attrib for element in links)
    ]
