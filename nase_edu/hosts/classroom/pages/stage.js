// What the projector shows, on its own page and on the teacher's.
import { h } from "../../../figures/web/dom.js";
import { fill } from "../../../figures/web/parts.js";
import { tr, withParts } from "../../../figures/web/words.js";
import { makeScene, showHeadline } from "./shared.js";
import "./stage.css";

export const debriefButtons = (root) => [...root.querySelectorAll(".nase-debrief button")];

// The projector's picture. It is laid out at 1280 × 720 and scaled, so the teacher's preview and
// every projector show just the same.
export function makeStage(frame) {
  const [headline, body, count, join] = [h("h1"), h(".body"), h(".count"), h(".where")];
  const credit = h("small", {}, tr("Unofficial. Game: Reinhard Staupe. Art: OpenMoji, CC BY-SA 4.0"));
  const top = h(".headline", {}, h("img", { alt: "", hidden: true }), headline);
  const stage = h(".nase.stage", {}, top, body, h("footer", {}, count, h(".right", {}, join, credit)));
  const drawScene = makeScene(body);
  stage.style.setProperty("--earlier", JSON.stringify(tr("Earlier:")));
  fill(frame, stage);
  new ResizeObserver(() => {
    const scale = Math.min(frame.clientWidth / 1280, frame.clientHeight / 720);
    stage.style.transform = `translate(-50%, -50%) scale(${scale})`;
  }).observe(frame);

  // The largest type at which a block fits.
  function fit(block, largest) {
    for (let size = largest; size >= 14; size -= 1) {
      block.style.fontSize = `${size}px`;
      if (block.scrollHeight <= block.clientHeight + 1 && block.scrollWidth <= block.clientWidth + 1) return;
    }
  }

  // A name under a card or die shrinks before it breaks in mid-word.
  function fitName(name) {
    name.style.overflowWrap = "normal";
    for (let size = 25; size >= 12; size -= 1) {
      name.style.fontSize = `${size}px`;
      if (name.scrollWidth <= name.clientWidth) return;
    }
    name.style.overflowWrap = "";
  }

  function fitAll() {
    body.querySelectorAll(":is(.nase-card, .nase-roll) .nase-name").forEach(fitName);
    fit(headline, 44);
    for (const block of body.children) fit(block, 34);
  }
  document.fonts.addEventListener("loadingdone", fitAll);

  function drawCount(numbers) {
    if (!numbers) return fill(count);
    if (numbers.names) {
      return fill(count, h("b", {}, tr("{n} joined", { n: numbers.joined })), h("span", {}, [...numbers.names].reverse().join(" · ")));
    }
    const { voted, of, phones } = numbers;
    if (!phones) return fill(count, h("b", {}, voted ? tr("{n} counted", { n: voted }) : tr("Hands up to vote")));
    fill(count, h("b", {}, tr("{n} of {total} voted", { n: voted, total: of })), h("progress", { value: voted, max: of, "aria-label": tr("Voted") }));
  }

  return ({ scene, count: numbers, join: where, taps }, news) => {
    if (news.scene) {
      showHeadline(top, scene);
      drawScene(scene);
      body.className = `body${scene.table ? " playing" : ""}${scene.side ? "" : " alone"}`;
      body.dataset.spotlight = scene.spotlight;
    }
    if (news.scene || news.taps) {
      for (const place of taps) debriefButtons(body)[place]?.click();
      fitAll();
    }
    if (news.count) drawCount(numbers);
    fill(join, where.address && withParts(tr("{address} · code {code}"), { address: where.address, code: h("b", {}, where.code) }));
  };
}
