// What stands around a pupil's questions. `questionPanel` and `checkPanel` draw those.
function render({ model, el }) {
  const [above, asked, sat, below] = [h("div"), h("div"), h("div"), h("div")];
  const whole = h(".nase-homework", { tabindex: -1 }, above, asked, sat, below);
  el.replaceChildren(whole);
  const link = linkToPython(model, above);
  const [head, way, card, warning, foot] = [h("div"), h("div"), h("div"), h("p.nase-problem"), h(".nase")];
  link.root.append(head, warning, way, card, link.problem);
  below.append(foot);

  // Each inner panel finds its own view under the usual name.
  function partAsView(part) {
    const named = (name) => name.replace(/^(change:)?view$/, `$1${part}`);
    const renamed = (method) => (name, ...more) => model[method](named(name), ...more);
    const passed = (method) => (...given) => model[method](...given);
    return { host: model.host, get: renamed("get"), on: renamed("on"), off: renamed("off"), set: passed("set"), send: passed("send"), save_changes: passed("save_changes") };
  }
  const closers = [questionPanel.render({ model: partAsView("question"), el: asked }), checkPanel.render({ model: partAsView("check"), el: sat })];

  // This tab goes on with its pupil after a reload. A new tab asks who is there.
  const PUPIL = "nase homework pupil";
  const open = (address) => link.send({ kind: "open", link: address, pupil: recall(PUPIL, "sessionStorage") });
  const follow = () => open(model.host ? location.hash : "");
  const turn = (to) => link.send({ kind: "turn", to });
  const text = (name, value, more) => h("input", { type: "text", name, value, required: true, autocomplete: "off", ...more });
  const submitting = (act) => ({ onsubmit: (event) => (event.preventDefault(), act(Object.fromEntries(new FormData(event.target)))) });

  const naming = ({ name, login, asksLogin, limit }, kind, label, primary) =>
    h("form", submitting((who) => link.send({ kind, ...who })),
      h(".nase-fields", {}, field("Your full name", text("name", name, { maxlength: limit, autocapitalize: "words" })),
        asksLogin && field("Your school email or login", text("login", login, { maxlength: limit, autocapitalize: "off" }))),
      h(".nase-row", {}, h("button.nase-button", { class: primary && "nase-primary" }, label)));

  const CARDS = {
    link: () => h("form", submitting(({ address }) => open(address)),
      h("p", {}, "Open the link that your teacher gave you, or paste it here."),
      h(".nase-row.nase-answer", {}, field("The link", text("address", "")), h("button.nase-button.nase-primary", {}, "Open"))),
    name(frame) {
      const resume = ({ id, name }) => button(["Carry on as ", h("bdi", {}, name)], () => link.send({ kind: "resume", pupil: id }), { class: frame.begun.length === 1 && "nase-primary" });
      const start = naming(frame, "start", "Start", !frame.begun.length);
      return h(".nase-panel", {}, h("p", {}, frame.about),
        frame.begun.length ? [h(".nase-row", {}, frame.begun.map(resume)), h("details", {}, h("summary", {}, "I am someone else"), start)] : start,
        h("p.nase-note", {}, "Your work is kept in this browser, so finish it on the same device."));
    },
    work: () => null,
    file(frame) {
      const left = frame.states?.findIndex((state) => state !== "right") ?? -1;
      return h(".nase-panel", {}, h("h3", {}, frame.score ?? "One more step"),
        left >= 0 && h(".nase-row", {}, button(`Go back to question ${left + 1}`, () => turn(left))),
        h("p", {}, h("strong", {}, "Your teacher does not have your work yet."), " Download your file, and hand it in the way that they asked."),
        h(".nase-row", {}, button(frame.saved ? "Download it again" : "Download my file", () => link.send({ kind: "file" }), { class: !frame.saved && "nase-primary", "data-key": "file" })),
        h("div", { role: "status" }, frame.saved && h("p.nase-verdict.nase-right", {}, "Look in your downloads for ", h("bdi", {}, frame.file), ", and hand that in.")),
        h("details", {}, h("summary", {}, "Correct my name"), naming(frame, "rename", "Correct it")));
    },
  };

  function stops({ states, at }) {
    const stop = (state, to) =>
      button(state === "right" ? "✓" : to + 1, () => turn(to), {
        class: state === "right" && "nase-right", "aria-label": `Question ${to + 1}: ${state}`, "aria-current": to === at && "step", "data-key": to,
      });
    return h("nav.nase-row.nase-stops", { "aria-label": "Questions" }, states.map(stop),
      button("Hand in", () => turn(states.length), { "aria-current": at === states.length && "step", "data-key": "end" }));
  }

  function onward({ states, at, lesson }) {
    const right = states[at] === "right";
    const label = at + 1 === states.length ? "Finish" : right ? "Next question" : "Skip for now";
    return h(".nase-row", {}, button(label, () => turn(at + 1), { class: right && "nase-primary", "data-key": "next" }),
      !right && lesson && h("a", { href: lesson.link, target: "_blank" }, `Stuck? Open “${lesson.title}”`));
  }

  let [place, drawn] = [null, null];
  link.watch("frame", (frame) => {
    if (!frame.stage) return fill(card, h("p", {}, "Opening your homework…")), (asked.hidden = sat.hidden = true);
    const now = `${frame.stage} ${frame.code} ${frame.pupil} ${frame.at}`;
    const [moved, inside] = [place !== null && place !== now, whole.contains(whole.getRootNode().activeElement)];
    place = now;
    if (frame.code) remember(PUPIL, frame.pupil ?? "", "sessionStorage");
    if (frame.code && model.host) history.replaceState(history.state, "", `${location.pathname}${location.search}#${frame.fragment}`);
    asked.hidden = !(frame.states && frame.stage === "work");
    sat.hidden = Boolean(!frame.pupil || frame.states);
    warning.textContent = frame.warning ?? "";
    refill(head, frame.title && h("h2", {}, frame.title),
      frame.pupil && h("p.nase-who", {}, h("bdi", {}, frame.name), " ", h("button.nase-again", once(() => link.send({ kind: "not-me" })), "Not you?")));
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

export default { render };
