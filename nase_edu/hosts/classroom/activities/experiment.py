"""The class experiment: do those who see the unchosen dice find the target more often?"""

from dataclasses import replace
from functools import partial
from typing import Literal, Self

from markupsafe import Markup, escape

from nase_edu.analysis.turns import explain_round
from nase_edu.analysis.votes import pooled
from nase_edu.figures.bars import bar_chart
from nase_edu.figures.pieces import join, note, tag
from nase_edu.figures.results.votes import interval_bar
from nase_edu.figures.table.sentences import clue_story, unchosen_story
from nase_edu.figures.table.table import round_view
from nase_edu.games.records import Manner
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.hosts.classroom.polls import Choice, Poll, Pupil
from nase_edu.hosts.classroom.positions import find_positions
from nase_edu.model.inspectors import Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Round
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import percent

POSITIONS, MOST_POSITIONS = 6, 12
GROUPS = {"covered": ("chosen-only", "blue"), "seen": ("all-dice", "orange")}
# The headings of each half's row, of its votes and of its model.
HEADINGS = {
    "covered": (english("Dice covered"), english("Covered: votes"), english("Covered: model")),
    "seen": (english("Dice seen"), english("Seen: votes"), english("Seen: model")),
}
# For each side of the room in turn: what the voters are told, the others, and the teacher.
SIDES = (
    (
        english("Left half: hands up for one card."),
        english("Right half: eyes shut."),
        english("Only the left half looks and votes. Say no numbers aloud."),
    ),
    (
        english("Right half: hands up for one card."),
        english("Left half: eyes shut."),
        english("Only the right half looks and votes. Say no numbers aloud."),
    ),
)
CAUTION = english("A small class can come out the other way, just by chance.")


def _model(context: Context) -> Inspector:
    return context.setup.assumed(Manner(context.setup.inspector, context.setup.sharpness))


