"""The blog post, played in a browser."""

import json
import re
import time
from random import Random

import pytest
from playwright.sync_api import expect

from nase_edu.figures.table.account import rounded
from nase_edu.rules import rank
from nase_edu.support.words import percent, signed
from tests.browser.support import PHONE, SHEET, WIDE, clipped, serious_faults
from tests.post import reader
from tests.post.reader import CARD, cards, play_game, play_round, press
from tests.post.support import (
    ODD_NAMES,
    ODD_SHARPNESS,
    bytes_fetched,
    figure_data,
    hosting,
    odd_post,
    packs,
    post,
    slow_phone,
)
from tests.support import nase

STAGES = ("before", "after_clue", "after_unchosen")


@pytest.fixture(scope="module")
def address():
    with hosting(post()) as url:
        yield url


def from_file(folder=None, page="index.html"):
    return ((folder or post()) / page).as_uri()


def explain(record, *flags):
    told, printed = nase("explain", record, "--json", *flags), nase("explain", record, *flags)
    assert (told.returncode, told.stderr) == (0, "")
    return json.loads(told.stdout), " ".join(printed.stdout.split())


def assert_debrief(told, round, printed):
    assert told["judged"] in printed
    assert told["turns"] == len(round["turns"])


def assert_bits(figure, round, printed):
    shown = reader.debrief(figure)
    assert len(shown) == len(round["turns"])
    for number, (seen, turn) in enumerate(zip(shown, round["turns"], strict=True)):
        gone = [earlier["eliminated"] for earlier in round["turns"][:number]]
        assert seen["bits"] == [signed(bits) for bits in turn["bits"].values()]
        assert seen["chances"] == [
            [card, *(percent(turn[stage][card]) for stage in STAGES)]
            for card in turn["before"]
            if card not in gone
        ]
        assert re.sub(r"\s", "", seen["words"]) in printed.replace(" ", "")
    totals = [
        sum(t["bits"][source] for t in round["turns"]) for source in round["turns"][0]["bits"]
    ]
    seen_totals = figure.locator(".debrief .totals b").all_text_contents()
    assert seen_totals == [signed(total).lstrip("+") for total in totals]


def test_the_readers_own_round_gives_the_bits_that_explain_gives(visit, tmp_path):
    page = visit(from_file())
    bits = page.locator("#bits")
    expect(bits).to_contain_text("A round the computer played")
    play_round(page.locator("#round"), lambda count: 1)
    expect(bits).to_contain_text("The round you played")
    explained, printed = explain(reader.download(page, bits, tmp_path / "a.json"))
    assert_debrief(reader.told(page.locator("#round")), explained["rounds"][0], printed)
    assert_bits(bits, explained["rounds"][0], printed)

    press(bits, "Play a round and watch")
    assert cards(bits) != cards(page.locator("#round"))
    play_round(bits)
    explained, printed = explain(reader.download(page, bits, tmp_path / "b.json"))
    assert_bits(bits, explained["rounds"][0], printed)


@pytest.mark.parametrize("own_deck", [False, True])
def test_a_whole_game_gives_the_numbers_that_explain_gives(visit, tmp_path, own_deck):
    folder, deck = odd_post() if own_deck else (post(), None)
    page = visit(f"{from_file(folder)}#deal={packs(folder, 'game')[3]['name']}")
    game = page.locator("#game")
    press(game, "Deal the cards")
    game.get_by_label("Show the chances").check()
    rounds = play_game(game, Random(1).randrange)
    record = reader.download(page, game, tmp_path / "game.json")
    explained, printed = explain(record, *(["--deck", deck] if own_deck else []))

    for (chances, told), round in zip(rounds, explained["rounds"], strict=True):
        assert round["sharpness"] == (ODD_SHARPNESS if own_deck else 10)
        beliefs = [[*map(percent, turn["after_unchosen"].values())] for turn in round["turns"]]
        assert chances == beliefs
        assert_debrief(told, round, printed)
    par, mistakes, luck, score = rounded(explained["account"])
    account = [f"{par:.1f}", signed(-mistakes, 1), signed(luck, 1), str(score)]
    assert game.locator(".review b").all_text_contents() == account
    expect(game.locator(".nase-banner strong")).to_have_text(rank(explained["score"]))


