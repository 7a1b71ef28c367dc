"""`course.toml` and the files that it includes, with advice where one is not TOML."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, Decoded, decode, read_bytes
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.keys import Keys

SIZE_LIMIT, MOST_TABLES = 2 * MEGABYTE, 1000
TOP_KEYS = ("lessons", "include")  # easily added at the end, where they fall into a table
CURLY = english('Use straight quotes, as in "this".')
BACKSLASH = english("Put text with a backslash in 'single quotes'.")
# Text that a curly quote leaves open runs on, so the error may come many lines later.
CURLY_END = re.compile(
    r"""(?m)(^[^"'\n]*= *("[^"\n]*[“”]|'[^'\n]*[‘’])|[“”]["“”]{2}|"["“”][“”]|[‘’]{3}) *(#.*)?$"""
)
ADVICE = {  # for a line that is not TOML, after the parser's own words
    r"^(Unescaped|Invalid hex)": BACKSLASH,
    r"[=\[,.] *[“”„‘’«]|[“”‘’»] *([=,\]}]|$)": CURLY,
    r"= *'[^']*'[^']+'": english("Put text with an apostrophe in '''three single quotes'''."),
    r'\\"': BACKSLASH,
    r"^(Illegal|Found invalid) character '\\n'": english("The closing quote is missing."),
    r"[=\[,] *([\d.]+ *[%/]|\.\d)|= *\d+,\d": english('Put such a number in quotes, as in "30%".'),
    r"= *(True|False)": english("Write true or false in small letters."),
    r"^Cannot overwrite": english(
        "That key has come already. Is an [[exercise]] line missing above it?"
    ),
}


class TomlFile:
    def __init__(self, path: Path, faults: list[str]) -> None:
        self.text, self.warnings = toml_text(read_bytes(path, SIZE_LIMIT), str(path))
        self.path, self.keys = path, Keys(tables_in(self.text, str(path)), str(path), faults)


def toml_text(content: bytes, name: str) -> Decoded:
    """Even as pasted from a word processor."""
    text, warnings = decode(content, name)
    return Decoded(re.sub(r"\r\n?", "\n", text).replace("\xa0", " "), warnings)


def included(main: TomlFile) -> list[TomlFile]:
    """The files of more exercises."""
    files = [main]
    for name in main.keys.texts("include"):
        path = main.path.parent / name[:200]
        try:
            if re.search(r"[/\\:]|^\.", name.removeprefix("./")):
                raise BadInput(
                    f"it must lie beside {main.path.name}, and is named by its file alone."
                )
            if not path.is_file():
                raise BadInput("there is no such file beside it.")
            if any(path.samefile(each.path) for each in files):
                raise BadInput("that file has been read already.")
        except BadInput as error:
            main.keys.fault("include", f"has “{name[:80]}”, but {error}")
        else:
            files.append(TomlFile(path, main.keys.faults))
    return files[1:]


def numbered(files: list[TomlFile], kind: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each [[exercise]] or [[skill]], with its place. No two may have one id."""
    first = dict[str, tuple[TomlFile, int]]()
    for file in files:
        tables, faults = _listed(file.keys, kind), file.keys.faults
        lines = enumerate(file.text.split("\n"), 1)
        heads = [n for n, line in lines if re.match(rf"\s*\[\[ *{kind} *]]", line)]
        for number, table in enumerate(tables, 1):
            id = str(table.get("id", ""))[:80]
            line = f", line {heads[number - 1]}" if len(heads) == len(tables) else ""
            place = f"{file.path}{line}, {kind} {number}" + f" (“{id}”)" * bool(id)
            for key in (key for key in TOP_KEYS if key in table):
                faults.append(f"{place}: move “{key}” above the first [[{kind}]].")
            other, earlier = first.setdefault(id, (file, number))
            if id and (other, earlier) != (file, number):
                where = f" of {other.path.name}" * (other is not file)
                faults.append(f"{place}: {kind} {earlier}{where} has this id already.")
            yield place, {key: table[key] for key in table if key not in TOP_KEYS}


def _listed(keys: Keys, kind: str) -> list[dict[str, Any]]:
    tables = keys.take(kind) or []
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        keys.fault(kind, f"must head each {kind} as [[{kind}]], with double brackets.")
    elif len(tables) > MOST_TABLES:
        keys.fault(kind, f"comes more than the limit of {MOST_TABLES:,} times.")
    else:
        return tables
    return []


def tables_in(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at (line (\d+), column (\d+)|end of document)\)", str(error))
        if not found:
            raise BadInput(tr("{name}: this is not TOML.", name=name)) from None
    lines = text.split("\n")[: int(found[3]) if found[3] else None]
    for number, line in enumerate(lines, 1):
        if CURLY_END.search(line):
            told = tr("{name}, line {line}: the closing quote is curly.", name=name, line=number)
            raise BadInput(f"{told} {tr(CURLY)}")
    line = lines[-1] if found[3] else ""
    told = (
        tr("{cause}, in: {line}", cause=found[1], line=line.strip()[:60])
        if line.strip()
        else found[1]
    )
    place = (
        tr("line {line}, column {column}", line=found[3], column=found[4])
        if found[3]
        else tr("end of document")
    )
    advice = next(
        (tr(advice) for sign, advice in ADVICE.items() if re.search(sign, f"{found[1]} {line}")), ""
    )
    raise BadInput(f"{name}, {place}: {told}. {advice}".strip())
