"""The workbench at one of its steps: for the pupil to do, or done for them to read."""

from markupsafe import Markup

from nase_edu.figures.counting.counts import Layout, sentence
from nase_edu.figures.counting.pictures import fraction
from nase_edu.figures.pieces import join, tag, text
from nase_edu.support.language import english, tr
from nase_edu.support.words import numeral
from nase_edu.teaching.exercises.cases import split_up
from nase_edu.teaching.exercises.workbench import FIRST_MARK, Count, in_words
from nase_edu.teaching.marking.rounding import added, both_ways

FORMS = (  # these are ids too
    english("Grid", context="workbench"),
    english("Tree", context="workbench"),
    english("Table", context="workbench"),
)
TITLES = {
    "pick": english("Pick what was seen"),
    "split": english("Split them up"),
    "mark": english("Mark the matches"),
    "keep": english("Keep the matches"),
    "fraction": english("Make the fraction"),
}


def title(count: Count, at: int) -> str:
    second = count.steps[at] == "mark" and at > FIRST_MARK
    return tr("Mark the second clue") if second else tr(TITLES[count.steps[at]])


def question(count: Count, at: int) -> str:
    """What a step asks."""
    match count.steps[at]:
        case "pick":
            return tr("What do we know for sure?")
        case "split":
            ask = tr("Forget the clue for now. How many go in each group?")
            return f"{count.opening} {ask}"
        case "mark" if at > FIRST_MARK:
            return tr(
                "Our second clue is that {seen}. How many of these match it too?",
                seen=count.clues[1],
            )
        case "mark":
            return tr(
                "Our clue is that {seen}. How many in each group match it?", seen=count.clues[0]
            )
        case "keep":
            return tr("We know that {seen}. Which piles can we cross out?", seen=count.seen)
        case "fraction":
            return tr("What is the chance now that {story}?", story=count.stories[0])


def told(count: Count, at: int) -> list[str]:
    """What was done in a step."""
    match count.steps[at]:
        case "pick":
            return [tr("We know that {seen}. Any of the others might be true.", seen=count.seen)]
        case "split":
            return [f"{count.opening} {split_up(count.levels[0], count.stories)}"]
        case "mark":
            level = at - FIRST_MARK + 1
            places = (place for place, group in enumerate(count.levels[level - 1]) if group)
            marked = (_marked(count, level, place) for place in places)
            return [*count.groundwork * (level == 1), *marked]
        case "keep":
            return [
                tr(
                    "I keep only those where {seen}. That leaves {sum}.",
                    seen=count.seen,
                    sum=added(count.kept),
                )
            ]
        case "fraction":
            mine, kept = count.kept[0], sum(count.kept)
            return [
                tr(
                    "In {mine:,} of the {kept:,} that are left, {story}.",
                    mine=mine,
                    kept=kept,
                    story=count.stories[0],
                )
            ]


def _marked(count: Count, level: int, place: int) -> str:
    story, clue = count.stories[place], count.clues[level - 1]
    group, n = count.levels[level - 1][place], count.levels[level][place]
    if count.tallied:
        return tr(
            "Of the {group:,} where {story}, there are {n:,} where {seen}.",
            group=group,
            story=story,
            n=n,
            seen=clue,
        )
    share = in_words(count.chance(level, place))
    return tr(
        "When {story}, {seen} {share} of the time. That is {n:,} of the {group:,}.",
        story=story,
        seen=clue,
        share=share,
        n=n,
        group=group,
    )


def pictures(count: Count, at: int, done: bool) -> dict[str, Markup]:
    """The same numbers in each form, by its name. A step still to do holds none of its answer."""
    if count.steps[at] == "pick":
        return {"Cards": _cards(count, done)}
    layout = Layout(count, at, done)
    return dict(zip(FORMS, (layout.grid(), layout.tree(), layout.table()), strict=True))


def _cards(count: Count, done: bool) -> Markup:
    def card(place: int, clause: str) -> Markup:
        if done:
            story = clause in count.stories and str(count.stories.index(clause))
            return tag("span", sentence(clause), class_="nase-slip", data_story=story)
        about = {"type": "button", "data_name": place, "data_key": f"card-{place}"}
        return tag("button", sentence(clause), class_="nase-slip", **about)

    def tray(name: str, heading: str, seen: bool) -> Markup:
        cards = (
            card(place, clause)
            for place, clause in enumerate(count.cards)
            if (done and clause in count.clues) == seen
        )
        about = {"data_zone": name, "role": "group", "aria_label": heading}
        return tag("div", tag("b", heading), tag("div", *cards), **about)

    trays = tray("stories", tr("Might be true"), False), tray("seen", tr("Seen for sure"), True)
    return tag("div", *trays, class_="nase-trays")


def result(count: Count) -> Markup:
    """The finished fraction."""
    kept = [numeral(n, ",") for n in count.kept]
    made = fraction(f"{kept[0]}/{' + '.join(kept)}")
    return tag("p", made, " = ", tag("b", both_ways(count.answer)), class_="nase-result")


def narration(count: Count, at: int) -> Markup:
    last = count.steps[at] == "fraction"
    return join(tag("p", text(line)) for line in [*told(count, at), count.moral * last] if line)


def still(count: Count, at: int, form: str) -> Markup:
    """A step that is done, with nothing to press."""
    drawn = pictures(count, at, True)
    return tag(
        "div",
        tag("div", narration(count, at), class_="nase-words"),
        tag("div", drawn.get(form) or next(iter(drawn.values())), class_="nase-picture"),
        count.steps[at] == "fraction" and result(count),
        class_="nase-bench",
    )
