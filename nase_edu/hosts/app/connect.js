// The app's line to Python: one socket at the page's own address, opened again whenever it drops.
const RETRY = 1500;
let socket;
const hear = player((message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)));

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}`);
  socket.onmessage = ({ data }) => (($("lost").hidden = true), hear(JSON.parse(data)));
  socket.onclose = () => {
    setTimeout(() => ($("lost").hidden = false), RETRY / 2); // not while the reader is merely leaving
    setTimeout(connect, RETRY);
  };
}

connect();
