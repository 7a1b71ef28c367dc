"""The fields of the form for each kind of exercise, in the reader's words."""

from typing import Literal, NamedTuple

from nase_edu.support.language import by_language, tr
from nase_edu.support.words import numeral
from nase_edu.teaching.exercises.finding import FORMS

Control = Literal["line", "lines", "list", "ticks", "flag", "rows", "grid"]


class Field(NamedTuple):
    key: str  # with a dot, it lies in a table
    label: str
    control: Control = "line"
    help: str = ""
    more: bool = False  # it waits until it is asked for
    examples: tuple[str, ...] = ()  # one, or one for each column
    columns: tuple[str, ...] = ()  # of rows
    marks: tuple[str, str] | None = None  # the key that names one of the rows, and its label


def kinds() -> dict[str, tuple[str, str]]:
    return {
        "number": (tr("A number", context="kind"), tr("Pupils type their answer.")),
        "choice": (tr("Multiple choice"), tr("Pupils pick one of your options.")),
        "bayes": (
            tr("A Bayes problem"),
            tr("You give the story, and its answer and mistakes are worked out."),
        ),
        "table": (
            tr("A two-way table", context="kind"),
            tr("Pupils fill it in, and then find a chance."),
        ),
        "tree": (
            tr("A tree diagram", context="kind"),
            tr("Pupils fill in its branches, and then find a chance."),
        ),
    }


def box_names() -> dict[str, str]:
    margins = {"a": "A", "not_a": tr("Not A"), "b": "B", "not_b": tr("Not B")}
    inner = {"both": tr("A and B"), "only_a": tr("Only A"), "only_b": tr("Only B")}
    return (
        {"total": tr("Everyone", context="box")}
        | margins
        | inner
        | {"neither": tr("Neither", context="box")}
    )


def about_gaps(kind: str) -> str:
    if kind == "table":
        return tr(
            "For new numbers, give several, as in 80; 100, and quote them as {total}, {a}, {b}, "
            "{both} or {only_a}."
        )
    if kind == "tree":
        return tr(
            "For new numbers, give several, as in 20%; 30%, and quote them in the question as {a}, "
            "{b_if_a} or {b_if_not_a}."
        )
    return ""


@by_language
def fields_for(kind: str, pictures: bool) -> tuple[Field, ...]:
    own = {"number": _number, "choice": _choice, "bayes": _bayes, "table": _table, "tree": _tree}
    return (
        Field("title", tr("Title")),
        Field("question", tr("Question", context="field"), "lines", _about_question(pictures)),
        *(own[kind]() if kind in own else [Field("kind", tr("Kind", context="field"))]),
        Field("hint", tr("Hint"), more=True),
        Field("headline", tr("A headline, with any small print"), "list", more=True),
        Field(
            "speech",
            tr("What people say"),
            "rows",
            more=True,
            columns=(tr("Who"), tr("Their words")),
        ),
        Field("table.caption", tr("The caption of a table"), more=True),
        Field(
            "table",
            tr("That table"),
            "grid",
            tr("Give each row a line, with | between its cells."),
            True,
        ),
        Field(
            "id", tr("The id in course.toml"), help=tr("Pupils’ work is kept under it."), more=True
        ),
    )


def _about_question(pictures: bool) -> str:
    if pictures:
        return tr(
            "The line that starts with ![ stands for your picture. You can move it or delete it."
        )
    return tr(
        "You can paste a table from a spreadsheet, start each line of a list with -, or write "
        r"mathematics as in $\frac{1}{2}$."
    )


def _number() -> list[Field]:
    columns = tr("Wrong answer"), tr("Your reply")
    return [
        Field("answer", tr("The right answer"), examples=(tr("2/7, 30% or £4.50"),)),
        _solution(),
        Field("mistakes", tr("Likely wrong answers"), "rows", columns=columns),
        Field(
            "tolerance", tr("How far off an answer may be"), examples=(tr("0.05 or 5%"),), more=True
        ),
    ]


def _choice() -> list[Field]:
    columns, marks = (tr("Option"), tr("Your reply")), ("answer", tr("Right", context="correct"))
    return [
        Field("options", tr("Options"), "rows", columns=columns, marks=marks),
        _solution(),
        Field("shuffle", tr("Shuffle the options"), "flag", more=True),
        _named_mistakes(),
    ]


def _bayes() -> list[Field]:
    return [
        Field(
            "seen",
            tr("The clue", context="field"),
            help=tr("Finish “We know that…”."),
            examples=(tr("Mia is late"),),
        ),
        Field(
            "stories",
            tr("The stories that could explain it"),
            "rows",
            tr(
                "If you leave one chance at first empty, it is what the others leave of 100%. For "
                "new numbers, give several, as in 20%; 30%, and quote them in the question as "
                "{a.prior}."
            ),
            columns=(
                tr("Name", context="field"),
                tr("It may be that…"),
                tr("Its chance at first"),
                tr("The clue’s chance then"),
                tr("The second clue’s chance then"),
            ),
            examples=("a", tr("it is raining"), *_percents(0.2, 0.5, 0.3)),
            marks=("ask", tr("To find")),
        ),
        Field("happened", tr("The clue did happen"), "flag", more=True),
        Field("unseen", tr("If it did not, the words for that"), more=True),
        Field("then", tr("A second clue", context="field"), more=True),
        Field("then_happened", tr("The second clue did happen"), "flag", more=True),
        Field("then_unseen", tr("If the second did not, the words for that"), more=True),
        Field("noun", tr("What is counted"), examples=(tr("days", context="counted"),), more=True),
        Field("total", tr("The size of the whole group, if the question gives counts"), more=True),
        Field("names", tr("Names to put in place of {name}"), "list", more=True),
        Field("moral", tr("A last sentence for the working"), more=True),
        _named_mistakes(),
    ]


def _table() -> list[Field]:
    return _two_events(
        Field("total", tr("How many in all"), "list"),
        Field("a", tr("How many in A"), "list"),
        Field("b", tr("How many in B"), "list"),
        Field("both", tr("How many in both"), "list"),
        Field("given", tr("The boxes that are filled in already"), "ticks"),
    )


def _tree() -> list[Field]:
    return _two_events(
        Field("a", tr("The chance of A"), "list", examples=_percents(0.3)),
        Field("b_if_a", tr("The chance of B after A"), "list"),
        Field("b_if_not_a", tr("The chance of B after A′"), "list"),
    )


def _two_events(*numbers: Field) -> list[Field]:
    by_words = tr("You can use the events’ own words.")
    return [
        Field("events.a", tr("Event A"), examples=(tr("Teenager", context="example"),)),
        Field("events.not_a", tr("Its opposite, A′"), examples=(tr("Adult", context="example"),)),
        Field("events.b", tr("Event B"), examples=(tr("Buys popcorn"),)),
        Field("events.not_b", tr("Its opposite, B′"), examples=(tr("Buys none"),)),
        *numbers,
        Field("find", tr("The chance to find"), help=f"{tr(FORMS)} {by_words}"),
        _solution()._replace(label=tr("Your own first steps of the working"), more=True),
    ]


def _solution() -> Field:
    return Field("solution", tr("Working", context="field"), "lines", tr("Give each step a line."))


def _named_mistakes() -> Field:
    return Field("mistakes", tr("The mistakes to name, by their ids"), "list", more=True)


def _percents(*chances: float) -> tuple[str, ...]:
    return tuple(numeral(each, ".0%") for each in chances)
