// The one way to tell a friend.
import { h } from "./dom.js";
import { button, fill } from "./parts.js";
import { tr } from "./words.js";
import "./share.css";

// A name with no dot, a number, or a name that only one network knows.
const NOT_PUBLIC = /^[^.]*$|^[\d.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$/;

// The address as a friend may be given it, or "" if they could not open it. Its login, query and
// hash are dropped, since those may tell of the sender.
function publicAddress(address) {
  const { protocol, hostname, origin, pathname } = new URL(address);
  return /^https?:$/.test(protocol) && !NOT_PUBLIC.test(hostname.replace(/\.$/, "")) ? origin + pathname : "";
}

// Returns what makes a link for a friend, from an address as the page `file` would write it, or else gives "".
// The folder is where its author said, at `url`, or else here. Only a platform's users can open a package in it.
export function publicLinks(url, file) {
  const packaged = document.querySelector('meta[name="nase-package"]');
  const folder = url ? publicAddress(url) : !packaged && publicAddress(new URL(".", location.href));
  return (to) => (folder ? new URL(to, folder + encodeURIComponent(file)).href : "");
}

// A button that opens the system's share sheet, or else copies, or else shows what to copy.
export function drawShare({ label, text, link, quiet }) {
  const message = link ? `${text}\n${link}` : text;
  const said = h("div", { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(message);
      fill(said, tr("It is copied. Now paste it into a message."));
    } catch {
      const box = h("textarea", { readonly: true, rows: message.split("\n").length + 1, onfocus: () => box.select() }, message);
      fill(said, h("label", {}, tr("Copy this, and paste it into a message."), box));
      box.focus();
    }
  }

  async function share() {
    try {
      await navigator.share(link ? { text, url: link } : { text });
    } catch ({ name }) {
      if (name !== "AbortError" && name !== "InvalidStateError") copy(); // those mean that the sheet was shut, or is open
    }
  }

  return h(".nase-share", {}, button(label, share, { class: !quiet && "nase-primary", "data-key": "share" }), said);
}
