// What stands around a pupil's questions.
import { makeTable } from "../../figures/table/table.js";
import { h, once } from "../../figures/web/dom.js";
import { button, fill, refill } from "../../figures/web/parts.js";
import { tr, withParts } from "../../figures/web/words.js";
import { render as renderCheck } from "../checks/checks.js";
import { render as renderQuestion } from "../exercises/questions.js";
import { makeDoor } from "../people/door.js";
import { linkToPython } from "../web/link.js";
import { field, lookUp, partAsView } from "../web/parts.js";
import "./homework.css";

const STATES = {
  right: (number) => tr("Question {number}: right", { number }),
  "not right yet": (number) => tr("Question {number}: not right yet", { number }),
  missed: (number) => tr("Question {number}: missed", { number }),
  "to do": (number) => tr("Question {number}: to do", { number }),
};

export function render({ model, el }) {
  const [above, asked, sat, felt, below] = [h("div"), h("div"), h("div"), h(".nase.nase-beat"), h("div")];
  const whole = h(".nase-homework", { tabindex: -1 }, above, asked, sat, felt, below);
  el.replaceChildren(whole);
  const link = linkToPython(model, above);
  const [head, way, card, warning, foot] = [h("div"), h("div"), h("div"), h("p.nase-problem"), h(".nase")];
  const door = h(".nase-panel.nase-door-form");
  const drawDoor = makeDoor(model, link, door);
  link.root.append(head, warning, way, door, card, link.problem);
  below.append(foot);

  // They are drawn anew for each pupil, so that nothing typed stays for the next.
  let closers = [];
  function drawInner() {
    closers.forEach((close) => close());
    closers = [renderQuestion({ model: partAsView(model, "question"), el: asked }), renderCheck({ model: partAsView(model, "check"), el: sat })];
  }

  const table = () => model.get("table");
  const drawTable = makeTable(felt, {
    art: (name) => lookUp(table().art, name),
    portrait: (mood) => table().portraits[mood],
    onMove: (move) => link.send({ ...move, at: table().at }),
  });
  link.watch("table", (view) => (felt.hidden = !view.cards) || drawTable(view));

  const open = (address) => link.send({ kind: "open", link: address });
  const follow = () => (model.host || !model.get("frame").stage) && open(model.host ? location.hash : "");

  // An answer that has been entered but not checked goes along, so that it is not lost.
  function unchecked() {
    const [{ key, typed, verdict }, form] = [model.get("question"), asked.querySelector("form[data-draft]:not([hidden])")];
    const value = key && form && new FormData(form).get("answer");
    return value?.trim() && value !== (verdict?.of ?? typed) ? { key, value } : null;
  }
  const turn = (to) => link.send({ kind: "turn", to, ...unchecked() });
  const text = (name, value, more) => h("input", { type: "text", name, value, required: true, autocomplete: "off", ...more });
  const submitting = (act) => ({ onsubmit: (event) => (event.preventDefault(), act(Object.fromEntries(new FormData(event.target)))) });

  const loginField = ({ login, limit }) => field(tr("Your school email or login"), text("login", login, { maxlength: limit, autocapitalize: "off" }));
  const correcting = ({ name }, ...parts) => h("form", submitting((who) => link.send({ kind: "correct", name, ...who })), parts);

  const CARDS = {
    link: () => h("form", submitting(({ address }) => open(address)),
      h("p", {}, tr("Open the link that your teacher gave you, or paste it here.")),
      h(".nase-row.nase-answer", {}, field(tr("The link"), text("address", "")), h("button.nase-button.nase-primary", {}, tr("Open")))),
    questions: () => h(".nase-panel", {}, h("p", {}, tr("Your teacher gave out a file with this link. It has the questions.")),
      h(".nase-row", {}, link.uploadButton(tr("Open my teacher’s file"), ".json", () => ({ kind: "questions" })))),
    door: () => null,
    login: (frame) => h(".nase-panel", {}, h("p", {}, tr("Your teacher needs one more thing, to enter your mark.")),
      correcting(frame, h(".nase-row.nase-answer", {}, loginField(frame), h("button.nase-button.nase-primary", {}, tr("Start"))))),
    work: ({ note }) => note && h("p.nase-note", { role: "status" }, note),
    file(frame) {
      const left = frame.states?.findIndex((state) => state !== "right" && state !== "missed") ?? -1;
      return h(".nase-panel", {}, h("h3", {}, frame.score ?? tr("One more step")),
        frame.note && h("p", {}, frame.note),
        left >= 0 && h(".nase-row", {}, button(tr("Go back to question {number}", { number: left + 1 }), () => turn(left))),
        h("p", {}, h("strong", {}, tr("Your teacher does not have your work yet.")), " ", tr("Download your file, and hand it in the way that they asked.")),
        h(".nase-row", {}, button(frame.saved ? tr("Download it again") : tr("Download my file"), () => link.send({ kind: "file" }), { class: !frame.saved && "nase-primary", "data-key": "file" })),
        h("div", { role: "status" }, frame.saved && h("p.nase-verdict.nase-right", {}, withParts(tr("Look in your downloads for {file}, and hand that in."), { file: h("bdi", {}, frame.file) }))),
        h("details", {}, h("summary", {}, tr("Correct my name")), correcting(frame,
          h(".nase-fields", {}, field(tr("Your full name"), text("name", frame.name, { maxlength: frame.limit })), frame.asksLogin && loginField(frame)),
          h(".nase-row", {}, h("button.nase-button", {}, tr("Correct it"))))));
    },
  };

  function stops({ states, at }) {
    const stop = (state, to) =>
      button({ right: "✓", missed: "✗" }[state] ?? to + 1, () => turn(to), {
        class: { right: "nase-right", missed: "nase-wrong" }[state], "aria-label": STATES[state](to + 1), "aria-current": to === at && "step", "data-key": to,
      });
    return h("nav.nase-row.nase-stops", { "aria-label": tr("Questions") }, states.map(stop),
      button(tr("Hand in"), () => turn(states.length), { "aria-current": at === states.length && "step", "data-key": "end" }));
  }

  function onward({ states, at, lesson }) {
    const right = states[at] === "right";
    const label = at + 1 === states.length ? tr("Finish", { context: "homework" }) : right || states[at] === "missed" || unchecked() ? tr("Next question") : tr("Skip for now");
    return h(".nase-row", {}, button(label, () => turn(at + 1), { class: right && "nase-primary", "data-key": "next" }),
      !right && lesson && h("a", { href: lesson.link, target: "_blank", rel: "opener" }, tr("Stuck? Open “{lesson}”", { lesson: lesson.title })));
  }

  asked.addEventListener("input", () => refill(foot, onward(model.get("frame"))));

  let [place, drawn, pupil] = [null, null, null];
  link.watch("frame", (frame) => {
    if (!frame.stage) return fill(card, h("p", {}, tr("Opening your homework…"))), (asked.hidden = sat.hidden = door.hidden = true);
    const now = `${frame.stage} ${frame.code} ${frame.pupil} ${frame.at}`;
    const [moved, inside] = [place !== null && place !== now, whole.contains(whole.getRootNode().activeElement)];
    place = now;
    if (pupil !== (pupil = frame.pupil)) drawInner();
    if (frame.code && model.host) history.replaceState(history.state, "", `${location.pathname}${location.search}#${frame.fragment}`);
    asked.hidden = !(frame.states && frame.stage === "work");
    sat.hidden = Boolean(!frame.file || frame.states || frame.clues);
    door.hidden = !frame.door;
    drawDoor(frame.door);
    warning.textContent = frame.warning ?? "";
    refill(head, frame.title && h("h2", {}, frame.title),
      frame.pupil && !model.host && h("p.nase-who", {}, h("bdi", {}, frame.name), " ", h("button.nase-again", once(() => link.send({ kind: "not-me" })), tr("Not you?"))));
    refill(way, frame.states && stops(frame));
    if (drawn !== (drawn = JSON.stringify(frame))) refill(card, CARDS[frame.stage](frame));
    refill(foot, !asked.hidden && onward(frame));
    if (!moved) return;
    link.pause(card.querySelectorAll("button"));
    if (inside) whole.focus({ preventScroll: true });
    if (whole.getBoundingClientRect().top < 0) whole.scrollIntoView();
  });

  addEventListener("hashchange", follow);
  follow();
  return () => (removeEventListener("hashchange", follow), closers.forEach((close) => close()), link.close());
}
