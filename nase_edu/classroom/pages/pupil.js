// A pupil's phone.

let token = remembered("nase-pupil");
let view = null;
let unsent = null; // the latest vote, until the server has it
let sending = false, problem = "";

const drawScene = makeScene($("scene"), ({ kind, value }) =>
  kind === "place" ? send({ path: "place", message: { clue: value } }) : vote(value),
);

function vote(choice) {
  if (view.scene.asked) send({ path: "vote", message: { poll: view.scene.asked.poll, choice } });
}

// One at a time, so that the last tap is the one that counts; and again until it gets through.
async function send(next) {
  unsent = next;
  problem = "";
  drawVote();
  if (sending) return;
  sending = true;
  while (unsent) {
    const sent = unsent;
    const answer = await ask(sent.path, token, sent.message);
    if ([0, 408, 429, 503].includes(answer.status)) await pause(1000);
    else if (unsent === sent) {
      unsent = null;
      problem = answer.ok ? "" : answer.error;
      const { asked } = view.scene;
      if (answer.ok && asked && asked.poll === sent.message.poll) {
        view.mine = { choice: sent.message.choice };
      }
    }
  }
  sending = false;
  drawVote();
}

function drawAnswers({ asked }) {
  const option = (label, index) =>
    h("button.nase-button.option", { type: "button", "data-name": label, onclick: () => vote(label) },
      h("b", {}, letter(index)), h("span", {}, label));
  const typed = h("input", { type: "text", autocomplete: "off", maxlength: 120, "aria-label": "Your answer" });
  const form = h("form", { onsubmit: (event) => (event.preventDefault(), vote(typed.value)) },
    typed, h("button.nase-button.nase-primary", {}, "Send"));
  fill($("answers"), asked && (asked.by === "typing" ? form : asked.options.map(option)));
}

function drawVote() {
  const { asked, table } = view.scene;
  const choice = unsent && unsent.path === "vote" ? unsent.message.choice : view.mine.choice;
  for (const element of document.querySelectorAll(".nase-card, button.option")) {
    const picked = element.dataset.name === choice;
    element.classList.toggle("picked", picked);
    if (element.tagName === "BUTTON") element.setAttribute("aria-pressed", picked);
  }
  let status = choice ? `You voted: ${choice}` : "";
  if (asked && asked.by === "typing") status = choice == null ? "" : "✓ Saved. You may send another.";
  else if (asked && choice) status = `✓ Saved: ${choice}`;
  else if (asked) status = table ? "Tap a card to vote." : "Tap an answer.";
  $("status").textContent = problem || (unsent ? "Sending…" : status);
  $("status").className = problem ? "bad" : asked && choice != null && !unsent ? "saved" : "";
  $("reply").textContent = view.mine.reply || "";
  $("reply").hidden = !view.mine.reply;
}

function draw(latest, news) {
  view = latest;
  show("class");
  $("me").textContent = view.me;
  if (news.scene) {
    if ($("headline").textContent !== view.scene.headline) scrollTo(0, 0);
    $("headline").textContent = view.scene.headline;
    problem = "";
    drawScene(view.scene);
    drawAnswers(view.scene);
  }
  drawVote();
}

function show(part) {
  for (const id of ["starting", "door", "removed", "class"]) $(id).hidden = id !== part;
}

function askForCode(why) {
  show("door");
  $("me").textContent = "";
  $("refused").textContent = why || "";
}

function enter(code) {
  follow(token, draw, (why) => {
    unsent = null;
    if (why === "removed") return show("removed");
    if (code && !view) return join(code); // the token was from an earlier class
    askForCode(view && "That class has closed.");
  });
}

async function join(code) {
  const button = $("door").querySelector("button");
  $("code").value = code;
  button.disabled = true;
  // Has this phone's class been reopened? Then carry on under the same name.
  const known = token && (await ask("screen", token));
  const answer = known && known.ok ? { ok: true, body: { token } } : await ask("join", "", { code });
  button.disabled = false;
  if (!answer.ok) return askForCode(answer.error);
  token = remembered("nase-pupil", answer.body.token);
  enter();
}

$("door").addEventListener("submit", (event) => (event.preventDefault(), join($("code").value)));
$("starting").textContent = "Joining…";
const scanned = new URLSearchParams(location.search).get("code");
if (token) enter(scanned);
else if (scanned) join(scanned);
else askForCode();
