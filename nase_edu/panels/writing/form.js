// The form for one question. It owns what is typed in it, so that news from Python never disturbs that.
import { h } from "../../figures/web/dom.js";
import { button, fill } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";

const FEWEST_ROWS = { options: 3, stories: 2 };
const NAMES = "abcdefghij";

const suchAs = (example) => example && tr("For example: {example}", { example });
const typing = (field, more) => ({ autocomplete: "off", placeholder: suchAs(field.examples[0]), ...more });

// There is always an empty row at the end, so no button is needed to add one.
function rows({ key, label, columns, marks, value, examples }) {
  const [body, named] = [h("div"), key === "stories"];
  const cells = (row) => [...row.querySelectorAll("input[type=text]")].map((box) => box.value);
  const filled = (row) => cells(row).slice(Number(named)).some((cell) => cell.trim());
  function add(given = []) {
    const [number, taken] = [body.children.length, [...body.children].map((row) => cells(row)[0])];
    const start = named && !given.length ? [[...NAMES].find((name) => !taken.includes(name)) ?? ""] : given;
    const box = (column, at) => h("label", { "data-column": at }, h("span", {}, column), h("input", { type: "text", value: start[at], autocomplete: "off", placeholder: !number && suchAs(examples[at]) }));
    const mark = marks && h("label.nase-marker", {}, h("span", {}, marks[1]), h("input", { type: "radio", name: marks[0], checked: number === value.marked }));
    body.append(h("div", { role: "group", "aria-label": tr("{field}, row {number}", { field: label, number: number + 1 }) }, mark, columns.map(box)));
  }
  const grow = () => (!body.lastChild || filled(body.lastChild)) && add();
  value.rows.forEach((row) => add(row));
  while (body.children.length < (FEWEST_ROWS[key] ?? 1)) add();
  grow();
  body.addEventListener("input", grow);
  const marked = () => [...body.children].findIndex((row) => row.querySelector(":checked"));
  return [h(".nase-rows", { "data-rows": key }, body), () => ({ rows: [...body.children].map(cells), marked: marked() < 0 ? null : marked() })];
}

function ticks({ value }, boxes) {
  const inputs = boxes.map(([name]) => h("input", { type: "checkbox", value: name, checked: value.includes(name) }));
  const element = h(".nase-ticks", {}, inputs.map((input, at) => h("label.nase-tick", {}, input, boxes[at][1])));
  return [element, () => inputs.filter((input) => input.checked).map((input) => input.value)];
}

function control(field, boxes) {
  if (field.control === "rows") return rows(field);
  if (field.control === "ticks") return ticks(field, boxes);
  const long = ["lines", "grid"].includes(field.control);
  const box = field.control === "flag" ? h("input", { type: "checkbox", checked: field.value })
    : long ? h("textarea", typing(field, { rows: field.key === "question" ? 6 : 2 }), field.value)
      : h("input", typing(field, { type: "text", value: field.value }));
  return [box, () => (field.control === "flag" ? box.checked : box.value)];
}

// `changed(key, value)` hears of each edit, and `picture` is the button that adds one.
export function drawForm({ fields, boxes, gaps, language }, changed, picture) {
  const places = new Map();
  function draw(field) {
    const [element, value] = control(field, boxes);
    const [id, grouped] = [`nase-about-${field.key}`, ["rows", "ticks"].includes(field.control)];
    const faults = h(".nase-faults", { id });
    element.setAttribute("aria-describedby", id);
    const named = grouped ? h("fieldset.nase-field", {}, h("legend", {}, field.label), element)
      : field.control === "flag" ? h("label.nase-tick", {}, element, field.label) : h("label.nase-field", {}, h("span", {}, field.label), element);
    const short = field.key.startsWith("events.") || (field.control === "list" && !field.more);
    const whole = h("div", { class: short && "nase-half", oninput: () => changed(field.key, value()) }, named, faults,
      field.help && h("p.nase-note", {}, field.help), field.key === "question" && picture);
    places.set(field.key, { faults, whole, element });
    return whole;
  }
  const used = ({ value, control }) => (control === "flag" ? !value : Boolean(value.rows?.length ?? value));
  const [first, later] = [false, true].map((more) => fields.filter((field) => field.more === more));
  const shown = later.filter((field) => ["headline", "speech", "table", "table.caption", "then", "total"].includes(field.key) && used(field));
  const more = h("details", {}, h("summary", {}, tr("More")), h(".nase-form", {}, later.filter((field) => !shown.includes(field)).map(draw)), gaps && h("p.nase-note", {}, gaps));
  const elsewhere = h(".nase-faults");
  const element = h("form", { onsubmit: (event) => event.preventDefault() }, language && h("p.nase-callout", {}, language), elsewhere, h(".nase-form", {}, [...first, ...shown].map(draw)), more);

  // What is only missing is marked once the teacher has tried to finish.
  function mark(faults, second, strict) {
    element.classList.toggle("nase-one-clue", !second);
    const told = faults.filter(({ missing }) => strict || !missing);
    const at = (key) => told.filter(({ field }) => field === key).map(({ words }) => h("p.nase-problem", {}, words));
    fill(elsewhere, at(null));
    for (const [key, place] of places) {
      fill(place.faults, at(key));
      if (place.element.matches("input, textarea")) place.element.ariaInvalid = place.faults.firstChild ? "true" : null;
      if (place.faults.firstChild && more.contains(place.whole)) more.open = true;
    }
  }
  const goTo = (key) => places.get(key)?.whole.querySelector("input, textarea").focus();
  const wanted = (faults) => faults.map(({ field, words }) => h("li", {}, button(words, () => goTo(field), { class: "nase-plain" })));
  return { element, mark, goTo, wanted };
}
