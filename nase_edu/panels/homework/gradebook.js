// The pupils' files go in, and their marks come out.
import { h } from "../../figures/web/dom.js";
import { button, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import "./homework.css";

const PIECE = 4e6; // bytes in one message

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const input = h("input", { type: "file", multiple: true, hidden: true, "aria-label": tr("The pupils’ files") });
  const choose = button("", () => input.click());
  const drop = h(".nase-drop", {}, choose, input, h("p", {}, tr("Or drop them here. A zip from Moodle or Canvas works as it is. Add Moodle’s grading worksheet to have it filled in.")));
  const [overview, notes, worksheets, details] = [h("div", { role: "status" }), h("div"), h("div"), h("div")];
  const workbook = button(tr("Download the marks (.xlsx)"), () => link.send({ kind: "xlsx" }));
  const brief = button(tr("For Moodle or Canvas (.csv)"), () => link.send({ kind: "csv" }));
  const files = h(".nase-row", {}, workbook, brief);
  const choices = h("div");
  const forStudents = h(".nase-row", {}, button(tr("Download the choices, with no names (.csv)"), () => link.send({ kind: "choices" })));
  const again = h(".nase-row", {}, button(tr("Start again"), () => link.send({ kind: "clear" }).then(() => choose.focus())));
  link.root.classList.add("nase-homework");
  link.root.append(drop, link.problem, overview, notes, choices, forStudents, worksheets, files, details, again);

  // A photograph that was handed in by mistake is named, but not read.
  const wanted = (file) => file.size <= model.get("limits")[/\.zip$/i.test(file.name) ? "zip" : /\.toml(\.txt)?$/i.test(file.name) ? "toml" : "file"];
  const read = (piece) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
      reader.onerror = () => reject(tr("One of these cannot be read. If it is a folder, open it and choose the files inside."));
      reader.readAsDataURL(piece);
    });

  // One choice of files at a time, since Python joins the pieces in the order that they come.
  let busy = Promise.resolve();
  const add = (chosen) => chosen.length && (busy = busy.then(() => mark(chosen)));
  async function mark(chosen) {
    try {
      overview.textContent = tr("Marking…");
      const all = new Blob(chosen.filter(wanted));
      for (let at = 0; at < all.size; at += PIECE) {
        const content = await read(all.slice(at, at + PIECE));
        if (!(await link.send({ kind: "piece", at, content }))) throw tr("That was interrupted. Choose the files again.");
      }
      await link.send({ kind: "add", files: chosen.map((file) => ({ name: file.name, size: wanted(file) ? file.size : null })) });
    } catch (problem) {
      link.problem.textContent = problem;
    }
    showHtml(overview, model.get("view").overview ?? "");
    input.value = "";
  }
  input.addEventListener("change", () => add([...input.files]));
  link.root.addEventListener("dragover", (event) => event.preventDefault());
  link.root.addEventListener("drop", (event) => (event.preventDefault(), add([...event.dataTransfer.files])));

  link.watch("view", (view) => {
    choose.textContent = view.details ? tr("Add more files") : tr("Choose the pupils’ files");
    choose.classList.toggle("nase-primary", !view.details);
    showHtml(overview, view.overview ?? "");
    showHtml(notes, view.notes ?? "");
    showHtml(choices, view.choices ?? "");
    forStudents.hidden = !view.choices;
    showHtml(details, view.details ?? "");
    const filled = view.worksheets ?? [];
    worksheets.replaceChildren(...filled.flatMap((summary, at) => [
      h("p", {}, summary),
      h(".nase-row", {}, button(tr("Download Moodle’s worksheet"), () => link.send({ kind: "worksheet", at }), { class: "nase-primary" })),
    ]));
    workbook.classList.toggle("nase-primary", !filled.length);
    brief.hidden = filled.length > 0;
    files.hidden = !view.details;
    again.hidden = !(view.overview || view.notes);
  });
  return link.close;
}
