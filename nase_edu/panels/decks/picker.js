// Picking a picture or a symbol. Parts are changed in place, so that quick hands lose no click.
import { h, keepingFocus, once } from "../../figures/web/dom.js";
import { button, image } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { field, lookUp } from "../web/parts.js";
import "./picker.css";

// Fills `element` with what `build` makes, but only if `key` has changed.
export function rebuild(element, key, build) {
  const text = JSON.stringify(key);
  if (element.builtFor === text) return;
  element.builtFor = text;
  keepingFocus(element, () => element.replaceChildren(...[build()].flat().filter(Boolean)));
}

// A question asked in place. `answer` gets true or false. The keyboard starts on the safe answer.
export function question() {
  const element = h("div");
  const drop = () => element.replaceChildren();
  function ask(text, yes, no, answer) {
    const from = element.getRootNode().activeElement;
    const reply = (label, value) => button(label, () => (drop(), from?.focus(), answer(value)));
    const safe = reply(no, false);
    element.replaceChildren(h(".nase-callout.nase-asking", { role: "alertdialog", "aria-label": text },
      h("p", {}, text), h(".nase-row", {}, safe, reply(yes, true))));
    safe.focus();
  }
  return { element, ask, drop };
}

// What a picture or a symbol is called, if any of these parts of a view knows. Its id is English.
export const labelIn = (parts, id) => parts.map((part) => lookUp(part?.called ?? {}, id)).find(Boolean) ?? id;

function tile(name, looks, act) {
  const label = labelIn([looks], name);
  const letters = Math.max(...label.split(" ").map((word) => word.length));
  return h("button.nase-tile", { ...once(act), "data-name": name, "data-key": `tile ${name}`, title: label },
    image(lookUp(looks.art, name)), h("bdi", { style: `--letters:${letters}` }, label), h("b"));
}

// `state(name)` gives { pressed, barred, why, badge }. A group is one stop for Tab; arrows move within it.
function tileGroup(group) {
  const open = () => [...group.querySelectorAll(".nase-tile:enabled")];
  const rest = (at) => open().forEach((each) => (each.tabIndex = each === at ? 0 : -1));
  group.addEventListener("focusin", ({ target }) => target.matches(".nase-tile") && rest(target));
  group.addEventListener("keydown", (event) => {
    const [all, from] = [open(), event.target];
    const left = (each) => Math.round(each.getBoundingClientRect().left);
    const [earlier, later] = [all.slice(0, all.indexOf(from)).reverse(), all.slice(all.indexOf(from) + 1)];
    const inColumn = (some) => some.find((each) => left(each) === left(from));
    const moves = {
      ArrowLeft: () => earlier[0], ArrowRight: () => later[0], Home: () => all[0], End: () => all.at(-1),
      ArrowUp: () => inColumn(earlier), ArrowDown: () => inColumn(later),
    };
    if (!moves[event.key]) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });
  return (state) => {
    const active = group.getRootNode().activeElement;
    const all = [...group.querySelectorAll(".nase-tile")];
    for (const each of all) {
      const { pressed, barred, badge, why } = state(each.dataset.name);
      each.title = why || each.querySelector("bdi").textContent;
      each.ariaPressed = Boolean(pressed);
      each.disabled = Boolean(barred);
      each.lastChild.textContent = badge || "";
    }
    const next = all.includes(active) && (all.slice(all.indexOf(active)).find((each) => !each.disabled) ?? open()[0]);
    rest(next || open().find((each) => each.ariaPressed === "true") || open()[0]);
    if (next && next !== active) next.focus({ preventScroll: true });
  };
}

// `barredNote` says why some are barred. Each says so for itself when it is searched for.
export function picturePicker(send, pick, barredNote) {
  let shown = { names: [] };
  const find = () => send({ kind: "find", value: input.value });
  async function onkeydown({ key, repeat, isComposing }) {
    if (key !== "Enter" || repeat || isComposing || !input.value) return;
    input.select(); // ready for the next name
    await find();
    group.querySelector(".nase-tile")?.click(); // if that is barred, the next is not what was meant
  }
  const input = h("input", { type: "text", autocomplete: "off", maxlength: 100, oninput: find, onkeydown });
  const group = h(".nase-tiles", { role: "group", "aria-label": tr("Pictures") });
  const note = h("p.nase-note", { role: "status" });
  const mark = tileGroup(group);
  function draw(tiles, state) {
    if (tiles.search !== shown.search && !input.matches(":focus")) input.value = tiles.search;
    shown = tiles;
    const art = (name) => lookUp(tiles.art, name);
    const key = tiles.names.map((name) => [name, art(name)?.length]);
    rebuild(group, key, () => tiles.names.map((name) => tile(name, tiles, () => pick(name))));
    const whys = tiles.names.map((name) => state(name).why).filter(Boolean);
    note.textContent = [tiles.note, tiles.search ? whys[0] : whys.length > 0 && barredNote].filter(Boolean).join(" ");
    mark(state);
  }
  return { element: h("div", {}, field(tr("Find a picture"), input), group, note), input, draw };
}

// Laid out like the kit's table of dice: a row for each die, a column for each number rolled.
export function dicePicker(label, pick) {
  const element = h(".nase-dice", { role: "group", "aria-label": label });
  const mark = tileGroup(element);
  function draw(box, state) {
    const { dice, art } = box;
    const row = (die, index) =>
      h("div", { role: "group", "aria-label": tr("Die {n}", { n: index + 1 }) },
        h("span", { "aria-hidden": "true" }, h("small", {}, tr("Die", { context: "one of the dice" }), " "), index + 1),
        die.map((name) => tile(name, box, () => pick(name))));
    const numbers = h("div", { "aria-hidden": "true" }, ["", 1, 2, 3, 4, 5, 6].map((n) => h("span", {}, n)));
    rebuild(element, [dice, box.called, Object.values(art).map((src) => src.length)], () => [numbers, ...dice.map(row)]);
    mark(state);
  }
  return { element, draw };
}
