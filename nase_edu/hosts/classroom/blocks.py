"""What the activities fill a scene's two blocks with."""

from collections.abc import Sequence
from contextvars import ContextVar

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri, svg_uri
from nase_edu.figures.bars import chance_bars
from nase_edu.figures.cast import Mood, drawing
from nase_edu.figures.pieces import join, tag, text
from nase_edu.figures.results.votes import vote_bars
from nase_edu.hosts.classroom.polls import Poll, Votes
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import percent

# A server gives out each picture once to each phone. With no server, a scene holds its own.
SERVED = ContextVar("served", default=True)


def art_url(deck: Deck, name: str) -> str | None:
    if name not in deck.art:
        return None
    return f"/art/{deck.art[name]}.svg" if SERVED.get() else data_uri(deck.art[name])


def face_url(mood: Mood) -> str:
    return f"/faces/{mood}.svg" if SERVED.get() else svg_uri(drawing(mood=mood))


def named(deck: Deck, name: str, *after: object) -> Markup:
    url = art_url(deck, name)
    art = url and tag("img", src=url, alt="")
    return tag("span", art, tag("span", tag("bdi", deck.label(name)), *after), class_="nase-chip")


def with_dice(title: str, dice: str) -> str:
    """Says which half of the experiment is meant, if either is."""
    if dice == "covered":
        return tr("{title}, dice covered", title=title)
    return tr("{title}, dice seen", title=title) if dice else title


def html(words: str) -> str:
    """Whatever a teacher wrote may hold mathematics, so a page gets all such words as HTML."""
    return str(text(words))


def steps(*lines: str) -> Markup:
    return tag("ol", *(tag("li", line) for line in lines), class_="steps")


def big(*lines: str) -> Markup:
    return join(tag("p", line, class_="big") for line in lines)


def tally_bars(votes: Votes, poll: Poll, colour: str = "purple") -> list[Markup]:
    return vote_bars(votes.tally(poll).values(), colour)


def model_bars(poll: Poll, colour: str = "orange") -> list[Markup]:
    return chance_bars([choice.chance or 0 for choice in poll.choices], colour)


def ballots(votes: Votes, polls: Sequence[Poll], alone: str) -> dict[str, list[Markup]]:
    """A column of bars for one vote, or two that show the shift."""
    if len(polls) == 1:
        return {alone: tally_bars(votes, polls[0])}
    return {
        tr("1st vote"): tally_bars(votes, polls[0], "grey"),
        tr("2nd vote"): tally_bars(votes, polls[1]),
    }


def shift_story(votes: Votes, polls: Sequence[Poll], of_cards: bool = False) -> str:
    """How many chose the answer or a safest card, and how the discussion moved them."""
    shares = [(votes.right(poll), votes.total(poll)) for poll in polls if votes.total(poll)]
    if len(shares) < 2:
        told = (
            english("{n} of {total} chose a safest card.")
            if of_cards
            else english("{n} of {total} chose the answer.")
        )
        return "".join(tr(told, n=right, total=total) for right, total in shares)
    before, after = (percent(right / total) for right, total in shares)
    told = (
        english("{before} chose a safest card at first, {after} after talking.")
        if of_cards
        else english("{before} chose the answer at first, {after} after talking.")
    )
    shift = tr(told, before=before, after=after)
    if not all(votes.by_pupil(poll) for poll in polls):
        return shift
    return f"{shift} {tr_n('{n} pupil switched.', '{n} pupils switched.', votes.changed(*polls))}"
