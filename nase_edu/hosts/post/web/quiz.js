import { h, once } from "../../../figures/web/dom.js";
import { refill } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { bringIntoView, fromPython, keyedButton, list } from "./page.js";
import { savedInFormat1, savedWork } from "./storage.js";

// An option is kept by its English label, so that it means the same in every language.
const keyOf = ({ key, label }) => key ?? label;

// The reader's work on a lesson: the question they are `at`, and for each exercise its `draw`, the
// options `tried` on that draw, whether it was `missed` on any draw, whether it is `solved`, and
// whether that was `clean`, at a first try.
function lessonWork(lesson, exercises) {
  const store = savedWork(lesson);
  function fromFormat1(first) {
    const pair = list(savedInFormat1(lesson)).find((each) => each?.[0] === first.id);
    return pair && { tried: [keyOf(first.options.find(({ right }) => right))], solved: true, clean: pair[1] };
  }
  function read() {
    const saved = store.read();
    const work = exercises.map(([first]) => {
      const { draw, tried, missed, solved, clean } = (saved ? saved.work?.[first.id] : fromFormat1(first)) ?? {};
      const wasMissed = missed ?? (!clean && (solved || list(tried).length)); // earlier posts did not note it
      return [first.id, { draw: draw >>> 0, tried: list(tried), missed: !!wasMissed, solved: !!solved, clean: !!clean }];
    });
    return { at: saved?.at, work: { ...saved?.work, ...Object.fromEntries(work) } };
  }
  function change(edit) {
    const saved = read();
    edit(saved);
    store.write(saved);
  }
  return { read, change, watch: store.watch };
}

// A lesson's questions, one at a time. Python has marked every option already.
export function quizFigure(root, { core, more }, lesson) {
  const END = "end";
  const all = [...core, ...more];
  const ids = all.map(([first]) => first.id);
  const saved = lessonWork(lesson, all);
  let at; // in this tab: an exercise's id, or END
  let work;

  const isSolved = (id) => work[id].solved;
  const coreSolved = () => ids.slice(0, core.length).every(isSolved);
  const after = (index) => (index === core.length - 1 ? END : ids[index + 1] ?? END);

  // The next version with another answer, so that the last solution cannot be copied.
  function newNumbers(each, versions) {
    const answerAt = (step) => versions[(each.draw + step) % versions.length].options.find(({ right }) => right).label;
    const step = versions.findIndex((_, step) => answerAt(step) !== answerAt(0));
    return Object.assign(each, { draw: each.draw + Math.max(step, 1), tried: [] });
  }

  function change(edit) {
    saved.change(edit);
    ({ work } = saved.read());
  }

  function go(place, edit) {
    change((now) => {
      now.at = at = place;
      edit?.(now.work);
    });
    show();
    root.querySelector("h3").focus({ preventScroll: true });
    bringIntoView(root.firstChild);
  }

  const show = () => refill(root, drawProgress(), at === END ? drawEnd() : drawQuestion(ids.indexOf(at)));

  function drawQuestion(index) {
    const versions = all[index];
    const { id, draw, title, question, options, hint, solution } = versions[work[at].draw % versions.length];
    const reply = h(".reply", { role: "status" });
    const onward = h("div");
    const help = h("details", {}, h("summary", {}, tr("A hint")), h("p", {}, hint));

    function answer(option, chosen) {
      const [key, right] = [keyOf(option), option.right];
      if (chosen.getAttribute("aria-disabled")) return;
      change((now) => {
        const mine = now.work[id];
        mine.missed = mine.missed || !right;
        mine.clean = mine.clean || !mine.missed;
        mine.solved = mine.solved || right;
        mine.tried.push(key);
        now.at = right ? after(index) : id;
      });
      root.firstChild.replaceWith(drawProgress());
      mark(key);
    }

    function mark(key) {
      const place = options.findIndex((option) => keyOf(option) === key);
      if (place < 0) return;
      const { right, reply: words } = options[place];
      buttons[place].classList.add(right ? "right" : "wrong");
      for (const each of right ? buttons : [buttons[place]]) each.setAttribute("aria-disabled", "true");
      refill(reply, h(`p.${right ? "right" : "wrong"}`, {}, words), right && fromPython(solution));
      if (!right) return;
      help.hidden = true;
      refill(onward, h(".nase-row", {},
        keyedButton(after(index) === END ? tr("How did I do?") : tr("Next question"), () => go(after(index)), { class: "nase-primary" }),
        versions.length > 1 && keyedButton(tr("Again, with new numbers"), () => go(id, (now) => newNumbers(now[id], versions)))));
    }

    const buttons = options.map((option, place) => keyedButton(option.label, () => answer(option, buttons[place])));
    const wordy = options.some(({ label }) => label.length > 9);
    work[id].tried.forEach(mark);
    return [
      h("h3", { tabindex: -1, "data-exercise": id, "data-draw": draw }, title),
      fromPython(question),
      h(`.choices.options${wordy ? ".wordy" : ""}`, { role: "group", "aria-label": tr("Answers") }, buttons),
      reply, help, onward,
    ];
  }

  function drawEnd() {
    const open = ids.find((id) => !isSolved(id));
    const count = (key) => ids.filter((id) => work[id][key]).length;
    // A question that has no other numbers cannot be tried for the first time again.
    const afresh = (now) => ids.forEach((id, index) =>
      Object.assign(newNumbers(now[id], all[index]), { solved: false, clean: false, missed: now[id].missed && all[index].length === 1 }));
    return [
      h("h3", { tabindex: -1 }, coreSolved() ? tr("Case closed!") : tr("Nearly there")),
      h("p", {}, tr("You solved {solved}, and {clean} of them at the first try.", { solved: count("solved"), clean: count("clean") })),
      h(".nase-row", {},
        open && keyedButton(coreSolved() ? tr("Try the extra questions") : tr("Back to one I skipped"), () => go(open), { class: "nase-primary" }),
        keyedButton(tr("Start again with new numbers"), () => go(ids[0], afresh))),
    ];
  }

  function drawProgress() {
    const pip = (id, index) =>
      h(`button${isSolved(id) ? ".solved" : ""}`, {
        ...once(() => go(id)),
        "aria-current": id === at && "step",
        "aria-label": isSolved(id) ? tr("Question {n}, solved", { n: index + 1 }) : tr("Question {n}", { n: index + 1 }),
      }, isSolved(id) ? "✓" : index + 1);
    const shown = coreSolved() || ids.indexOf(at) >= core.length ? ids : ids.slice(0, core.length);
    return h(".progress", { role: "group", "aria-label": tr("Questions") }, shown.map(pip));
  }

  ({ at, work } = saved.read());
  if (![...ids, END].includes(at)) at = coreSolved() ? END : ids.find((id) => !isSolved(id));
  show();
  saved.watch(() => {
    const before = JSON.stringify(work);
    ({ work } = saved.read());
    if (JSON.stringify(work) !== before) show();
  });
}
