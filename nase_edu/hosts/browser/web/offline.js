// Keeps one whole version of the course for use with no network.
const FOLDER = new URL(".", location.href);
const PATIENCE = 3000;
const TEACHERS = `${location.href}?teachers`;
const GONE = [404, 410];
const urlOf = (file) => new URL(file.split("/").map(encodeURIComponent).join("/"), FOLDER);
const neverChanges = (file) => /(^|\/)assets\//.test(file); // it is named by its content
const cacheName = () => `nase ${FOLDER} ${site.version}`;
let site;

async function fetched(file) {
  const kept = neverChanges(file) && (await caches.match(urlOf(file)));
  const response = kept || (await fetch(urlOf(file), { cache: neverChanges(file) ? "default" : "no-cache" }));
  const content = await response.blob();
  // A host that is half way through an upload has pages of two versions.
  const other = site.pages.includes(file) && !(await content.text()).includes(site.version);
  if (!response.ok || other) throw new Error(`${file} is missing from this version.`);
  return new Response(content, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

// The `mark` says that all of them are there.
async function keepFiles(files, mark) {
  const [cache, left] = [await caches.open(cacheName()), [...files]];
  const fetchOn = async () => {
    for (let file; (file = left.pop()); ) await cache.put(urlOf(file), await fetched(file));
  };
  await Promise.all([fetchOn(), fetchOn(), fetchOn()]);
  await cache.put(mark, new Response("whole"));
}

let forTeachers = null; // under way, or done
function keepForTeachers() {
  forTeachers ??= keepFiles(site.teachers, TEACHERS).catch((error) => {
    setTimeout(() => (forTeachers = null), PATIENCE);
    throw error;
  });
  return forTeachers;
}

async function install() {
  if (await caches.match(TEACHERS)) await keepForTeachers(); // an earlier version kept them
  await keepFiles(site.files.filter((file) => !site.teachers.includes(file)), location.href);
  await self.skipWaiting();
}

async function activate() {
  await self.clients.claim();
  // An earlier version may hold a file that has been withdrawn. A page of it reloads at its next link.
  for (const name of await caches.keys()) {
    if (name.startsWith(`nase ${FOLDER} `) && name !== cacheName()) await caches.delete(name);
  }
}

// The host's is the newest, so it comes first. A page brings its own scripts, and names its own assets.
async function newest(request, file) {
  const kept = await caches.match(urlOf(file), { cacheName: cacheName() });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const sound = fresh.then((response) => (response.status < 400 || GONE.includes(response.status) ? response : kept), () => kept);
  return Promise.race([sound, new Promise((late) => setTimeout(late, PATIENCE, kept))]);
}

function answer(event) {
  const { request } = event;
  const root = new URL(site.root, FOLDER); // whose assets every language shares
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const [from, up] = request.url.startsWith(FOLDER) ? [FOLDER, ""] : [root, site.root];
  const name = up + decodeURIComponent(new URL(request.url).pathname.slice(from.pathname.length));
  const file = [name, `${name}index.html`, `${name}.html`].find((each) => site.files.includes(each));
  if (neverChanges(name)) event.respondWith(caches.match(urlOf(name)).then((kept) => kept ?? fetch(request)));
  else if (file) event.respondWith(newest(request, file));
}

// Python gives it the course's `version` and `root`, its `files`, and which of those are `pages` or for `teachers`.
export function keep(given) {
  site = given;
  addEventListener("install", (event) => event.waitUntil(install()));
  addEventListener("activate", (event) => event.waitUntil(activate()));
  addEventListener("message", (event) => event.waitUntil(keepForTeachers()));
  addEventListener("fetch", answer);
}
