// Draws a scene (see scenes.py), and reports a tap as the table does.
import { h, once } from "../web/dom.js";
import { image } from "../web/parts.js";
import "./scenes.css";

export const drawSaid = ({ face, words }, kind = "") => h(`.nase-says${kind}`, {}, image(face), h("div", {}, h("p", {}, words)));

export function drawScene(scene, { onMove, drawShare }) {
  const { kind, title, hero, stamp, score, squares, inspector, wall, challenge, note, newcomer, guesses, share, actions, casebook } = scene;
  const tap = (move) => ({ ...once(() => onMove(move)), "data-key": `${move.kind} ${move.value}` });

  const drawSuspect = ({ address, name, face, stars, told, state }) =>
    h("button", { ...tap({ kind: "open", value: address }), "aria-label": told, "data-state": state },
      image(face), h("b", {}, name), h("small", {}, stars.marks));
  const drawNote = ({ face, name, habit }) => h("li", {}, image(face), h("p", {}, h("b", {}, name), habit));
  const drawGuess = ({ value, label, wrong }) => h("button", { ...tap({ kind: "guess", value }), disabled: wrong }, label);
  const drawAction = ({ kind, value, label, quiet }) => h(`button.nase-action${quiet ? ".nase-quiet" : ""}`, tap({ kind, value }), label);
  const heading = h("h2", { tabindex: -1 }, title);

  return h(".nase-table", {},
    h("section.nase-felt.nase-scene", { "data-kind": kind, "aria-label": title },
      heading,
      hero && h(".nase-hero", {}, h("div", {}, image(hero.face), stamp && h("strong", {}, stamp)), h("p.nase-bubble", {}, hero.words)),
      score && h(".nase-day", {}, h("strong", {}, score), h("p", { "aria-hidden": "true" }, squares.join("\n"))),
      inspector && drawSaid(inspector),
      wall && h(".nase-wall", {}, h("div", {}, wall.map(drawSuspect)), challenge && h("p.nase-bubble", {}, challenge)),
      note && h("ul.nase-notes.nase-fresh", {}, drawNote(note)),
      newcomer && drawSaid(newcomer, ".nase-newcomer"),
      guesses && h(".nase-guesses", {}, guesses.map(drawGuess)),
      share && drawShare(share),
      actions && h(".nase-actions", {}, actions.map(drawAction))),
    casebook && h("section.nase-habits", {}, h("h2", {}, casebook.title), h("ul.nase-notes", {}, casebook.notes.map(drawNote))));
}
