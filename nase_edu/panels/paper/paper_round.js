// The table as far as it has been entered, with the pictures or the dice to pick from below it.
import { makeTable } from "../../figures/table/table.js";
import { h } from "../../figures/web/dom.js";
import { button } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { dicePicker, picturePicker, question } from "../decks/picker.js";
import { debriefSection } from "../table/debriefing.js";
import { linkToPython } from "../web/link.js";
import { callouts, field, inTurn, lookUp } from "../web/parts.js";
import { ownBox } from "./own_box.js";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const send = inTurn(link);
  const view = () => model.get("view");
  const box = () => model.get("box");
  const pick = (value) => send({ kind: "pick", stage: view().stage, value });
  const art = (name) => lookUp(view().art, name) ?? lookUp(box().art, name);

  const felt = h("div");
  const drawTable = makeTable(felt, { art, portrait: (mood) => box().portraits[mood], onMove: (move) => pick(move.value ?? move.kind) });
  const pictures = picturePicker(send, pick, tr("Faded pictures are on a card that has been dealt, front or back. Type a name to see which card."));
  const dice = dicePicker(tr("Symbols"), pick);
  const undo = h("button.nase-button", { type: "button", onclick: () => send({ kind: "undo" }) }, tr("Undo"));
  const clear = button(tr("Start again"), () => send({ kind: "clear" }));
  const download = button(tr("Download the record"), () => send({ kind: "download" }));
  const homeDeck = button("", () => send({ kind: "home-deck" }));
  const onchange = ({ target }) => send({ kind: "sharpness", value: target.value && Number(target.value) });
  const sharpness = h("input", { type: "number", min: 1, max: 100, step: "any", onchange });
  const clearing = question();
  const diceNote = h("p.nase-note", {}, tr("A roll shows one symbol from each die. Faded dice cannot be in it: a clue stays on the table, and the other four are rolled again."));
  const deckName = h("p.nase-note");
  const warnings = h("div");
  const debrief = debriefSection(link, send, art);
  const problem = h("div");
  const own = ownBox(model, link, send);
  const notOurs = h(".nase-row", {}, button(tr("It is a card from my own box"), () => own.open(pictures.input.value), { class: "nase-primary" }));
  const entry = h("div", {}, felt, h(".nase-row", {}, undo, clear, download), problem, pictures.element, notOurs, dice.element, diceNote);
  const [withOurs, withOwn] = [button(tr("Our cards"), own.close), button(tr("My own box"), () => own.open(""))];

  const ours = h("div", {}, warnings, entry, debrief,
    h("details", {}, h("summary", {}, tr("Deck and sharpness")),
      deckName,
      h(".nase-row", {}, link.uploadButton(tr("Load a deck"), ".csv,.tsv,.txt,.xlsx", () => ({ kind: "deck" })), homeDeck),
      clearing.element,
      field(tr("The sharpness to explain the clues by (1 to 100; the kit’s mats use 2)"), sharpness)));
  link.root.append(h(".nase-row.nase-whose-box", { role: "group", "aria-label": tr("What you played with") }, withOurs, withOwn),
    ours, own.element, h("p.nase-note", {}, box().credit));
  link.watch("own", ({ step }) => {
    [ours.hidden, withOwn.ariaPressed, withOurs.ariaPressed] = [Boolean(step), Boolean(step), !step];
    (step ? own.problem : problem).append(link.problem);
  });

  let stage = view().stage;
  let offered = null;
  function draw() {
    const now = view();
    const active = link.root.getRootNode().activeElement;
    const inside = entry.contains(active);
    const choices = new Set(now.choices);
    const state = (name) => ({ barred: !choices.has(name), why: lookUp(now.barred, name), pressed: now.picked.includes(name) });
    drawTable(now);
    pictures.element.hidden = now.stage !== "card";
    dice.element.hidden = diceNote.hidden = now.stage !== "roll";
    if (now.stage !== "card") pictures.input.value = "";
    pictures.draw(model.get("tiles"), state);
    notOurs.hidden = now.stage !== "card" || model.get("tiles").names.length > 0;
    dice.draw(box(), state);
    undo.disabled = !now.undo;
    clear.disabled = !now.begun;
    download.disabled = !now.finished;
    sharpness.value = now.sharpness;
    deckName.textContent = tr("Deck: {deck}.", { deck: now.deck });
    if (now.offered !== offered) askToClear((offered = now.offered));
    homeDeck.hidden = !now.home;
    homeDeck.textContent = tr("Back to the deck “{deck}”", { deck: now.home });
    warnings.replaceChildren(...callouts(now.warnings));
    if (inside && (active.disabled || (now.stage !== stage && active !== undo))) follow(now.stage, active);
    stage = now.stage;
  }

  function askToClear(deck) {
    if (!deck) return clearing.drop();
    clearing.ask(tr("The game you have entered cannot be played with “{deck}”. Clear it, and start again with that deck?", { deck }),
      tr("Clear it"), tr("Keep my game"), (value) => send({ kind: "answer", value }));
  }

  // Takes the keyboard, and the eye, to where the next answer is given.
  function follow(next, from) {
    const place = { card: pictures.element, roll: dice.element }[next] ?? felt;
    const first = place.querySelector(".nase-action") ?? place.querySelector("button:enabled:not([tabindex='-1'])") ?? download;
    if (!from.disabled || !place.contains(from)) first.focus({ preventScroll: true });
    if (next !== stage) (next === "roll" ? entry : felt).scrollIntoView({ block: "nearest" });
  }

  link.on("change:box", draw);
  link.on("change:tiles", draw);
  link.watch("view", draw);
  link.hello();
  return link.close;
}
