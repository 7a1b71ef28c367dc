"""Figures in somebody else's post, and the practice page."""

import json

import pytest
from playwright.sync_api import expect

from nase_edu.exercises import exercise, exercises
from nase_edu.records import record_from_dict
from nase_edu.site.embeds import EMBEDS
from tests.browser.support import PHONE, WIDE, clipped, serious_faults
from tests.site.reader import CARD, cards, play_round, press
from tests.site.support import hosting, packs, post

SANDBOXED = '<iframe sandbox="allow-scripts" '
HEIGHT = "Math.ceil(document.body.getBoundingClientRect().height)"


@pytest.fixture
def blog(visit):
    """`blog(write)` opens a post made from the lines that embed.html offers, by figure."""
    pages = {}
    with hosting(post(), pages) as address:
        offered = visit(f"{address}embed.html").locator(".snippet").all_text_contents()
        lines = dict(zip([*EMBEDS, "script"], offered, strict=True))
        assert all("\n" not in line for line in offered)

        def open_blog(write, viewport=PHONE):
            pages["/theirs"] = f'<!doctype html><body style="margin:0">{write(lines)}'
            return visit(f"{address}../../../theirs", viewport, reduced_motion="reduce")

        yield open_blog


def play(name, frame):
    """To its tallest."""
    taps = {
        "inspector": ["button.nase-die"],
        "puzzle": ["text=Fifty-fifty"],
        "cases": ["text=What if"],
        "dice": ["text=Lift the covers"],
        "monty": ["button.door"] * 2,
        "game": ["text=Deal the cards"],
    }
    for query in taps.get(name, []):
        frame.locator(query).first.dispatch_event("click")
    for number in range({"round": 1, "game": 5}.get(name, 0)):
        if number:
            press(frame, "Next round")
        frame.locator(CARD).first.wait_for()
        rounds = [d["record"]["rounds"][0] for pack in packs(post(), name) for d in pack["deals"]]
        row = cards(frame)
        target = next(round["target"] for round in rounds if round["cards"] == row)
        for _ in range(4):
            frame.locator(f'{CARD}:not([data-name="{target}"])').first.dispatch_event("click")


@pytest.mark.parametrize("viewport", [PHONE, WIDE])
def test_each_figure_plays_in_a_sandbox_and_fits_its_stated_height(blog, viewport):
    def write(lines):
        frames = "".join(lines[name] for name in EMBEDS)
        return frames.replace("<iframe ", SANDBOXED).replace('loading="lazy"', "")

    page = blog(write, viewport)
    for name, embed in EMBEDS.items():
        frame = next(each for each in page.frames if each.url.endswith(f"embed-{name}.html"))
        assert frame.evaluate("() => { try { localStorage } catch { return true } }")
        expect(frame.locator(".live")).not_to_be_empty()
        play(name, frame)
        assert embed.height * 0.6 < frame.evaluate(HEIGHT) <= embed.height, name
        assert clipped(frame, "body") == []


@pytest.mark.parametrize("late", [False, True])
def test_the_optional_script_makes_a_frame_follow_its_figure(blog, late):
    def write(lines):
        return lines["puzzle"].replace("<iframe ", SANDBOXED) + ("" if late else lines["script"])

    page = blog(write)
    page.frame_locator("iframe").locator(".nase-felt").wait_for()
    frame = page.frames[1]
    if late:
        frame.wait_for_load_state()
        page.add_script_tag(url=frame.url.replace("embed-puzzle.html", "resize.js"))
    short = frame.evaluate(HEIGHT)
    expect(page.locator("iframe")).to_have_css("height", f"{short}px")
    play("puzzle", frame)
    assert frame.evaluate(HEIGHT) > short
    expect(page.locator("iframe")).to_have_css("height", f"{frame.evaluate(HEIGHT)}px")


def test_where_a_sandbox_forbids_saving_the_record_can_be_copied(blog, deck):
    page = blog(
        lambda lines: lines["round"].replace("embed-round", "index").replace("<iframe ", SANDBOXED)
    )
    round = page.frame_locator("iframe").locator("#round")
    play_round(round)
    press(round, "Download the record")
    record = json.loads(round.locator("textarea").input_value())
    assert record_from_dict(record, "copied", deck).game.round.over
    press(round, "Challenge a friend")
    assert "#deal=" in round.locator("textarea").input_value()


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (WIDE, "dark")])
def test_practice_names_each_mistake_and_keeps_progress(visit, viewport, scheme):
    page = visit((post() / "practice.html").as_uri(), viewport, color_scheme=scheme)
    for lesson in (2, 3, 4):
        quiz = page.locator(f"#lesson-{lesson} .live")
        for number, asked in enumerate(each for each in exercises(lesson) if each.core):
            if number:
                press(quiz, "Next question")
            expect(quiz.locator("h3")).to_have_text(asked.title)
            expect(quiz.locator(".reply")).to_be_empty()
            wrong = next(option for option in asked.options if option.mistake)
            if number == 0:
                press(quiz.locator(".options"), wrong.label)
                expect(quiz.locator(".reply")).to_have_text(wrong.mistake.reply)
            press(quiz.locator(".options"), next(o.label for o in asked.options if o.right))
            expect(quiz.locator(".reply")).to_contain_text(asked.solution[-1])
    assert clipped(page, "body") == []
    assert serious_faults(page, "html") == []

    page.reload()
    expect(quiz).to_contain_text(f"You solved {number + 1}, and {number} of them at the first try.")
    press(quiz, "Start again with new numbers")
    fresh = exercise(quiz.locator("h3").get_attribute("data-exercise"), 1)
    expect(quiz.locator(".options button")).to_have_text([option.label for option in fresh.options])


@pytest.mark.parametrize("name", ["embed.html", "embed-teams.html"])
def test_the_other_pages_are_accessible(visit, name):
    page = visit((post() / name).as_uri(), PHONE)
    assert clipped(page, "body") == []
    assert serious_faults(page, "html") == []
