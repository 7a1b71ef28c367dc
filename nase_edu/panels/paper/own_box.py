"""The paper round's other half, for owners of the real game. It remembers how their faces fit."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256

from nase_edu.deck import built_in_deck
from nase_edu.deck.deck import Link
from nase_edu.figures.art import art_for
from nase_edu.figures.table import own_box
from nase_edu.figures.table.debrief import debrief
from nase_edu.figures.table.live_table import ending
from nase_edu.figures.table.sentences import unchosen_story
from nase_edu.figures.table.table import round_view
from nase_edu.panels.paper.box_entry import NAME_LIMIT, BoxEntry, Fits
from nase_edu.rules import ROW, Turn
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, whole_number
from nase_edu.support.files import MEGABYTE, fold
from nase_edu.support.language import english, tr
from nase_edu.support.storage import SavedFile, Storage

FORMAT = "nase-own-box/1"
STEPS_KEPT = 60  # a round has about 40


@dataclass(frozen=True)
class Kept:
    open: bool = False
    fits: Fits = field(default_factory=dict)
    steps: tuple[BoxEntry, ...] = (BoxEntry(),)  # the last is the present one

    def stored(self) -> Json:
        fits, steps = [[*link, fit] for link, fit in self.fits.items()], map(asdict, self.steps)
        return {"format": FORMAT, "open": self.open, "fits": fits, "steps": list(steps)}


def _read(data: Json) -> Kept:
    def entry(step: Json) -> BoxEntry:
        turns = tuple(Turn(**turn | {"roll": tuple(turn["roll"])}) for turn in step["turns"])
        unrated = tuple((face, card) for face, card in step["unrated"])
        return BoxEntry(tuple(step["cards"]), turns, step["target"], step["picked"], unrated)

    if data["format"] != FORMAT or not data["steps"]:
        raise ValueError(data["format"])
    fits = {(face, card): _fit(fit) for face, card, fit in data["fits"]}
    return Kept(bool(data["open"]), fits, tuple(map(entry, data["steps"])))


class OwnBox:
    def __init__(self, storage: Storage, sharpness: float) -> None:
        self._saved = SavedFile(
            storage, "work/own-box.json", english("box", context="what is saved"), 10 * MEGABYTE
        )
        self._kept, self._sharpness = self._saved.fetch(_read) or Kept(), sharpness

    def act(self, kind: str, move: Json) -> None:
        if moved_on := self._saved.fetch(_read):
            self._kept = moved_on
            raise BadInput(
                tr("This round was changed in another tab, and is now shown as it is there.")
            )
        if kind == "open":
            self._kept = replace(self._kept, open=bool(move.get("value")))
        elif move.get("step") == self._step:  # else a tap on a view that has been replaced
            self._kept = self._changed(kind, move.get("value"))
        self._saved.save(self._kept.stored())

    @property
    def _step(self) -> str:
        return sha256(repr(self._kept.steps[-1]).encode()).hexdigest()[:8]

    def _changed(self, kind: str, value: object) -> Kept:
        kept, fits, entry = self._kept, self._kept.fits, self._kept.steps[-1]
        match entry.stage, kind, value:
            case _, "undo", _:
                return replace(kept, steps=kept.steps[:-1] or kept.steps)
            case _, "forget", _:
                return Kept(open=True)
            case _, "again", _ if entry.cards:
                entry = BoxEntry()
            case "cards", "names", list(names):
                entry = entry.dealt(list(map(str, names)), fits)
            case "roll", "names", list(names):
                entry = entry.rolled(list(map(str, names)), fits)
            case "clue", "place", str(clue):
                entry = entry.placed(clue, fits)
            case "fits", "fits", list(given) if len(given) == len(entry.asked):
                fits = {**fits, **dict(zip(entry.asked, map(_fit, given), strict=True))}
                entry = replace(entry, unrated=entry.unrated[len(given) :])
            case "eliminate", "rate", _:
                entry = replace(entry, unrated=entry.links)
            case "eliminate", "eliminate", str(card):
                entry = entry.picking(card)
            case "turn over", "safe" | "secret", _:
                entry = entry.turned_over(safe=kind == "safe")
            case _:
                return kept
        return replace(kept, fits=fits, steps=(*kept.steps, entry)[-STEPS_KEPT:])

    @property
    def view(self) -> Json:
        kept, entry = self._kept, self._kept.steps[-1]
        if not kept.open:
            return {}
        deck = entry.deck(kept.fits)
        table = (round_view(deck, entry.round) if entry.cards else {"cards": []}) | self._table(
            entry
        )
        view: Json = {"step": self._step, "stage": entry.stage, "table": table}
        view |= {"art": art_for(deck, [*deck.symbols, *deck.pictures])}
        view |= {"undo": len(kept.steps) > 1, "begun": bool(entry.cards)}
        view |= {"remembered": bool(kept.fits), "warning": self._saved.problem}
        return view | self._form(entry)

    def _table(self, entry: BoxEntry) -> Json:
        """What is said at this stage, and what a tap on the table does."""
        deck, round = entry.deck(self._kept.fits), entry.round
        bare: Json = {"roll": None, "earlier": []}
        match entry.stage:
            case "cards":
                return {"prompt": tr("What do your five cards show? Give each a short name.")}
            case "roll":
                prompt = tr("Turn {n}. What do the dice show?", n=len(round.turns) + 1)
                return bare | {"prompt": prompt}
            case "clue":
                return {"prompt": tr("Which die was the clue?"), "pick": "die", "earlier": []}
            case "fits":
                face, left = entry.asked[0][0], len({face for face, _ in entry.unrated})
                prompt = tr("How well does “{die}” fit each card?", die=face)
                ask = tr("Dice left to ask about: {n}", n=left)
                return bare | {"prompt": prompt, "cards": [], "ask": ask}
            case "over":
                told = debrief(own_box.explained(deck, round, self._sharpness))
                again = [{"kind": "again", "label": tr("Enter another round")}]
                return ending(deck, round) | {"debrief": told, "actions": again}
        turn = own_box.turn_under_way(deck, round, self._sharpness)
        view: Json = round_view(deck, round, belief=turn.after_unchosen) | {"earlier": []}
        if entry.picked:
            answers = {"safe": tr("No, it was safe"), "secret": tr("Yes, it was")}
            actions = [{"kind": kind, "label": label} for kind, label in answers.items()]
            prompt = tr("Was {card:the} the secret card?", card=deck.noun(entry.picked))
            return view | {"prompt": prompt, "actions": actions}
        return view | {
            "prompt": tr("Here is each card’s chance. Which card did the team eliminate?"),
            "pick": "card",
            "remark": unchosen_story(turn, moved=False).sentence,
            "actions": [{"kind": "rate", "label": tr("Change the fits"), "quiet": True}],
        }

    def _form(self, entry: BoxEntry) -> Json:
        fits = self._kept.fits
        match entry.stage:
            case "cards":
                return _naming(english("Card {n}"), (card for _, card in fits))
            case "roll":
                clues = {turn.clue for turn in entry.turns}
                return _naming(english("Die {n}"), (face for face, _ in fits if face not in clues))
            case "fits":
                rows = [[link[1], fits.get(link, _our_fit(link))] for link in entry.asked]
                words = [tr(each, context="a fit") for each in own_box.FITS]
                return {"rating": {"rows": rows, "words": words}}
            case "over":
                round = own_box.explained(entry.deck(fits), entry.round, self._sharpness)
                return {"numbers": own_box.box_numbers(round), "note": tr(own_box.LEFT_OUT)}
        return {"note": tr(own_box.LEFT_OUT) * (entry.stage == "eliminate")}


def _naming(label: str, known: Iterable[str]) -> Json:
    labels, names = [tr(label, n=n + 1) for n in range(ROW)], sorted(set(known), key=fold)
    return {"naming": {"labels": labels, "known": names, "limit": NAME_LIMIT}}


def _our_fit(link: Link) -> int:
    """To start from, where our deck has both names."""
    ours = built_in_deck()
    return ours.fit(ours.spell_symbol(link[0]), ours.spell_picture(link[1]))


def _fit(given: object) -> int:
    return whole_number("A fit", given, 0, len(own_box.FITS) - 1)
