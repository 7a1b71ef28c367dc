import json
import re

import pytest
from playwright.sync_api import expect

from nase_edu.rules import rank
from tests.browser.support import (
    PHONE,
    PLATFORMS,
    clipped,
    serious_faults,
    serving,
    settled,
    tap_and_tap_again,
)
from tests.browser.table import (
    assert_debrief_is_drawn,
    cards,
    click,
    download_record,
    find_table,
    kept_target,
    open_more,
    play_game,
    play_round,
    write_word_deck,
)
from tests.support import EXAMPLES, NASE, nase, played


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_whole_game_by_clicking(open_notebook, platform):
    table = find_table(open_notebook(platform, "play"))
    expect(table.get_by_role("switch", name="Sound")).to_have_count(int(platform == "app"))
    score = play_game(table)
    expect(table.locator(".nase-banner")).to_contain_text(rank(score))
    open_more(table)
    explained = json.loads(nase("explain", download_record(table), "--json").stdout)
    assert explained["score"] == score
    last = explained["rounds"][-1]["turns"][-1]
    chart = table.get_by_role("img", name=re.compile("^Bits gained"))
    expect(chart).to_contain_text(f"{abs(last['bits']['unchosen']):.2f}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_whole_game_by_keyboard_on_a_phone(visit, server, scheme):
    page = visit(server.url + "/play/", PHONE, color_scheme=scheme, reduced_motion="reduce")
    table = find_table(page)
    for _ in range(30):
        if table.locator(".nase-card:focus").count():
            break
        page.keyboard.press("Tab")
    for press in range(25):
        if table.locator(".nase-banner").count():
            break
        page.keyboard.press("Enter" if press % 2 else "Space")
        settled(table)
        assert clipped(page) == []
    expect(table.get_by_role("button", name="Play again")).to_be_focused()
    assert_debrief_is_drawn(table, 5)
    assert serious_faults(page) == []


def test_as_the_inspector(visit, server):
    table = find_table(visit(server.url + "/play/"))
    open_more(table)
    click(table, "Be the Inspector")
    expect(table.locator(".nase-secret")).to_have_count(1)
    table.page.reload()
    expect(table.locator(".nase-secret")).to_have_attribute("data-name", kept_target(server.folder))
    while not table.locator(".nase-found, .nase-lost").count():
        click(table, table.locator("button.nase-die, .nase-action").first)
    click(table, "Show the numbers")
    expect(table).to_contain_text(re.compile("You played like sharpness|nothing about your sharp"))


def test_people_share_a_screen(visit, server):
    table = find_table(visit(server.url + "/play/"))
    open_more(table)
    click(table, "Share one screen")
    table.get_by_label("Player 1").fill("<b>Ada</b>")
    table.get_by_label("Player 2").fill("Bo")
    click(table, "Deal the cards")
    for name in ["<b>Ada</b>", "Bo"]:
        expect(table.locator(".nase-banner")).to_contain_text(f"Pass the screen to {name}")
        assert cards(table, ".nase-secret") == []
        click(table, "show my card")
        expect(table.locator(".nase-secret")).to_have_count(1)
        (target,) = cards(table, ".nase-secret")
        click(table, "Got it")
        assert cards(table, ".nase-secret") == []
        click(table, table.locator("button.nase-die").first)
        click(table, table.locator(f'[data-name="{target}"].nase-card'))
        expect(table.locator(".nase-prompt")).to_contain_text(f"secret card was the {target}")
        click(table, "Next round")


def test_neither_the_page_nor_a_message_singles_out_the_target(visit, tmp_path):
    frames = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

    command = [*NASE, "--port", "0", "--no-browser", "--deck", write_word_deck(tmp_path)]
    with serving(command, tmp_path) as server:
        table = find_table(visit(server.url + "/play/", before=listen))
        table.get_by_label("Show the chances").check()
        settled(table)
    heard, page = "".join(map(str, frames)).replace("\\", ""), table.inner_html()
    for text in (heard, page):
        mentions = {text.count(f'"{card}"') for card in cards(table)}
        assert len(mentions) == 1 and mentions != {0}
    assert not re.search(r'"(target|secret|seed)":', heard)
    open_more(table)
    expect(table.get_by_role("button", name="Download the record")).to_be_disabled()


def test_a_double_click_plays_one_move(visit, server):
    table = find_table(visit(server.url + "/play/"))
    play_round(table)
    table.get_by_role("button", name="Next round").dblclick()
    expect(table).to_contain_text("Round 2 of 5")
    settled(table)
    target = kept_target(server.folder)
    safe = table.locator(f'button.nase-card:not([data-name="{target}"])')
    # Two different cards, both before Python can answer; then the late half of a double click.
    safe.evaluate_all("([first, second]) => { first.click(); second.click(); }")
    expect(table.locator(".nase-out")).not_to_have_count(0)
    settled(table)
    safe.first.dispatch_event("click", {"detail": 2})
    table.get_by_label("Show the chances").check()
    expect(table.locator(".nase-belief")).to_have_count(5)
    assert len(cards(table, ".nase-out")) == 1


def test_a_record_and_a_deck_are_loaded_by_their_buttons(visit, server):
    table = find_table(visit(server.url + "/play/"))
    open_more(table)
    table.get_by_label("Load a record").set_input_files(EXAMPLES / "game.json")
    expect(table.get_by_role("alert")).to_contain_text("game.json, round 1: There is no picture")
    table.get_by_label("Load a deck").set_input_files(EXAMPLES / "deck.csv")
    expect(table.locator(".nase-word")).to_have_count(5)
    table.get_by_label("Load a record").set_input_files(EXAMPLES / "game.json")
    assert_debrief_is_drawn(table, 2)
    expect(table.locator(".nase-total")).to_have_text("Score 5")


@pytest.mark.parametrize("platform", PLATFORMS[:2])
def test_two_visitors_have_separate_games(visit, open_notebook, platform):
    one = find_table(open_notebook(platform, "play"))
    other = find_table(visit(one.page.url))
    assert cards(one) != cards(other)
    play_round(one)
    other.page.reload()
    assert len(cards(find_table(other.page), ".nase-up")) == 5


def test_a_repeated_tap_neither_shows_nor_hides_a_secret_and_hiding_needs_no_server(
    visit, tmp_path
):
    with serving([*NASE, "--port", "0", "--no-browser"], tmp_path) as server:
        table = find_table(visit(server.url + "/play/"))
        open_more(table)
        click(table, "Share one screen")
        table.get_by_label("Player 1").fill("Ada")
        table.get_by_label("Player 2").fill("Ben")
        click(table, "Deal the cards")
        click(table, "show my card")
        click(table, "Got it")
        click(table, table.locator("button.nase-die").first)
        click(table, table.locator(f'[data-name="{kept_target(tmp_path)}"].nase-card'))
        tap_and_tap_again(table, "Next round", then="I am Ben: show my card")
        expect(table.locator(".nase-banner")).to_contain_text("Pass the screen to Ben")
        assert cards(table, ".nase-secret") == []
        tap_and_tap_again(table, "show my card", then="Got it: hide it")
        assert cards(table, ".nase-secret") == [kept_target(tmp_path)]
    table.get_by_role("button", name="Got it").click()
    expect(table.locator(".nase-secret")).to_have_count(0)


def test_no_game_is_replaced_unasked(visit, app, tmp_path):
    (tmp_path / "done.json").write_text(played(1).to_json(), "utf-8")
    (tmp_path / "other.json").write_text(played(2).to_json(), "utf-8")
    table = find_table(visit(app + "/play/", PHONE))
    open_more(table)
    table.get_by_label("Load a record").set_input_files(tmp_path / "done.json")
    expect(table.get_by_role("button", name="Play again")).to_be_visible()
    row = cards(table)
    click(table, "Be the Inspector")
    with table.page.expect_download() as download:
        click(table, "Download its record first")
    assert download.value.path().read_text("utf-8") == played(1).to_json()
    for label, file in [("record", tmp_path / "other.json"), ("deck", EXAMPLES / "deck.csv")]:
        table.get_by_label(f"Load a {label}").set_input_files(file)
        expect(table.get_by_role("button", name="Keep this game")).to_be_focused()
        assert clipped(table.page) == []
        click(table, "Keep this game")
    table.page.reload()
    assert cards(find_table(table.page)) == row
    table.get_by_label("Load a record").set_input_files(tmp_path / "other.json")
    click(table, "Load other.json")
    assert cards(table) == list(played(2).game.round.cards)
