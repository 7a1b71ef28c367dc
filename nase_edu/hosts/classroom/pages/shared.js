// What the three pages share. It must run on old phones, over plain http.
import { makeTable } from "../../../figures/table/table.js";
import { $, h } from "../../../figures/web/dom.js";
import { fill, recall, remember, showHtml } from "../../../figures/web/parts.js";

Element.prototype.replaceChildren =
  Element.prototype.replaceChildren ||
  function (...children) {
    this.textContent = "";
    this.append(...children);
  };

export const letter = (index) => String.fromCharCode(65 + index);
export const words = (html) => showHtml(h("span"), html); // as the server typeset and escaped them

// Only if they changed: a screen reader would read them again, and a click on them would be lost.
export function showWords(element, html) {
  if (element.shownWords !== html) fill(element, html && words(html));
  element.shownWords = html;
}

// With the Inspector's face beside it, the headline is his speech bubble.
export function showHeadline(header, { headline, face }) {
  const [portrait, heading] = header.children;
  header.classList.toggle("spoken", Boolean(face));
  portrait.hidden = !face;
  if (face) portrait.src = face;
  showWords(heading, headline);
}

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

// A key comes after the # of a link. It leaves the address bar at once, as that may be projected.
export function keyFromLink(name) {
  const given = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  return given ? remember(name, given) : recall(name);
}

// Never throws. The status is 0 if the server could not be reached.
export async function ask(path, token, message, as = "json") {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 8000);
  try {
    const response = await fetch(`/api/${path}`, {
      method: message ? "POST" : "GET",
      headers: { authorization: `Bearer ${token || ""}`, "content-type": "application/json" },
      body: message && JSON.stringify(message),
      signal: stop.signal,
    });
    const body = await response[response.ok ? as : "json"]();
    return { ok: response.ok, status: response.status, body, error: body.error };
  } catch {
    return { ok: false, status: 0, error: "The class server cannot be reached." };
  } finally {
    clearTimeout(timer);
  }
}

// Calls `draw(screen, news)` whenever a part of this token's screen changes, and `gone(why)` if
// the token stops working. Without a WebSocket it asks every two seconds, and keeps trying for one.
export function follow(token, draw, gone) {
  const screen = {};
  let socket = null, heard = 0, tried = 0, asking = false, over = false;

  function take(parts) {
    if (over) return;
    $("offline").hidden = true;
    if (parts.gone === "unknown") stop(); // one who was removed may be brought back
    if (parts.gone) return gone(parts.gone);
    const news = {};
    for (const name of Object.keys(parts)) {
      if (JSON.stringify(parts[name]) !== JSON.stringify(screen[name])) news[name] = true;
      screen[name] = parts[name];
    }
    draw(screen, news);
  }

  function hangUp() {
    if (socket) (socket.onclose = socket.onmessage = null), socket.close();
    socket = null;
    heard = 0;
  }

  function call() {
    hangUp();
    tried = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live`);
    socket.onopen = (event) => event.target.send(token);
    socket.onmessage = (event) => ((heard = Date.now()), take(JSON.parse(event.data)));
    socket.onclose = hangUp;
  }

  async function check() {
    if (over || asking || Date.now() - heard < 20000) return;
    asking = true;
    const answer = await ask("screen", token);
    asking = false;
    if (over || Date.now() - heard < 20000) return;
    if (answer.status === 401) return take({ gone: "unknown" });
    if (!answer.ok) return ($("offline").hidden = false);
    take(answer.body);
    if (!over && Date.now() - tried > (socket ? 10000 : 4000)) call();
  }

  // A phone that was locked may hold a socket that is dead without knowing it.
  function wake() {
    if (over || document.hidden) return;
    call();
    check();
  }

  function stop() {
    over = true;
    hangUp();
    clearInterval(timer);
  }

  const timer = setInterval(check, 2000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  call();
  check();
  return { stop, take, live: () => heard > 0 };
}

// Draws the table and the two blocks of a scene. Their HTML is the server's, which escapes names.
export function makeScene(root, onMove) {
  const [table, main, side] = [h(".table"), h(".main"), h(".side")];
  let art = new Map();
  const drawTable = makeTable(table, { art: (name) => art.get(name), onMove });
  fill(root, h(".left", {}, table, main), side);
  return (scene) => {
    art = new Map(Object.entries(scene.art));
    table.hidden = !scene.table;
    drawTable(scene.table || { cards: [] });
    main.innerHTML = scene.main;
    side.innerHTML = scene.side;
    main.hidden = !scene.main;
    side.hidden = !scene.side;
  };
}
