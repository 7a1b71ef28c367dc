// Takes the table from the view `shown` to the next, which is already drawn and can be played.
import { h } from "../web/dom.js";
import { sound } from "../web/sound.js";

const [ROLLING, THINKING] = [520, 620];
const CONFETTI = ["gold", "pale-blue", "pink", "mint", "amber"];
const ACTS = {
  nod: [["rotate(7deg)"], 300],
  sniff: [["translateX(7%) rotate(9deg)", "translateX(4%) rotate(4deg)", "translateX(9%) rotate(11deg)", "translateX(4%) rotate(4deg)"], THINKING],
  thinking: [["rotate(-7deg)", "rotate(-7deg)"], 600],
  delighted: [["translateY(-22%)", "scale(1.05, 0.93)", "translateY(-14%)"], 650],
  caught: [["translate(-8%, -12%) rotate(-10deg) scale(1.12)", "rotate(4deg)", "rotate(-4deg)"], 550],
  smug: [["rotate(-11deg) scale(1.07)", "rotate(-7deg) scale(1.07)", "rotate(-11deg) scale(1.07)"], 800],
};

// With `portrait`, he can put on another face for a moment.
export function animateTable(felt, view, shown, portrait) {
  const dealt = shown && view.cards.some((card, index) => card.name !== shown.cards[index]?.name);
  const turned = view.cards.map((card, index) => {
    const before = !dealt && shown?.cards[index]?.state;
    return before && before !== card.state && before !== "secret" && card.state;
  });
  const rolled = view.roll && !view.debrief && view.roll.key !== "still" && view.roll.key !== shown?.roll?.key;
  // A lesson may also turn his card over when the reader has not won.
  const won = turned.includes("found") && ["caught", "delighted", undefined].includes(view.mood);
  const news = { dealt, turned, rolled, won };

  if (felt.offsetParent) makeSounds(view, news);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  moveCards(felt, view, shown, news);
  moveDice(felt, view, shown, news);
  moveFace(felt.querySelector(".nase-speech img"), view, shown, news, portrait);
}

const choosing = (view, { rolled }) => rolled && view.roll.dice.some((die) => die.clue);

function makeSounds(view, news) {
  const { turned, rolled, won } = news;
  if (won) sound("solved");
  else if (turned.includes("lost")) sound("lost");
  else if (turned.includes("out")) sound("safe");
  if (rolled) sound("dice", 0.1);
  if (choosing(view, news)) sound("sniff", (ROLLING + 150) / 1000);
}

function moveCards(felt, view, shown, { dealt, turned, won }) {
  felt.querySelectorAll(".nase-cards > li").forEach((place, index) => {
    const [face, before] = [place.firstChild, shown?.cards[index]];
    if (dealt) {
      const from = { transform: "translateY(-24px) rotate(-6deg)", opacity: 0.2, offset: 0 };
      face.animate([from], { duration: 280, delay: 45 * index, fill: "backwards", easing: "ease-out" });
    } else if (turned[index] === "found" && won) {
      face.animate([{ transform: "scale(1.3) rotate(-5deg)", offset: 0.35 }], { duration: 700, easing: "ease-out" });
      throwConfetti(felt, face);
    } else if (turned[index]) {
      face.animate([{ transform: "rotateY(80deg)", offset: 0 }], { duration: 300, easing: "ease-out" });
    }
    if (turned[index]) place.querySelector(".nase-paid")?.animate([{ transform: "scale(1.35)", offset: 0.5 }], { duration: 500, delay: 300 });
    if (before && !dealt) {
      const from = { width: `${(before.belief ?? 1 / view.cards.length) * 100}%`, offset: 0 };
      place.querySelector(".nase-belief i")?.animate([from], { duration: 500, easing: "ease-in-out" });
    }
  });
}

function throwConfetti(felt, card) {
  const sky = felt.appendChild(h(".nase-confetti"));
  const [from, frame] = [card, sky].map((each) => each.getBoundingClientRect());
  const left = from.left + from.width / 2 - frame.left;
  const start = `left:${left}px;top:${from.top + from.height / 2 - frame.top}px`;
  const flights = Array.from({ length: 36 }, (_, piece) => {
    const landing = (0.05 + 0.88 * Math.random()) * frame.width; // on the table, wherever the card lies
    const [across, up, spin] = [landing - left, 40 + Math.random() * 120, Math.random() * 900];
    return sky.appendChild(h("i", { style: `${start};background:var(--nase-${CONFETTI[piece % CONFETTI.length]})` })).animate([
      { opacity: 1, easing: "ease-out" },
      { opacity: 1, transform: `translate(${across * 0.7}px, ${-up}px) rotate(${spin / 2}deg)`, offset: 0.3, easing: "ease-in" },
      { transform: `translate(${across}px, ${180 - up}px) rotate(${spin}deg)` },
    ], 1000 + Math.random() * 500).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}

function moveDice(felt, view, shown, { rolled }) {
  const slots = [...felt.querySelectorAll(".nase-board > .nase-roll > .nase-slot")];
  slots.forEach((slot, index) => {
    const cube = slot.querySelector(".nase-cube");
    const spin = (index % 2 ? 1 : -1) * (420 + 70 * index);
    const tumble = [
      { transform: `translate(${40 - 22 * index}px, -34px) rotate(${spin}deg) scale(0.7)` },
      { transform: `translate(0, 3px) rotate(${spin / 5}deg)`, offset: 0.5 },
      { transform: `translate(0, -9px) rotate(${spin / 25}deg)`, offset: 0.75 },
      { transform: "none" },
    ];
    const before = shown?.roll?.dice[index];
    if (rolled) cube.animate(tumble, { duration: ROLLING - 30 * index, easing: "ease-out" });
    else if (before && before.symbol !== view.roll.dice[index].symbol) cube.animate([{ transform: "rotateX(90deg)", offset: 0 }], 180);
  });

  const clue = felt.querySelector(".nase-board > .nase-roll > .nase-clue");
  if (!clue || !(rolled || shown?.roll?.dice.every((die) => !die.clue))) return;
  // He sniffs at every die in turn, so that where he lingers gives nothing away.
  if (rolled) {
    slots.forEach((slot, index) => {
      const lifted = [{ transform: "none" }, { transform: "scale(1.13)" }, { transform: "none" }];
      slot.querySelector(".nase-die").animate(lifted, { duration: THINKING / 3, delay: ROLLING + (index * THINKING) / 6 });
    });
  }
  const sliding = { duration: 260, delay: rolled ? ROLLING + THINKING : 0, fill: "backwards", easing: "ease-out" };
  clue.animate([{ transform: "none", background: "transparent", boxShadow: "none", color: "#fff", offset: 0 }], sliding);
  clue.firstChild.animate([{ opacity: 0, offset: 0 }], sliding);
}

function moveFace(face, view, shown, news, portrait) {
  if (!face) return;
  const act = (name, delay = 0) => {
    const [poses, duration] = ACTS[name];
    return face.animate(["none", ...poses, "none"].map((transform) => ({ transform })), { duration, delay, easing: "ease-in-out" });
  };
  face.getAnimations().forEach((earlier) => earlier.cancel());
  if (shown && view.mood !== shown.mood && view.mood in ACTS) act(view.mood);
  else if (news.turned.includes("out")) act("nod");
  if (!choosing(view, news)) return;
  const sniffing = act("sniff", ROLLING);
  if (!portrait) return;
  face.src = portrait("thinking");
  sniffing.onfinish = () => (face.src = portrait(view.mood ?? "calm"));
}
