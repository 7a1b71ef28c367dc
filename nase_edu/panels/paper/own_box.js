// A round from the reader's own box: the table so far, and one small form at a time.
import { makeTable } from "../../figures/table/table.js";
import { h } from "../../figures/web/dom.js";
import { button, chip, fill, recall, remember, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { question } from "../decks/picker.js";
import { lookUp } from "../web/parts.js";
import "./own_box.css";

const DRAFT = "nase own box";
const PLACES = [0, 1, 2, 3, 4];

// Five boxes. A name that has been used before can be tapped, and what is typed outlasts a reload.
function namingForm({ labels, known, limit }, step, first, submit) {
  const [draftStep, ...draft] = JSON.parse(recall(DRAFT, "sessionStorage")) ?? [];
  const typed = draftStep === step ? draft : [];
  const boxes = PLACES.map((place) =>
    h("input", {
      type: "text", value: (!place && first) || typed[place], required: true, maxlength: limit,
      autocomplete: "off", autocapitalize: "off", enterkeyhint: place < 4 ? "next" : "go",
    }));
  const names = () => boxes.map((box) => box.value.trim());
  const offers = h(".nase-row.nase-known", { role: "group", "aria-label": tr("Names that you have used") });
  let current = boxes[0];

  function offer() {
    remember(DRAFT, JSON.stringify([step, ...names()]), "sessionStorage");
    const begun = known.includes(current.value) ? "" : current.value.trim().toLowerCase();
    const fitting = known.filter((name) => !names().includes(name) && name.toLowerCase().includes(begun));
    fill(offers, names().includes("") || begun ? fitting.map((name) => button(h("bdi", {}, name), () => take(name))) : []);
  }
  function take(name) {
    const completes = name.toLowerCase().includes(current.value.trim().toLowerCase());
    (completes ? current : boxes.find((box) => !box.value.trim()) ?? current).value = name;
    current = boxes.find((box) => !box.value.trim()) ?? current;
    offer();
    (offers.firstChild ?? onward).focus({ preventScroll: true });
  }
  function onkeydown(event) {
    const empty = boxes.find((box) => !box.value.trim());
    if (event.key === "Enter" && boxes.includes(event.target) && empty) event.preventDefault(), empty.focus();
  }
  const onfocusin = ({ target }) => boxes.includes(target) && ((current = target), offer());
  const onward = h("button.nase-button.nase-primary", {}, tr("Next"));
  offer();
  return h("form", { onkeydown, onfocusin, oninput: offer, onsubmit: (event) => (event.preventDefault(), submit(names())) },
    h(".nase-five-names", {}, boxes.map((box, place) => h("label", {}, h("span", {}, labels[place]), box)), onward), offers);
}

function ratingForm({ rows, words }, art, submit) {
  const row = ([card, fit], place) =>
    h("div", { role: "radiogroup", "aria-label": card }, chip(card, art(card)),
      words.map((word, value) => h("label", {}, h("input", { type: "radio", name: place, value, checked: value === fit, "aria-label": word }))));
  const onsubmit = (event) => (event.preventDefault(), submit([...new FormData(event.target).values()].map(Number)));
  return h("form", { onsubmit },
    h(".nase-rating", {}, h("div", { "aria-hidden": "true" }, h("span"), words.map((word) => h("small", {}, word))), rows.map(row)),
    h(".nase-row", {}, h("button.nase-button.nase-primary", {}, tr("Next"))));
}

// `open(name)` turns to it, with that name for the first card.
export function ownBox(model, link, send) {
  const view = () => model.get("own");
  const art = (name) => lookUp(view().art, name);
  const play = (kind, value) => send({ own: true, step: view().step, kind, value });
  const [felt, form, numbers, note, warning] = [h("div"), h("div"), h("div"), h("p.nase-note"), h("p.nase-problem")];
  const drawTable = makeTable(felt, { art, portrait: (mood) => model.get("box").portraits[mood], onMove: ({ kind, value }) => play(kind, value) });
  const [undo, again] = [button(tr("Undo"), () => play("undo")), button(tr("Start again"), () => play("again"))];
  const sure = question();
  const forget = button(tr("Forget my box"), () =>
    sure.ask(tr("Forget every name and fit that you have entered?"), tr("Forget them"), tr("Keep them"), (yes) => yes && play("forget")));
  const memory = h("details", {}, h("summary", {}, tr("What is remembered")),
    h("p", {}, tr("Your names and fits are kept on this device, so that no pair is asked about twice.")), h(".nase-row", {}, forget), sure.element);
  const problem = h("div");
  const element = h(".nase-own-box", {}, warning, felt, form, problem, note, h(".nase-row", {}, undo, again), numbers, memory);
  let [drawn, first] = [null, ""];

  link.watch("own", (now) => {
    element.hidden = !now.step;
    if (!now.step) return (drawn = null);
    const following = drawn !== null && element.contains(element.getRootNode().activeElement);
    drawTable(now.table);
    [undo.disabled, again.disabled, memory.hidden] = [!now.undo, !now.begun, !now.remembered];
    [note.textContent, warning.textContent] = [now.note ?? "", now.warning];
    if (drawn === now.step) return;
    fill(form, now.naming && namingForm(now.naming, now.step, now.begun ? "" : first, (names) => play("names", names)),
      now.rating && ratingForm(now.rating, art, (fits) => play("fits", fits)));
    fill(numbers, now.numbers && h("details", {}, h("summary", {}, tr("Show the numbers")), showHtml(h("div"), now.numbers)));
    if (drawn !== null) {
      // A second tap on Next would rate a die that has not been read.
      if (now.rating) link.pause(form.querySelectorAll("button"));
      if (following) (form.querySelector("input[type=text], input:checked") ?? felt.querySelector("button"))?.focus({ preventScroll: true });
      felt.scrollIntoView({ block: "nearest" });
    }
    [drawn, first] = [now.step, ""];
  });
  return { element, problem, open: (name) => ((first = name), play("open", true)), close: () => play("open", false) };
}
