"""Review and practice on a phone, in a course whose pages hold nothing else."""

from playwright.sync_api import expect

from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_file import progress_bytes
from tests.app.support import marimo_file, write_course
from tests.browser.support import PHONE, clipped, serious_faults, serving
from tests.ours import exercise
from tests.support import NASE

PAGES = """home = "front"
tools = ["practice"]
lessons = ["nase/03_hundred_cases", "nase/04_unchosen_die"]
"""
PRACTICE = """from nase_edu.hosts.current import HOST
from nase_edu.panels.exercises.review import Review
host = HOST.get()
Review(host.learner.progress(host.course), host.course, practice=True)"""


def serve(folder):
    write_course(folder / "mine", PAGES)
    front = marimo_file("from nase_edu import course", "course.review()", "course.journey()")
    (folder / "mine" / "front.py").write_text(front, "utf-8")
    (folder / "mine" / "practice.py").write_text(marimo_file(PRACTICE), "utf-8")
    return serving([*NASE, "--course", folder / "mine", "--port", "0", "--no-browser"], folder)


def open_key(page):
    return page.locator(".nase-review form[data-draft]").first.get_attribute("data-draft")


def answer(page):
    id, draw = open_key(page).split()[:2]
    field = page.locator(".nase-review input[name=answer]")
    field.fill(str(exercise(id, int(draw)).answer))
    field.press("Enter")
    expect(page.locator(".nase-question .nase-right")).to_be_visible()


def test_a_later_visit_opens_with_a_review(visit, tmp_path):
    with serve(tmp_path) as server:
        page = visit(server.url, PHONE)
        review = page.locator(".nase-review")
        expect(review).to_have_count(1)
        expect(review).to_be_hidden()
        old = progress_bytes(Progress({"silent-dog": Work(1, solved=True)}))
        file = {"name": "old.json", "mimeType": "application/json", "buffer": old}
        page.locator("input[type=file]").set_input_files(file)
        page.wait_for_function("!document.querySelector('[data-busy]')")
        expect(page.get_by_text("1 exercise")).to_be_visible()
        page.reload()
        expect(page.locator(".nase-start")).to_be_in_viewport()
        review.locator("summary").first.click()
        expect(review).to_contain_text("Problem 1 of 3")
        expect(review).not_to_contain_text("Weigh a silence")
        answer(page)
        expect(review).to_contain_text("Weigh a silence")
        assert clipped(page) == serious_faults(page) == []
        page.get_by_role("button", name="Next problem").dblclick()
        expect(review).to_contain_text("Problem 2 of 3")
        expect(review).to_be_focused()
        key = open_key(page)
        page.reload()
        assert open_key(page) == key
        page.get_by_role("button", name="Not today").click()
        expect(review).to_be_hidden()
        page.reload()
        expect(review).to_have_count(1)
        expect(review).to_be_hidden()


def test_a_skill_is_practised_from_its_address(visit, tmp_path):
    with serve(tmp_path) as server:
        page = visit(f"{server.url}/practice/#chooser", PHONE)
        heading = page.locator(".nase-review h3")
        expect(heading).to_have_text("See what was passed over")
        page.get_by_role("button", name="All skills").click()
        skills = page.locator(".nase-skills button")
        expect(skills).to_have_count(4)
        assert clipped(page) == serious_faults(page) == []
        skills.filter(has_text="Find a chance by counting").click()
        expect(heading).to_have_text("Find a chance by counting")
        assert page.url.endswith("/practice/#count")
        page.go_back()
        expect(skills).to_have_count(4)
