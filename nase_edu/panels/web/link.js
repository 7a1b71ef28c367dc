// A panel's line to Python: sends moves, shows problems, and says so when nobody answers.
import { h, once } from "../../figures/web/dom.js";
import { saveFile } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { liveCharts, vega } from "./chart.js";

const PATIENCE = 5000;
const PAUSE = 800; // longer than a second tap takes, and shorter than reading does
const UPLOAD_LIMIT = 5e6;
const NO_ANSWER = tr(
  "Python is not answering yet. If it has stopped, run this notebook’s cells again. " +
  "A saved copy or an export can be read, but not played.",
);

export function linkToPython(model, el) {
  const root = h(".nase");
  const problem = h("p.nase-problem", { role: "alert" });
  const cleanUps = [];
  let waiting = null;
  el.replaceChildren(root, h("style", {}, `.nase-still[data-of="${model.get("name")}"] { display: none; }`));

  // Jupyter would take these keys as its own commands.
  root.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());
  root.setAttribute("data-lm-suppress-shortcuts", "true");

  function on(event, act) {
    model.on(event, act);
    cleanUps.push(() => model.off(event, act));
  }

  // Resolves to true once Python has taken the move, or to false if it had a problem with it.
  function send(move) {
    waiting?.finish(false);
    return new Promise((resolve) => {
      const id = Math.random().toString(36).slice(2);
      const timer = setTimeout(() => {
        problem.textContent = model.host?.silence ?? NO_ANSWER;
        if (move.content) model.set("move", {}); // or a saved notebook would hold the file
      }, PATIENCE);
      const finish = (taken) => {
        clearTimeout(timer);
        root.removeAttribute("data-busy");
        waiting = null;
        resolve(taken);
      };
      waiting = { id, finish };
      root.setAttribute("data-busy", "");
      model.set("move", { ...move, id, vega: Boolean(vega.embed) });
      model.save_changes();
    });
  }

  on("change:answer", () => {
    const answer = model.get("answer");
    if (answer.id !== waiting?.id) return;
    problem.textContent = answer.problem;
    if (answer.problem) problem.scrollIntoView({ block: "nearest" });
    waiting.finish(!answer.problem);
  });

  on("msg:custom", ({ download, content }) => {
    if (!download || !waiting) return; // of two displays, only the one that asked
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    saveFile(download, bytes);
  });

  // For controls that must be meant. A second tap lands on whatever has just been drawn, so
  // these wake only once the hand has come to rest, or has entered something.
  function pause(controls) {
    let timer;
    const mark = (paused) =>
      controls.forEach((control) => (control.ariaDisabled = control.classList.toggle("nase-paused", paused) || null));
    const wait = () => {
      clearTimeout(timer);
      mark(true);
      timer = setTimeout(wake, PAUSE);
    };
    const swallow = (event) => {
      if (!event.target.closest(".nase-paused")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      wait();
    };
    const wake = () => {
      mark(false);
      root.removeEventListener("click", swallow, true);
      root.removeEventListener("input", wake);
    };
    root.addEventListener("click", swallow, true);
    root.addEventListener("input", wake);
    wait();
  }

  // A button that sends the chosen file along with `move()`, or hands that move to `deliver`.
  function uploadButton(label, accept, move, deliver = send) {
    // Safari may have added ".txt" to a file that we gave out.
    const input = h("input", { type: "file", accept: accept.replace(".json", ".json,.txt"), hidden: true, "aria-label": label });
    input.addEventListener("change", () => {
      const [file] = input.files;
      if (!file) return;
      if (file.size > UPLOAD_LIMIT) {
        problem.textContent = tr("{file}: the file is larger than the limit of {limit} MB.", { file: file.name, limit: UPLOAD_LIMIT / 1e6 });
        return;
      }
      const reader = new FileReader();
      reader.onload = () => {
        deliver({ ...move(), name: file.name, content: reader.result.split(",")[1] ?? "" });
        input.value = "";
      };
      reader.readAsDataURL(file);
    });
    return h("span", {}, h("button.nase-button", once(() => input.click()), label), input);
  }

  const charts = liveCharts(root, model, on);
  cleanUps.push(charts.close);

  // Runs `draw` now and whenever the trait changes.
  function watch(trait, draw) {
    const redraw = () => charts.redraw(() => draw(model.get(trait)));
    on(`change:${trait}`, redraw);
    redraw();
  }

  const hello = () => model.send({ kind: "hello" });
  const close = () => cleanUps.forEach((cleanUp) => cleanUp());
  return { root, problem, on, send, watch, pause, uploadButton, hello, close };
}
