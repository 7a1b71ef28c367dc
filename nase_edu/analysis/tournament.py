"""Every Inspector with every team, built in or a learner's own, on the same deals and rolls."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from nase_edu.analysis.draws import check_games, choose_seed
from nase_edu.analysis.engine import Pairing
from nase_edu.analysis.runs import frame_of, standings
from nase_edu.analysis.setting import DeckSource, make_setting
from nase_edu.analysis.strategies import OwnTeam
from nase_edu.deck import load_deck
from nase_edu.model.inspectors import RULES, Inspector, Rule
from nase_edu.model.own import OwnRule, name_of
from nase_edu.support import Json
from nase_edu.support.errors import BadInput

if TYPE_CHECKING:
    import polars as pl

BATCH = 100  # games: small, so that the progress bar moves while a slow function plays

Entrant = str | Callable[..., Any] | Inspector
Entrants = Entrant | Iterable[Entrant] | Mapping[str, Entrant]


def tournament(
    inspectors: Entrants = RULES,
    teams: Entrants | None = None,
    games: int = 500,
    *,
    sharpness: float | None = None,
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    deals: str = "random",
    seed: int | None = None,
    progress: bool = False,
) -> "pl.DataFrame":
    """A row for each pairing, best first. `difference` is from the first pairing entered.

    An entrant is a built-in name, an `Inspector`, or a function:
    `inspector(roll, target, table)` returns five weights, and `team(view)` returns a card. A dict
    gives entrants names of your own. `deals` and `sharpness` are as for `simulate`.

    Unless told what to `assume`, a team knows a learner's Inspector: it asks the function what it
    would have done for each card. `chosen-only` must ask about 1,296 rolls a card, so it meets a
    function only if it is named among the `teams`.

    >>> def leftmost(view):
    ...     return view.table[0]
    >>> tournament(["tickets"], ["all-dice", leftmost], games=50, seed=1)["team"].to_list()
    ['all-dice', 'leftmost']
    """
    given = sharpness, assume, assume_sharpness, deck, seed, progress, deals
    return frame_of(tournament_rows(inspectors, teams, games, *given))


def tournament_rows(
    inspectors: Entrants,
    teams: Entrants | None,
    games: int,
    sharpness: float | None = None,
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    seed: int | None = None,
    progress: bool = False,
    deals: str = "random",
) -> list[Json]:
    games, seed, deck = check_games(games), choose_seed(seed), load_deck(deck)
    inspectors = _named("Inspector", inspectors)
    entered = None if teams is None else _named("team", teams)

    pairings: dict[tuple[str, str, str | None], Pairing] = {}
    for name, inspector in inspectors.items():
        rule = OwnRule(name, inspector) if callable(inspector) else inspector
        # A function has no sharpness, so to assume one is to assume `tickets`.
        sharp = callable(inspector) and assume is None and assume_sharpness is not None
        assumed = "tickets" if sharp else assume
        both = make_setting(rule, sharpness, assumed, assume_sharpness, deck, deals=deals)
        for team_name, team in (entered or _named("team", both.teams(None, games))).items():
            if callable(team):
                pairings[name, team_name, None] = both.pairing(OwnTeam(team_name, team, deck))
                continue
            (team,) = both.teams([str(team)], games)
            assumes = both.assumed.inspector.name.replace("()", "")
            bayesian = team in ("chosen-only", "all-dice")
            pairings[name, team_name, assumes if bayesian else None] = both.pairing(team)

    results = standings(pairings, next(iter(pairings)), deck, games, seed, progress, BATCH, deals)
    rows = (
        {"inspector": inspector, "team": team, "assumes": assumes} | row
        for (inspector, team, assumes), row in zip(pairings, results, strict=True)
    )
    return sorted(rows, key=lambda row: -row["mean"])


def _named(what: str, entrants: Entrants) -> dict[str, Entrant]:
    if isinstance(entrants, Mapping):
        named = {str(name): entrant for name, entrant in entrants.items()}
    else:
        alone = isinstance(entrants, str) or not isinstance(entrants, Iterable)
        listed: Any = [entrants] if alone else entrants
        named = {}
        for entrant in listed:
            name = name_of(entrant) if callable(entrant) else getattr(entrant, "name", str(entrant))
            named[f"{name} {len(named) + 1}" if name in named else name] = entrant
    if not named:
        raise BadInput(f"A tournament needs at least one {what}: a built-in name, or a function.")
    return named