def test_nothing_in_the_page_singles_out_the_target_until_the_end(visit):
    page = visit(from_file())
    figure = page.locator("#round")
    (deal,) = packs(post(), "round")[0]["deals"][0]["record"]["rounds"]
    safe = [card for card in deal["cards"] if card != deal["target"]]
    for card in safe:
        assert '"target"' not in page.content()
        # Only the sample round, which is another deal, is over.
        assert page.locator(":is(.nase-found, .nase-lost):not(#bits *)").count() == 0
        # It is named exactly as often as the innocent card that is kept for last.
        assert figure.inner_html().count(f">{deal['target']}<") == figure.inner_html().count(
            f">{safe[-1]}<"
        )
        shapes = figure.locator(CARD).evaluate_all(
            "all => all.map(e => e.className + e.getAttributeNames() + e.children.length)"
        )
        assert len(set(shapes)) == 1
        figure.locator(f'{CARD}[data-name="{card}"]').click()
    expect(figure.locator(".nase-found")).to_have_attribute("data-name", deal["target"])


def test_the_games_repeat_no_deal(visit):
    page = visit(from_file(page="embed-game.html"), reduced_motion="reduce")
    rows = page.evaluate(
        """async () => {
          const rows = [], find = (query) => document.querySelector(query);
          while (rows.length < 30) {
            if (rows.length && rows.length % 5 == 0) find(".nase-action").click(); // to the rank
            find(".nase-action").click();
            while (!find("button.nase-card")) await new Promise(requestAnimationFrame);
            rows.push(find(".nase-cards").textContent);
            while (find("button.nase-card")) find("button.nase-card").click();
          }
          return rows;
        }"""
    )
    assert len(set(rows)) == 30


def test_a_round_and_a_result_go_to_a_friend_with_a_link_to_the_same_deal(visit):
    folder, url = odd_post()[0], "https://example.org/dice/"
    page = visit(from_file(folder), before=lambda page: page.add_init_script(SHEET))
    round, game = page.locator("#round"), page.locator("#game")
    play_round(round)
    press(round, "Another round")
    expect(round.locator(CARD)).to_have_count(5)
    play_round(round)
    press(game, "Deal the cards")
    rows = {"#round": cards(round), "#game": cards(game)}
    play_game(game)
    for name, label in [("#round", "Challenge a friend"), ("#game", "Share my result")]:
        press(page.locator(name), label)
        link = page.evaluate("shared.url")
        assert re.fullmatch(rf"{url}index\.html#deal=[\w-]+", link)
        theirs = visit(link.replace(url, f"{folder.as_uri()}/"), PHONE).locator(name)
        expect(theirs).to_be_in_viewport()
        if name == "#game":
            press(theirs, "Deal the cards")
        assert cards(theirs) == rows[name]
        expect(theirs.locator(".notice")).to_be_empty()


def test_with_no_published_address_a_result_goes_alone(visit, address):
    page = visit(address, PHONE, before=lambda page: page.add_init_script(SHEET))
    play_round(page.locator("#round"))
    expect(page.locator("#round .nase-share")).to_have_count(0)
    game = page.locator("#game")
    press(game, "Deal the cards")
    play_game(game)
    press(game, "Share my result")
    (text,) = page.evaluate("Object.values(shared)")
    score = int(game.locator(".nase-total b").text_content())
    assert text.startswith(f"Inspektor Nase: {score}/20, {rank(score)}\n")
    assert (text.count("🟩"), text.count("\n")) == (score, 5)


def test_a_link_of_an_earlier_release_opens_its_round(visit):
    figure = visit(f"{from_file()}#deal=3c8427d9").locator("#round")
    (deal,) = packs(post(), "round", True)[2]["deals"]
    expect(figure.locator(".nase-card bdi")).to_have_text(deal["record"]["rounds"][0]["cards"])
    play_round(figure)
    press(figure, "Another round")
    expect(figure.locator(CARD)).to_have_count(5)


@pytest.mark.parametrize(
    ("link", "figure"),
    [
        ("#deal=0badc0de", "#round"),
        ("?deal=%E0<b>", "#round"),
        ("#deal=game-1", "#game"),
        ("embed-game.html#deal=", "#game"),
    ],
)
def test_a_broken_link_starts_a_new_deal_and_says_so(visit, address, link, figure):
    figure = visit(address + link, PHONE).locator(figure)
    expect(figure.locator(".notice")).to_contain_text("so this is a new one")
    expect(figure.locator(".notice")).to_be_in_viewport()
    expect(figure.locator(CARD)).to_have_count(5)


