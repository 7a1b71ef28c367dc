import { h } from "../../../figures/web/dom.js";
import { refill, saveFile } from "../../../figures/web/parts.js";
import { tr, withParts } from "../../../figures/web/words.js";
import { fixed, fromPython, keyedButton, look, pictured, rounded, setBar, signed, sum } from "./page.js";

// A round in play is a deal and the reader's moves. Everything else is looked up (see states.py).
export class Play {
  constructor(deal, cards = []) {
    Object.assign(this, { deal, turns: [], state: deal.states[deal.start] });
    cards.forEach((card) => this.eliminate(card));
  }

  eliminate(card) {
    const move = this.state.moves?.[this.state.cards.findIndex(({ name }) => name === card)];
    if (!move) return;
    this.turns.push({ state: this.state, dice: this.state.dice, eliminated: card, move });
    this.state = this.deal.states[move.next];
  }

  get over() { return !this.state.moves; }
  get points() { return sum(this.turns.map(({ move }) => move.points)); }
  get won() { return this.over && this.turns.at(-1).move.points > 0; }
  get eliminated() { return this.turns.map((turn) => turn.eliminated); }

  // The cards, and the dice of this turn and of any that the next move may bring.
  get inSight() {
    const states = [this.state, ...(this.state.moves ?? []).filter(Boolean).map(({ next }) => this.deal.states[next])];
    return [...this.state.cards.map(({ name }) => name), ...states.flatMap(({ dice = [] }) => dice.map(({ symbol }) => symbol))];
  }

  view(chances) {
    const turn = this.turns.length - this.over;
    return {
      ...(this.turns.at(-1)?.move ?? this.deal).said,
      ask: !this.over && look.ask,
      cards: this.state.cards.map((card) => (chances ? card : { name: card.name, called: card.called, state: card.state })),
      roll: { key: `${this.deal.name} ${turn}`, dice: this.state.dice ?? this.turns[turn].dice },
      earlier: this.turns.slice(0, turn),
      pick: !this.over && "card",
      debrief: this.over && this.debrief,
    };
  }

  get debrief() {
    return { ...this.deal.debrief, turns: this.turns.map(({ state, move, dice }) => ({ ...state.told, ...move.told, dice })) };
  }

  get record() {
    const written = ({ dice, eliminated }) => ({ roll: dice.map(({ symbol }) => symbol), clue: dice.find(({ clue }) => clue).symbol, eliminated });
    return { ...this.deal.record.rounds[0], turns: this.turns.map(written) };
  }
}

// Each turn's three steps down from the doubt at the start of the round.
export function drawBits(play) {
  const bitsOf = ({ state, move }) => [...state.bits, move.bits];
  const turns = play.turns.map((turn) => {
    const { state, move, dice, eliminated } = turn;
    const [clue, gone] = [dice.find((die) => die.clue), state.cards.find(({ name }) => name === eliminated)];
    const bars = fromPython(look.bars);
    bars.querySelectorAll(".nase-bar").forEach((bar, index) => {
      const { label, gain, left, width } = bitsOf(turn)[index];
      setBar(bar, label, [0, left], [left, width]);
      bar.querySelector("i + i").classList.toggle("nase-striped", gain < 0);
    });
    const heading = h("p.turn-heading", {},
      h("span", {}, withParts(tr("Clue {die}"), { die: pictured(clue.symbol, clue.called) })),
      h("span", {}, withParts(move.points ? tr("✓ not {card}") : tr("✗ lost on {card}"), { card: pictured(gone.name, gone.called) })));
    return h("li", {}, heading, bars, drawWhy(turn));
  });
  const total = ([source, label], index) =>
    h(`p.${source}`, {}, h("b", {}, fixed(sum(play.turns.map((turn) => bitsOf(turn)[index].gain)), 2)), label);
  const card = ({ name, called, state }) => h(`span.${state}`, {}, pictured(name, called), /found|lost/.test(state) && tr("★ secret"));
  return h(".debrief", {},
    play.over && h(".row", {}, play.state.cards.map(card)),
    h(".totals", { role: "group", "aria-label": tr("Bits in all") }, Object.entries(look.sources).map(total)),
    h("p.nase-note", {}, tr("These are the bits of doubt that each step took away. A striped bar means that it gave some back.")),
    h("ol.turns", {}, turns),
    h("p.nase-note", {}, play.deal.model));
}

function drawWhy({ state, move }) {
  const heads = [tr("before", { context: "any clue" }), tr("after the clue"), tr("after all five dice")].map((head) => h("th", { scope: "col" }, head));
  const rows = state.cards.map((card, place) =>
    card.state === "up" &&
    h("tr", {}, h("th", { scope: "row" }, pictured(card.name, card.called)), state.chances.map((chances) => h("td", {}, chances[place]))));
  return h("details", {},
    h("summary", {}, move.unchosen[0]),
    h(".nase-grid", {}, h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows))),
    move.unchosen[1] && h("p", {}, move.unchosen[1]),
    h("p.verdict", {}, move.story));
}

// Python gives each move's mistake, but there are too many ways through five rounds to give their sums.
// As in account.py, luck takes up the rounding, so that the figures add up.
export function drawAccount(plays) {
  const tenths = (numbers) => Number(rounded(sum(numbers), 1));
  const par = tenths(plays.map((play) => play.deal.par));
  const mistakes = tenths(plays.flatMap((play) => play.turns.map((turn) => turn.move.mistake)));
  const score = sum(plays.map((play) => play.points));
  const luck = score - par + mistakes;
  const part = (name, number, label) => h(`p.${name}`, {}, h("b", {}, number), label);
  return h(".review", {},
    h(".totals", {},
      part("par", fixed(par, 1), tr("par")),
      part("mistakes", signed(-mistakes, 1), tr("your mistakes")),
      luck < -0.05 ? part("bad-luck", signed(luck, 1), tr("bad luck")) : part("luck", signed(luck, 1), tr("luck")),
      part("score", score, tr("your score"))),
    h("p.nase-note", {}, tr("Someone who always eliminates the safest card scores par, on average. Taking a bigger risk tends to cost points. The rest of your score is luck.")));
}

// The record of these rounds. A frame may forbid saving, so it also shows.
export function drawDownload(plays, flags) {
  const shown = h("div", { role: "status" });
  function download() {
    const text = `${JSON.stringify({ ...plays[0].deal.record, rounds: plays.map((play) => play.record) }, null, 1)}\n`;
    const file = tr("nase-game.json");
    saveFile(file, text);
    refill(shown, h("label.to-copy", {},
      withParts(tr("Check our sums with {command}. If no file arrived, copy this:"), { command: h("code", {}, `nase explain ${file}${flags}`) }),
      h("textarea", { readonly: true, rows: 3, onfocus: ({ target }) => target.select() }, text)));
  }
  return h(".download", {}, keyedButton(tr("Download the record"), download), shown);
}
