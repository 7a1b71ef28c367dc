// The boxes for a show of hands. A box shows what is stored, or is marked as not saved yet.
// Each is sent by itself, so that a slip in one, or another tab, cannot spoil the others.
import { $, h } from "../../../figures/web/dom.js";
import { fill } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { complain, inTurn, key, link, view } from "./line.js";
import { letter } from "./shared.js";
import { ask } from "class-line";

let boxes = []; // { input, poll, index, unsaved, savedAt }
const wrongBoxes = () => boxes.filter(({ input }) => !input.validity.valid);
const unsavedBoxes = () => boxes.filter((box) => box.unsaved);

// The boxes are made once for each vote, so that news never disturbs the typing.
export function drawHands({ room, tally: { open, polls, counted_at } }) {
  const keys = open ? [room.id, ...polls.map((poll) => poll.key)].join() : "";
  if ($("hands").dataset.keys !== keys) {
    $("hands").dataset.keys = keys;
    if (unsavedBoxes().length) loseHands();
    boxes = [];
    fill($("hands"), open && polls.map((poll) => rowOfBoxes(room, poll)));
  }
  for (const { input, poll, index, unsaved, savedAt } of boxes) {
    const { hands } = polls.find(({ key }) => key === poll.key).choices[index];
    const settled = !unsaved && input.validity.valid && counted_at >= savedAt;
    if (settled && Number(input.value) !== hands) input.value = hands || "";
  }
  markHands();
}

function rowOfBoxes(room, poll) {
  const own = poll.choices.map((choice, index) => {
    const box = { room, poll, index, name: poll.lettered ? letter(index) : choice.name, savedAt: 0 };
    const oninput = () => ((box.unsaved = {}), markHands(), inTurn(saveHands));
    // Not type="number": the mouse wheel and a clicker's arrows would change the count.
    box.input = h("input", { type: "text", inputmode: "numeric", pattern: " *[0-9]{0,3} *", autocomplete: "off", placeholder: "0", oninput });
    return box;
  });
  boxes.push(...own);
  const after = (input) => own[own.findIndex((box) => box.input === input) + 1]?.input ?? $("next");
  const onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), after(event.target).focus());
  return h("fieldset", { onkeydown },
    h("b", {}, poll.hands_heading),
    own.map(({ name, input }) => h("label", {}, h("bdi", {}, name), input)));
}

// A box that holds no proper number counts as none, not as what it held on the way there.
async function saveHands() {
  for (const box of unsavedBoxes()) {
    const { input, room, poll, index, unsaved } = box;
    const count = input.validity.valid ? Number(input.value) : 0;
    const counts = poll.choices.map((_, place) => (place === index ? count : null));
    const answer = await ask("teach", key, { do: "hands", room: room.id, poll: poll.key, counts });
    if (!answer.ok) return markHands(answer.error);
    box.savedAt = answer.body.tally.counted_at;
    if (box.unsaved === unsaved) box.unsaved = null; // unless there has been more typing
    if (!link.live()) link.take(answer.body);
  }
  $("uncounted").dataset.why = "";
  if (view) drawHands(view);
}

function markHands(why = $("uncounted").dataset.why) {
  for (const { input, unsaved } of boxes) input.classList.toggle("unsaved", !!unsaved);
  const [wrong] = wrongBoxes();
  const waiting = why && unsavedBoxes().length ? tr("These hands are not saved yet. {why} Trying again…", { why }) : "";
  const told = wrong ? tr("The hands for {name} are not counted. Type a whole number from 0 to 999.", { name: wrong.name }) : waiting;
  $("uncounted").dataset.why = why || "";
  if ($("uncounted").textContent !== told) $("uncounted").textContent = told;
}

// Another tab moved the class on first.
function loseHands() {
  const typed = unsavedBoxes().map(({ name, input }) => `${name} ${input.value || 0}`);
  complain(tr("The vote closed before these hands were saved: {hands}. Go back to type them again.", { hands: typed.join(", ") }));
}

// Whether the class may leave this vote. If not, the box in the way gets the focus.
export async function handsAreIn() {
  await saveHands();
  const [box] = [...wrongBoxes(), ...unsavedBoxes()];
  if (box) $("dialog").close(), box.input.focus();
  return !box;
}

let retrying = false;
setInterval(async () => {
  if (retrying || !unsavedBoxes().length) return;
  retrying = true;
  await inTurn(saveHands);
  retrying = false;
}, 1000);
addEventListener("beforeunload", (event) => unsavedBoxes().length && event.preventDefault());
