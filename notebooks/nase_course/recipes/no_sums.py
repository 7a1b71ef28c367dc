"""Stories that need no sum. One fact changes from draw to draw, and the answer turns with it."""

from dataclasses import dataclass

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens, headline, speech
from nase_edu.teaching.exercises.recipe import Draw, recipe
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.slips import Mistake, Slip

UP, DOWN, LEVEL = range(3)
MOVES = (
    english("The chance goes up."),
    english("The chance goes down."),
    english("The chance stays as it was."),
)


@dataclass(frozen=True)
class Twist:
    way: int  # in which it moves the answer
    fact: str
    reason: str


def _which_way(
    twist: Twist,
    question: str,
    shown: Givens,
    hint: str,
    *,
    missed: Slip = slips.NO_UPDATE,
    backwards: Slip = slips.BACKWARDS,
    imagined: Slip = slips.NO_CLUE,
    options: tuple[str, str, str] = MOVES,
) -> Problem:
    """A clue can be `missed`, or read `backwards`. Where there is none, one can be `imagined`."""
    if twist.way == LEVEL:
        wrong = {UP: imagined, DOWN: slips.SUSPICIOUS}
    else:
        wrong = {LEVEL: missed, UP + DOWN - twist.way: backwards}
    return Problem(
        question=question,
        table=shown,
        kind="choice",
        answer=tr(options[twist.way]),
        praise=tr("That’s right! {reason}", reason=twist.reason),
        hint=hint,
        solution=(twist.reason, tr(options[twist.way])),
        mistakes=tuple(Mistake(slip, tr(options[way]), hint) for way, slip in wrong.items()),
    )


@recipe("crumbs-on-the-sofa", english("Crumbs on the sofa"), outside=True)
def crumbs_on_the_sofa(draw: Draw) -> Problem:
    suspect, other = draw.any_of(
        (tr("Ben", context="first name"), tr("Ava", context="first name")),
        (tr("Noor", context="first name"), tr("Max", context="first name")),
        (tr("Yuki", context="first name"), tr("Sam", context="first name")),
    )
    twist = draw.any_of(
        Twist(
            LEVEL,
            tr("{other} leaves crumbs just as often.", other=other),
            tr(
                "You would find crumbs just as often for either of them, so the crumbs say nothing."
            ),
        ),
        Twist(
            UP,
            tr("{other} hardly ever leaves crumbs.", other=other),
            tr(
                "Crumbs turn up more often when it was {suspect}, so they point to {suspect}.",
                suspect=suspect,
            ),
        ),
        Twist(
            DOWN,
            tr("{other} leaves crumbs every single time.", other=other),
            tr(
                "Crumbs fit {suspect}, but they fit {other} even better.",
                suspect=suspect,
                other=other,
            ),
        ),
    )
    return _which_way(
        twist,
        tr(
            "Either {suspect} or {other} ate the last biscuit.\n\n"
            "Mum and Dad both know their children. What do the crumbs do to the chance that it "
            "was {suspect}?",
            suspect=suspect,
            other=other,
        ),
        speech(
            (
                tr("Dad"),
                tr(
                    "Look, crumbs! {suspect} leaves crumbs more often than not, but not always.",
                    suspect=suspect,
                ),
            ),
            (tr("Mum"), twist.fact),
        ),
        tr("Which of the two is more likely to leave crumbs?"),
    )


@recipe("stolen-bikes", english("Thieves love these bikes"), outside=True)
def stolen_bikes(draw: Draw) -> Problem:
    colour = draw.any_of(
        tr("black", context="the bikes are …"),
        tr("blue", context="the bikes are …"),
        tr("red", context="the bikes are …"),
    )
    twist = draw.any_of(
        Twist(
            DOWN,
            tr("In this town, nearly all of the bikes are {colour}.", colour=colour),
            tr(
                "Nearly all bikes are {colour}, yet they make up only half of the stolen ones.",
                colour=colour,
            ),
        ),
        Twist(
            LEVEL,
            tr("In this town, half of the bikes are {colour}.", colour=colour),
            tr(
                "Half of all bikes are {colour}, so they are stolen just as often as you would "
                "expect.",
                colour=colour,
            ),
        ),
        Twist(
            UP,
            tr("In this town, very few of the bikes are {colour}.", colour=colour),
            tr("Very few bikes are {colour}, yet they are half of the stolen ones.", colour=colour),
        ),
    )
    return _which_way(
        twist,
        tr(
            "{fact} Is a {colour} bike in more danger than another bike?",
            fact=twist.fact,
            colour=colour,
        ),
        headline(
            tr("Half of all stolen bikes are {colour}!", colour=colour),
            tr("“Paint yours today,” says a paint shop."),
        ),
        tr(
            "If thieves did not care about colour, how many of the stolen bikes would be {colour}?",
            colour=colour,
        ),
        backwards=slips.BASE_RATE,
        imagined=slips.BASE_RATE,
        options=(
            english("It is in more danger."),
            english("It is in less danger."),
            english("It is in the same danger."),
        ),
    )


