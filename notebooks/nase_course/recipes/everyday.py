"""Practice from outside the game, for the skills that are not Bayes problems."""

from fractions import Fraction

from nase_edu.support.language import english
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
        question=f"Of {total} {people}, {sizes[first]} {first[0]} and {sizes[second]} {second[0]}. "
        f"That includes {both} who do both.\n\nYou meet one who {given[1]}. What is the chance "
        f"that this person {asked[1]}?",
        answer=Fraction(both, sizes[given]),
        hint=f"You know that this person {given[1]}. How many people could it be?",
        solution=(
            f"Only the {sizes[given]} who {given[0]} count.",
            f"Of these, {both} {asked[0]}: {share(both, sizes[given])}.",
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(both, sizes[asked]),
                f"That is the chance that somebody who {asked[1]} also {given[1]}.",
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(both, total),
                f"You counted out of all {total}. But you know that this person {given[1]}.",
            ),
            Mistake(
                slips.NO_UPDATE,
                Fraction(sizes[asked], total),
                f"That is the chance for anyone at all. But you know that this person {given[1]}.",
            ),
        ),
    )


@recipe("skaters-and-caps", english("Skaters and caps"), outside=True)
def skaters_and_caps(draw: Draw) -> Problem:
    return _one_way(draw, "people in a park", ("skate", "skates"), ("wear a cap", "wears a cap"))


@recipe("streamers-and-gamers", english("Streamers and gamers"), outside=True)
def streamers_and_gamers(draw: Draw) -> Problem:
    streams, plays = ("stream", "streams"), ("play every day", "plays every day")
    return _one_way(draw, "members of a games club", streams, plays)


@recipe("two-playlists", english("Two playlists"), outside=True)
def two_playlists(draw: Draw) -> Problem:
    ours = [draw.pick(n, range(2, 21, 2)) for n in (4, 10, 6)]
    theirs = [draw.pick(n, range(2, 21, 2)) for n in (4, 16, 20)]
    need(sum(ours) % 10 == sum(theirs) % 10 == 0)
    rows = [["Noor", *ours], ["Ben", *theirs]]
    return Problem(
        question="Noor and Ben each have a playlist. Shuffle picks one of its songs at random."
        "\n\nNoor’s playlist is on. What is the chance that the first song is rap?",
        table=table("Number of songs", ["Playlist", "Rap", "Pop", "Rock"], rows),
        answer=Fraction(ours[0], sum(ours)),
        hint="You know whose playlist it is. Cover the other one.",
        solution=(
            f"Noor has {added(ours)} songs.",
            f"Of these, {ours[0]} are rap: {share(ours[0], sum(ours))}.",
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(ours[0], ours[0] + theirs[0]),
                "That is the share of the rap songs that are Noor’s. "
                "But we know whose playlist is on.",
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(ours[0], sum(ours + theirs)),
                "You counted out of both playlists. Only Noor’s is on.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, 3),
                "There are three kinds of song, but not the same number of each.",
            ),
        ),
    )


def _narrowed(draw: Draw, setting: str) -> Problem:
    """The `setting` has gaps for how many equally likely things there were, and are."""
    doubt, left = draw.pick(5, range(4, 9)), draw.pick(2, range(1, 6))
    need(left < doubt)
    before, after = 2**doubt, 2**left
    halves = " → ".join(str(before >> step) for step in range(doubt - left + 1))
    return Problem(
        question=f"{setting.format(before, after)}\n\nHow many bits did that tell you?",
        kind="bits",
        answer=Fraction(doubt - left),
        hint="One bit halves what is left. How many halvings was this worth?",
        solution=(f"Halve until {after} are left: {halves}.", "Each halving is one bit."),
        mistakes=(
            Mistake(
                slips.LEFT_NOT_GAINED,
                Fraction(left),
                f"That is the doubt left among {after}. How much doubt has gone?",
            ),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(before - after),
                "That is how many were ruled out. Count the halvings.",
            ),
        ),
    )


