// The table, a picture under it, and nothing else.
import { animateTable } from "../../figures/table/motion.js";
import { makeTable } from "../../figures/table/table.js";
import { h, keepingFocus, once } from "../../figures/web/dom.js";
import { showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { inTurn, lookUp } from "../web/parts.js";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const send = inTurn(link);
  const view = () => model.get("view");
  const play = (move) => send({ ...move, step: view().step });
  const [felt, below, warning] = [h("div"), h(".nase-output"), h("p.nase-problem")];
  const again = h("button.nase-again", once(() => play({ kind: "again" })), tr("Play this again"));
  const draw = makeTable(felt, { art: (name) => lookUp(view().art, name), portrait: () => view().portrait, onMove: play });
  link.root.classList.add("nase-beat");
  link.root.append(felt, below, link.problem, warning, again);
  let html = null;

  const redraw = (now) => {
    draw(now);
    if (html !== now.html) showHtml(below, (html = now.html));
    again.hidden = !now.again;
    warning.textContent = now.warning;
  };
  link.watch("view", (now) => keepingFocus(link.root, () => redraw(now), "button:not([hidden])"));

  // Every step is drawn beforehand, so the dice roll again when this one comes into view.
  const watcher = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    watcher.disconnect();
    if (!view().step) animateTable(felt, view(), null);
  });
  watcher.observe(felt);
  return link.close;
}
