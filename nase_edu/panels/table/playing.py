"""What the table and the cases share: a live game, with its bets and its debrief."""

import secrets
from dataclasses import replace
from hashlib import sha256
from random import Random

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.figures.art import art_for
from nase_edu.figures.cast import portraits
from nase_edu.figures.table.bets import HOW_TO_BET, WHAT_CHIPS_ARE_FOR, about_betting, bet_story
from nase_edu.figures.table.live_table import live_view
from nase_edu.figures.table.sentences import SHARPNESS_MEANS, assumption_story, model_story
from nase_edu.figures.table.voice import Voice
from nase_edu.games.records import CHIPS, Record
from nase_edu.games.referee import Referee
from nase_edu.model.own import StrategyError
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.table.debriefing import Debriefing
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.teaching.learners.casebook import BETS_KEPT, Bet, Result
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore


class Playing(Debriefing):
    """Its properties hold finished rounds only."""

    _referee: Referee
    _saved: SavedGame

    def __init__(self, store: ProgressStore, rng: Random | None = None) -> None:
        self._store, self._rng, self._step = store, rng, ""
        self._betting = False
        super().__init__()

    @property
    def finished(self) -> Record:
        return self._referee.record.finished()

    @property
    def _voice(self) -> Voice:
        """Who sits across the table."""
        return Voice()

    def seen(self) -> None:
        self._whisper()

    def act(self, kind: str, move: Json) -> None:
        if moved_on := self._saved.fetch_game(self._rng):
            self._referee = moved_on
            self._show()
        elif kind == "download":
            self._download_record()
        elif kind == "debrief":
            self._look_back(move)
        elif move.get("step") == self._step:  # else a click on a view that has been replaced
            try:
                self._play(kind, move)
            except StrategyError:  # a learner's Inspector can fail after the move was made
                self._show()
                raise
            if kind in ("eliminate", "place") and self._referee.record.game.round.over:
                self._settle()
            self._show()

    def _play(self, kind: str, move: Json) -> None:
        referee, value = self._referee, move.get("value")
        match kind:
            case "eliminate":
                referee.eliminate(str(value))
            case "place":
                referee.place(str(value))
            case "next":
                referee.carry_on()
            case "remind":
                referee.remind()
            case "cover":
                referee.covered = bool(value)
            case "beliefs":
                referee.beliefs = bool(value)
            case "bet":
                referee.bet(value)
        self._betting = kind == "betting" or (self._betting and kind == "cover")

    def _results(self) -> list[Result]:
        """What is worth keeping of the round that has just ended."""
        raise NotImplementedError

    def _settle(self) -> None:
        bet, results = self._bet(), self._results()

        def noted(progress: Progress) -> Progress:
            if bet:
                latest = list(progress.bets.items())[1 - BETS_KEPT :]
                progress = replace(progress, bets=dict(latest)).noted(bet)
            for result in results:
                progress = progress.noted(progress.results.get(result.id, result).merged(result))
            return progress

        if bet or results:
            self._store.update(noted)

    def _bet(self) -> Bet | None:
        """On the round that is over."""
        round, chips = self._referee.record.game.round, self._referee.record.manners[-1].chips
        if not chips:
            return None
        id = sha256(repr((round.cards, round.turns[0].roll)).encode()).hexdigest()[:12]
        belief = self.explanation.rounds[-1].turns[0].after_unchosen.tolist()
        return Bet.settled(id, chips, belief, round.cards.index(round.target))

    def _view(self) -> Json:
        referee = self._referee
        game, view = referee.record.game, live_view(referee, self._voice)
        if referee.may_bet and self._betting:
            skip = {"kind": "no-bet", "label": tr("No bet"), "quiet": True}
            view |= {"prompt": tr(WHAT_CHIPS_ARE_FOR, chips=CHIPS), "ask": tr(HOW_TO_BET)}
            view |= {"pick": "chips", "chips": CHIPS, "actions": [skip]}
        elif referee.may_bet:
            view["actions"] = [
                {"kind": "betting", "label": tr("Bet on the secret card"), "quiet": True}
            ]
        elif game.round.over:
            view["debrief"] = self._last_debrief()
            if bet := self._bet():
                view["remark"] = bet_story(bet)
        problems = self._saved.problem, self._store.warning
        return view | {
            "step": self._step,
            "art": art_for(referee.deck, game.round.cards),
            "setup": referee.setup.to_dict(),
            "covered": referee.covered,
            "beliefs": referee.beliefs,
            "model": model_story(referee.record.manners[-1].assumed),
            "warnings": [*referee.deck.warnings, *referee.record.warnings, *filter(None, problems)],
        }

    def _box(self) -> Json:
        deck = self._referee.deck
        return {"art": art_for(deck, deck.symbols), "portraits": portraits(self._voice.speaker)}

    @property
    def _done(self) -> bool:
        return self._referee.record.game.over

    def _show(self) -> None:
        game = self._referee.record.game
        self._saved.save_game(self._referee)
        self._step = secrets.token_hex(4)
        self._whisper()
        self.show(box=self._box(), view=self._view(), done=self._done)
        self._show_debrief(len(game.rounds) if game.round.over else 0)

    def _whisper(self) -> None:
        """The Inspector's secret goes as a message: views are saved with the notebook."""
        if secret := self._referee.secret:
            self.tell({"step": self._step, "secret": secret})

    def _remarks(self, number: int) -> list[str]:
        round, game = self.explanation.rounds[number - 1], self._referee.record.game
        if round.played:
            bet = self._bet() if number == self._on_table else None
            betting = about_betting(bet, self._store.read().bets.values()) if bet else []
            return [assumption_story(round.played, round.inspector), *betting]
        shared = self._referee.setup.seat == "shared"
        every = len(game.players) if shared else 1
        first = (number - 1) % every
        belief = sharpness_belief(self._referee.deck, game.rounds[first:number:every])
        return [f"{tr(SHARPNESS_MEANS)} {belief.said_of(game.players[first] if shared else '')}"]
