// Stands in for Python while that starts: shows the steps as they were stored, and looks up a beat's replies.
import { $, h } from "../../../figures/web/dom.js";
import { tr } from "../../../figures/web/words.js";
import { hasWorked, keepPlace, readProgress } from "./files.js";
import { withTexts } from "./stored_texts.js";

const FETCHING = {
  html: h("p.waits.theirs", { "data-failed": tr("Your progress is kept, but it cannot be shown without Python.") }, tr("Fetching your progress…")).outerHTML,
};
const MOST_TAPS = 300;

export function understudy({ page, folder, hear }) {
  const { texts, messages } = JSON.parse($("stored").textContent);
  const filled = (value) => withTexts(value, texts);
  const { places } = readProgress() ?? { places: {} };
  const worked = hasWorked();
  const [beats, drawn] = [new Map(), new Map()];
  const tapsAt = (place) => readProgress()?.places[place]?.split("\n").filter(Boolean) ?? [];

  // The view that these taps lead to, if it is stored. A bet is several taps in one.
  // After a button's label comes its place, by which another language finds it: see beat.py.
  function viewAfter({ views }, taps) {
    let [view, way] = [views[0], []];
    for (const tap of taps) {
      const [name, place] = tap.split("\t");
      const labels = filled(view.labels);
      way.push(labels.includes(name) ? name : (labels[place] ?? name));
      if (Object.hasOwn(view.next, way.join("\n"))) [view, way] = [views[view.next[way.join("\n")]], []];
    }
    return way.length ? null : view;
  }

  function partsAfter(beat, taps) {
    const view = viewAfter(beat, taps);
    const parts = view && filled(view.parts);
    return parts && { ...parts, view: { ...parts.view, step: taps.length } };
  }

  // What was stored is a newcomer's. Someone who has been here waits for their own.
  function asTheirs({ views, place, ...stored }) {
    const block = filled(stored);
    if (views) {
      const parts = partsAfter({ views }, tapsAt(place));
      if (parts) beats.set(block.panel, { views, place, block });
      return parts ? Object.assign(block, { parts: { ...block.parts, ...parts } }) : FETCHING;
    }
    if (block.kind === "Journey" && (worked || Object.keys(places).some((name) => name !== page))) return [FETCHING, bareMap(block)];
    const personal = block.kind && !(block.kind === "Explorer" && block.parts.done);
    if (!personal || !worked) return block;
    return page === "home" ? [] : FETCHING; // the home page says it once, above its map
  }

  // It leads to the lessons, and says nothing of how far anyone has come. It is drawn again when
  // Python answers, which would lose a download, so it offers none.
  function bareMap(journey) {
    const { view } = journey.parts;
    Object.assign(view, { door: null, kept: false, skills: [], steps: view.steps.map((step) => ({ ...step, next: false })) });
    return journey;
  }

  function tapsOf({ kind, value }, { cards }, labels) {
    if (kind === "bet") return cards.flatMap(({ name }, at) => Array(value[at]).fill(name));
    return [labels.includes(value) ? `${value}\t${labels.indexOf(value)}` : value];
  }

  // Returns whether it could answer.
  function answer({ panel, move, place }) {
    if (place && Object.hasOwn(messages[0].former, places[page] ?? "")) return false; // Python must see an older release's place first
    if (place) return keepPlace(page, place), true;
    const beat = beats.get(panel);
    if (!beat || !move || !readProgress()) return false;
    const [before, { view }] = [tapsAt(beat.place), beat.block.parts];
    const labels = filled(viewAfter(beat, before)?.labels ?? []);
    const taps = move.kind === "again" ? [] : [...before, ...tapsOf(move, view, labels)];
    // A die may have turned since it was tapped: then it is the same die that counts.
    if (view.pick === "turn" && move.kind === "place" && !view.roll.dice.some(({ symbol }) => symbol === move.value)) {
      const die = beat.views.flatMap(({ parts }) => parts.view.roll?.dice ?? []).find(({ symbol }) => symbol === move.value)?.die;
      taps[taps.length - 1] = view.roll.dice.find((each) => each.die === die)?.symbol ?? "";
    }
    const stale = view.pick !== "turn" && move.step !== before.length;
    const parts = partsAfter(beat, stale ? before : taps);
    if (!parts || taps.length >= MOST_TAPS) return false;
    if (!stale) keepPlace(beat.place, taps.join("\n"));
    Object.assign(beat.block.parts, parts);
    hear({ panel, parts });
    hear({ panel, parts: { answer: { id: move.id, problem: "" } } });
    return true;
  }

  // Python's own step. Where it agrees with what is drawn, nothing is drawn again under the reader's finger.
  function takeOver(message) {
    const [old, shape] = [drawn.get(message.step), (blocks) => JSON.stringify(blocks.map(({ panel, kind, html }) => [panel, kind, html]))];
    drawn.delete(message.step);
    if (!old || shape(old) !== shape(message.blocks)) return hear(message);
    message.blocks.forEach(({ panel, parts }, at) => {
      const changed = Object.entries(parts ?? {}).filter(([name, part]) => JSON.stringify(part) !== JSON.stringify(old[at].parts[name]));
      if (changed.length) hear({ panel, parts: Object.fromEntries(changed) });
    });
  }

  const [opening, ...steps] = messages;
  hear({ ...opening, place: places[page], shows: { folder } });
  for (const { step, blocks } of steps) {
    drawn.set(step, blocks.flatMap(asTheirs));
    hear({ step, blocks: structuredClone(drawn.get(step)) });
  }
  return { answer, takeOver };
}
