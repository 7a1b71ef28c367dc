// Only a browser knows how tall a question is. What does not fit a page moves to another, under the
// same heading. A page is as wide on the screen as on paper, so this holds for both.
import { tr } from "../../../figures/web/words.js";
import "./print.css";

const ROOM = (257 * 96) / 25.4; // a page's 255 mm, and half of what Letter has to spare

function pageAfter(page, remark) {
  const next = page.cloneNode();
  next.append(page.firstElementChild.cloneNode(true), page.lastElementChild.cloneNode(true));
  next.querySelector(".side").textContent = remark;
  page.after(next);
  return next;
}

// The first question that does not fit; or, if it is longer than a page, its first such part.
function firstTooLow(page) {
  const [header, footer] = [page.firstElementChild, page.lastElementChild].map((each) => each.getBoundingClientRect());
  const last = page.lastElementChild.previousElementSibling.getBoundingClientRect();
  const lowest = header.top + ROOM - (footer.bottom - last.bottom);
  const tooLow = (parts) => [...parts].slice(1).find((part) => part.getBoundingClientRect().bottom > lowest);
  const [first, ...others] = page.querySelectorAll("article");
  const parts = first.querySelectorAll("p:not(.frame p), li, .frame");
  return tooLow(parts) || tooLow([first, ...others]);
}

// Slightly smaller type is better than another leaf, if that is all it takes.
function tighten(page) {
  if (!firstTooLow(page)) return;
  page.classList.add("tight");
  if (firstTooLow(page)) page.classList.remove("tight");
}

function runOn(page) {
  const cut = firstTooLow(page);
  if (!cut) return;
  const rest = new Range();
  rest.setStartBefore(cut);
  rest.setEndBefore(page.lastElementChild);
  const next = pageAfter(page, tr("continued"));
  next.firstElementChild.after(rest.extractContents());
  runOn(next);
}

document.querySelectorAll(".page").forEach(tighten);
document.querySelectorAll(".page").forEach(runOn);

// No two versions may share a leaf.
const pages = [...document.querySelectorAll(".page")];
const versions = [...new Set(pages.map((page) => page.dataset.version))];
if (pages.length > versions.length) {
  for (const version of versions) {
    const own = pages.filter((page) => page.dataset.version === version);
    if (own.length % 2) pageAfter(own[own.length - 1], tr("spare side"));
  }
  document.querySelector("nav span").textContent = tr("Print on both sides.");
}
