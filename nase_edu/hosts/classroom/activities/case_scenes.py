"""What each screen shows while the class plays."""

from dataclasses import replace

from nase_edu.analysis.account import round_account
from nase_edu.analysis.turns import ExplainedRound, ExplainedTurn, explain_round
from nase_edu.figures.bars import bar_chart
from nase_edu.figures.pieces import join, note, tag
from nase_edu.figures.results.votes import bits_bars
from nase_edu.figures.table.account import account_story
from nase_edu.figures.table.debrief import chosen_turn, debrief
from nase_edu.figures.table.live_table import ending, outcome
from nase_edu.figures.table.sentences import model_story, move_story, unchosen_story
from nase_edu.figures.table.table import round_view
from nase_edu.figures.table.voice import Voice
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import DISAGREE, NO_VOTES, Context, Role, Scene
from nase_edu.hosts.classroom.activities.case_state import COMPUTER, CaseState
from nase_edu.hosts.classroom.polls import Poll
from nase_edu.model.teams import team_belief
from nase_edu.rules import TOP_SCORE, rank
from nase_edu.support import Json
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import listed

HOW_CLUES_COME = {
    "tickets": english("Most often, the clue is a die that fits the secret card well."),
    "thoughtful": english("Most often, the clue is a die that fits the secret card and no other."),
    "code": english(
        "With the dice sorted by name, the clue is the one at the secret card’s number."
    ),
}


