"""Every page of the course, tapped at random, in a language other than English."""

from random import Random

import pytest

from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.bayes import DERIVED
from tests.browser.support import PHONE, clipped
from tests.languages.made_up import left_out_of

PAGES = list(our_course().pages)
# What the teacher's forms tell her to type: gaps, LaTeX, a key, and the ids of mistakes.
TO_TYPE = ["{total}", "{both}", "{only_a}", "{a.prior}", "{name}", r"\frac", "“table”"]
TO_TYPE += [", ".join(slip.id for slip in DERIVED)]
TYPED = ["1/3", "0,5", "12", "?"]
# One move in each panel, chosen by these numbers from 0 to 1. It ends when Python has answered all.
MOVE = """async ([picks, typed]) => {
  const panels = [...document.querySelectorAll("main [data-place]")];
  for (const [at, panel] of panels.entries()) {
    const pick = (among) => among[Math.floor(picks[at % picks.length] * among.length)];
    panel.querySelectorAll("details").forEach((each) => (each.open = true));
    for (const box of panel.querySelectorAll("input[type=text]")) {
      if (!box.checkVisibility()) continue;
      box.value = typed;
      box.dispatchEvent(new Event("input", {bubbles: true}));
    }
    pick([...panel.querySelectorAll("input[type=radio]")])?.click();
    const buttons = [...panel.querySelectorAll("button:enabled:not([aria-disabled=true])")];
    pick(buttons.filter((each) => each.checkVisibility()))?.click();
  }
  do await new Promise((later) => setTimeout(later, 30));
  while (document.querySelector("main [data-busy]"));
}"""
# Words that are wider than the box that they are in, or that a narrow box breaks in the middle.
SQUEEZED = """root => {
  const found = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const box = node.parentElement;
    if (!box.checkVisibility() || box.closest("pre, code, math, svg, textarea")) continue;
    if (box.getBoundingClientRect().width <= 1) continue; // for screen readers alone
    for (const word of node.data.matchAll(/\\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [parts, own] = [range.getClientRects(), box.getBoundingClientRect()];
      const broken = parts.length > 1 && Math.abs(parts[0].top - parts[1].top) > 4;
      if (broken || parts[0]?.right > own.right + 2) found.push(word[0]);
    }
  }
  return found;
}"""


def wander(visit, app, name, moves):
    """Yields the page as it opens, and after each move."""
    address = f"{app}/" if name == "home" else f"{app}/{name}/#all"
    page, chance = visit(address, PHONE, reduced_motion="reduce"), Random(name)
    page.evaluate("window.print = () => {}")
    page.wait_for_function("() => document.querySelector('#steps > section:last-child')?.models")
    yield page
    for _ in range(moves):
        page.evaluate(MOVE, [[chance.random() for _ in range(40)], chance.choice(TYPED)])
        yield page


@pytest.mark.parametrize("moves", [3, pytest.param(40, marks=pytest.mark.matrix)])
@pytest.mark.parametrize("name", PAGES)
def test_no_english_is_left_on_any_page(visit, made_up_app, name, moves):
    english = set()
    for page in wander(visit, made_up_app, name, moves):
        english.update(left_out_of(page, *TO_TYPE))
    assert sorted(english) == []
    assert page.get_attribute("html", "lang") == "qaa"
    assert page.locator(".failure").count() == 0


@pytest.mark.matrix
@pytest.mark.parametrize("name", PAGES)
def test_long_german_words_fit_a_phone(visit, german_app, name):
    faults = set()
    for page in wander(visit, german_app, name, 25):
        faults.update(clipped(page, "body"), page.locator("body").evaluate(SQUEEZED))
    assert sorted(faults) == []
