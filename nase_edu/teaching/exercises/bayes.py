"""A Bayes problem written as data. Its answer, mistakes, working and new numbers all follow."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import compress
from math import gcd

from nase_edu.support.language import Language, english, speaking, tr
from nase_edu.support.words import either
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens, read_givens
from nase_edu.teaching.exercises.keys import Keys
from nase_edu.teaching.exercises.recipe import Draw
from nase_edu.teaching.exercises.shapes import by_counting, from_silence, turned_round
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import decimal, with_percent_sign
from nase_edu.teaching.marking.slips import Mistake, Value
from nase_edu.teaching.marking.written import Written

MOST_STORIES = 10
GAP = re.compile(r"\{ *(?:name|([^{}\\]+?)\.([A-Za-z]+)(?: of ([1-9]\d{0,8}))?) *\}")
DERIVED = (
    slips.REVERSED,
    slips.NO_UPDATE,
    slips.ALL_CASES,
    slips.BASE_RATE,
    slips.OPPOSITE,
    slips.UNCHOSEN,
    slips.BACKWARDS,
    slips.AFRESH,
    slips.ONE_STEP,
    slips.ADDED,
)
NUMBERS = ("prior", "chance", "second")
COUNTS = {"count": "prior", "seen": "chance", "unseen": "chance"}  # and the number that each tells
NO_NEWS = english("That is just as likely whatever is true, so it tells us nothing.")


@dataclass(frozen=True)
class Story:
    name: str
    clause: str  # "it is a bus day"
    priors: tuple[Written, ...]  # none, if it takes the rest
    chances: tuple[Written, ...]
    seconds: tuple[Written, ...]  # the chances of the second clue, if there is one


@dataclass(frozen=True)
class StoryProblem:
    question: str
    hint: str
    seen: str
    unseen: str  # empty, unless the evidence is that it did not happen
    then: str  # a second clue, if there is one
    then_unseen: str
    ask: str
    stories: tuple[Story, ...]
    names: tuple[str, ...]
    moral: str
    wanted: tuple[str, ...]  # the ids of the slips to name, if not the usual ones
    givens: Givens | None
    noun: str
    total: int  # of the cases that the question has counted, if it has
    language: Language  # its question has numbers in this one, whichever it is shown in

    @property
    def shown(self) -> str:
        return " ".join([self.question, *(self.givens.texts if self.givens else ())])

    @property
    def varies(self) -> bool:
        lists = (
            each for story in self.stories for each in (story.priors, story.chances, story.seconds)
        )
        return any(len({number.value for number in each}) > 1 for each in lists)

    def write(self, draw: Draw) -> Problem:
        name = draw.any_of(*self.names) if self.names else ""
        priors = self._priors(draw)
        chances = {story.name: _pick(draw, story.chances) for story in self.stories}
        seconds = {story.name: _pick(draw, story.seconds) for story in self.stories if self.then}
        numbers = dict(zip(NUMBERS, (priors, chances, seconds), strict=True))
        if self.total:
            numbers |= _counts(self.total, priors, chances, self.language)

        def filled(text: str) -> str:
            def quoted(gap: re.Match[str]) -> str:
                if not gap[1]:
                    return name or gap[0]
                number = numbers.get(gap[2], {}).get(gap[1])
                if number and gap[3]:
                    return self.language.number(f"{int(number.value * int(gap[3])):,}")
                return number.text if number else gap[0]

            return GAP.sub(quoted, text)

        order = sorted(self.stories, key=lambda story: story.name != self.ask)

        def clue(seen: str, unseen: str, given: dict[str, Written]) -> Cases:
            values = (given[story.name].value for story in order)
            return Cases(
                tuple(filled(story.clause) for story in order),
                filled(unseen or seen),
                tuple(priors[story.name].value for story in order),
                tuple(1 - value if unseen else value for value in values),
                imagined=self.total,
                noun=self.noun,
                tallied=bool(self.total),
            )

        cases = clue(self.seen, self.unseen, chances)
        if self.then:
            cases = cases.then(clue(self.then, self.then_unseen, seconds))
            silent = compress(cases.clues, (self.unseen, self.then_unseen))
            first = tuple(step for each in silent for step in turned_round(each))
            problem = by_counting(filled(self.question), cases, first=first)
        elif self.unseen:
            problem = from_silence(filled(self.question), cases, filled(self.seen))
        else:
            problem = by_counting(filled(self.question), cases)
        usual = (cases.base_rate, cases.opposite, cases.no_update, cases.all_cases)
        every = {each.slip.id: each for each in (*usual, *cases.mistakes, *problem.mistakes)}
        mistakes = [every[id] for id in self.wanted if id in every] or problem.mistakes
        moral = filled(self.moral) or tr(NO_NEWS) * cases.says_nothing
        return replace(
            problem,
            table=self.givens and self.givens.with_each(filled),
            hint=filled(self.hint) or problem.hint,
            solution=(*problem.solution, *filter(None, [moral])),
            mistakes=told_apart(cases.answer, mistakes),
        )

    def _priors(self, draw: Draw) -> dict[str, Written]:
        given = {story.name: story.priors for story in self.stories if story.priors}
        if len(given) == len(self.stories):  # they must add up, so their lists go together
            place = draw.any_of(*range(max(map(len, given.values()))))
            return {name: values[place % len(values)] for name, values in given.items()}
        picked = {name: _pick(draw, values) for name, values in given.items()}
        first, *others = picked.values()
        rest = _written_like(1 - first.value - sum(each.value for each in others), first)
        return {story.name: picked.get(story.name, rest) for story in self.stories}


def _pick(draw: Draw, values: tuple[Written, ...]) -> Written:
    """Sorted, so that no draw but the first depends on the order of a list."""
    return draw.pick(values[0], sorted(values)) if len(values) > 1 else values[0]


def _counts(
    total: int, priors: dict[str, Written], chances: dict[str, Written], language: Language
) -> dict[str, dict[str, Written]]:
    counts: dict[str, dict[str, Written]] = {key: {} for key in COUNTS}
    for name, prior in priors.items():
        group, chance = total * prior.value, chances[name].value
        for key, n in zip(COUNTS, (group, group * chance, group * (1 - chance)), strict=True):
            counts[key][name] = Written(n, language.number(f"{int(n):,}"), language)
    return counts


def _written_like(value: Fraction, like: Written) -> Written:
    text, ends = str(value), (value * 10**6).denominator == 1
    with speaking(like.language):
        if ends and "%" in like.text:
            text = with_percent_sign(decimal(value * 100, 4))
        elif ends and {".", like.language.decimal} & set(like.text):
            text = decimal(value, 6)
    return Written(value, text, like.language)


def told_apart(answer: Fraction, mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """With some numbers a slip gives the answer, or what another slip gives. It goes unnamed."""
    kept: dict[Value, Mistake | None] = {answer: None}
    for mistake in mistakes:
        kept.setdefault(mistake.value, mistake)
    return tuple(filter(None, kept.values()))


def read_story_problem(keys: Keys, question: str, hint: str) -> StoryProblem | None:
    before = len(keys.faults)
    seen, unseen = (keys.text(key, key == "seen").removesuffix(".") for key in ("seen", "unseen"))
    then, then_unseen = (keys.text(key).removesuffix(".") for key in ("then", "then_unseen"))
    happened, then_happened = (keys.flag(key, True) for key in ("happened", "then_happened"))
    if not then and (then_unseen or not then_happened):
        keys.fault("then", tr("is missing. It says what the second clue is."))
    ask, given = keys.text("ask", True), keys.table("stories", True)
    stories = tuple(_story(keys, str(name), each, bool(then)) for name, each in given.items())
    problem = StoryProblem(
        question,
        hint,
        seen,
        "" if happened else unseen or _not(seen),
        then,
        "" if then_happened else then_unseen or _not(then),
        ask,
        stories,
        tuple(keys.texts("names")),
        keys.text("moral"),
        tuple(keys.texts("mistakes")),
        read_givens(keys),
        keys.text("noun"),
        _total(keys),
        keys.language,
    )
    numbers_read = len(keys.faults) == before
    names = [story.name for story in stories]
    if ask and stories and ask not in names:
        keys.fault(
            "ask",
            tr(
                "is “{given}”, which is not one of the stories: {known}.",
                given=ask[:40],
                known=", ".join(names),
            ),
        )
    known = [slip.id for slip in DERIVED]
    for id in sorted(set(problem.wanted) - set(known)):
        keys.unknown("mistakes", id, known)
    if stories:
        _check_gaps(keys, problem)
        if not 2 <= len(stories) <= MOST_STORIES:
            keys.fault(
                "stories",
                tr("must have 2 to {most} entries, not {n}.", most=MOST_STORIES, n=len(stories)),
            )
        elif numbers_read:
            _check_numbers(keys, problem)
    if len(keys.faults) == before:
        _check_whole(keys, problem)
    return problem if len(keys.faults) == before else None


def _not(clause: str) -> str:
    return tr("“{clause}” does not happen", clause=clause)


def _total(keys: Keys) -> int:
    if (total := keys.take("total")) is None:
        return 0
    if type(total) is not int or total < 1:
        keys.fault("total", tr("must be a whole number from 1, with no quotes."))
        return 1
    if "then" in keys:
        keys.fault("total", tr("cannot go with a second clue."))
    return total


def _story(outer: Keys, name: str, given: object, two_clues: bool) -> Story:
    keys = outer.inner(f"stories.{name}", given)

    def chances(key: str, needed: bool) -> tuple[Written, ...]:
        numbers = tuple(
            filter(None, (keys.as_number(key, each) for each in keys.values(key, needed)))
        )
        for number in (each for each in numbers if not 0 <= each.value <= 1):
            text = number.text
            cause = tr("has {text}, but a chance runs from 0 to 1, or 0% to 100%.", text=text)
            if 1 < number.value <= 100 and "%" not in text:
                cause += " " + tr('For a percentage, write "{text}%".', text=text)
            keys.fault(key, cause)
        return numbers

    clause = keys.text("story").removesuffix(".") or tr("the story is “{name}”", name=name)
    story = Story(
        name, clause, chances("prior", False), chances("chance", True), chances("second", two_clues)
    )
    if story.seconds and not two_clues:
        keys.fault("second", tr("needs a “then” beside “seen”, to say what the second clue is."))
    keys.finish()
    return story


def _check_gaps(keys: Keys, problem: StoryProblem) -> None:
    names = [story.name for story in problem.stories]
    texts = {key: getattr(problem, key) for key in ("question", "hint", "seen", "then", "moral")}
    if problem.givens:
        texts[problem.givens.form] = " ".join(problem.givens.texts)
    numbers = NUMBERS if problem.then else (*NUMBERS[:2], *(COUNTS if problem.total else ()))
    for key, text in texts.items():
        for gap in GAP.finditer(text):
            # With neither a story nor a number's name, it is mathematics: \text{e.g}
            if (gap[1] in names) != (gap[2] in numbers):
                forms = either([f"{{STORY.{number}}}" for number in numbers])
                keys.fault(
                    key,
                    tr(
                        "has {gap}. Write {forms}, with one of: {known}.",
                        gap=gap[0],
                        forms=forms,
                        known=", ".join(names),
                    ),
                )
    gaps = {(gap[1], gap[2]) for gap in GAP.finditer(problem.shown)}
    quoted = {(name, COUNTS.get(number, number)) for name, number in gaps}
    quoted |= {(name, "prior") for name in names if {(name, "seen"), (name, "unseen")} <= gaps}
    priors_quoted = any(number == "prior" for _, number in quoted)
    for story in problem.stories:
        unquoted = {"prior": story.priors * (not priors_quoted)}
        unquoted["chance"] = story.chances * ((story.name, "chance") not in quoted)
        unquoted["second"] = story.seconds * ((story.name, "second") not in quoted)
        for key, values in unquoted.items():
            if len(values) > 1 and problem.question:  # the words would stay as the answer moved
                keys.fault(
                    f"stories.{story.name}.{key}",
                    tr(
                        "is a list, so the question must quote it as {gap}. "
                        "Or give just the one number that the question has.",
                        gap=f"{{{story.name}.{key}}}",
                    ),
                )


def _check_numbers(keys: Keys, problem: StoryProblem) -> None:
    """For every draw, and not just the first."""
    given = [story.priors for story in problem.stories if story.priors]
    left_out = len(problem.stories) - len(given)
    longest = max(map(len, given), default=0)
    if left_out > 1:
        return keys.fault(
            "stories", tr("has {n} with no prior. Only one can take the rest.", n=left_out)
        )
    if left_out:
        sums = [[max(values) for values in given]]
    elif {len(values) for values in given} <= {1, longest}:
        sums = [[values[place % len(values)] for values in given] for place in range(longest)]
    else:
        return keys.fault(
            "stories",
            tr("has lists of priors that differ in length. Leave one prior out, to take the rest."),
        )
    for priors in sums:
        total, written = (
            sum(each.value for each in priors),
            " + ".join(each.text for each in priors),
        )
        if total > 1:
            cause = tr("has priors that add up to more than 100%: {sum}.", sum=written)
            return keys.fault("stories", cause)
        if total < 1 and not left_out:
            cause = tr("has priors that add up to less than 100%: {sum}.", sum=written)
            return keys.fault("stories", cause)
    never = int(bool(problem.unseen))  # the chance that rules a story out
    no_rest = sum(each.value for each in sums[0]) == 1
    if all(
        any(each.value == never for each in story.chances)
        or any(each.value == bool(problem.then_unseen) for each in story.seconds)
        or (min(story.priors).value == 0 if story.priors else no_rest)
        for story in problem.stories
    ):
        keys.fault(
            "stories", tr("has numbers with which the evidence is impossible in every story.")
        )


def _check_whole(keys: Keys, problem: StoryProblem) -> None:
    """What the question gives as a count must be one, at every draw."""
    priors = {story.name: [each.value for each in story.priors] for story in problem.stories}
    given = list(filter(None, priors.values()))
    # Every rest is the first one, moved by steps from one number of a list to another.
    rests = [1 - sum(each[0] for each in given), *(n - each[0] for each in given for n in each)]
    shares = {
        story.name: {
            "prior": priors[story.name] or rests,
            "chance": [each.value for each in story.chances],
            "second": [each.value for each in story.seconds],
        }
        for story in problem.stories
    }
    for gap in GAP.finditer(" ".join([problem.shown, problem.hint, problem.moral])):
        if gap[3] and gap[1] in shares:
            values = shares[gap[1]].get(gap[2])
            if not values or any(value * int(gap[3]) % 1 for value in values):
                keys.fault(
                    "stories", tr("has a number with which {gap} is not a whole count.", gap=gap[0])
                )
    for name, share in shares.items():
        groups = [problem.total * prior for prior in share["prior"]]
        common = gcd(*map(int, groups))
        if any(n % 1 for n in [*groups, *(common * chance for chance in share["chance"])]):
            keys.fault(
                "total",
                tr(
                    "is {total}, with which “{name}” has no whole counts.",
                    total=problem.total,
                    name=name,
                ),
            )