def test_a_deal_that_cannot_be_loaded_says_so_and_can_be_tried_again(visit, address):
    page = visit(f"{address}embed-game.html")
    page.route("**/game-*.js", lambda route: route.abort())
    press(page, "Deal the cards")
    expect(page.locator(".notice")).to_contain_text("could not be loaded")
    page.unroute("**/game-*.js")
    press(page, "Deal the cards")
    expect(page.locator(CARD)).to_have_count(5)


def tap(button):
    """At a hand's pace. Playwright scrolls each button to the middle of the screen, so its taps
    land on one spot, and the post takes two within 0.7 s for one."""
    button.page.wait_for_timeout(750)
    button.tap()


def double_tap(button):
    """Returns the count that the browser gave each of the two clicks."""
    page = button.page
    page.evaluate("window.counts = []; addEventListener('click', e => counts.push(e.detail), true)")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch, now = page.context.new_cdp_session(page), time.time()
    for step, (kind, points) in enumerate([("touchStart", [point]), ("touchEnd", [])] * 2):
        # Stamped, so that a slow machine does not part the two taps.
        event = {"type": kind, "touchPoints": points, "timestamp": now + 0.06 * step}
        touch.send("Input.dispatchTouchEvent", event)
    page.wait_for_function("counts.length == 2")
    return page.evaluate("counts")


def test_a_double_tap_makes_one_move_and_a_quick_choice_still_counts(visit):
    page = visit(from_file(page="embed-monty.html"), PHONE, has_touch=True, is_mobile=True)
    assert double_tap(page.locator("button.door").first) == [1, 2]
    expect(page.get_by_role("button", name="Stick")).to_be_visible()

    page = visit(from_file(page="embed-cases.html"), PHONE)
    page.get_by_role("button", name="He chooses").dispatch_event("click", {"detail": 2})
    expect(page.locator(".live .nase-cases i")).to_have_count(28)


def test_the_small_figures_by_touch(visit, address):
    page = visit(address, PHONE, has_touch=True, is_mobile=True)
    expect(page.locator("#round .nase-felt")).to_be_in_viewport(ratio=1)
    tap(page.locator(CARD).first)
    expect(page.locator("#round :is(.nase-out, .nase-lost)")).to_have_count(1)
    tap(page.locator("#inspector button.nase-die").first)
    expect(page.locator("#inspector .reveal")).to_contain_text("of the 86 tickets")
    ticket = page.locator("#inspector .reveal .nase-tickets i").first
    expect(ticket).to_have_css("background-image", re.compile(f"{address}assets/art-"))

    answer = page.locator("#puzzle .reveal")
    expect(answer).to_be_empty()
    tap(page.get_by_role("button", name="Fifty-fifty"))
    expect(answer).to_contain_text(re.compile(r"4 of 25.*16%.*4 of 10.*40%"))
    for step, kept, words in [("He chooses", 28, "8 of those 28: 29%"), ("no paw", 40, "50%")]:
        tap(page.get_by_role("button", name=step))
        expect(page.locator("#cases .live .nase-cases i")).to_have_count(kept)
        expect(page.locator("#cases .live")).to_contain_text(words)

    tap(page.locator("button.door").first)
    assert "car" not in page.locator("#monty .live").inner_html()
    tap(page.get_by_role("button", name="Switch"))
    tap(page.get_by_role("button", name="Run 100 shows"))
    assert sum(map(int, page.locator("#monty .nase-bars b").all_text_contents())) == 101


def test_covered_and_turned_dice_give_the_chances_that_explain_gives(visit, tmp_path):
    page = visit(from_file(page="embed-dice.html"))
    chances, clue = page.locator(".nase-belief b"), figure_data(post(), "dice")["clue"]
    covered = chances.all_text_contents()
    expect(page.locator(".nase-covered")).to_have_count(4)
    press(page, "Lift the covers")
    dice = page.locator(".nase-unchosen button")
    first = dice.all_text_contents()
    dice.nth(0).click(click_count=6)  # quick taps all count: six bring it round
    assert dice.all_text_contents() == first
    dice.nth(1).click()
    dice.nth(3).dblclick()
    assert dice.all_text_contents() != first

    row = cards(page)
    roll = page.locator(".nase-die").evaluate_all("all => all.map(die => die.dataset.name)")
    turns = [{"roll": roll, "clue": clue, "eliminated": row[0]}]
    record = {"format": "nase-game/1", "rounds": [{"cards": row, "target": row[0], "turns": turns}]}
    (tmp_path / "game.json").write_text(json.dumps(record), "utf-8")
    (turn,) = explain(tmp_path / "game.json")[0]["rounds"][0]["turns"]
    assert covered == [*map(percent, turn["after_clue"].values())]
    assert chances.all_text_contents() == [*map(percent, turn["after_unchosen"].values())]


