"""The published pages, and what lets a browser keep them."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS
from nase_edu.figures.cast import drawing
from nase_edu.figures.web import started
from nase_edu.hosts.browser.session import address
from nase_edu.hosts.browser.stored import views_of
from nase_edu.hosts.building.preview import Preview, preview_picture
from nase_edu.hosts.package_files import Files
from nase_edu.hosts.player.page import course_templates
from nase_edu.panels.sharing import challenge
from nase_edu.support import Json
from nase_edu.support.language import Language, tr
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.learners.learner import Learner

ASSETS, KEEPER, MANIFEST = "assets", "offline.js", "course.webmanifest"
OLDEST = {"safari": "Safari 16.4", "chrome": "Chrome 112", "firefox": "Firefox 114"}
PAGES = course_templates(Path(__file__).with_name("web"), "published", address)


def minimum() -> str:
    return tr("The course needs at least {safari}, {chrome} or {firefox}.", **OLDEST)


def asset(name: str, content: bytes) -> str:
    """Named by its content, so that no page can get another version's."""
    return f"{ASSETS}/{sha256(content).hexdigest()[:12]}-{name}"


def published_page(
    course: Course,
    lesson: Lesson,
    site: Json,
    messages: list[Json],
    scripts: Sequence[str],
    others: Mapping[Language, str],
) -> bytes:
    """`others` are the site's other languages, each with the way to its folder."""
    name = "home" if lesson is course.home else lesson.name
    page = PAGES.get_template("published.html").render(
        course=course,
        lesson=lesson,
        preview=_preview(course.title if name == "home" else lesson.title, site, address(name)),
        colour=COLOURS["felt"],
        manifest=MANIFEST,
        minimum=minimum(),
        others=[(language, folder + address(name)) for language, folder in others.items()],
        site=site
        | {"page": name, "homework": lesson.calls("homework"), "forTeachers": lesson.for_teachers},
        stored=_shared(messages),
        scripts=_inline(scripts),
        as_json=_as_json,
    )
    return page.encode()


def challenge_page(course: Course, site: Json, scripts: Sequence[str]) -> bytes:
    """It holds all that the friend needs, and starts no Python."""
    beat = challenge.Challenge(Learner(MemoryStorage()).progress(course), sent=True)
    page = PAGES.get_template("challenge.html").render(
        title=tr(challenge.TITLE),
        preview=_preview(tr(challenge.TITLE), site, challenge.PAGE),
        colour=COLOURS["felt"],
        onward=address(course.taught[0].name),
        stored=_shared(views_of(beat)) | {"url": site["url"]},
        scripts=_inline(scripts),
        as_json=_as_json,
    )
    return page.encode()


def preview() -> bytes:
    return preview_picture(tr(challenge.TITLE), challenge.CARDS, challenge.ROLL, challenge.CLUE)


def _preview(title: str, site: Json, file: str) -> Preview | None:
    url, picture = site["url"], site["assets"].get("preview")
    about = tr("One card is his, and he may only speak in dice. Can you tell which?")
    return Preview(title, about, url + picture, url and url + file) if picture else None


def _inline(scripts: Sequence[str]) -> list[Markup]:
    return [Markup(each.replace("</script", r"<\/script")) for each in scripts]


def _as_json(data: object) -> Markup:
    """Jinja’s `tojson` would write each < and > of the stored HTML as six letters."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("</", r"<\/")
    return Markup(text.replace("<!--", r"\u003c!--"))


def _shared(messages: list[Json]) -> Json:
    """A long text, such as a drawing, is given once. In its places stands "\\0" and its number."""

    def texts(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                yield from texts(each)
        elif isinstance(value, str) and len(value) > 100:
            yield value

    repeated = [text for text, count in Counter(texts(messages)).items() if count > 1]
    marks = {text: f"\0{number}" for number, text in enumerate(repeated)}
    return {"texts": repeated, "messages": _changed(messages, lambda it: marks.get(it, it))}


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _changed(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_changed(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def icon() -> bytes:
    import vl_convert

    face = drawing().replace("<svg ", '<svg x="48" y="122" width="400" height="400" ', 1)
    ground = f'<rect width="512" height="512" fill="{COLOURS["gold"]}"/>'
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">'
    return vl_convert.svg_to_png(f"{frame}{ground}{face}</svg>")


def manifest(course: Course, icon: str) -> bytes:
    about = {
        "name": course.title,
        "lang": course.language.code,
        "start_url": "index.html",
        "scope": "./",
        "display": "browser",  # on iOS an installed app has its own storage, and starts empty
    }
    look = {"theme_color": COLOURS["felt"], "background_color": COLOURS["cream"]}
    icons = [{"src": icon, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}]
    return json.dumps(about | look | {"icons": icons}, indent=1).encode()


def keeper(
    version: str,
    root: str,
    files: Mapping[str, bytes],
    pages: Sequence[str],
    teachers: Sequence[str],
) -> Files:
    given = {"version": version, "root": root, "files": sorted(files), "pages": sorted(pages)}
    given["teachers"] = sorted(teachers)
    return {KEEPER: started("offline.js", "keep", given).encode()}
