import { h } from "../../../figures/web/dom.js";
import { refill } from "../../../figures/web/parts.js";
import { drawShare } from "../../../figures/web/share.js";
import { tr } from "../../../figures/web/words.js";
import { Play, drawAccount, drawDownload } from "./debrief.js";
import { anyOf, bringIntoView, linkToDeal, list, sum, table, warmUp } from "./page.js";
import { BROKEN_LINK, dealer, followLinks, unseen } from "./rounds.js";
import { savedInFormat1, savedWork } from "./storage.js";

// The deals `seen`, whether to show the `chances`, and the reader's `games`, the latest first, each
// with its `name`, its `moves` round by round, and whether it is `over`.
// New games come from `offered`. The other `entries` are only for links and for games under way.
function savedGames(offered, entries) {
  const store = savedWork("game");
  function read() {
    const old = savedInFormat1("game");
    const { seen, chances, games } = store.read() ?? { seen: old?.seen, games: [old] };
    return { seen: list(seen), chances: !!chances, games: list(games).filter((game) => game?.name) };
  }
  const here = () => read().games.filter((game) => entries.some(({ name }) => name === game.name));
  const underWay = ({ moves, over }) => !over && list(moves).flat().length > 0;
  return {
    read,
    watch: store.watch,
    latest: () => here()[0],
    named: (name) => here().find((game) => game.name === name),
    unfinished: () => here().filter(underWay),
    // Another game under way, in this tab or any other, is never dropped.
    keep(game, chances) {
      const { seen, games } = read();
      const others = games.filter((other) => other.name !== game.name && underWay(other));
      const all = new Set([...seen, game.name]);
      const afresh = offered.every(({ name }) => all.has(name));
      store.write({ seen: afresh ? [game.name] : [...all], chances, games: [game, ...others] });
    },
  };
}

// A whole game of five rounds.
export function gameFigure(root, data) {
  const entries = [...data.games, ...data.released];
  const saved = savedGames(data.games, entries);
  const notice = h("p.notice", { role: "status" });
  const after = h("div");
  const chances = h("input", { type: "checkbox", checked: saved.read().chances, onchange: () => (keep(), show()) });
  const options = h(".nase-row", { hidden: true }, h("label.nase-button", {}, chances, tr("Show the chances")));
  let [pack, plays, waiting, result] = [null, [], null, false];

  const entryFor = (game) => entries.find(({ name }) => name === game.name);
  const rankAt = (score) => data.results.at(score).view.banner.title;
  const moves = () => plays.map((each) => each.eliminated);
  const over = () => plays.length === pack.deals.length && plays.at(-1).over;
  const otherGame = () => saved.unfinished().find(({ name }) => name !== (waiting ?? pack)?.name);
  const wayBack = () => (otherGame() ? [{ kind: "back", label: tr("Back to my unfinished game"), quiet: true }] : []);
  const keep = () => saved.keep({ name: pack.name, moves: moves(), over: over() }, chances.checked);

  function newGame() {
    const taken = new Set([...saved.read().seen, ...saved.unfinished().map(({ name }) => name)]);
    return anyOf(unseen(data.games.filter(({ name }) => name !== saved.latest()?.name), taken));
  }

  const [felt, draw] = table(({ kind, value }) => {
    if (kind === "deal") return deal(waiting ?? newGame()).then(() => bringIntoView(felt));
    if (kind === "back") return deal(entryFor(otherGame() ?? saved.latest()));
    if (kind === "result") result = true;
    else if (kind === "next") plays.push(new Play(pack.deals[plays.length]));
    else plays.at(-1).eliminate(value);
    keep();
    show();
  });

  const deal = dealer(root, notice, (loaded) => {
    [pack, waiting] = [loaded, null];
    resume();
    keep();
  });

  function resume() {
    const rounds = list(saved.named(pack.name)?.moves).slice(0, pack.deals.length);
    plays = (rounds.length ? rounds : [[]]).map((cards, round) => new Play(pack.deals[round], list(cards)));
    result = over();
    show();
  }

  function show() {
    const play = plays.at(-1);
    const points = plays.map((each) => each.points);
    const score = { round: plays.length, points, total: sum(points) };
    const onward = over() ? { kind: "result", label: tr("See my rank") } : { kind: "next", label: tr("Next round") };
    const finished = plays.filter((each) => each.over);
    const { view, text } = data.results[score.total];
    if (result) draw({ ...view, score, actions: [{ kind: "deal", label: tr("Play again"), quiet: true }, ...wayBack()] });
    else draw({ ...play.view(chances.checked), score, actions: play.over ? [onward] : plays[0].turns.length ? [] : wayBack() });
    options.hidden = result;
    refill(after,
      result && drawShare({ label: tr("Share my result"), text: [text, ...points.map((each) => data.squares[each])].join("\n"), link: linkToDeal(pack.name) }),
      finished.length > 0 && h("details.looking-back", {}, h("summary", {}, tr("Was it skill or luck?")), drawAccount(finished), drawDownload(finished, data.flags)));
    warmUp((play.over && !over() ? new Play(pack.deals[plays.length]) : play).inSight);
  }

  // A finished game comes straight back. Any other waits for a tap.
  function invite(entry, prompt) {
    const begun = entry && saved.named(entry.name);
    [pack, waiting, options.hidden] = [null, entry, true];
    refill(after);
    draw({
      prompt: begun ? tr("There you are! I have kept your game.") : prompt,
      cards: [],
      banner: { title: tr("Five rounds"), text: tr("From {lowest} to {highest}", { lowest: rankAt(0), highest: rankAt(-1) }) },
      actions: [{ kind: "deal", label: begun ? tr("Carry on") : tr("Deal the cards") }, ...wayBack()],
    });
    if (begun?.over) deal(entry);
  }

  function open(entry) {
    if (entry) invite(entry, tr("A friend has played these very cards. Can you do better?"));
    else deal(newGame(), BROKEN_LINK);
  }

  root.append(notice, felt, options, after);
  if (!followLinks(root, entries, open)) {
    invite(saved.latest() && entryFor(saved.latest()), tr("Are you ready? Keep an eye on the dice I don’t choose."));
  }
  saved.watch(() => {
    const game = pack && saved.named(pack.name);
    if (game && JSON.stringify(game.moves) !== JSON.stringify(moves())) resume();
  });
}
