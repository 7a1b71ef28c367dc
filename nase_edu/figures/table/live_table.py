"""The view of a live game: the table, and the words that say what to do next."""

from nase_edu.deck import Deck
from nase_edu.figures.table.table import round_view, score_view
from nase_edu.figures.table.voice import Voice
from nase_edu.games.referee import Referee
from nase_edu.rules import TOP_SCORE, TURNS, Round, rank
from nase_edu.support import Json
from nase_edu.support.language import english, tr, tr_n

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
        said = voice.about(referee.deck, game.round, game.rounds[:-1])
        return view | _next_step(referee) | dict(said)
    return view | _next_step(referee) | _coaching(referee)


def outcome(deck: Deck, round: Round) -> str:
    """How a finished round ended, whoever gave the clues."""
    card = deck.noun(round.target)
    if round.points == TURNS:
        return tr("Solved! The secret card was {card:the}.", card=card)
    return tr_n(
        "Oh no, the secret card was {card:the}! The round ends with {n} point.",
        "Oh no, the secret card was {card:the}! The round ends with {n} points.",
        round.points,
        card=card,
    )


def ending(deck: Deck, round: Round) -> Json:
    """What the Inspector says of a finished round in which a person gave the clues."""
    mood = "delighted" if round.points == TURNS else "thinking"
    return {"prompt": outcome(deck, round), "mood": mood}


def rank_banner(score: int, beliefs_shown: bool = False) -> Json:
    text = (
        english("Your rank, with {score} of {top} points, with the chances showing")
        if beliefs_shown
        else english("Your rank, with {score} of {top} points")
    )
    return {"title": rank(score), "text": tr(text, score=score, top=TOP_SCORE)}


def _next_step(referee: Referee) -> Json:
    game, name = referee.record.game, referee.record.game.inspector

    def button(label: str) -> Json:
        return {"actions": [{"kind": "next", "label": label}]}

    match referee.phase:
        case "hand-over":
            title = tr("Pass the screen to {name}", name=name)
            banner = {"title": title, "text": tr("Everyone else, look away.")}
            return {"banner": banner} | button(tr("I am {name}: show my card", name=name))
        case "secret":
            return button(tr("Got it: hide it"))
        case "roll":
            return button(tr("Roll the dice"))
        case "place" if referee.setup.seat == "shared":
            remind = {"kind": "remind", "label": tr("Forgot your card?"), "quiet": True}
            return {"pick": "die", "ask": tr("Tap one die as the clue."), "actions": [remind]}
        case "place":
            return {"pick": "die", "ask": tr("Tap the die that best fits your secret card.")}
        case "eliminate":
            return {"pick": "card", "ask": tr(ASK)}
        case "round-over":
            return button(tr("Next round"))
        case "game-over":
            banner = rank_banner(game.score, referee.record.beliefs_shown)
            return {"banner": banner, "actions": [{"kind": "again", "label": tr("Play again")}]}


def _coaching(referee: Referee) -> Json:
    """A person gives the clues, and the Inspector looks on."""
    game = referee.record.game
    round, name, noun = game.round, game.inspector, referee.deck.noun
    card = noun(round.eliminated[-1]) if round.eliminated else None
    match referee.phase:
        case "hand-over":
            return {"prompt": tr("{name} takes my place this round.", name=name), "mood": "calm"}
        case "secret":
            prompt = tr("{name}, remember the card marked “secret”. Don’t say it aloud!", name=name)
            return {"prompt": prompt, "mood": "calm"}
        case "roll" if card:
            prompt = tr("Your team eliminated {card:the}, a safe card!", card=card)
            return {"prompt": prompt, "mood": "delighted"}
        case "roll":
            return {"prompt": tr("Are you ready to roll?"), "mood": "calm"}
        case "place" if referee.setup.seat == "shared":
            prompt = tr("Everyone may look now. {name}, choose your clue in silence.", name=name)
            if card:
                prompt = f"{tr('Good, it is not {card:the}!', card=card)} {prompt}"
            return {"prompt": prompt, "mood": "thinking"}
        case "place":
            prompt = tr("Now you are the Inspector. Which die will lead your team to your card?")
            return {"prompt": prompt, "mood": "thinking"}
        case "eliminate":
            clue = noun(str(game.turn.clue))
            prompt = tr("{name} chose “{clue}” as the clue.", name=name, clue=clue)
            return {"prompt": prompt, "mood": "calm"}
        case "round-over" | "game-over":
            return ending(referee.deck, round)
