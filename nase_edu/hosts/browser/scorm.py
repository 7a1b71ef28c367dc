"""A published course as a SCORM 1.2 package: one unit, which holds the course in a frame."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from nase_edu.figures.web import started
from nase_edu.hosts.browser.packs import zipped
from nase_edu.hosts.browser.pages import KEEPER, PAGES
from nase_edu.hosts.browser.session import CLASS_PAGE, address
from nase_edu.hosts.browser.suspend import counted, packed
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import speaking
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.learners.progress import Progress, Work

LAUNCH, MANIFEST = "scorm.launch.html", "imsmanifest.xml"
NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}
TITLE_LIMIT = 200


def check_package(path: Path, course: Course, force: bool) -> None:
    """Refuse at once, since a build takes a while."""
    if path.suffix.lower() != ".zip" or path.is_dir():
        raise BadInput(f"{path}: a SCORM package is one file. Give a name such as course.zip.")
    if path.exists() and not force:
        raise BadInput(f"{path}: already exists. Choose another name, or add --force.")
    # Every mixture of what may have happened, which packs worst.
    lots = {id: sha256(id.encode()).digest()[-1] for id in counted(course, *course.lessons)}
    work = {id: Work(1, bool(n & 1), bool(n & 2), bool(n & 4)) for id, n in lots.items()}
    packed(Progress(work, places={it.name: it.steps[-1].id for it in course.taught}), course)


def page_script(course: Course) -> str:
    """For each page of the course. Homework needs an address of its own, so it is not offered."""
    teachers = [address(each.name) for each in course.tools if each.for_teachers]
    with speaking(course.language):
        return started("scorm_page.js", "joinPackage", [*teachers, CLASS_PAGE])


def package(course: Course, site: Mapping[str, bytes]) -> bytes:
    """`site` was made with `page_script`. It is not kept for use offline: the host is not ours."""
    files = {name: _marked(name, each) for name, each in site.items() if Path(name).name != KEEPER}
    with speaking(course.language):
        files[LAUNCH] = PAGES.get_template("scorm.html").render(course=course).encode()
    return zipped(files | {MANIFEST: _manifest(course, sorted(files))})


def _marked(name: str, content: bytes) -> bytes:
    """So that no page offers its own address to a friend, who could not open it."""
    if not name.endswith(".html"):
        return content
    return content.replace(b"</title>", b'</title><meta name="nase-package">', 1)


def _manifest(course: Course, files: list[str]) -> bytes:
    """A platform keeps marks by these identifiers, so they outlast a new version."""
    title = tidy(course.title)[:TITLE_LIMIT]
    id = f"nase-{sha256(title.encode()).hexdigest()[:12]}"
    root = Element("manifest", {"identifier": id, "version": "1"} | NAMESPACES)
    about = SubElement(root, "metadata")
    SubElement(about, "schema").text = "ADL SCORM"
    SubElement(about, "schemaversion").text = "1.2"
    organizations = SubElement(root, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="lessons", identifierref="site")
    SubElement(item, "title").text = title
    kind = {"identifier": "site", "type": "webcontent", "adlcp:scormtype": "sco", "href": LAUNCH}
    resource = SubElement(SubElement(root, "resources"), "resource", kind)
    for name in files:
        SubElement(resource, "file", href=quote(name))
    indent(root)
    return bytes(tostring(root, "UTF-8", xml_declaration=True))
