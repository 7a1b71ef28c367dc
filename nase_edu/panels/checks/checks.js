// A check: its door, one question at a time, the list of answers, and the result.
import { h } from "../../figures/web/dom.js";
import { button, fill, refill, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { makeDoor } from "../people/door.js";
import { linkToPython } from "../web/link.js";
import "./checks.css";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const [kicker, title, body, form] = [h("p.nase-kicker"), h("h3", { tabindex: -1 }), h("div"), h("form")];
  const [lines, buttons, foot, warning] = [h(".nase-check-lines"), h(".nase-row"), h("div"), h("p.nase-problem")];
  link.root.classList.add("nase-panel", "nase-question", "nase-check");
  const door = h(".nase-door-form");
  const drawDoor = makeDoor(model, link, door);
  link.root.append(kicker, title, door, body, form, lines, buttons, link.problem, foot, warning);
  let view = null;

  // Every move carries what is ticked, so none is lost when one move overtakes another.
  const picks = () => [...form.children].map((part) => part.querySelector(":checked")).map((ticked) => ticked && Number(ticked.value));
  const send = (move) => link.send({ ...move, key: view.key, picks: picks() });
  form.addEventListener("change", () => send({ kind: "pick" }));
  form.addEventListener("submit", (event) => event.preventDefault());

  function drawPart({ html, options, pick }, number) {
    const option = (label, value) =>
      h("label.nase-button", {}, h("input", { type: "radio", name: `part-${number}`, value, checked: value === pick }), h("span", {}, label));
    const group = { role: "radiogroup", "aria-label": number ? tr("Your reason") : tr("Your answer") };
    return h("div", {}, showHtml(h("div"), html), h(number ? ".nase-options" : ".nase-options.nase-short", group, options.map(option)));
  }

  const action = ({ label, primary, move }) => button(label, () => send(move), { class: primary && "nase-primary", "data-key": label });
  const line = ({ label, told, open, move }) =>
    button([h("span", {}, label), h("span", {}, told)], () => send(move), { class: open && "nase-open" });

  function draw(next) {
    const [was, parts] = [view, next.parts ?? []];
    const turned = was?.key !== next.key;
    const inside = link.root.contains(link.root.getRootNode().activeElement);
    view = next;
    kicker.textContent = [view.who, view.kicker].filter(Boolean).join(" · ");
    title.textContent = view.title;
    warning.textContent = view.warning ?? "";
    drawDoor(view.door);
    if (turned) {
      showHtml(body, view.html ?? "");
      form.replaceChildren();
      fill(lines, (view.lines ?? []).map(line));
      showHtml(foot, view.foot ?? "");
    }
    // What is being ticked is left alone: only a reason comes or goes.
    [...form.children].slice(parts.length).forEach((part) => part.remove());
    form.append(...parts.map(drawPart).slice(form.children.length));
    if (turned || was.buttons.length !== view.buttons.length) refill(buttons, view.buttons.map(action));
    if (!turned || !was) return;
    if (!view.door) link.pause(link.root.querySelectorAll("button, label.nase-button"));
    if (inside) title.focus({ preventScroll: true });
    if (link.root.getBoundingClientRect().top < 0) link.root.scrollIntoView();
  }

  link.watch("view", (next) => next.key && draw(next));
  return link.close;
}
