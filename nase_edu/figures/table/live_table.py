"""The view of a live game: the table, and the words that say what to do next."""

from nase_edu.figures.table.casebook import with_beliefs
from nase_edu.figures.table.table import round_view, score_view
from nase_edu.figures.table.voice import Voice
from nase_edu.games.referee import Referee
from nase_edu.rules import TOP_SCORE, TURNS, Round, rank
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.support.words import plural

ASK = english("Tap a card that is NOT the secret card.")


def live_view(referee: Referee, voice: Voice) -> Json:
    """Safe for anyone to see, whoever is at the screen."""
    game = referee.record.game
    belief = referee.belief if referee.beliefs and not game.round.over else None
    view = round_view(referee.deck, game.round, referee.covers, belief)
    for card, chips in zip(view["cards"], referee.record.manners[-1].chips, strict=False):
        card["chips"] = chips
    # A second tap must not show or hide a secret, choose a clue, or clear away a finished game.
    handing = referee.setup.seat == "shared" and referee.phase in ("hand-over", "secret", "place")
    view |= {"score": score_view(game), "pause": handing or game.over}
    if referee.setup.seat == "team":
        return view | _next_step(referee) | dict(voice.about(game.round, game.rounds[:-1]))
    return view | _next_step(referee) | _coaching(referee)


def outcome(round: Round) -> str:
    """How a finished round ended, whoever gave the clues."""
    card, points = round.target, plural(round.points, "point")
    if round.points == TURNS:
        return f"Solved! The secret card was the {card}."
    return f"Oh no, the secret card was the {card}! The round ends with {points}."


def ending(round: Round) -> Json:
    """What the Inspector says of a finished round in which a person gave the clues."""
    return {"prompt": outcome(round), "mood": "delighted" if round.points == TURNS else "thinking"}


def rank_banner(score: int) -> Json:
    return {"title": rank(score), "text": f"Your rank, with {score} of {TOP_SCORE} points"}


def _next_step(referee: Referee) -> Json:
    game, name = referee.record.game, referee.record.game.inspector

    def button(label: str) -> Json:
        return {"actions": [{"kind": "next", "label": label}]}

    match referee.phase:
        case "hand-over":
            banner = {"title": f"Pass the screen to {name}", "text": "Everyone else, look away."}
            return {"banner": banner} | button(f"I am {name}: show my card")
        case "secret":
            return button("Got it: hide it")
        case "roll":
            return button("Roll the dice")
        case "place" if referee.setup.seat == "shared":
            remind = {"kind": "remind", "label": "Forgot your card?", "quiet": True}
            return {"pick": "die", "ask": "Tap one die as the clue.", "actions": [remind]}
        case "place":
            return {"pick": "die", "ask": "Tap the die that best fits your secret card."}
        case "eliminate":
            return {"pick": "card", "ask": tr(ASK)}
        case "round-over":
            return button("Next round")
        case "game-over":
            banner = rank_banner(game.score)
            banner["text"] += with_beliefs(referee.record.beliefs_shown)
            return {"banner": banner, "actions": [{"kind": "again", "label": "Play again"}]}


def _coaching(referee: Referee) -> Json:
    """A person gives the clues, and the Inspector looks on."""
    game = referee.record.game
    round, name = game.round, game.inspector
    safe = f"Good, it is not the {round.eliminated[-1]}! " if round.eliminated else ""
    match referee.phase:
        case "hand-over":
            return {"prompt": f"{name} takes my place this round.", "mood": "calm"}
        case "secret":
            prompt = f"{name}, remember the card marked “secret”. Don’t say it aloud!"
            return {"prompt": prompt, "mood": "calm"}
        case "roll" if safe:
            prompt = f"Your team eliminated the {round.eliminated[-1]}, a safe card!"
            return {"prompt": prompt, "mood": "delighted"}
        case "roll":
            return {"prompt": "Are you ready to roll?", "mood": "calm"}
        case "place" if referee.setup.seat == "shared":
            prompt = f"{safe}Everyone may look now. {name}, choose your clue in silence."
            return {"prompt": prompt, "mood": "thinking"}
        case "place":
            prompt = "Now you are the Inspector. Which die will lead your team to your card?"
            return {"prompt": prompt, "mood": "thinking"}
        case "eliminate":
            return {"prompt": f"{name} chose “{game.turn.clue}” as the clue.", "mood": "calm"}
        case "round-over" | "game-over":
            return ending(round)
