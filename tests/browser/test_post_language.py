"""Whole posts in other languages. Each takes most of a minute to build."""

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.post.embeds import our_embeds
from nase_edu.site import build_site
from nase_edu.support.language import ENGLISH, speaking, spoken, tr
from tests.browser.support import PHONE, clipped
from tests.browser.test_site_embeds import TALLEST
from tests.languages.made_up import left_out_of
from tests.post.reader import hard_to_read, play_round, press
from tests.post.support import hosting, packs, post, practice_core
from tests.shared import built_once
from tests.slow_parts import slow_parts_shared

pytestmark = pytest.mark.matrix


def translated_post():
    with slow_parts_shared():
        return built_once(f"post-{spoken().code}", build_site)


def english_post():
    with speaking(ENGLISH):
        return post()


def play_everything(page):
    play_round(page.locator("#round"))
    page.locator("#inspector button.nase-die").first.dispatch_event("click")
    for figure in ("puzzle", "cases"):
        page.locator(f"#{figure} .choices button").last.dispatch_event("click")
    for label in ("Lift the covers", "Deal the cards"):
        press(page, tr(label))
    for _ in range(2):
        page.locator("button.door").first.dispatch_event("click")
    for onward in [*["Next round"] * 4, "See my rank"]:
        play_round(page.locator("#game"))
        press(page.locator("#game"), tr(onward))
    page.locator(".live details").evaluate_all("all => all.forEach(each => each.open = true)")


def test_no_english_is_left_on_any_page(visit, made_up):
    folder = translated_post()
    page = visit((folder / "index.html").as_uri(), PHONE)
    assert left_out_of(page) == []
    play_everything(page)
    assert left_out_of(page) == []
    for name in ("practice.html", "embed.html", "embed-game.html"):
        page.goto((folder / name).as_uri())
        page.locator(".options button").evaluate_all("all => all.forEach(each => each.click())")
        assert left_out_of(page, "<code>src</code>") == []


def test_german_fits_a_phone_and_the_stated_heights(visit, german):
    folder = translated_post()
    page = visit((folder / "index.html").as_uri(), PHONE, reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("footer")).to_contain_text("Muttersprache")
    play_everything(page)
    assert clipped(page, "body") == hard_to_read(page) == []
    deals = [d for f in ("round", "game") for pack in packs(folder, f) for d in pack["deals"]]
    targets = {",".join(r["cards"]): r["target"] for d in deals for r in d["record"]["rounds"]}
    play = TALLEST
    for label in ("Try another die", "New card"):
        play = play.replace(label, tr(label))
    page, misfits = visit((folder / "practice.html").as_uri(), PHONE, reduced_motion="reduce"), {}
    assert clipped(page, "body") == []
    for name, embed in our_embeds().items():
        page.goto((folder / f"embed-{name}.html").as_uri())
        if (tallest := page.evaluate(play, [name, targets, 1])) > embed.height:
            misfits[name] = tallest
        assert clipped(page, "body") == []
    assert misfits == {}


def test_links_and_kept_work_mean_the_same_in_german(visit, german, tmp_path):
    def names(folder):
        return [pack["name"] for figure in ("round", "game") for pack in packs(folder, figure)]

    assert names(translated_post()) == names(english_post())
    (folder := tmp_path / "post").symlink_to(english_post())
    asked = practice_core(4)[0]
    wrong = next(place for place, option in enumerate(asked.options) if option.mistake)
    with hosting(folder) as address:
        page = visit(f"{address}practice.html", PHONE)
        page.locator("#lesson-4 .options button").nth(wrong).click()
        folder.unlink()
        folder.symlink_to(translated_post())
        page.reload()
        expect(page.locator("#lesson-4 .options .wrong")).to_have_text(asked.options[wrong].label)
        expect(page.locator("#lesson-4 .reply")).to_have_text(asked.options[wrong].mistake.reply)
