import { makeTable } from "../../figures/table/table.js";
import { h } from "../../figures/web/dom.js";
import { button, refill, showHtml } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { lookUp } from "../web/parts.js";

// Under the table, behind one button: the game's account, and each finished round with its numbers.
export function debriefSection(link, send, symbolArt) {
  const section = h("section.nase-look-back", { "aria-label": tr("Finished rounds") });
  let earlier = {}; // kept, so that its question stays answered
  link.watch("debrief", ({ round, rounds, onTable, account, table, art, html }) => {
    section.hidden = !rounds;
    if (!rounds) return section.replaceChildren();
    const open = (value) => () => send({ kind: "debrief", value });
    const tab = (_, index) => button(tr("Round {n}", { n: index + 1 }), open(index + 1), { "aria-pressed": String(index + 1 === round), "data-key": index });
    if (table && earlier.key !== JSON.stringify(table)) {
      earlier = { key: JSON.stringify(table), felt: h("div") };
      makeTable(earlier.felt, { art: (name) => lookUp(art, name) ?? symbolArt(name) })(table);
    }
    const label = round ? tr("Hide the numbers") : onTable ? tr("Show the numbers") : tr("Look back at earlier rounds");
    refill(section,
      h(".nase-row", {}, button(label, open(round ? 0 : rounds), { "aria-expanded": String(round > 0), "data-key": "numbers" })),
      account && showHtml(h(".nase-panel"), account),
      round > 0 && rounds > 1 && h(".nase-row", {}, Array.from({ length: rounds }, tab)),
      table && earlier.felt,
      html && h(".nase-panel", {}, h("h2", {}, tr("Round {n}: what each clue told you", { n: round })), showHtml(h("div"), html)));
  });
  return section;
}
