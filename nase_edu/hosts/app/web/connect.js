// The app's line to Python: one socket at the page's own address, opened again whenever it drops.
import { $ } from "../../../figures/web/dom.js";
import { tr } from "../../../figures/web/words.js";
import { player } from "../../player/web/player.js";
import { tabOf } from "../../player/web/who.js";

const RETRY = 1500;
let socket;
const host = { vega: `${location.origin}/vega.js`, silence: tr("There is no answer yet. If the connection is lost, try again when it is back.") };
Object.assign(host, { site: "/", reopen: () => location.reload() }).tab = tabOf(host);
const hear = player((message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)), host);

function connect() {
  const { folder, entered } = host.tab.says();
  const who = new URLSearchParams({ ...(folder !== undefined && { folder }), entered });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}?${who}`);
  socket.onmessage = ({ data }) => (($("lost").hidden = true), hear(JSON.parse(data)));
  socket.onclose = () => {
    setTimeout(() => ($("lost").hidden = false), RETRY / 2); // not while the reader is merely leaving
    setTimeout(connect, RETRY);
  };
}

connect();
