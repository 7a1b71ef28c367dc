// Controls above a picture that Python redraws, behind a prediction if there is one.
import { makeTable } from "../../figures/table/table.js";
import { h, keepingFocus, once } from "../../figures/web/dom.js";
import { button, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { withoutPictures } from "../web/chart.js";
import { linkToPython } from "../web/link.js";
import { callouts, lookUp } from "../web/parts.js";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const asking = h(".nase-predict");
  const fields = h(".nase-fields");
  const output = h(".nase-output");
  const group = Math.random().toString(36).slice(2);
  const warnings = h("div");
  link.root.append(asking, fields, link.problem, warnings, output);
  let controls = {};
  let stops = {};
  let setters = {};
  let [sending, behind] = [false, false];
  const drawn = new Map();
  const scenes = new WeakMap(); // each table's last view, so that its beliefs move on from there

  // One move at a time. While Python draws, a dragged slider keeps only its latest stop.
  async function set(name, stop) {
    stops[name] = stop;
    setters[name](stop);
    behind = true;
    if (sending) return;
    sending = true;
    while (behind) {
      behind = false;
      await link.send({ kind: "set", stops: { ...stops }, setting: "stops" });
    }
    sending = false;
  }

  // Each maker returns its element, and a function that shows a stop.
  const makers = {
    slider(name, { label, names }) {
      const oninput = (event) => set(name, Number(event.target.value));
      const input = h("input", { type: "range", min: 0, max: names.length - 1, "aria-label": label, oninput });
      const value = h("b");
      const show = (stop) => {
        input.value = stop;
        value.textContent = input.ariaValueText = names[stop];
      };
      return [h("label.nase-field", {}, h("span", {}, `${label}: `, value), input), show];
    },
    choice(name, { label, names }) {
      if (names.length > 6) {
        const onchange = (event) => set(name, event.target.selectedIndex);
        const select = h("select", { onchange, "aria-label": label }, names.map((text, value) => h("option", { value }, text)));
        return [h("label.nase-field", {}, h("span", {}, label), select), (stop) => (select.selectedIndex = stop)];
      }
      const radios = names.map((_, stop) => h("input", { type: "radio", name: group + name, onchange: () => set(name, stop) }));
      const options = radios.map((radio, stop) => h("label.nase-button", {}, radio, names[stop]));
      const field = h("fieldset.nase-field.nase-wide", {}, h("legend", {}, label), h(".nase-row", {}, options));
      return [field, (stop) => (radios[stop].checked = true)];
    },
    switch(name, { label }) {
      const input = h("input", { type: "checkbox", onchange: () => set(name, Number(input.checked)) });
      return [h("label.nase-button", {}, input, label), (stop) => (input.checked = Boolean(stop))];
    },
    button(name, { label }) {
      const onclick = () => set(name, stops[name] + 1);
      return [h("button.nase-button.nase-primary", { type: "button", onclick }, label), () => {}];
    },
    upload(name, { label, names }) {
      const about = { control: name, setting: `file ${name}` };
      const load = link.uploadButton(label, names.join(","), () => ({ kind: "upload", ...about }));
      const away = button("", async () => (await link.send({ kind: "put-away", ...about })) && load.firstChild.focus());
      const show = () => {
        const file = lookUp(model.get("view").files, name);
        away.hidden = !file;
        away.textContent = tr("Put away {file}", { file });
      };
      return [h("span.nase-upload", {}, load, away), show];
    },
  };

  function pick(name, value) {
    const { kind, names, ids } = controls[name];
    const stop = (ids.includes(value) ? ids : names).indexOf(value);
    if (kind === "button") set(name, stops[name] + 1);
    else if (stop >= 0) set(name, stop);
  }

  // The HTML is made by Python, with every name escaped. Tables in it go to the one renderer.
  function fill(element, html) {
    showHtml(element, html);
    const before = scenes.get(element) ?? [];
    scenes.set(element, []);
    for (const [number, place] of element.querySelectorAll("[data-scene]").entries()) {
      const { view, art, control } = JSON.parse(place.dataset.scene);
      delete place.dataset.scene;
      makeTable(place, { art: (name) => lookUp(art, name), onMove: (move) => pick(control, move.value), shown: before[number] })(view);
      scenes.get(element).push(view);
    }
    return element;
  }

  async function predict(value) {
    if (!(await link.send({ kind: "predict", value }))) return;
    output.scrollIntoView({ block: "nearest" });
    asking.lastChild.scrollIntoView({ block: "nearest" }); // the reply comes first, if both do not fit
  }

  function drawPrediction({ question, options, labels, chosen, reply }) {
    const option = (text, value) =>
      h("button.nase-button", {
        ...once(() => chosen ?? predict(value)), "data-key": value,
        "aria-pressed": String(text === chosen), "aria-disabled": String(chosen != null),
      }, text === chosen && "▸ ", showHtml(h("span"), labels[value]));
    if (!asking.firstChild) {
      asking.append(fill(h(".nase-setting"), question), h(".nase-row"), h(".nase-reply", { role: "status" }));
    }
    const [, row, status] = asking.children;
    keepingFocus(row, () => row.replaceChildren(...options.map(option)));
    fill(status, reply);
  }

  function drawControls(specs) {
    const made = Object.entries(specs).map(([name, spec]) => [name, ...makers[spec.kind](name, spec)]);
    controls = specs;
    setters = Object.fromEntries(made.map(([name, , show]) => [name, show]));
    fields.replaceChildren(...made.map(([, element]) => element));
    fields.hidden = !made.length;
  }

  function ifChanged(part, value, draw) {
    const text = JSON.stringify(value);
    if (value != null && drawn.get(part) !== text) draw(value);
    drawn.set(part, text);
  }

  link.watch("view", (view) => {
    link.root.classList.toggle("nase-panel", Boolean(view.prediction) || Object.keys(view.controls).length > 0);
    ifChanged("prediction", view.prediction, drawPrediction);
    ifChanged("controls", view.controls, drawControls);
    ifChanged("html", withoutPictures(view.html), () => keepingFocus(output, () => fill(output, view.html)));
    warnings.replaceChildren(...callouts(view.warnings ?? []));
    if (sending) return;
    stops = { ...view.stops };
    for (const [name, stop] of Object.entries(stops)) setters[name](stop);
  });
  // Once the reader has this in view, there is time to get the charts ready.
  const watcher = new IntersectionObserver((seen) => {
    if (!seen.some((each) => each.isIntersecting)) return;
    watcher.disconnect();
    setTimeout(link.hello, 1000);
  });
  watcher.observe(link.root);
  return link.close;
}
