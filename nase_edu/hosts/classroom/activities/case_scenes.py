"""What each screen shows while the class plays."""

from dataclasses import replace

from nase_edu.analysis.account import round_account
from nase_edu.analysis.turns import ExplainedRound, ExplainedTurn, explain_round
from nase_edu.figures.bars import bar_chart
from nase_edu.figures.pieces import join, note, tag
from nase_edu.figures.results.votes import bits_bars
from nase_edu.figures.table.account import account_story
from nase_edu.figures.table.debrief import chosen_turn, debrief
from nase_edu.figures.table.live_table import outcome, rank_banner
from nase_edu.figures.table.sentences import move_story, unchosen_story
from nase_edu.figures.table.table import round_view
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import DISAGREE, NO_VOTES, Context, Role, Scene
from nase_edu.hosts.classroom.activities.case_state import CaseState
from nase_edu.hosts.classroom.polls import Poll
from nase_edu.model.teams import team_belief
from nase_edu.support.words import listed, plural

HOW_CLUES_COME = {
    "tickets": "places one as a clue: most often, one that fits the target well.",
    "thoughtful": "places one as a clue: most often, one that fits the target and no other card.",
    "code": "sorts them by name, and places the one at the target’s number.",
}


def scene(case: CaseState, context: Context, role: Role) -> Scene:
    round, table = case.round, round_view(context.deck, case.round)
    match case.phase:
        case "dealt":
            shown = _dealt(case, context)
        case "place":
            shown = Scene(
                f"{_inspector(case, context)} is choosing a clue",
                side=blocks.steps(
                    "Look at the five dice.", "Which would you place, for each card?"
                ),
                say="The Inspector taps a die on their phone, in silence.",
            )
        case "turned" if round.over:
            shown = _debriefing(case, context)
            table["debrief"] = debrief(_explained(case, context))
        case "turned":
            shown = _turned(case, context)
        case "numbers":
            shown = _numbers(case, context)
        case _:
            shown = _voting(case, context, role)
    if role == "inspector":
        table["cards"][round.cards.index(round.target)]["state"] = "secret"
        shown = replace(shown, polls=(), voting=False, replies={})
        if case.phase == "place":
            shown = Scene(f"Tap the die that best points to {round.target}.")
            table["pick"] = "die"
        elif case.phase in ("dealt", "vote", "revote"):
            shown = Scene(f"You are the Inspector. Your target is {round.target}. Keep it secret!")
    elif role == "pupil" and shown.voting:
        table["pick"] = "card"
    return replace(shown, table=table)


def _inspector(case: CaseState, context: Context) -> str:
    pupil = context.votes.pupils.get(case.inspector)
    return f"Inspector {pupil.name}" if pupil else "The Inspector"


def _dealt(case: CaseState, context: Context) -> Scene:
    who = _inspector(case, context)
    return Scene(
        f"Round {len(case.rounds)}: one of these cards is the secret target",
        side=blocks.steps(
            f"{who} knows which, and may not speak.",
            f"The Inspector rolls five dice and {HOW_CLUES_COME[case.assumed(context).rule]}",
            "We vote out a card that is NOT the target.",
            "Each safe card is a point. Vote out the target, and the round is over.",
        ),
        say="Read the four rules aloud. You do not know the target either, so play along.",
    )


def _voting(case: CaseState, context: Context, role: Role) -> Scene:
    polls, clue = case.ballots(context, *case.now), case.round.turns[-1].clue
    names = [blocks.named(context.deck, card) for card in polls[0].labels]
    first = blocks.ballots(context.votes, polls[:1], "Votes to eliminate")
    if case.phase == "vote":
        steps = blocks.steps(
            "Think alone, in silence.", "Vote for the card you are surest is safe."
        )
        return Scene(
            f"The clue is {clue}. Which card is NOT the target?",
            side=steps if role == "projector" else "",
            polls=polls,
            voting=True,
            say="Give them half a minute, in silence.",
        )
    if case.phase == "discuss":
        headline, say = _after_the_vote(case, context)
        return Scene(headline, side=bar_chart(names, first), polls=polls, say=say)
    if case.phase == "revote":
        return Scene(
            "Vote again: which card is NOT the target?",
            side=bar_chart(names, {"1st vote": first["Votes to eliminate"]}),
            polls=polls[1:],
            voting=True,
            say="Everyone votes again, even if they keep their card. This vote decides.",
        )
    return _reveal(case, context, polls)


