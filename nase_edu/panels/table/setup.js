// The form that starts a new game.
import { h, once } from "../../figures/web/dom.js";
import { numeral, tr } from "../../figures/web/words.js";
import { field, lookUp } from "../web/parts.js";

export const SEATS = { team: tr("Be the team"), inspector: tr("Be the Inspector"), shared: tr("Share one screen") };
const TITLES = { team: tr("New game: be the team"), inspector: tr("New game: be the Inspector"), shared: tr("New game: share one screen") };

// Another seat has its own usual deals and sharpness, which Python fills in.
export function seated(setup, seat) {
  const kept = ([key]) => seat === setup.seat || !["deals", "sharpness"].includes(key);
  return { ...Object.fromEntries(Object.entries(setup).filter(kept)), seat };
}

export function setupForm(seat, view, box, { start, cancel, warning }) {
  const setup = seated(view.setup, seat);
  const select = (name, options, blank) =>
    h("select", { name },
      blank && h("option", { value: "" }, blank),
      options.map((option) => h("option", { value: option, selected: option === setup[name] }, lookUp(box.labels, option) ?? option)));
  const number = (name, more) =>
    h("input", { type: "number", name, min: 1, max: 100, step: "any", value: setup[name], ...more });
  const player = (index) =>
    field(tr("Player {n}", { n: index + 1 }), h("input", {
      type: "text", name: "player", maxlength: 40, autocomplete: "off",
      required: index < 2, value: setup.players[index],
    }));

  function submit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    const chosen = { ...setup, players: form.getAll("player") };
    for (const name of ["inspector", "team", "assume", "sharpness", "assume_sharpness"]) {
      if (!form.has(name)) continue;
      const value = form.get(name) || null;
      chosen[name] = value && name.endsWith("sharpness") ? Number(value) : value;
    }
    start(chosen);
  }

  return h("form.nase-panel", { onsubmit: submit },
    h("h3", {}, TITLES[seat]),
    seat === "shared" && h("p", {}, tr("Name 2 to 5 players, clockwise. Each takes a turn as the Inspector.")),
    h(".nase-fields", {},
      seat === "shared" && [0, 1, 2, 3, 4].map(player),
      seat === "inspector" && field(tr("The computer’s team"), select("team", box.teams)),
      seat === "team" && [
        field(tr("The computer’s Inspector"), select("inspector", box.rules.inspector)),
        field(tr("Its sharpness (1 to 100)"), number("sharpness", { placeholder: tr("the usual") })),
      ]),
    h("details", { open: setup.assume != null || setup.assume_sharpness != null },
      h("summary", {}, tr("What the team assumes")),
      h(".nase-fields", {},
        field(tr("Inspector"), select("assume", box.rules.assume, seat === "team" ? tr("the true one") : tr("the usual one"))),
        field(tr("Sharpness"), number("assume_sharpness", { placeholder: setup.sharpness && numeral(setup.sharpness) })))),
    warning,
    h(".nase-row", {},
      h("button.nase-button.nase-primary", {}, tr("Deal the cards")),
      h("button.nase-button", once(cancel), tr("Cancel"))));
}
