// The smaller figures. Each shows one of the states that Python sent.
import { h, once } from "../../../figures/web/dom.js";
import { refill, showHtml } from "../../../figures/web/parts.js";
import { tr, trN, withParts } from "../../../figures/web/words.js";
import { bringIntoView, choices, fromPython, keyedButton, pictured, setBar, table } from "./page.js";

export function inspectorFigure(root, { turns }) {
  const hat = h(".reveal", { role: "status" });
  let turn = 0;
  const [felt, draw] = table(({ kind, value }) => {
    if (kind === "again") turn = (turn + 1) % turns.length;
    if (kind !== "place") return ask();
    const { view, html } = turns[turn].placed[turns[turn].view.roll.dice.findIndex((die) => die.symbol === value)];
    const actions = [{ kind: "again", label: tr("New card") }, { kind: "back", label: tr("Try another die"), quiet: true }];
    draw({ ...view, roll: { ...view.roll, key: turns[turn].view.roll.key }, actions });
    refill(hat, fromPython(html));
  });
  function ask() {
    draw(turns[turn].view);
    refill(hat);
  }
  root.append(felt, hat);
  ask();
}

export function puzzleFigure(root, { view, options, why, html }) {
  const [felt, draw] = table();
  const answer = h(".reveal", { role: "status" });
  const reveal = (index) => {
    root.classList.add("answered");
    refill(answer, h("p", {}, h("strong", {}, options[index].reply), " ", why), fromPython(html));
  };
  const question = tr("Which card is more likely to be his?");
  const [buttons] = choices(options.map(({ label }) => label), reveal, question);
  root.append(felt, h("p.question", {}, question), buttons, answer);
  draw(view);
}

export function chooserFigure(root, { asked, name, options, html }) {
  const answer = h(".reveal", { role: "status" });
  const reveal = (index) => {
    refill(answer, fromPython(options[index].reply + html));
    bringIntoView(answer.querySelector("p"));
  };
  const [buttons] = choices(options.map(({ label }) => label), reveal, name);
  options.forEach(({ label }, index) => showHtml(buttons.children[index], label));
  root.append(fromPython(asked), buttons, answer);
}

export function stepsFigure(root, { steps }) {
  const stage = h("div", { "aria-live": "polite" });
  const [buttons, press] = choices(steps.map(({ label }) => label), (index) => refill(stage, fromPython(steps[index].html)), tr("Steps"));
  root.append(buttons, stage);
  press(0);
}

export function diceFigure(root, { cards, called, clue, coveredDice, faces, showing, covered, states, verdicts }) {
  const [felt, draw] = table(turn);
  const lineUp = h(".line-up");
  const suspects = [...new Set(states.map((state) => state[2]))].filter((place) => place >= 0).sort();
  const framed = new Set();
  let hidden = true;

  function show() {
    const number = showing.reduce((sofar, face, die) => sofar * faces[die].length + face, 0);
    const [beliefs, labels, suspect, said] = hidden ? covered : states[number];
    if (!hidden && suspect >= 0) framed.add(suspect);
    const verdict = verdicts[said];
    const shown = showing.map((face, die) => faces[die][face]);
    draw({
      prompt: hidden ? [tr("My clue is “{clue}”.", { clue }), verdict, tr("But what else did I roll?")].join(" ") : [verdict, tr("Tap an unchosen die to turn it.")].join(" "),
      mood: hidden ? "smug" : "thinking",
      cards: cards.map((name, place) => ({ name, called: called[place], state: "up", belief: beliefs[place], label: labels[place] })),
      roll: { key: "still", dice: hidden ? coveredDice.map((die) => ({ ...die, note: "" })) : shown },
      pick: !hidden && "turn",
      actions: [{ kind: "cover", label: hidden ? tr("Lift the covers") : tr("Cover them again"), quiet: !hidden }],
    });
    const goal = suspects.length > 1 && framed.size === suspects.length
      ? tr("You have put all {n} in the lead, and the clue never changed!", { n: suspects.length })
      : tr("Can you put each of these cards in the lead?");
    const mugshot = (place) => h(`span${framed.has(place) ? ".framed" : ""}`, {}, pictured(cards[place], called[place]), framed.has(place) && "✓");
    refill(lineUp, suspects.length > 0 && [h("p", {}, goal), h("div", {}, suspects.map(mugshot))]);
  }

  function turn({ kind, value }) {
    const die = faces.findIndex((six) => six.some(({ symbol }) => symbol === value));
    if (kind === "cover") hidden = !hidden;
    else showing[die] = (showing[die] + 1) % faces[die].length;
    show();
  }
  root.append(felt, lineUp);
  show();
}

