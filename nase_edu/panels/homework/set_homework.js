// The teacher's form. It is sent whole with each change, and this tab keeps it over a reload.
import { h } from "../../figures/web/dom.js";
import { button, fill, recall, refill, remember } from "../../figures/web/parts.js";
import { tr, withParts } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { field } from "../web/parts.js";
import "../people/door.css";
import "./homework.css";

const GROUPS = { lessons: tr("Lessons"), skills: tr("Skills"), questions: tr("My questions"), check: tr("A check"), inspector: tr("An experiment") };
const ALONE = ["check", "inspector"];
const EXPERIMENT = tr("Every pupil chooses a clue in the same twelve positions, which takes about five minutes. When you mark the files, you see whether the class chooses as our Inspector does.");
const ONLY_HERE = /^(localhost|127\..*|0\.0\.0\.0|\[::1\])$/;

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const [menu, links] = [model.get("menu"), model.get("links")];
  const kept = `nase set homework ${location.pathname}`;
  const blank = { group: Object.keys(menu)[0], picks: [], changed: {}, title: "", login: false, address: "" };
  const form = { ...blank, ...JSON.parse(recall(kept, "sessionStorage")) };
  if (location.hash === "#questions" && menu.questions) {
    Object.assign(form, { group: "questions", picks: menu.questions.map(([id]) => `questions ${id}`), title: "" });
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  const here = model.host && links.homework ? new URL(links.homework, document.baseURI).href : "";
  const local = !here || ONLY_HERE.test(location.hostname);

  function change(changes) {
    remember(kept, JSON.stringify(Object.assign(form, changes)), "sessionStorage");
    link.send({ kind: "form", ...form, here });
  }

  const tick = (type, checked, act, key, ...words) =>
    h("label.nase-button", {}, h("input", { type, checked, name: type, "data-key": key, onchange: ({ target }) => act(target.checked) }), h("span", {}, words));
  const typing = (key, more) => h("input", { type: "text", value: form[key], autocomplete: "off", oninput: ({ target }) => change({ [key]: target.value }), ...more });

  const [tabs, topics] = [h(".nase-row"), h(".nase-options.nase-two", { role: "group", "aria-label": tr("What to set") })];
  const about = h("p", {}, EXPERIMENT);
  // A pick is its group and its id. Ticks outlast a change of tab, and each tab counts its own.
  function drawMenu() {
    const picksIn = (group) => form.picks.filter((each) => each.startsWith(`${group} `));
    const counted = (group) => (!ALONE.includes(group) && picksIn(group).length ? `${GROUPS[group]} (${picksIn(group).length})` : GROUPS[group]);
    const tab = (group) => button(counted(group), () => (change({ group }), drawMenu()), { "aria-pressed": String(group === form.group), "data-key": group });
    const one = ALONE.includes(form.group);
    function pick(key, on) {
      const dropped = one ? picksIn(form.group) : [key];
      change({ picks: [...form.picks.filter((each) => !dropped.includes(each)), ...(on ? [key] : [])] });
      drawTabs();
    }
    const topic = (key, label) => tick(one ? "radio" : "checkbox", form.picks.includes(key), (on) => pick(key, on), key, label);
    const drawTabs = () => refill(tabs, Object.keys(menu).map(tab));
    drawTabs();
    about.hidden = form.group !== "inspector";
    fill(topics, (menu[form.group] ?? []).map(([id, label]) => topic(`${form.group} ${id}`, label)));
  }

  const [count, questions] = [h("summary"), h(".nase-options.nase-two", { role: "group", "aria-label": tr("Questions") })];
  const choice = h("details", {}, count, questions);
  const title = typing("title", { maxlength: model.get("limit") });
  const login = h("label.nase-tick", {}, h("input", { type: "checkbox", checked: form.login, onchange: ({ target }) => change({ login: target.checked }) }),
    tr("Ask for a school email or login too"));
  const elsewhere = local && h(".nase-callout", {},
    h("p", {}, withParts(tr("Pupils cannot reach this computer’s copy. Put the course on the web with {command}, and give its address."), { command: h("code", {}, "nase publish") })),
    field(tr("The course’s address"), typing("address", { inputmode: "url", autocapitalize: "off" })));

  const address = h("input", { type: "text", readonly: true, onfocus: () => address.select() });
  const [copied, qr] = [h("span", { role: "status" }), h("img.nase-qr", { alt: tr("The link as a QR code") })];
  const tryIt = h("a.nase-button", { target: "_blank", rel: "noopener" }, tr("Try it as a pupil"));
  async function copy() {
    try {
      await navigator.clipboard.writeText(address.value);
      copied.textContent = tr("Copied.");
    } catch {
      address.focus();
      copied.textContent = tr("It is selected: copy it from there.");
    }
  }
  const saveQr = button(tr("Save the QR code"), () => link.send({ kind: "picture" }));
  const withFile = h(".nase-callout", {},
    h("p", {}, tr("These questions do not fit into a link, which holds 4,000 letters. A picture nearly always needs more. Untick such a question, or give out this file together with the link.")),
    h(".nase-row", {}, button(tr("Download the file of questions"), () => link.send({ kind: "file" }))));
  const given = h(".nase-given", {},
    h("div", {}, withFile, field(tr("The link"), address),
      h(".nase-row", {}, button(tr("Copy the link"), copy, { class: "nase-primary" }), copied),
      h(".nase-row", {}, saveQr, tryIt),
      h("p", {}, tr("Each pupil downloads a small file, and hands it in to you."), " ", model.host && links.marks && h("a", { href: links.marks }, tr("Then mark the files here.")))),
    qr);
  const second = h("div", {}, choice, h("h2", {}, tr("Give out the link")), h(".nase-fields", {}, field(tr("Title"), title)), login, elsewhere);
  link.root.classList.add("nase-homework");
  link.root.append(tabs, about, topics, second, link.problem, given);

  link.watch("view", (view) => {
    second.hidden = !view.title;
    choice.hidden = !view.questions?.length;
    given.hidden = !view.link;
    count.textContent = view.count ?? "";
    title.placeholder = view.title ?? "";
    const question = ({ id, title, on, same }) =>
      tick("checkbox", form.changed[id] ?? on, (now) => change({ changed: { ...form.changed, [id]: now } }), id, title, same && h("small", {}, " ", tr("(the same for all)")));
    refill(questions, (view.questions ?? []).map(question));
    copied.textContent = "";
    qr.hidden = saveQr.hidden = !view.qr;
    withFile.hidden = !view.file;
    if (view.link) [address.value, tryIt.href, qr.src] = [view.link, view.link, view.qr];
  });
  drawMenu();
  if (form.picks.length) change({});
  return link.close;
}
