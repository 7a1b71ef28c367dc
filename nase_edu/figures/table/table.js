import { h, keepingFocus, once } from "../web/dom.js";
import { image, showHtml } from "../web/parts.js";
import { sound, soundSwitch } from "../web/sound.js";
import { tr, withParts } from "../web/words.js";
import { drawDebrief } from "./debrief.js";
import { dieSlot, drawDie, nameLabel } from "./dice.js";
import { animateTable } from "./motion.js";

// Draws a view (see table.py) and reports clicks. It knows no rules.
//
//   const draw = makeTable(element, { art, portrait, onMove });
//   draw(view);
//
// `art(name)` gives a picture's URL, or nothing for a word card, and `portrait(mood)` the speaker's. `onMove` gets
// { kind: "eliminate" | "place" | "bet" | an action's kind, value }. `shown` is a view to move on from.
export function makeTable(root, { art, portrait, onMove = () => {}, shown = null }) {
  const [safe, secret] = [tr("safe", { context: "stamp on a card" }), tr("secret", { context: "stamp on a card" })];
  const STAMPS = { out: `✓ ${safe}`, safe, secret, found: `★ ${secret}`, lost: `✗ ${secret}` };
  const REVEALED = ["secret", "found", "lost"];
  const score = h(".nase-score");
  const prompt = h("p.nase-prompt", { role: "status" });
  const face = portrait && h("img", { alt: "" });
  const speech = h(".nase-speech", {}, face, prompt);
  const board = h(".nase-board");
  const felt = h(".nase-felt", {}, score, speech, board, portrait && soundSwitch());
  root.replaceChildren(h(".nase-table", {}, felt));
  let chips = []; // the bet being spread: for each chip, its card's place
  let debrief = {};
  let picture = {};
  let movingOn = false; // from a finished round, by a button that may be far below the cards

  // With `repeat`, a quick second tap is meant.
  const tap = (act, key, repeat) => ({ ...(repeat ? { type: "button", onclick: act } : once(act)), "data-key": key });

  function drawScore({ round, points, total }) {
    const pips = [0, 1, 2, 3, 4].map((index) =>
      h("span", { class: index + 1 === round ? "nase-now" : null }, points[index] ?? ""),
    );
    const told = tr("Points by round: {points}", { points: points.join(", ") });
    return [
      h("span", {}, tr("Round {round} of 5", { round })),
      h("span.nase-pips", { role: "img", "aria-label": told }, pips),
      h("span.nase-total", {}, withParts(tr("Score {total}"), { total: h("b", {}, total) })),
    ];
  }

  function drawCard(card, index, view) {
    const betting = view.pick === "chips";
    const open = (betting || view.pick === "card") && card.state === "up";
    const move = () => (betting ? spread([...chips, index]) : onMove({ kind: "eliminate", value: card.name }));
    const face = h(
      `${open ? "button" : "div"}.nase-card.nase-${card.state}`,
      { ...(open && tap(move, `card ${index}`, betting)), "data-name": card.name },
      h("span.nase-number", {}, index + 1),
      image(art(card.name)),
      nameLabel(card.called ?? card.name),
      (card.stamp ?? STAMPS[card.state]) && h("span.nase-stamp", {}, card.stamp ?? STAMPS[card.state]),
    );
    face.classList.toggle("nase-word", !art(card.name));
    const staked = betting ? chips.filter((place) => place === index).length : card.chips;
    const pile = staked != null && drawPile(staked, card, view);
    const belief =
      card.label != null &&
      h(".nase-belief", {}, h("i", { style: `width:${card.belief * 100}%` }), h("b", {}, card.label));
    return h("li", {}, face, pile, belief);
  }

  // Once the secret card shows, its pile is paid and the others are lost.
  function drawPile(staked, card, { cards }) {
    const settled = cards.some((each) => REVEALED.includes(each.state));
    const paid = REVEALED.includes(card.state);
    const told = tr("{n} of {total}", { n: staked, total: cards.reduce((all, each) => all + each.chips, 0) });
    return h(".nase-chips", { class: paid ? "nase-paid" : settled && "nase-forfeit", role: "img", "aria-label": tr("{n} of the chips", { n: staked }) },
      Array.from({ length: staked }, () => h("i")), paid && h("b", {}, told));
  }

  function spread(more) {
    if (more.length > shown.chips) return;
    sound("chip");
    chips = more;
    draw(shown);
  }

  function drawBetting({ cards, chips: all }) {
    const left = all - chips.length;
    const bet = () => onMove({ kind: "bet", value: cards.map((_, index) => chips.filter((place) => place === index).length) });
    return [
      left ? h("span.nase-left", { role: "status" }, tr("Chips left: {n}", { n: left })) : h("button.nase-action", tap(bet, "action bet"), tr("That’s my bet")),
      chips.length > 0 && h("button.nase-action.nase-quiet", tap(() => spread(chips.slice(0, -1)), "action undo", true), tr("Take one back")),
    ];
  }

  function drawRoll({ roll, pick }) {
    const slots = roll.dice.map((die, index) => {
      const open = die.symbol != null && (pick === "die" || (pick === "turn" && !die.clue));
      const move = () => onMove({ kind: "place", value: die.symbol });
      return dieSlot(die, drawDie(die, art, open && tap(move, `die ${index}`, pick === "turn")));
    });
    return h(".nase-roll", { role: "group", "aria-label": tr("The dice") }, slots);
  }

  function drawEarlier({ earlier, cards }) {
    const rows = earlier.map(({ dice, eliminated }, index) => {
      const gone = cards.find((card) => card.name === eliminated)?.called ?? eliminated;
      const ordered = [...dice.filter((die) => die.clue), ...dice.filter((die) => !die.clue)];
      return h("li", {},
        h("span.nase-heading", {}, tr("Turn {n}", { n: index + 1 })),
        h(".nase-past", {}, ordered.map((die) => drawDie(die, art))),
        h("span.nase-gone", {}, withParts(tr("✓ not {card}"), { card: h("bdi", {}, gone) })));
    });
    return h("ol.nase-earlier", { "aria-label": tr("Earlier turns, each with its clue first") }, rows);
  }

  // The same one is kept as it is, with its question answered.
  function debriefed(told) {
    const key = JSON.stringify(told);
    if (debrief.key !== key) debrief = { key, drawn: drawDebrief(told, art) };
    return debrief.drawn;
  }

  // The same one is kept too, so that it does not start to move all over again.
  function pictured(html) {
    const onclick = ({ target, detail }) => {
      const tapped = target.closest("button[data-tap]");
      if (tapped && (detail <= 1 || "repeat" in tapped.dataset)) onMove({ kind: "button", value: tapped.dataset.tap });
    };
    if (picture.html === html) return picture.drawn;
    picture = { html, drawn: showHtml(h(".nase-picture", { onclick }), html) };
    const noisy = shown && picture.drawn.querySelector("[data-sound]");
    if (noisy) sound(noisy.dataset.sound);
    return picture.drawn;
  }

  function drawAction({ kind, value, label: text, quiet }) {
    const act = () => {
      movingOn = Boolean(shown.debrief);
      onMove({ kind, value });
    };
    return h(`button.nase-action${quiet ? ".nase-quiet" : ""}`, tap(act, `action ${kind}${value ?? ""}`), text);
  }

  // The top comes last, and so wins where the screen is too short for all.
  function showCards() {
    for (const part of [felt, speech, score]) part.scrollIntoView({ block: "nearest" });
  }

  // A part that stays is not taken off the board, which would restart its animations.
  function lay(parts) {
    [...board.children].filter((part) => !parts.includes(part)).forEach((part) => part.remove());
    parts.forEach((part, place) => part === board.children[place] || board.insertBefore(part, board.children[place] ?? null));
  }

  function draw(view) {
    if (view.pick !== "chips" || view.roll?.key !== shown?.roll?.key) chips = [];
    score.hidden = !view.score;
    score.replaceChildren(...(view.score ? drawScore(view.score) : []));
    speech.hidden = !view.prompt;
    if (face) face.src = portrait(view.mood ?? "calm");
    if (prompt.textContent !== (view.prompt ?? "")) prompt.textContent = view.prompt ?? "";
    const cards = view.cards.map((card, index) => drawCard(card, index, view));
    const actions = [...(view.pick === "chips" ? drawBetting(view) : []), ...(view.actions || []).map(drawAction)].filter(Boolean);
    felt.classList.toggle("nase-over", Boolean(view.debrief));
    const parts = [
      view.ask && h("p.nase-ask", {}, view.ask),
      cards.length && h("ol.nase-cards", { "aria-label": tr("Cards") }, cards),
      view.banner && h(".nase-banner", { role: "status" }, h("strong", {}, view.banner.title), view.banner.text),
      view.debrief ? debriefed(view.debrief) : view.roll && drawRoll(view),
      view.picture && pictured(view.picture),
      view.remark && h("p.nase-remark", {}, view.remark),
      actions.length && h(".nase-actions", { class: actions.length > 2 && "nase-many" }, actions),
      !view.debrief && view.earlier?.length && drawEarlier(view),
    ];
    // After a round's last move, the keyboard goes to the way on. The debrief is just above it.
    keepingFocus(board, () => lay(parts.filter(Boolean)), view.debrief && actions.length ? ".nase-action" : "button:enabled");
    if (view !== shown) animateTable(felt, view, shown, portrait);
    if (movingOn && !view.debrief) requestAnimationFrame(showCards); // once the page around has changed too
    movingOn = movingOn && Boolean(view.debrief);
    shown = view;
  }
  return draw;
}
