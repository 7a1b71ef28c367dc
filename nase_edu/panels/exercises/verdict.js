// What Python says of an answer: in the Inspector's bubble, if it sends his face.
import { h } from "../../figures/web/dom.js";
import { fill, showHtml } from "../../figures/web/parts.js";
import "./verdict.css";

export const VERDICTS = { right: "✓ ", wrong: "✗ ", unclear: "? " };

export const drawFace = (src) => src && h("img.nase-face", { src, alt: "" });

export function drawVerdict(element, given, face) {
  const { status, slip, reply } = given ?? {};
  const said = status && h("div", {}, showHtml(h("strong"), VERDICTS[status] + (slip && `${slip}. `)), showHtml(h("span"), reply));
  element.className = status ? `nase-verdict nase-${status}` : "";
  fill(element, said && [drawFace(face), said]);
}