export function teamsFigure(root, { stops, start, html }) {
  const chart = fromPython(html);
  const reading = h("b");
  const slider = h("input", { type: "range", min: 0, max: stops.length - 1, value: start, "aria-label": tr("Sharpness"), oninput: show });
  function show() {
    const { sharpness, teams } = stops[slider.value];
    reading.textContent = sharpness;
    slider.setAttribute("aria-valuetext", tr("{sharpness}. Average scores: {scores}", { sharpness, scores: teams.map(({ mean }) => mean).join("; ") }));
    chart.querySelectorAll(".team").forEach((row, index) => {
      const { mean, rank, heights } = teams[index];
      row.querySelector(".mean b").textContent = mean;
      row.querySelector(".mean small").textContent = rank;
      row.querySelectorAll("i").forEach((column, score) => (column.style.height = `${heights[score]}%`));
    });
  }
  root.append(h(".slider", {}, h("small", {}, tr("careless")), h("span", {}, withParts(tr("Sharpness {reading}"), { reading })), h("small", {}, tr("razor-sharp")), slider), chart);
  show();
}

// By whether the reader switched, and then by whether that won the car.
const OUTCOMES = [
  [tr("You stuck, and won a goat."), tr("You stuck, and won the car!")],
  [tr("You switched, and won a goat."), tr("You switched, and won the car!")],
];
const DOOR_NAMES = { door: (n) => tr("door {n}", { n }), goat: (n) => tr("{n}: goat", { n }), car: (n) => tr("{n}: car", { n }) };

export function montyFigure(root, { shows, endings, stage, bars }) {
  const prompt = h("p.question", { role: "status" });
  const board = h("div");
  const count = h(".reveal");
  const wins = [0, 0]; // by sticking, and by switching
  let [next, played] = [Math.floor(Math.random() * shows.length), 0];

  function begin() {
    const [car, opens] = shows[next++ % shows.length];
    const pick = (first) => {
      const ending = endings[first][opens[first]];
      const finish = (last) => {
        tally(car, first, ending.other);
        const told = OUTCOMES[Number(last !== first)][Number(last === car)];
        drawDoors(told, (door) => ({ shows: door === car ? "car" : "goat", label: door === last ? tr("yours", { context: "a door" }) : "", mine: door === last }), true);
        refill(count, drawTally(), fromPython(ending.html));
      };
      drawDoors(tr("He opens door {n}: a goat. Stick or switch?", { n: opens[first] + 1 }), (door) =>
        door === opens[first] ? { shows: "goat" } : { label: door === first ? tr("Stick", { context: "a door" }) : tr("Switch", { context: "a door" }), mine: door === first, act: finish });
    };
    drawDoors(tr("Choose a door."), () => ({ act: pick }));
  }

  function tally(car, first, other) {
    played += 1;
    wins[0] += first === car;
    wins[1] += other === car;
  }

  function hundredMore() {
    for (let show = 0; show < 100; show++) {
      const [car, opens] = shows[next++ % shows.length];
      tally(car, 0, endings[0][opens[0]].other);
    }
    count.firstChild.replaceWith(drawTally());
  }

  function drawTally() {
    const chart = showHtml(h("div", { "aria-live": "polite" }), bars);
    chart.querySelector("figcaption").textContent = trN("Cars won in {n} show", "Cars won in {n} shows", played);
    chart.querySelectorAll(".nase-bar").forEach((bar, index) => setBar(bar, wins[index], [0, wins[index] / played]));
    return chart;
  }

  function drawDoors(told, about, over) {
    prompt.textContent = told;
    const doors = endings.map((_, door) => {
      const { shows = "door", label, mine, act } = about(door);
      return h(`${act ? "button" : "div"}.door${mine ? ".mine" : ""}`, { ...(act && once(() => act(door))), "data-key": act && door },
        h("img", { src: stage[shows], alt: "" }), h("span", {}, DOOR_NAMES[shows](door + 1)), h("b", {}, label));
    });
    const again = over && [keyedButton(tr("Play again"), begin), keyedButton(tr("Run 100 shows"), null, { onclick: hundredMore })];
    refill(board, h(".doors", {}, doors), again && h(".choices", {}, again));
  }

  root.append(prompt, board, count);
  begin();
  addEventListener("load", () => Object.values(stage).forEach((src) => (new Image().src = src)));
}
