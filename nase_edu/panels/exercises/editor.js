// A Python task, with a place to write it.
import { h } from "../../figures/web/dom.js";
import { button, fill, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { VERDICTS } from "./verdict.js";
import "./editor.css";

const INDENT = "    ";
const LONG = 1500; // before there is a button to stop it

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const first = model.get("view");
  const code = h("textarea", { name: "answer", "aria-label": tr("Your code"), spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" }, first.code);
  const [kicker, verdict, printed] = [h("p.nase-kicker"), h("div", { role: "status" }), h("pre", { tabindex: 0, "aria-label": tr("What it printed") })];
  const stop = button(tr("Stop"), () => (tell({ status: "unclear", reply: tr("Stopped. Your code is kept.") }), (stop.hidden = true), model.host.stop()), { hidden: true });
  const reset = button(tr("Start again"), () => (code.focus(), code.select(), type(first.starter)));
  const form = h("form.nase-editor", { "data-draft": first.key }, code, h(".nase-row", {}, h("button.nase-button.nase-primary", {}, tr("Check")), stop, reset));
  link.root.classList.add("nase-panel", "nase-question");
  link.root.append(kicker, showHtml(h("h3"), first.heading), showHtml(h("div"), first.html), form, verdict, printed, link.problem, showHtml(h("div"), first.helps));

  // As if typed, so that it can be undone.
  const type = (text) => document.execCommand("insertText", false, text) || code.setRangeText(text, code.selectionStart, code.selectionEnd, "end");
  const grow = () => (code.rows = Math.max(code.value.split("\n").length + 1, 4));

  function tell(given) {
    verdict.className = given ? `nase-verdict nase-${given.status}` : "";
    fill(verdict, given && [h("strong", {}, VERDICTS[given.status]), given.reply]);
  }

  let shown = first.code;
  function draw(view) {
    if (code.value === shown) code.value = view.code; // unless the reader has changed it
    shown = view.code;
    kicker.textContent = view.kicker;
    tell(code.value === view.code && view.verdict);
    printed.textContent = view.printed;
    printed.hidden = !view.printed;
    grow();
  }

  form.addEventListener("input", () => (tell(null), grow()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (link.root.hasAttribute("data-busy")) return;
    const timer = setInterval(() => (stop.hidden = document.documentElement.dataset.python !== "ready"), LONG);
    code.value = code.value.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"); // as a tablet types them
    await link.send({ kind: "check", value: code.value });
    clearInterval(timer);
    stop.hidden = true;
    draw(model.get("view"));
  });

  // Tab is left to move on, for those with only a keyboard. A new line takes its indent by itself.
  code.addEventListener("keydown", (event) => {
    const line = code.value.slice(0, code.selectionStart).split("\n").pop();
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) form.requestSubmit();
      else type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    } else if (event.key === "Backspace" && /^( {4})+$/.test(line) && code.selectionStart === code.selectionEnd) {
      code.selectionStart -= INDENT.length;
    }
  });
  link.watch("view", draw);
  return link.close;
}
