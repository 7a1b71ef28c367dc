"""One count of cases, laid out as a grid, a tree or a two-way table."""

from functools import cached_property, reduce
from math import ceil

from markupsafe import Markup

from nase_edu.figures.counting.trees import fork, tree_from
from nase_edu.figures.counting.two_way_table import two_way_table
from nase_edu.figures.pieces import join, note, tag, text
from nase_edu.support.language import tr
from nase_edu.support.words import capital, numeral
from nase_edu.teaching.exercises.cases import both_seen
from nase_edu.teaching.exercises.workbench import Count

MOST_DOTS = 2000  # beyond that, a dot stands for several cases


def sentence(clause: str) -> Markup:
    return text(capital(clause))


def _asking(clause: str) -> Markup:
    return tag("span", tr("{clause}?", clause=sentence(clause)))


def _parts(name: str) -> list[str]:
    """Of a number’s name: its side, level and story, each of which may be empty."""
    return [*name.split("-"), "", ""][:3]


class Layout:
    """At a step that is not `done`, its numbers are fields to fill in, or buttons to tap."""

    def __init__(self, count: Count, at: int, done: bool) -> None:
        self.count, self.step, self.done = count, count.steps[at], done
        self.level = min(at - 1, len(count.clues))  # how many clues are drawn
        self.filling = not done and self.step in ("split", "mark")
        self.crossed = self.step == "fraction" or (self.step == "keep" and done)
        self.places = range(len(count.stories))
        self.per_dot = 1 if count.total <= MOST_DOTS else 10 ** (len(str(count.total - 1)) - 3)

    @cached_property
    def piles(self) -> dict[str, str]:
        """Into which each story's cases fall: the start of its name, and its label."""
        if self.level == 2:
            return {
                "in-2": tr("both", context="pile"),
                "out-2": tr("first only", context="pile"),
                "out-1": tr("not the first", context="pile"),
            }
        return (
            {"in-1": tr("yes", context="pile"), "out-1": tr("no", context="pile")}
            if self.level
            else {}
        )

    @property
    def asked(self) -> Markup:
        """What "yes" and "no" answer."""
        return _asking(reduce(both_seen, self.count.clues[: self.level]))

    def _about(self, name: str) -> str:
        """For those who cannot see where a number stands."""
        side, level, place = _parts(name)
        story = self.count.stories[int(place)] if place else tr("all groups", context="pile")
        label = self.piles.get(
            f"{side}-{level}",
            tr("the first", context="pile") if level == "1" else tr("in all", context="pile"),
        )
        return f"{story}, {label}"

    def number(self, name: str, label: str = "") -> Markup:
        count, (side, level, story) = self.count, _parts(name)
        about: dict[str, object] = {"data_name": name, "data_story": story or None}
        about["class_"] = "nase-n" + " nase-match" * (
            side == "in" and level == str(self.level or "")
        )
        small = tag("small", label) if label else None
        if self.filling and level == str(self.level):
            return self._unknown(name, small, about)
        n = count.numbers[name]
        written = numeral(n, ",")
        if self.crossed and side == "out":
            about["data_crossed"] = True
        a_pile = bool(story and n) and f"{side}-{level}" in self.piles
        if not self.done and (self.step == "fraction" or (self.step == "keep" and a_pile)):
            about |= {"type": "button", "data_key": f"{self.step}-{name}", "data_value": n}
            said = f"{written}: {self._about(name)}"
            return tag("button", tag("b", written), small, aria_label=said, **about)
        return tag("span", tag("b", written), small, **about)

    def _unknown(self, name: str, small: Markup | None, about: dict[str, object]) -> Markup:
        """A field, or the rest after some fields, which the page works out as they change."""
        side, _, story = _parts(name)
        if not story:
            return tag("span", tag("b", "?"), **about)
        most = self.count.levels[self.level - 1][int(story)] if self.level else self.count.total
        if side == "out":
            less = f"in-{self.level}-{story}"
        elif not self.level and int(story) == self.places[-1]:
            less = " ".join(f"in-0-{place}" for place in self.places[:-1])
        else:
            clues = self.count.clues[self.level - 1 : self.level] if self.level else ()
            holds = reduce(both_seen, [self.count.stories[int(story)], *clues])
            said = tr("How many where {clause}", clause=holds)
            limits = {"min": 0, "max": most, "inputmode": "numeric", "placeholder": 0}
            field = tag("input", type="number", data_key=name, aria_label=said, **limits)
            return tag("span", field, small, **about)
        return tag(
            "span", tag("b", numeral(most, ",")), small, data_rest=most, data_less=less, **about
        )

    def _dots(self, n: int, **about: object) -> Markup:
        dots = Markup("<i></i>") * ceil(n / self.per_dot)
        return tag("div", dots, class_="nase-dots", aria_hidden="true", **about)

    def grid(self) -> Markup:
        count = self.count
        widest = max(
            count.levels[self.level - 1] if self.filling and self.level else count.levels[0]
        )
        groups = [self._group(place) for place in self.places]
        whole = None
        if self.filling and not self.level:
            fields = " ".join(f"in-0-{place}" for place in self.places[:-1])
            whole, widest = self._dots(count.total, data_paints=fields), count.total
        dots = ceil(widest / self.per_dot)
        rows = 2 if dots <= 12 else 5 if dots <= 110 else 10 if dots <= 500 else 20
        columns = ceil(dots / rows)
        return tag(
            "div",
            tag("p", self.number("all", count.things), self.level > 0 and self.asked),
            whole and tag("div", whole, class_="nase-whole"),
            tag("div", *groups, class_="nase-groups"),
            self.per_dot > 1
            and note(
                tr("Each dot stands for up to {n:,} {things}.", n=self.per_dot, things=count.things)
            ),
            class_="nase-count-grid",
            style=f"--rows:{rows};--columns:{columns}",
            data_rows=rows,
            data_per_dot=self.per_dot,
        )

    def _group(self, place: int) -> Markup:
        numbers, level = self.count.numbers, self.level
        own = f"in-{level - 1 if self.filling and level else 0}-{place}"
        heading = tag("p", tag("span", sentence(self.count.stories[place])), self.number(own))
        if not level:
            body = None if self.filling else self._dots(numbers[own])
        elif self.filling:
            name = f"in-{level}-{place}"
            body = join(
                [
                    self._dots(numbers[own], data_paints=name),
                    self.number(name, tr("marked", context="pile")),
                ]
            )
        else:
            piles = (
                tag(
                    "div",
                    self.number(f"{pile}-{place}", label),
                    self._dots(numbers[f"{pile}-{place}"]),
                    class_="nase-pile",
                )
                for pile, label in self.piles.items()
            )
            body = tag("div", *piles, class_="nase-piles")
        return tag("div", heading, body, class_="nase-group", data_story=place)

    def tree(self) -> Markup:
        def after(level: int, place: int) -> list[Markup]:
            if level > self.level:
                return []
            yes = fork(
                self.number(f"in-{level}-{place}", tr("yes", context="pile")),
                *after(level + 1, place),
            )
            return [yes, fork(self.number(f"out-{level}-{place}", tr("no", context="pile")))]

        stories = (
            fork(
                join([self.number(f"in-0-{place}"), tag("span", sentence(story))]), *after(1, place)
            )
            for place, story in enumerate(self.count.stories)
        )
        clues = [_asking(clue) for clue in self.count.clues[: self.level]]
        return tree_from(fork(self.number("all", self.count.things), *stories), clues)

    def table(self) -> Markup:
        names = [[f"{pile}-{place}" for pile in [*self.piles, "in-0"]] for place in self.places]
        return two_way_table(
            list(map(sentence, self.piles.values())),
            list(map(sentence, self.count.stories)),
            [list(map(self.number, row)) for row in [*names, [*self.piles, "all"]]],
            "nase-count-table",
            self.asked if self.level else None,
        )
