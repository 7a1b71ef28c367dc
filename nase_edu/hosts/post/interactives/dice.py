"""Two figures about one roll: choosing its clue, and turning the dice that were not chosen."""

from dataclasses import replace
from random import Random

import numpy as np

from nase_edu.analysis.candidates import GOOD_FIT, Candidate
from nase_edu.deck import Deck
from nase_edu.figures.counting.hat import raffle
from nase_edu.figures.counting.pictures import bars
from nase_edu.figures.pieces import chip, figures, join, tag
from nase_edu.figures.table.table import dice_view, position_view
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.interactives import Figure, still_table
from nase_edu.hosts.post.search import search
from nase_edu.model.inference import Position, all_dice, chosen_only, even, update
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.model.teams import choose_card
from nase_edu.rules import ROW, Symbol
from nase_edu.support import Json
from nase_edu.support.language import tr, tr_n
from nase_edu.support.words import count, percent

TURNS_AS_INSPECTOR, DEALS_TO_TRY = 6, 12
LEAD = 0.02  # by which a card must head the rest to be the prime suspect


def inspector_figure(deck: Deck, inspector: Inspector, assets: Assets) -> Figure:
    def a_real_choice(deal: Candidate) -> bool:
        fits = sorted(deal.fit(symbol, deal.target) for symbol in deal.roll)
        return fits == [0, 0, 1, 2, 3] and deal.belief()[deal.target] > 0.5

    deals = search(deck, inspector, a_real_choice, TURNS_AS_INSPECTOR)
    turns = [_turn_as_inspector(deal, assets) for deal in deals]
    names = [name for deal in deals for name in (*deal.cards, *deal.roll)]
    first = deals[0]
    still = [still_table(deck, first.cards, first.roll, None), _hat(first, "")]
    return Figure("inspector", {"turns": turns, "art": assets.art(deck, names)}, join(still))


def _hat(deal: Candidate, clue: Symbol) -> object:
    title = tr("His hat, when the secret card is {card}", card=chip(deal.deck, deal.target))
    return raffle(deal.deck, _tickets(deal), title, clue)


def _tickets(deal: Candidate) -> dict[Symbol, float]:
    column = deal.position.tickets(deal.inspector)[:, deal.cards.index(deal.target)]
    return dict(zip(deal.roll, map(float, column), strict=True))


def _turn_as_inspector(deal: Candidate, assets: Assets) -> Json:
    position, secret, tickets = deal.position, deal.cards.index(deal.target), _tickets(deal)
    total, noun = sum(tickets.values()), deal.deck.noun

    def placed(clue: Symbol) -> Json:
        belief = update(even([True] * ROW), all_dice(position, clue, deal.inspector))[0]
        card = choose_card(belief, position, Random(0))
        view = position_view(position, clue, belief)
        view["cards"][secret]["state"] = "lost" if card == deal.target else "secret"
        if card != deal.target:
            view["cards"][deal.cards.index(card)]["state"] = "out"
        verdict, mood = tr("Safe!", context="the card was not the secret one"), "delighted"
        if card == deal.target:
            verdict, mood = tr("Oh no!"), "thinking"
        how_often = tr(
            "He would choose “{clue}” {share} of the time.",
            clue=noun(clue),
            share=percent(tickets[clue] / total),
        )
        reason = deal.deck.reason(clue, deal.target)
        why = tr(
            "It holds {held} of the {total} tickets{reason}.",
            held=count(tickets[clue]),
            total=count(total),
            reason=reason and f" ({reason})",
        )
        told = tag("p", tag("strong", how_often), " ", why)
        prompt = tr(
            "{target:The} has a chance of {chance}. Your team eliminates {card:the}.",
            target=noun(deal.target),
            chance=percent(belief[secret]),
            card=noun(card),
        )
        return {
            "view": view | {"prompt": f"{prompt} {verdict}", "mood": mood},
            "html": assets.linked_for_a_script(join([told, _hat(deal, clue)])),
        }

    view = position_view(position, None)
    view["cards"][secret]["state"] = "secret"
    view["roll"]["key"] = " ".join(deal.roll)
    prompt = tr(
        "Take my seat. Your secret card is {card:the}. Which die will be your clue?",
        card=noun(deal.target),
    )
    return {"view": view | {"prompt": prompt, "pick": "die"}, "placed": [*map(placed, deal.roll)]}


