// The teacher's page: a preview of the projector, private notes, and one big button.
import { $, h, once } from "../../../figures/web/dom.js";
import { button, fill, recall, refill, remember } from "../../../figures/web/parts.js";
import { tr, withParts } from "../../../figures/web/words.js";
import { download, endRest, rest, resting, teach } from "./commands.js";
import { drawHands } from "./hands.js";
import { followClass, view } from "./line.js";
import { drawPupils, drawReach, drawTally, letPhonesIn, showClasses, showMenu } from "./panels.js";
import { showWords, words } from "./shared.js";
import { debriefButtons, makeStage } from "./stage.js";
import { projectorAddress } from "class-line";
import "./teacher.css";

const drawStage = makeStage($("frame"));
let wantsHands = false; // beside the phones
let lastKey = "";

function make({ label, does }) {
  if (does === "door") letPhonesIn();
  else if (does === "download") download(view.room.id, "results.csv");
  else if (does !== "wait") teach({ do: "move", label });
}

function drawControls({ moves: [first, ...others], undo }) {
  showWords($("next"), first.html);
  $("next").setAttribute("aria-disabled", first.does === "wait");
  $("undo").disabled = !undo;
  $("teacher").classList.toggle("inviting", first.does === "door");
  const other = (move) => button(words(move.html), () => make(move), { "data-key": move.label });
  refill($("others"), others.map(other));
}

function drawPlan({ titles, at }) {
  const step = (title, to) =>
    h("li", {}, h("button", { ...once(() => teach({ do: "go", to })), "aria-current": to === at && "step", "data-key": to }, words(title)));
  refill($("plan"), titles.map(step));
  $("plan").children[at].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showHands() {
  const { open, polls, by_hand } = view.tally;
  const counted = polls.some((poll) => poll.choices.some((choice) => choice.hands));
  const shown = open && (counted || wantsHands || by_hand);
  $("hands").hidden = !shown;
  $("show-hands").hidden = !open || shown;
}

function draw(news) {
  if (!view.controls) return refuse(); // a key that may only watch
  $("teacher").hidden = false;
  drawStage(view, news);
  $("name").textContent = view.room.name;
  for (const id of ["say", "cue"]) showWords($(id), view.notes.say);
  $("say").hidden = !view.notes.say;
  $("trouble").textContent = view.trouble;
  if (news.last || news.room) drawLast(view);
  if (news.controls) drawControls(view.controls);
  if (news.plan) drawPlan(view.plan);
  if (news.door) drawReach(view.door);
  if (news.tally || news.notes) drawAnswers();
  if (news.pupils) drawPupils(view.pupils);
  drawHands(view);
  showHands();
}

function drawLast({ last, room }) {
  const reopen = last && button(tr("Reopen it"), () => teach({ do: "reopen", id: last.id }));
  fill($("last"), last && !room.begun && [h("span", {}, withParts(tr("This is a new class. “{name}” is kept."), { name: h("bdi", {}, last.name) })), reopen]);
}

// Once this page has been on the big screen, it shows no votes or answers until they are asked for.
function drawAnswers() {
  const mirrored = $("teacher").classList.contains("mirrored");
  drawTally(mirrored ? { polls: [] } : view.tally);
  $("private").innerHTML = mirrored ? "" : view.notes.private;
}

function mirror(on) {
  $("teacher").classList.toggle("mirrored", on);
  remember("nase-mirrored", on ? "yes" : "");
  if (view) drawAnswers();
}

function refuse() {
  $("teacher").hidden = true;
  $("keyless").hidden = false;
}

function present(on) {
  $("teacher").classList.toggle("presenting", on);
  remember("nase-presenting", on ? "yes" : "");
  if (on) mirror(true);
}

function onClick(id, act) {
  const { onclick, onkeydown } = once(act);
  $(id).addEventListener("click", onclick);
  $(id).addEventListener("keydown", onkeydown);
}

onClick("next", () => make(view.controls.moves[0]));
onClick("undo", () => teach({ do: "undo" }));
onClick("open-menu", showMenu);
onClick("open-classes", showClasses);
onClick("projector", () => window.open(projectorAddress(view), "nase-projector", "width=1280,height=720"));
onClick("present", () => (present(true), document.documentElement.requestFullscreen?.().catch(() => {})));
onClick("leave", () => (present(false), document.fullscreenElement && document.exitFullscreen()));
onClick("unmirror", () => mirror(false));
onClick("show-hands", () => ((wantsHands = true), showHands(), $("hands").querySelector("input").focus()));

// Every projector repeats a tap in the debrief, and so does this page: that click is not trusted.
$("frame").addEventListener("click", ({ target, isTrusted }) => {
  const place = debriefButtons($("frame")).indexOf(target.closest("button"));
  if (isTrusted && place >= 0) teach({ do: "tap", step: view.controls.step, place });
});

// A presenter's clicker sends these keys. In a box of hands, the arrows belong to the box.
addEventListener("keydown", (event) => {
  const typing = event.target.matches(event.key.startsWith("Page") ? "select" : "input, select");
  const busy = event.repeat || event.altKey || event.metaKey || $("dialog").open || typing;
  const id = { PageDown: "next", ArrowRight: "next", PageUp: "undo", ArrowLeft: "undo" }[event.key];
  const pressing = ["Enter", " "].includes(event.key) && event.target.matches("button");
  if (resting && pressing) event.preventDefault();
  if (!view || !id || busy) return;
  event.preventDefault();
  if (!resting || event.key !== lastKey) $(id).click();
  lastKey = event.key;
});
addEventListener("input", endRest); // whoever types has moved on
addEventListener("pointerdown", () => (lastKey = ""));
$("teacher").addEventListener("click", ({ target }) => target.closest("button") && !$("frame").contains(target) && rest(), true);

mirror(!!recall("nase-mirrored"));
present(!!recall("nase-presenting"));
// The page on which a teacher writes questions links to their place in the menu.
const toQuestions = location.hash === "#questions";
followClass(draw, refuse);
if (toQuestions) history.replaceState(null, "", location.pathname), showMenu();
