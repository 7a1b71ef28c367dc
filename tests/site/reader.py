"""What a reader of the post does, and sees."""

from playwright.sync_api import expect

CARD = "button.nase-card"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).dispatch_event("click")


def cards(figure):
    figure.locator(".nase-card").first.wait_for()
    return figure.locator(".nase-card").evaluate_all("all => all.map(card => card.dataset.name)")


def play_round(figure, choose=lambda count: count - 1):
    """To its end. Returns the chances that were under the cards on each turn, if any."""
    figure.locator(CARD).first.wait_for()
    chances = []
    while count := figure.locator(CARD).count():
        chances.append(figure.locator(".nase-belief b").all_text_contents())
        figure.locator(CARD).nth(choose(count)).dispatch_event("click")
    return chances


def play_game(game, choose=lambda count: count - 1):
    chances = [play_round(game, choose)]
    for _ in range(4):
        press(game, "Next round")
        chances.append(play_round(game, choose))
    expect(game.locator(".nase-banner")).to_contain_text("Your rank")
    return chances


def play_everything(page):
    play_round(page.locator("#round"))
    page.locator("#inspector button.nase-die").first.dispatch_event("click")
    for name in ("Fifty-fifty", "He picks the leaf", "Lift the covers", "Deal the cards"):
        press(page, name)
    for _ in range(2):
        page.locator("button.door").first.dispatch_event("click")
    play_game(page.locator("#game"))
    press(page.locator("#game"), "Challenge a friend")
    page.locator(".live details").evaluate_all("all => all.forEach(each => each.open = true)")


def download(page, figure, path):
    with page.expect_download() as arriving:
        figure.get_by_role("button", name="Download the record").click()
    arriving.value.save_as(path)
    return path


def debrief(figure):
    """Each turn's bits, the chances of each card on the table, and the move's verdict."""
    return figure.locator(".turns > li").evaluate_all(
        """turns => turns.map(turn => {
          const texts = (root, css) => [...root.querySelectorAll(css)].map(e => e.textContent);
          return {
            bits: texts(turn, ".step b"),
            chances: [...turn.querySelectorAll("tbody tr")].map(row => texts(row, "bdi, td")),
            words: texts(turn, "summary, details > p").join(" "),
          };
        })"""
    )


def broken_drawings(page):
    return page.locator("img:visible").evaluate_all(
        """async all => (await Promise.all(all.map(image => {
          image.loading = "eager";
          return image.decode().then(() => null, () => image.src);
        }))).filter(Boolean)"""
    )
