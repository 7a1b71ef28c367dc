"""A course as static files, with the post and the kit beside it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from nase_edu.deck import load_deck
from nase_edu.hosts.browser.build import course_site
from nase_edu.hosts.classroom.page import published_pages
from nase_edu.hosts.kit.pages import VERSIONS, kit_pages
from nase_edu.hosts.post.our_text import ESSAY
from nase_edu.hosts.post.pages import site_files as post_files
from nase_edu.hosts.post.writing import read_text, web_address
from nase_edu.support.language import Language
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.exercises.worked import BY_HAND


def site_files(
    course: Course,
    deck: Path | None = None,
    runtime: Path | None = None,
    scripts: Sequence[str] = (),
    tell: Callable[[str], object] = print,
    announce: Callable[[str], object] = print,
    url: str | None = None,
    also_in: Sequence[Language] = (),
) -> dict[str, bytes]:
    """Each file's path and content. The same input gives the same bytes.

    `runtime` is a folder with a copy of Python's packages for a browser. `scripts` are JavaScript,
    for every page of the course to run before its own. `tell` hears of downloads and of doubts,
    and `announce` of the author's files that go out. `url` is where the files will be published.
    The site is in the course's language, and `also_in` others, with a switch between them.
    """
    address, folder = web_address("--url", url, folder=True), course.folder if course.id else None
    editions = [course, *(load_course(folder, each) for each in also_in)]

    def beside(course: Course, address: str) -> dict[str, bytes]:
        own = load_deck(deck)
        post = post_files(
            own, None, read_text(ESSAY), address and f"{address}post/", "../index.html"
        )
        kit = kit_pages(course, own, float(BY_HAND.sharpness), VERSIONS, 0)
        files = {f"post/{name}": content for name, content in post.items()}
        return files | {f"kit/{name}": page.encode() for name, page in kit.items()}

    return course_site(
        editions, deck, runtime, scripts, address, beside, published_pages, tell, announce
    )
