import { publicAddress } from "../../../figures/web/share.js";

// Returns what makes a link for a friend, from an address as the page `file` would write it. The course
// is where its author said, at `url`, or else here. Nobody outside a learning platform can open a package.
export function publicLinks(url, file) {
  const folder = url ? publicAddress(url) : !window.nasePackaged && publicAddress(new URL(".", location.href));
  return (to) => (folder ? new URL(to, folder + encodeURIComponent(file)).href : "");
}
