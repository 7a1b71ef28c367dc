"""Who gives the clues in a simulation, and who each team thinks gives them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from nase_edu.analysis.dealing import fair_dealer
from nase_edu.analysis.engine import Pairing, Team, bayesian
from nase_edu.analysis.readers import OwnReader, Reader, reader
from nase_edu.deck import Deck, load_deck
from nase_edu.model.dealer import inspector_for
from nase_edu.model.inspectors import Rule
from nase_edu.model.teams import TEAMS
from nase_edu.support.errors import BadInput

DeckSource = Deck | str | Path | None

# To cover four dice, a function must be asked about 1,296 rolls a card: half a second a game.
MOST_COVERED_GAMES = 500


@dataclass(frozen=True)
class Setting:
    played: Reader
    assumed: Reader
    deals: str = "random"

    @property
    def batch(self) -> int:
        return min(self.played.batch, self.assumed.batch)

    def teams(self, named: Iterable[str] | None, games: int) -> list[str]:
        """Those named, or else all that are quick: `chosen-only` is slow to read a function."""
        if named is None:
            slow = ["chosen-only"] if isinstance(self.assumed, OwnReader) else []
            return [team for team in TEAMS if team not in slow]
        teams = [named] if isinstance(named, str) else list(named)
        if "chosen-only" in teams:
            self.check_covering(games, "The chosen-only team")
        return teams

    def check_covering(self, games: int, what: str) -> None:
        if isinstance(self.assumed, OwnReader) and games > MOST_COVERED_GAMES:
            raise BadInput(
                f"{what} must ask {self.assumed.inspector.rule} about 1,296 rolls for each card on "
                f"each turn, and so is limited to {MOST_COVERED_GAMES} games, not {games:,}. "
                "Play fewer games, or have the team assume one of our Inspectors."
            )

    def pairing(self, team: str | Team) -> Pairing:
        reads = team if callable(team) else bayesian(self.assumed.likelihood(team))
        return self.played.place, reads, fair_dealer(self.played) if self.deals == "fair" else None


def make_setting(
    inspector: Rule,
    sharpness: float | None,
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
    deals: str = "random",
) -> Setting:
    played, deck = inspector_for(deals, inspector, sharpness), load_deck(deck)
    assumed = played.but(assume, assume_sharpness)
    team_deck = deck if assume_deck is None else _with_fits_of(load_deck(assume_deck), deck)
    giver = reader(deck, played)
    right = assumed == played and team_deck is deck  # then the two can share their work
    return Setting(giver, giver if right else reader(team_deck, assumed), deals)


def _with_fits_of(other: Deck, deck: Deck) -> Deck:
    """The deck's own dice and cards, as somebody who holds another deck's fits would read them."""
    symbols, pictures = set(deck.symbols), set(deck.pictures)
    if missing := sorted((symbols - set(other.symbols)) | (pictures - set(other.pictures))):
        raise BadInput(
            f"The team's deck “{other.name}” has no “{missing[0]}”. "
            f"It needs every symbol and picture of “{deck.name}”."
        )
    links = {(s, p): fit for (s, p), fit in other.links.items() if s in symbols and p in pictures}
    return replace(deck, name=other.name, links=links)
