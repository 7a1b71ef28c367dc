// The page that a friend opens. It walks through a beat's stored views, so it needs no Python and keeps nothing.
import { $ } from "../../../figures/web/dom.js";
import { publicLinks } from "../../../figures/web/share.js";
import { makeChallenge } from "../../../panels/sharing/challenge.js";
import { withTexts } from "./stored_texts.js";
import "../../../panels/web/panels.css";
import "../../../figures/web/typeface.css";
import "./challenge.css";

const { texts, messages, url } = JSON.parse($("stored").textContent);
const views = withTexts(messages, texts);
const onward = $("onward").content.firstElementChild;
const draw = makeChallenge($("challenge"), { play, publicLink: publicLinks(url, ""), onward });
let [at] = views;

function play({ kind, value }) {
  at = kind === "again" ? views[0] : (views[at.next[value]] ?? at);
  draw(at.parts.view);
}

draw(at.parts.view);
