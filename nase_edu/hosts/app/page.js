// Shows a notebook's outputs, and carries its widgets' messages over one socket.
const RETRY = 2000;
const [main, lost] = [document.querySelector("main"), document.querySelector("#lost")];
const styles = new Set();

// Python forgets a control with the visit. So this tab keeps the last move that was taken for each
// `setting`, and makes it again on the next visit.
function keptSettings(place) {
  const key = `nase-settings ${location.pathname} ${place}`;
  let moves = {};
  const ifAllowed = (act) => {
    try {
      act();
    } catch {} // storage is denied, or a file is too big for it: the controls start afresh
  };
  ifAllowed(() => (moves = JSON.parse(sessionStorage.getItem(key)) ?? {}));
  const keep = (move) => ifAllowed(() => sessionStorage.setItem(key, JSON.stringify(Object.assign(moves, { [move.setting]: move }))));
  return { moves: Object.values(moves), keep };
}

// As much of anywidget's model as our widgets use.
function makeModel(socket, { widget, state }, settings) {
  const listeners = {};
  const listening = (event) => (listeners[event] ??= new Set());
  const emit = (event, detail) => listening(event).forEach((act) => act(detail));
  const tell = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ widget, ...message }));
  let sent = {};
  for (const move of settings.moves) tell({ move });
  return {
    get: (trait) => state[trait],
    set: (trait, value) => (state[trait] = value),
    save_changes: () => tell({ move: (sent = state.move) }),
    send: (content) => tell({ content }),
    on: (event, act) => listening(event).add(act),
    off: (event, act) => listening(event).delete(act),
    hear({ content, state: changed }) {
      if (content) return emit("msg:custom", content);
      if (sent.setting && changed.answer?.id === sent.id && !changed.answer.problem) settings.keep(sent);
      Object.assign(state, changed);
      for (const trait in changed) emit(`change:${trait}`);
    },
  };
}

function addStyle(css) {
  if (!styles.has(css)) document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  styles.add(css);
}

async function show({ blocks, sources }, socket, models) {
  const load = (script) => import(URL.createObjectURL(new Blob([sources[script]], { type: "text/javascript" })));
  const scripts = {};
  for (const { widget, script } of blocks) if (widget) scripts[script] ??= (await load(script)).default;
  const place = history.state?.scrollY ?? 0;
  main.replaceChildren();
  for (const [number, block] of blocks.entries()) {
    const el = main.appendChild(document.createElement("div"));
    if (block.widget) {
      addStyle(sources[block.style]);
      models[block.widget] = makeModel(socket, block, keptSettings(number));
      scripts[block.script].render({ model: models[block.widget], el });
    } else {
      el.className = "prose";
      el.innerHTML = block.html; // made by Python, with every name escaped
    }
  }
  scrollTo(0, place);
  lost.hidden = true;
}

function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}`);
  const models = {};
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.blocks) show(message, socket, models);
    else models[message.widget]?.hear(message);
  };
  socket.onclose = () => {
    setTimeout(() => (lost.hidden = false), RETRY / 2); // not while the reader is merely leaving
    setTimeout(connect, RETRY);
  };
}

// The browser cannot put the reader back in a page that is still empty, so we do.
history.scrollRestoration = "manual";
let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(() => history.replaceState({ scrollY }, ""), 150);
});
connect();
