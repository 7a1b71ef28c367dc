// The pupils' files go in, and their marks come out.
const AT_ONCE = 10e6;

function render({ model, el }) {
  const link = linkToPython(model, el);
  const input = h("input", { type: "file", multiple: true, hidden: true, "aria-label": "The pupils’ files" });
  const choose = button("", () => input.click());
  const drop = h(".nase-drop", {}, choose, input, h("p", {}, "Or drop them here. A zip from Moodle or Canvas works as it is."));
  const [overview, notes, details] = [h("div", { role: "status" }), h("div"), h("div")];
  const files = h(".nase-row", {},
    button("Download the marks (.xlsx)", () => link.send({ kind: "xlsx" }), { class: "nase-primary" }),
    button("For Moodle or Canvas (.csv)", () => link.send({ kind: "csv" })));
  const again = h(".nase-row", {}, button("Start again", () => link.send({ kind: "clear" }).then(() => choose.focus())));
  link.root.classList.add("nase-homework");
  link.root.append(drop, link.problem, overview, notes, files, details, again);

  // A photograph that was handed in by mistake is named, but not read.
  const wanted = (file) => file.size <= model.get("limit") || /\.zip$/i.test(file.name);
  const read = (file) =>
    new Promise((resolve, reject) => {
      if (!wanted(file)) return resolve({ name: file.name, content: null });
      const reader = new FileReader();
      reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
      reader.onerror = () => reject(`${file.name} cannot be read. If it is a folder, open it and choose the files inside.`);
      reader.readAsDataURL(file);
    });

  const send = inTurn(link);
  async function add(chosen) {
    if (!chosen.length) return;
    try {
      if (chosen.filter(wanted).reduce((sum, file) => sum + file.size, 0) > AT_ONCE) {
        throw `That is over ${AT_ONCE / 1e6} MB. Choose fewer files at once, or unzip first.`;
      }
      overview.textContent = "Marking…";
      await send({ kind: "add", content: await Promise.all(chosen.map(read)) });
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
    choose.textContent = view.details ? "Add more files" : "Choose the pupils’ files";
    choose.classList.toggle("nase-primary", !view.details);
    showHtml(overview, view.overview ?? "");
    showHtml(notes, view.notes ?? "");
    showHtml(details, view.details ?? "");
    files.hidden = !view.details;
    again.hidden = !(view.details || view.notes);
  });
  return link.close;
}

export default { render };
