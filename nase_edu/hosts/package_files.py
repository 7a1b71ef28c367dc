"""This package's own files, to go into a published course or a wheel."""

import re
from pathlib import Path

from nase_edu.support.files import shipped
from nase_edu.teaching.courses.course_file import FILE, our_course
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.package import PACKAGE
from nase_edu.teaching.courses.toml_files import TomlFile, included

Files = dict[str, bytes]

ENGINE = Path(__file__).parents[1]
OUR_DATA = (
    "cases.toml",
    "courses/home.py",
    "deck-names.csv",
    "fits.csv",
    "published.csv",
    "reference-games-LICENSE.txt",
    "reference-games.csv",
    "released.json",
    "tasks.json",
)


def package_files(without: str) -> Files:
    """In a checkout a teacher's own files may lie beside our notebooks, so each is named."""
    course = our_course()
    named = {"data": OUR_DATA, "notebooks": (*written_in(course), *course.files)}
    files = under(ENGINE, f"notebooks/|data/|{without}")
    package = under(shipped("notebooks") / PACKAGE, r"(?!.*\.(py|toml)$)")
    languages = under(shipped("data") / "languages", r".*\.mo$")  # which Poedit leaves
    languages = {f"data/languages/{name}": content for name, content in languages.items()}
    files |= {name: content for name, content in languages.items() if not re.match(without, name)}
    files |= {f"notebooks/{PACKAGE}/{name}": content for name, content in package.items()}
    for folder, names in named.items():
        files |= {f"{folder}/{name}": (shipped(folder) / name).read_bytes() for name in names}
    return {f"nase_edu/{name}": content for name, content in files.items()}


def written_in(course: Course) -> set[str]:
    """Its `course.toml`, the files that this includes, and its own pages."""
    main = TomlFile(course.folder / FILE, [])
    paths = [file.path for file in [main, *included(main)]]
    paths += [page.path for page in course.pages.values()]
    return {path.name for path in paths if path.parent == course.folder}


def under(folder: Path, without: str) -> Files:
    """Less those whose names begin with this pattern, and all that are hidden."""
    names = (each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file())
    shown = (name for name in names if not re.search(r"(^|/)(\.|__pycache__|__marimo__)", name))
    return {it: (folder / it).read_bytes() for it in sorted(shown) if not re.match(without, it)}
