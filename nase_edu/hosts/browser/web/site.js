// What Python wrote into the page about the course, and where that lies.
import { $ } from "../../../figures/web/dom.js";

export const SITE = JSON.parse($("site").textContent);
// Some hosts give the home page for /course, with no slash. A redirect might be sent back for ever.
if (SITE.page === "home" && !/\/(index)?$|\.(html?|aspx?|php)$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
export const FOLDER = new URL(".", location.href);
export const ROOT = new URL(SITE.root, FOLDER); // each further language has a folder in it
// Another script may keep progress elsewhere too. docs/publishing/course.md describes this.
export const keeper = window.naseKeeper ?? {};
