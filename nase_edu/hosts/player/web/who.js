// Whose tab this is. Python decides who may come in; the tab only remembers it until it is closed.
import { $, h, once } from "../../../figures/web/dom.js";
import { fill, recall, remember } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";

const NOBODY = "nobody";
let shown; // the folder of the person whose work is on the page
export const shownFolder = () => shown ?? "";

// `host.site` tells courses on one web host apart, and `host.reopen` asks Python for this page anew.
export function tabOf(host) {
  const key = `nase who ${host.site}`;
  const kept = () => JSON.parse(recall(key, "sessionStorage")) ?? {};
  const keep = (who) => remember(key, JSON.stringify(who), "sessionStorage");
  const others = window.BroadcastChannel ? new BroadcastChannel(key) : {}; // an old phone can still read the lessons

  // A typed name opens one page, and lasts over its reloads. Any other way back there asks again.
  function says() {
    const { folder, pass, carried } = kept();
    if (carried) history.replaceState({ ...history.state, pass }, ""), keep({ folder, pass });
    const entered = Boolean(pass) && pass === history.state?.pass;
    if (!entered) keep({ folder });
    return { folder, entered };
  }

  function become({ folder, entered }) {
    const pass = entered ? Math.random() : null;
    keep({ folder: folder ?? NOBODY, pass });
    history.replaceState({ ...history.state, pass }, "");
    others.postMessage?.(folder);
    if (folder !== shown) reopen();
  }

  // For the same page in another language, which is no other way back.
  const carryOver = () => says().entered && keep({ ...kept(), carried: true });

  // The step in the address was the last person's.
  function reopen() {
    if (shown != null && document.querySelector("main.lesson")) history.replaceState(history.state, "", location.pathname + location.search);
    document.querySelector("main").inert = true;
    host.reopen();
  }

  others.onmessage = ({ data: folder }) => shown != null && folder !== shown && (keep({}), reopen());
  return { says, become, carryOver, shows: (folder) => (shown = folder) };
}

// In the header: the person's name and a way to hand over or, on the home page, a way to begin sharing.
export function drawWho({ name, mayShare }, leave) {
  const offer = name ? tr("Not you?") : mayShare && tr("Sharing this device?");
  fill($("who"), name && h("bdi", {}, name), offer && h("button", once(leave), offer));
}
