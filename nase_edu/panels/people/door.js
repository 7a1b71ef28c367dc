import { h } from "../../figures/web/dom.js";
import { button, fill } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { field } from "../web/parts.js";
import "./door.css";

// The door: a box for a name, and then at most two questions about it. Returns what draws its view.
export function makeDoor(model, link, el) {
  let drawn = null;

  function naming({ stage, name, limit, shared }) {
    const box = h("input", { type: "text", value: name, required: true, maxlength: limit, autocomplete: "off", autocapitalize: "words" });
    const alone = h("input", { type: "checkbox" });
    const onsubmit = (event) => (event.preventDefault(), link.send({ kind: "door", stage, name: box.value, alone: alone.checked }));
    return h("form", { onsubmit },
      h(".nase-row.nase-answer", {}, field(tr("Your full name"), box), h("button.nase-button.nase-primary", {}, tr("Continue"))),
      shared && model.host && h("label.nase-tick", {}, alone, tr("Only I use this device")));
  }

  // Neither reply is bold, so that a hasty tap cannot open someone else's work.
  const reply = (stage, label, yes) => button(label, () => link.send({ kind: "door", stage, yes }));

  return (view) => {
    const [was, attended] = [drawn, el.matches(":focus-within")];
    drawn = JSON.stringify(view ?? null);
    if (drawn === was) return;
    if (!view) return el.replaceChildren();
    const { stage, told, yes, no, warning } = view;
    const words = h("p", { tabindex: -1 }, told);
    fill(el, words, yes ? h(".nase-row", {}, reply(stage, yes, true), reply(stage, no, false)) : naming(view), warning && h("p.nase-problem", {}, warning));
    if (attended) (el.querySelector("input") ?? words).focus();
    if (attended && yes) link.pause(el.querySelectorAll("button"));
  };
}
