// The teacher's desk: a preview of the projector, private notes, and one big button.

const key = keyFromLink("nase-teacher");
const drawStage = makeStage($("frame"));
let view = null;
let queue = Promise.resolve(); // commands go in order: hands are counted before the vote closes
let wantsHands = false; // beside the phones

function complain(text) {
  const open = $("dialog").open;
  $("problem").textContent = open ? "" : text;
  $("dialog-problem").textContent = open ? text : "";
}

function teach(command) {
  if (["move", "undo", "go", "add", "appoint"].includes(command.do)) command = { ...command, step: view.controls.step };
  queue = queue.then(async () => {
    const answer = await ask("teach", key, command);
    complain(answer.ok ? "" : answer.error);
    if (answer.ok && !link.live()) link.take(answer.body);
    return answer.ok;
  });
  return queue;
}

async function download(id, file) {
  const answer = await ask(`classes/${id}/${file}`, key, undefined, "blob");
  complain(answer.ok ? "" : answer.error);
  if (!answer.ok) return;
  const href = URL.createObjectURL(answer.body);
  h("a", { href, download: `class-${id}-${file}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function make({ label, does }) {
  if (does === "door") openDoor();
  else if (does === "download") download(view.room.id, "results.csv");
  else if (does !== "wait") teach({ do: "move", label });
}

function drawControls({ moves: [first, ...others], undo }) {
  $("next").textContent = first.label;
  $("next").setAttribute("aria-disabled", first.does === "wait");
  $("undo").disabled = !undo;
  $("desk").classList.toggle("at-door", first.does === "door");
  const other = (move) => button(move.label, () => make(move), { "data-key": move.label });
  keepingFocus($("others"), () => fill($("others"), others.map(other)));
}

function drawPlan({ titles, at }) {
  const step = (title, to) =>
    h("li", {}, h("button", { ...once(() => teach({ do: "go", to })), "aria-current": to === at && "step", "data-key": to }, title));
  keepingFocus($("plan"), () => fill($("plan"), titles.map(step)));
  $("plan").children[at].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showHands() {
  const { open, polls } = view.tally;
  const counted = polls.some((poll) => poll.choices.some((choice) => choice.hands));
  const shown = open && (counted || wantsHands || !view.count.phones);
  $("hands").hidden = !shown;
  $("show-hands").hidden = !open || shown;
}

function draw(latest, news) {
  view = latest;
  if (!view.controls) return refuse(); // a key that may only watch
  $("desk").hidden = false;
  drawStage(view, news);
  $("name").textContent = view.room.name;
  $("say").textContent = $("cue").textContent = view.notes.say;
  $("say").hidden = !view.notes.say;
  if (news.notes) $("private").innerHTML = view.notes.private;
  if (news.room) $("hands").dataset.keys = "stale";
  if (news.controls) drawControls(view.controls);
  if (news.plan) drawPlan(view.plan);
  if (news.door) drawReach(view.door);
  if (news.tally) drawTally(view.tally);
  if (news.pupils) drawPupils(view.pupils);
  drawHands(view.tally);
  showHands();
}

function refuse() {
  $("desk").hidden = true;
  $("keyless").hidden = false;
}

function present(on) {
  $("desk").classList.toggle("presenting", on);
  remembered("nase-presenting", on ? "yes" : "");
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
onClick("projector", () => open(`/projector#${view.projector}`, "nase-projector", "width=1280,height=720"));
onClick("present", () => (present(true), document.documentElement.requestFullscreen?.().catch(() => {})));
onClick("leave", () => (present(false), document.fullscreenElement && document.exitFullscreen()));
onClick("show-hands", () => ((wantsHands = true), showHands(), $("hands").querySelector("input").focus()));

// A presenter's clicker sends these keys. In a box of hands, the arrows belong to the box.
addEventListener("keydown", (event) => {
  const typing = event.target.matches(event.key.startsWith("Page") ? "select" : "input, select");
  const busy = event.repeat || event.altKey || event.metaKey || $("dialog").open || typing;
  const id = { PageDown: "next", ArrowRight: "next", PageUp: "undo", ArrowLeft: "undo" }[event.key];
  if (view && id && !busy) event.preventDefault(), $(id).click();
});

present(!!remembered("nase-presenting"));
const link = follow(key, draw, refuse);
