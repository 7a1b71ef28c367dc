// The table widget: the renderer, with its switches, files and debrief around it.
import { h } from "../../figures/web/dom.js";
import { button, chip } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { liveGame } from "./playing.js";
import { SEATS, seated, setupForm } from "./setup.js";

const HOW_TO_PLAY = [
  tr("One of the five cards is the secret card. Only the Inspector knows which."),
  tr("He rolls five dice, and chooses one as his clue."),
  tr("You eliminate a card. If it is safe, you win a point, and he rolls again."),
  tr("A round ends after four safe cards, or at once if you eliminate the secret card. Five rounds make a game, worth up to 20 points."),
  tr("Here is a tip: look at the four dice that he did not choose."),
];
const DEALS = tr("Rulebook dice are purely random. Without them, a dealer looks for rolls that reward thinking.");

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const view = () => model.get("view");
  const box = () => model.get("box");
  const { play, art, beliefs, cover, assumption, parts } = liveGame(link, model);

  const form = h("div");
  let opener = null;
  function showForm(panel, first) {
    if (!form.firstChild) opener = link.root.getRootNode().activeElement;
    form.replaceChildren(panel);
    (first ?? form.querySelector("input, select")).focus();
  }
  function closeForm() {
    form.replaceChildren();
    opener?.focus();
  }
  // The table is above its switches, and may be out of sight.
  async function begin(move) {
    if (!(await play(move))) return;
    if (form.firstChild) closeForm();
    link.root.querySelector(".nase-felt").scrollIntoView({ block: "nearest" });
  }
  function openForm(seat) {
    const start = (setup) => begin({ ...setup, kind: "start" });
    showForm(setupForm(seat, view(), box(), { start, cancel: closeForm, warning: replacing() }));
  }
  function replacing() {
    const keep = view().finished > 0 && button(tr("Download its record first"), () => play({ kind: "download" }));
    return view().begun && h(".nase-callout", {}, h("p", {}, tr("This replaces the game on the table.")), keep);
  }
  // For a move that ends the game on the table.
  function askFirst(move, label = tr("Load {file}", { file: move.name })) {
    if (!view().begun) return begin(move);
    const cancel = button(tr("Keep this game"), closeForm);
    showForm(h(".nase-panel", { role: "group", "aria-label": label },
      replacing(), h(".nase-row", {}, button(label, () => begin(move), { class: "nase-primary" }), cancel)), cancel);
  }
  function chooseSeat(seat) {
    if (view().begun || seat === "shared" || seat === view().setup.seat) return openForm(seat);
    begin({ ...seated(view().setup, seat), kind: "start" });
  }
  const seats = Object.fromEntries(
    Object.entries(SEATS).map(([seat, label]) => [seat, button(label, () => chooseSeat(seat))]),
  );

  // Its tick follows the game on the table, which the player may yet decide to keep.
  function switchDice({ target }) {
    const deals = target.checked ? "random" : "fair";
    target.checked = !target.checked;
    askFirst({ ...view().setup, deals, kind: "start" }, tr("Start a new game"));
  }
  const rulebook = h("label.nase-button", {}, h("input", { type: "checkbox", onchange: switchDice }), tr("Rulebook dice"));
  const dealsNote = h("p.nase-note", {}, DEALS);
  const download = button(tr("Download the record"), () => play({ kind: "download" }));
  const homeDeck = button("", () => askFirst({ kind: "home-deck" }, homeDeck.textContent));
  const deckName = h("p.nase-note");
  const dice = h("ol.nase-faces");

  link.root.append(
    ...parts, h(".nase-row.nase-switches", {}, beliefs, rulebook), form, assumption, dealsNote,
    h("details", {}, h("summary", {}, tr("How to play")),
      h("ol", {}, HOW_TO_PLAY.map((rule) => h("li", {}, rule))), h("h3", {}, tr("The eight dice")), dice),
    h("details", {}, h("summary", {}, tr("More ways to play")),
      h(".nase-seats", { role: "group", "aria-label": tr("Ways to play") }, Object.values(seats)),
      h(".nase-row", {}, cover,
        button(tr("New game…"), () => openForm(view().setup.seat)), download,
        link.uploadButton(tr("Load a record"), ".json", () => ({ kind: "load" }), askFirst),
        !box().fixedDeck && link.uploadButton(tr("Load a deck"), ".csv,.tsv,.txt,.xlsx", () => ({ kind: "deck" }), askFirst),
        homeDeck),
      deckName),
    h("p.nase-note", {}, box().credit),
  );

  function drawView({ setup, finished }) {
    for (const [seat, tab] of Object.entries(seats)) tab.ariaPressed = seat === setup.seat;
    download.disabled = !finished;
    rulebook.hidden = dealsNote.hidden = setup.seat !== "team";
    rulebook.firstChild.checked = setup.deals === "random";
  }

  function drawBox({ dice: faces, deck, home }) {
    dice.replaceChildren(...faces.map((die) => h("li", {}, die.map(({ symbol, called }) => chip(called ?? symbol, art(symbol))))));
    deckName.textContent = tr("Deck: {deck}. A record holds the finished rounds.", { deck });
    homeDeck.hidden = !home;
    homeDeck.textContent = tr("Back to the deck “{deck}”", { deck: home });
  }

  link.watch("box", drawBox);
  link.watch("view", drawView);
  link.hello();
  return link.close;
}
