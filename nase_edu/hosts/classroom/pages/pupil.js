// A pupil's phone.
import { $, h } from "../../../figures/web/dom.js";
import { fill, recall, remember, showHtml } from "../../../figures/web/parts.js";
import { tr, withParts } from "../../../figures/web/words.js";
import { ask, follow } from "./server.js";
import { letter, makeScene, pause, showHeadline, words } from "./shared.js";
import "./pupil.css";

const TOKENS_KEPT = 40;
const TAP = { card: tr("Tap a card to vote."), die: tr("Tap a die to vote.") };
let token = recall("nase-pupil");
let view = null;
let unsent = null; // the latest vote, until the server has it
let saved = null; // and then until the screen has it
let sending = false, failing = false, editing = false, problem = "";
let shownPoll = null, missedPoll = null;

const drawScene = makeScene($("scene"), ({ kind, value }) =>
  kind === "place" && !view.scene.asked ? send({ path: "place", message: { clue: value } }) : vote(value),
);

function vote(choice) {
  if (view.scene.asked) send({ path: "vote", message: { poll: view.scene.asked.poll, choice } });
}

// A vote that is on its way outlasts a reload.
function hold(next) {
  unsent = next;
  remember("nase-unsent", next && next.path === "vote" ? JSON.stringify({ token, ...next }) : "");
}

// One at a time, so that the last tap is the one that counts; and again until it gets through.
async function send(next) {
  hold(next);
  problem = $("missed").textContent = "";
  drawVote();
  if (sending) return;
  sending = true;
  while (unsent) {
    const sent = unsent;
    const answer = await ask(sent.path, token, sent.message);
    failing = answer.status >= 500 || [0, 408, 429].includes(answer.status);
    if (failing) drawVote(), await pause(1000);
    else if (unsent === sent) {
      hold(null);
      const late = answer.status === 409 && sent.path === "vote";
      if (late) tellMissed(sent, tr("Your last vote arrived too late, and was not counted."));
      problem = answer.ok || late ? "" : answer.error;
      if (answer.ok) saved = sent;
    }
  }
  sending = false;
  drawVote();
}

// The notice is for the screen that follows that vote's own, and goes with it.
function tellMissed({ message }, notice) {
  missedPoll = message.poll;
  $("missed").textContent = notice;
}

function drawAnswers({ asked }) {
  const option = (label, index) =>
    h("button.nase-button.option", { type: "button", "data-name": label, onclick: () => vote(label) },
      h("b", {}, letter(index)), words(asked.labels[index]));
  const oninput = () => ((editing = true), (problem = ""), drawVote());
  const typed = h("input", { type: "text", autocomplete: "off", maxlength: 120, "aria-label": tr("Your answer"), oninput });
  const form = h("form", { onsubmit: (event) => (event.preventDefault(), (editing = false), vote(typed.value)) },
    typed, h("button.nase-button.nase-primary", {}, tr("Send")));
  fill($("answers"), asked && asked.by && (asked.by === "typing" ? form : asked.options.map(option)));
}

function drawVote() {
  const { asked, table } = view.scene;
  const latest = unsent || saved;
  const { choice } = latest && asked && latest.message.poll === asked.poll ? latest.message : view.mine;
  for (const element of document.querySelectorAll(`${table && table.pick === "die" ? "button.nase-die" : ".nase-card"}, button.option`)) {
    const picked = element.dataset.name === choice;
    element.classList.toggle("picked", picked);
    element.dataset.picked = tr("my vote");
    if (element.tagName === "BUTTON") element.setAttribute("aria-pressed", picked);
  }
  const chosen = () => words(asked ? asked.labels[asked.options.indexOf(choice)] : view.mine.choice_html);
  let status = choice && !asked ? withParts(tr("You voted: {choice}"), { choice: chosen() }) : "";
  if (asked && asked.by === "typing") status = choice == null ? "" : tr("✓ Saved. You may send another.");
  else if (asked && choice) status = withParts(tr("✓ Saved: {choice}"), { choice: chosen() });
  else if (asked) status = table ? TAP[table.pick] : tr("Tap an answer.");
  if (editing) status = tr("Not sent yet: press Send.");
  fill($("status"), problem || (unsent ? tr("Sending…") : status));
  $("status").className = problem ? "bad" : asked && choice != null && !unsent && !editing ? "saved" : "";
  $("waiting").hidden = !(unsent && failing);
  showHtml($("reply"), view.mine.reply_html || "");
  $("reply").hidden = !view.mine.reply;
}

function draw(latest, news) {
  const first = !view;
  view = latest;
  show("class");
  $("me").textContent = view.me;
  if (news.mine || news.scene) saved = null;
  if (news.scene) {
    if ($("headline").shownWords !== view.scene.headline) scrollTo(0, 0);
    showHeadline($("headline").parentNode, view.scene);
    if (shownPoll !== missedPoll) $("missed").textContent = "";
    shownPoll = view.scene.asked && view.scene.asked.poll;
    problem = "";
    editing = false;
    if (unsent && unsent.path === "place") unsent = null; // it was meant for the last roll
    drawScene(view.scene);
    drawAnswers(view.scene);
  }
  drawVote();
  const held = first && JSON.parse(recall("nase-unsent") || "null");
  if (held && held.token === token) send(held);
}

function show(part) {
  for (const id of ["starting", "code-form", "removed", "class"]) $(id).hidden = id !== part;
}

function askForCode(why) {
  show("code-form");
  $("me").textContent = "";
  $("refused").textContent = why || "";
}

function enter(code) {
  follow(token, draw, (why) => {
    if (unsent) tellMissed(unsent, tr("Your last vote was not counted."));
    hold(null);
    if (why === "removed") return show("removed");
    // The open class is another, and this phone may have been in it on an earlier day.
    join(view ? "" : code, view ? tr("That class has closed.") : "");
  });
}

// With its earlier tokens, a phone that has been in this class gets its old nickname back.
async function join(code, otherwise) {
  const submit = $("code-form").querySelector("button");
  const earlier = [...new Set([token, ...(recall("nase-pupil-earlier") || "").split(" ")])].filter(Boolean);
  $("code").value = code;
  submit.disabled = true;
  const answer = await ask("join", "", { code, earlier });
  submit.disabled = false;
  if (!answer.ok) return askForCode(code ? answer.error : otherwise);
  token = remember("nase-pupil", answer.body.token);
  remember("nase-pupil-earlier", [token, ...earlier.filter((each) => each !== token)].slice(0, TOKENS_KEPT).join(" "));
  enter("");
}

$("code-form").addEventListener("submit", (event) => (event.preventDefault(), join($("code").value)));
$("starting").textContent = tr("Joining…");
const scanned = new URLSearchParams(location.search).get("code") || "";
if (token) enter(scanned);
else if (scanned) join(scanned);
else askForCode();
