// The course as a list, with buttons to carry progress elsewhere.
function render({ model, el }) {
  const link = linkToPython(model, el);
  const steps = h("ul.nase-journey");
  const warning = h("p.nase-problem");
  const files = h(".nase-row", {},
    h("button.nase-button", once(() => link.send({ kind: "download" })), "Download my progress"),
    link.uploadButton("Load my progress", ".json", () => ({ kind: "load" })));
  const told = h("div", { role: "status" });
  link.root.append(warning, steps, files, told, link.problem);

  const step = ({ title, about, state, done, link: href }) =>
    h("li", {}, h(href ? "a" : "div", { href, style: `--done:${done * 100}%` },
      h("strong", {}, title), h("span", {}, about), h("small", {}, done === 1 && "✓ ", state)));

  link.watch("view", (view) => {
    steps.replaceChildren(...view.steps.map(step));
    warning.textContent = view.warning;
    files.hidden = !view.kept;
    told.replaceChildren(view.told && h("p.nase-verdict.nase-right", {}, view.told));
  });
  files.addEventListener("change", () => told.replaceChildren());
  return link.close;
}

export default { render };
