"""What a reader of the post does, and sees."""

from playwright.sync_api import expect

CARD = "button.nase-card"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).dispatch_event("click")


def cards(figure):
    figure.locator(".nase-card").first.wait_for()
    return figure.locator(".nase-card").evaluate_all("all => all.map(card => card.dataset.name)")


PLAY = """(figure, places) => {
  const all = (query) => [...figure.querySelectorAll(query)];
  const chances = [];
  while (all("button.nase-card").length) {
    chances.push(all(".nase-belief b").map((each) => each.textContent));
    all("button.nase-card")[places.shift()].click();
  }
  return chances;
}"""


def play_round(figure, choose=lambda count: count - 1):
    """To its end. Returns the chances that were under the cards on each turn, if any."""
    figure.locator(CARD).first.wait_for(state="attached")
    places = [choose(count) for count in range(figure.locator(CARD).count(), 1, -1)]
    return figure.locator(".nase-table").evaluate(PLAY, places)


def play_game(game, choose=lambda count: count - 1):
    """Returns each round's chances, and what was told of it."""
    rounds = []
    for onward in [*["Next round"] * 4, "See my rank"]:
        rounds.append((play_round(game, choose), told(game)))
        press(game, onward)
    expect(game.locator(".nase-banner")).to_contain_text("Your rank")
    return rounds


def told(figure):
    return figure.locator(".nase-debrief").evaluate(
        """sheet => ({
          judged: sheet.querySelector(".nase-judged").textContent,
          turns: sheet.querySelectorAll(".nase-worth li").length,
        })"""
    )


def play_everything(page):
    play_round(page.locator("#round"))
    page.locator("#inspector button.nase-die").first.dispatch_event("click")
    for name in ("Fifty-fifty", "He chooses the leaf", "Lift the covers", "Deal the cards"):
        press(page, name)
    for _ in range(2):
        page.locator("button.door").first.dispatch_event("click")
    play_game(page.locator("#game"))
    press(page.locator("#game"), "Share my result")
    page.locator(".live details").evaluate_all("all => all.forEach(each => each.open = true)")


def download(page, figure, path):
    figure.locator("details.looking-back").evaluate_all("all => all.forEach(it => it.open = true)")
    # Or a click so soon after the last download, and in the same spot, would be a double tap.
    page.keyboard.press("Tab")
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
            bits: texts(turn, ".nase-bar b"),
            chances: [...turn.querySelectorAll(".nase-grid tbody tr")]
              .map(row => texts(row, "bdi, td")),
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


def hard_to_read(page):
    """Names of cards and dice that are smaller than 12 px, or broken within a word."""
    return page.locator(":is(.nase-name, .row bdi, .still-table bdi):visible").evaluate_all(
        """names => names.filter(name => {
          const broken = [...name.textContent.matchAll(/[^\\s-]+/g)].some(word => {
            const range = new Range();
            range.setStart(name.firstChild, word.index);
            range.setEnd(name.firstChild, word.index + word[0].length);
            return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
          });
          return broken || parseFloat(getComputedStyle(name).fontSize) < 12;
        }).map(name => name.textContent)"""
    )
