// What the page says of itself: that Python is on its way, that it cannot come, or that nothing is kept.
import { $, h } from "../../../figures/web/dom.js";
import { button, fill, saveFile } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { hasWorked, ownProgress, readFile, readProgress, storeHeld } from "./files.js";

const STILL_WORKS = tr("You can still play the first cases and read the lessons, but answers cannot be checked.");
const TROUBLES = {
  disk: tr("This course was opened from a disk. To work in full, it must be on a web host."),
  refused: `${tr("This browser is too old for Python, or is set to block WebAssembly.")} ${$("minimum").textContent}`,
  unloaded: tr("Python could not be loaded. Check your connection."),
  missing: tr("Python could not be loaded, because this site’s host does not give out all of the course’s files. Tell whoever put it there."),
  type: tr("Python could not be loaded, because this site’s host forbids its script, or does not send .js files as JavaScript. Tell whoever put it there."),
  crashed: `${tr("Python stopped, perhaps for lack of memory. Close other tabs, and try again.")} ${$("minimum").textContent}`,
};
const UNSAVED = tr("This browser is not keeping your progress, so it will be lost when you close or reload the page.");
const UNSAVED_CLASSES = tr("This browser is not keeping your classes. Download the results before you close or reload the page, or make room by deleting old classes.");
const HAND_IN_FIRST = tr("Finish your homework and download your file first.");
const SLOW = tr("Python is taking a long time. You can wait, or start it again. Your earlier work is kept.");
const RESTARTED = tr("Python had stopped, so it was started again. Your earlier work is kept. If your last answer is missing, give it again.");
const OFFLINE = { ready: tr("✓ Works offline"), never: tr("Does not work offline here"), coming: tr("Does not work offline yet") };
const OWN_STORAGE = tr("On the home screen, this course keeps progress apart from your browser’s. If you have worked there, choose “Download my progress” there and “Load my progress” here.");

const loading = h("progress", { max: 1, value: 0, "aria-label": tr("Loading") });
const starting = h("p", { id: "starting", hidden: true }, h("span", { role: "status" }), loading);
export const [trouble, apart, unsaved, slow, restarted] = ["trouble", "apart", "unsaved", "slow", "restarted"].map((id) => h("p.notice", { id, role: "alert", hidden: true }));
export const notices = [h("aside", { "aria-label": tr("Notices") }, starting, trouble, apart), h("aside", { id: "warnings", "aria-label": tr("Warnings") }, unsaved, slow, restarted)];

// With no text, it is hidden. One that is shown already is left alone, or it would be read out again.
function notice(element, text, ...offers) {
  if (text && element.hidden) fill(element, text, offers.some(Boolean) && h("span", {}, offers));
  element.hidden = !text;
}

// "starting", "ready" or "failed"
export function noticePython(state) {
  document.documentElement.dataset.python = state;
  starting.hidden = state !== "starting";
  trouble.hidden = state !== "failed";
  noticeWait(false);
}

// The last part of the bar is for Python's own start.
export const noticeLoaded = (share) => (loading.value = 0.9 * share);

export function noticeWait(waiting) {
  starting.classList.toggle("awaited", waiting);
  starting.firstChild.textContent = waiting ? tr("Got it. The Inspector is on his way…") : "";
}

export function noticeTrouble(cause, retry) {
  const offers = [h("a", { href: "post/index.html" }, tr("The story, with a game")), h("a", { href: "kit/index.html" }, tr("Sheets to print"))];
  fill(trouble, `${TROUBLES[cause]} ${STILL_WORKS}`, h("span", {}, cause !== "disk" && button(tr("Try again"), retry), offers));
  noticePython("failed");
}

export const noticeSlow = (restart) => notice(slow, restart && SLOW, button(tr("Start it again"), restart));
export const noticeRestarted = (shown) => notice(restarted, shown && RESTARTED, button(tr("OK"), () => noticeRestarted(false)));

export function noticeUnsaved(failing) {
  const download = () => saveFile(tr("nase-progress.json"), readFile(ownProgress()) ?? JSON.stringify(readProgress()));
  if (failing && JSON.parse($("site").textContent).homework) notice(unsaved, `${UNSAVED} ${HAND_IN_FIRST}`);
  else notice(unsaved, failing && UNSAVED, button(tr("Download my progress"), download));
}

export const noticeUnsavedClasses = (failing) => notice(unsaved, failing && UNSAVED_CLASSES);

export function noticeOffline(state = document.documentElement.dataset.offline ?? "coming") {
  document.documentElement.dataset.offline = state;
  if ($("offline")) $("offline").textContent = OFFLINE[state];
}

// For each page that is shown, since their words differ.
export function noticePage(page) {
  noticeOffline();
  noticeUnsaved(false);
  storeHeld();
  // iOS gives an app on the home screen a storage of its own.
  notice(apart, navigator.standalone && page === "home" && !hasWorked() && OWN_STORAGE);
}
