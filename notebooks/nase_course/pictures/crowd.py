"""Everybody at the funfair, and those whom Sergeant Fumble's alarm stops."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from random import Random
from typing import Literal, NamedTuple

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS
from nase_edu.figures.art import svg_uri
from nase_edu.figures.cast import portrait
from nase_edu.figures.pieces import tag
from nase_edu.support.language import tr

from .line_up import to_tap

PEOPLE, ACROSS = 500, 25
LOOKS = 12
SKIN = "pale-orange"  # one cartoon colour, so that nobody reads guilt in a skin
HAIR = ("deep-wood", "ink", "gold", "deep-orange", "ink", "cream", "deep-wood")
SHIRTS = ("pale-blue", "pink", "lime", "purple", "cyan", "blue")
CUTS = (
    "M5 10a7 7 0 0 1 14 0q-5 0-8-3-2 3-6 3z",
    "M4 16V10a8 8 0 0 1 16 0v6h-2V9q-4 0-6-3-2 3-6 3v7z",
    "M5 9a3.5 3.5 0 0 1 3-5 4.5 4.5 0 0 1 8 0 3.5 3.5 0 0 1 3 5q-7-4-14 0z",
    "M5 8a7 6 0 0 1 14 0h3v1H5z",
)


class Person(NamedTuple):
    place: int  # in the crowd
    look: str
    pickpocket: bool
    stopped: bool

    @property
    def name(self) -> str:
        return "Pip" if self.look == "pip" else f"Person {self.place + 1}"

    @property
    def search(self) -> str:
        """What a screen reader says of their button."""
        return tr("Search Pip") if self.look == "pip" else tr("Search Person {n}", n=self.place + 1)


@cache
def fairgoers(pickpockets: int) -> tuple[Person, ...]:
    """The alarm stops exactly 9 in 10 pickpockets and 1 in 10 honest people, Pip among them."""
    # Both kinds take the looks in turn.
    honest = PEOPLE - pickpockets
    people = [(str(n % LOOKS), True, n < pickpockets * 9 // 10) for n in range(pickpockets)]
    people += [(str(n % LOOKS) if n else "pip", False, n < honest // 10) for n in range(honest)]
    Random(3).shuffle(people)
    return tuple(Person(place, *each) for place, each in enumerate(people))


@dataclass(frozen=True)
class Crowd:
    """A pickpocket looks like anybody else until searched."""

    pickpockets: int = 10
    stage: Literal["strolling", "alarmed", "forward", "sorted"] = "strolling"
    searched: Sequence[str] = ()

    @property
    def stopped(self) -> list[Person]:
        return [each for each in fairgoers(self.pickpockets) if each.stopped]

    @property
    def caught(self) -> list[Person]:
        return [each for each in self.stopped if each.pickpocket]

    def _repr_html_(self) -> Markup:
        stages = {"forward": self._forward, "sorted": self._sorted}
        drawn = stages.get(self.stage, self._everybody)()
        return tag("style", _looks()) + tag("div", *drawn, class_="nase-fair")

    def _everybody(self) -> list[Markup]:
        alarmed = self.stage == "alarmed"
        turns = {each: turn for turn, each in enumerate(self.stopped) if alarmed}
        people = "".join(
            f'<i data-look="{each.look}" class="nase-stopped" style="--turn:{turns[each]}"></i>'
            if each in turns
            else f'<i data-look="{each.look}"></i>'
            for each in fairgoers(self.pickpockets)
        )
        classes = "nase-crowd" + " nase-alarmed" * alarmed
        return [
            tag(
                "b",
                tr(
                    "Of these {people} people, {n} are pickpockets.",
                    people=PEOPLE,
                    n=self.pickpockets,
                ),
            ),
            tag("div", Markup(people), class_=classes, aria_hidden="true"),
            tag("b", tr("The alarm beeps at 9 in 10 pickpockets, and at 1 in 10 honest people.")),
        ]

    def _forward(self) -> list[Markup]:
        waiting = [each for each in self.stopped if each.name not in self.searched]
        people = []
        for turn, each in enumerate(self.stopped):
            if each not in waiting:
                people.append(_searched(each))
                continue
            # Each sets out from where they stood in the crowd, measured in their own size.
            (row, column), (down, along) = divmod(each.place, ACROSS), divmod(turn, 10)
            start = f"{40 * column - 100 * along - 30}% {32 * row - 100 * down - 30}%"
            people.append(
                to_tap(
                    each.name,
                    data_look=each.look,
                    aria_label=each.search,
                    tabindex=each != waiting[0] and -1,  # the keyboard searches them in order
                    style=f"--turn:{turn};--from:{start}",
                )
            )
        classes = "nase-front" + " nase-arriving" * (not self.searched)
        return [
            tag("b", tr("The alarm stopped these {n} people.", n=len(people))),
            tag("div", *people, class_=classes, style="--across:10"),
        ]

    def _sorted(self) -> list[Markup]:
        honest = [each for each in self.stopped if not each.pickpocket]
        across = f"--across:{max(10, 5 * ceil(len(self.stopped) / 45))}"
        groups = {
            tr("It stopped {n} pickpockets.", n=len(self.caught)): self.caught,
            tr("It also stopped {n} honest people.", n=len(honest)): honest,
        }
        drawn = []
        for told, people in groups.items():
            front = map(_searched, people)
            drawn += [tag("b", told), tag("div", *front, class_="nase-front", style=across)]
        return drawn


def _searched(person: Person) -> Markup:
    found = "nase-pickpocket" if person.pickpocket else "nase-honest"
    return tag("i", data_look=person.look, class_=found)


@cache
def _looks() -> Markup:
    """Each drawing once, for the hundreds who share it."""
    ink, cream = COLOURS["ink"], COLOURS["cream"]
    disguise = _drawing(
        f'<path fill="{cream}" d="M2.5 27.5q.5-8.5 9.5-8.5t9.5 8.5z"/>'
        f'<path stroke-width="1.8" d="M5.5 22h13M3.5 25.5h17"/><path fill="{ink}" '
        f'd="M5 9.5h14V13H5z"/><path stroke="{cream}" stroke-width="2" d="M9 11h.5M14.5 11h.5"/>'
    )
    drawings = {
        str(n): _person(SKIN, HAIR[n % 7], SHIRTS[n % 6], CUTS[n % 4]) for n in range(LOOKS)
    }
    drawings["pip"] = portrait("pip", "caught")
    rules = [f'[data-look="{name}"]{{--look:url("{uri}")}}' for name, uri in drawings.items()]
    return Markup("".join([*rules, f'.nase-fair{{--disguise:url("{disguise}")}}']))


def _person(skin: str, hair: str, shirt: str, cut: str) -> str:
    return _drawing(
        f'<path fill="{COLOURS[shirt]}" d="M2.5 27.5c0-12 19-12 19 0z"/>'
        f'<circle fill="{COLOURS[skin]}" cx="12" cy="11.5" r="7"/>'
        f'<path fill="{COLOURS[hair]}" d="{cut}"/><path d="M10 15q2 1.5 4 0"/>'
        '<path stroke-width="1.8" d="M9.5 11.5h0M14.5 11.5h0"/>'
    )


def _drawing(parts: str) -> str:
    return svg_uri(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 28" stroke="{COLOURS["ink"]}" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round">{parts}</svg>'
    )
