"""Nothing that a reader of the post did is lost: not to a reload, a tab, a link or a second tap."""

import json
import re
import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.ours import exercise
from tests.post import reader
from tests.post.reader import CARD, cards, play_game, play_round, press
from tests.post.support import RELEASED, hosting, packs, post, practice_core

CORE = practice_core(2)


@pytest.fixture(scope="module")
def address():
    with hosting(post()) as url:
        yield url


@pytest.fixture
def read(visit, address):
    return lambda name, **options: visit(address + name, reduced_motion="reduce", **options)


def second_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


def felt(page):
    page.locator(".nase-card").first.wait_for()
    return page.locator(".nase-felt").first.text_content()


def begin_game(page):
    press(page, "Deal the cards")
    play_round(page)
    press(page, "Next round")
    return felt(page)


def carried_on(page):
    page.reload()
    press(page, "Carry on")
    return felt(page)


def answer(quiz, right=True):
    heading = quiz.locator("h3")
    asked = exercise(
        heading.get_attribute("data-exercise"), int(heading.get_attribute("data-draw"))
    )
    press(quiz.locator(".options"), next(o.label for o in asked.options if o.right == right))


def test_a_game_outlasts_a_reload_and_its_download_holds_finished_rounds(read, tmp_path):
    page = read("embed-game.html")
    press(page, "Deal the cards")
    cards(page)
    expect(page.get_by_text("Download the record")).to_have_count(0)
    page.get_by_label("Show the chances").check()
    play_round(page)
    press(page, "Next round")
    assert felt(page) == carried_on(page)
    expect(page.locator(".nase-belief")).to_have_count(5)
    record = reader.download(page, page, tmp_path / "game.json")
    assert len(json.loads(record.read_bytes())["rounds"]) == 1


@pytest.mark.parametrize("link", ["#deal=", "?deal="])
def test_a_finished_challenge_and_the_game_after_it_outlast_a_reload(read, link):
    page = read(f"embed-game.html{link}{packs(post(), 'game')[0]['name']}")
    press(page, "Deal the cards")
    play_game(page)
    finished = page.locator(".live").text_content()
    for reopened in (page, second_tab(page, page.url.partition(link)[0])):
        reopened.reload()
        expect(reopened.locator(".live")).to_have_text(finished)
    press(page, "Play again")
    play_round(page)
    assert felt(page) == carried_on(page)


@pytest.mark.parametrize("broken", [False, True])
def test_a_link_does_not_cost_the_game_under_way(read, broken):
    page = read(f"embed-game.html#deal={packs(post(), 'game')[0]['name']}")
    mine = begin_game(page)
    other = "game-1" if broken else packs(post(), "game")[1]["name"]
    page.goto(f"{page.url.partition('#')[0]}#deal={other}")
    if not broken:
        press(page, "Deal the cards")
    expect(page.locator(".nase-score")).to_contain_text("Round 1")
    play_round(page)
    assert felt(page) == carried_on(page)
    page.reload()
    press(page, "Back to my unfinished game")
    assert felt(page) == mine


def test_two_posts_on_one_host_keep_their_own(read):
    page = read("embed-game.html")
    other = second_tab(page, page.url.replace("/dice/", "/dice/second/"))
    games = begin_game(page), begin_game(other)
    assert (carried_on(page), carried_on(other)) == games
    for each in (page, other):
        each.goto(each.url.replace("embed-game", "practice"))
        expect(each.locator("#lesson-2 .solved")).to_have_count(0)
        answer(each.locator("#lesson-2 .live"))


def test_two_tabs_play_one_game(read):
    page = read("embed-game.html")
    begin_game(page)
    tab = second_tab(page)
    carried_on(tab)
    play_round(page)
    expect(tab.locator(".nase-felt")).to_have_text(felt(page))
    press(tab, "Next round")
    assert "Round 3" in carried_on(page)


def test_a_single_round_outlasts_a_reload_after_a_link(read):
    page = read(f"embed-round.html#deal={packs(post(), 'round')[2]['name']}")
    play_round(page)
    press(page, "Another round")
    page.locator(CARD).first.dispatch_event("click")
    before = felt(page)
    page.reload()
    expect(page.locator(".nase-felt")).to_have_text(before)


