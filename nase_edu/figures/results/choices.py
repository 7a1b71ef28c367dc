"""How a class chose as the Inspector, beside how our Inspectors would have."""

from collections import Counter
from collections.abc import Callable, Iterator

from markupsafe import Markup

from nase_edu.analysis.estimates import Estimate
from nase_edu.analysis.sharpness import rounded
from nase_edu.figures.bars import bar_chart, chance_bars
from nase_edu.figures.pieces import chip, join, note, tag
from nase_edu.figures.table.sentences import SHARPNESS_MEANS
from nase_edu.games.choices import Choice
from nase_edu.model.inspectors import rule_label
from nase_edu.support.language import english, tr
from nase_edu.support.words import percent

Namer = Callable[[str], Markup]  # draws a symbol or a card
CLEAR = 0.95  # a belief from which one Inspector is named
NAMES = {
    "tickets": english("The tickets Inspector"),
    "thoughtful": english("The thoughtful Inspector"),
}
HABITS = {
    "tickets": english("He only asks how well a die fits his card."),
    "thoughtful": english("He avoids a die that fits another card too."),
}
VERDICTS = {
    "tickets": english("The class chose more like the tickets Inspector."),
    "thoughtful": english("The class chose more like the thoughtful Inspector."),
}
UNSETTLED = english("These clues do not settle which Inspector the class is more like.")
HATS = {
    "tickets": (english("Tickets hat"), "blue"),
    "thoughtful": (english("Thoughtful hat"), "orange"),
}
EACH_HAT = english("Each hat has the sharpness that suits the class best.")


def verdict(estimate: Estimate) -> str:
    best = max(estimate.rows, key=lambda row: row["belief"])
    return tr(VERDICTS[best["inspector"]] if best["belief"] >= CLEAR else UNSETTLED)


def findings(estimate: Estimate) -> Iterator[str]:
    best = max(estimate.rows, key=lambda row: row["belief"])
    sharpness, low, high = (rounded(best[each]) for each in ("sharpness", "low", "high"))
    yield (
        tr(
            "Read as the {inspector} Inspector, the class has a sharpness of about {sharpness}. "
            "The 95% interval runs from {low} to {high}.",
            inspector=rule_label(best["inspector"]),
            sharpness=sharpness,
            low=low,
            high=high,
        )
    )
    for link in estimate.surprising[:1]:
        yield (
            tr(
                "The greatest surprise was “{symbol}” for {target:the}. It was chosen in {chosen} "
                "of {offered} clues, where he would choose it in about {expected:.0f}.",
                symbol=estimate.deck.label(link["symbol"]),
                target=estimate.deck.noun(link["target"]),
                chosen=link["chosen"],
                offered=link["offered"],
                expected=link["expected"],
            )
        )


def evidence_bars(estimate: Estimate) -> Markup:
    names = [
        join([tag("bdi", tr(NAMES[row["inspector"]])), tag("small", tr(HABITS[row["inspector"]]))])
        for row in estimate.rows
    ]
    bars = [chance_bars([row["belief"]], HATS[row["inspector"]][1])[0] for row in estimate.rows]
    caption = tr("If the class is one of these two, which is it?")
    return tag("div", bar_chart(names, bars, caption=caption), class_="nase-evidence")


def position_bars(estimate: Estimate, position: object, name: Namer) -> Markup:
    """The share of the class that chose each die, and each Inspector's chance of choosing it."""
    places = [at for at, each in enumerate(estimate.choices) if each.position == position]
    roll, chosen = estimate.choices[places[0]].roll, Counter[str]()
    chosen.update(estimate.choices[at].clue for at in places)
    columns = {tr("The class"): chance_bars([chosen[die] / len(places) for die in roll], "purple")}
    for each in estimate.hypotheses:
        heading, colour = HATS[each.name]
        columns[tr(heading)] = chance_bars(estimate.expected(each)[places[0]], colour)
    return tag("div", bar_chart(list(map(name, roll)), columns), class_="nase-hats nase-tall")


def class_choices(estimate: Estimate) -> Markup:
    """For the marking page."""

    def name(each: str) -> Markup:
        return chip(estimate.deck, each)

    def figure(number: int, choice: Choice) -> Markup:
        others = (name(card) for card in choice.table if card != choice.target)
        return tag(
            "section",
            tag(
                "h3",
                tr("Position {number}: a clue for {card}", number=number, card=name(choice.target)),
            ),
            note(tr("The other cards: {cards}", cards=join(others))),
            position_bars(estimate, choice.position, name),
        )

    positions = {each.position: each for each in estimate.choices}.values()
    figures = [figure(number, each) for number, each in enumerate(positions, 1)]
    return join(
        [
            tag("h2", verdict(estimate)),
            evidence_bars(estimate),
            *(tag("p", each) for each in findings(estimate)),
            note(tr(SHARPNESS_MEANS)),
            tag(
                "details",
                tag("summary", tr("Each position, beside the Inspectors’ hats")),
                note(tr(EACH_HAT)),
                *figures,
            ),
        ]
    )


def findings_in_lines(estimate: Estimate) -> list[str]:
    beliefs = (
        f"  {tr(NAMES[row['inspector']])}: {percent(row['belief'])}" for row in estimate.rows
    )
    return [verdict(estimate), *beliefs, *findings(estimate)]
