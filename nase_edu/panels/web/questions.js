// An exercise: its question, a place to answer, the verdict, a hint and the solution.
const VERDICTS = { right: "✓ ", wrong: "✗ ", unclear: "? " };

function render({ model, el }) {
  const link = linkToPython(model, el);
  const [kicker, title, body, hint, after] = [h("p.nase-kicker"), h("h3"), h("div"), h("div"), h(".nase-worked")];
  const [form, buttons] = [h("form"), h(".nase-row")];
  const verdict = h("div", { role: "status" });
  const warning = h("p.nase-problem");
  link.root.classList.add("nase-panel", "nase-question");
  link.root.append(kicker, title, body, form, verdict, link.problem, hint, after, buttons, warning);
  let key = null;

  const typedNow = () => new FormData(form).get("answer") ?? "";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    link.send({ kind: "answer", key, value: typedNow() });
  });
  // A verdict is about one answer, and must not stand under another.
  form.addEventListener("input", () => drawVerdict(null));

  function drawVerdict(given) {
    const { status, slip, reply } = given ?? {};
    verdict.className = status ? `nase-verdict nase-${status}` : "";
    verdict.replaceChildren(...(status ? [showHtml(h("strong"), VERDICTS[status] + (slip && `${slip}. `)), showHtml(h("span"), reply)] : []));
  }

  function answerFields({ answer, typed, submit }) {
    const button = h("button.nase-button.nase-primary", { "data-key": "submit" }, submit ?? "Check");
    if (answer.options) {
      const option = (value, number) =>
        h("label.nase-button", {}, h("input", { type: "radio", name: "answer", value, checked: value === typed }),
          showHtml(h("span"), answer.labels[number]));
      const options = h(".nase-options", { role: "radiogroup", "aria-label": "Your answer" }, answer.options.map(option));
      return [options, h(".nase-row", {}, button)];
    }
    const input = h("input", { type: "text", name: "answer", value: typed, maxlength: 120, autocomplete: "off", autocapitalize: "off" });
    return [h(".nase-row.nase-answer", {}, h("label.nase-field", {}, h("span", {}, answer.form), input), button)];
  }

  function draw(view) {
    kicker.textContent = view.kicker;
    showHtml(title, view.heading);
    const replaced = key !== null && view.key !== key;
    if (view.key !== key) {
      key = form.dataset.draft = view.key;
      showHtml(body, view.html);
      showHtml(hint, view.hint ?? "");
      form.replaceChildren(...(view.answer ? answerFields(view) : []));
    }
    drawVerdict(!view.answer || view.verdict?.of === typedNow() ? view.verdict : null);
    showHtml(after, view.after ?? "");
    warning.textContent = view.warning;
    const action = ([kind, label]) => button(label, () => link.send({ kind, key }), { "data-key": kind });
    buttons.replaceChildren(...Object.entries(view.buttons ?? {}).map(action));
    if (replaced && view.submit) link.pause(link.root.querySelectorAll("button"));
  }

  link.watch("view", (view) => view.key && keepingFocus(link.root, () => draw(view), "input, summary"));
  return link.close;
}

export default { render };
