// Talks to the learning platform. The course is in a frame, so its pages come and go in one session.
const [notice, frame] = ["p", "iframe"].map((name) => document.querySelector(name));
const PYTHON = "nase_edu.hosts.browser.suspend";
const NO_PLATFORM = "No learning platform was found, so your marks are not being reported. Open this course from its page there.";
const NOT_SAVED = "Your learning platform did not take your latest work. It is kept in this browser: open the course here again, and it will be sent.";
const FETCHING = "Fetching your work so far…";
const UNREAD = "The progress that your learning platform kept could not be read. You have what this browser kept.";

// It lies in a window above this one, or above the one that opened it.
function findPlatform() {
  const upwards = (from) => (from ? [from, ...(from.parent === from ? [] : upwards(from.parent))] : []);
  for (const each of [...upwards(window), ...upwards(opener), ...upwards(top.opener)]) {
    try {
      if (each.API) return each.API;
    } catch {} // a window of another host
  }
}

const platform = findPlatform();
const went = (result) => String(result) === "true";
const began = Date.now();
let open = Boolean(platform) && went(platform.LMSInitialize(""));
const get = (name) => (open ? String(platform.LMSGetValue(`cmi.${name}`) ?? "") : "");
const taken = { suspend_data: get("suspend_data"), "core.lesson_status": get("core.lesson_status") };
const learner = get("core.student_id");

function tell(values) {
  const news = Object.entries(values).filter(([name, value]) => taken[name] !== value);
  if (!open || !news.length) return;
  const set = news.map(([name, value]) => went(platform.LMSSetValue(`cmi.${name}`, value)));
  const saved = went(platform.LMSCommit("")) && set.every(Boolean);
  if (saved) Object.assign(taken, values);
  if (!saved || notice.textContent === NOT_SAVED) notice.textContent = saved ? "" : NOT_SAVED;
}

// Each page that is loaded gets its own link, since it has its own Python.
window.naseLink = () => {
  let [loaded, busy, stale] = [false, false, false];
  async function report(python) {
    stale = true;
    if (!loaded || busy) return;
    busy = true;
    try {
      while (stale) {
        stale = false;
        const { state, score, completed } = await python(`${PYTHON}:report`, "");
        const scored = { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(score) };
        tell({ suspend_data: state, ...scored, ...(completed && { "core.lesson_status": "completed" }) });
      }
    } catch (error) {
      notice.textContent = NOT_SAVED;
      console.error(error);
    }
    busy = false;
  }
  async function load(python) {
    if (!(await python(`${PYTHON}:resume`, taken.suspend_data))) notice.textContent = UNREAD;
    loaded = true;
    report(python); // this browser may have work that was never sent
  }
  return open ? { learner, load, saved: (_, python) => report(python) } : { learner };
};

function finish() {
  const seconds = Math.min(Math.max(Math.round((Date.now() - began) / 1000), 0), 9999 * 3600);
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0"));
  tell({ "core.session_time": time.join(":") });
  if (open) platform.LMSFinish("");
  open = false;
}
addEventListener("pagehide", finish);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // its session is over

if (!open) notice.textContent = NO_PLATFORM;
const fresh = ["", "not attempted"].includes(taken["core.lesson_status"]);
tell({ "core.exit": "suspend", ...(fresh && { "core.lesson_status": "incomplete" }) });

// Until Python has read their progress, the course would take a pupil on a new device for a newcomer.
function waitForPython() {
  const state = frame.contentDocument?.documentElement?.dataset.python;
  frame.inert = !["ready", "failed"].includes(state);
  if (frame.inert) setTimeout(waitForPython, 100);
  else if (notice.textContent === FETCHING) notice.textContent = "";
}
if (taken.suspend_data) (notice.textContent ||= FETCHING), waitForPython();
frame.src = "index.html";
