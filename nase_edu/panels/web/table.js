// The table widget: the renderer, with its switches, files and debrief around it.
const HOW_TO_PLAY = [
  "One of the five cards is the target. Only the Inspector knows which.",
  "The Inspector rolls five dice and silently places one as a clue.",
  "The team eliminates a card. If it is not the target, that is one point, and the dice roll again.",
  "A round ends after four safe cards, or at once if the target falls. Five rounds make a game: 20 points at best.",
  "Tip: look at the four dice that the Inspector did not choose.",
];

function render({ model, el }) {
  const link = linkToPython(model, el);
  const view = () => model.get("view");
  const box = () => model.get("box");
  const play = (move) => link.send({ step: view().step, ...move });
  const art = (name) => lookUp(view().art, name) ?? lookUp(box().art, name);
  let whisper = null;

  const felt = h("div");
  const draw = makeTable(felt, { art, portrait: box().portrait, onMove });

  function onMove(move) {
    if (view().setup.seat === "shared" && whisper) {
      whisper = null; // hide the secret at once, whether or not Python answers
      drawView();
    }
    play(move);
  }

  const form = h("div");
  function closeForm() {
    form.replaceChildren();
    seats[view().setup.seat].focus();
  }
  function openForm(seat) {
    const start = async (setup) => (await play({ ...setup, kind: "start" })) && closeForm();
    form.replaceChildren(setupForm(seat, view(), box(), { start, cancel: closeForm, warning: replacing() }));
    form.querySelector("input, select").focus();
  }
  function replacing() {
    const keep = view().finished > 0 && button("Download its record first", () => play({ kind: "download" }));
    return view().begun && h(".nase-callout", {}, h("p", {}, "This replaces the game on the table."), keep);
  }
  // For a move that ends the game on the table.
  function askFirst(move, label = `Load ${move.name}`) {
    if (!view().begun) return play(move);
    const goAhead = () => {
      closeForm();
      play(move);
    };
    const cancel = button("Keep this game", closeForm);
    form.replaceChildren(h(".nase-panel", { role: "group", "aria-label": label },
      replacing(), h(".nase-row", {}, button(label, goAhead, { class: "nase-primary" }), cancel)));
    cancel.focus();
  }
  function chooseSeat(seat) {
    if (view().begun || seat === "shared" || seat === view().setup.seat) return openForm(seat);
    form.replaceChildren();
    play({ ...view().setup, seat, kind: "start" });
  }
  const seats = Object.fromEntries(
    Object.entries(SEATS).map(([seat, label]) => [seat, button(label, () => chooseSeat(seat))]),
  );

  function toggle(kind, label) {
    const onchange = (event) => play({ kind, value: event.target.checked });
    return h("label.nase-button", {}, h("input", { type: "checkbox", onchange }), label);
  }
  const beliefs = toggle("beliefs", "Show beliefs");
  const cover = toggle("cover", "Cover the unchosen dice");
  const assumption = h("p.nase-note");
  const warnings = h("div");
  const download = button("Download the record", () => play({ kind: "download" }));
  const homeDeck = button("", () => askFirst({ kind: "home-deck" }, homeDeck.textContent));
  const deckName = h("p.nase-note");
  const dice = h("ol.nase-faces");
  const debrief = debriefSection(link, play);

  link.root.append(
    h(".nase-seats", { role: "group", "aria-label": "Ways to play" }, Object.values(seats)),
    form, link.problem, warnings, felt,
    h(".nase-row", {}, beliefs, cover), assumption, debrief,
    h("details", {}, h("summary", {}, "How to play"),
      h("ol", {}, HOW_TO_PLAY.map((rule) => h("li", {}, rule))), h("h3", {}, "The eight dice"), dice),
    h("details", {}, h("summary", {}, "New game, records and decks"),
      h(".nase-row", {},
        button("New game…", () => openForm(view().setup.seat)), download,
        link.uploadButton("Load a record", ".json", () => ({ kind: "load" }), askFirst),
        link.uploadButton("Load a deck", ".csv,.tsv,.txt,.xlsx", () => ({ kind: "deck" }), askFirst),
        homeDeck),
      deckName),
    h("p.nase-note", {}, box().credit),
  );

  function drawView() {
    const now = view();
    const secret = whisper?.step === now.step ? whisper.secret : null;
    const mark = (card) => (card.name === secret ? { ...card, state: "secret" } : card);
    draw({ ...now, cards: now.cards.map(mark) });
    if (now.pause) link.pause(felt.querySelectorAll("button"));
    for (const [seat, tab] of Object.entries(seats)) tab.ariaPressed = seat === now.setup.seat;
    beliefs.firstChild.checked = now.beliefs;
    cover.firstChild.checked = now.covered;
    cover.hidden = now.setup.seat === "inspector";
    assumption.hidden = !now.beliefs;
    assumption.textContent = `Each bar is the chance that its card is the target. ${now.model}`;
    download.disabled = !now.finished;
    warnings.replaceChildren(...callouts(now.warnings));
  }

  function drawBox({ dice: faces, deck, home }) {
    dice.replaceChildren(...faces.map((die) => h("li", {}, die.map((name) => chip(name, art(name))))));
    deckName.textContent = `Deck: ${deck}. A record holds the finished rounds.`;
    homeDeck.hidden = !home;
    homeDeck.textContent = `Back to the deck “${home}”`;
  }

  link.on("msg:custom", (message) => {
    if (!message.secret) return;
    whisper = message;
    if (message.step === view().step) drawView();
  });
  link.watch("box", drawBox);
  link.watch("view", drawView);
  link.hello();
  return link.close;
}

export default { render };
