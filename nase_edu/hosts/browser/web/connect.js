// The published course's line to Python. Going to another page swaps this one's body, so Python runs on.
import { $ } from "../../../figures/web/dom.js";
import { publicLinks } from "../../../figures/web/share.js";
import { tr } from "../../../figures/web/words.js";
import { player } from "../../player/web/player.js";
import { tabOf } from "../../player/web/who.js";
import { PREFIX, enterFolder, watchFiles } from "./files.js";
import { keepOffline, keptFile, noticeIfKept } from "./keeping.js";
import { noticePage, noticePython, noticeUnsaved, noticeWait, notices, trouble } from "./notices.js";
import { makePython } from "./python.js";
import { FOLDER, SITE, keeper } from "./site.js";
import { understudy } from "./stored.js";
import "./notices.css";

let current = null; // the visit to the page that is shown
let up = false;

const python = makePython((visit, message) => {
  if (visit !== current) return;
  if (!visit.standIn) visit.hear(message);
  else if (message.step) visit.standIn.takeOver(message);
  else visit.hear(message.steps ? { shows: message.shows } : message);
}, whenReady, (unheard) => {
  up = false;
  backlog.push(...unheard);
}, (copy) => (host.vega = copy));
const callPython = (name, text) => python.call({ call: name, text });
watchFiles({ onSaved: (text) => keeper.saved?.(text, callPython), onRival: python.next, onStored: noticeUnsaved });
const host = {
  vega: `${new URL(SITE.assets.vega, FOLDER)}`,
  get silence() {
    return trouble.hidden ? "" : tr("This needs Python, which is not running.");
  },
  stop() {
    up = false;
    python.restart();
  },
  publicLink: (to) => publicLinks(SITE.url, `${current.page === "home" ? "index" : current.page}.html`)(to),
  site: PREFIX,
  reopen: () => go(new URL(location.href), false),
};
host.tab = tabOf(host);

// A keeper speaks for one learner, so then nobody is asked for a name.
const thisTab = () => ({ ...host.tab.says(), sole: Boolean(keeper.learner || keeper.load) });

// What Python must hear when it is up, in order: the pages that were opened, and what was done on them.
const backlog = [];

function send(visit, message) {
  if (visit !== current) return;
  if (up) return python.add({ hear: message }, visit);
  if (visit.standIn?.answer(message)) return;
  backlog.push([visit, message]);
  if (message.move || message.handout) noticeWait(true);
}

function open(visit) {
  visit.opened = true;
  python.add({ open: visit.page, tab: visit === current ? thisTab() : visit.tab }, visit);
}

let asked = false;
async function whenReady() {
  if (!asked && keeper.load) {
    asked = true;
    const text = await Promise.resolve().then(() => keeper.load(callPython)).catch(reportError);
    if (text) await python.call({ merge: text });
  }
  // After a stop, all is drawn anew.
  for (const visit of [current, ...backlog.map(([visit]) => visit)]) if (visit.opened) Object.assign(visit, { standIn: null, opened: false });
  for (const [visit, message] of backlog.splice(0)) {
    if (!visit.opened) open(visit);
    python.add({ hear: message }, visit);
  }
  if (!current.opened) open(current);
  up = true;
  await python.call({});
  noticePython("ready");
  setTimeout(() => (up && python.fetchAhead(), keepOffline(current.forTeachers)), 500); // the page’s own steps come first
}

function show() {
  const { page, forTeachers } = JSON.parse($("site").textContent);
  const visit = (current = { page, forTeachers, at: location.pathname + location.search, ending: new AbortController() });
  document.querySelector("body > header").after(...notices);
  visit.hear = player((message) => send(visit, message), host, visit.ending.signal);
  visit.tab = thisTab();
  visit.folder = enterFolder(visit.tab);
  visit.standIn = visit.folder !== null && understudy(visit);
  if (up) open(visit);
  noticePage(visit.page);
  if (up && forTeachers) keepOffline(true);
}

// Some hosts drop the ending of a page's address.
function fileAt(url) {
  const name = url.href.startsWith(FOLDER) && decodeURIComponent(url.pathname.slice(FOLDER.pathname.length));
  return name === false ? null : [name || "index.html", `${name}.html`].find((file) => SITE.pages.includes(file));
}

// A page of another version, or one that cannot be had, is left to the browser.
let going = null;
async function go(url, push) {
  going = url;
  try {
    const address = new URL(encodeURIComponent(fileAt(url)), FOLDER);
    const kept = await keptFile(address);
    const next = new DOMParser().parseFromString(await (kept ?? (await fetch(address))).text(), "text/html");
    if (going !== url) return;
    if (JSON.parse(next.getElementById("site").textContent).version !== SITE.version) throw new Error();
    if (push) history.pushState(null, "", url);
    current.ending.abort();
    document.title = next.title;
    document.body.replaceChildren(...next.querySelectorAll("body > :not(script, noscript), #site, #stored, #teachers"));
  } catch {
    return push ? location.assign(url) : location.reload();
  }
  scrollTo(0, 0);
  show();
  Object.assign(document.querySelector("main"), { tabIndex: -1 }).focus({ preventScroll: true });
}

const isPlain = (event) => !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

// The same place in another language: its step, or its homework, is in the address.
addEventListener("click", (event) => {
  const link = event.target.closest(".languages a");
  if (!link) return;
  Object.assign(link, { search: location.search, hash: location.hash });
  if (isPlain(event)) host.tab.carryOver();
});

const isHere = (url) => url.pathname + url.search === current.at;
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link?.href.startsWith?.("http") || !isPlain(event) || link.download || !["", "_self"].includes(link.target)) return;
  const url = new URL(link.href);
  if (!fileAt(url) || (isHere(url) && url.hash)) return;
  event.preventDefault();
  go(url, true);
});
addEventListener("popstate", () => {
  if (isHere(location) && !current.ending.signal.aborted) return;
  current.ending.abort(); // or it would take the new address for one of its own steps
  go(new URL(location.href), false);
});

show();
noticeIfKept(current.forTeachers);
python.start();
