// A lesson's questions, one at a time. Python has marked every option already.
KINDS.quiz = (root, { core, more }, lesson) => {
  const all = [...core, ...more];
  const saved = recall(lesson);
  // For each exercise solved: was it at the first try?
  const solved = new Map(list(saved).filter(Array.isArray));
  const draws = all.map(() => 0);
  const isSolved = ([first]) => solved.has(first.id);

  function ask(index, moved = true) {
    const { id, draw, title, question, options, hint, solution } = all[index][draws[index] % all[index].length];
    const reply = h(".reply", { role: "status" });
    const onward = h("div");
    const help = h("details", {}, h("summary", {}, "A hint"), h("p", {}, hint));
    let tries = 0;

    function answer(option, chosen) {
      if (chosen.getAttribute("aria-disabled")) return;
      tries += 1;
      chosen.classList.add(option.right ? "right" : "wrong");
      for (const each of option.right ? buttons : [chosen]) each.setAttribute("aria-disabled", "true");
      fill(reply, h(`p.${option.right ? "right" : "wrong"}`, {}, option.reply), option.right && fromPython(solution));
      if (!option.right) return;
      solved.set(id, solved.get(id) || tries === 1);
      remember(lesson, [...solved]);
      help.hidden = true;
      root.firstChild.replaceWith(drawProgress(index));
      const last = index === core.length - 1 || index === all.length - 1;
      const again = () => (draws[index]++, ask(index));
      fill(onward, h(".nase-row", {},
        button(last ? "How did I do?" : "Next question", last ? finish : () => ask(index + 1), { class: "nase-primary" }),
        all[index].length > 1 && button("Again, with new numbers", again)));
    }

    const buttons = options.map((option, place) => button(option.label, () => answer(option, buttons[place])));
    const wordy = options.some(({ label }) => label.length > 9);
    const heading = h("h3", { tabindex: -1, "data-exercise": id, "data-draw": draw }, title);
    root.replaceChildren(drawProgress(index), heading, fromPython(question),
      h(`.choices.options${wordy ? ".wordy" : ""}`, { role: "group", "aria-label": "Answers" }, buttons), reply, help, onward);
    if (moved) arrive(heading);
  }

  function finish(moved = true) {
    const done = all.filter(isSolved);
    const clean = done.filter(([first]) => solved.get(first.id));
    const open = all.findIndex((each) => !isSolved(each));
    const heading = h("h3", { tabindex: -1 }, core.every(isSolved) ? "Case closed!" : "Nearly there");
    function afresh() {
      draws.forEach((_, index) => draws[index]++);
      solved.clear();
      remember(lesson, []);
      ask(0);
    }
    root.replaceChildren(drawProgress(-1), heading,
      h("p", {}, `You solved ${done.length}, and ${clean.length} of them at the first try.`),
      h(".nase-row", {},
        open >= 0 && button(open < core.length ? "Back to one I skipped" : "Try the extra questions", () => ask(open), { class: "nase-primary" }),
        button("Start again with new numbers", afresh)));
    if (moved) arrive(heading);
  }

  function arrive(heading) {
    heading.focus({ preventScroll: true });
    bringIntoView(root.firstChild);
  }

  function drawProgress(now) {
    const shown = core.every(isSolved) ? all : core;
    const pip = (each, index) =>
      h(`button${isSolved(each) ? ".solved" : ""}`, {
        ...once(() => ask(index)),
        "aria-current": index === now && "step",
        "aria-label": `Question ${index + 1}${isSolved(each) ? ", solved" : ""}`,
      }, isSolved(each) ? "✓" : index + 1);
    return h(".progress", { role: "group", "aria-label": "Questions" }, shown.map(pip));
  }

  const first = core.findIndex((each) => !isSolved(each));
  if (first < 0) finish(false);
  else ask(first, false);
};
