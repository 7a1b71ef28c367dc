// Parts that only panels use. The others are in figures/web/parts.js.
const field = (label, control) => h("label.nase-field", {}, h("span", {}, label), control);
const callouts = (texts) => texts.map((text) => h("p.nase-callout", {}, text));
const lookUp = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);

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
    refill(section, h(".nase-panel", {}, title, tabs, showHtml(h("div"), html)));
  });
  return section;
}