def scene(case: CaseState, context: Context, role: Role) -> Scene:
    round, table = case.round, round_view(context.deck, case.round)
    match case.phase:
        case "dealt":
            shown = _dealt(case, context)
        case "place":
            shown = Scene(
                tr("{inspector} is choosing a clue.", inspector=_inspector(case, context)),
                mood="thinking",
                side=blocks.steps(
                    tr("Look at the five dice."), tr("Which would you choose for each card?")
                ),
                say=tr("The Inspector taps a die on their phone, in silence."),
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
        secret = context.deck.noun(round.target)
        table["cards"][round.cards.index(round.target)]["state"] = "secret"
        shown = replace(shown, polls=(), voting=False, replies={})
        if case.phase == "place":
            shown = Scene(
                tr("Tap the die that best fits {card:the}.", card=secret), mood="thinking"
            )
            table["pick"] = "die"
        elif case.phase in ("dealt", "vote", "revote"):
            told = tr(
                "You are the Inspector, and your card is {card:the}. Keep it secret!", card=secret
            )
            shown = Scene(told, mood="calm")
    elif role == "pupil" and shown.voting:
        table["pick"] = "card"
    return replace(shown, table=table)


def _inspector(case: CaseState, context: Context) -> str:
    pupil = context.votes.pupils.get(case.inspector)
    return tr("Inspector {name}", name=pupil.name) if pupil else tr("The Inspector")


def _dealt(case: CaseState, context: Context) -> Scene:
    headline = tr("One of these five cards is my secret card.")
    if case.inspector != COMPUTER:
        headline = tr(
            "{inspector} takes my place, and knows the secret card.",
            inspector=_inspector(case, context),
        )
    elif len(case.rounds) > 1:
        headline = tr("Here is round {n}, and I have a new secret card.", n=len(case.rounds))
    return Scene(
        headline,
        mood="calm",
        side=blocks.steps(
            tr("The Inspector rolls five dice, and chooses one as the clue."),
            tr(HOW_CLUES_COME[case.assumed(context).rule]),
            tr("We vote to eliminate a card that is NOT the secret card."),
            tr("Each safe card is a point. If we eliminate the secret card, the round is over."),
        ),
        say=tr("Read the four rules aloud. You do not know the secret card either, so play along."),
    )


def _voting(case: CaseState, context: Context, role: Role) -> Scene:
    polls = case.ballots(context, *case.now)
    clue = context.deck.label(str(case.round.turns[-1].clue))
    names = [blocks.named(context.deck, card) for card in polls[0].labels]
    first = blocks.ballots(context.votes, polls[:1], tr("Votes to eliminate"))
    if case.phase == "vote":
        steps = blocks.steps(
            tr("Think alone, in silence."), tr("Vote for the card you are surest is safe.")
        )
        headline = tr("My clue is “{clue}”. Which card is NOT my secret card?", clue=clue)
        if case.inspector != COMPUTER:
            headline = tr("The clue is “{clue}”. Which card is NOT the secret card?", clue=clue)
        return Scene(
            headline,
            mood="calm",
            side=steps if role == "projector" else "",
            polls=polls,
            voting=True,
            say=tr("Give them half a minute, in silence."),
        )
    if case.phase == "discuss":
        headline, say = _after_the_vote(case, context)
        return Scene(headline, mood="thinking", side=bar_chart(names, first), polls=polls, say=say)
    if case.phase == "revote":
        return Scene(
            tr("Vote again: which card is NOT the secret card?"),
            mood="calm",
            side=bar_chart(names, {tr("1st vote"): blocks.tally_bars(context.votes, polls[0])}),
            polls=polls[1:],
            voting=True,
            say=tr("Everyone votes again, even if they keep their card. This vote decides."),
        )
    return _reveal(case, context, polls)


def _after_the_vote(case: CaseState, context: Context) -> tuple[str, str]:
    """A headline, and a note for the teacher."""
    if not case.leaders(context):
        return tr("Nobody has voted."), tr(NO_VOTES)
    if case.discussion_due(context):
        return tr(DISAGREE), tr(
            "Two minutes in pairs. Ask: why that die, and not one of the other four?"
        )
    return tr("This is how you voted."), tr("Ask one pupil for their reason, then reveal.")


def _reveal(case: CaseState, context: Context, polls: list[Poll]) -> Scene:
    votes, choices = context.votes, polls[0].choices
    turn, leaders = _explained_so_far(case, context), case.leaders(context)
    safest = [context.deck.noun(choice.label) for choice in choices if choice.best]
    names = [
        blocks.named(
            context.deck,
            choice.label,
            choice.best and tag("small", tr("safest", context="a card in a class’s vote")),
        )
        for choice in choices
    ]
    bars = blocks.ballots(votes, polls, tr("Votes to eliminate"))
    bars[tr("Chance it is the secret card", context="narrow heading")] = blocks.model_bars(polls[0])
    ours = tr("Nobody voted.")
    if leaders:
        ours = (
            tr(
                "You voted for {card:the}.",
                context="to a class",
                card=context.deck.noun(leaders[0]),
            )
            if len(leaders) == 1
            else tr("Your vote is a tie.")
        )
    best = tr("The safest card is {card:the}.", card=safest[0])
    if len(safest) > 1:
        best = tr(
            "The safest cards are {cards}.",
            cards=listed([tr("{card:the}", context="subject", card=each) for each in safest]),
        )
    story = unchosen_story(turn, moved=False)
    reading = tr(
        "A short orange bar is a safe card to eliminate. The model is {inspector}.",
        inspector=turn.inspector,
    )
    return Scene(
        f"{ours} {best}",
        mood="thinking",
        main=tag("p", story.sentence, class_="nase-callout"),
        side=join(
            [
                bar_chart(names, bars, [choice.best for choice in choices]),
                tag("p", blocks.shift_story(votes, polls, of_cards=True)),
                note(tr("The chances are our model’s. A person may choose otherwise.")),
            ]
        ),
        spotlight="dice",
        polls=polls[-1:],
        say=f"{reading} {story.because}",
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


def _ending(case: CaseState, context: Context) -> Json:
    """His words and his mood, once the round is over."""
    if case.inspector != COMPUTER:
        return ending(context.deck, case.round)
    return dict(Voice().about(context.deck, case.round, case.rounds[:-1]))


def _debriefing(case: CaseState, context: Context) -> Scene:
    asked, said = (
        chosen_turn(debrief(_explained(case, context)))["question"],
        _ending(case, context),
    )
    return Scene(
        f"{said['prompt']} {_score(case, context)}",
        mood=said["mood"],
        say=tr("Let the class name the die, then tap it.")
        if asked
        else tr("Ask: which step helped most?"),
    )


def _score(case: CaseState, context: Context) -> str:
    game = case.game(context)
    if game.over:
        return tr(
            "You scored {n} of {top}, so your rank is {rank}.",
            context="to a class",
            n=game.score,
            top=TOP_SCORE,
            rank=rank(game.score),
        )
    if case.round.over and case.inspector != COMPUTER and len(case.rounds) == 1:
        return ""  # the outcome has the points
    return tr_n("You have {n} point.", "You have {n} points.", game.score, context="to a class")


def _turned(case: CaseState, context: Context) -> Scene:
    last = _explained(case, context).turns[-1]
    return Scene(
        f"{tr('Well sniffed, that card is safe!')} {_score(case, context)}",
        mood="delighted",
        main=tag("p", move_story(last), class_="nase-callout"),
        spotlight="cards",
        say=tr("The clue’s die stays out. The other four are rolled again, with one new die."),
    )


def _numbers(case: CaseState, context: Context) -> Scene:
    explained = _explained(case, context)
    turns, account = explained.turns, account_story(round_account(explained))
    clues = [blocks.named(context.deck, turn.clue) for turn in turns]
    return Scene(
        outcome(context.deck, case.round),
        mood=_ending(case, context)["mood"],
        main=tag("p", move_story(turns[-1]), " ", account, class_="nase-callout"),
        side=join(
            [
                tag("h2", tr("Doubt removed, in bits")),
                tag("div", bits_bars(clues, [turn.bits for turn in turns]), class_="nase-tall"),
                note(tr("These are about all five cards."), " ", model_story(explained.inspector)),
            ]
        ),
        spotlight="cards",
        say=tr(
            "Ask: was our last move good, whatever came of it? Judge the risk, not the outcome."
        ),
    )
