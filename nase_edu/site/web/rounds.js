// The figures in which the reader is the team.
const BROKEN_LINK = "That link names a deal that is not here, so this is a new one.";
const NOT_LOADED = "The cards could not be loaded. Check your connection, or reload the page.";
const singleRounds = { seen: new Set(), watchers: [] };

const linkedName = () => /[#?&]deal=([^&#]*)/.exec(location.hash + location.search)?.[1];

// Calls `open` with the entry that the address names, now and whenever the address changes, or
// with nothing if the link is broken. A whole game's name starts with "game"; a figure that
// stands alone answers for every link.
function followLinks(root, shelf, open) {
  const follow = (event) => {
    const name = linkedName();
    const forGame = root.parentElement.id === "game";
    if (name === undefined) return;
    if (name.startsWith("game") !== forGame && !document.body.matches(".embedded")) return;
    open(shelf.find((entry) => entry.name === name), event);
    const arrive = () => bringIntoView(root.parentElement, "start");
    if (event) arrive();
    else if (!root.closest("header")) addEventListener("DOMContentLoaded", arrive);
  };
  addEventListener("hashchange", follow);
  follow();
}

// Loads one pack at a time, and says so if it cannot.
function dealer(notice, start) {
  let wanted = null;
  return async (entry, message = "") => {
    wanted = entry;
    notice.textContent = message;
    const pack = packs.get(entry.name) ?? (await load(entry).catch(() => null));
    if (wanted !== entry) return;
    if (pack) start(pack);
    else notice.textContent = NOT_LOADED;
  };
}

function unseen(shelf, seen) {
  if (shelf.every(({ name }) => seen.has(name))) seen.clear();
  return shelf.filter(({ name }) => !seen.has(name));
}

function singleRound(data, { chances, changed }) {
  const notice = h("p.notice", { role: "status" });
  let play = null;
  const [felt, draw] = table(({ kind, value }) => {
    if (kind === "again") return another();
    play.eliminate(value);
    show();
  });
  function show() {
    draw({ ...play.view(chances), actions: play.over && [{ kind: "again", label: "Another round" }] });
    changed(play);
  }
  const deal = dealer(notice, (pack) => {
    singleRounds.seen.add(pack.name);
    play = new Play(pack.deals[0]);
    show();
    if (document.readyState === "complete") warmUp(pack);
    else addEventListener("load", () => warmUp(pack));
  });
  const another = (message) => deal(unseen(data.deals, singleRounds.seen)[0], message);
  return { notice, felt, deal, another };
}

KINDS.round = (root, data) => {
  addArt(data.inline);
  Nase.receive(data.first);
  const after = h("div");
  const { notice, felt, deal, another } = singleRound(data, {
    changed(play) {
      fill(after, play.over && keepsakes(play.deal.name, [play], data.flags));
      if (play.over) singleRounds.watchers.forEach((watcher) => watcher(play));
    },
  });
  root.append(notice, felt, after);
  another();
  async function open(entry, later) {
    if (!entry) return later ? another(BROKEN_LINK) : (notice.textContent = BROKEN_LINK);
    singleRounds.seen.clear();
    felt.style.visibility = "hidden"; // it keeps its place while the deal loads
    await deal(entry);
    felt.style.visibility = "";
  }
  followLinks(root, data.deals, open);
};

KINDS.bits = (root, data) => {
  Nase.receive(data.sample);
  const heading = h("h3");
  const body = h("div");
  function report(play, title) {
    heading.textContent = title;
    fill(body, drawBits(play, data.model), play.over && keepsakes(null, [play], data.flags));
  }
  const own = singleRound(data, { chances: true, changed: (play) => report(play, "Your round, as you play it") });
  const start = button("Play a round and watch", async () => {
    await own.another();
    start.hidden = own.felt.querySelector("button") !== null;
    own.felt.hidden = !start.hidden;
    own.felt.querySelector("button")?.focus({ preventScroll: true });
  }, { class: "nase-primary" });
  own.felt.hidden = true;
  singleRounds.watchers.push((play) => {
    [own.felt.hidden, start.hidden] = [true, false];
    report(play, "The round you played");
  });
  root.append(own.notice, own.felt, h(".titled", {}, heading, start), body);
  report(new Play(data.sample.deals[0], data.moves), "A round the computer played");
};

KINDS.game = (root, data) => {
  const saved = recall("game");
  const seen = new Set(list(saved?.seen));
  const notice = h("p.notice", { role: "status" });
  const after = h("div");
  const chances = h("input", { type: "checkbox", onchange: () => show() });
  const options = h(".nase-row", { hidden: true }, h("label.nase-button", {}, chances, "Show the chances"));
  let [pack, plays, waiting] = [null, [], null];

  const [felt, draw] = table(({ kind, value }) => {
    if (kind === "deal") return deal(waiting ?? anyOf(unseen(data.games, seen).filter(notThisOne)));
    if (kind === "next") plays.push(new Play(pack.deals[plays.length]));
    else plays.at(-1).eliminate(value);
    show();
    debrief();
  });
  const notThisOne = ({ name }) => name !== pack?.name;

  const deal = dealer(notice, (loaded) => {
    const moves = !pack && saved?.name === loaded.name ? list(saved.moves).slice(0, loaded.deals.length) : [];
    [pack, waiting] = [loaded, null];
    plays = (moves.length ? moves : [[]]).map((cards, round) => new Play(pack.deals[round], list(cards)));
    seen.add(pack.name);
    options.hidden = false;
    show();
    debrief();
    warmUp(pack);
  });

  function show() {
    const play = plays.at(-1);
    const points = plays.map((each) => each.points);
    const over = play.over && plays.length === pack.deals.length;
    const action = over ? { kind: "deal", label: "Play again" } : { kind: "next", label: "Next round" };
    draw({
      ...play.view(chances.checked),
      score: { round: plays.length, points, total: sum(points) },
      banner: over && data.ranks[sum(points)],
      actions: play.over && [action],
    });
    remember("game", { seen: [...seen], ...(!over && { name: pack.name, moves: plays.map((each) => each.eliminated) }) });
  }

  function debrief() {
    const finished = plays.filter((play) => play.over);
    const panel = h("div");
    const labels = finished.map((_, round) => `Round ${round + 1}`);
    const [tabs, press] = choices(labels, (round) => fill(panel, drawBits(finished[round], data.model)), "Rounds");
    if (finished.length) press(finished.length - 1);
    fill(after,
      finished.length === pack.deals.length && drawReview(finished),
      plays.at(-1).over && h("details.looking-back", {}, h("summary", {}, "What each clue told you"), tabs, panel),
      keepsakes(pack.name, finished, data.flags));
  }

  function invite(entry, prompt, label) {
    waiting = entry;
    options.hidden = true;
    fill(after);
    const banner = { title: "Five rounds", text: `From ${data.ranks[0].title} to ${data.ranks.at(-1).title}` };
    draw({ prompt, cards: [], banner, actions: [{ kind: "deal", label }] });
  }

  root.append(notice, felt, options, after);
  const begun = data.games.find(({ name }) => name === saved?.name);
  if (begun) invite(begun, "There you are! We have a case to finish.", "Carry on");
  else invite(null, "Ready? Keep an eye on the dice I don’t choose.", "Deal the cards");
  function open(entry) {
    if (entry) invite(entry, "A friend has played these very cards. Can you do better?", "Deal the cards");
    else deal(anyOf(unseen(data.games, seen)), BROKEN_LINK);
  }
  followLinks(root, data.games, open);
};
