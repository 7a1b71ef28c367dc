"""Sounds are short and soft, wait for a tap, and mind their switch."""

from playwright.sync_api import expect

from tests.browser.published import static_host
from tests.browser.table import click, find_table
from tests.support import ROOT

LISTEN = """
window.played = 0;
for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
  const start = kind.prototype.start;
  kind.prototype.start = function (...given) { window.played += 1; start.apply(this, given); };
}
"""
MEASURE = """async () => {
  globalThis.NASE_WORDS = { texts: {}, decimal: "." }; // Python gives a bundle these
  const { SOUNDS, render } = await import("/figures/web/sound.js");
  const measured = {};
  for (const name of Object.keys(SOUNDS)) {
    const context = new OfflineAudioContext(1, 2 * 44100, 44100);
    render(context, name, 0);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const seconds = levels.findLastIndex((level) => level > 0.001) / 44100;
    measured[name] = [seconds, levels.reduce((peak, level) => Math.max(peak, level))];
  }
  return measured;
}"""
UNOFFERED = """async () => {
  globalThis.NASE_WORDS = { texts: {}, decimal: "." }; // Python gives a bundle these
  const { sound, soundSwitch } = await import("/figures/web/sound.js");
  addEventListener("click", () => sound("solved"));
  return soundSwitch();
}"""


def listen(page):
    page.add_init_script(LISTEN)


def sounds_of_a_move(table):
    before = table.page.evaluate("played")
    click(table, table.locator("button.nase-card, .nase-action").first)
    return table.page.evaluate("played") - before


def test_the_table_sounds_after_a_tap_unless_it_is_switched_off(visit, app):
    page = visit(f"{app}/play/", before=listen, reduced_motion="reduce")
    table = find_table(page)
    assert page.evaluate("played") == 0
    assert sounds_of_a_move(table) > 0
    table.get_by_role("switch", name="Sound").uncheck()
    assert sounds_of_a_move(table) == 0
    page.reload()
    expect(find_table(page).get_by_role("switch", name="Sound")).not_to_be_checked()
    assert sounds_of_a_move(table) == 0
    table.get_by_role("switch", name="Sound").check()
    assert sounds_of_a_move(table) > 0


def test_each_sound_is_short_and_soft_and_none_plays_unless_the_page_offers_it(visit):
    with static_host(ROOT / "nase_edu") as host:
        page = visit(f"http://127.0.0.1:{host.server_port}/", before=listen)
        assert page.evaluate(UNOFFERED) is False
        page.get_by_role("heading").click()
        assert page.evaluate("played") == 0
        measured = page.evaluate(MEASURE)
    assert len(measured) >= 5
    for name, (seconds, peak) in measured.items():
        assert 0.02 < seconds < 1.3 and 0.02 < peak < 0.35, (name, seconds, peak)
