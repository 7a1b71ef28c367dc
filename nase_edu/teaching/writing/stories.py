"""Our exercises that are written as data, for a teacher to start from."""

from unicodedata import normalize

from nase_edu.support import Json
from nase_edu.support.files import shipped
from nase_edu.support.language import by_language
from nase_edu.teaching.courses.package import PACKAGE
from nase_edu.teaching.courses.toml_files import tables_in
from nase_edu.teaching.exercises.translated import translated


@by_language
def our_stories() -> dict[str, Json]:
    """By id, in the order of their titles."""
    files = (shipped("notebooks") / PACKAGE / "recipes").glob("*.toml")
    read = (it for file in files for it in tables_in(file.read_text("utf-8"), "")["exercise"])
    tables = map(translated, read)
    return {
        table["id"]: table
        for table in sorted(tables, key=lambda each: normalize("NFD", each["title"]))
    }
