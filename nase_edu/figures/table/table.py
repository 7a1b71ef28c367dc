"""What table.js draws. A view holds only what its reader may know.

A view is a dictionary. Only `cards` is required.

    prompt   what is going on, in a sentence
    mood     of whoever says it; see figures/cast
    ask      what to do, in a line above the cards
    score    {round, points: [for each round dealt], total}
    cards    [{name, state: "up" | "out" | "safe" | "secret" | "found" | "lost", belief?, label?,
             chips?, stamp?}]; a card is "safe" if it was never eliminated, and was not the secret
    roll     {key, dice: [{die, symbol or None if covered, clue, note?}]}; a new key rolls them
    earlier  [{dice, eliminated, safe}]
    pick     what a click does: "card", "die", "turn" (an unchosen die) or "chips" (spread `chips`)
    banner   {title, text}
    picture  HTML, under the dice; a `button[data-tap]` in it acts as an action of kind "button",
             with `data-repeat` even on a quick second tap; a `data-sound` is played as it appears
    remark   a line under the dice
    actions  [{kind, label, value?, quiet?}]
    debrief  see debrief.py; it takes the place of the dice

A card's `name` and a die's `symbol` are ids, which moves and art go by. Where the reader knows one
by another word, it also has `called`.
"""

from collections.abc import Sequence

from nase_edu.deck import Deck
from nase_edu.model.inference import Position
from nase_edu.model.inspectors import Array
from nase_edu.rules import Game, Picture, Round, Symbol
from nase_edu.support import Json
from nase_edu.support.words import percent


def called(deck: Deck, id: str) -> Json:
    return {} if (label := deck.label(id)) == id else {"called": label}


def dice_view(
    deck: Deck, roll: Sequence[Symbol], clue: Symbol | None, covered: bool = False
) -> list[Json]:
    shown = [clue] if covered and clue is not None else roll
    return [
        {"die": deck.die_number(symbol), "symbol": None, "clue": symbol == clue}
        | ({"symbol": symbol} | called(deck, symbol) if symbol in shown else {})
        for symbol in roll
    ]


def cards_view(
    deck: Deck, cards: Sequence[Picture], out: Sequence[Picture], belief: Array | None
) -> list[Json]:
    views = [
        {"name": card, "state": "out" if card in out else "up"} | called(deck, card)
        for card in cards
    ]
    if belief is not None:
        for view, chance in zip(views, map(float, belief), strict=True):
            view |= {"belief": round(chance, 4), "label": percent(chance)}
    return views


def position_view(
    position: Position, clue: Symbol | None, belief: Array | None = None, covered: bool = False
) -> Json:
    """One turn, with no game around it."""
    return {
        "cards": cards_view(position.deck, position.cards, position.eliminated, belief),
        "roll": {"key": "still", "dice": dice_view(position.deck, position.roll, clue, covered)},
    }


def round_view(
    deck: Deck, round: Round, covered: Sequence[bool] = (), belief: Array | None = None
) -> Json:
    """A round as the team sees it: no target, and no covered face, until it is over."""
    cards = cards_view(deck, round.cards, round.eliminated, belief)
    if round.over:
        for card in cards:
            card["state"] = "out" if card["name"] in round.eliminated else "safe"
        state = "lost" if round.target in round.eliminated else "found"
        cards[round.cards.index(round.target)]["state"] = state
        covered = ()
    turns = [
        {
            "dice": dice_view(deck, turn.roll, turn.clue, any(covered[number : number + 1])),
            "eliminated": turn.eliminated,
            "safe": turn.eliminated is not None and turn.eliminated != round.target,
        }
        for number, turn in enumerate(round.turns)
    ]
    key = f"{round.cards[0]} {len(turns)}"
    roll = {"key": key, "dice": turns[-1]["dice"]} if turns else None
    return {"cards": cards, "roll": roll, "earlier": turns[:-1]}


def score_view(game: Game) -> Json:
    points = [round.points for round in game.rounds]
    return {"round": len(points), "points": points, "total": game.score}
