"""Suspects side by side on the felt, each over a pile of the times that we imagine for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any, Self

from markupsafe import Markup

from nase_edu.deck import built_in_deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.cast import CAST, Mood, portrait
from nase_edu.figures.pieces import tag
from nase_edu.figures.rewards import REWARDS, reward_art
from nase_edu.support.language import filled, tr
from nase_edu.support.words import percent

SHADES = ("pale-blue", "pale-orange", "pale-red", "pale-purple")


@dataclass(frozen=True)
class Suspect:
    """One answer to a mystery: a person, a place or a costume."""

    name: str
    face: str  # one of the cast, a reward, a card of the deck, or the code of an OpenMoji
    facts: Sequence[str] = ()
    share: tuple[int, int] = (1, 1)  # how often it would give the clue: so many times in so many
    times: int = 0  # of those that we imagine
    counted: bool = False  # only its times with the clue are still bright
    mood: Mood = "calm"
    stamp: str = ""
    hat: Mapping[str, int] = field(default_factory=dict)  # each die's tickets
    clue: str = ""
    shade: str = ""  # of its dots, if it is to keep one from step to step
    called: str = ""  # what the reader sees, if its name is an id

    @property
    def kept(self) -> int:
        """How many of its times have the clue."""
        kept, over = divmod(self.times * self.share[0], self.share[1])
        if over:
            raise ValueError(f"{self.name}: {self.times} times do not split into whole numbers.")
        return kept

    @property
    def left(self) -> int:
        return self.kept if self.counted else self.times


@dataclass(frozen=True)
class LineUp:
    suspects: Sequence[Suspect]
    to_tap: Sequence[str] = ()
    chances: bool = False  # shown under the piles
    thinning: Sequence[str] = ()  # these piles fade as the reader watches

    def __getitem__(self, name: str) -> Suspect:
        return {each.name: each for each in self.suspects}[name]

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.suspects]

    @property
    def left(self) -> int:
        return sum(each.left for each in self.suspects)

    def chance(self, name: str) -> str:
        return percent(self[name].left / self.left)

    def but(self, name: str, /, **changes: Any) -> Self:
        """With one suspect changed."""
        changed = [replace(it, **changes) if it.name == name else it for it in self.suspects]
        return replace(self, suspects=changed, thinning=())

    def offering(self, *names: str) -> Self:
        """With these to tap, or else all."""
        return replace(self, to_tap=names or self.names)

    def split(self, *times: int) -> Self:
        piles = [replace(it, times=n) for it, n in zip(self.suspects, times, strict=True)]
        return replace(self, suspects=piles)

    def counted(self, *names: str) -> Self:
        """With the clue counted for these, or else for all."""
        new = [name for name in names or self.names if not self[name].counted]
        piles = [replace(it, counted=True) if it.name in new else it for it in self.suspects]
        return replace(self, suspects=piles, thinning=new)

    def settled(self) -> Self:
        return replace(self, thinning=())

    def with_chances(self) -> Self:
        return replace(self, chances=True)

    def facing(self, fact: str, **tenths: int) -> Self:
        """The times that are left, and a new clue that each gives so many times in ten.

        `tenths` goes by their faces, and fills the gap in `fact`. Whoever is not in it has left.
        """
        piles = [
            replace(it, facts=[filled(fact, tenths=n)], share=(n, 10), times=it.left, counted=False)
            for it in self.suspects
            if (n := tenths.get(it.face)) is not None
        ]
        return replace(self, suspects=piles, thinning=(), chances=False)

    def _repr_html_(self) -> Markup:
        places = [
            tag(
                "div",
                self._card(it),
                *self._pile(it),
                style=f"--shade:var(--nase-{it.shade or shade})",
            )
            for it, shade in zip(self.suspects, SHADES, strict=False)
        ]
        classes = "nase-line-up" + " nase-slim" * (len(places) > 2)
        return tag("div", *places, class_=classes)

    def _card(self, suspect: Suspect) -> Markup:
        parts = [
            tag("img", src=picture_of(suspect.face, suspect.mood), alt=""),
            tag("b", suspect.called or suspect.name),
            _tickets(suspect) if suspect.hat else None,
            *(tag("span", fact) for fact in suspect.facts if fact),
            tag("span", suspect.stamp, class_="nase-stamp") if suspect.stamp else None,
        ]
        if suspect.name in self.to_tap:
            return to_tap(suspect.name, *parts, class_="nase-suspect")
        return tag("div", *parts, class_="nase-suspect")

    def _pile(self, suspect: Suspect) -> list[Markup]:
        """Two piles fill by columns, so that “2 in 10” lights two in each row of ten."""
        if not suspect.times:
            return []
        left, times = suspect.left, suspect.times
        told = tr("{n} times", context="a pile of dots", n=times)
        if suspect.counted:
            told = tr("{left} of {times}", left=left, times=times)
            told = tr("{n} left", context="a pile of dots", n=left) if self.chances else told
        chance = self.chances and tag("b", self.chance(suspect.name))
        dots = tag(
            "div",
            Markup("<i></i>") * left + Markup("<s></s>") * (times - left),
            class_="nase-spots" + " nase-thinning" * (suspect.name in self.thinning),
            style=f"--rows:{ceil(times / 10)}",
            aria_hidden="true",
        )
        return [tag("div", chance, tag("strong", told), class_="nase-times"), dots]


def picture_of(face: str, mood: Mood = "calm") -> str:
    if face in CAST:
        return portrait(face, mood)
    if face in REWARDS:
        return reward_art(face)
    return data_uri(built_in_deck().art.get(face, face))


def to_tap(name: str, *parts: object, **attributes: object) -> Markup:
    """A button in a beat's picture."""
    named = {"data_tap": name, "data_name": name, "data_key": f"tap {name}"}
    return tag("button", *parts, type="button", **named, **attributes)


def _tickets(suspect: Suspect) -> Markup:
    dice = (
        tag(
            "span",
            tag("img", src=picture_of(die), alt=built_in_deck().label(die)),
            held,
            class_=die == suspect.clue and "nase-wanted",
        )
        for die, held in suspect.hat.items()
    )
    return tag("span", *dice, class_="nase-stubs")


def sides(faces: Sequence[str]) -> Markup:
    """The other sides of a die, to choose from."""
    label = built_in_deck().label
    buttons = (
        to_tap(face, tag("img", src=picture_of(face), alt=""), label(face), class_="nase-suspect")
        for face in faces
    )
    return tag("div", *buttons, class_="nase-sides", role="group", aria_label=tr("Its other sides"))
