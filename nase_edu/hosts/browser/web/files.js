// A learner's files, in the browser's storage. That is one for a whole host, so keys name our folder.
import { ROOT, keeper } from "./site.js";

const PROGRESS = "progress.json";
export const PREFIX = `nase file ${JSON.stringify([keeper.place ?? ROOT.pathname, keeper.learner ?? ""])} `;
const FORMAT = "nase-progress/1";
const RETRY = 1000;
const IN_STEP = 5000; // by then, every other tab has heard of a write

const seen = new Map(); // each file as the storage last had it, for when that is denied
const held = new Map(); // what the storage has not taken yet: a `text`, and the one that it was made `from`
const fresh = new Map(); // what this tab has just stored
export const rivals = []; // other copies of progress files, each a `file` and a `text`, for Python to merge in
let listeners;
let ownFolder; // of the person in this tab

// `onSaved(text)` hears of each progress file, `onRival()` that there is a copy to merge in, and
// `onStored(refused)` whether the storage took what it was given.
export function watchFiles({ onSaved, onRival, onStored }) {
  listeners = { onSaved, onRival, onStored };
}

export function readFile(name) {
  if (held.has(name)) return held.get(name).text;
  try {
    seen.set(name, localStorage.getItem(PREFIX + name));
  } catch {
    // It is denied.
  }
  return seen.get(name) ?? null;
}

export function fileNames() {
  let keys = [];
  try {
    keys = Object.keys(localStorage);
  } catch {
    // It is denied.
  }
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...seen.keys(), ...held.keys()])];
}

// `was` is the text that this one was made from. No text means that the file is removed.
export function writeFile(name, text, was) {
  const { from } = held.get(name) ?? { from: was };
  held.set(name, { text, from });
  storeHeld();
  if (name === PROGRESS && text) Promise.resolve().then(() => listeners.onSaved(text));
}

let retrying;
export function storeHeld() {
  let refused = false;
  // Removals come last, so that a file which is being moved is never in neither place.
  for (const [name, { text, from }] of [...held].sort(([, one], [, other]) => !one.text - !other.text)) {
    try {
      if (text !== null) store(name, text, from);
      else if ([...held.values()].every((each) => each.text === null)) localStorage.removeItem(PREFIX + name), held.delete(name);
    } catch {
      refused = true;
    }
  }
  clearTimeout(retrying);
  if (held.size) retrying = setTimeout(storeHeld, RETRY);
  listeners.onStored(refused);
}
addEventListener("pagehide", storeHeld);

// Progress never replaces a copy that it was not made from: it is held until that is merged in.
function store(name, text, from) {
  const [found, mergeable] = [localStorage.getItem(PREFIX + name), progressIn(text)];
  if (mergeable && found && found !== from && found !== text) return noteRival(name, found);
  localStorage.setItem(PREFIX + name, text);
  held.delete(name);
  seen.set(name, text);
  if (!mergeable) return;
  fresh.set(name, text);
  setTimeout(() => fresh.get(name) === text && fresh.delete(name), IN_STEP);
}

// Each tab has its own view of the storage, which lags. So a write that follows ours closely may not know of it.
addEventListener("storage", ({ key, newValue }) => {
  const name = key?.startsWith(PREFIX) && key.slice(PREFIX.length);
  if (fresh.has(name) && progressIn(newValue)) [newValue, fresh.get(name)].forEach((text) => noteRival(name, text));
});

function noteRival(file, text) {
  if (rivals.some((each) => each.file === file && each.text === text)) return;
  rivals.push({ file, text });
  queueMicrotask(listeners.onRival);
}

export function settleRival(rival) {
  rivals.splice(rivals.indexOf(rival), 1);
  if (held.has(rival.file)) held.get(rival.file).from = rival.text;
  storeHeld();
}

// Nothing, if the text is of another kind of file or cannot be read.
function progressIn(text) {
  try {
    const progress = JSON.parse(text);
    return progress.format === FORMAT ? { places: {}, ...progress } : null;
  } catch {
    return null;
  }
}

// What was done, as text to compare. Merely looking at a page is no work.
function workIn(text) {
  const parts = progressIn(text) ?? {};
  delete parts.format;
  delete parts.places;
  return Object.values(parts).some((part) => Object.keys(part ?? {}).length) ? JSON.stringify(parts) : "";
}

export const hasWorked = () => fileNames().some((name) => workIn(readFile(name)));

// Or a browser may clear the storage to make room. Firefox asks the reader, so this waits for work worth keeping.
let askedToPersist = false;
export function persistFor(text, was) {
  if (askedToPersist || !workIn(text) || workIn(text) === workIn(was)) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

// The folder of the person in this tab, as `Learner.in_tab` will find it: the page needs it before there
// is a Python to ask. A shared device may have nobody yet.
function folderOf({ folder, sole }) {
  let [usual, people] = ["", []];
  try {
    ({ usual, people } = JSON.parse(readFile("people.json")));
  } catch {
    // Nobody has given a name.
  }
  if (sole || folder === undefined) return sole ? "" : usual;
  return folder === "" || people.some((each) => each.folder === folder) ? folder : null;
}

export const enterFolder = (tab) => (ownFolder = folderOf(tab));
export const ownProgress = () => `${ownFolder ?? ""}${PROGRESS}`;

// Until Python is up, the page keeps the reader's places itself. A file that it cannot read is left alone.
export const readProgress = (text = readFile(ownProgress())) => progressIn(text ?? JSON.stringify({ format: FORMAT }));

export function keepPlace(name, place) {
  const was = readFile(ownProgress());
  const progress = readProgress(was);
  if (!progress || progress.places[name] === place) return;
  const text = JSON.stringify({ ...progress, places: { ...progress.places, [name]: place } }, null, 1);
  writeFile(ownProgress(), text.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`), was);
}
