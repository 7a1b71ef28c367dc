"""Everyone is the Inspector for a dozen positions. Does the class choose as our model does?"""

from functools import partial
from typing import Literal

from nase_edu.analysis.estimates import Estimate
from nase_edu.analysis.telling import telling_positions
from nase_edu.figures.pieces import join, note, tag
from nase_edu.figures.results import choices
from nase_edu.figures.table.choosing import TITLE, choosing_view
from nase_edu.figures.table.sentences import SHARPNESS_MEANS
from nase_edu.games.choices import Choice as Chosen
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import (
    NO_VOTES,
    ONWARD,
    Activity,
    Context,
    Move,
    Role,
    Scene,
)
from nase_edu.hosts.classroom.polls import Choice, Poll
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Round
from nase_edu.support.language import tr

FIRST_LOOK = 1  # the first position in which the two Inspectors part ways


class BeInspector(Activity, frozen=True, kw_only=True, tag="be-inspector"):
    positions: tuple[Round, ...] = ()
    at: int = 0
    phase: Literal["intro", "vote", "results", "review"] = "intro"

    @property
    def title(self) -> str:
        return tr(TITLE)

    def polls(self, context: Context) -> list[Poll]:
        return [self._poll(context, number) for number in range(len(self.positions))]

    def _poll(self, context: Context, number: int) -> Poll:
        round = self.positions[number]
        position = position_at(context.deck, round)
        chances = position.chances(Inspector())[:, round.cards.index(round.target)].tolist()
        dice = zip(position.roll, chances, strict=True)
        options = tuple(
            Choice(die, chance == max(chances), chance, called=context.deck.label(die))
            for die, chance in dice
        )
        key, question = f"{self.id}/clue/{number}", tr("Position {n}", n=number + 1)
        return Poll(key, "clue", question, options, position=round)

    def moves(self, context: Context) -> list[Move]:
        more, results = self.at + 1 < len(self.positions), {"phase": "results"}
        match self.phase:
            case "intro":
                return [
                    self.move(
                        tr("Start", context="an activity"),
                        phase="vote",
                        positions=telling_positions(context.deck),
                    )
                ]
            case "vote" if more:
                stop = self.move(
                    tr("Stop here"), positions=self.positions[: self.at + 1], **results
                )
                return [self.move(tr("Next position", context="in class"), at=self.at + 1), stop]
            case "vote":
                return [self.move(tr("Show the results"), **results)]
            case "results":
                first = min(FIRST_LOOK, len(self.positions) - 1)
                return [
                    self.move(tr("Look at position {n}", n=first + 1), phase="review", at=first),
                    ONWARD,
                ]
            case "review":
                following = (self.at + 1) % len(self.positions)
                another = self.move(tr("Look at position {n}", n=following + 1), at=following)
                return [ONWARD, another, self.move(tr("Back to the results"), **results)]

    def scene(self, context: Context, role: Role) -> Scene:
        match self.phase:
            case "intro":
                return _intro()
            case "vote":
                return self._question(context, role)
        if not (chosen := self._chosen(context)):
            return Scene(tr("There are no clues to look at."), say=tr(NO_VOTES))
        estimate = Estimate(context.deck, chosen)
        return _results(estimate) if self.phase == "results" else self._review(context, estimate)

    def _question(self, context: Context, role: Role) -> Scene:
        round = self.positions[self.at]
        table = choosing_view(context.deck, round)
        return Scene(
            tr(
                "Position {n} of {total}: your secret card is {card:the}. Which die is your clue?",
                n=self.at + 1,
                total=len(self.positions),
                card=context.deck.noun(round.target),
            ),
            table if role == "projector" else table | {"pick": "die"},
            polls=[self._poll(context, self.at)],
            voting=True,
            say=tr("Keep it silent, and give no advice on how to choose."),
        )

    def _chosen(self, context: Context) -> list[Chosen]:
        return [
            Chosen("", round.cards, round.cards, round.target, round.turns[0].roll, die)
            for round, poll in zip(self.positions, self.polls(context), strict=True)
            for die, votes in context.votes.tally(poll).items()
            for _ in range(votes)
        ]

    def _review(self, context: Context, estimate: Estimate) -> Scene:
        round, deck = self.positions[self.at], context.deck
        position = round.cards, round.cards, round.target, round.turns[0].roll
        side = note(tr("Nobody voted on this position."))
        if context.votes.total(self._poll(context, self.at)):
            side = choices.position_bars(estimate, position, partial(blocks.named, deck))
        return Scene(
            tr(
                "Position {n}: how did we choose a clue for {card:the}?",
                n=self.at + 1,
                card=deck.noun(round.target),
            ),
            choosing_view(deck, round),
            side=side,
            spotlight="cards",
            say=f"{tr('Ask someone who chose each die to say why.')} {tr(choices.EACH_HAT)}",
        )


def _intro() -> Scene:
    steps = blocks.steps(
        tr("You will see five cards, and you are told which is your secret card."),
        tr("Your team must find it. Choose the one die that you would show them."),
        tr("No answer is wrong. Choose by yourself, without talking."),
    )
    return Scene(
        tr("Now you are the Inspector! Do you choose as I do?"),
        mood="thinking",
        main=tag("div", steps, class_="big"),
        say=tr("Everyone gets the same twelve positions, which take about five minutes on phones."),
    )


def _results(estimate: Estimate) -> Scene:
    told = (tag("p", each) for each in choices.findings(estimate))
    warning = tr("The better of two models may still be a poor one, so look at the positions next.")
    return Scene(
        choices.verdict(estimate),
        mood="thinking",
        main=join([choices.evidence_bars(estimate), *told]),
        say=f"{tr(SHARPNESS_MEANS)} {warning}",
    )
