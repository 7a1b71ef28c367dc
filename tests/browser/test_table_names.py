"""Names on the table that every front end shares are legible and whole."""

import pytest

from nase_edu.figures.cast import portrait
from tests.browser.published import static_host
from tests.browser.support import clipped
from tests.post.reader import hard_to_read
from tests.support import ROOT

TEACHERS = [
    ["Photosynthesis", "mitochondrion", "cell", "the French Revolution", "WORKMANSHIP"],
    ["Schmetterlingsflügel", "достопримечательность", "Wohnungsbaugesellschaft", "Ei", "Öl"],
]
DRAW = """async ([cards, dice, art]) => {
  globalThis.NASE_WORDS = { texts: {}, decimal: "." }; // Python gives a bundle these
  const { makeTable } = await import("/figures/table/table.js");
  const roll = dice.map((symbol, place) => ({ symbol, die: place + 1, clue: place == 0 }));
  makeTable(document.querySelector("div"), { art: () => art })({
    cards: cards.map((name) => ({ name, state: "up", belief: 0.2, label: "20%" })),
    roll: { key: "still", dice: roll },
    earlier: [{ dice: roll, eliminated: "owl" }],
    pick: "card",
  });
  const boxes = [...document.querySelectorAll(".nase-card")].map((e) => e.getBoundingClientRect());
  return [new Set(boxes.map((box) => box.top)).size, Math.min(...boxes.map((box) => box.width))];
}"""
SHEETS = ["charts/palette", "figures/table/table", "figures/table/debrief"]


@pytest.fixture(scope="module")
def sources():
    """The address of the package's own files, which a browser can import as they are."""
    with static_host(ROOT / "nase_edu") as host:
        yield f"http://127.0.0.1:{host.server_port}/"


@pytest.mark.parametrize("width", [360, 700])
def test_no_name_is_tiny_or_broken_in_a_word(visit, sources, deck, german, width):
    page = visit(sources, {"width": width, "height": 740})
    links = "".join(f'<link rel="stylesheet" href="{sheet}.css">' for sheet in SHEETS)
    page.set_content(f"<!doctype html>{links}<div></div>")
    pictures, symbols = (sorted(names, key=len) for names in (deck.pictures, deck.symbols))
    longest = [sorted(map(deck.label, ids), key=len)[-5:] for ids in (pictures, symbols)]
    for art in (portrait(), None):
        for cards, dice in [
            (pictures[-5:], symbols[-5:]),
            longest,
            *zip(TEACHERS, TEACHERS, strict=True),
        ]:
            _, narrowest = page.evaluate(DRAW, [cards, dice, art])
            assert hard_to_read(page) == [] and clipped(page, "body") == []
            assert narrowest >= 44
        usual = ["strawberry", "rabbit", "kite", "owl", "pizza"]
        assert page.evaluate(DRAW, [usual, symbols[-5:], art])[0] == 1
        page.evaluate(DRAW, [["W" * 100, "漢" * 100, *usual[:3]], ["m" * 100, *symbols[:4]], art])
        assert clipped(page, "body") == []
