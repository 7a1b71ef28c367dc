"""The deck: its dice, its cards, how well each symbol fits each picture, and its files."""

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.model import TOP_FIT, Deck
from nase_edu.deck.read import load_deck, read_deck
from nase_edu.deck.write import export_deck

__all__ = ["TOP_FIT", "Deck", "built_in_deck", "export_deck", "load_deck", "read_deck"]
