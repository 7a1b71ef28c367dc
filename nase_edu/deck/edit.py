"""Making a deck from its parts, and changing one. Each change returns a new deck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral

from nase_edu.deck.built_in import built_in_deck, built_in_decks, is_built_in
from nase_edu.deck.deck import PICTURE_LIMIT, TOP_FIT, Deck, Link, no_picture
from nase_edu.deck.names import known_art, read_name, read_reason, repeated
from nase_edu.deck.nouns import OurReason, our_id
from nase_edu.rules import Box, Picture, Symbol
from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold, tidy
from nase_edu.support.language import english, tr

UNNAMED = english("my deck")


def assemble(
    name: str,
    box: Box,
    links: Mapping[Link, int],
    reasons: Mapping[Link, str],
    emojis: Mapping[str, str],
    die_emojis: Mapping[str, str],
    ours: Iterable[str] = (),
) -> Deck:
    """A deck with the built-in art and reasons wherever it has none.

    `emojis` are the pictures' and `die_emojis` the symbols', both by folded name. `ours` are
    the names that came from the built-in deck.
    """
    names, given = [*box.die_of, *box.card_of], {**die_emojis, **emojis}
    art = {each: code for each in names if (code := given.get(fold(each)) or known_art(each))}
    die_art = {each: code for each in box.die_of if (code := die_emojis.get(fold(each)))}
    deck = Deck(name, box, links, art=art, die_art=die_art, ours=frozenset(ours) & {*names})
    carried = _carried_reasons(deck)
    own = {
        link: why
        for link, why in reasons.items()
        if link not in carried or why not in (carried[link], carried[link].shown())
    }
    return replace(deck, reasons={**carried, **own})


def own_reasons(deck: Deck) -> dict[Link, str]:
    """The reasons that do not come from the built-in deck, so that a file must hold them."""
    return {link: why for link, why in deck.reasons.items() if not isinstance(why, OurReason)}


def empty_deck(name: str = "") -> Deck:
    """The built-in dice and no pictures. It can be played once it has five."""
    box = Box(built_in_deck().box.dice, ())
    return assemble(tidy(name) or tr(UNNAMED), box, {}, {}, {}, {}, box.die_of)


@checked
def with_fit(
    deck: Deck, symbol: Symbol, picture: Picture, fit: int, reason: str | None = None
) -> Deck:
    """One fit changed. A reason of the deck's own stays, unless another (or "") is given."""
    link = _symbol(deck, symbol), _picture(deck, picture)
    reasons = own_reasons(deck)
    if reason is not None:
        try:
            reasons[link] = read_reason(reason)
        except BadInput as error:
            raise BadInput(tr("Cannot use this reason: {cause}", cause=error)) from None
    return _changed(deck, deck.box, {**deck.links, link: _fit(fit)}, reasons)


@checked
def with_picture(deck: Deck, name: str, fits: Mapping[Symbol, int] | None = None) -> Deck:
    """One more picture, last in `pictures`. An emoji before the name gives its art."""
    try:
        picture, code = _new_name(deck, name)
    except BadInput as error:
        raise BadInput(tr("Cannot add this picture: {cause}", cause=error)) from None
    if len(deck.pictures) >= PICTURE_LIMIT:
        raise BadInput(
            tr("Cannot add this picture: a deck has at most {most:,}.", most=PICTURE_LIMIT)
        )
    links = {(_symbol(deck, symbol), picture): _fit(fit) for symbol, fit in (fits or {}).items()}
    box = Box(deck.box.dice, (*deck.box.cards, (picture,)))
    art = [(picture, code)] if code else []
    return _changed(deck, box, {**deck.links, **links}, own_reasons(deck), art)


def with_name(deck: Deck, picture: Picture, name: str) -> Deck:
    """A picture renamed. It keeps its place, fits and reasons, and its art if no emoji is given."""
    old = _picture(deck, picture)
    try:
        new, code = _new_name(deck, name, old)
    except BadInput as error:
        refusal = tr("Cannot rename “{name}”: {cause}", name=deck.label(old), cause=error)
        raise BadInput(refusal) from None

    def named(picture: Picture) -> Picture:
        return new if picture == old else picture

    box = Box(deck.box.dice, tuple(tuple(map(named, card)) for card in deck.box.cards))
    links = {(symbol, named(each)): fit for (symbol, each), fit in deck.links.items()}
    reasons = {(symbol, named(each)): why for (symbol, each), why in own_reasons(deck).items()}
    code = code or deck.art.get(old)
    return _changed(deck, box, links, reasons, [(new, code)] if code else [])


