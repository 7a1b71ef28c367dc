"""The class's pages in another language, and the German kit on paper."""

from playwright.sync_api import expect

from nase_edu.hosts.kit.worksheets import on_paper
from tests.browser.classroom import PROJECTOR, phone, teacher
from tests.browser.test_kit import ONLY_TITLE_AND_CREDIT, SPILT, printed
from tests.classroom.support import running
from tests.languages.made_up import left_out_of
from tests.ours import COURSE
from tests.support import nase


def test_no_page_of_a_class_has_english_left(visit, made_up_language):
    code = made_up_language.code
    with running(made_up_language.folder.parents[1], "--lang", code) as lesson:
        laptop, pupil = teacher(visit, lesson), phone(visit, lesson)
        wall = visit(f"{lesson.url}/projector#{lesson.code}", PROJECTOR)
        networks = [name for _, name in lesson.teacher.screen["door"]["choices"]]

        def left(*pages):
            return [each for page in pages for each in left_out_of(page, "OpenMoji", *networks)]

        expect(wall.locator(".count")).not_to_be_empty()
        assert left(laptop, pupil, wall) == []
        lesson.teacher.do("go", to=1)
        lesson.teacher.press("Roll the dice")
        pupil.locator("button.nase-card").first.click()
        expect(pupil.locator("#status")).to_have_class("saved")
        laptop.click("#show-hands")
        laptop.locator("#hands input").first.fill("x")
        expect(laptop.locator("#uncounted")).not_to_be_empty()
        assert left(laptop, pupil, wall) == []
        lesson.teacher.do("add", what="fill-the-table")
        box, table = pupil.locator(".nase-box").first, pupil.locator(".nase-diagram")
        expect(box).to_have_css("border-top-color", "rgba(0, 0, 0, 0)")  # it is no field to type in
        above, below = table.bounding_box(), pupil.locator("button.option").first.bounding_box()
        assert below["y"] - above["y"] - above["height"] >= 12
        assert left(laptop, pupil, wall) == []
        for opener, content in [("#open-classes", ".classes"), ("#open-menu", ".menu")]:
            laptop.keyboard.press("Escape")
            laptop.click(opener)
            expect(laptop.locator(content).first).to_be_visible()
            assert left(laptop) == []
        laptop.locator(".menu button").first.click()
        expect(laptop.locator(".quick")).to_be_visible()
        stranger = visit(f"{lesson.url}/?code=0")
        expect(stranger.locator("#refused")).not_to_be_empty()
        assert left(laptop, stranger) == []
        assert {it.get_attribute("html", "lang") for it in (laptop, pupil, wall)} == {code}


def test_the_german_kit_takes_as_many_pages_as_the_english(visit, tmp_path):
    nase("kit", tmp_path, "--lang", "de").check_returncode()
    expected = {"index": 1, "rules": 1, "dice": 1, "workbench": 1, "mats": 5, "mats-key": 2}
    expected |= {"cards": 8} | {path.stem: 6 for path in tmp_path.glob("lesson-*")}
    assert len(expected) == 7 + 2 * len(on_paper(COURSE))
    page, found = visit((tmp_path / "index.html").as_uri()), {}
    assert "Modell" in page.inner_text("small")
    page.emulate_media(media="print")
    for name in expected:
        page.goto((tmp_path / f"{name}.html").as_uri())
        assert page.evaluate(SPILT) == [], name
        cut = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.textContent)"
        assert page.locator(".symbol bdi").evaluate_all(cut) == [], name
        page.add_style_tag(content=ONLY_TITLE_AND_CREDIT)
        found[name] = len(printed(page, "A4"))
    assert found == expected
