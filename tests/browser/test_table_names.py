"""Names on the table that every front end shares are legible and whole."""

import pytest

from nase_edu.figures.art import PORTRAIT, data_uri
from nase_edu.figures.web import TABLE_CSS, TABLE_JS, joined
from tests.browser.support import clipped
from tests.post.reader import hard_to_read

TEACHERS = [
    ["Photosynthesis", "mitochondrion", "cell", "the French Revolution", "WORKMANSHIP"],
    ["Schmetterlingsflügel", "достопримечательность", "Wohnungsbaugesellschaft", "Ei", "Öl"],
]
DRAW = """([cards, dice, art]) => {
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


@pytest.mark.parametrize("width", [360, 700])
def test_no_name_is_tiny_or_broken_in_a_word(visit, deck, width):
    page = visit("about:blank", {"width": width, "height": 740})
    page.set_content(f"<!doctype html><style>{joined(*TABLE_CSS)}</style><div></div>")
    page.add_script_tag(content=joined(*TABLE_JS))
    pictures, symbols = (sorted(names, key=len) for names in (deck.pictures, deck.symbols))
    for art in (data_uri(PORTRAIT), None):
        for cards, dice in [(pictures[-5:], symbols[-5:]), *zip(TEACHERS, TEACHERS, strict=True)]:
            _, narrowest = page.evaluate(DRAW, [cards, dice, art])
            assert hard_to_read(page) == [] and clipped(page, "body") == []
            assert narrowest >= 44
        usual = ["strawberry", "rabbit", "kite", "owl", "pizza"]
        assert page.evaluate(DRAW, [usual, symbols[-5:], art])[0] == 1
        page.evaluate(DRAW, [["W" * 100, "漢" * 100, *usual[:3]], ["m" * 100, *symbols[:4]], art])
        assert clipped(page, "body") == []