def without_picture(deck: Deck, picture: Picture) -> Deck:
    picture = _picture(deck, picture)
    cards = (tuple(side for side in card if side != picture) for card in deck.box.cards)
    box = Box(deck.box.dice, tuple(filter(None, cards)))
    links = {link: fit for link, fit in deck.links.items() if link[1] != picture}
    return _changed(deck, box, links, own_reasons(deck))


def as_shown(deck: Deck) -> Deck:
    """With the names that the reader sees as its ids, unless that would make two alike."""

    def names(ids: tuple[str, ...]) -> dict[str, str]:
        uses = Counter(fold(deck.label(id)) for id in ids)
        return {id: deck.label(id) if uses[fold(deck.label(id))] == 1 else id for id in ids}

    if all(deck.label(id) == id for id in deck.ours):
        return deck
    symbols, pictures = names(deck.symbols), names(deck.pictures)
    box = Box(
        tuple(tuple(symbols[each] for each in die) for die in deck.box.dice),
        tuple(tuple(pictures[each] for each in card) for card in deck.box.cards),
    )
    links = {(symbols[die], pictures[card]): fit for (die, card), fit in deck.links.items()}
    reasons = {
        (symbols[die], pictures[card]): why for (die, card), why in own_reasons(deck).items()
    }
    art = {fold(name): deck.art[id] for id, name in pictures.items() if id in deck.art}
    die_art = {fold(symbols[id]): code for id, code in _symbols_art(deck).items()}
    return assemble(deck.name, box, links, reasons, art, die_art)


def _symbols_art(deck: Deck) -> dict[Symbol, str]:
    """A symbol that shares no picture's name shows its own art."""
    alone = {name for name in deck.symbols if deck.spell_picture(name) not in deck.box.card_of}
    return {**deck.die_art, **{name: deck.art[name] for name in alone & deck.art.keys()}}


def _changed(
    deck: Deck,
    box: Box,
    links: Mapping[Link, int],
    reasons: Mapping[Link, str],
    art: Iterable[tuple[str, str]] = (),
) -> Deck:
    links = {link: fit for link, fit in links.items() if fit}
    reasons = {link: why for link, why in reasons.items() if why and link in links}
    kept = {name: code for name, code in deck.art.items() if name in deck.box.card_of}
    emojis = {fold(name): code for name, code in [*kept.items(), *art] if name in box.card_of}
    die_emojis = {fold(name): code for name, code in _symbols_art(deck).items()}
    # Records name their deck, and a changed one must not pass for ours.
    name = tr(UNNAMED) if is_built_in(deck) else deck.name
    changed = assemble(name, box, links, reasons, emojis, die_emojis, deck.ours)
    return replace(changed, warnings=deck.warnings)


def _carried_reasons(deck: Deck) -> dict[Link, OurReason]:
    """The built-in decks' reasons, where symbol, picture and fit all match."""
    ids = {name: our_id(name) or "" for name in (*deck.symbols, *deck.pictures)}
    carried = {}
    for ours in reversed(built_in_decks()):  # so that the reader's has the last word
        for (symbol, picture), fit in deck.links.items():
            link = ids[symbol], ids[picture]
            if link in ours.reasons and ours.links[link] == fit:
                carried[symbol, picture] = OurReason(ours.reasons[link])
    return carried


def _new_name(deck: Deck, text: str, old: Picture | None = None) -> tuple[Picture, str | None]:
    picture, code = read_name(text)
    if (first := deck.spell_picture(picture)) in deck.box.card_of and first != old:
        shown = deck.label(first)
        raise BadInput(f"{repeated(picture, shown if fold(shown) == fold(picture) else first)}.")
    if old and picture == deck.label(old):  # only its art is changed
        return old, code
    return picture, code


def _symbol(deck: Deck, name: str) -> Symbol:
    if (symbol := deck.spell_symbol(name)) not in deck.box.die_of:
        raise BadInput(tr("There is no symbol “{name}” on the dice.", name=name))
    return symbol


def _picture(deck: Deck, name: str) -> Picture:
    if (picture := deck.spell_picture(name)) not in deck.box.card_of:
        raise no_picture(name)
    return picture


def _fit(fit: object) -> int:
    if not isinstance(fit, Integral) or isinstance(fit, bool) or not 0 <= int(fit) <= TOP_FIT:
        raise BadInput(f"A fit is a whole number from 0 to {TOP_FIT}, not {fit!r}.")
    return int(fit)