class Experiment(Activity, frozen=True, kw_only=True, tag="experiment"):
    positions: tuple[Round, ...] = ()
    at: int = 0
    # Without phones the halves take turns at the projector: "covered", then "seen".
    phase: Literal["intro", "vote", "covered", "seen", "results", "review"] = "intro"
    by_hand: bool = False

    @property
    def title(self) -> str:
        return tr("Experiment")

    def role(self, pupil: Pupil) -> Role:
        if self.phase != "vote":
            return "pupil"
        return "seen" if (pupil.half + self.at) % 2 else "covered"

    def polls(self, context: Context) -> list[Poll]:
        numbers = range(len(self.positions))
        return [self._poll(context, number, dice) for number in numbers for dice in GROUPS]

    def closed_polls(self, context: Context) -> list[Poll]:
        return self.polls(context) if self.phase in ("results", "review") else []

    def _poll(self, context: Context, number: int, dice: str) -> Poll:
        round = self.positions[number]
        belief = team_belief(GROUPS[dice][0], _model(context), context.deck, round).tolist()
        choices = tuple(
            Choice(card, card == round.target, chance, called=context.deck.label(card))
            for card, chance in zip(round.cards, belief, strict=True)
        )
        key = f"{self.id}/position/{number}/{dice}"
        return Poll(key, "experiment", tr("Position {n}", n=number + 1), choices, dice=dice)

    def moves(self, context: Context) -> list[Move]:
        more = self.at + 1 < len(self.positions)
        match self.phase:
            case "intro":
                phones = Move(tr("Start, on phones"), partial(self._with, context, POSITIONS))
                by_hand = partial(self.but(by_hand=True)._with, context, POSITIONS)
                hands = Move(tr("Start, with a show of hands"), by_hand)
                if not blocks.SERVED.get():
                    return [hands]
                return [phones, hands] if context.votes.present else [hands, phones]
            case "covered":
                return [self.move(tr("Uncover the dice for the other half"), phase="seen")]
            case "vote" | "seen" if more:
                following = self.move(
                    tr("Next position", context="in class"), at=self.at + 1, phase=self._opening
                )
                if not (self.by_hand and self.at % 2):  # hands are slow; both halves must have seen
                    return [following]
                done = self.positions[: self.at + 1]
                return [following, self.move(tr("Stop here"), phase="results", positions=done)]
            case "vote" | "seen":
                results = self.move(tr("Show the results"), phase="results")
                longer = Move(tr("Two more positions"), partial(self._with, context, self.at + 3))
                return [results, longer] if self.at + 1 < MOST_POSITIONS else [results]
            case "results":
                return [self.move(tr("Why? Look at position 1"), phase="review", at=0), ONWARD]
            case "review":
                another = [
                    self.move(tr("Look at position {n}", n=self.at + 2), at=self.at + 1)
                ] * more
                return [ONWARD, *another, self.move(tr("Back to the results"), phase="results")]

    @property
    def _opening(self) -> str:
        return "covered" if self.by_hand else "vote"

    def _with(self, context: Context, count: int) -> Self:
        """With so many positions, standing at the first new one."""
        seed = context.rng("experiment", self.id).getrandbits(32)
        found = find_positions(context.deck, _model(context), seed)
        if len(found) < count:
            raise BadInput(
                tr(
                    "With this deck and {inspector}, the unchosen dice seldom matter: there "
                    "are not {n} positions where they do. Choose another step of the lesson.",
                    inspector=_model(context),
                    n=count,
                )
            )
        known = len(self.positions)
        positions = (*self.positions, *found[known:count])
        return self.but(positions=positions, at=known, phase=self._opening)

    def scene(self, context: Context, role: Role) -> Scene:
        match self.phase:
            case "intro":
                return _intro()
            case "results":
                return Scene(
                    tr("Who found my card more often?"),
                    mood="thinking",
                    main=self._results(context),
                    say=tr(
                        "Before you explain, ask: what could four dice that were NOT chosen have "
                        "told that half? If the intervals overlap, this class alone cannot settle "
                        "it. The model is {inspector}.",
                        inspector=_model(context),
                    ),
                )
            case "review":
                return self._review(context)
        return self._question(context, role)

    def _question(self, context: Context, role: Role) -> Scene:
        round, seen = self.positions[self.at], "seen" in (role, self.phase)
        table = round_view(context.deck, round, covered=[not seen])
        table["roll"]["key"] = f"position {self.at}"
        headline = tr(
            "Position {n} of {total}: which card IS the secret card?",
            n=self.at + 1,
            total=len(self.positions),
        )
        if self.by_hand:
            voters, others, say = map(tr, SIDES[(self.at + seen) % 2])
            return Scene(
                headline,
                table,
                side=blocks.big(voters, others),
                polls=[self._poll(context, self.at, self.phase)] * (role == "projector"),
                voting=role == "projector",
                say=say,
            )
        if role != "projector":
            poll = self._poll(context, self.at, role)
            return Scene(headline, table | {"pick": "card"}, polls=[poll], voting=True)
        swapped = (
            tr("The halves have swapped.") if self.at else tr("Half of you see all five dice.")
        )
        return Scene(
            headline,
            table,
            side=blocks.big(tr("Look at your phone."), swapped),
            polls=[self._poll(context, self.at, dice) for dice in GROUPS],
            voting=True,
            say=tr("Keep it silent, and give no answers yet. About half a minute a position."),
        )

    def _results(self, context: Context) -> Markup:
        votes, polls, bars = context.votes, self.polls(context), []
        for dice, (_, colour) in GROUPS.items():
            own = [poll for poll in polls if poll.dice == dice]
            right, total = votes.right(*own), votes.total(*own)
            if not total:
                bars.append(escape(tr("No votes")))
                continue
            share, low, high = pooled(right, total)
            chances = [(votes.total(p), c.chance or 0) for p in own for c in p.choices if c.best]
            model = sum(count * chance for count, chance in chances) / total
            told = (
                tr_n("{right} of {n} vote", "{right} of {n} votes", total, right=right),
                tr("95% interval {low} to {high}", low=percent(low), high=percent(high)),
            )
            diamond = tag("span", "◆\N{NO-BREAK SPACE}", tr("model {share}", share=percent(model)))
            key = note(*(f"{each} · " for each in told), diamond)
            bars.append(join([interval_bar(share, low, high, model, colour), key]))
        chart = bar_chart(
            [tr(HEADINGS[dice][0]) for dice in GROUPS], {tr("Votes for the secret card"): bars}
        )
        return join(
            [
                tag("div", chart, class_="intervals"),
                tag("p", tr(CAUTION), class_="nase-callout"),
                note(
                    tr(
                        "◆ shows what to expect if you vote for each card as often as its chance "
                        "says. The positions were chosen because the unchosen dice matter in them."
                    )
                ),
            ]
        )

    def _review(self, context: Context) -> Scene:
        round, deck = self.positions[self.at], context.deck
        table = round_view(deck, round)
        table["cards"][round.cards.index(round.target)]["state"] = "found"
        table["roll"]["key"] = "still"
        other = next(card for card in round.cards if card != round.target)
        played = replace(round, turns=(replace(round.turns[0], eliminated=other),))
        turn = explain_round(deck, played, Manner(), _model(context)).turns[0]
        story, reason = unchosen_story(turn, moved=False), clue_story(turn, round.target)
        bars = {}
        for dice, (_, colour) in GROUPS.items():
            poll = self._poll(context, self.at, dice)
            _, voted, modelled = map(tr, HEADINGS[dice])
            bars[voted] = blocks.tally_bars(context.votes, poll)
            bars[modelled] = blocks.model_bars(poll, colour)
        names = [blocks.named(deck, card) for card in round.cards]
        chart = bar_chart(names, bars, [card == round.target for card in round.cards])
        return Scene(
            tr(
                "In position {n}, my card was {card:the}.",
                n=self.at + 1,
                card=deck.noun(round.target),
            ),
            table,
            mood="caught",
            main=tag("p", reason, " ", story.sentence, class_="nase-callout"),
            side=tag("div", chart, class_="nase-tall"),
            spotlight="dice",
            say=story.because,
        )


def _intro() -> Scene:
    steps = blocks.steps(
        tr("You will see {n} positions. Each time, vote for the secret card itself.", n=POSITIONS),
        tr("Half of you see all five dice. The other half see only the clue."),
        tr("The halves swap each time."),
        tr("No talking, and no looking at a neighbour’s answer."),
    )
    return Scene(
        tr("Do my unchosen dice matter? Let us try an experiment."),
        mood="thinking",
        main=tag("div", steps, class_="big"),
        say=tr(
            "Ask for a prediction first: will one half do better? Note that the question has "
            "changed: they now vote for the secret card, not a safe card."
        ),
    )