def test_by_keyboard(visit):
    page = visit(from_file())
    keys, focused = page.keyboard, page.locator(":focus")
    keys.press("Tab")
    while page.locator(f"#round {CARD}").count():
        expect(focused).to_have_class(re.compile("nase-card"))
        keys.press("Enter")
        page.wait_for_timeout(750)  # or the next is taken for a second press
    expect(focused).to_have_text("Another round")

    def tab_to(query):
        for _ in range(40):
            keys.press("Tab")
            if page.evaluate("query => document.activeElement.matches(query)", query):
                return
        pytest.fail(f"Tab never reached {query}")

    for query, presses, result in [
        ("#inspector .nase-die", 1, "#inspector .reveal .nase-raffle"),
        ("#puzzle button", 1, "#puzzle .answered"),
        ("#cases [aria-pressed=false]", 1, "#cases .live s"),
        ("#dice .nase-action", 1, "#dice button.nase-die"),
        ("#bits button", 1, "#bits button.nase-card:focus"),
        ("#monty button", 2, "#monty .reveal .nase-bars"),
        ("#game button", 1, "#game button.nase-card:focus"),
    ]:
        tab_to(query)
        for again in range(presses):
            page.wait_for_timeout(750 * again)
            keys.press("Space")
        expect(page.locator(result).first).to_be_visible()
    page.get_by_role("slider").press("Home")
    assert len(set(page.locator("#teams .live .mean b").all_text_contents())) == 1


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (WIDE, "light")])
def test_it_fits_and_is_accessible_with_everything_played(visit, viewport, scheme):
    page = visit(from_file(), viewport, color_scheme=scheme, reduced_motion="reduce")
    page.evaluate("""() => {
      window.moved = 0;
      for (const kind of ["animationstart", "transitionrun"])
        addEventListener(kind, () => moved++);
      Element.prototype.animate = () => moved++;
    }""")
    reader.play_everything(page)
    page.get_by_role("slider").press("End")
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert (int(re.search(r"\d+", paper)[0]) < 128) == (scheme == "dark")
    assert reader.broken_drawings(page) == []
    assert reader.hard_to_read(page) == []
    assert clipped(page, "body") == []
    assert serious_faults(page, "html") == []
    assert page.evaluate("moved") == 0


def test_a_teachers_names_stay_text(visit):
    page = visit(from_file(odd_post()[0]), PHONE)
    reader.play_everything(page)
    assert set(cards(page.locator("#round"))) <= set(ODD_NAMES)
    expect(page.locator("bdi *, .nase-prompt *, summary *, img[src=x]")).to_have_count(0)
    expect(page.locator("footer")).to_contain_text("&lt;odd")
    assert clipped(page, "body") == []
    shown = set()
    for deal in packs(odd_post()[0], "round"):  # by link, since one random deal need not hold all
        row = deal["deals"][0]["record"]["rounds"][0]["cards"]
        page.evaluate("name => location.hash = `deal=${name}`", deal["name"])
        expect(page.locator("#round .nase-card bdi")).to_have_text(row)
        shown |= set(row)
    assert shown == set(ODD_NAMES)


@pytest.mark.parametrize(("viewport", "link"), [(PHONE, False), (WIDE, False), (PHONE, True)])
def test_on_a_slow_line_little_is_fetched_and_nothing_jumps(visit, address, viewport, link):
    deal = f"#deal={packs(post(), 'round')[2]['name']}" if link else ""
    page = visit(address + deal, viewport, before=slow_phone)
    page.wait_for_function("window.playable")
    page.wait_for_load_state("networkidle")
    assert 0 < bytes_fetched(page) < 200_000  # by now, much more than the first round needs
    assert page.evaluate("shifts") == 0


@pytest.mark.parametrize(("name", "figures"), [("index.html", 9), ("practice.html", 6)])
def test_with_scripts_off_every_figure_has_a_still(visit, name, figures):
    page = visit(from_file(page=name), PHONE, java_script_enabled=False)
    expect(page.locator(".still:visible")).to_have_count(figures)
    assert all(len(still) > 60 for still in page.locator(".still").all_inner_texts())
    expect(page.locator("button")).to_have_count(0)
    assert reader.hard_to_read(page) == []
    assert clipped(page, "body") == []
