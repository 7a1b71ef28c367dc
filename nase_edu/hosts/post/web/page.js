// What every figure shares.
import { makeTable } from "../../../figures/table/table.js";
import { h } from "../../../figures/web/dom.js";
import { button, chip, showHtml } from "../../../figures/web/parts.js";
import { publicLinks } from "../../../figures/web/share.js";
import { numeral } from "../../../figures/web/words.js";

const drawings = new Map();
export const packs = new Map();
export let look; // the Inspector's `portraits`, what to `ask` on a turn, the `sources` of bits with their names, and a turn's empty `bars`

export function begin(given) {
  look = given;
}

export function receive(pack) {
  packs.set(pack.name, pack);
  addArt(pack.art);
}

export function addArt(pairs) {
  for (const [name, address] of pairs) if (!drawings.has(name)) drawings.set(name, address);
}

// Fetches drawings before the table shows them.
export function warmUp(names) {
  for (const name of names) if (drawings.has(name)) new Image().src = drawings.get(name);
}

// A script tag, because a page opened from a file may not fetch.
export function load({ name, src }) {
  return new Promise((resolve, reject) => {
    if (packs.has(name)) return resolve(packs.get(name));
    const done = () => (packs.has(name) ? resolve(packs.get(name)) : reject());
    document.head.append(h("script", { src, onload: done, onerror: done }));
  });
}

// A second tap or Enter is meant for the button that has just gone, not for what took its place.
// `once` stops a double click; this also stops a slower one. Moving away, or Tab, is a new thought.
(function ignoreSecondTaps() {
  const [SOON, NEAR] = [700, 30]; // milliseconds, pixels
  let last = null;
  addEventListener("keydown", ({ key }) => key === "Tab" && (last = null));
  addEventListener("click", (event) => {
    if (!event.isTrusted) return;
    const { timeStamp: time, clientX: x, clientY: y, detail: taps } = event;
    const gone = last?.button && !last.button.offsetParent && time - last.time < SOON;
    if (gone && (taps ? Math.hypot(x - last.x, y - last.y) < NEAR : !last.taps)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { button: event.target.closest("button:not(.dice .nase-die)"), time, x, y, taps };
    }
  }, true);
})();

// A link that gives a friend this deal, or "" if the post has no address that they could open.
export const linkToDeal = (name) => publicLinks(document.querySelector("link[rel=canonical]")?.href.replace(/[^/]*$/, ""), "index.html")(`#deal=${name}`);

export const list = (value) => (Array.isArray(value) ? value : []);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
export const keyedButton = (label, act, more) => button(label, act, { "data-key": label, ...more }); // keeps the focus
export const pictured = (name, called = name) => chip(called, drawings.get(name));

// Browsers disagree on where a relative address in a style's variable starts from, so it is made whole.
export function fromPython(html) {
  const shown = showHtml(h("div"), html);
  for (const { style, dataset } of shown.querySelectorAll("[data-art]")) style.setProperty("--art", `url("${new URL(dataset.art, location.href)}")`);
  return shown;
}

// Python draws the bars, empty. Each of a bar's `spans` is where it begins on its track, and how wide it is.
export function setBar(bar, label, ...spans) {
  bar.querySelector("b").textContent = label;
  bar.querySelectorAll("i").forEach(({ style }, index) => ([style.left, style.width] = spans[index].map((share) => `${100 * share}%`)));
}

// As Python prints it: an exact half goes to the even digit.
export function rounded(number, digits) {
  const half = Math.abs(number * 2 ** (digits + 1)) % 2 === 1;
  const even = (2 * Math.round((number * 10 ** digits) / 2)) / 10 ** digits;
  return (half ? even : number).toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}
export const fixed = (number, digits) => numeral(rounded(number, digits)).replace("-", "−");
export const signed = (number, digits) => fixed(number, digits).replace(/^(?!−)/, "+");

export function table(onMove) {
  const element = h("div");
  return [element, makeTable(element, { art: (name) => drawings.get(name), portrait: (mood) => look.portraits[mood], onMove })];
}

// One button for each choice; the one last pressed stays down. Not through `once`: choosing twice
// does no harm, and a phone takes two quick taps on neighbours for a double tap.
export function choices(labels, choose, name) {
  const press = (index) => {
    buttons.forEach((each, place) => each.setAttribute("aria-pressed", place === index));
    choose(index);
  };
  const buttons = labels.map((label, index) => keyedButton(label, null, { onclick: () => press(index), "aria-pressed": "false" }));
  return [h(".choices", { role: "group", "aria-label": name }, buttons), press];
}

export function bringIntoView(element, block = "nearest") {
  // In a frame this would scroll somebody else's post.
  if (parent === window) element.scrollIntoView({ block });
}
