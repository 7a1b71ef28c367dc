"""Figures small enough to check by hand. They use the built-in deck, whatever the game's."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from nase_edu.deck import built_in_deck
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.counting.hat import raffle
from nase_edu.figures.counting.pictures import cases
from nase_edu.figures.pieces import chip, figures, join, tag
from nase_edu.figures.table.table import position_view
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.interactives import Figure, still_table
from nase_edu.support import Json
from nase_edu.support.language import Noun, english, tr
from nase_edu.support.words import percent
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.worked import WorkedTurn

PUZZLE = WorkedTurn(("rabbit", "carrot"), ("leaf", "paw", "bowl", "sun", "anchor"), "leaf")
WITHOUT_PAW = PUZZLE.turned("paw", "key")
PIZZA = WorkedTurn(("pizza", "dragon"), ("meat", "wood", "knife", "bowl", "wind"), "meat")

DOORS, SHOWS, SHOWS_A_DOOR = range(3), 1_200, 20
STAGE = {"door": "1F6AA", "goat": "1F410", "car": "1F697"}


def puzzle_figure(assets: Assets) -> Figure:
    deck, scene = built_in_deck(), PUZZLE
    hats = [
        raffle(
            deck,
            {symbol: float(held) for symbol, held in hat.items()},
            tr("If it is the {card}", context="over a hat", card=chip(deck, card)),
            scene.clue,
        )
        + tag(
            "p",
            tr(
                "The leaf has {held} of {total} tickets. He chooses it {share} of the time.",
                held=scene.held(card),
                total=scene.total(card),
                share=tag("strong", percent(float(scene.chance(card)))),
            ),
        )
        for card, hat in scene.hats.items()
    ]
    why = tr("With the rabbit in mind and a paw on the table, why would he choose the leaf?")
    replies = {
        tr("The rabbit"): tr(
            "The carrot is likelier. Rabbits do eat leaves, but look at the other dice."
        ),
        tr("Fifty-fifty"): tr("That is the natural answer, but the carrot is well ahead."),
        tr("The carrot"): tr("Yes, the carrot! Did you spot the paw?"),
    }
    data = {
        "view": position_view(scene.position, scene.clue),
        "options": [{"label": label, "reply": reply} for label, reply in replies.items()],
        "why": why,
        "html": assets.linked_for_a_script(figures(*hats)),
        "art": assets.art(deck, [*scene.cards, *scene.roll]),
    }
    answer = [
        tag("summary", tr("Which is more likely? Decide, then open this.")),
        tag("p", tr("The carrot."), " ", why),
    ]
    table = still_table(deck, scene.cards, scene.roll, scene.clue)
    return Figure("puzzle", data, join([table, tag("details", *answer, figures(*hats))]))


def cases_figure(assets: Assets, scene: WorkedTurn, turned: WorkedTurn | None = None) -> Figure:
    """A hundred cases, then those that match. `turned` is the scene with one other face."""
    deck, (first, second) = built_in_deck(), scene.cards
    total, totals = scene.cases().total, dict(zip(scene.cards, scene.cases().groups, strict=True))

    names: Json = {"first": deck.noun(first), "second": deck.noun(second)}
    names["clue"] = deck.noun(scene.clue)

    def counted(scene: WorkedTurn, label: str, sentence: str, **more: Noun) -> Json:
        a, b = matches = scene.cases().matches
        gaps: Json = names | more
        gaps |= {"a": a, "b": b, "kept": a + b, "chance": percent(a / (a + b))}
        result = tr("{first:The} has {a} of those {kept}: {chance}.", **gaps)
        told = tag("p", tr(sentence, **gaps), " ", tag("strong", result))
        picture = cases(deck, totals, dict(zip(scene.cards, matches, strict=True)))
        return {"label": label, "html": assets.linked(join([picture, told]))}

    start = tr(
        "Here are {total} rounds with the same roll. In {a} his card is {first:the}, "
        "and in {b} {second:the}. Now keep those where he chooses {clue:the}.",
        total=total,
        a=totals[first],
        b=totals[second],
        **names,
    )
    everything = assets.linked(cases(deck, totals) + tag("p", start))
    as_rolled = english(
        "Drawing from his hat, he chooses {clue:the} {a} times for {first:the}, "
        "and {b} times for {second:the}."
    )
    steps = [
        {"label": tr("All {total} rounds", total=total), "html": everything},
        counted(scene, tr("He chooses {clue:the}", **names), as_rolled),
    ]
    if turned:
        (old,), (new,) = set(scene.roll) - set(turned.roll), set(turned.roll) - set(scene.roll)
        changed = english(
            "With a {new} in place of {old:the}, he chooses {clue:the} {a} times for {first:the}, "
            "and {b} times for {second:the}."
        )
        label = tr("What if no {old}?", old=deck.noun(old))
        steps.append(counted(turned, label, changed, old=deck.noun(old), new=deck.noun(new)))
    return Figure("steps", {"steps": steps}, steps[1]["html"])


def monty_figure(assets: Assets) -> Figure:
    """Shows played ahead of time: where the car is, and what follows from each first pick."""
    rng = Random(0)

    def show(car: int) -> list[object]:
        return [car, [rng.choice(_host_may_open(pick, car)) for pick in DOORS]]

    endings = [
        [opened != pick and _ending(pick, opened, assets) for opened in DOORS] for pick in DOORS
    ]
    empty = bar("0", Span(0, "orange"))
    data = {
        "shows": [show(rng.choice(DOORS)) for _ in range(SHOWS)],
        "endings": endings,
        "stage": {name: assets.drawing(code) for name, code in STAGE.items()},
        "bars": bar_chart([tr("Sticking"), tr("Switching")], [empty] * 2, caption=tr("Cars won")),
    }
    return Figure("monty", data, _ending(0, 2, assets)["html"])


def _host_may_open(pick: int, car: int) -> list[int]:
    return [door for door in DOORS if door not in (pick, car)]


def _ending(pick: int, opened: int, assets: Assets) -> Json:
    (other,) = _host_may_open(pick, opened)
    choices = [_host_may_open(pick, car) for car in DOORS]
    chances = tuple(Fraction(opened in doors, len(doors)) for doors in choices)
    names = tuple(tr("car at {door}", door=door + 1) for door in DOORS)
    story = Cases(names, f"he opens {opened + 1}", (Fraction(1, len(DOORS)),) * len(DOORS), chances)
    matches = [int(chance * SHOWS_A_DOOR) for chance in chances]
    stage = replace(built_in_deck(), art=dict.fromkeys(names, STAGE["car"]))
    picture = cases(
        stage, dict.fromkeys(names, SHOWS_A_DOOR), dict(zip(names, matches, strict=True))
    )
    imagine = tr(
        "Imagine {shows} shows where you choose door {pick}. He opens door {opened} in {kept}.",
        shows=SHOWS_A_DOOR * len(DOORS),
        pick=pick + 1,
        opened=opened + 1,
        kept=sum(matches),
    )
    result = tr(
        "Door {other} hides the car in {wins} of them: {chance}.",
        other=other + 1,
        wins=matches[other],
        chance=percent(float(story.beliefs[other])),
    )
    told = tag("p", imagine, " ", tag("strong", result))
    return {"other": other, "html": assets.linked(join([told, picture]))}
