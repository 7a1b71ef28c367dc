"""Practice from outside the game, for the skills that are not Bayes problems."""

from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, percent, share
from nase_edu.teaching.marking.slips import Mistake


def _one_way(draw: Draw, people: str, first: tuple[str, str], second: tuple[str, str]) -> Problem:
    """Two groups overlap, and either may be the given one. Each is as in ("skate", "skates")."""
    total, both = draw.any_of(300, 100, 200), draw.pick(12, range(6, 25, 3))
    sizes = {first: draw.any_of(20, 25, 30), second: draw.any_of(40, 50, 60, 75)}
    need(both < sizes[first])
    given, asked = draw.any_of((second, first), (first, second))
    return Problem(
        question=tr(
            "Of {total} {people}, {firsts} {first} and {seconds} {second}. That includes {both} "
            "who do both.\n\n"
            "You meet one who {given}. What is the chance that this person {asked}?",
            total=total,
            people=people,
            firsts=sizes[first],
            first=first[0],
            seconds=sizes[second],
            second=second[0],
            both=both,
            given=given[1],
            asked=asked[1],
        ),
        answer=Fraction(both, sizes[given]),
        hint=tr("You know that this person {given}. How many people could it be?", given=given[1]),
        solution=(
            tr("Only the {n} who {given} count.", n=sizes[given], given=given[0]),
            tr(
                "Of these, {both} {asked}: {share}.",
                both=both,
                asked=asked[0],
                share=share(both, sizes[given]),
            ),
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(both, sizes[asked]),
                tr(
                    "That is the chance that somebody who {asked} also {given}.",
                    asked=asked[1],
                    given=given[1],
                ),
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(both, total),
                tr(
                    "You counted out of all {total}. But you know that this person {given}.",
                    total=total,
                    given=given[1],
                ),
            ),
            Mistake(
                slips.NO_UPDATE,
                Fraction(sizes[asked], total),
                tr(
                    "That is the chance for anyone at all. But you know that this person {given}.",
                    given=given[1],
                ),
            ),
        ),
    )


@recipe("skaters-and-caps", english("Skaters and caps"), outside=True)
def skaters_and_caps(draw: Draw) -> Problem:
    return _one_way(
        draw,
        tr("people in a park", context="after “of 300”"),
        (tr("skate", context="after “those who”"), tr("skates", context="after “one who”")),
        (
            tr("wear a cap", context="after “those who”"),
            tr("wears a cap", context="after “one who”"),
        ),
    )


@recipe("streamers-and-gamers", english("Streamers and gamers"), outside=True)
def streamers_and_gamers(draw: Draw) -> Problem:
    streams, plays = (
        (tr("stream", context="after “those who”"), tr("streams", context="after “one who”")),
        (
            tr("play every day", context="after “those who”"),
            tr("plays every day", context="after “one who”"),
        ),
    )
    return _one_way(draw, tr("members of a games club", context="after “of 300”"), streams, plays)


@recipe("two-playlists", english("Two playlists"), outside=True)
def two_playlists(draw: Draw) -> Problem:
    ours = [draw.pick(n, range(2, 21, 2)) for n in (4, 10, 6)]
    theirs = [draw.pick(n, range(2, 21, 2)) for n in (4, 16, 20)]
    need(sum(ours) % 10 == sum(theirs) % 10 == 0)
    rows = [[tr("Noor", context="first name"), *ours], [tr("Ben", context="first name"), *theirs]]
    return Problem(
        question=tr(
            "Noor and Ben each have a playlist. Shuffle picks one of its songs at random.\n\n"
            "Noor’s playlist is on. What is the chance that the first song is rap?"
        ),
        table=table(
            tr("Number of songs"), [tr("Playlist"), tr("Rap"), tr("Pop"), tr("Rock")], rows
        ),
        answer=Fraction(ours[0], sum(ours)),
        hint=tr("You know whose playlist it is. Cover the other one."),
        solution=(
            tr("Noor has {sum} songs.", sum=added(ours)),
            tr("Of these, {rap} are rap: {share}.", rap=ours[0], share=share(ours[0], sum(ours))),
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(ours[0], ours[0] + theirs[0]),
                tr(
                    "That is the share of the rap songs that are Noor’s. But we know whose "
                    "playlist is on."
                ),
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(ours[0], sum(ours + theirs)),
                tr("You counted out of both playlists. Only Noor’s is on."),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, 3),
                tr("There are three kinds of song, but not the same number of each."),
            ),
        ),
    )


def _narrowed(draw: Draw, setting: str) -> Problem:
    """The English `setting` has gaps for how many equally likely things there were, and are."""
    doubt, left = draw.pick(5, range(4, 9)), draw.pick(2, range(1, 6))
    need(left < doubt)
    before, after = 2**doubt, 2**left
    halves = " → ".join(str(before >> step) for step in range(doubt - left + 1))
    return Problem(
        question=tr(
            "{setting}\n\nHow many bits did that tell you?",
            setting=tr(setting, before=before, after=after),
        ),
        kind="bits",
        answer=Fraction(doubt - left),
        hint=tr("One bit halves what is left. How many halvings was this worth?"),
        solution=(
            tr("Halve until {after} are left: {halves}.", after=after, halves=halves),
            tr("Each halving is one bit."),
        ),
        mistakes=(
            Mistake(
                slips.LEFT_NOT_GAINED,
                Fraction(left),
                tr("That is the doubt left among {after}. How much doubt has gone?", after=after),
            ),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(before - after),
                tr("That is how many were ruled out. Count the halvings."),
            ),
        ),
    )


