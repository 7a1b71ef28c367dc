"""A round played on paper: entered by clicking, then explained."""

from dataclasses import dataclass, replace
from pathlib import Path

from nase_edu.deck import Deck, load_deck, read_deck, title_of
from nase_edu.deck.stored import deck_from_dict, deck_to_dict
from nase_edu.figures.art import art_for
from nase_edu.figures.cast import portraits
from nase_edu.figures.table.live_table import ending, rank_banner
from nase_edu.figures.table.table import cards_view, round_view, score_view
from nase_edu.games.records import PERSON, Manner, Record
from nase_edu.model.inspectors import SHARPNESS, Inspector
from nase_edu.panels.decks import picker
from nase_edu.panels.panel import uploaded
from nase_edu.panels.paper.own_box import OwnBox
from nase_edu.panels.paper.paper_entry import NEXT, Entry
from nase_edu.panels.saved import SavedWork
from nase_edu.panels.table.debriefing import Debriefing
from nase_edu.rules import ROLLED, ROW, Game, IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.learners.learner import Learner

USUAL_SHARPNESS = BY_HAND.sharpness, SHARPNESS  # with the kit, and with one's own box


@dataclass(frozen=True)
class Copy:
    """All that is kept."""

    deck: Deck
    entry: Entry
    sharpness: float
    cleared: "Copy | None" = None  # the game before this one, so that starting again can be undone

    @property
    def record(self) -> Record:
        game = self.entry.game
        manners = (Manner(PERSON, self.sharpness),) * len(game.rounds)
        return Record(self.deck, game, manners).finished()

    def afresh(self, deck: Deck) -> "Copy":
        cleared = replace(self, cleared=None) if self.entry.clicks else self.cleared
        return Copy(deck, Entry(Game(deck.box)), self.sharpness, cleared)


class PaperRound(Debriefing):
    script = ("tools", "paper_round")

    def __init__(self, deck: Deck, sharpness: float, saved: SavedWork, own: OwnBox) -> None:
        self._own = own
        self._home_deck, self._saved = deck, saved
        self._copy = saved.fetch(self._read) or Copy(deck, Entry(Game(deck.box)), sharpness)
        self._offered: Deck | None = None  # a deck that waits for leave to clear the game
        self._search = ""
        super().__init__(tiles={}, own=own.view)
        self._show()

    @property
    def finished(self) -> Record:
        return self._copy.record

    def summary(self) -> str:
        return tr("A form to enter a round from your own table, and have it explained.")

    def _read(self, data: Json) -> Copy:
        deck = deck_from_dict(data["deck"]) if data["deck"] else self._home_deck
        entry = Entry(Game(deck.box)).replay(tuple(data["clicks"]))
        cleared = self._read(data["cleared"]) if data["cleared"] else None
        return Copy(deck, entry, _sharpness(data["sharpness"]), cleared)

    def _stored(self, copy: Copy) -> Json:
        return {
            "deck": None if copy.deck is self._home_deck else deck_to_dict(copy.deck),
            "clicks": copy.entry.clicks,
            "sharpness": copy.sharpness,
            "cleared": copy.cleared and self._stored(copy.cleared),
        }

    def act(self, kind: str, move: Json) -> None:
        if not move.get("own"):
            return self._act_on_ours(kind, move)
        try:
            self._own.act(kind, move)
        finally:
            self.show(own=self._own.view)

    def _act_on_ours(self, kind: str, move: Json) -> None:
        if moved_on := self._saved.fetch(self._read):
            self._copy, self._offered = moved_on, None
            self._show()
            raise BadInput(
                tr("This game was changed in another tab, and is now shown as it is there.")
            )
        if kind == "download":
            self._download_record()
        elif kind == "debrief":
            self._look_back(move)
        elif kind == "find":
            self._search = str(move["value"])
            self.show(tiles=picker.tiles(self._copy.deck, self._search))
        else:
            self._copy = self._changed(kind, move)
            self._saved.save(self._stored(self._copy))
            self._show()

    def _changed(self, kind: str, move: Json) -> Copy:
        copy, entry, value = self._copy, self._copy.entry, move.get("value")
        offered, self._offered = self._offered, None
        match kind:
            # Any other pick was a click on a view that has since been replaced.
            case "pick" if move.get("stage") == entry.stage and value in entry.choices:
                return replace(copy, entry=entry.click(str(value)))
            case "undo" if entry.clicks:
                return replace(copy, entry=entry.replay(entry.clicks[:-1]))
            case "undo" if copy.cleared:
                return copy.cleared
            case "sharpness":
                return replace(copy, sharpness=_sharpness(value))
            case "clear":
                return copy.afresh(copy.deck)
            case "deck":
                return self._with_deck(read_deck(*uploaded(move)))
            case "home-deck":
                return self._with_deck(self._home_deck)
            case "answer" if value and offered:
                return copy.afresh(offered)
        return copy

    def _with_deck(self, deck: Deck) -> Copy:
        """The same game on this deck. If it cannot be played there, ask before clearing it."""
        try:
            entry = Entry(Game(deck.box)).replay(self._copy.entry.clicks)
        except IllegalMove:
            self._offered = deck
            return self._copy
        return replace(self._copy, deck=deck, entry=entry)

    def _show(self) -> None:
        deck, entry = self._copy.deck, self._copy.entry
        finished = sum(round.over for round in entry.game.rounds)
        if entry.stage != "card":
            self._search = ""
        table, over = _table(deck, entry), entry.stage in ("next", "over")
        if over:
            table["debrief"] = self._last_debrief()
        view = table | {
            "stage": entry.stage,
            "choices": entry.choices,
            "barred": entry.barred(deck) if entry.stage == "card" else {},
            "picked": entry.picked,
            "art": art_for(deck, (card["name"] for card in table["cards"])),
            "undo": bool(entry.clicks or self._copy.cleared),
            "begun": bool(entry.clicks),
            "finished": finished,
            "sharpness": self._copy.sharpness,
            "deck": title_of(deck),
            "home": None if deck is self._home_deck else title_of(self._home_deck),
            "offered": self._offered and title_of(self._offered),
            "warnings": [*deck.warnings, *filter(None, [self._saved.problem])],
        }
        box = picker.dice(deck) | {"portraits": portraits()}
        self.show(box=box, tiles=picker.tiles(deck, self._search), view=view)
        self._show_debrief(finished if over else 0)