def test_two_tabs_of_practice_add_up(read):
    page = read("practice.html")
    mine, theirs = (each.locator("#lesson-2 .live") for each in (page, second_tab(page)))
    press(theirs, "Question 3")
    answer(mine)
    expect(theirs.locator(".solved")).to_have_count(1)
    expect(theirs.locator("h3")).to_have_text(CORE[2].title)
    answer(theirs)
    expect(mine.locator(".solved")).to_have_count(2)
    page.reload()
    expect(mine.locator(".solved")).to_have_count(2)


@pytest.mark.parametrize("earlier_post", [False, True])
def test_new_numbers_after_a_wrong_tap_are_no_first_try(read, earlier_post):
    page = read("practice.html")
    quiz = page.locator("#lesson-2 .live")
    answer(quiz, right=False)
    answer(quiz)
    if earlier_post:
        page.evaluate(
            """() => Object.entries(localStorage).forEach(([key, text]) =>
              localStorage.setItem(key, text.replace(/"missed":\\w+,/g, "")))"""
        )
        page.reload()
        press(quiz, "Question 1, solved")
    press(quiz, "Again, with new numbers")
    draw = int(quiz.locator("h3").get_attribute("data-draw"))
    assert exercise(CORE[0].id, draw).answer != CORE[0].answer == exercise(CORE[0].id, 1).answer
    answer(quiz)
    press(quiz, f"Question {len(CORE)}")
    answer(quiz)
    press(quiz, "How did I do?")
    expect(quiz).to_contain_text("You solved 2, and 1 of them at the first try.")


def test_the_new_cards_are_on_a_phones_screen(read):
    page = read("index.html", viewport={"width": 390, "height": 720})
    game = page.locator("#game")
    press(game, "Deal the cards")
    for onward in [*["Next round"] * 4, "Play again"]:
        play_round(game)
        if onward == "Play again":
            game.get_by_role("button", name="See my rank").evaluate("it => it.scrollIntoView()")
            press(game, "See my rank")
            expect(game.get_by_role("button", name="Share my result")).to_be_in_viewport(ratio=1)
        game.get_by_role("button", name=onward).evaluate("button => button.scrollIntoView()")
        press(game, onward)
        expect(game.locator("button.nase-card")).to_have_count(5)
        for part in (".nase-score", ".nase-cards"):
            expect(game.locator(part).first).to_be_in_viewport(ratio=0.99)


def test_a_reload_keeps_the_place_the_numbers_and_the_wrong_tries(read):
    page = read("practice.html")
    quiz = page.locator("#lesson-2 .live")
    press(quiz, f"Question {len(CORE)}")
    answer(quiz, right=False)
    page.reload()
    expect(quiz.locator(".options .wrong")).to_have_count(1)
    answer(quiz)
    press(quiz, f"Question {len(CORE)}, solved")  # going back is no first try either
    answer(quiz)
    press(quiz, "How did I do?")
    expect(quiz).to_contain_text("You solved 1, and 0 of them at the first try.")
    press(quiz, "Start again with new numbers")
    for _ in range(2):  # it has two answers, so this leads away from its first numbers again
        answer(quiz)
        press(quiz, "Again, with new numbers")
    asked = quiz.text_content()
    page.reload()
    expect(quiz).to_have_text(asked)
    assert int(quiz.locator("h3").get_attribute("data-draw")) >= 2
    expect(quiz.locator(".reply")).to_be_empty()


def with_storage(stored):
    return lambda page: page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")


def test_what_the_first_release_stored_opens_whole(read, address, tmp_path):
    stored = json.loads((RELEASED / "post-1" / "storage.json").read_bytes())
    page = read("embed-game.html", before=with_storage(stored))
    press(page, "Carry on")
    expect(page.locator(".nase-score")).to_have_text(re.compile(r"Round 4 of 5\s*3442\s*Score 13"))
    rounds = json.loads(reader.download(page, page, tmp_path / "game.json").read_bytes())["rounds"]
    game = json.loads(stored["nase-site/1 game"])
    assert [[turn["eliminated"] for turn in each["turns"]] for each in rounds] == game["moves"][:3]
    play_round(page)
    assert felt(page) == carried_on(page)
    now = page.evaluate("JSON.parse(localStorage['nase-site/2 /blog/2030/dice/ game'])")
    assert now["seen"] == game["seen"]

    page.goto(f"{address}practice.html")
    expect(page.locator("#lesson-2")).to_contain_text("You solved 8, and 5 of them at the first")
    expect(page.locator("#lesson-4")).to_contain_text("You solved 4, and 3 of them at the first")
    answer(page.locator("#lesson-3 .live"))
    page.reload()
    expect(page.locator("#lesson-3 .solved")).to_have_count(3)


