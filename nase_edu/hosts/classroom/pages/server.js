// A page's line to `nase class`. The teacher's scripts import it as "class-line", since a published
// course gives them another: see tools/bundle.js.
import { $ } from "../../../figures/web/dom.js";
import { recall, remember } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { keptScreen } from "./shared.js";

export const projectorAddress = (view) => `/projector#${view.projector}`;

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
    return { ok: false, status: 0, error: tr("The class server cannot be reached.") };
  } finally {
    clearTimeout(timer);
  }
}

// Calls `draw(screen, news)` whenever a part of this token's screen changes, and `gone(why)` if
// the token stops working. Without a WebSocket it asks every two seconds, and keeps trying for one.
export function follow(token, draw, gone) {
  const show = keptScreen(draw);
  let socket = null, heard = 0, tried = 0, asking = false, over = false;

  function take(parts) {
    if (over) return;
    $("offline").hidden = true;
    if (parts.gone === "unknown") stop(); // one who was removed may be brought back
    if (parts.gone) return gone(parts.gone);
    show(parts);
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
