// Draws a debrief (see debrief.py): one turn, and a chart of them all.
import { h } from "../web/dom.js";
import { image } from "../web/parts.js";
import { sound } from "../web/sound.js";
import { tr } from "../web/words.js";
import { dieSlot, drawDie } from "./dice.js";

const SWITCH = [tr("See the chart"), tr("Back to the turn")];

const greatest = (turns, size) => turns.reduce((best, each) => (size(each) > size(best) ? each : best));

// The turn to show, and the parts to show in place of its own.
function chosenTurn(turns) {
  const { hindsight, verdict } = turns[turns.length - 1];
  const warnings = turns.filter((turn) => turn.pointer);
  if (!hindsight || !warnings.length) return [greatest(turns, (turn) => turn.weight)];
  const warning = greatest(warnings, ({ steps }) => steps[1].now - steps[0].was);
  return [warning, { says: warning.pointer, question: null, cards: [], verdict: { ...verdict, words: hindsight } }];
}

export function drawDebrief({ title, turns }, art) {
  const [turn, told] = chosenTurn(turns);
  // Where there is no room for both, the chart takes the turn's place.
  const onclick = ({ target }) => (target.textContent = SWITCH[Number(sheet.classList.toggle("nase-charting"))]);
  const sheet = h("section.nase-debrief", { "aria-label": tr("Debrief") },
    h("button.nase-flip", { type: "button", onclick }, SWITCH[0]),
    drawTurn({ ...turn, ...told }, turns.indexOf(turn) + 1, art),
    drawChart(title, turns, turn, art));
  return sheet;
}

function drawTurn({ dice, cards, says, question, verdict }, number, art) {
  const said = h("p.nase-giveaway", { role: "status" }, question?.ask ?? says);
  let found = false;

  function answer({ right, words }, die) {
    if (found && !right) return;
    if (right && !found) sound("safe");
    found = right;
    said.textContent = words;
    die.classList.add(right ? "nase-telling" : "nase-tried");
    said.classList.remove("nase-asks");
  }
  const slots = dice.map((die, place) => {
    const drawn = drawDie(die, art, question && { type: "button", onclick: () => answer(question.replies[place], drawn) });
    return dieSlot(die, drawn);
  });
  said.classList.toggle("nase-asks", Boolean(question));
  const drawCard = ({ name, called, chance, role }) =>
    h("li", {}, image(art(name)), h("span", {}, h("bdi", {}, called ?? name), h("b", {}, chance)), role && h("small", {}, role));

  return h(".nase-one-turn", {},
    h("p.nase-debrief-title", {}, tr("Look back at turn {n}", { n: number })),
    h(".nase-roll", { role: "group", "aria-label": tr("The dice of turn {n}", { n: number }) }, slots),
    said,
    cards.length > 0 && h("ul.nase-mattered", { "aria-label": tr("The cards that mattered, with their chances") }, cards.map(drawCard)),
    h("p.nase-judged", { "data-kind": verdict.kind }, h("strong", {}, verdict.title), " ", verdict.words));
}

function drawChart(title, turns, chosen, art) {
  const span = (from, to) => `left:${100 * Math.min(from, to)}%;width:${100 * Math.abs(to - from)}%`;
  const drawStep = (source, name, { was, now, label }) =>
    h(".nase-gained", { "data-source": source }, name,
      h("span.nase-gauge", {}, h("i", { style: span(0, Math.min(was, now)) }), h("i.nase-change", { class: now < was && "nase-down", style: span(was, now) })),
      h("b", {}, label));
  function drawSteps(turn) {
    const { symbol, called } = turn.dice.find((die) => die.clue);
    return h("li", { class: turn === chosen && "nase-that-turn" },
      drawStep("clue", h("span", {}, image(art(symbol)), h("bdi", {}, called ?? symbol)), turn.steps[0]),
      drawStep("unchosen", h("span", {}, tr("unchosen dice")), turn.steps[1]));
  }
  return h("figure.nase-worth", {},
    h("figcaption.nase-debrief-title", {}, title),
    h("ol", {}, turns.map(drawSteps)),
    h("p", {}, tr("Colour shows how far each raised the chance. Stripes show a fall.")));
}
