"""A teacher, a projector and pupils, each in a real browser."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from nase_edu.analysis.votes import read_votes
from tests.browser.classroom import PROJECTOR, phone, press, row, tap, teacher
from tests.browser.support import PHONE, clipped, serious_faults
from tests.classroom.support import eventually, need_second_loopback, running

OLD_PHONE = """
delete Element.prototype.replaceChildren;
delete Crypto.prototype.randomUUID;
window.WebSocket = class { close() {} };  // as behind a proxy that swallows them
const every = setInterval;
window.setInterval = (act, ms) => every(act, ms / 5);  // so that we need not wait for its asking
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("class")) as lesson:
        yield lesson


@pytest.fixture
def lesson(server):
    server.teacher.do("shut")
    server.teacher.do("new")
    return server


def vote_when_asked(page, card):
    """A phone that polls shows the last vote until it next asks."""
    expect(page.locator("#status")).to_have_text("Tap a card to vote.")
    tap(page, card)


def overflowing(page):
    """The projector's blocks that do not fit, or only in type too small for the back row."""
    return page.locator(".stage h1, .stage .body > :not([hidden])").evaluate_all(
        """blocks => blocks.filter(block => parseFloat(block.style.fontSize) < 22)
          .map(block => block.style.fontSize + " " + block.innerText)"""
    )


def least_gap_between_dice_names(page):
    return page.locator(".stage .nase-roll .nase-die").evaluate_all(
        """dice => Math.min(...dice.map(
          die => die.offsetWidth - die.querySelector(".nase-name").offsetWidth))"""
    )


def test_a_class_plays_a_whole_round(visit, lesson):
    need_second_loopback()
    laptop = teacher(visit, lesson)
    expect(laptop.locator("#reach")).to_contain_text("This computer only")
    press(laptop, "Let phones join")
    with laptop.expect_popup() as opened:
        laptop.get_by_role("button", name="Open projector").click()
    wall = opened.value
    expect(wall.get_by_alt_text("QR code for http://127.0.0.2")).to_be_visible()
    assert lesson.teacher.token not in laptop.url + laptop.content() + wall.url + wall.content()

    inspector, ada = phone(visit, lesson), phone(visit, lesson, color_scheme="dark")
    bo = visit(lesson.url, PHONE, before=lambda page: page.add_init_script(OLD_PHONE))
    hyphenated = f"{lesson.code[:3]}-{lesson.code[3:]}"
    for code, told in [("123", "not the class code"), (hyphenated, "You are in")]:
        bo.get_by_label("Type the class code").fill(code)
        bo.get_by_role("button", name="Join").click()
        expect(bo.get_by_text(told)).to_be_visible()
    expect(wall.locator(".count")).to_contain_text("3 joined")

    second_wall = visit(f"{lesson.url}/projector", PROJECTOR)
    second_wall.get_by_label("Type the class code").fill(hyphenated)
    second_wall.keyboard.press("Enter")
    expect(second_wall.locator(".count")).to_contain_text("3 joined")
    second_wall.close()

    press(laptop, "Next: Play a round")
    laptop.get_by_label(f"Make Inspector: {inspector.inner_text('#me')}").click()
    target = inspector.locator(".nase-secret").get_attribute("data-name")
    safe = [card["name"] for card in lesson.projector.screen["scene"]["table"]["cards"]]
    safe.remove(target)
    for turn, card in enumerate(safe):
        press(laptop, "Roll the dice")
        inspector.locator("button.nase-die").first.click()
        vote_when_asked(ada, card)
        vote_when_asked(bo, target if turn == 0 else card)
        expect(wall.locator(".count")).to_contain_text("2 of 2 voted")
        expect(laptop.locator("#say")).to_contain_text("Go on when most have voted")
        assert wall.locator(".nase-bars, .nase-secret").count() == 0
        assert ada.locator(".nase-bars, .nase-secret").count() == 0
        press(laptop, "Show the votes")
        if turn == 0:
            expect(row(wall, target).locator("td")).to_have_text("1")
            press(laptop, "Vote again")
            vote_when_asked(bo, card)
            vote_when_asked(ada, card)
            name = ada.inner_text("#me")
            ada.reload()
            expect(ada.locator(".picked")).to_have_attribute("data-name", card)
            assert ada.inner_text("#me") == name
        press(laptop, "Reveal the chances")
        votes = ["1", "2"] if turn == 0 else ["2"]
        expect(row(wall, card).locator("td")).to_have_text([*votes, re.compile(r"\d%")])
        if turn == 0:
            expect(wall.locator(".side")).to_contain_text("1 pupil switched")
            expect(ada.locator(".side")).to_contain_text("1 pupil switched")
            for page, within in [(laptop, ".teacher"), (wall, ".stage"), (ada, ".pupil")]:
                assert serious_faults(page, within) == []
            assert clipped(ada) == []
        assert overflowing(wall) == []
        assert least_gap_between_dice_names(wall) >= 9
        press(laptop, f"Eliminate {card}")
    for page in (wall, ada, bo, inspector, phone(visit, lesson)):  # the last arrives late
        expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
        expect(page.locator(".nase-worth li")).to_have_count(4)
    assert overflowing(wall) == [] and clipped(ada) == []
    press(laptop, "Show the numbers")
    for page in (wall, ada):
        expect(page.locator(".side .nase-bars tbody tr")).to_have_count(4)

    laptop.get_by_role("button", name="Results").click()
    with laptop.expect_download() as download:
        press(laptop, "Download the results")
    assert read_votes(download.value.path().read_bytes(), "results")["votes"].sum() == 10


