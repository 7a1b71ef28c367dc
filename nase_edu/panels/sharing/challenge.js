// The friend's case, with the ways to pass it on below it. The page that a friend opens draws it too.
import { makeTable } from "../../figures/table/table.js";
import { h, keepingFocus, once } from "../../figures/web/dom.js";
import { button, fill } from "../../figures/web/parts.js";
import { drawShare } from "../../figures/web/share.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { inTurn, lookUp } from "../web/parts.js";
import "./challenge.css";

// Returns what draws a view. `onward` is a link into the course, to be shown at the end.
export function makeChallenge(root, { play, publicLink, onward }) {
  const [felt, ways] = [h("div"), h(".nase-ways")];
  let shown;
  const draw = makeTable(felt, { art: (name) => lookUp(shown.art, name), portrait: () => shown.portrait, onMove: play });
  root.classList.add("nase-beat", "nase-challenge");
  root.append(felt, ways);

  function redraw(view) {
    const link = view.share && publicLink?.(view.page);
    const handOver = ({ kind, value, label }) => button(label, () => play({ kind, value }), { class: !link && "nase-primary" });
    draw({ ...(shown = view), actions: [] });
    fill(ways,
      view.again && onward,
      link && drawShare({ ...view.share, link, quiet: Boolean(onward) }),
      view.actions.map(handOver),
      view.again && h("button.nase-again", once(() => play({ kind: "again" })), tr("Start again for another friend")));
  }
  return (view) => keepingFocus(root, () => redraw(view), "a, button");
}

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const send = inTurn(link);
  const play = (move) => send({ ...move, step: model.get("view").step });
  link.watch("view", makeChallenge(link.root, { play, publicLink: model.host?.publicLink }));
  link.root.append(link.problem);
  return link.close;
}
