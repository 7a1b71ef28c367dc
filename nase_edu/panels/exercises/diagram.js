// A diagram to fill in. Python draws it and marks each box; this holds what is not yet checked.
import { h } from "../../figures/web/dom.js";
import { fill, recall, remember, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { drawVerdict } from "./verdict.js";
import "../../figures/counting/diagrams.css";

export function makeDiagram(place, send) {
  const [task, picture, verdict, actions] = [h("p"), h("div"), h("div", { role: "status" }), h(".nase-row")];
  const root = h(".nase-filling", { role: "group", "aria-label": tr("Diagram to fill in"), tabindex: -1 }, task, picture, verdict, actions);
  const boxes = () => [...picture.querySelectorAll("[data-box]")];
  const unfinished = () => boxes().filter((box) => box.dataset.status !== "right");
  const values = () => Object.fromEntries(boxes().map((box) => [box.dataset.box, box.value]));
  let [view, address] = [null, ""];

  async function move(made, byKey) {
    if (!(await send(made))) return;
    const next = unfinished().find((box) => box.ariaInvalid) ?? unfinished()[0];
    // After a tap on a button, a box would bring up the phone's keys over the verdict.
    if (next && byKey) next.focus(), next.select?.();
    else if (!next) (byKey && place.parentNode.querySelector("form:not([hidden]) input") || root).focus();
  }
  const check = (byKey) => move({ kind: "fill", values: values() }, byKey);

  picture.addEventListener("keydown", (event) => event.key === "Enter" && !event.repeat && event.target.matches("input") && check(true));
  picture.addEventListener("input", ({ target }) => {
    target.removeAttribute("aria-invalid");
    remember(address, JSON.stringify(values()), "sessionStorage");
  });

  return (next, key, attended, face) => {
    const [was, here] = [view, `nase diagram ${location.pathname} ${key}`];
    view = next;
    if (!next) return place.replaceChildren();
    if (!was) place.append(root);
    if (here !== address || was?.html !== next.html) {
      address = here;
      showHtml(task, next.task);
      showHtml(picture, next.html);
      const draft = JSON.parse(recall(address, "sessionStorage")) ?? {};
      for (const box of boxes()) box.value = draft[box.dataset.box] ?? next.boxes[box.dataset.box].typed;
    }
    for (const box of boxes()) {
      const { typed, status } = next.boxes[box.dataset.box];
      box.dataset.status = status;
      if (status === "right") (box.value = typed), box.toggleAttribute(box.matches("select") ? "disabled" : "readonly", true);
      box.ariaInvalid = (status === "wrong" && box.value.trim() === typed) || null;
    }
    drawVerdict(verdict, next.verdict, face);
    const wrong = Object.keys(next.boxes).find((name) => next.boxes[name].status === "wrong");
    const action = (label, act, more) => h("button.nase-button", { type: "button", onclick: (event) => event.detail <= 1 && act(!event.detail), ...more }, label);
    fill(
      actions,
      next.open && action(tr("Check the boxes"), check, { class: "nase-primary", "data-key": "fill" }),
      next.stuck && action(tr("Show me that one"), (byKey) => move({ kind: "fill-one", box: wrong }, byKey), { "data-key": "fill-one" }),
    );
    if (!was && attended) queueMicrotask(() => root.focus()); // it has just been opened
  };
}
