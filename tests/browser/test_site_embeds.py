"""Figures in somebody else's post, and the practice page."""

import json

import pytest
from playwright.sync_api import expect

from nase_edu.games.records import record_from_dict
from nase_edu.hosts.post.embeds import EMBEDS
from tests.browser.support import PHONE, WIDE, clipped, serious_faults
from tests.ours import exercise
from tests.post.reader import play_round, press
from tests.post.support import hosting, packs, post, practice_core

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


TALLEST = """async ([name, targets, games]) => {
  const all = (query) => [...document.querySelectorAll(`.live ${query}`)];
  const labelled = (label) => all("button").find((each) => each.textContent == label);
  let tallest = 0;
  function tap(button) {
    button?.click();
    tallest = Math.max(tallest, Math.ceil(document.body.getBoundingClientRect().height));
  }
  async function win(start) {
    tap(start);
    while (!all("button.nase-card").length) await new Promise((later) => setTimeout(later));
    const target = targets[all(".nase-card").map((card) => card.dataset.name).join()];
    for (let turn = 0; turn < 4; turn++)
      tap(all("button.nase-card").find((card) => card.dataset.name != target));
  }
  tap();
  if (name == "round" || name == "bits")
    for (let n = 0; n < 6; n++) await win(all(".nase-action")[0] ?? all(".nase-primary")[0]);
  else if (name == "game") {
    for (let n = 0; n < 5 * games; n++) {
      await win(all(".nase-action")[0]);
      tap(all("input:not(:checked)")[0]);
    }
  } else if (name == "inspector")
    for (let n = 1; n <= 30; n++) {
      tap(all("button.nase-die")[n % 5]);
      tap(labelled(n % 5 ? "Try another die" : "New card"));
    }
  else for (let n = 0; n < 10; n++) tap(all("button")[n % all("button").length]);
  return tallest;
}"""


@pytest.mark.parametrize("viewport", [PHONE, WIDE])
def test_each_figure_plays_in_a_sandbox_and_fits_its_stated_height(blog, viewport):
    """At every turn of every single round, and of one game."""
    deals = [d for f in ("round", "game") for pack in packs(post(), f) for d in pack["deals"]]
    targets = {",".join(r["cards"]): r["target"] for d in deals for r in d["record"]["rounds"]}

    def write(lines):
        frames = "".join(lines[name] for name in EMBEDS)
        return frames.replace("<iframe ", SANDBOXED).replace('loading="lazy"', "")

    page, misfits = blog(write, viewport), {}
    for name, embed in EMBEDS.items():
        frame = next(each for each in page.frames if each.url.endswith(f"embed-{name}.html"))
        assert frame.evaluate("() => { try { localStorage } catch { return true } }")
        expect(frame.locator(".live")).not_to_be_empty()
        tallest = frame.evaluate(TALLEST, [name, targets, 1])
        if not embed.height * 0.6 < tallest <= embed.height:
            misfits[name] = tallest
        assert clipped(frame, "body") == []
    assert misfits == {}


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
    press(frame, "Fifty-fifty")
    assert frame.evaluate(HEIGHT) > short
    expect(page.locator("iframe")).to_have_css("height", f"{frame.evaluate(HEIGHT)}px")


def test_where_a_sandbox_forbids_saving_the_record_can_be_copied(blog, deck):
    page = blog(
        lambda lines: lines["round"].replace("embed-round", "index").replace("<iframe ", SANDBOXED)
    )
    play_round(page.frame_locator("iframe").locator("#round"))
    bits = page.frame_locator("iframe").locator("#bits")
    press(bits, "Download the record")
    record = json.loads(bits.locator("textarea").input_value())
    assert record_from_dict(record, "copied", deck).game.round.over


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (WIDE, "dark")])
def test_practice_names_each_mistake_and_keeps_progress(visit, viewport, scheme):
    page = visit((post() / "practice.html").as_uri(), viewport, color_scheme=scheme)
    for lesson in (2, 3, 4):
        quiz = page.locator(f"#lesson-{lesson} .live")
        for number, asked in enumerate(practice_core(lesson)):
            if number:
                press(quiz, "Next question")
            expect(quiz.locator("h3")).to_have_text(asked.title)
            expect(quiz.locator(".reply")).to_be_empty()
            if asked.kind != "choice":  # numbers share one row, however many they are
                tops = "all => all.map(each => each.offsetTop)"
                assert len(set(quiz.locator(".options button").evaluate_all(tops))) == 1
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
