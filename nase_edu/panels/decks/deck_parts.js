// The parts of the deck explorer. Each has an `element`, and most have a `draw`.
import { h, keepingFocus } from "../../figures/web/dom.js";
import { button, chip, image, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { field } from "../web/parts.js";
import { rebuild } from "./picker.js";

const FITS = [tr("nothing", { context: "a fit" }), tr("a stretch"), tr("accepted once told"), 
  tr("obvious"), tr("the first thought")];

function fitSelect(label, onpick) {
  const onchange = ({ target }) => onpick(Number(target.value));
  return h("select", { "aria-label": label, "data-key": label, onchange }, FITS.map((_, fit) => h("option", { value: fit }, fit)));
}

// A picture's name and art. `submit` resolves to true if Python took them.
export function nameForm(label, action, send, submit) {
  const suggest = () => send({ kind: "suggest", value: emoji.value || name.value });
  const input = () => h("input", { type: "text", autocomplete: "off", maxlength: 100, oninput: suggest });
  const [name, emoji] = [input(), input()];
  name.required = true;
  emoji.placeholder = tr("🐸 or frog");
  const offers = h(".nase-offers", { role: "group", "aria-label": tr("Suggested art") });
  async function onsubmit(event) {
    event.preventDefault();
    if (await submit({ name: name.value, emoji: emoji.value })) emoji.value = "";
  }
  const element = h("form", { onsubmit },
    h(".nase-naming", {}, field(label, name), field(tr("Its emoji, or an English word"), emoji),
      h("button.nase-button.nase-primary", {}, action)),
    offers);
  function draw(suggested) {
    const offer = ([letter, title, src]) =>
      button(image(src), () => ((emoji.value = letter), emoji.focus()), { title, "aria-label": title, lang: "en" });
    if (!suggested.length || element.matches(":focus-within")) offers.replaceChildren(...suggested.map(offer));
  }
  return { element, name, draw };
}

export function strengthPicker() {
  const group = `strength ${Math.random()}`; // two displays must not share their radio buttons
  const option = (fit) =>
    h("label.nase-button", {}, h("input", { type: "radio", name: group, value: fit, checked: fit === 3 }), `${fit} ${FITS[fit]}`);
  const element = h("fieldset.nase-field", {},
    h("legend", {}, tr("Choose a strength, then tick the symbols that suit it")), h(".nase-row", {}, [4, 3, 2, 1].map(option)));
  return { element, value: () => Number(element.querySelector(":checked").value) };
}

// The links of one picture or symbol. `side` is the end of each link that is listed.
export function linkList(send, art, called) {
  const list = h("ul.nase-links");
  const note = h("p.nase-note");
  function draw({ name, links, note: text }, side) {
    const row = ({ symbol, picture }) => {
      const change = (what) => send({ kind: "fit", symbol, picture, ...what });
      const [listed, names] = [{ symbol, picture }[side], { symbol: called(symbol), picture: called(picture) }];
      const reason = h("input", {
        type: "text", maxlength: 300, placeholder: tr("why? (optional)"), "aria-label": tr("Reason: {symbol} for {picture}", names),
        "data-key": `reason ${symbol} for ${picture}`, onchange: ({ target }) => change({ reason: target.value }),
      });
      return h("li", { "data-name": listed }, chip(called(listed), art(listed)),
        fitSelect(tr("Fit of {symbol} for {picture}", names), (fit) => change({ fit })), reason);
    };
    const rowOf = (link) => [...list.children].find(({ dataset }) => dataset.name === link[side]);
    rebuild(list, [name, side], () => links.map(row));
    // Rows that stay are left in place: somebody may be typing in one.
    keepingFocus(list, () => {
      const staying = links.map(rowOf);
      for (const old of [...list.children]) if (!staying.includes(old)) old.remove();
      links.forEach((link, place) => staying[place] ?? list.insertBefore(row(link), list.children[place] ?? null));
    });
    for (const { lastChild: reason, children, dataset } of list.children) {
      const link = links.find((each) => each[side] === dataset.name);
      children[1].value = link.fit;
      if (reason.told !== link.reason) reason.value = reason.told = link.reason;
    }
    note.textContent = text;
  }
  return { element: h("div", {}, h("h3", {}, tr("Links and reasons")), list, note), draw };
}

export function trialPanel(send, art, called) {
  const table = h("table");
  const beliefs = h("div", { "aria-live": "polite" });
  const waiting = h("p", {}, tr("Once the deck has five pictures, you can try its fits here."));
  const body = h("div", {},
    h("p", {}, tr("Five cards, and five dice with the clue on top. Change any fit, even that of an unchosen die.")),
    h(".nase-grid", {}, table), beliefs, button(tr("Other cards and dice"), () => send({ kind: "deal" })));
  function draw(trial) {
    [body.hidden, waiting.hidden] = [!trial, Boolean(trial)];
    if (!trial) return;
    const cell = (symbol, picture) =>
      h("td", {}, fitSelect(tr("Try {symbol} for {picture}", { symbol: called(symbol), picture: called(picture) }),
        (fit) => send({ kind: "fit", symbol, picture, fit, trial: true })));
    const row = (symbol, index) =>
      h(index ? "tr" : "tr.nase-marked", {},
        h("th", { scope: "row" }, chip(called(symbol), art(symbol)), !index && h("small", {}, tr("clue", { context: "marks a die" }))),
        trial.cards.map((card) => cell(symbol, card)));
    rebuild(table, [trial.cards, trial.roll], () => [
      h("thead", {}, h("tr", {}, h("td"), trial.cards.map((card) => h("th", { scope: "col" }, chip(called(card), art(card)))))),
      h("tbody", {}, trial.roll.map(row)),
    ]);
    table.querySelectorAll("select").forEach((select, index) => (select.value = trial.fits.flat()[index]));
    if (beliefs.told !== trial.html) showHtml(beliefs, (beliefs.told = trial.html));
  }
  return { element: h("section.nase-panel.nase-trial", {}, h("h2", {}, tr("What a fit does to the beliefs")), waiting, body), draw };
}

export function heatPanel(send) {
  const pages = h("select", { onchange: ({ target }) => send({ kind: "page", value: target.selectedIndex }) });
  const chooser = field(tr("Pictures"), pages);
  const maps = h("div", {}, tr("Drawing…"));
  function draw({ pages: names, page, html }) {
    chooser.hidden = !(names?.length > 1);
    if (!html) return;
    rebuild(pages, names, () => names.map((name, value) => h("option", { value }, name)));
    pages.selectedIndex = page;
    showHtml(maps, html);
  }
  const scale = FITS.map((words, fit) => `${fit} ${words}`).reverse().join(" · ");
  return { element: h("div", {}, chooser, maps, h("p.nase-note", {}, tr("{scale} (left blank).", { scale }))), draw };
}
