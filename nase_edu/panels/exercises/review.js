// What stands around a question in a review or in practice.
import { h, once } from "../../figures/web/dom.js";
import { button, fill, refill } from "../../figures/web/parts.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { render as renderQuestion } from "./questions.js";
import "./review.css";

const OFFER = tr("Do you have time for a quick review?");

export function render({ model, el }) {
  const [asked, around] = [h("div"), h("div")];
  // A review is only offered, so that it never stands in the way of the next case.
  const offer = !model.get("frame").practice && h("details", { open: model.get("frame").of > 1 }, h("summary", {}, OFFER), asked, around);
  const whole = h(".nase-review", { tabindex: -1 }, offer || [asked, around]);
  el.replaceChildren(whole);
  const closeQuestion = renderQuestion({ model, el: asked });
  const link = linkToPython(model, around);
  const [status, rest] = [h("div", { role: "status" }), h("div")];
  link.root.append(status, rest, link.problem);

  // On a page of its own, the skill is in the address, so links, reloads and Back all work.
  const addressed = model.host && model.get("frame").practice;
  const pick = (value) => link.send({ kind: "pick", value });
  const follow = () => pick(location.hash.slice(1));
  const choose = (id) => (addressed ? (location.hash = encodeURIComponent(id)) : pick(id));

  const marks = (skill) => h("span.nase-marks", { "aria-hidden": "true" }, "★".repeat(skill.marks).padEnd(2, "☆"));
  const told = (skill) => [marks(skill), h("strong", {}, skill.name), " ", h("span", {}, skill.words)];
  const choice = (skill) => h("li", {}, h("button.nase-button.nase-standing", once(() => choose(skill.id)), told(skill)));

  function buttons({ practice, of, standing, next, ready }) {
    const earned = practice && standing.marks === 2;
    const bold = (yes) => ({ class: yes && "nase-primary" });
    return h(".nase-row", {},
      next && button(next, () => link.send({ kind: "next", of }), { "data-key": "next", ...bold(ready && !earned) }),
      practice
        ? button(tr("All skills"), () => choose(""), { "data-key": "leave", ...bold(earned && next) })
        : button(tr("Not today"), () => link.send({ kind: "skip" }), { "data-key": "leave" }));
  }

  let [place, said] = [null, null];
  link.watch("frame", (frame) => {
    const now = `${frame.of} ${frame.practice && frame.standing?.id}`;
    const moved = place !== null && now !== place;
    const here = whole.contains(whole.getRootNode().activeElement);
    place = now;
    whole.hidden = !(frame.of || frame.skills || frame.note);
    asked.hidden = !frame.of;
    const saying = JSON.stringify([frame.note, frame.standing, frame.noStar]);
    if (saying !== said) {
      said = saying;
      fill(status, frame.note && h("p.nase-verdict.nase-right", {}, frame.note), frame.standing && h("p.nase-standing", {}, told(frame.standing)),
        frame.noStar && h("p", {}, frame.noStar));
    }
    refill(rest, frame.skills && h("ul.nase-skills", {}, frame.skills.map(choice)), frame.of && buttons(frame));
    if (here && frame.ready && !moved) rest.scrollIntoView({ block: "nearest" });
    if (!moved) return;
    dispatchEvent(new Event("nase-progress")); // for the map below
    link.pause(rest.querySelectorAll("button"));
    if (here) whole.focus({ preventScroll: true }), whole.scrollIntoView({ block: "nearest" });
  });

  if (addressed) {
    addEventListener("hashchange", follow);
    if (location.hash) (around.hidden = true), follow().then(() => (around.hidden = false));
  }
  return () => (removeEventListener("hashchange", follow), closeQuestion(), link.close());
}