@recipe("secret-gift", english("Who left the gift?"), outside=True)
def secret_gift(draw: Draw) -> Problem:
    return _narrowed(
        draw,
        "One of {} people left you a gift, and each is as likely. Then you see green ink on the "
        "tag. Only {} of them write in green.",
    )


@recipe("escape-room", english("The escape room"), outside=True)
def escape_room(draw: Draw) -> Problem:
    return _narrowed(
        draw,
        "The lock of an escape room has {} codes, all equally likely. You solve a riddle, and "
        "only {} codes fit it.",
    )


@recipe("two-ways-to-the-gig", english("Two ways to the gig"), outside=True)
def two_ways_to_the_gig(draw: Draw) -> Problem:
    trips = draw.any_of(20, 10, 25), draw.any_of(50, 100)
    late = draw.pick(6, range(2, 9)), draw.pick(10, range(4, 17))
    bus, tram = map(Fraction, late, trips)
    need(tram < bus <= Fraction(1, 2))
    return Problem(
        question=f"The bus is late on {late[0]} trips in {trips[0]}, and the tram on {late[1]} in "
        f"{trips[1]}. Kit takes the bus to a gig, and gets there on time.\n\nHow much extra risk "
        "of being late did Kit take, as a chance?",
        answer=bus - tram,
        hint="Forget how it turned out. Find each risk, and then the gap between them.",
        solution=(
            f"The risk is {percent(bus)} by bus, and {percent(tram)} by tram.",
            f"The extra risk is {percent(bus)} − {percent(tram)} = {percent(bus - tram)}. Kit "
            "made the worse choice, and got away with it.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                "It worked out, but Kit could not know that. Compare the risks beforehand.",
            ),
            Mistake(
                slips.RISK_FOR_COST,
                bus,
                "That is the whole risk of the bus. The tram had some risk too.",
            ),
        ),
    )


@recipe("saved-penalty", english("The saved penalty"), outside=True)
def saved_penalty(draw: Draw) -> Problem:
    left, middle = draw.percent(25, 15, 45, 5), draw.percent(15, 5, 25, 5)
    right = 1 - left - middle
    return Problem(
        question=f"A keeper dives left for {percent(left)} of penalties and right for "
        f"{percent(right)}, and stays put for the rest. She saves every shot that comes her way, "
        "and no others. "
        "Zara shoots down the middle. Saved!\n\nBefore the kick, what was the chance that this "
        "shot would score?",
        answer=1 - middle,
        hint="Forget how it turned out. What must the keeper do for this shot to go in?",
        solution=(
            f"It goes in if the keeper dives: {percent(left)} + {percent(right)} = "
            f"{percent(1 - middle)}.",
            "Judge the shot by that chance, and not by this one kick.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                "It was saved, but Zara could not know that. How often would such a shot score?",
            ),
            Mistake(
                slips.OPPOSITE, middle, "That is the risk of a save. We want the chance of a goal."
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(2, 3),
                "The keeper has three moves, but does not make them equally often.",
            ),
        ),
    )


@recipe("trick-shot", english("The trick shot"), outside=True)
def trick_shot(draw: Draw) -> Problem:
    points, chance = draw.any_of(50, 20, 30, 40, 60, 80), draw.percent(20, 10, 40)
    return Problem(
        question=f"In a video game, a trick shot works {percent(chance)} of the time. It scores "
        f"{points} points if it works, and none if not. Leo tries it once, and it works!\n\nHow "
        "many points is a try worth, on average?",
        kind="number",
        answer=points * chance,
        hint="Imagine 10 tries. How many points do they score in all?",
        solution=(
            f"Of 10 tries, about {10 * chance} would work: {10 * chance} × {points} = "
            f"{10 * chance * points} points.",
            f"That is {10 * chance * points} ÷ 10 = {points * chance} points a try.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(points),
                "That is what Leo got this time. Most tries score nothing.",
            ),
            Mistake(
                slips.UNWEIGHTED,
                Fraction(points, 2),
                "That would be right if it worked half of the time.",
            ),
        ),
    )
