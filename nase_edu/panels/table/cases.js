// A case on the table, under the ladder if there is one.
import { h } from "../../figures/web/dom.js";
import { button, fill, refill } from "../../figures/web/parts.js";
import { linkToPython } from "../web/link.js";
import { liveGame } from "./playing.js";
import "./cases.css";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const { play, beliefs, assumption, parts } = liveGame(link, model);
  const ladder = h(".nase-ladder", { role: "group", "aria-label": "Cases" });
  const [brief, sharing, picked] = [h("p"), h("div"), h("span.nase-note")];
  link.root.append(ladder, brief, ...parts.slice(0, 3), sharing, ...parts.slice(3), h(".nase-row", {}, beliefs, picked), assumption);

  const rung = ({ name, title, marks, told, open }) =>
    button([h("span", {}, title), h("small", { role: "img", "aria-label": told }, marks)], () => play({ kind: "open", value: name }),
      { "aria-pressed": String(open), "data-key": name });

  // A page may be refused the clipboard, so the text shows too.
  function drawShare(text) {
    const shown = h("textarea", { readonly: true, rows: 6, "aria-label": "Your result", onfocus: () => shown.select() }, text);
    const said = h("span", { role: "status" });
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        said.textContent = "Copied.";
      } catch {
        shown.focus();
        said.textContent = "Selected: copy it now.";
      }
    };
    return h(".nase-row.nase-share", {}, shown, button("Copy my result", copy, { class: "nase-primary" }), said);
  }

  link.watch("view", (view) => {
    ladder.hidden = !view.ladder.length;
    refill(ladder, view.ladder.map(rung));
    fill(brief, ladder.hidden && h("strong", {}, `${view.title}. `), view.brief);
    fill(sharing, view.share && drawShare(view.share));
    picked.textContent = ((view.beliefs || view.debrief) && view.picked) || "";
  });
  link.hello();
  return link.close;
}
