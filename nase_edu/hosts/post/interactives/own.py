"""An author's own Chooser: the reader sees its hats, predicts, and then sees it counted."""

from dataclasses import replace
from math import ceil

from markupsafe import Markup

from nase_edu.deck import built_in_deck
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.counting.pictures import cases
from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.post.embeds import Embed, with_room
from nase_edu.hosts.post.interactives import Figure
from nase_edu.hosts.post.own_figures import OwnFigure
from nase_edu.support.language import english, tr
from nase_edu.support.words import numeral, percent

MOST_DOTS = 100  # for one story. More are drawn as bars
COLOURS = ("blue", "orange", "green", "purple")  # as `cases` shades its groups

QUESTION = english("Which is the most likely now?")


def own_figure(own: OwnFigure, language: str) -> Figure:
    """`language` is that of the author's words."""
    belief = own.reading.belief
    best = [story for story in belief if belief[story] == max(belief.values())]
    tie = len(best) > 1
    leader = _quoted(best[0], language)
    if tie:
        right = tr("Yes, it is a tie for first place.")
        wrong = tr("In fact, it is a tie for first place.")
    else:
        right = tr("Yes, {story} is the most likely.", story=leader)
        wrong = tr("In fact, {story} is the most likely.", story=leader)
    guesses = [(_theirs(story, language), [story] == best) for story in belief]
    options = [
        {"label": join([label]), "reply": tag("p", tag("strong", right if hit else wrong))}
        for label, hit in [*guesses, (_tie(), tie)]
    ]
    question = _theirs(own.question, language) if own.question else tr(QUESTION)
    asked = join([_hats(own, language), tag("p", question, class_="question")])
    counted = _counted(own, language)
    data = {
        "asked": asked,
        "name": own.question or tr(QUESTION),
        "options": options,
        "html": counted,
    }
    summary = tag("summary", tr("Decide, then open this to see it counted."))
    return Figure("chooser", data, join([asked, tag("details", summary, counted)]))


def own_embed(own: OwnFigure) -> Embed:
    """Its height is reckoned from its words and rows, as they wrap on a phone."""

    def lines(words: str, across: int) -> int:
        return ceil(len(words) / across)

    def in_pairs(heights: list[int]) -> int:
        return sum(max(heights[at : at + 2]) for at in range(0, len(heights), 2))

    totals, _ = _counts(own)
    hat = 44 + sum(7 + 17 * lines(option, 18) for option in own.reading.chooser.options)
    hats = sum(hat + 24 * lines(story, 34) for story in totals)
    buttons = in_pairs([max(52, 22 + 18 * lines(label, 17)) for label in [*totals, _tie()]])
    count = bars = sum(22 + 17 * lines(story, 17) for story in totals)
    if max(totals.values()) <= MOST_DOTS:
        count = in_pairs([32 + 22 * lines(it, 17) + 18 * ceil(n / 10) for it, n in totals.items()])
    said = [own.title, own.question or tr(QUESTION), own.seen, own.seen, max(totals, key=len)]
    words = with_room(420) + sum(24 * lines(each, 32) for each in said)  # ours, and the author's
    return Embed(own.title, 10 * ceil((hats + buttons + count + bars + words) / 10))


def _tie() -> str:
    return tr("It is a tie", context="which is the most likely")


def _theirs(words: str, language: str) -> Markup:
    return tag("bdi", words, lang=language)


def _quoted(words: str, language: str) -> Markup:
    return tag("q", _theirs(words, language))


def _hats(own: OwnFigure, language: str) -> Markup:
    even, hats = len(set(own.prior)) == 1, []
    shares = own.reading.chooser.shares()
    for (story, hat), weight, colour in zip(own.tickets.items(), own.prior, COLOURS, strict=False):
        bars = [bar(str(hat[it]), Span(float(shares[story][it]), colour)) for it in hat]
        chance = tr(
            "At first, its chance is {part:,} in {whole:,}.", part=weight, whole=sum(own.prior)
        )
        start = None if even else tag("small", chance)
        names, seen = [_theirs(it, language) for it in hat], [it == own.seen for it in hat]
        hats.append(bar_chart(names, bars, seen, join([_theirs(story, language), start])))
    drawn = tr("The ticket says {seen}.", seen=tag("strong", _quoted(own.seen, language)))
    how = tr(
        "Each possibility has a hat of tickets. One ticket is drawn from the hat of the true one."
    )
    opening = tag("p", how, f" {tr('At first, they are equally likely.')}" if even else None)
    return join([opening, tag("div", *hats, class_="hats"), tag("p", drawn, class_="drawn")])


def _counts(own: OwnFigure) -> tuple[dict[str, int], dict[str, int]]:
    """For each story, the times that it is true, and those of them that match what was seen."""
    reading, times = own.reading, own.times
    totals = {story: int(times * chance) for story, chance in reading.prior.items()}
    return totals, {story: int(totals[story] * reading.likelihood[story]) for story in totals}


def _counted(own: OwnFigure, language: str) -> Markup:
    (totals, matching), times, belief = _counts(own), own.times, own.reading.belief
    kept, colour = sum(matching.values()), dict(zip(totals, COLOURS, strict=False))

    def named(story: str, whole: int) -> Markup:
        share = tr("{part:,} of {whole:,}", part=matching[story], whole=whole)
        return join([_theirs(story, language), tag("small", share)])

    if max(totals.values()) <= MOST_DOTS:
        picture = cases(replace(built_in_deck(), art={}, ours=frozenset()), totals, matching)
    else:
        spans = {
            it: (Span(totals[it] / times, colour[it], kind="faint"), Span(n / times, colour[it]))
            for it, n in matching.items()
        }
        bars = [bar(numeral(matching[it], ","), *spans[it]) for it in totals]
        picture = bar_chart([named(it, totals[it]) for it in totals], bars)
    chances = [bar(percent(float(it)), Span(float(it), colour[s])) for s, it in belief.items()]
    imagine = tr(
        "Imagine it {times:,} times, and keep only the times when the ticket says {seen}.",
        times=times,
        seen=_quoted(own.seen, language),
    )
    left = tr(
        "Of the {times:,} times, you keep {kept:,}. "
        "Each possibility’s share of those is its chance.",
        times=times,
        kept=kept,
    )
    shares = bar_chart([named(story, kept) for story in belief], chances)
    return join([tag("p", imagine), picture, tag("p", left), shares])
