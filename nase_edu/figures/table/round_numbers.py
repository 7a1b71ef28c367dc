"""The numbers behind a round: charts, and what the unchosen dice said on each turn."""

from markupsafe import Markup

from nase_edu.analysis.account import round_account
from nase_edu.analysis.turns import ExplainedRound, ExplainedTurn
from nase_edu.figures.pieces import chip, figures, grid, join, note, tag
from nase_edu.figures.table.account import account_figure, account_story
from nase_edu.figures.table.debrief_charts import belief_chart, bits_chart, risk_chart
from nase_edu.figures.table.sentences import model_story, move_story, unchosen_story
from nase_edu.support.language import tr
from nase_edu.support.words import count, percent


def round_numbers(round: ExplainedRound, *remarks: str) -> Markup:
    account = round_account(round)
    return join(
        [
            *(tag("p", remark, class_="nase-callout") for remark in remarks if remark),
            tag(
                "p",
                tr(
                    "Bits measure doubt about all five cards. A round starts with 2.32 bits of "
                    "doubt, and a perfect yes-or-no question would take away one."
                ),
            ),
            figures(bits_chart(round), belief_chart(round)),
            tag("h3", tr("What the unchosen dice said")),
            turn_stories(round),
            tag("h3", tr("Skill or luck in this round?")),
            tag("p", account_story(account)),
            figures(risk_chart(round), account_figure(account, tr("Where the points came from"))),
            model_note(round),
        ]
    )


def model_note(round: ExplainedRound) -> Markup:
    return note(model_story(round.inspector), " ", tr("People do not choose quite like that."))


def turn_stories(round: ExplainedRound) -> Markup:
    return tag("ol", *map(_turn, round.turns), class_="nase-stories")


def tickets_grid(turn: ExplainedTurn) -> Markup:
    """The raffle behind a turn, for each card that was still on the table."""
    position, deck = turn.position, turn.position.deck
    cards = [card for card in position.cards if card not in position.eliminated]
    tickets = position.tickets(turn.inspector)[:, position.on_table]
    clue = position.roll.index(turn.clue)
    heading = tr("chance of {die}", die=deck.noun(turn.clue))
    return grid(
        ["", *(chip(deck, card) for card in cards)],
        [[chip(deck, s), *map(count, row)] for s, row in zip(position.roll, tickets, strict=True)],
        tr("Each die’s tickets, if each card were the secret card"),
        marked=clue,
        total=[heading, *map(percent, tickets[clue] / tickets.sum(axis=0))],
    )


def _turn(turn: ExplainedTurn) -> Markup:
    story, position, deck = unchosen_story(turn), turn.position, turn.position.deck
    reasons = [
        tag(
            "li",
            tr(
                "{die} fits {card} ({fit} of 4): {reason}",
                die=deck.noun(symbol),
                card=deck.noun(card),
                fit=deck.fit(symbol, card),
                reason=reason,
            ),
        )
        for symbol in position.roll
        for card in position.cards
        if card not in position.eliminated and (reason := deck.reason(symbol, card))
    ]
    unchosen = [chip(deck, symbol) for symbol in position.roll if symbol != turn.clue]
    return tag(
        "li",
        note(tr("Clue {clue} · unchosen {dice}", clue=chip(deck, turn.clue), dice=join(unchosen))),
        tag("p", tag("strong", story.sentence), " ", story.because),
        tag("p", move_story(turn)),
        tag(
            "details",
            tag("summary", tr("All the tickets and reasons")),
            tickets_grid(turn),
            tag("ul", *reasons) if reasons else None,
        ),
    )
