// Links to deals, and the figures in which the reader plays one round.
import { h } from "../../../figures/web/dom.js";
import { refill } from "../../../figures/web/parts.js";
import { drawShare } from "../../../figures/web/share.js";
import { tr } from "../../../figures/web/words.js";
import { Play, drawBits, drawDownload } from "./debrief.js";
import { addArt, bringIntoView, keyedButton, linkToDeal, list, load, packs, receive, table, warmUp } from "./page.js";
import { savedWork } from "./storage.js";

export const BROKEN_LINK = tr("That link names a deal that is not here, so this is a new one.");
const NOT_LOADED = tr("The cards could not be loaded. Check your connection, or reload the page.");
const WON = tr("I found the Inspector’s secret card. Can you?");
const LOST = tr("The Inspector fooled me. Can you find his secret card?");
const LINK = /[#?&]deal=([^&#]*)/;
const singleRounds = { seen: new Set(), played: null, watchers: [] };

// The deal that the address names for this figure, if any. A whole game's name starts with "game";
// a figure that stands alone answers for every link.
function linkedName(root) {
  const name = LINK.exec(location.hash + location.search)?.[1];
  const figure = name?.startsWith("game") ? "game" : "round";
  return root.parentElement.id === figure || document.body.matches(".embedded") ? name : undefined;
}

// Calls `open` with the entry that the address names, now and whenever the address changes, or
// with nothing if the link is broken. Says whether there is a link now.
export function followLinks(root, entries, open) {
  const follow = (event) => {
    const name = linkedName(root);
    if (name === undefined) return false;
    open(entries.find((entry) => entry.name === name));
    const arrive = () => bringIntoView(root.parentElement, "start");
    if (event) arrive();
    else if (!root.closest("header")) addEventListener("DOMContentLoaded", arrive);
    return true;
  };
  addEventListener("hashchange", follow);
  return follow();
}

// Once the reader has moved on from a link, a reload must not go back to it.
function forgetLink() {
  const address = new URL(location.href);
  address.searchParams.delete("deal");
  address.hash = "";
  try {
    history.replaceState(null, "", address);
  } catch {
    // It is in a sandbox, which keeps no game either.
  }
}

// Loads one pack at a time, and says so if it cannot.
export function dealer(root, notice, start) {
  let wanted = null;
  return async (entry, message = "") => {
    wanted = entry;
    notice.textContent = message;
    const pack = packs.get(entry.name) ?? (await load(entry).catch(() => null));
    if (wanted !== entry) return;
    if (!pack) return (notice.textContent = NOT_LOADED);
    if (![undefined, pack.name].includes(linkedName(root))) forgetLink();
    start(pack);
  };
}

export function unseen(entries, seen) {
  if (entries.every(({ name }) => seen.has(name))) seen.clear();
  return entries.filter(({ name }) => !seen.has(name));
}

// The round lasts as long as its tab, reloads included.
function singleRound(root, data, { chances, changed }) {
  const saved = savedWork(root.parentElement.id, "sessionStorage");
  const notice = h("p.notice", { role: "status" });
  let play = data.first && new Play(data.first.deals[0]);
  const [felt, draw] = table(({ kind, value }) => {
    if (kind === "again") return another();
    play.eliminate(value);
    show();
  });
  function show() {
    const view = { ...play.view(chances), actions: play.over && [{ kind: "again", label: tr("Another round") }] };
    draw(chances ? { ...view, earlier: [] } : view); // the bits list the earlier turns themselves
    saved.write({ name: play.deal.name, moves: play.eliminated });
    changed(play);
    if (document.readyState === "complete") warmUp(play.inSight);
  }
  const deal = dealer(root, notice, (pack) => {
    const { name, moves } = saved.read() ?? {};
    singleRounds.seen.add(pack.name);
    play = new Play(pack.deals[0], name === pack.name ? list(moves) : []);
    show();
  });
  addEventListener("load", () => singleRounds.seen.has(play?.deal.name) && warmUp(play.inSight));
  if (play) draw(play.view()); // it holds the place while another deal loads
  const place = () => data.deals.findIndex(({ name }) => name === saved.read()?.name);
  const following = () => [...data.deals.slice(place() + 1), ...data.deals.slice(0, Math.max(place(), 0))];
  const another = (message) => deal(unseen(following(), singleRounds.seen)[0], message);
  return { notice, felt, deal, another, begun: [...data.deals, ...data.released].find(({ name }) => name === saved.read()?.name) };
}

export function roundFigure(root, data) {
  addArt(data.inline);
  receive(data.first);
  const after = h("div");
  const { notice, felt, deal, another, begun } = singleRound(root, data, {
    changed(play) {
      const link = play.over && linkToDeal(play.deal.name);
      refill(after, link && drawShare({ label: tr("Challenge a friend"), text: play.won ? WON : LOST, link, quiet: true }));
      if (!play.over) return;
      singleRounds.played = play;
      singleRounds.watchers.forEach((watcher) => watcher(play));
    },
  });
  root.append(notice, felt, after);
  async function open(entry) {
    felt.style.visibility = "hidden";
    const dealt = entry ? deal(entry) : another(BROKEN_LINK);
    if (!packs.has(entry?.name)) await dealt;
    felt.style.visibility = "";
  }
  if (!followLinks(root, [...data.deals, ...data.released], open)) open(begun ?? data.deals[0]);
}

export function bitsFigure(root, data) {
  receive(data.sample);
  const heading = h("h3");
  const body = h("div");
  function report(play, title) {
    heading.textContent = title;
    refill(body, drawBits(play), play.over && drawDownload([play], data.flags));
  }
  function showTable(shown) {
    [own.felt.hidden, start.hidden] = [!shown, shown];
  }
  const own = singleRound(root, data, {
    chances: true,
    changed(play) {
      showTable(true);
      report(play, tr("Your round, as you play it"));
    },
  });
  const start = keyedButton(tr("Play a round and watch"), async () => {
    await own.another();
    own.felt.querySelector("button")?.focus({ preventScroll: true });
  }, { class: "nase-primary" });
  function reportOpener(play) {
    showTable(false);
    report(play, tr("The round you played"));
  }
  singleRounds.watchers.push(reportOpener);
  root.append(own.notice, own.felt, h(".titled", {}, heading, start), body);
  showTable(false);
  report(new Play(data.sample.deals[0], data.moves), tr("A round the computer played"));
  if (singleRounds.played) reportOpener(singleRounds.played);
  if (own.begun) own.deal(own.begun);
}
