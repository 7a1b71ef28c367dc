// Reports a pupil's progress. The course is in a frame, so its pages come and go in one session.
import { tr } from "../../../figures/web/words.js";
import { commit, finish, fresh, get, makeSender, mode, open, recording, told } from "./scorm_platform.js";
import { ACTIVITY, bringOver, copyFiles, withStorage } from "./scorm_storage.js";
import "./scorm.css";

const [notice, room, frame] = ["#notice", "#room", "iframe"].map((name) => document.querySelector(name));
const PYTHON = "nase_edu.hosts.browser.suspend";
const NO_PLATFORM = tr("No learning platform was found, so your marks are not being reported. Open this course from its page there.");
const NOT_SAVED = tr("Your latest work has not reached your learning platform. This browser keeps it, and will send it as soon as it can.");
const NOT_RECORDED = mode === "review"
  ? tr("This is a review. Nothing that you do here is recorded.")
  : tr("This is a preview. Nothing that you do here is recorded.");
const FETCHING = tr("Fetching your work so far…");
const UNREAD = tr("The progress that your learning platform kept could not be read. You have what this browser kept.");

let said = ""; // not read back from the page, which a browser may have translated
const say = (words) => (notice.textContent = said = words);

const learner = get("core.student_id");
const ownPlace = `${ACTIVITY} course ${frame.dataset.course}`;
const place = open && !recording ? `${ownPlace} preview` : ownPlace;
const toMerge = withStorage(() => bringOver(ownPlace, learner)) ?? [];
if (place !== ownPlace) withStorage(() => copyFiles(ownPlace, place, learner));

// A platform's page can outlive a launch, and then still believes that it has sent what it has not.
const UNSURE = `nase unsure ${JSON.stringify([place, learner])}`;
let doubted = Boolean(withStorage(() => localStorage.getItem(UNSURE)));
const send = makeSender((state) => {
  withStorage(() => (state === "sure" ? localStorage.removeItem(UNSURE) : localStorage.setItem(UNSURE, "yes")));
  if (state === "failed") say(NOT_SAVED);
  else if (said === NOT_SAVED) say("");
});

let lastSaid = "";
function noticeRoom(words) {
  if (words === lastSaid) return;
  const button = Object.assign(document.createElement("button"), { textContent: tr("OK"), onclick: () => room.replaceChildren() });
  lastSaid = words;
  room.replaceChildren(...(words ? [words, button] : []));
}

function tell({ state, score, completed, notice: words }) {
  const scored = score !== null && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(score) };
  send({ suspend_data: state, ...scored, ...(completed && { "core.lesson_status": "completed" }) }, doubted);
  doubted = false;
  noticeRoom(words);
}

// Each page that is loaded gets its own link, since it has its own Python.
window.naseLink = () => {
  let [loaded, busy, stale] = [false, false, false];
  async function report(python) {
    stale = true;
    if (!recording || !loaded || busy) return;
    busy = true;
    try {
      while (stale) {
        stale = false;
        tell(await python(`${PYTHON}:report`, ""));
      }
    } catch (error) {
      say(NOT_SAVED);
      console.error(error);
    }
    busy = false;
  }
  async function load(python) {
    for (const key of toMerge.splice(0)) {
      const merging = python(`${PYTHON}:bring`, localStorage.getItem(key));
      await merging.then(() => recording && localStorage.removeItem(key), console.warn); // a damaged one is left
    }
    if (!(await python(`${PYTHON}:resume`, told.suspend_data))) say(UNREAD);
    loaded = true;
    report(python); // this browser may have work that was never sent
  }
  return open ? { learner, place, load, saved: (_, python) => report(python) } : { learner, place };
};

addEventListener("pagehide", finish);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // its session is over

if (!open) say(NO_PLATFORM);
else if (!recording) say(NOT_RECORDED);
else commit({ "core.exit": "suspend", ...(fresh && { "core.lesson_status": "incomplete" }) });

// Until Python has read their progress, the course would take a pupil on a new device for a newcomer.
function waitForPython() {
  const state = frame.contentDocument?.documentElement?.dataset.python;
  frame.inert = !["ready", "failed"].includes(state);
  if (frame.inert) setTimeout(waitForPython, 100);
  else if (said === FETCHING) say("");
}
if (told.suspend_data) say(said || FETCHING), waitForPython();
frame.src = "index.html";
