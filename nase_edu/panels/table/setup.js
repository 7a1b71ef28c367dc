// The form that starts a new game.
import { h, once } from "../../figures/web/dom.js";
import { field } from "../web/parts.js";

export const SEATS = { team: "Be the team", inspector: "Be the Inspector", shared: "Share one screen" };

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
      options.map((option) => h("option", { value: option, selected: option === setup[name] }, option)));
  const number = (name, more) =>
    h("input", { type: "number", name, min: 1, max: 100, step: "any", value: setup[name], ...more });
  const player = (index) =>
    field(`Player ${index + 1}`, h("input", {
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
    h("h3", {}, `New game: ${SEATS[seat].toLowerCase().replace("insp", "Insp")}`),
    seat === "shared" && h("p", {}, "Name 2 to 5 players, clockwise. Each takes a turn as the Inspector."),
    h(".nase-fields", {},
      seat === "shared" && [0, 1, 2, 3, 4].map(player),
      seat === "inspector" && field("The computer’s team", select("team", box.teams)),
      seat === "team" && [
        field("The computer’s Inspector", select("inspector", box.rules.inspector)),
        field("Its sharpness (1 to 100)", number("sharpness", { placeholder: "the usual" })),
      ]),
    h("details", { open: setup.assume != null || setup.assume_sharpness != null },
      h("summary", {}, "What the team assumes"),
      h(".nase-fields", {},
        field("Inspector", select("assume", box.rules.assume, seat === "team" ? "the true one" : "the usual one")),
        field("Sharpness", number("assume_sharpness", { placeholder: setup.sharpness })))),
    warning,
    h(".nase-row", {},
      h("button.nase-button.nase-primary", {}, "Deal the cards"),
      h("button.nase-button", once(cancel), "Cancel")));
}
