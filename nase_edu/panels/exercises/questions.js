// An exercise: its question, a place to answer, the verdict, a hint and the solution.
import { h, keepingFocus } from "../../figures/web/dom.js";
import { button, fill, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { drawFace, drawVerdict } from "./verdict.js";
import { makeBench } from "./workbench.js";
import { makeDiagram } from "./diagram.js";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const [kicker, title, body, hint, after] = [h("p.nase-kicker"), h("h3"), h(".nase-asked"), h("div"), h(".nase-worked")];
  const [form, buttons] = [h("form"), h(".nase-row")];
  const verdict = h("div", { role: "status" });
  const warning = h("p.nase-problem");
  link.root.classList.add("nase-panel", "nase-question");
  const [waiting, place, beside] = [h(".nase-waiting"), h("div"), h("div")];
  link.root.append(waiting, kicker, title, h(".nase-desk", {}, body, place), beside, form, verdict, link.problem, hint, after, buttons, warning);
  let key = null;
  let drawBench = null;
  let drawDiagram = null;

  const typedNow = () => new FormData(form).get("answer") ?? "";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await link.send({ kind: "answer", key, value: typedNow() })) verdict.scrollIntoView({ block: "nearest" });
  });
  // A verdict is about one answer, and must not stand under another.
  form.addEventListener("input", () => drawVerdict(verdict, null));
  hint.addEventListener("toggle", ({ target }) => target.open && form.elements.answer && link.send({ kind: "hint", key }), true);
  // The help on offer depends on answers given since the page was opened.
  const watcher = new IntersectionObserver((entries) => entries.at(-1).isIntersecting && link.hello());
  watcher.observe(link.root);

  function answerFields({ answer, typed, submit }) {
    const button = h("button.nase-button.nase-primary", { "data-key": "submit" }, submit ?? tr("Check"));
    if (answer.options) {
      const option = (value, number) =>
        h("label.nase-button", {}, h("input", { type: "radio", name: "answer", value, checked: value === typed }),
          showHtml(h("span"), answer.labels[number]));
      const options = h(".nase-options", { role: "radiogroup", "aria-label": tr("Your answer") }, answer.options.map(option));
      return [options, h(".nase-row", {}, button)];
    }
    const input = h("input", { type: "text", name: "answer", value: typed, maxlength: 120, autocomplete: "off", autocapitalize: "off" });
    return [h(".nase-row.nase-answer", {}, h("label.nase-field", {}, h("span", {}, answer.form), input), button)];
  }

  function draw(view) {
    const attended = link.root.matches(":focus-within");
    fill(waiting, drawFace(view.face));
    kicker.textContent = view.kicker;
    showHtml(title, view.heading);
    const replaced = key !== null && view.key !== key;
    if (view.key !== key) {
      key = form.dataset.draft = view.key;
      showHtml(body, view.html);
      showHtml(hint, view.hint ?? "");
      form.replaceChildren(...(view.answer ? answerFields(view) : []));
    }
    form.hidden = hint.hidden = Boolean(view.closed);
    if (view.bench) drawBench ??= makeBench(place, body, (move) => link.send({ ...move, key }));
    drawBench?.(view.bench, key, view.face);
    const below = view.bench ? link.problem : form; // a count is made first, and then named
    if (beside.nextSibling !== below) below.before(beside);
    if (view.diagram) drawDiagram ??= makeDiagram(beside, (move) => link.send({ ...move, key }));
    drawDiagram?.(view.diagram, key, attended, view.face);
    form.classList.toggle("nase-aside", Boolean(view.bench || view.diagram?.open));
    const label = form.querySelector(".nase-field > span");
    if (label && !view.bench && view.diagram?.ask) showHtml(label, view.diagram.ask);
    else if (label) label.textContent = view.bench ? tr("Or just type the answer") : view.answer.form;
    drawVerdict(verdict, !view.answer || view.verdict?.of === typedNow() ? view.verdict : null, view.face);
    if (after.written !== view.after) showHtml(after, (after.written = view.after) ?? "");
    warning.textContent = view.warning;
    const action = ([kind, label]) => button(label, () => link.send({ kind, key }), { "data-key": kind });
    buttons.replaceChildren(...Object.entries(view.buttons ?? {}).map(action));
    if (replaced && view.submit) link.pause(link.root.querySelectorAll("button"));
  }

  link.watch("view", (view) => view.key && keepingFocus(link.root, () => draw(view), ".nase-bench h4, form:not([hidden]) input, :not([hidden]) > details > summary, button"));
  return () => {
    watcher.disconnect();
    link.close();
  };
}