@recipe("secret-gift", english("Who left the gift?"), outside=True)
def secret_gift(draw: Draw) -> Problem:
    return _narrowed(
        draw,
        english(
            "One of {before} people left you a gift, and each is as likely. Then you see green "
            "ink on the tag. Only {after} of them write in green."
        ),
    )


@recipe("escape-room", english("The escape room"), outside=True)
def escape_room(draw: Draw) -> Problem:
    return _narrowed(
        draw,
        english(
            "The lock of an escape room has {before} codes, all equally likely. You solve a "
            "riddle, and only {after} codes fit it."
        ),
    )


@recipe("two-ways-to-the-gig", english("Two ways to the gig"), outside=True)
def two_ways_to_the_gig(draw: Draw) -> Problem:
    trips = draw.any_of(20, 10, 25), draw.any_of(50, 100)
    late = draw.pick(6, range(2, 9)), draw.pick(10, range(4, 17))
    bus, tram = map(Fraction, late, trips)
    need(tram < bus <= Fraction(1, 2))
    return Problem(
        question=tr(
            "The bus is late on {bus_late} trips in {bus_trips}, and the tram on {tram_late} in "
            "{tram_trips}. Kit takes the bus to a gig, and gets there on time.\n\n"
            "How much extra risk of being late did Kit take, as a chance?",
            bus_late=late[0],
            bus_trips=trips[0],
            tram_late=late[1],
            tram_trips=trips[1],
        ),
        answer=bus - tram,
        hint=tr("Forget how it turned out. Find each risk, and then the gap between them."),
        solution=(
            tr(
                "The risk is {bus} by bus, and {tram} by tram.",
                bus=percent(bus),
                tram=percent(tram),
            ),
            tr(
                "The extra risk is {bus} − {tram} = {extra}. Kit made the worse choice, and got "
                "away with it.",
                bus=percent(bus),
                tram=percent(tram),
                extra=percent(bus - tram),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                tr("It worked out, but Kit could not know that. Compare the risks beforehand."),
            ),
            Mistake(
                slips.RISK_FOR_COST,
                bus,
                tr("That is the whole risk of the bus. The tram had some risk too."),
            ),
        ),
    )


@recipe("saved-penalty", english("The saved penalty"), outside=True)
def saved_penalty(draw: Draw) -> Problem:
    left, middle = draw.percent(25, 15, 45, 5), draw.percent(15, 5, 25, 5)
    right = 1 - left - middle
    return Problem(
        question=tr(
            "A keeper dives left for {left} of penalties and right for {right}, and stays put "
            "for the rest. She saves every shot that comes her way, and no others. Zara shoots "
            "down the middle. Saved!\n\n"
            "Before the kick, what was the chance that this shot would score?",
            left=percent(left),
            right=percent(right),
        ),
        answer=1 - middle,
        hint=tr("Forget how it turned out. What must the keeper do for this shot to go in?"),
        solution=(
            tr(
                "It goes in if the keeper dives: {left} + {right} = {goal}.",
                left=percent(left),
                right=percent(right),
                goal=percent(1 - middle),
            ),
            tr("Judge the shot by that chance, and not by this one kick."),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                tr(
                    "It was saved, but Zara could not know that. How often would such a shot score?"
                ),
            ),
            Mistake(
                slips.OPPOSITE,
                middle,
                tr("That is the risk of a save. We want the chance of a goal."),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(2, 3),
                tr("The keeper has three moves, but does not make them equally often."),
            ),
        ),
    )


@recipe("trick-shot", english("The trick shot"), outside=True)
def trick_shot(draw: Draw) -> Problem:
    points, chance = draw.any_of(50, 20, 30, 40, 60, 80), draw.percent(20, 10, 40)
    return Problem(
        question=tr(
            "In a video game, a trick shot works {chance} of the time. It scores {points} points "
            "if it works, and none if not. Leo tries it once, and it works!\n\n"
            "How many points is a try worth, on average?",
            chance=percent(chance),
            points=points,
        ),
        kind="number",
        answer=points * chance,
        hint=tr("Imagine 10 tries. How many points do they score in all?"),
        solution=(
            tr(
                "Of 10 tries, about {hits} would work: {hits} × {points} = {total} points.",
                hits=10 * chance,
                points=points,
                total=10 * chance * points,
            ),
            tr(
                "That is {total} ÷ 10 = {average} points a try.",
                total=10 * chance * points,
                average=points * chance,
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(points),
                tr("That is what Leo got this time. Most tries score nothing."),
            ),
            Mistake(
                slips.UNWEIGHTED,
                Fraction(points, 2),
                tr("That would be right if it worked half of the time."),
            ),
        ),
    )
