"""One turn in which to try a fit, and see what it does to the beliefs."""

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.counting.pictures import bars
from nase_edu.figures.pieces import figures, join, note, tag
from nase_edu.model.inference import Position, all_dice, even, update
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import ROLLED, ROW, Picture, Symbol
from nase_edu.support.language import tr
from nase_edu.support.words import percent


@dataclass(frozen=True)
class Trial:
    cards: tuple[Picture, ...]
    roll: tuple[Symbol, ...]  # the clue first

    def belief(self, deck: Deck, inspector: Inspector) -> dict[Picture, float]:
        position = Position(deck, self.cards, self.roll)
        belief, _ = update(even(position.on_table), all_dice(position, self.roll[0], inspector))
        return dict(zip(self.cards, belief.tolist(), strict=True))


def deal_trial(deck: Deck, clue: Symbol, picture: Picture, rng: Random) -> Trial:
    """The picture, a rival that the clue suits if there is one, and three other cards."""
    box = deck.box
    others = [rng.choice(card) for card in box.cards if picture not in card]
    rng.shuffle(others)
    rival = max(others, key=lambda other: min(deck.fit(clue, other), 2))
    others.remove(rival)
    dice = rng.sample([die for die in box.dice if clue not in die], ROLLED - 1)
    return Trial((picture, rival, *others[: ROW - 2]), (clue, *map(rng.choice, dice)))


def trial_beliefs(
    trial: Trial, before: Deck, now: Deck, inspector: Inspector
) -> tuple[Markup, str]:
    """The beliefs beside those from `before` the fits were changed, and the gist in a sentence."""
    old, new = trial.belief(before, inspector), trial.belief(now, inspector)
    model = note(
        tr("These numbers are true for {inspector}, and for these fits.", inspector=inspector)
    )
    changes = [
        tr(
            "{symbol} for {card} from {was} to {now}",
            symbol=now.label(symbol),
            card=now.label(card),
            was=before.fit(symbol, card),
            now=now.fit(symbol, card),
        )
        for symbol in trial.roll
        for card in trial.cards
        if before.fit(symbol, card) != now.fit(symbol, card)
    ]
    if not changes:
        return join([bars(now, new, tr("The chance that each card is the secret card")), model]), ""
    card = max(new, key=lambda card: abs(new[card] - old[card]))
    effect = tr(
        "The chance of {card} went from {was} to {now}.",
        card=now.noun(card),
        was=percent(old[card]),
        now=percent(new[card]),
    )
    if percent(old[card]) == percent(new[card]):
        effect = tr("No card’s chance moved by a whole point.")
    both = figures(
        bars(now, old, tr("Before", context="a change of fits"), "grey"),
        bars(now, new, tr("With your fits")),
    )
    told = tag("p", tr("You changed {changes}.", changes="; ".join(changes)), " ", tag("b", effect))
    return join([both, told, model]), effect
