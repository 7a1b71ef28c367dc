// Draws a view (see table.py) and reports clicks. It knows no rules.
//
//   const draw = makeTable(element, { art, portrait, onMove });
//   draw(view);
//
// `art(name)` gives a picture's URL, or nothing for a word card. `onMove` gets
// { kind: "eliminate" | "place" | an action's kind, value }.
function makeTable(root, { art, portrait, onMove = () => {} }) {
  const STAMPS = { out: "✓ safe", secret: "secret", found: "★ target", lost: "✗ target" };
  const score = h(".nase-score");
  const prompt = h("p.nase-prompt", { role: "status" });
  const speech = h(".nase-speech", {}, portrait && h("img", { src: portrait, alt: "" }), prompt);
  const board = h(".nase-board");
  root.replaceChildren(h(".nase-table", {}, h(".nase-felt", {}, score, speech, board)));
  let shown = null;

  // Long names shrink to fit, as far as they stay legible.
  const width = (word) =>
    [...word].reduce((sum, letter) => sum + (/[mwMW\u2e80-\uffff]/.test(letter) ? 1.6 : /[fijlrt]/.test(letter) ? 0.7 : /[a-z]/.test(letter) ? 1.05 : 1.25), 0);
  const longest = (name) => Math.max(...name.split(" ").map(width)).toFixed(1);
  const label = (name) => h("bdi.nase-name", { style: `--letters:${longest(name)}`, "data-words": name }, name);
  const picture = (name) => image(art(name));

  function drawScore({ round, points, total }) {
    const pips = [0, 1, 2, 3, 4].map((index) =>
      h("span", { class: index + 1 === round ? "nase-now" : null }, points[index] ?? ""),
    );
    const told = `Points by round: ${points.join(", ")}`;
    return [
      h("span", {}, `Round ${round} of 5`),
      h("span.nase-pips", { role: "img", "aria-label": told }, pips),
      h("span.nase-total", {}, "Score ", h("b", {}, total)),
    ];
  }

  function drawCard(card, index, pick) {
    const open = pick === "card" && card.state === "up";
    const move = () => onMove({ kind: "eliminate", value: card.name });
    const face = h(
      `${open ? "button" : "div"}.nase-card.nase-${card.state}`,
      { ...(open && once(move)), "data-key": `card ${index}`, "data-name": card.name },
      h("span.nase-number", {}, index + 1),
      picture(card.name),
      label(card.name),
      STAMPS[card.state] && h("span.nase-stamp", {}, STAMPS[card.state]),
    );
    face.classList.toggle("nase-word", !art(card.name));
    const belief =
      card.label != null &&
      h(".nase-belief", {}, h("i", { style: `width:${card.belief * 100}%` }), h("b", {}, card.label));
    return h("li", {}, face, belief);
  }

  function drawDie(die, index, pick) {
    const covered = die.symbol == null;
    const open = pick === "die" && !covered;
    const move = () => onMove({ kind: "place", value: die.symbol });
    const word = covered ? "?" : [...die.symbol].slice(0, 2).join("");
    const cube = h(
      `span.nase-cube${covered ? ".nase-covered" : ""}`,
      { "data-die": die.die, title: `Die ${die.die}` },
      (!covered && picture(die.symbol)) || h("b", { "aria-hidden": "true" }, word),
    );
    return h(
      `${open ? "button" : "div"}.nase-die`,
      { ...(open && once(move)), "data-key": `die ${index}`, "data-name": die.symbol },
      cube,
      label(covered ? `die ${die.die}` : die.symbol),
      die.note != null && h("small", {}, die.note),
    );
  }

  function drawRoll(dice, pick) {
    const drawn = dice.map((die, index) => drawDie(die, index, pick));
    const tray = (kind, title, items) =>
      h(`.nase-tray.nase-${kind}`, { role: "group", "aria-label": title, style: `--dice:${items.length}` },
        h("span.nase-heading", { "aria-hidden": "true" }, title), h("div", {}, items));
    const clue = drawn.filter((_, index) => dice[index].clue);
    const others = drawn.filter((_, index) => !dice[index].clue);
    if (!clue.length) return h(".nase-roll", {}, tray("rolled", "Rolled", others));
    const title = dice.some((die) => die.symbol == null) ? "Not chosen (covered)" : "Not chosen";
    return h(".nase-roll", {}, tray("clue", "Clue", clue), tray("unchosen", title, others));
  }

  function drawEarlier(turns) {
    const rows = turns.map(({ dice, eliminated }, index) => {
      const ordered = [...dice.filter((die) => die.clue), ...dice.filter((die) => !die.clue)];
      return h("li", {},
        h("span.nase-heading", {}, `Turn ${index + 1}`),
        h(".nase-past", {}, ordered.map((die, place) => drawDie(die, `${index} ${place}`))),
        h("span.nase-gone", {}, "✓ not ", h("bdi", {}, eliminated)));
    });
    return h("ol.nase-earlier", { "aria-label": "Earlier turns, each with its clue first" }, rows);
  }

  function drawAction({ kind, label: text, quiet }) {
    const attributes = { ...once(() => onMove({ kind })), "data-key": `action ${kind}` };
    return h(`button.nase-action${quiet ? ".nase-quiet" : ""}`, attributes, text);
  }

  function animate(view) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const dealt = shown && view.cards.some((card, index) => card.name !== shown.cards[index]?.name);
    board.querySelectorAll(".nase-cards > li").forEach((place, index) => {
      const [card, before] = [view.cards[index], shown?.cards[index]];
      const face = place.firstChild;
      if (dealt) {
        const from = { transform: "translateY(-24px) rotate(-6deg)", opacity: 0.2, offset: 0 };
        face.animate([from], { duration: 280, delay: 45 * index, fill: "backwards", easing: "ease-out" });
      } else if (before && before.state !== card.state && before.state !== "secret") {
        face.animate([{ transform: "rotateY(80deg)", offset: 0 }], { duration: 300, easing: "ease-out" });
      }
      if (before?.belief != null && !dealt) {
        place.querySelector("i")?.animate([{ width: `${before.belief * 100}%`, offset: 0 }], 350);
      }
    });
    if (!view.roll || view.roll.key === "still" || view.roll.key === shown?.roll?.key) return;
    board.querySelectorAll(".nase-roll .nase-cube").forEach((cube, index) => {
      const spin = (index % 2 ? 1 : -1) * (420 + 70 * index);
      const tumble = [
        { transform: `translate(${40 - 22 * index}px, -34px) rotate(${spin}deg) scale(0.7)` },
        { transform: `translate(0, 3px) rotate(${spin / 5}deg)`, offset: 0.5 },
        { transform: `translate(0, -9px) rotate(${spin / 25}deg)`, offset: 0.75 },
        { transform: "none" },
      ];
      cube.animate(tumble, { duration: 560 + 60 * index, easing: "ease-out" });
    });
    const unlit = { background: "#0003", boxShadow: "none", color: "#fff" };
    board.querySelector(".nase-clue")?.animate([{ ...unlit, offset: 0 }, { ...unlit, offset: 0.7 }], 1000);
  }

  return function draw(view) {
    score.hidden = !view.score;
    score.replaceChildren(...(view.score ? drawScore(view.score) : []));
    speech.hidden = !view.prompt;
    if (prompt.textContent !== (view.prompt ?? "")) prompt.textContent = view.prompt ?? "";
    const cards = view.cards.map((card, index) => drawCard(card, index, view.pick));
    const parts = [
      cards.length && h("ol.nase-cards", { "aria-label": "Cards" }, cards),
      view.banner && h(".nase-banner", { role: "status" }, h("strong", {}, view.banner.title), view.banner.text),
      view.roll && drawRoll(view.roll.dice, view.pick),
      view.actions?.length && h(".nase-actions", {}, view.actions.map(drawAction)),
      view.earlier?.length && drawEarlier(view.earlier),
    ];
    refill(board, parts);
    animate(view);
    shown = view;
  };
}
