// The deck explorer: three ways to look at a deck, then a trial turn, its check and its files.
import { h } from "../../figures/web/dom.js";
import { button, chip } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { callouts, field, inTurn, lookUp } from "../web/parts.js";
import { heatPanel, linkList, nameForm, strengthPicker, trialPanel } from "./deck_parts.js";
import { dicePicker, labelIn, picturePicker, question, rebuild } from "./picker.js";
import "./deck_explorer.css";

const TABS = { pictures: tr("Pictures"), symbols: tr("Symbols"), heat: tr("Heat map") };
const CHECK_AFTER = 400; // ms without a change, before the deck is checked and dealt again

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const send = inTurn(link);
  const view = () => model.get("view");
  const art = (name) =>
    lookUp(view().chosen.art, name) ?? lookUp(view().trial?.art ?? {}, name) ?? lookUp(model.get("box").art, name);
  const called = (id) => labelIn([view().chosen, view().trial, model.get("box")], id);
  const sends = (label, kind, value) => button(label, () => send({ kind, value }));

  const title = h("input", { type: "text", maxlength: 100, onchange: retitle });
  async function retitle() {
    if (!(await send({ kind: "title", name: title.value }))) title.value = view().title;
  }
  const undo = h("button.nase-button", { type: "button", onclick: () => send({ kind: "undo" }) }, tr("Undo"));
  const home = sends("", "home-deck");
  const decks = h("select", { onchange: () => send({ kind: "swap", value: decks.value }) });
  const switching = h(".nase-row.nase-answer", {}, field(tr("Your decks"), decks));
  const deleting = question();
  const remove = button(tr("Delete this deck"), () => {
    const { name, title: shown } = view();
    deleting.ask(tr("Delete the deck “{name}”?", { name: shown }), tr("Delete it"), tr("Keep it"),
      (yes) => yes && send({ kind: "delete", name }));
  });
  const [doubts, checked] = [h("div"), sends(tr("I have checked this"), "checked")];
  const tabs = Object.entries(TABS).map(([tab, label]) => sends(label, "tab", tab));
  const warnings = h("div");

  const pictures = picturePicker(send, (value) => send({ kind: "picture", value }));
  const adding = nameForm(tr("New picture’s name"), tr("Add"), send, async (given) => {
    const taken = await send({ kind: "add", ...given });
    if (taken && adding.name.value === given.name) adding.name.value = "";
    if (taken) adding.name.focus({ preventScroll: true });
    return taken;
  });
  const renaming = nameForm(tr("Name"), tr("Change"), send, (given) => send({ kind: "rename", ...given }));
  const strength = strengthPicker();
  const ticks = dicePicker(tr("Symbols that suit the picture"), (symbol) => send({ kind: "tick", symbol, fit: strength.value() }));
  const symbols = dicePicker(tr("Symbols"), (value) => send({ kind: "symbol", value }));
  const links = linkList(send, art, called);
  const trial = trialPanel(send, art, called);
  const heat = heatPanel(send);
  const heading = h("h2", { "aria-live": "polite" });
  const ticking = h("div", {}, strength.element, ticks.element);
  const changing = h("details", {}, h("summary", {}, tr("Rename, change the art or remove")),
    renaming.element, h(".nase-row", {}, sends(tr("Remove this picture"), "remove")));
  const effect = h("p.nase-effect", { "aria-hidden": "true" }); // the trial below reads it out
  const chosen = h("section.nase-panel.nase-chosen", {}, heading, ticking, links.element, effect, changing);
  const check = h(".nase-check", { role: "status" });

  link.root.classList.add("nase-explorer");
  link.root.append(warnings, switching,
    h(".nase-row", {}, sends(tr("Start an empty deck"), "empty"),
      link.uploadButton(tr("Load a deck"), ".csv,.tsv,.txt,.xlsx", () => ({ kind: "deck" })), home),
    h(".nase-row.nase-answer", {}, field(tr("The deck’s name"), title), undo), doubts,
    h(".nase-seats", { role: "group", "aria-label": tr("Ways to look") }, tabs),
    pictures.element, adding.element, link.problem, symbols.element, heat.element, chosen, trial.element,
    h("section.nase-panel", {}, h("h2", {}, tr("Check and download")), check,
      h(".nase-row", {}, sends(tr("Download as .xlsx"), "download", "xlsx"), sends(tr("Download as .csv"), "download", "csv"), remove),
      deleting.element),
    h("p.nase-note", {}, model.get("box").credit));

  let pause = null;
  function draw() {
    const now = view();
    const { name } = now.chosen;
    const fits = new Map(now.chosen.links.map((each) => [each.symbol, each.fit]));
    const isChosen = (each) => ({ pressed: each === name });
    Object.keys(TABS).forEach((tab, index) => (tabs[index].ariaPressed = tab === now.tab));
    for (const part of [adding.element, ticking, changing]) part.hidden = now.tab !== "pictures";
    pictures.element.hidden = now.tab !== "pictures" || !now.count;
    symbols.element.hidden = now.tab !== "symbols";
    heat.element.hidden = now.tab !== "heat";
    chosen.hidden = trial.element.hidden = now.tab === "heat" || !name;

    if (title.told !== now.title) deleting.drop();
    if (title.told !== now.title) title.value = title.told = now.title;
    if (renaming.told !== name) [renaming.name.value, renaming.told] = [called(name), name];
    if (undo.matches(":focus") && !now.undo) title.focus();
    undo.disabled = !now.undo;
    home.hidden = remove.hidden = !now.home;
    home.textContent = tr("Start from “{name}”", { name: now.home });
    switching.hidden = now.decks.length < 2;
    rebuild(decks, now.decks, () => now.decks.map(([value, text]) => h("option", { value }, text)));
    decks.value = now.name;
    rebuild(doubts, now.doubts, () => [...callouts(now.doubts), now.doubts.length > 0 && h(".nase-row", {}, checked)]);
    warnings.replaceChildren(...callouts(now.warnings));
    rebuild(heading, [name, art(name)], () => chip(called(name), art(name)));
    pictures.draw(model.get("tiles"), isChosen);
    symbols.draw(model.get("box"), isChosen);
    ticks.draw(model.get("box"), (symbol) => ({ pressed: fits.has(symbol), badge: fits.get(symbol) }));
    links.draw(now.chosen, now.tab === "symbols" ? "picture" : "symbol");
    trial.draw(now.trial);
    effect.textContent = now.trial?.effect ? tr("In the turn below: {effect}", { effect: now.trial.effect }) : "";
    drawCheck();
  }

  function drawCheck() {
    const { lines = [], edition } = model.get("check");
    rebuild(check, lines, () => lines.map(({ text, warning }) => h(warning ? "p.nase-callout" : "p", {}, text)));
    check.ariaBusy = edition !== view().edition;
    clearTimeout(pause);
    // Not a move, which would wipe the message about the last one.
    if (edition !== view().edition) pause = setTimeout(link.hello, CHECK_AFTER);
  }

  link.on("change:box", draw);
  link.on("change:tiles", draw);
  link.on("change:check", drawCheck);
  link.watch("view", draw);
  link.watch("heat", heat.draw);
  link.watch("suggested", (suggested) => [adding, renaming].forEach((form) => form.draw(suggested)));
  return () => (clearTimeout(pause), link.close());
}