def _sharpness(value: object) -> float:
    return float(Inspector(sharpness=value).sharpness)  # type: ignore[arg-type]


def _table(deck: Deck, entry: Entry) -> Json:
    """The table so far, and the question that the next click answers."""
    game = entry.game
    if entry.stage in ("card", "target"):
        row = [*entry.row, *"?" * (ROW - len(entry.row))]
        view: Json = {"cards": cards_view(deck, row, (), None)}
        if entry.stage == "target":
            return view | {"prompt": tr("Which was the secret card?"), "pick": "card"}
        prompt = tr(
            "Round {round}. Pick card {n} of {total} from the pictures below.",
            round=len(game.rounds) + 1,
            n=len(entry.row) + 1,
            total=ROW,
        )
        return view | {"prompt": prompt}

    round = game.round
    view = round_view(deck, round) | {"score": score_view(game)}
    if entry.stage in ("roll", "place"):  # a card marked so cannot be clicked
        view["cards"][round.cards.index(round.target)]["state"] = "secret"
    if view["roll"]:
        view["roll"]["key"] = "still"
    match entry.stage:
        case "roll":
            prompt = tr(
                "Turn {turn}. Pick the symbols that were rolled. I need {n} more.",
                turn=len(round.turns) + 1,
                n=ROLLED - len(entry.picked),
            )
            return view | {"prompt": prompt, "roll": None, "earlier": []}
        case "place":
            return view | {"prompt": tr("Which die was the clue?"), "pick": "die"}
        case "eliminate":
            return view | {"prompt": tr("Which card did the team eliminate?"), "pick": "card"}
        case "next":
            action = {"kind": NEXT, "label": tr("Enter the next round")}
            return view | ending(deck, round) | {"actions": [action]}
        case _:
            return view | ending(deck, round) | {"banner": rank_banner(game.score)}


def open_paper_round(
    learner: Learner, deck: Deck | str | Path | None, sharpness: float | None
) -> PaperRound:
    loaded = load_deck(learner.flags.get("deck") if deck is None else deck)
    given = learner.flags.get("sharpness") if sharpness is None else sharpness
    with_kit, with_box = (_sharpness(it if given is None else given) for it in USUAL_SHARPNESS)
    saved = SavedWork(learner.storage, "paper-round", loaded)
    return PaperRound(loaded, with_kit, saved, OwnBox(learner.storage, with_box))
