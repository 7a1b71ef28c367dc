// The teacher's side panels and dialogs.
import { $, h } from "../../../figures/web/dom.js";
import { button, fill, refill, showHtml } from "../../../figures/web/parts.js";
import { tr, trN } from "../../../figures/web/words.js";
import { download, teach } from "./commands.js";
import { complain, key, view } from "./line.js";
import { letter, words } from "./shared.js";
import { ask } from "class-line";

export function drawTally({ polls }) {
  fill($("tally"), polls.flatMap((poll) => [h("h2", {}, poll.votes_heading), showHtml(h("div"), poll.bars)]));
}

// Rows are kept and only marked, so that a vote arriving in mid-click cannot swallow the click.
export function drawPupils({ all, locked, appoint }) {
  const root = $("pupils");
  const layout = JSON.stringify([all.map(({ id, removed }) => [id, removed]), locked, appoint]);
  const small = (label, name, command) =>
    button(label, () => teach(command), { "aria-label": `${label}: ${name}`, "data-key": command.do + command.pupil });
  const row = ({ id, name, removed }) =>
    h(removed ? "li.removed" : "li", {}, h("span", {}, name), h("small"),
      appoint && !removed && small(tr("Make Inspector"), name, { do: "appoint", pupil: id }),
      small(removed ? tr("Bring back") : tr("Remove"), name, { do: "remove", pupil: id, removed: !removed }));
  if (root.dataset.layout !== layout) {
    root.dataset.layout = layout;
    const lock = button(locked ? tr("Unlock", { context: "a class" }) : tr("Lock", { context: "a class" }), () => teach({ do: "lock", locked: !locked }),
      { title: tr("A locked class takes no new pupils"), "data-key": "lock" });
    const title = tr("Pupils: {n}", { n: all.filter((pupil) => !pupil.removed).length });
    refill(root, (all.length || locked) && [h(".heading", {}, h("h2", {}, title), lock), h("ul", {}, all.map(row))]);
  }
  root.querySelectorAll("li small").forEach((mark, index) => {
    const { voted, online, removed } = all[index];
    mark.textContent = removed ? "" : voted ? tr("✓ voted") : online ? "" : tr("away", { context: "a phone" });
  });
}

export function drawReach({ host, address, fixed, choices, cut_off }) {
  const pick = h("select", { id: "network", "aria-label": tr("Network") },
    choices.map(([each, name]) => h("option", { value: each, selected: each === host }, `${each} (${name})`)));
  pick.addEventListener("change", async () => address && !(await teach({ do: "open", host: pick.value })) && drawReach(view.door));
  $("reach").className = address ? "open" : "";
  fill($("reach"),
    h("span", {}, address ? (choices.length > 1 ? tr("Phones can join") : tr("Phones can join at {host}", { host })) : tr("This computer only")),
    choices.length > 1 && pick,
    address && !fixed && button(tr("Shut out"), () => teach({ do: "shut" })),
    !address && !cut_off && choices.length && button(tr("Let phones join"), letPhonesIn, { id: "let-in" }));
  fill($("cut-off"), cut_off && [
    h("b", {}, tr("The server was started again, so phones cannot reach it.")),
    button(tr("Let phones carry on"), letPhonesIn, { class: "nase-primary" }),
    button(tr("Go on without phones"), () => teach({ do: "shut" })),
  ]);
}

export const letPhonesIn = () => teach({ do: "open", host: $("network")?.value ?? "" });

function showDialog(title, ...content) {
  $("dialog-title").textContent = title;
  fill($("dialog-body"), ...content);
  if (!$("dialog").open) complain(""), $("dialog").showModal();
}

const teachAndClose = async (command) => (await teach(command)) && $("dialog").close();

export async function showMenu() {
  const answer = await ask("menu", key);
  if (!answer.ok) return complain(answer.error);
  const item = ([what, title, question]) =>
    button([showHtml(h("b"), title), showHtml(h("small"), question)], () => teachAndClose({ do: "add", what }));
  const quick = button([h("b", {}, tr("A quick question")), h("small", {}, tr("Type your own, with options"))], showQuickQuestion);
  showDialog(tr("Put something to the class now"), answer.body.map(({ title, items, open }, index) =>
    h("details", { open }, h("summary", {}, words(title)), h(".menu", {}, !index && quick, items.map(item)))));
}

let quickForm = null; // kept until it is put, so that closing the dialog loses no typing

function showQuickQuestion() {
  const box = (name, label, maxlength, required) =>
    h("input", { type: "text", name, maxlength, required, "aria-label": label, placeholder: label, autocomplete: "off" });
  const option = (index) => box("option", tr("Option {letter}", { letter: letter(index) }), 120, index < 2);
  const places = [0, 1, 2, 3, 4, 5];
  async function onsubmit(event) {
    event.preventDefault();
    const given = new FormData(event.target);
    const answer = given.get("answer") ? Number(given.get("answer")) : null;
    if (await teach({ do: "ask", question: given.get("question"), options: given.getAll("option"), answer })) {
      quickForm = null;
      $("dialog").close();
    }
  }
  quickForm ??= h("form.quick", { onsubmit },
    box("question", tr("Your question"), 500, true), places.map(option),
    h("label", {}, tr("Right answer"), " ", h("select", { name: "answer" },
      h("option", { value: "" }, tr("none: just a vote")), places.map((index) => h("option", { value: index }, letter(index))))),
    h("button.nase-button.nase-primary", {}, tr("Put it to the vote")));
  showDialog(tr("A quick question"), quickForm);
  quickForm.elements.question.focus();
}

export async function showClasses() {
  const answer = await ask("classes", key);
  if (!answer.ok) return complain(answer.error);
  const row = ({ id, name, pupils }) => {
    const open = id === view.room.id;
    let renaming = null;
    const rename = async ({ target }) => {
      const answer = await teach({ do: "rename", name: target.value, room: id });
      target.value = name = answer ? answer.room.name : name;
    };
    const remove = async () => {
      await renaming;
      if (!confirm(tr("Delete “{name}” and all its votes? This cannot be undone.", { name }))) return;
      if (await teach({ do: "delete", id })) showClasses();
    };
    return h("li", {},
      open ? h("input", { type: "text", value: name, maxlength: 60, "aria-label": tr("This class’s name"), onchange: (event) => (renaming = rename(event)) })
        : h("b", {}, h("bdi", {}, name)),
      h("small", {}, [open && tr("open now"), view.door && trN("{n} phone", "{n} phones", pupils)].filter(Boolean).join(" · ")),
      h("span", {},
        button(tr("Results (CSV)"), () => download(id, "results.csv")),
        button(tr("Game records"), () => download(id, "games.zip")),
        button(tr("Reopen"), () => teachAndClose({ do: "reopen", id }), { disabled: open }),
        button(tr("Delete"), remove)));
  };
  showDialog(tr("Classes and results"),
    h("p", {}, button(tr("Start a new class"), () => teachAndClose({ do: "new" })), " ", tr("This one is kept.")),
    h("ul.classes", {}, answer.body.map(row)),
    h("p", {}, $("dialog").dataset.aboutClasses));
}
