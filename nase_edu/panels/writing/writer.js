// A teacher's questions: the list with what can be done with them, or one form beside its preview.
import { h } from "../../figures/web/dom.js";
import { button, fill, recall, refill, remember, showHtml } from "../../figures/web/parts.js";
import { tr, withParts } from "../../figures/web/words.js";
import { render as renderQuestion } from "../exercises/questions.js";
import { linkToPython } from "../web/link.js";
import { field, inTurn, partAsView } from "../web/parts.js";
import { drawForm } from "./form.js";
import { smallPicture } from "./picture.js";
import "./writer.css";

const REST = 200; // after the last key, before Python hears of it
const OPEN = "nase open question";

export function render({ model, el }) {
  const [own, trial] = [h("div"), h("div")];
  el.replaceChildren(own);
  const link = linkToPython(model, own);
  const send = inTurn(link);
  const { kinds, stories, links } = model.get("menu");
  const view = () => model.get("view");

  // The list
  const kind = ([value, title, about]) => button([h("b", {}, title), h("small", {}, about)], () => send({ kind: "new", value }));
  const story = h("select", { onchange: ({ target }) => (send({ kind: "story", value: target.value }), (target.value = "")) },
    h("option", { value: "" }, tr("Choose a story")), stories.map(([value, title]) => h("option", { value }, title)));
  const adding = h("details.nase-panel", {}, h("summary", {}, tr("Write a question")), h(".nase-kinds", {}, kinds.map(kind)), field(tr("Or start from one of ours"), story));
  const [lines, told] = [h("ol.nase-drafts"), h("div", { role: "status" })];
  const title = h("input", { type: "text", maxlength: 60, onchange: () => send({ kind: "title", value: title.value }) });
  const away = (label, href) => href && h("a.nase-button", { href }, label);

  // The window is opened at the tap, or a browser would block it.
  let printing = null;
  function print(what) {
    printing = window.open();
    if (printing) send({ kind: what });
    else link.problem.textContent = tr("Your browser blocked the window with the sheet. Allow pop-ups for this page, and try again.");
  }
  link.on("msg:custom", ({ sheet }) => sheet && printing && (printing.document.write(sheet), printing.document.close(), (printing = null)));
  const uses = h("div", {}, h("h2", {}, tr("Use them")), h(".nase-fields", {}, field(tr("The title of this set"), title)),
    h(".nase-row", {}, model.host && [away(tr("Put them to the class"), links.class), away(tr("Set them as homework"), links.homework)].filter(Boolean),
      button(tr("Print a worksheet"), () => print("worksheet")), button(tr("Print its key"), () => print("key"))),
    !links.class && h("p.nase-note", {}, withParts(tr("To put them to a class, download course.toml into a folder, and run {command}."), { command: h("code", {}, `nase class --course ${tr("FOLDER")}`) })));
  const [download, clear] = [button(tr("Download course.toml"), () => send({ kind: "download" })), button(tr("Remove all"), () => send({ kind: "clear" }))];
  const list = h("div", {}, told, lines, adding, uses, h("h2", {}, tr("Keep them safe")),
    h("p", {}, tr("Your questions are kept only on this device. To keep a copy or take them elsewhere, download them as one file, which is called course.toml.")),
    h(".nase-row", {}, download, link.uploadButton(tr("Open a course.toml"), "", () => ({ kind: "file" }), send), clear));

  function line({ token, title, kind, note }, at) {
    const act = (label, what) => button(label, () => send({ kind: what, token }), { "aria-label": `${label}: ${title}`, "data-key": what + token });
    return h("li", {}, h("span", {}, h("bdi", {}, title), h("small", {}, kind), note && h("small.nase-unfinished", {}, note)),
      h(".nase-row", {}, act(tr("Edit"), "open"), act(tr("Copy"), "copy"), at > 0 && act(tr("Move up"), "up"), act(tr("Delete"), "delete")));
  }

  function drawList(now) {
    refill(lines, now.questions.map(line));
    fill(told, now.told && h("p.nase-verdict", {}, now.told, " ", now.undo && button(tr("Undo"), () => send({ kind: "undo" }))));
    if (!title.matches(":focus")) title.value = now.title;
    uses.hidden = !now.usable;
    download.hidden = clear.hidden = !now.questions.length;
    if (!now.questions.length) adding.open = true;
  }

  // One question
  let [form, drawn, tried, strict, unsent, timer, closeTrial] = [null, null, null, false, {}, null, null];
  function flush(more) {
    clearTimeout(timer);
    const [values, token] = [unsent, view().form?.token];
    unsent = {};
    return token && (more || Object.keys(values).length) ? send({ kind: "edit", token, values, ...more }) : Promise.resolve(true);
  }
  const changed = (key, value) => ((unsent[key] = value), clearTimeout(timer), (timer = setTimeout(flush, REST)));

  const file = h("input", { type: "file", accept: "image/*", hidden: true, "aria-label": tr("A picture") });
  file.addEventListener("change", async () => {
    const [chosen] = file.files;
    try {
      await flush({ kind: "picture", name: chosen.name, content: await smallPicture(chosen) });
    } catch {
      link.problem.textContent = tr("{file} cannot be shown as a picture. Choose a PNG or JPEG file.", { file: chosen.name });
    }
    file.value = "";
  });
  const picture = h(".nase-row", {}, button(tr("Add a picture"), () => file.click()), file);

  const leave = () => send({ kind: "list" }).then(() => (adding.open = false));
  async function finish() {
    await flush();
    await send({ kind: "look" });
    const { faults } = view();
    if (!faults?.length) return leave();
    strict = true;
    drawQuestion(view());
    form.goTo(faults[0].field);
  }
  const later = button(tr("Finish it later"), () => flush().then(leave));
  const [heading, formPlace, waiting, key] = [h("h2", { tabindex: -1 }), h("div"), h(".nase-waits-for"), h(".nase-panel")];
  const editing = h(".nase-editing", {},
    h("div", { onfocusout: () => flush() }, heading, formPlace),
    h("section", { "aria-label": tr("Preview") }, h("h2", {}, tr("What the pupil gets")), waiting, trial, key),
    h(".nase-row", {}, button(tr("Done"), finish, { class: "nase-primary" }), later));

  function drawQuestion(now) {
    if (drawn !== now.form.drawn) {
      const another = drawn?.split(" ")[0] !== now.form.token;
      [drawn, form] = [now.form.drawn, drawForm(now.form, changed, picture)];
      strict &&= !another;
      heading.textContent = now.form.heading;
      fill(formPlace, form.element);
      if (another) heading.focus();
    }
    form.mark(now.faults, now.form.second, strict);
    later.hidden = !now.faults.length;
    fill(waiting, !now.trial && [h("p", {}, tr("The preview comes when the question is whole.")), h("ul", {}, form.wanted(now.faults))]);
    key.hidden = trial.hidden = !now.trial;
    showHtml(key, now.key ?? "");
    if (tried === (tried = now.trial)) return;
    closeTrial?.();
    closeTrial = tried && renderQuestion({ model: partAsView(model, "question", { trial: true }), el: trial });
  }

  const warning = h("p.nase-problem");
  link.root.classList.add("nase-writer");
  link.root.append(warning, link.problem, list, editing);
  const reopen = recall(OPEN, "sessionStorage");
  link.watch("view", (now) => {
    const returning = drawn && !now.form;
    [list.hidden, editing.hidden, warning.textContent] = [Boolean(now.form), !now.form, now.warning];
    remember(OPEN, now.form?.token ?? "", "sessionStorage");
    if (now.form) return drawQuestion(now);
    drawList(now);
    if (returning) (lines.querySelector(`[data-key="open${drawn.split(" ")[0]}"]`) ?? adding.firstChild).focus();
    drawn = null;
  });
  if (reopen && !view().form) send({ kind: "open", token: reopen });
  const unsaved = (event) => (Object.keys(unsent).length || link.root.hasAttribute("data-busy")) && view().form && (flush(), event.preventDefault());
  addEventListener("beforeunload", unsaved);
  return () => (removeEventListener("beforeunload", unsaved), closeTrial?.(), link.close());
}