def test_a_game_of_the_first_release_opens_between_rounds(read):
    stored = json.loads((RELEASED / "post-1-short" / "storage.json").read_bytes())
    page = read("embed-game.html", before=with_storage(stored))
    press(page, "Carry on")
    expect(page.locator(".nase-score")).to_contain_text(re.compile(r"Round 2 of 5.*Score\s*3"))


def test_what_the_second_release_stored_opens_whole(read, address):
    sample = json.loads((RELEASED.parent / "26166da" / "post-storage.json").read_bytes())
    page = read("embed-game.html", before=with_storage(sample["localStorage"]))
    press(page, "Carry on")
    score, _, table = re.split(
        r"(One of these.*mine\?)", sample["shown"]["table"]
    )  # he is reworded
    assert felt(page).startswith(score) and felt(page).endswith(table)
    page.goto(f"{address}practice.html")
    expect(page.locator("#lesson-2 .live h3")).to_have_text(sample["shown"]["question"])
    expect(page.locator("#lesson-2 .solved")).to_have_count(sample["shown"]["solved"])


def test_damaged_or_full_storage_stops_nobody(read, address):
    def before(page):
        keys = [f"nase-site/2 /blog/2030/dice/ {name}" for name in ("game", "lesson-2", "lesson-3")]
        values = ['{"games":[null,{"name":3}],"seen":1}', '{"at":9,"work":"a"}', "{"]
        with_storage(dict(zip(keys, values, strict=True)))(page)
        page.add_init_script("Storage.prototype.setItem = () => { throw Error('full') }")

    page = read("embed-game.html", before=before)
    assert "Round 2" in begin_game(page)
    page.goto(f"{address}practice.html")
    quiz = page.locator("#lesson-2 .live")
    for _ in range(2):
        answer(quiz)
        press(quiz, "Next question")
    expect(quiz.locator(".solved")).to_have_count(2)


def twice(button, by_key=False, after=0):
    """Two taps or Enters, 0.6 s apart: too slow for a double click. They are stamped, so that a
    slow machine does not part them further, nor a fast one run them into the pair before, which
    ended at `after`. Returns when this pair ends."""
    tools = button.page.context.new_cdp_session(button.page)
    button.scroll_into_view_if_needed()
    button.focus()
    box, now = button.bounding_box(), max(time.time(), after + 1)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for timestamp in (now, now + 0.6):
        for kind in ("keyDown", "keyUp") if by_key else ("mousePressed", "mouseReleased"):
            event = {"type": kind, "timestamp": timestamp}
            if by_key:
                tools.send("Input.dispatchKeyEvent", event | {"key": "Enter", "text": "\r"})
            else:
                click = {"button": "left", "clickCount": 1}
                tools.send("Input.dispatchMouseEvent", event | spot | click)
    return timestamp


@pytest.mark.parametrize("by_key", [False, True])
def test_a_slow_second_tap_answers_and_skips_nothing(read, address, by_key):
    page = read("embed-monty.html", viewport=PHONE)
    twice(page.locator("button.door").first, by_key)
    expect(page.get_by_role("status")).to_contain_text("Stick or switch?")

    page.goto(f"{address}embed-game.html")
    press(page, "Deal the cards")
    play_round(page)
    twice(page.get_by_role("button", name="Next round"), by_key)
    expect(page.locator(CARD)).to_have_count(5)

    page.goto(f"{address}practice.html")
    quiz = page.locator("#lesson-2 .live")
    ended = 0
    for asked, following in pairwise(CORE):
        right = next(option.label for option in asked.options if option.right)
        option = quiz.locator(".options").get_by_role("button", name=right, exact=True)
        ended = twice(option, by_key, ended)
        expect(quiz.locator("h3")).to_have_text(asked.title)
        ended = twice(quiz.get_by_role("button", name="Next question"), by_key, ended)
        expect(quiz.locator("h3")).to_have_text(following.title)
        expect(quiz.locator(".reply")).to_be_empty()
