// In a published course, the teacher's page asks Python in a worker for what it would ask a server.
import { $ } from "../../../figures/web/dom.js";
import { tr } from "../../../figures/web/words.js";
import { keptScreen } from "../../classroom/pages/shared.js";
import { PREFIX, watchFiles } from "./files.js";
import { keepOffline } from "./keeping.js";
import { noticePython, noticeUnsavedClasses, notices } from "./notices.js";
import { projectors } from "./projector_line.js";
import { makePython } from "./python.js";
import { SITE } from "./site.js";
import "./notices.css";
import "./class_line.css";

const ANSWER = "nase_edu.hosts.classroom.in_browser:answer";
const STOPPED = tr("Python had stopped, so that was not done. Try it again.");
const python = makePython(null, () => (noticePython("ready"), python.next()), () => {}, () => {});
watchFiles({ onSaved() {}, onRival() {}, onStored: noticeUnsavedClasses });

export const keyFromLink = () => "";
export const projectorAddress = () => SITE.projector;

export async function ask(path, _key, message, as = "json") {
  const answer = await python.call({ call: ANSWER, text: JSON.stringify({ path, message }) }).then(JSON.parse, () => ({ error: STOPPED }));
  if (answer.error) return { ok: false, error: answer.error };
  return { ok: true, body: as === "blob" ? Uint8Array.from(atob(answer.body), (letter) => letter.charCodeAt(0)) : answer.body };
}

export function follow(_key, draw) {
  let forProjectors = null;
  const tellProjectors = () => forProjectors && projectors.postMessage(forProjectors);
  const show = keptScreen(draw);

  function take(screen) {
    const { scene, count, join, taps } = screen;
    forProjectors = { scene, count, join, taps };
    $("waiting").hidden = true;
    show(screen);
    tellProjectors();
  }

  async function look() {
    const { ok, body } = await ask("screen");
    if (ok) take(body);
    else $("waiting").textContent = tr("The lesson could not be loaded. Check your connection, and reload this page.");
  }

  document.body.prepend(...notices);
  projectors.onmessage = ({ data }) => data === "hello" && tellProjectors();
  addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}classes`) && look());
  python.start();
  look().then(() => (navigator.storage?.persist?.().catch(() => {}), keepOffline(true)));
  return { take, live: () => false };
}
