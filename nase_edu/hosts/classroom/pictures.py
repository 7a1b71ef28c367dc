"""The class's charts, as HTML tables of bars.

They are drawn in no time, in type that grows with the projector. Altair and its renderer would
treble the server's memory.
"""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from nase_edu.analysis.explanation import SOURCES, ExplainedTurn
from nase_edu.deck import Deck
from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.classroom.polls import Poll, Votes
from nase_edu.support.words import percent, plural, signed

Row = Sequence[object]


def art_url(deck: Deck, name: str) -> str | None:
    """Not a data URI: a phone fetches each picture once."""
    return f"/art/{deck.art[name]}.svg" if name in deck.art else None


def named(deck: Deck, name: str, *after: object) -> Markup:
    url = art_url(deck, name)
    art = url and tag("img", src=url, alt="")
    return tag("span", art, tag("span", tag("bdi", name), *after), class_="nase-chip")


def steps(*lines: str) -> Markup:
    return tag("ol", *(tag("li", line) for line in lines), class_="steps")


def big(*lines: str) -> Markup:
    return join(tag("p", line, class_="big") for line in lines)


def bar(share: float, label: str, colour: str, start: float = 0, *marks: Markup) -> Markup:
    fill = tag("i", style=f"left:{start:.2%};width:{share:.2%}")
    classes = f"bar nase-{colour}" + " share" * (not label.isdigit())
    return tag("div", tag("span", fill, *marks), tag("b", label), class_=classes)


def chart(heads: Sequence[object], rows: Iterable[Row], marked: Sequence[bool] = ()) -> Markup:
    """Each row is a heading and its bars."""
    lines = [
        tag(
            "tr",
            tag("th", head, scope="row"),
            *(tag("td", cell) for cell in cells),
            class_=any(marked[number : number + 1]) and "best",
        )
        for number, (head, *cells) in enumerate(rows)
    ]
    header = tag("tr", tag("td"), *(tag("th", head, scope="col") for head in heads))
    return tag("table", tag("thead", header), tag("tbody", *lines), class_="chart")


def vote_bars(votes: Votes, poll: Poll, colour: str = "purple") -> list[Markup]:
    tally, total = votes.tally(poll), votes.total(poll)
    return [bar(count / (total or 1), str(count), colour) for count in tally.values()]


def ballots(votes: Votes, polls: Sequence[Poll], alone: str) -> dict[str, list[Markup]]:
    """A column of bars for one vote, or two that show the shift."""
    if len(polls) == 1:
        return {alone: vote_bars(votes, polls[0])}
    return {"1st vote": vote_bars(votes, polls[0], "grey"), "2nd vote": vote_bars(votes, polls[1])}


def chance_bars(poll: Poll, colour: str = "orange") -> list[Markup]:
    chances = [choice.chance or 0 for choice in poll.choices]
    return [bar(chance, percent(chance), colour) for chance in chances]


def columns(
    names: Sequence[object], bars: dict[str, list[Markup]], marked: Sequence[bool] = ()
) -> Markup:
    return chart(list(bars), zip(names, *bars.values(), strict=True), marked)


def share_bar(right: int, total: int, colour: str = "purple") -> Markup:
    return bar(right / (total or 1), percent(right / total) if total else "–", colour)


def shift_story(votes: Votes, polls: Sequence[Poll], best: str) -> str:
    """How many chose the `best`, and how the discussion moved them."""
    shares = [(votes.right(poll), votes.total(poll)) for poll in polls if votes.total(poll)]
    if len(shares) < 2:
        return "".join(f"{right} of {total} chose {best}." for right, total in shares)
    before, after = (percent(right / total) for right, total in shares)
    by_phone = all(votes.by_pupil(poll) for poll in polls)
    changed = f" {plural(votes.changed(*polls), 'pupil')} switched." if by_phone else ""
    return f"{before} chose {best} at first, {after} after talking.{changed}"


def bits_chart(deck: Deck, turns: Sequence[ExplainedTurn]) -> Markup:
    """Information gain per clue. A bar to the left of its line left the class less sure."""
    gains = [bits for turn in turns for bits in turn.bits.values()]
    low, high = min(0, *gains), max(1, *gains)

    def gain(bits: float, colour: str) -> Markup:
        zero = tag("u", style=f"left:{-low / (high - low):.2%}")
        start = (min(bits, 0) - low) / (high - low)
        return bar(abs(bits) / (high - low), signed(bits), colour, start, zero)

    colours = dict(zip(SOURCES, ("blue", "orange", "grey"), strict=True))
    rows = [
        [named(deck, turn.clue), *(gain(turn.bits[source], colours[source]) for source in SOURCES)]
        for turn in turns
    ]
    return tag("div", chart(["The clue", "Unchosen dice", "Turning a card"], rows), class_="tall")


def interval_bar(share: float, low: float, high: float, model: float, colour: str) -> Markup:
    whisker = tag("s", style=f"left:{low:.2%};width:{high - low:.2%}")
    return bar(share, percent(share), colour, 0, whisker, tag("em", style=f"left:{model:.2%}"))
