"""Puts a published course together."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from posixpath import normpath

from nase_edu.charts.vega import vega
from nase_edu.deck import load_deck
from nase_edu.hosts.browser import packs, pages
from nase_edu.hosts.browser.bytecode import compiled
from nase_edu.hosts.browser.editions import ClassPages, Edition, folder_of
from nase_edu.hosts.browser.languages import catalogue_file, language_files
from nase_edu.hosts.browser.own_files import published_copy
from nase_edu.hosts.browser.runtime import MSGSPEC, NUMPY, PYODIDE, obtain, parts_of
from nase_edu.hosts.browser.session import CLASS_PAGE, PROJECTOR_PAGE, file_of
from nase_edu.hosts.browser.stored import Stored, stored_views
from nase_edu.hosts.package_files import Files
from nase_edu.hosts.player.files import PICTURES
from nase_edu.support.errors import BadInput
from nase_edu.support.language import speaking
from nase_edu.teaching.courses.courses import Course

GOING_OUT = "These files of yours go out, and anyone who can open the course can read them:"
SLOWER = "With Node.js installed, publishing makes a course that starts sooner."


def course_site(
    editions: Sequence[Course],
    deck: Path | None,
    runtime: Path | None,
    scripts: Sequence[str],
    url: str,
    beside: Callable[[Course, str], Mapping[str, bytes]],
    class_pages: ClassPages,
    tell: Callable[[str], object],
    announce: Callable[[str], object],
) -> Files:
    """The `editions` are one course in each language. All but the first lie in a folder.

    `beside` makes the other files that an edition at this address is to hold, and to keep for use
    offline. `class_pages` writes the teacher's page and the projector's, for leading a lesson.
    """
    course, languages = editions[0], [each.language for each in editions]
    _check_names(course)
    pyodide = parts_of(PYODIDE, obtain(PYODIDE, runtime, tell))
    numpy, msgspec = obtain(NUMPY, runtime, tell), obtain(MSGSPEC, runtime, tell)
    made: list[Edition] = []
    with published_copy(course, deck, tell) as copy, ThreadPoolExecutor() as pool:
        if copy.lines:
            announce("\n".join([GOING_OUT, *copy.lines]))
        ours, own = packs.our_files(), copy.files
        art, all_art = packs.art_files(load_deck(copy.deck), [*ours.values(), *own.values()])
        code = packs.library_files(numpy, msgspec) | ours | art
        code |= language_files([*languages, course.written_in])
        compiling = pool.submit(compiled, pyodide, code)  # each of these waits for a process
        copies = [replace(it, folder=copy.course.folder) if it.id else it for it in editions]
        playing = [pool.submit(stored_views, each, copy.deck) for each in copies]
        for each, played in zip(editions, playing, strict=True):
            address = url and url + folder_of(each.language, languages)
            with speaking(each.language):
                files = dict(beside(each, address))
            stored = Stored(*copy.without_paths(played.result()))
            given = packs.site_json(each, stored.without, copy.deck)
            given |= catalogue_file(each.language)
            made.append(Edition(each, languages, address, stored, files, given))
    for failure in (each for failures in made[0].stored.failures.values() for each in failures):
        tell(f"Warning: this part will not be shown. {failure}")
    if not compiling.result():
        tell(SLOWER)
    stdlib, code = compiling.result() or (packs.unzipped(pyodide["python_stdlib.zip"]), code)
    code |= {f"course/{name}": content for name, content in own.items()}
    shared, course_pack = packs.of_code(pyodide, stdlib, code)
    shared |= {
        "art.zip": packs.zipped(all_art),
        "vega.js": vega().result().encode(),
        "icon.png": pages.icon(),
    }
    plain = {name: each for name, each in own.items() if Path(name).suffix.lower() in PICTURES}
    plain["licences.txt"] = packs.licences(numpy)
    site: Files = {}
    for edition in made:
        with speaking(edition.course.language):
            files = edition.written(shared, course_pack, plain, scripts, class_pages)
        site |= {normpath(edition.folder + name): content for name, content in files.items()}
    return site


def _check_names(course: Course) -> None:
    for name, page in course.pages.items():
        if file_of(name) in (CLASS_PAGE, PROJECTOR_PAGE):
            raise BadInput(f"{page.path}: “{name}” names a page for teachers. Rename it.")
    if "index" in course.pages:
        raise BadInput(f"{course.pages['index'].path}: “index” names the home page. Rename it.")
