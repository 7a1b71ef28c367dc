// The line-up, or one opponent at the table, with the scenes between.
import { drawSaid, drawScene } from "../../figures/ladder/scenes.js";
import { h } from "../../figures/web/dom.js";
import { button, fill, refill } from "../../figures/web/parts.js";
import { drawShare } from "../../figures/web/share.js";
import { sound } from "../../figures/web/sound.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { caseTable } from "./cases.js";
import "./ladder.css";

const anchor = (address) => (address ? `#${address}` : "");

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const seat = h("div");
  link.watch("view", (view) => (seat.hidden = !view.atTable)); // before the table is drawn, which is silent while hidden
  const hint = h("div", { role: "status" });
  const more = button("", async () => (await play({ kind: "hint" })) && hint.scrollIntoView({ block: "nearest" }));
  const { play, table, alerts } = caseTable(link, model, { hint, more });
  const open = (address) => play({ kind: "open", value: address });
  const [title, stars, stage] = [h("h2", { tabindex: -1 }), h("span", { role: "img" }), h(".nase-stage")];
  const versus = h(".nase-versus", {}, button(tr("‹ Line-up"), () => open("")), title, stars);
  const top = h("div", {}, versus, stage);
  const all = h("div", {}, top, seat);
  seat.append(table);
  link.root.append(...alerts, all);

  const share = ({ label, text, address }) => drawShare({ label, text, link: model.host?.publicLink?.(anchor(address)) });
  let [shown, entered] = [null, false];

  function draw(view) {
    const changed = (part) => JSON.stringify(view[part]) !== JSON.stringify(shown?.[part]);
    [versus.hidden, stars.hidden, more.hidden] = [!view.address, !view.stars, !view.moreHints];
    [title.textContent, more.textContent] = [view.title, view.moreHints];
    [stars.textContent, stars.ariaLabel] = [view.stars?.marks, view.stars?.told];
    if (changed("hint")) fill(hint, view.hint && drawSaid(view.hint));
    if (changed("scene")) refill(stage, view.scene && drawScene(view.scene, { onMove: play, drawShare: share }));
    if (shown && (changed("address") || view.scene?.kind !== shown.scene?.kind)) enter(view.scene?.kind);
    shown = view;
  }

  function enter(kind) {
    if (kind === "habit" || kind === "beaten") link.pause(stage.querySelectorAll("button"));
    if (kind === "beaten" || kind === "ending") sound("fanfare");
    (stage.querySelector("h2") ?? title).focus({ preventScroll: true });
    entered = true;
  }

  // This comes after the table's own scrolling, so that a new scene is seen from its top.
  link.on("change:answer", () => {
    if (entered) requestAnimationFrame(() => top.scrollIntoView({ block: "nearest" }));
    entered = false;
  });

  link.watch("view", draw);
  const stop = model.host && followAddress(link, model, open, all);
  link.hello();
  return () => (stop?.(), link.close());
}

// On a page of our own, each opponent has an address, and the browser's Back button works.
function followAddress(link, model, open, all) {
  const wanted = () => location.hash.slice(1);
  const note = (how) => {
    const { address } = model.get("view");
    if (address !== wanted()) history[how](history.state, "", location.pathname + location.search + anchor(address));
  };

  async function follow() {
    const { address, addresses } = model.get("view");
    if (wanted() !== address && addresses.includes(wanted())) {
      all.hidden = true;
      await open(wanted());
      all.hidden = false;
    }
    note("replaceState");
  }

  if (wanted()) follow();
  else note("replaceState");
  link.on("change:view", () => note("pushState"));
  addEventListener("hashchange", follow);
  return () => removeEventListener("hashchange", follow);
}
