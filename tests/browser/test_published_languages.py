"""A course that is published in English and German."""

import json

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.browser.packs import unzipped, zipped
from nase_edu.publishing import site_files
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import speaking, tr
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.homework.homework import Homework
from tests.browser.published import follow, kept_for_offline, ready, static_host
from tests.browser.support import PHONE, clipped
from tests.shared import built_once
from tests.slow_parts import slow_parts_shared

STEP = "04_unchosen_die.html#paw-passed-over"


@pytest.fixture(scope="module")
def files():
    @slow_parts_shared()
    def build(folder):
        both = site_files(our_course(), also_in=[load_language("de")])
        (folder / "files.zip").write_bytes(zipped(both, squeeze=False))

    return unzipped((built_once("two-languages", build) / "files.zip").read_bytes())


def test_the_switch_keeps_the_place_and_the_work_and_fetches_no_second_python(
    visit, files, tmp_path
):
    with speaking(load_language("de")):
        right = tr("That’s right!")
    with static_host(tmp_path) as host:
        site, asked = host.put(files), []
        watch = lambda page: page.context.on("request", lambda it: asked.append(it.url))  # noqa: E731
        page = ready(visit(f"{site}de/{STEP}", PHONE, watch))
        assert page.get_attribute("html", "lang") == "de" and clipped(page, "body") == []
        step = page.locator("section.current")
        step.locator("input[name=answer]").fill("zwei Siebtel")
        page.keyboard.press("Enter")
        expect(step.locator(".nase-right")).to_contain_text(right)
        assert len({url for url in asked if url.endswith("course.bin")}) == 1

        kept_for_offline(page)
        host.reachable = False
        page.reload()
        expect(ready(page).locator("section.current .nase-right")).to_contain_text(right)

        host.reachable = True
        page.get_by_role("link", name="English").click()
        page.wait_for_url(f"{site}{STEP}")
        expect(ready(page).locator("section.current .nase-right")).to_contain_text("That’s right!")
        assert page.get_attribute("html", "lang") == "en"
        assert len({url for url in asked if url.endswith("python.bin")}) == 1

        follow(page, f"homework.html#{Homework('Week 1', ('paw-passed-over',)).fragment}")
        page.get_by_label("Your full name").fill("Ada")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Yes, it is mine").click()
        page.locator("input[name=answer]").wait_for()
        page.get_by_role("link", name="Deutsch").click()
        page.wait_for_url(f"{site}de/homework.html#*")
        ready(page).locator("input[name=answer]").wait_for()  # and nobody is asked for a name again


def test_every_german_page_declares_its_language_and_has_an_english_twin(files):
    pages = [name for name in files if name.startswith("de/") and name.endswith(".html")]
    assert {"de/post/index.html", "de/kit/index.html", "de/teach-a-lesson.html"} < {*pages}
    for name in pages:
        assert b'<html lang="de"' in files[name], name
        assert b'<html lang="en' in files[name.removeprefix("de/")], name
    assert json.loads(files["de/course.webmanifest"])["lang"] == "de"
