// What the table and the cases share: the felt, its switches, and the debrief under it.
import { makeTable } from "../../figures/table/table.js";
import { h } from "../../figures/web/dom.js";
import { tr } from "../../figures/web/words.js";
import { callouts, lookUp } from "../web/parts.js";
import { debriefSection } from "./debriefing.js";

export function liveGame(link, model) {
  const view = () => model.get("view");
  const play = (move) => link.send({ step: view().step, ...move });
  const art = (name) => lookUp(view().art, name) ?? lookUp(model.get("box").art, name);
  let whisper = null;

  const felt = h("div");
  const draw = makeTable(felt, { art, portrait: (mood) => model.get("box").portraits[mood], onMove });

  async function onMove(move) {
    if (view().setup.seat === "shared" && whisper) {
      whisper = null; // hide the secret at once, whether or not Python answers
      drawView();
    }
    if ((await play(move)) && view().debrief) felt.scrollIntoView({ block: "nearest" });
  }

  function toggle(kind, label) {
    const onchange = (event) => play({ kind, value: event.target.checked });
    return h("label.nase-button", {}, h("input", { type: "checkbox", onchange }), label);
  }
  const beliefs = toggle("beliefs", tr("Show the chances"));
  const cover = toggle("cover", tr("Cover the unchosen dice"));
  const [assumption, best, warnings] = [h("p.nase-note"), h("p.nase-best"), h("div")];

  function drawView() {
    const now = view();
    const secret = whisper?.step === now.step ? whisper.secret : null;
    const mark = (card) => (card.name === secret ? { ...card, state: "secret" } : card);
    draw({ ...now, cards: now.cards.map(mark) });
    if (now.pause) link.pause(felt.querySelectorAll(now.debrief ? ".nase-action" : "button"));
    beliefs.firstChild.checked = now.beliefs;
    cover.firstChild.checked = now.covered;
    cover.hidden = now.setup.seat === "inspector";
    assumption.hidden = !now.beliefs;
    assumption.textContent = `${tr("Each bar is the chance that its card is the secret card.")} ${now.model}`;
    best.textContent = now.best;
    warnings.replaceChildren(...callouts(now.warnings));
  }

  link.on("msg:custom", (message) => {
    if (!message.secret) return;
    whisper = message;
    if (message.step === view().step) drawView();
  });
  link.watch("view", drawView);
  return { play, art, beliefs, cover, assumption, parts: [link.problem, warnings, felt, best, debriefSection(link, play, art)] };
}
