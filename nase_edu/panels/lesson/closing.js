// The stamp on a case, the reward, and the Inspector's last word.
import { h } from "../../figures/web/dom.js";
import { fill, image, showHtml } from "../../figures/web/parts.js";
import { sound } from "../../figures/web/sound.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import "./closing.css";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  link.watch("view", ({ stamp, art, reward, says, skipped }) =>
    fill(link.root,
      h(`.nase-closing${skipped ? ".nase-still-open" : ""}`, {},
        h("h2", {}, stamp),
        h(".nase-reward", {}, image(art)),
        h("p", {}, reward),
        showHtml(h("div"), says),
        skipped && h("a.nase-start", { href: `#${encodeURIComponent(skipped)}` }, tr("Go back and try"))),
      link.problem));
  const watcher = new IntersectionObserver(async (seen) => {
    if (!seen.at(-1).isIntersecting || !(await link.send({ kind: "arrive" })) || !model.get("done")) return;
    watcher.disconnect();
    sound("fanfare");
  });
  watcher.observe(link.root);
  return () => (watcher.disconnect(), link.close());
}
