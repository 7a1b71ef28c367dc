// A case on the table, as a lesson has it.
import { h } from "../../figures/web/dom.js";
import { linkToPython } from "../web/link.js";
import { liveGame } from "./playing.js";

// `hint` goes right under the felt, and `more` beside the switch for the chances.
// A lesson has neither, and offers that switch only to turn it off, since it gives the card away.
export function caseTable(link, model, { hint, more } = {}) {
  const { play, beliefs, assumption, parts: [problem, warnings, felt, ...under] } = liveGame(link, model);
  const picked = h("p.nase-note");
  link.watch("view", (view) => {
    picked.textContent = view.picked ?? "";
    beliefs.hidden = !more && !view.beliefs;
  });
  const table = h("div", {}, felt, hint, under, h(".nase-row.nase-switches", {}, more, beliefs), assumption, picked);
  return { play, table, alerts: [problem, warnings] };
}

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const { table, alerts } = caseTable(link, model);
  link.root.append(...alerts, table);
  link.hello();
  return link.close;
}