def test_a_pupils_page_is_light(visit, lesson):
    """All that a late arrival fetches at the fullest table: the page, its art and its screen."""
    lesson.teacher.do("go", to=1)
    while len(lesson.projector.screen["scene"]["table"]["earlier"]) < 3:
        moves = [move["label"] for move in lesson.teacher.press()["controls"]["moves"]]
        if "Play the next round" in moves:
            lesson.teacher.do("add", what="round")
    fetched, frames = [], []

    def listen(page):
        page.on("requestfinished", lambda request: fetched.append(request))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    page = phone(visit, lesson, before=listen)
    page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
    eventually(lambda: page.title() and frames)
    bodies = [request.response().body() for request in fetched] + [f.encode() for f in frames]
    weight = sum(len(gzip.compress(body)) for body in bodies)
    print(f"{len(bodies)} parts, {weight / 1000:.0f} KB gzipped")
    assert len(bodies) > 15 and weight < 150_000


def test_with_no_phones_on_one_screen(visit, lesson):
    laptop = teacher(visit, lesson, PROJECTOR)
    laptop.get_by_role("button", name="Present here").click()
    expect(laptop.locator("aside")).to_be_hidden()
    press(laptop, "Start without phones")
    expect(laptop.locator("#next")).to_have_text("Roll the dice")
    expect(laptop.get_by_text("Read the four rules aloud").filter(visible=True)).to_have_count(1)
    laptop.keyboard.press("PageDown")
    expect(laptop.locator("#cue")).to_contain_text("type its hands into the boxes")
    laptop.locator("#hands input").first.click()
    laptop.keyboard.type("12\n3\n\n12\n1\n\n")  # the last Enter presses the big button
    expect(laptop.locator(".stage .nase-bars tbody td")).to_have_text(["12", "3", "0", "12", "1"])
    press(laptop, "Undo")
    expect(laptop.locator("#hands input").first).to_have_value("12")
    laptop.locator("#hands input").first.press("PageDown")  # a clicker works from inside a box
    press(laptop, "Reveal the chances")
    expect(laptop.locator("#next")).to_have_text("A tie: draw lots")
    expect(laptop.locator("#others button")).to_have_count(2)


def test_the_experiment_an_exercise_and_a_removal(visit, lesson):
    laptop, ada, bo = teacher(visit, lesson), phone(visit, lesson), phone(visit, lesson)
    laptop.get_by_role("button", name="Experiment").click()
    press(laptop, "Start, on phones")
    for covered, seeing in [(ada, bo), (bo, ada)]:
        expect(covered.locator(".nase-covered")).to_have_count(4)
        expect(seeing.locator(".nase-unchosen img")).to_have_count(4)
        expect(laptop.locator(".nase-covered")).to_have_count(4)
        press(laptop, "Next position")

    laptop.get_by_role("button", name="+ Add").click()
    laptop.get_by_text("Lesson 4").click()
    laptop.get_by_role("button", name="The dog that did not bark").click()
    press(laptop, "Have them type the number")
    for page, typed, told in [(ada, "27", "Add the % sign"), (ada, "27%", "✓"), (bo, "0.6", "✓")]:
        page.get_by_label("Your answer").fill(typed)
        expect(page.locator("#status")).to_have_text("Not sent yet: press Send.")
        page.get_by_label("Your answer").press("Enter")
        expect(page.locator("#status")).to_contain_text(told)
    mistake = laptop.locator("#tally tr", has_text="You forgot what did not happen").locator("td")
    expect(mistake).to_have_text("1")

    name = bo.inner_text("#me")
    laptop.get_by_label(f"Remove: {name}").click()
    expect(bo.get_by_text("taken you out")).to_be_visible()
    expect(mistake).to_have_text("0")
    laptop.get_by_label(f"Bring back: {name}").click()
    press(laptop, "Show the votes")
    press(laptop, "Reveal the answer")
    expect(ada.locator("#reply")).to_have_text("You had it right!")
    expect(bo.locator("#reply")).to_be_visible()


