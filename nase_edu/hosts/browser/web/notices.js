// What the page says of itself: that Python is on its way, that it cannot come, or that nothing is kept.
const STILL_WORKS = "You can still play the first cases and read the lessons, but answers cannot be checked.";
const TROUBLES = {
  disk: "This course was opened from a disk. To work in full, it must be on a web host.",
  refused: "This browser is too old for Python, or is set to block WebAssembly.",
  unloaded: "Python could not be loaded. Check your connection.",
};
const UNSAVED = "This browser is not keeping your progress, so it will be lost when you close or reload the page.";

const loading = h("progress", { max: 1, value: 0, "aria-label": "Loading" });
const starting = h("p", { id: "starting", hidden: true }, h("span", { role: "status" }), loading);
const [trouble, unsaved] = ["trouble", "unsaved"].map((id) => h("p.notice", { id, role: "alert", hidden: true }));
const notices = h("aside", { "aria-label": "Notices" }, starting, trouble, unsaved);

// "starting", "ready" or "failed"
function noticePython(state) {
  document.documentElement.dataset.python = state;
  starting.hidden = state !== "starting";
  trouble.hidden = state !== "failed";
  noticeWait(false);
}

// The last part of the bar is for Python's own start.
const noticeLoaded = (share) => (loading.value = 0.9 * share);

function noticeWait(waiting) {
  starting.classList.toggle("awaited", waiting);
  starting.firstChild.textContent = waiting ? "Got it. The Inspector is on his way…" : "";
}

function noticeTrouble(cause, retry) {
  const offers = [h("a", { href: "post/index.html" }, "The story, with a game"), h("a", { href: "kit/index.html" }, "Sheets to print")];
  fill(trouble, `${TROUBLES[cause]} ${STILL_WORKS}`, h("span", {}, cause === "unloaded" && button("Try again", retry), offers));
  noticePython("failed");
}

function noticeUnsaved(failing) {
  const download = () => saveFile("nase-progress.json", new Blob([readFile(PROGRESS)]));
  if (failing && unsaved.hidden) fill(unsaved, UNSAVED, h("span", {}, button("Download my progress", download)));
  unsaved.hidden = !failing;
}

function noticeOffline() {
  if ($("offline") && document.documentElement.dataset.offline) $("offline").textContent = "✓ Works offline";
}
