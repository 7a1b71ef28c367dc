"""A published course in one language: its pages, and the assets that only it needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from nase_edu.figures.web import bundled
from nase_edu.hosts.browser import packs, pages
from nase_edu.hosts.browser.session import CLASS_PAGE, PROJECTOR_PAGE, file_of
from nase_edu.hosts.browser.stored import Stored
from nase_edu.hosts.package_files import Files
from nase_edu.panels.sharing import challenge
from nase_edu.support import Json
from nase_edu.support.language import Language
from nase_edu.teaching.courses.courses import Course

ClassPages = Callable[[Json, str], tuple[bytes, bytes]]


def folder_of(language: Language, languages: Sequence[Language]) -> str:
    return "" if language is languages[0] else f"{language.code}/"


@dataclass(frozen=True)
class Edition:
    course: Course
    languages: Sequence[Language]  # all that the site has
    url: str
    stored: Stored
    beside: Files  # the post and the kit
    packed: Files  # what its Python gets, beyond what every edition's does

    @property
    def folder(self) -> str:
        return folder_of(self.course.language, self.languages)

    def written(
        self,
        shared: Files,
        course_pack: Files,
        plain: Files,
        scripts: Sequence[str],
        class_pages: ClassPages,
    ) -> Files:
        """Named from its own folder. A switch of language fetches no `shared` asset again."""
        tools = tuple(each for each in self.course.tools if each.name not in self.stored.without)
        course, root = replace(self.course, tools=tools), "../" * bool(self.folder)
        # A worker is kept for use offline by the folder that it lies in.
        own = {"worker.js": bundled("worker.js").encode()}
        own["course.bin"] = packs.packed(course_pack | self.packed)
        # The picture shows the challenge, so a course without one has neither.
        if challenges := any(lesson.calls("challenge") for lesson in course.taught):
            own["preview.png"] = pages.preview()
        assets = shared | own
        paths = {
            Path(name).stem: root * (name in shared) + pages.asset(name, content)
            for name, content in assets.items()
        }
        files = self.beside | dict(zip(paths.values(), assets.values(), strict=True)) | plain
        files[pages.MANIFEST] = pages.manifest(course, paths["icon"])

        size = sum(len(assets[f"{name}.bin"]) for name in ("python", "libraries", "course"))
        names = list(map(file_of, course.pages))
        site = {
            "assets": paths,
            "size": size,
            "pages": names,
            "url": self.url,
            "root": root or "./",
        }
        others = {
            each: root + folder_of(each, self.languages)
            for each in self.languages
            if each is not course.language
        }
        if challenges:
            files[challenge.PAGE] = pages.challenge_page(course, site, scripts)

        def versioned(version: str) -> Files:
            given = site | {"version": version}
            leading = given | {"page": "", "projector": PROJECTOR_PAGE}
            teacher, projector = class_pages(leading, pages.minimum())
            return {CLASS_PAGE: teacher, PROJECTOR_PAGE: projector} | {
                file_of(name): pages.published_page(
                    course, lesson, given, self.stored.pages[name], scripts, others
                )
                for name, lesson in course.pages.items()
            }

        version = _version(files | versioned(""))
        files |= versioned(version)
        teachers = [file_of(each.name) for each in course.tools if each.for_teachers]
        teachers += [CLASS_PAGE, PROJECTOR_PAGE, paths["teachers"]]
        return files | pages.keeper(version, root or "./", files, [*names, CLASS_PAGE], teachers)


def _version(files: Files) -> str:
    whole = sha256()
    for name in sorted(files):
        whole.update(name.encode() + sha256(files[name]).digest())
    return whole.hexdigest()[:16]
