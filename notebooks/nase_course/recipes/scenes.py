"""Moments of a game for an exercise: the curated cards and roll, or others like them."""

from fractions import Fraction

from nase_edu.deck import built_in_deck
from nase_edu.rules import ROLLED, Picture, Symbol
from nase_edu.support.language import Noun, english, tr
from nase_edu.support.words import listed
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.recipe import Draw, need, table
from nase_edu.teaching.exercises.worked import WorkedTurn, lesson_deck
from nase_edu.teaching.marking.rounding import percent

RAFFLE = english("The Inspector pulls one ticket from his hat to choose his clue.")
DOUBLING = english(
    "A die with fit 0 gets 1 raffle ticket, and each step up in fit doubles its tickets."
)


def noun(id: str) -> Noun:
    """A picture or a symbol, for a gap in a sentence."""
    return built_in_deck().noun(id)


class Scene(WorkedTurn):
    """A turn, with the sentences and tables that tell of it."""

    def fit(self, card: Picture, symbol: Symbol | None = None) -> int:
        return self.position.deck.fit(symbol or self.clue, card)

    def rival(self, card: Picture) -> Symbol:
        """The unchosen symbol that fits this card best."""
        return max(
            (each for each in self.roll if each != self.clue), key=self.hats[card].__getitem__
        )

    def face_value(self, card: Picture) -> Fraction:
        return self.held(card) / sum(map(self.held, self.cards))

    @property
    def named(self) -> str:
        """The cards, as the subject of a sentence."""
        return listed([tr("{card:the}", context="subject", card=noun(it)) for it in self.cards])

    @property
    def even_start(self) -> str:
        return tr("The cards left are {cards}. They are equally likely.", cards=self.named)

    @property
    def ask(self) -> str:
        return tr(
            "The Inspector chooses {clue:the}. "
            "What is the chance now that the secret card is {card:the}?",
            clue=noun(self.clue),
            card=noun(self.cards[0]),
        )

    @property
    def hat_steps(self) -> tuple[str, ...]:
        return tuple(
            tr(
                "If the secret card is {card:the}, {clue:the} has {held} of the {total} tickets.",
                card=noun(card),
                clue=noun(self.clue),
                held=self.held(card),
                total=self.total(card),
            )
            for card in self.cards
        )

    @property
    def tickets_table(self) -> Givens:
        rows = [[each, *(hat[each] for hat in self.hats.values())] for each in self.roll]
        caption = tr("Tickets in the hat for each card")
        if len(self.cards) == 1:
            caption = tr("Tickets in the hat for {card:the}", card=noun(self.cards[0]))
        return table(caption, [tr("Rolled"), *self.cards], rows)

    @property
    def chances_table(self) -> Givens:
        caption = tr("The chance that he chooses {clue:the} from these dice", clue=noun(self.clue))
        rows = [[card, self.counted(card)] for card in self.cards]
        return table(caption, [tr("If the secret card is"), tr("Chance")], rows)

    @property
    def fits_table(self) -> Givens:
        rows = [[each, *(self.fit(card, each) for card in self.cards)] for each in self.roll]
        return table(tr("How well each die fits"), [tr("Rolled"), *self.cards], rows)


def scene(draw: Draw, cards: str, roll: str) -> Scene:
    """The curated cards and roll (clue first), or as many other cards that a new clue suits."""
    curated = cards.split(", ")
    if not draw.rng:
        return Scene(tuple(curated), tuple(roll.split(", ")), roll.split(", ")[0])
    rng, deck = draw.rng, lesson_deck()
    symbols = [rng.choice(die) for die in rng.sample(deck.box.dice, ROLLED)]
    clue = rng.choice(symbols)
    fits = deck.fits[deck.symbols.index(clue)].tolist()
    suited = [picture for picture, fit in zip(deck.pictures, fits, strict=True) if fit]
    need(len(suited) >= len(curated))
    row = rng.sample(suited, len(curated))
    need(len({deck.box.card_of[picture] for picture in row}) == len(row))
    need(max(deck.fit(clue, picture) for picture in row) >= 2)  # a link anyone accepts
    return Scene(tuple(row), tuple(symbols), clue)


def rabbit_and_carrot(draw: Draw) -> Scene:
    """The course's worked example, or two other cards."""
    return scene(draw, "rabbit, carrot", "leaf, paw, bowl, sun, anchor")


def next_turn(draw: Draw, last: Scene, roll: str) -> Scene:
    """After the last card is safely eliminated: the unchosen dice and one more, rolled afresh."""
    cards, box = last.cards[:-1], last.position.deck.box
    if not draw.rng:
        return scene(draw, ", ".join(cards), roll)
    kept = [box.die_of[symbol] for symbol in last.roll if symbol != last.clue]
    pool = [die for die in box.dice if not set(die) & set(last.roll)]
    symbols = tuple(draw.rng.choice(die) for die in [*kept, draw.rng.choice(pool)])
    return Scene(cards, symbols, max(symbols, key=lambda symbol: last.fit(cards[0], symbol)))


def pictures(draw: Draw, curated: str) -> tuple[Picture, ...]:
    """The curated pictures, or as many others that could share a table."""
    names = curated.split(", ")
    if draw.rng:
        names = list(map(draw.rng.choice, draw.rng.sample(built_in_deck().box.cards, len(names))))
    return tuple(names)


def beliefs(draw: Draw, cards: str, *curated: int) -> dict[Picture, Fraction]:
    """A team's belief in each card, in round percentages that all differ."""
    shares = [draw.percent(each, 5, 60, 5) for each in curated[:-1]]
    shares.append(1 - sum(shares, Fraction(0)))
    need(shares[-1] > 0 and len(set(shares)) == len(shares))
    return dict(zip(pictures(draw, cards), shares, strict=True))


def beliefs_table(belief: dict[Picture, Fraction]) -> Givens:
    rows = [[card, percent(chance)] for card, chance in belief.items()]
    caption = tr("The chance that each card is the secret card")
    return table(caption, [tr("Card"), tr("Chance")], rows)