@recipe("no-letter-home", english("No letter home"), outside=True)
def no_letter_home(draw: Draw) -> Problem:
    pupil = draw.any_of(
        tr("Leo", context="first name"),
        tr("Pia", context="first name"),
        tr("Ravi", context="first name"),
    )
    twist = draw.any_of(
        Twist(
            UP,
            tr("She writes home about most pupils who fail, and never about those who pass."),
            tr("A fail would probably have brought a letter, so the silence is good news."),
        ),
        Twist(
            DOWN,
            tr("She writes home about most pupils who pass, and never about those who fail."),
            tr("A pass would probably have brought a letter, so the silence is bad news."),
        ),
        Twist(
            LEVEL,
            tr("She writes home about most pupils who fail. But she has not marked the tests yet."),
            tr("There would be no letter yet either way, so the silence says nothing."),
        ),
    )
    return _which_way(
        twist,
        tr("Jo is right. What does the silence do to the chance that {pupil} passed?", pupil=pupil),
        speech(
            (pupil, tr("Our teacher has sent no letter home about my test.")),
            (tr("Jo", context="first name"), twist.fact),
        ),
        tr("Would a letter have come by now after a pass? Would one have come after a fail?"),
        missed=slips.UNCHOSEN,
    )


@recipe("the-other-parcel", english("The other parcel"), outside=True)
def the_other_parcel(draw: Draw) -> Problem:
    sister = draw.any_of(
        tr("Rosa", context="first name"),
        tr("Mia", context="first name"),
        tr("Asha", context="first name"),
    )
    twist = draw.any_of(
        Twist(
            DOWN,
            tr("I peeked inside both. I usually take the best for myself."),
            tr(
                "{sister} would probably have taken the headphones, and she passed this parcel "
                "over.",
                sister=sister,
            ),
        ),
        Twist(
            LEVEL,
            tr("I usually grab the best for myself. But I could not tell which was which."),
            tr(
                "{sister} knew nothing about the parcels, so her choice tells you nothing.",
                sister=sister,
            ),
        ),
        Twist(
            UP,
            tr("I peeked inside both. I usually leave the best for you."),
            tr(
                "{sister} knew where the headphones were, and she probably left them for you.",
                sister=sister,
            ),
        ),
    )
    return _which_way(
        twist,
        tr(
            "One parcel holds headphones, which you both want. The other holds socks. Your "
            "sister takes one, and leaves you the other.\n\n"
            "She is telling the truth. What does her choice do to the chance that you have the "
            "headphones?"
        ),
        speech((sister, twist.fact)),
        tr("What did she know when she chose? What would she do with that?"),
        missed=slips.UNCHOSEN,
    )


@recipe("second-witness", english("A second witness"), outside=True)
def second_witness(draw: Draw) -> Problem:
    suspect = draw.any_of(
        tr("Max", context="first name"),
        tr("Zed", context="first name"),
        tr("Lou", context="first name"),
    )
    twist = draw.any_of(
        Twist(
            LEVEL,
            tr("Yes, it was {suspect}! I was not there, but Ana told me.", suspect=suspect),
            tr("Bo only repeats what Ana said, and you have counted that already."),
        ),
        Twist(
            UP,
            tr(
                "I have not spoken to Ana. I was on the stairs, and I think I saw {suspect} do it.",
                suspect=suspect,
            ),
            tr("Bo saw it for himself, so his word is a new clue that points the same way."),
        ),
        Twist(
            DOWN,
            tr(
                "I have not spoken to Ana. I think I saw {suspect} in the library at the time.",
                suspect=suspect,
            ),
            tr("Bo saw something for himself, and it points the other way. Both clues count."),
        ),
    )
    return _which_way(
        twist,
        tr(
            "Somebody set off the fire alarm. You hear Ana first, and then Bo. Both are "
            "honest.\n\n"
            "After Ana, what do Bo’s words do to the chance that it was {suspect}?",
            suspect=suspect,
        ),
        speech(
            (
                tr("Ana", context="first name"),
                tr("I think I saw {suspect} do it.", suspect=suspect),
            ),
            (tr("Bo", context="first name"), twist.fact),
        ),
        tr("Does Bo know anything that you have not already heard from Ana?"),
        missed=slips.ONE_STEP,
        imagined=slips.INDEPENDENT,
    )


@recipe("lunch-poll", english("The great lunch poll"), outside=True)
def lunch_poll(draw: Draw) -> Problem:
    dish = draw.any_of(
        tr("curry", context="the new dish, as a subject"),
        tr("pasta", context="the new dish, as a subject"),
        tr("stew", context="the new dish, as a subject"),
    )
    twist = draw.any_of(
        Twist(
            DOWN,
            tr("We asked pupils who were queuing for a second helping."),
            tr(
                "Pupils who dislike the {dish} do not queue for more, so the poll missed them.",
                dish=dish,
            ),
        ),
        Twist(
            LEVEL,
            tr("We asked hundreds of pupils, whose names we drew from a hat."),
            tr("A hat favours nobody, so the pupils in the poll are like the whole school."),
        ),
        Twist(
            UP,
            tr("We asked pupils who had left some of it on their plates."),
            tr(
                "Pupils who like the {dish} mostly eat it up, so the poll missed many of them.",
                dish=dish,
            ),
        ),
    )
    return _which_way(
        twist,
        tr(
            "Everybody has tried it. In the whole school, how many probably like the {dish}?",
            dish=dish,
        ),
        headline(tr("Seven in ten like the new {dish}!", dish=dish), twist.fact),
        tr("Who had no chance of being asked? What would they have said?"),
        missed=slips.HOW_CHOSEN,
        options=(
            english("More than seven in ten."),
            english("Fewer than seven in ten."),
            english("About seven in ten."),
        ),
    )
