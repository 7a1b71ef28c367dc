"""Stories that need no sum. One fact changes from draw to draw, and the answer turns with it."""

from dataclasses import dataclass

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens, headline, speech
from nase_edu.teaching.exercises.recipe import Draw, recipe
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.slips import Mistake, Slip

UP, DOWN, LEVEL = range(3)
MOVES = ("The chance goes up.", "The chance goes down.", "The chance stays as it was.")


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
        answer=options[twist.way],
        praise=f"That’s right! {twist.reason}",
        hint=hint,
        solution=(twist.reason, options[twist.way]),
        mistakes=tuple(Mistake(slip, options[way], hint) for way, slip in wrong.items()),
    )


@recipe("crumbs-on-the-sofa", english("Crumbs on the sofa"), outside=True)
def crumbs_on_the_sofa(draw: Draw) -> Problem:
    suspect, other = draw.any_of(("Ben", "Ava"), ("Noor", "Max"), ("Yuki", "Sam"))
    twist = draw.any_of(
        Twist(
            LEVEL,
            f"{other} leaves crumbs just as often.",
            "You would find crumbs just as often for either of them, so the crumbs say nothing.",
        ),
        Twist(
            UP,
            f"{other} hardly ever leaves crumbs.",
            f"Crumbs turn up more often when it was {suspect}, so they point to {suspect}.",
        ),
        Twist(
            DOWN,
            f"{other} leaves crumbs every single time.",
            f"Crumbs fit {suspect}, but they fit {other} even better.",
        ),
    )
    return _which_way(
        twist,
        f"Either {suspect} or {other} ate the last biscuit.\n\nMum and Dad both know their "
        f"children. What do the crumbs do to the chance that it was {suspect}?",
        speech(
            ("Dad", f"Look, crumbs! {suspect} leaves crumbs more often than not, but not always."),
            ("Mum", twist.fact),
        ),
        "Which of the two is more likely to leave crumbs?",
    )


@recipe("stolen-bikes", english("Thieves love these bikes"), outside=True)
def stolen_bikes(draw: Draw) -> Problem:
    colour = draw.any_of("black", "blue", "red")
    twist = draw.any_of(
        Twist(
            DOWN,
            "nearly all",
            f"Nearly all bikes are {colour}, yet they make up only half of the stolen ones.",
        ),
        Twist(
            LEVEL,
            "half",
            f"Half of all bikes are {colour}, so they are stolen just as often as you would "
            "expect.",
        ),
        Twist(
            UP, "very few", f"Very few bikes are {colour}, yet they are half of the stolen ones."
        ),
    )
    return _which_way(
        twist,
        f"In this town, {twist.fact} of the bikes are {colour}. Is a {colour} bike in more danger "
        "than another bike?",
        headline(
            f"Half of all stolen bikes are {colour}!", "“Paint yours today,” says a paint shop."
        ),
        f"If thieves did not care about colour, how many of the stolen bikes would be {colour}?",
        backwards=slips.BASE_RATE,
        imagined=slips.BASE_RATE,
        options=("It is in more danger.", "It is in less danger.", "It is in the same danger."),
    )


@recipe("no-letter-home", english("No letter home"), outside=True)
def no_letter_home(draw: Draw) -> Problem:
    pupil = draw.any_of("Leo", "Pia", "Ravi")
    twist = draw.any_of(
        Twist(
            UP,
            "She writes home about most pupils who fail, and never about those who pass.",
            "A fail would probably have brought a letter, so the silence is good news.",
        ),
        Twist(
            DOWN,
            "She writes home about most pupils who pass, and never about those who fail.",
            "A pass would probably have brought a letter, so the silence is bad news.",
        ),
        Twist(
            LEVEL,
            "She writes home about most pupils who fail. But she has not marked the tests yet.",
            "There would be no letter yet either way, so the silence says nothing.",
        ),
    )
    return _which_way(
        twist,
        f"Jo is right. What does the silence do to the chance that {pupil} passed?",
        speech((pupil, "Our teacher has sent no letter home about my test."), ("Jo", twist.fact)),
        "Would a letter have come by now after a pass? Would one have come after a fail?",
        missed=slips.UNCHOSEN,
    )


@recipe("the-other-parcel", english("The other parcel"), outside=True)
def the_other_parcel(draw: Draw) -> Problem:
    sister = draw.any_of("Rosa", "Mia", "Asha")
    twist = draw.any_of(
        Twist(
            DOWN,
            "I peeked inside both. I usually take the best for myself.",
            f"{sister} would probably have taken the headphones, and she passed this parcel over.",
        ),
        Twist(
            LEVEL,
            "I usually grab the best for myself. But I could not tell which was which.",
            f"{sister} knew nothing about the parcels, so her choice tells you nothing.",
        ),
        Twist(
            UP,
            "I peeked inside both. I usually leave the best for you.",
            f"{sister} knew where the headphones were, and she probably left them for you.",
        ),
    )
    return _which_way(
        twist,
        "One parcel holds headphones, which you both want. The other holds socks. Your sister "
        "takes one, and leaves you the other.\n\nShe is telling the truth. What does her choice do "
        "to the chance that you have the headphones?",
        speech((sister, twist.fact)),
        "What did she know when she chose? What would she do with that?",
        missed=slips.UNCHOSEN,
    )


@recipe("second-witness", english("A second witness"), outside=True)
def second_witness(draw: Draw) -> Problem:
    suspect = draw.any_of("Max", "Zed", "Lou")
    twist = draw.any_of(
        Twist(
            LEVEL,
            f"Yes, it was {suspect}! I was not there, but Ana told me.",
            "Bo only repeats what Ana said, and you have counted that already.",
        ),
        Twist(
            UP,
            f"I have not spoken to Ana. I was on the stairs, and I think I saw {suspect} do it.",
            "Bo saw it for himself, so his word is a new clue that points the same way.",
        ),
        Twist(
            DOWN,
            f"I have not spoken to Ana. I think I saw {suspect} in the library at the time.",
            "Bo saw something for himself, and it points the other way. Both clues count.",
        ),
    )
    return _which_way(
        twist,
        "Somebody set off the fire alarm. You hear Ana first, and then Bo. Both are honest.\n\n"
        f"After Ana, what do Bo’s words do to the chance that it was {suspect}?",
        speech(("Ana", f"I think I saw {suspect} do it."), ("Bo", twist.fact)),
        "Does Bo know anything that you have not already heard from Ana?",
        missed=slips.ONE_STEP,
        imagined=slips.INDEPENDENT,
    )


@recipe("lunch-poll", english("The great lunch poll"), outside=True)
def lunch_poll(draw: Draw) -> Problem:
    dish = draw.any_of("curry", "pasta", "stew")
    twist = draw.any_of(
        Twist(
            DOWN,
            "We asked pupils who were queuing for a second helping.",
            f"Pupils who dislike the {dish} do not queue for more, so the poll missed them.",
        ),
        Twist(
            LEVEL,
            "We asked hundreds of pupils, whose names we drew from a hat.",
            "A hat favours nobody, so the pupils in the poll are like the whole school.",
        ),
        Twist(
            UP,
            "We asked pupils who had left some of it on their plates.",
            f"Pupils who like the {dish} mostly eat it up, so the poll missed many of them.",
        ),
    )
    return _which_way(
        twist,
        f"Everybody has tried it. In the whole school, how many probably like the {dish}?",
        headline(f"Seven in ten like the new {dish}!", twist.fact),
        "Who had no chance of being asked? What would they have said?",
        missed=slips.HOW_CHOSEN,
        options=("More than seven in ten.", "Fewer than seven in ten.", "About seven in ten."),
    )