def test_many_tabs_of_one_browser_stay_live_and_past_classes_are_managed(visit, lesson):
    laptop = teacher(visit, lesson)
    tabs = [laptop.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(f"{lesson.url}/projector#{lesson.projector.token}")
    press(laptop, "Start without phones")
    for tab in tabs:
        expect(tab.get_by_role("heading")).to_have_text(
            "One of these five cards is my secret card."
        )
        tab.close()

    laptop.get_by_role("button", name="Classes").click()
    laptop.get_by_label("This class’s name").fill("<b>9B</b>")
    laptop.get_by_role("button", name="Start a new class").click()
    expect(laptop.locator("#next")).to_have_text("Let phones join")
    past = laptop.locator(".classes li", has_text="<b>9B</b>")
    laptop.get_by_role("button", name="Classes").click()
    past.get_by_role("button", name="Game records").click()
    expect(laptop.locator("#dialog-problem")).to_contain_text("not finished a round")
    past.get_by_role("button", name="Reopen").click()
    expect(laptop.locator("#name")).to_have_text("<b>9B</b>")
    laptop.get_by_role("button", name="Classes").click()
    asked = []
    laptop.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    laptop.get_by_label("This class’s name").fill("9B, renamed")
    laptop.locator(".classes li", has_text="open now").get_by_text("Delete").click()
    expect(laptop.locator("#name")).to_contain_text("Class of")
    assert asked[0].startswith("Delete “9B, renamed”")
    assert "9B" not in lesson.teacher.get("classes").text

    expect(visit(f"{lesson.url}/teacher").get_by_text("Open the whole link")).to_be_visible()


def test_a_page_from_another_origin_cannot_act_even_with_the_key(visit, lesson):
    page = visit(f"{lesson.url.replace('127.0.0.1', 'localhost')}/art/1F575.svg")
    attempt = """async ([url, key]) => {
      const headers = {authorization: `Bearer ${key}`, "content-type": "application/json"};
      const request = {method: "POST", headers, body: '{"do": "lock", "locked": true}'};
      await fetch(`${url}/api/teach`, {...request, mode: "no-cors"}).catch(() => {});
      return fetch(`${url}/api/teach`, request).then(answer => answer.ok, () => false);
    }"""
    assert not page.evaluate(attempt, [lesson.url, lesson.teacher.token])
    assert not lesson.teacher.screen["pupils"]["locked"]
    assert page.evaluate(attempt, ["", lesson.teacher.token])  # from its own origin, it works


def test_a_teachers_own_words_stay_text(visit, tmp_path):
    names = ["<img src=x onerror=f()>", "=1+1", "قطة", "constructor", "Donaudampfschifffahrt"]
    rows = zip(names, ["moon", "milk", "wheel", "apple", "flower"], strict=True)
    lines = ["picture,symbol,fit", *(f"{name},{symbol},4" for name, symbol in rows)]
    (tmp_path / "ours.csv").write_text("\n".join(lines), "utf-8")
    with running(tmp_path, "--deck", "ours.csv") as lesson:
        laptop, ada = teacher(visit, lesson), phone(visit, lesson)
        press(laptop, "Next: Play a round")
        press(laptop, "Roll the dice")
        tap(ada, names[0])
        press(laptop, "Show the votes")
        press(laptop, "Reveal the chances")
        expect(laptop.locator("#next")).to_have_text(f"Eliminate {names[0]}")
        expect(ada.locator(".side .nase-bars bdi")).to_have_count(5)
        assert set(ada.locator(".side .nase-bars bdi").all_inner_texts()) == set(names)
        assert clipped(ada) == [] and overflowing(laptop) == []
        assert laptop.locator("img[src=x]").count() == ada.locator("img[src=x]").count() == 0
        assert ",'=1+1," in lesson.teacher.get("classes/1/results.csv").text


def test_a_teacher_types_a_quick_question_and_a_pupil_votes_on_it(visit, lesson):
    laptop, pupil = teacher(visit, lesson), phone(visit, lesson)

    def open_form():
        laptop.get_by_role("button", name="+ Add").click()
        laptop.get_by_role("button", name="A quick question").click()

    open_form()
    laptop.get_by_label("Your question").fill("Which is <b>bigger</b>?")
    laptop.get_by_role("button", name="Close").click()
    open_form()
    laptop.get_by_label("Option A").fill(r"$\frac{2}{7}$")
    laptop.get_by_label("Option B").fill("30%")
    laptop.get_by_label("Right answer").select_option("B")
    assert serious_faults(laptop, "dialog") == []
    laptop.get_by_role("button", name="Put it to the vote").click()
    expect(pupil.get_by_text("Which is <b>bigger</b>?")).to_be_visible()
    expect(pupil.locator("button.option mfrac")).to_be_visible()
    pupil.get_by_role("button", name="30%").click()
    expect(pupil.locator("#status")).to_have_text("✓ Saved: 30%")
    press(laptop, "Show the votes")
    press(laptop, "Reveal the answer")
    expect(pupil.locator("#reply")).to_have_text("You had it right!")
