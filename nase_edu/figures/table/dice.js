// A die, and the name under a die or a card.
import { h } from "../web/dom.js";
import { image } from "../web/parts.js";
import { tr } from "../web/words.js";

// Long names shrink to fit, as far as they stay legible.
export function nameLabel(name) {
  const width = (word) =>
    [...word].reduce((sum, letter) => sum + (/[mwMW\u2e80-\uffff]/.test(letter) ? 1.6 : /[fijlrt]/.test(letter) ? 0.7 : /[a-z]/.test(letter) ? 1.05 : 1.25), 0);
  const longest = Math.max(...name.split(" ").map(width)).toFixed(1);
  return h("bdi.nase-name", { style: `--letters:${longest}`, "data-words": name }, name);
}

// Given a button's `handlers`, it is one.
export function drawDie(die, art, handlers) {
  const covered = die.symbol == null;
  const name = covered ? tr("die {n}", { n: die.die }) : (die.called ?? die.symbol);
  const word = covered ? "?" : [...name].slice(0, 2).join("");
  const cube = h(
    `span.nase-cube${covered ? ".nase-covered" : ""}`,
    { "data-die": die.die, title: die.die ? tr("Die {n}", { n: die.die }) : null },
    (!covered && image(art(die.symbol))) || h("b", { "aria-hidden": "true" }, word),
  );
  return h(`${handlers ? "button" : "div"}.nase-die`, { ...handlers, "data-name": die.symbol },
    cube, nameLabel(name), die.note != null && h("small", {}, die.note));
}

// Its place in the row, which the clue slides out of.
export const dieSlot = (die, drawn) =>
  h(`.nase-slot.nase-${die.clue ? "clue" : "unchosen"}`, {}, die.clue && h("span.nase-heading", {}, tr("Clue")), drawn);