def _after_the_vote(case: CaseState, context: Context) -> tuple[str, str]:
    """A headline, and a note for the teacher."""
    if not case.leaders(context):
        return "No votes", NO_VOTES
    if case.discussion_due(context):
        return DISAGREE, "Two minutes in pairs. Ask: why that die, and not one of the other four?"
    return "How we voted", "Ask one pupil for their reason, then reveal."


def _reveal(case: CaseState, context: Context, polls: list[Poll]) -> Scene:
    votes, choices = context.votes, polls[0].choices
    turn, leaders = _explained_so_far(case, context), case.leaders(context)
    safest = [choice.label for choice in choices if choice.best]
    names = [
        blocks.named(context.deck, choice.label, choice.best and tag("small", "safest"))
        for choice in choices
    ]
    bars = blocks.ballots(votes, polls, "Votes to eliminate")
    bars["Chance it is the target"] = blocks.model_bars(polls[0])
    ours = "Nobody voted."
    if leaders:
        ours = f"We chose {leaders[0]}." if len(leaders) == 1 else "Our vote is a tie."
    story = unchosen_story(turn, moved=False)
    return Scene(
        f"{ours} Safest: {listed(safest)}.",
        main=tag("p", story.sentence, class_="nase-callout"),
        side=join(
            [
                bar_chart(names, bars, [choice.best for choice in choices]),
                tag("p", blocks.shift_story(votes, polls, "a safest card")),
                note("The chances are our model’s. A person may choose otherwise."),
            ]
        ),
        spotlight="dice",
        polls=polls[-1:],
        say=f"A short orange bar is a safe card to eliminate. The model is {turn.inspector}. "
        + story.because,
    )


def _explained_so_far(case: CaseState, context: Context) -> ExplainedTurn:
    """This turn up to its elimination. We make one up, so that the target plays no part."""
    round, assumed = case.round, case.assumed(context)
    likeliest = round.cards[team_belief("all-dice", assumed, context.deck, round).argmax()]
    other = next(card for card in round.table if card != likeliest)
    turns = (*round.turns[:-1], replace(round.turns[-1], eliminated=other))
    pretend = replace(round, target=likeliest, turns=turns)
    return explain_round(context.deck, pretend, case.manner(context), assumed).turns[-1]


def _explained(case: CaseState, context: Context) -> ExplainedRound:
    return explain_round(context.deck, case.round, case.manner(context), case.assumed(context))


def _debriefing(case: CaseState, context: Context) -> Scene:
    asked = chosen_turn(debrief(_explained(case, context)))["question"]
    return Scene(
        f"{outcome(case.round)} {_score(case, context)}".strip(),
        say="Let the class name the die, then tap it." if asked else "Ask: which step helped most?",
    )


def _score(case: CaseState, context: Context) -> str:
    game = case.game(context)
    if game.over:
        return "{text}: {title}.".format(**rank_banner(game.score))
    return f"Score so far: {game.score}." if len(case.rounds) > 1 else ""


def _turned(case: CaseState, context: Context) -> Scene:
    round, last = case.round, _explained(case, context).turns[-1]
    return Scene(
        f"Safe! It was not {round.eliminated[-1]}. {plural(round.points, 'point')}.",
        main=tag("p", move_story(last), " ", _score(case, context), class_="nase-callout"),
        spotlight="cards",
        say="The placed die stays out. The other four are rolled again, with one new die.",
    )


def _numbers(case: CaseState, context: Context) -> Scene:
    explained = _explained(case, context)
    turns, account = explained.turns, account_story(round_account(explained))
    clues = [blocks.named(context.deck, turn.clue) for turn in turns]
    return Scene(
        outcome(case.round),
        main=tag("p", move_story(turns[-1]), " ", account, class_="nase-callout"),
        side=join(
            [
                tag("h2", "Doubt removed, in bits"),
                tag("div", bits_bars(clues, [turn.bits for turn in turns]), class_="tall"),
                note("These are about all five cards, not the target alone. ", explained.model),
            ]
        ),
        spotlight="cards",
        say="Ask: was our last move good, whatever came of it? Judge the risk, not the outcome.",
    )
