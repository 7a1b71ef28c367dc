// The workbench. Python draws each step and marks it; this holds what the pupil has built so far.
import { h, keepingFocus, once } from "../../figures/web/dom.js";
import { button, fill, recall, remember, showHtml } from "../../figures/web/parts.js";
import { numeral, tr } from "../../figures/web/words.js";
import { gliding, movable, paintable } from "./handling.js";
import { drawFace, drawVerdict } from "./verdict.js";
import "../../figures/counting/workbench.css";

// `asked` holds the question, which stays pinned above it.
export function makeBench(place, asked, send) {
  const [path, heading, words, forms] = [h("ol.nase-path"), h("h4", { tabindex: -1 }), h(".nase-words"), h(".nase-forms", { role: "group", "aria-label": tr("See it as") })];
  const [picture, below, actions, verdict] = [h(".nase-picture"), h("div"), h(".nase-row"), h("div", { role: "status" })];
  const [speaker, foot] = [h("div"), h(".nase-bench-foot", {}, actions, forms)];
  const speech = h(".nase-bench-speech", {}, speaker, h("div", {}, words));
  const root = h(".nase-bench", { role: "group", "aria-label": tr("Workbench") }, h(".nase-bench-head", {}, heading, path), speech, picture, h(".nase-bench-low", {}, below, verdict, foot));
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  let [view, address, work, form] = [null, "", null, 0];

  const amount = (name) => Math.max(Math.floor(Number(work.values[name]) || 0), 0);
  const sum = (names) => names.reduce((total, name) => total + amount(name), 0);
  const toggled = (names, name, on = !names.includes(name)) => [...names.filter((each) => each !== name), ...(on ? [name] : [])];

  async function submit() {
    if ((await send({ kind: "step", at: view.at, ...work })) && verdict.nextSibling === foot && view.verdict) foot.scrollIntoView({ block: "nearest" });
  }

  function change(changes) {
    remember(address, JSON.stringify(Object.assign(work, changes)), "sessionStorage");
    if (view.verdict?.status !== "right") drawVerdict(verdict, null); // that one is above, and would move the picture
    STEPS[view.step].show();
  }
  const enter = (name, value) => change({ values: { ...work.values, [name]: String(value) } });

  const pick = {
    wire() {
      for (const card of all("button.nase-slip")) {
        const put = (seen) => change({ chosen: toggled(work.chosen, card.dataset.name, seen) });
        movable(card, () => all("[data-zone]"), (event) => event.detail <= 1 && put(), (zone) => put(zone === "seen"));
      }
    },
    show: () =>
      gliding(picture, () => {
        for (const card of all("button.nase-slip")) {
          const seen = work.chosen.includes(card.dataset.name);
          const [tray, focused] = [root.querySelector(`[data-zone=${seen ? "seen" : "stories"}] > div`), card.matches(":focus")];
          card.setAttribute("aria-pressed", seen);
          if (card.parentNode !== tray) tray.append(card);
          if (focused) card.focus({ preventScroll: true });
        }
      }),
  };

  const count = {
    wire() {
      const grid = picture.querySelector(".nase-count-grid");
      for (const input of all("input")) {
        const { key: name } = input.dataset;
        input.addEventListener("input", () => enter(name, input.validity.badInput ? "?" : input.value));
        input.addEventListener("keydown", (event) => event.key === "Enter" && !event.repeat && submit());
        const nudge = (sign, label, by) =>
          h("button.nase-nudge", { type: "button", tabindex: -1, "aria-label": label, onclick: () => enter(name, Math.min(Math.max(amount(name) + by, 0), input.max)) }, sign);
        if (grid) input.parentNode.prepend(nudge("−", tr("One fewer"), -1)), input.parentNode.append(nudge("+", tr("One more"), 1));
      }
      for (const dots of all("[data-paints]")) {
        const [names, perDot] = [dots.dataset.paints.split(" "), Number(grid.dataset.perDot)];
        const most = Number(picture.querySelector(`input[data-key="${names[0]}"]`).max);
        const snap = perDot * (dots.children.length > 300 ? 10 : dots.children.length > 100 ? 5 : 1);
        let held = 0; // of several groups, the one whose edge is being moved
        paintable(dots, Number(grid.dataset.rows), (reached, begins) => {
          const cases = Math.min(Math.round((reached * perDot) / snap) * snap, most);
          const edges = names.map((_, index) => sum(names.slice(0, index + 1)));
          const empty = names.findIndex((name) => !amount(name));
          const gaps = edges.map((edge) => Math.abs(edge - cases));
          if (begins) held = empty >= 0 && cases > edges[empty] + 3 * snap * empty ? empty : gaps.indexOf(Math.min(...gaps));
          enter(names[held], Math.max(Math.min(cases - (edges[held - 1] ?? 0), most - sum(toggled(names, names[held], false))), 0));
        });
      }
    },
    show() {
      for (const input of all("input")) {
        const value = work.values[input.dataset.key] ?? "";
        if (input.value !== value && value !== "?") input.value = value;
      }
      for (const rest of all("[data-rest]")) {
        const left = rest.dataset.rest - sum(rest.dataset.less.split(" "));
        rest.firstChild.textContent = left < 0 ? "?" : numeral(left, true);
      }
      for (const dots of all("[data-paints]")) {
        const names = dots.dataset.paints.split(" ");
        const { perDot } = dots.closest("[data-per-dot]").dataset;
        const edges = names.map((_, index) => Math.ceil(sum(names.slice(0, index + 1)) / perDot));
        [...dots.children].forEach((dot, index) => {
          const group = edges.filter((edge) => edge <= index).length;
          if (view.step === "mark") dot.classList.toggle("nase-on", !group);
          else dot.dataset.story = sum(names) ? group : "";
        });
      }
    },
  };

  const keep = {
    wire() {
      for (const pile of all("button.nase-n")) {
        (pile.closest(".nase-pile") ?? pile).addEventListener("click", (event) => event.detail <= 1 && change({ chosen: toggled(work.chosen, pile.dataset.name) }));
      }
    },
    show() {
      for (const pile of all("button.nase-n")) pile.setAttribute("aria-pressed", pile.toggleAttribute("data-crossed", work.chosen.includes(pile.dataset.name)));
    },
  };

  const tiles = new Map(); // of every form, since a table has totals that the others lack
  const fraction = {
    wire() {
      for (const [, html] of view.pictures) for (const tile of all("button.nase-n", showHtml(h("div"), html))) tiles.set(tile.dataset.name, tile);
      const slot = (zone, label, empty) => h("div", { "data-zone": zone, "data-empty": empty, role: "group", "aria-label": label });
      fill(below, h(".nase-making", { "aria-live": "polite" }, slot("top", tr("Top of the fraction"), tr("top", { context: "of a fraction" })), slot("chosen", tr("Bottom of the fraction"), tr("bottom", { context: "of a fraction" }))));
      for (const tile of all("button.nase-n", picture)) {
        const { name } = tile.dataset;
        const put = (zone) => change(zone === "top" ? { top: [name] } : { chosen: toggled(work.chosen, name, true) });
        movable(tile, () => all("[data-zone]"), () => put(work.top.length ? "chosen" : "top"), put);
      }
    },
    show() {
      for (const slot of all("[data-zone]")) {
        const { zone } = slot.dataset;
        const placed = (name, index) => {
          const { story, value } = tiles.get(name).dataset;
          const remove = () => change({ [zone]: toggled(work[zone], name) });
          const about = { ...once(remove), "data-story": story, "aria-label": tr("Take away {n}", { n: value }) };
          return [index > 0 && "+", h("button.nase-n", about, h("b", {}, numeral(value, true)))];
        };
        keepingFocus(root, () => fill(slot, ...work[zone].filter((name) => tiles.has(name)).map(placed)), "button.nase-n");
        slot.classList.toggle("nase-next", zone === (work.top.length ? "chosen" : "top"));
      }
    },
  };

  const STEPS = { pick, split: count, mark: count, keep, fraction };

  function drawPicture() {
    const shown = Math.min(form, view.pictures.length - 1);
    const turnTo = (index) => {
      form = index;
      keepingFocus(root, () => gliding(picture, drawPicture));
    };
    const tab = ([name], index) => h("button", { type: "button", "aria-pressed": String(index === shown), "data-key": name, onclick: () => turnTo(index) }, name);
    fill(forms, view.pictures.length > 1 && view.pictures.map(tab));
    showHtml(picture, view.pictures[shown][1]);
    showHtml(below, view.result);
    if (view.done) return;
    STEPS[view.step].wire();
    STEPS[view.step].show();
  }

  function drawStep() {
    const stop = (title, at) =>
      h("li", {}, h("button", { ...once(() => send({ kind: "look", at })), disabled: at > view.reached, "aria-label": tr("Step {n}: {title}", { n: at + 1, title }), "aria-current": at === view.at && "step" }, at + 1));
    heading.textContent = view.titles[view.at];
    root.dataset.step = view.step;
    fill(path, view.titles.map(stop));
    showHtml(words, view.words);
    drawPicture();
  }

  return (next, key, face) => {
    if (!next) return (view = null), place.replaceChildren();
    const [was, here] = [view, `nase bench ${location.pathname} ${key} ${next.at}`];
    const moved = here !== address || was?.done !== next.done;
    [view, address] = [next, here];
    if (!was) place.append(root);
    if (moved) {
      work = { values: {}, chosen: [], top: [], ...JSON.parse(recall(address, "sessionStorage")) };
      gliding(picture, drawStep);
    }
    // A step that was right is told at the top of the next, where his face is already.
    const onTop = view.verdict?.status === "right" && !view.result;
    fill(speaker, drawFace(face));
    drawVerdict(verdict, view.verdict, !onTop && face);
    (onTop ? words : foot).before(verdict);
    fill(
      actions,
      view.submit && button(view.submit, submit, { class: "nase-primary", "data-key": view.done ? "next" : address }),
      view.stuck && button(tr("Show me"), () => send({ kind: "show", at: view.at }), { "data-key": "show" }),
    );
    root.style.setProperty("--pinned", `${asked.offsetHeight}px`);
    const hidden = root.getBoundingClientRect().top < asked.offsetHeight || foot.getBoundingClientRect().bottom > window.innerHeight;
    if (was && was.at !== view.at && hidden) root.scrollIntoView({ block: "start" });
  };
}
