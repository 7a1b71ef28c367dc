// What the teacher tells the server to do.
import { $ } from "../../../figures/web/dom.js";
import { saveFile } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { handsAreIn } from "./hands.js";
import { complain, inTurn, key, link, view } from "./line.js";
import { ask } from "class-line";

const PACING = ["move", "undo", "go", "add", "ask", "appoint"];

// Gives the new screen, or nothing if the command was refused.
export function teach(command) {
  command = { room: view.room.id, ...command };
  if (PACING.includes(command.do)) command.step = view.controls.step;
  const leaving = [...PACING, "new", "reopen"].includes(command.do);
  return inTurn(async () => {
    if (leaving && !(await handsAreIn())) return null;
    const answer = await ask("teach", key, command);
    complain(answer.ok ? "" : answer.error);
    if (answer.ok && !link.live()) link.take(answer.body);
    if (leaving) rest();
    return answer.ok ? answer.body : null;
  });
}

// After a press, another button may stand in its place. So for a moment the buttons take no tap
// or Enter, and a clicker's key does not act twice.
const REST_MS = 700;
export let resting = null;

export function rest() {
  clearTimeout(resting);
  $("teacher").classList.add("resting");
  resting = setTimeout(endRest, REST_MS);
}

export function endRest() {
  clearTimeout(resting);
  resting = null;
  $("teacher").classList.remove("resting");
}

export async function download(id, file) {
  const answer = await ask(`classes/${id}/${file}`, key, undefined, "blob");
  complain(answer.ok ? "" : answer.error);
  const name = file === "games.zip" ? tr("class-{id}-games.zip", { id }) : tr("class-{id}-results.csv", { id });
  if (answer.ok) saveFile(name, answer.body);
}
