// The casebook. What a newcomer does not need is in drawers at its foot.
import { h } from "../../figures/web/dom.js";
import { button, fill, image, showHtml } from "../../figures/web/parts.js";
import { tr, withParts } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import "./journey.css";

const row = (href, picture, title, about) => h(href ? "a" : "div", { href }, picture, h("span", {}, h("strong", {}, title), about && h("small", {}, about)));
const stop = ({ title, link, art, state, closed, next, side }) =>
  h(closed ? "li.nase-closed" : "li", { "aria-current": next && "step", class: side && "nase-side" }, row(link, h("i", {}, image(art)), title, state));
const tool = ({ title, about, art, link }) => h("li.nase-tool", {}, row(link, image(art), title, about));
const check = ({ title, state, link }) => h("li", {}, row(link, null, title, state));
const skill = ({ name, marks, link }) =>
  h("li", {}, row(link, h("span", { role: "img", "aria-label": tr("{stars} of 2 stars", { stars: marks }) }, "★".repeat(marks).padEnd(2, "☆")), name));
const opponent = ({ name, art, beaten, link }) => h("a", { href: link }, image(art), h("strong", {}, name), beaten && h("small", {}, tr("Beaten!")));
const list = (items) => items.length > 0 && h("ul", {}, items);
const part = (title, about, items, ...more) => items.length > 0 && h("section", {}, h("h2", {}, title), about && h("p", {}, about), more, list(items));

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const [front, book, warning, credit] = [h(".nase-door"), h(".nase-journey"), h("p.nase-problem"), h("p.nase-note")];
  const drawer = (title, ...inside) => h("details", {}, h("summary", {}, title), h("div", {}, inside));
  const drawers = { practise: drawer(tr("Practise and test yourself")), explore: drawer(tr("Explore the game")), teach: drawer(tr("For teachers")) };
  const files = drawer(tr("Take your progress to another device"), h(".nase-row", {},
    button(tr("Download my progress"), () => link.send({ kind: "download" })),
    link.uploadButton(tr("Load my progress"), ".json", () => ({ kind: "load" }))));
  const told = h("div", { role: "status" });
  link.root.append(warning, front, book, h(".nase-drawers", {}, Object.values(drawers), files), told, link.problem, credit);

  const published = "python" in document.documentElement.dataset;
  const commands = h("p.nase-note", {}, withParts(tr("{live} runs a live lesson, and {paper} prints one."),
    { live: h("code", {}, "nase class"), paper: h("code", {}, "nase kit") }));

  link.watch("view", ({ door, steps, tools, opponents, skills, nearly, checks, ...view }) => {
    const group = (id) => tools.filter((each) => each.group === id).map(tool);
    front.hidden = !door;
    fill(front, door && [showHtml(h("div"), door.says), h("a.nase-start", { href: door.link }, door.label),
      nearly && h("a", { href: nearly.link }, tr("Or finish earning the skill “{skill}”", { skill: nearly.name }))]);
    fill(book,
      part(tr("Your casebook"), null, steps.filter(({ side }) => !side).map(stop)),
      opponents.length
        ? part(tr("The opponents"), tr("Can you find out each one’s habit?"), group("play"), h(".nase-faces-in-a-row", {}, opponents.map(opponent)))
        : part(tr("Play", { context: "heading" }), null, group("play")),
      part(tr("Side roads"), tr("These cases are optional. Take any that you like, in any order."), steps.filter(({ side }) => side).map(stop)));
    const inside = { practise: [...group("practise"), ...skills.map(skill), ...checks.map(check)], explore: group("explore"), teach: group("teach") };
    for (const [id, items] of Object.entries(inside)) {
      drawers[id].hidden = !items.length;
      fill(drawers[id].lastChild, list(items), id === "teach" && !published && commands);
    }
    warning.textContent = view.warning;
    credit.textContent = view.credit;
    files.hidden = !view.kept;
    files.open ||= Boolean(view.warning); // it is the only way to save
    told.replaceChildren(view.told && h("p.nase-verdict.nase-right", {}, view.told));
  });
  files.addEventListener("change", () => told.replaceChildren());
  const refresh = () => link.send({ kind: "refresh" });
  addEventListener("nase-progress", refresh);
  return () => (removeEventListener("nase-progress", refresh), link.close());
}
