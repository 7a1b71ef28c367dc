// Small parts that several widgets are built from.
const button = (label, act, more) => h("button.nase-button", { ...once(act), ...more }, label);
const image = (src) => src && h("img", { src, alt: "", draggable: "false" });
const chip = (name, src) => h("span.nase-chip", {}, image(src), h("bdi", {}, name));
const field = (label, control) => h("label.nase-field", {}, h("span", {}, label), control);
const callouts = (texts) => texts.map((text) => h("p.nase-callout", {}, text));
const lookUp = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);

// `html` is made by Python, with every name escaped.
function showHtml(element, html) {
  element.innerHTML = html;
  return element;
}

// A round's debrief, with a tab for each finished round.
function debriefSection(link, send) {
  const section = h("section.nase-debrief", { "aria-label": "Debrief" });
  link.watch("debrief", ({ round, rounds, html }) => {
    section.hidden = !round;
    if (!round) return section.replaceChildren();
    const tab = (_, index) =>
      button(`Round ${index + 1}`, () => send({ kind: "debrief", value: index + 1 }), {
        "aria-pressed": String(index + 1 === round), "data-key": index,
      });
    const tabs = rounds > 1 && h(".nase-row", {}, Array.from({ length: rounds }, tab));
    const title = h("h2", {}, `Round ${round}: what each clue told you`);
    keepingFocus(section, () => section.replaceChildren(h(".nase-panel", {}, title, tabs, showHtml(h("div"), html))));
  });
  return section;
}
