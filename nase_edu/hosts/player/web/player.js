// Shows a lesson a step at a time. Every step is in the page, so going on and printing need no wait.
import { $, h } from "../../../figures/web/dom.js";
import { tr } from "../../../figures/web/words.js";
import { lookUp } from "../../../panels/web/parts.js";
import { restoreFocus } from "./drafts.js";
import { drawBlocks } from "./panels.js";
import { drawWho } from "./who.js";
import "./page.css";
import "./who.css";
import "./print.css";

const WHOLE = "all";
const SECOND_TAP = 350;

// `send` carries a message to Python, `host` is for the panels, and `signal` tells when the page is
// replaced. Returns the function that takes Python's messages.
export function player(send, host, signal) {
  const main = document.querySelector("main");
  const stepped = main.classList.contains("lesson");
  let [ids, sections, models, at] = [[], [], new Map(), 0];
  let [queue, printing] = [Promise.resolve(), null];
  let scrollBack = history.state?.scrollY;
  let [former, elsewhere] = [{}, {}]; // for the ids of steps that have gone: a step here, or another page's address
  const numberOf = (id) => ids.indexOf(lookUp(former, id) ?? id);
  const addressed = (among) => among.find((id) => `#${encodeURIComponent(id)}` === location.hash);
  const named = () => numberOf(addressed([...ids, ...Object.keys(former)]));
  const linkTo = (number) => `#${encodeURIComponent(ids[number])}`;
  const isWhole = () => !stepped || location.hash === `#${WHOLE}`;
  const isDone = (section) => section.models && [...section.models.values()].every((model) => model.get("done"));

  function draw() {
    const [whole, last, done] = [isWhole(), at === ids.length - 1, isDone(sections[at])];
    main.classList.toggle("whole", whole);
    sections.forEach((section, number) => {
      section.classList.toggle("current", number === at);
      section.classList.toggle("done", Boolean(isDone(section)));
    });
    if (!stepped) return;
    // The core is counted alone, and its end leads to the next lesson.
    const core = Number($("progress").dataset.core);
    const [value, max] = at < core ? [at + 1, core] : [at + 1 - core, ids.length - core];
    const count = { step: value, steps: max };
    const fork = at + 1 === core && !last;
    Object.assign($("bar"), { max, value });
    $("count").textContent = at < core ? tr("Step {step} of {steps}", count) : tr("Going further: {step} of {steps}", count);
    $("forward").textContent = fork ? tr("Go further") : done ? tr("Continue") : tr("Skip");
    $("leave").className = done || whole ? "primary" : "";
    $("forward").className = fork ? "optional" : $("leave").className;
    $("start").href = linkTo(0);
    $("stepwise").href = linkTo(at);
    const hidden = { back: whole || !at, start: whole || !at, forward: whole || last, leave: !whole && !last && !fork, whole, stepwise: !whole };
    for (const id in hidden) $(id).hidden = hidden[id];
    $("way").hidden = !sections[at].models;
  }

  function turnTo(number) {
    at = number;
    if (!isWhole()) history.replaceState(history.state, "", linkTo(at)), send({ place: ids[at] });
    draw();
  }

  function follow(otherwise) {
    const gone = addressed(Object.keys(elsewhere));
    if (gone) location.replace(elsewhere[gone]);
    else turnTo(Math.max(named() < 0 ? otherwise : named(), 0));
  }

  function greet(who) {
    host.tab.shows(who.folder);
    drawWho(who, () => send({ leave: true }));
  }

  function drawDoor(message) {
    main.classList.add("door", "whole");
    sections = [h("section", { "data-step": "door" })];
    $("steps").replaceChildren(...sections);
    [ids, at] = [[], 0];
    models = drawBlocks(sections[0], message.blocks, send, host);
  }

  function begin({ steps, place, ...gone }) {
    main.classList.remove("door");
    if (String(steps) !== String(ids)) {
      const about = (step) => ({ "aria-label": stepped && tr("Step {step}", { step }), "data-waiting": tr("Setting the table…") });
      sections = steps.map((id, number) => h("section", { tabindex: -1, ...about(number + 1), "data-step": id }));
      $("steps").replaceChildren(...sections);
    }
    [ids, models] = [steps, new Map()];
    ({ former, elsewhere } = gone);
    follow(numberOf(place));
  }

  async function drawStep(section, { blocks }) {
    main.style.minHeight = `${main.offsetHeight}px`; // or the page might scroll
    section.models = drawBlocks(section, blocks, send, host);
    for (const [number, model] of section.models) models.set(number, model), model.on("change:done", draw);
    if (stepped && section === sections[0]) section.querySelector(".prose > h1")?.remove(); // it heads the page
    draw();
    section.querySelectorAll("[data-place]").forEach(restoreFocus);
    main.style.minHeight = "";
    if (scrollBack && section === sections.at(isWhole() ? -1 : at)) scrollTo(0, scrollBack), (scrollBack = 0);
    // The reader's step is painted before the others are drawn. A hidden tab paints nothing.
    if (stepped && section === sections[at]) await new Promise((on) => (requestAnimationFrame(() => setTimeout(on)), setTimeout(on, 200)));
  }

  async function hear(message) {
    if (signal?.aborted) return;
    const who = message.who ?? message.message?.who;
    if (message.shows) greet(message.shows);
    if (who) drawWho({ name: who.entered && who.name }, () => send({ leave: true })), host.tab.become(who);
    else if (message.steps) begin(message);
    else if (message.door) drawDoor(message);
    else if (message.step) await drawStep(sections[ids.indexOf(message.step)], message);
    else if (message.handout) await drawStep($("handout"), message), printing();
    else models.get(message.panel)?.hear(message);
  }

  // The handout ends with the pictures that wait behind predictions, so Python must draw those.
  async function printHandout() {
    const until = async (ready) => {
      for (let tries = 0; tries < 300 && !ready(); tries++) await new Promise((later) => setTimeout(later, 100));
    };
    if (printing) return;
    let drawn = !$("lost").hidden;
    printing = () => (drawn = true);
    $("print").textContent = tr("Getting it ready…");
    await until(() => sections.at(-1).models);
    send({ handout: true });
    await until(() => drawn && !main.querySelector("[data-chart]:not(:has(svg, p))"));
    [printing, $("print").textContent] = [null, tr("Print")];
    print();
  }

  // The second half of a double tap would land on the next step's button.
  function goBy(button, steps) {
    button.addEventListener("click", (event) => {
      if (event.detail > 1 || button.ariaDisabled) return;
      location.hash = linkTo(Math.min(Math.max(at + steps, 0), ids.length - 1));
      if (!event.detail) return;
      button.ariaDisabled = "true";
      setTimeout(() => (button.ariaDisabled = null), SECOND_TAP);
    });
  }

  if (stepped) {
    goBy($("back"), -1);
    goBy($("forward"), 1);
    $("leave").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    $("print").addEventListener("click", printHandout);
    addEventListener("keydown", (event) => {
      if (event.key === "p" && (event.ctrlKey || event.metaKey)) event.preventDefault(), printHandout();
    }, { capture: true, signal });
    addEventListener("hashchange", () => {
      if (!ids.length) return;
      follow(at);
      sections[at].focus({ preventScroll: true });
      if (isWhole() && at) sections[at].scrollIntoView();
      else scrollTo(0, 0);
    }, { signal });
  }
  signal?.addEventListener("abort", () => sections.forEach((section) => drawBlocks(section, [])));
  return (message) => (queue = queue.then(() => hear(message)).catch(reportError));
}

// The browser cannot put the reader back in a page that is still empty, so we do.
history.scrollRestoration = "manual";
let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(() => history.replaceState({ ...history.state, scrollY }, ""), 150);
});