def dice_figure(deck: Deck, inspector: Inspector, assets: Assets) -> Figure:
    def suspect_changes(deal: Candidate) -> float:
        covered, belief = deal.belief("covered"), deal.belief()
        rival = max((card for card in deal.cards if card != deal.target), key=covered.__getitem__)
        if deal.fit(deal.clue, rival) <= deal.fit(deal.clue, deal.target):
            return 0  # at face value, the clue should point the wrong way
        best_other = max(belief[card] for card in deal.cards if card != deal.target)
        return min(covered[rival] - covered[deal.target], belief[deal.target] - best_other)

    def interest(deal: Candidate) -> tuple[bool, int, float]:
        change = suspect_changes(deal)
        return change > 0, len(set(_suspects(_every_roll(deal)).tolist()) - {-1}), change

    deal = max(search(deck, inspector, suspect_changes, DEALS_TO_TRY), key=interest)
    position, beliefs = deal.position, _every_roll(deal)
    covered = update(even([True] * ROW), chosen_only(position, deal.clue, inspector))[0]
    dice = [[each] if each == deal.clue else deck.box.die_of[each] for each in deal.roll]

    verdicts: dict[str, int] = {}  # many rolls share one

    def state(belief: Array, suspect: int) -> list[object]:
        chances = [round(chance, 2) for chance in belief.tolist()]
        verdict = verdicts.setdefault(_verdict(deal, belief, suspect), len(verdicts))
        return [chances, [*map(percent, belief)], suspect, verdict]

    data = {
        "cards": deal.cards,
        "called": [*map(deck.label, deal.cards)],
        "clue": deck.label(deal.clue),
        "coveredDice": dice_view(deck, deal.roll, deal.clue, covered=True),
        "faces": [[_face(position, face, deal.clue) for face in die] for die in dice],
        "showing": [die.index(symbol) for die, symbol in zip(dice, deal.roll, strict=True)],
        "covered": state(covered, int(_suspects(covered))),
        "states": [*map(state, beliefs, _suspects(beliefs).tolist())],
        "verdicts": list(verdicts),
        "art": assets.art(deck, [*deal.cards, *(face for die in dice for face in die)]),
    }
    still = [
        still_table(deck, deal.cards, deal.roll, deal.clue),
        figures(
            bars(deck, deal.belief("covered"), tr("With the four dice covered"), "blue"),
            bars(deck, deal.belief(), tr("With them uncovered")),
        ),
    ]
    return Figure("dice", data, join(still))


def _verdict(deal: Candidate, belief: Array, suspect: int) -> str:
    if suspect < 0:
        return tr("No card stands out.")
    card, chance = deal.deck.noun(deal.cards[suspect]), percent(belief[suspect])
    return tr("The likeliest card is {card:the}, at {chance}.", card=card, chance=chance)


def _every_roll(deal: Candidate) -> Array:
    """[the faces of the four unchosen dice, the last changing fastest; card]"""
    chances = deal.position.chances_over_rolls(deal.inspector, keep=deal.clue)
    likelihoods = chances[..., deal.roll.index(deal.clue), :].reshape(-1, ROW)
    prior = even([True] * ROW)
    return np.array([update(prior, likelihood)[0] for likelihood in likelihoods])


def _suspects(beliefs: Array) -> Array:
    """The place of the card that clearly leads, or -1."""
    ranked = np.sort(beliefs, axis=-1)
    return np.where(ranked[..., -1] - ranked[..., -2] >= LEAD, beliefs.argmax(axis=-1), -1)


def _face(position: Position, symbol: Symbol, clue: Symbol) -> Json:
    fits = replace(position, roll=(symbol,)).fits[0]
    best = [card for card, fit in zip(position.cards, fits, strict=True) if fit == fits.max()]
    note = ""
    if fits.max() >= GOOD_FIT and symbol != clue:
        one = tr("fits {card}", context="under a die", card=position.deck.noun(best[0]))
        note = one if len(best) == 1 else tr_n("fits {n} card", "fits {n} cards", len(best))
    return dice_view(position.deck, [symbol], clue)[0] | {"note": note}
