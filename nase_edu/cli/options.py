"""Flags that mean the same wherever they apply. The model checks their values."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from nase_edu.teaching.courses.courses import Course

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def _together(*flags: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return decorate


def _print_deck_warnings(context: click.Context, _: click.Parameter, file: str | None) -> Any:
    """While the command runs, print each warning about a deck once, however often it is loaded."""
    context.with_resource(warnings.catch_warnings())  # which puts `showwarning` back
    as_usual, printed = warnings.showwarning, set[str]()

    def show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
        from nase_edu.deck.problems import DeckWarning

        if category is not DeckWarning:
            as_usual(message, category, *where, **more)
        elif str(message) not in printed:
            printed.add(str(message))
            click.echo(f"Warning: {message}", err=True)

    warnings.showwarning = show
    return file


deck: Decorator = click.option(
    "--deck", metavar="FILE", help="Your own deck, .csv or .xlsx.", callback=_print_deck_warnings
)
sharpness: Decorator = click.option(
    "--sharpness",
    type=float,
    metavar="K",
    help="How strongly the Inspector favours a good fit: 1 to 100 "
    "(default 4, or 10 with fair deals).",
)
inspector = _together(
    click.option("--inspector", metavar="RULE", help="tickets (default), thoughtful or code."),
    sharpness,
    click.option("--assume", metavar="RULE", help="The Inspector that the team believes it has."),
    click.option(
        "--assume-sharpness", type=float, metavar="K", help="The sharpness the team believes in."
    ),
)
team: Decorator = click.option(
    "--team",
    default="all-dice",
    metavar="TEAM",
    help="random, face-value, chosen-only or all-dice (default).",
)
course: Decorator = click.option(
    "--course", metavar="FOLDER", help="A course of your own. Its lessons are programs."
)
lang: Decorator = click.option(
    "--lang",
    metavar="CODE",
    help="The language: en, de or your own (default: the course's, or en).",
)
as_json: Decorator = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force: Decorator = click.option("--force", is_flag=True, help="Replace files that are in the way.")


def deals(default: str) -> Decorator:
    return click.option(
        "--deals",
        metavar="DEALS",
        help=f"fair, or the rulebook's random dice (default: {default}).",
    )


def given_course(folder: str | None, lang: str | None = None) -> "Course":
    from nase_edu.support.catalogues import load_language
    from nase_edu.teaching.courses.course_file import load_course, read_course
    from nase_edu.teaching.exercises.keys import refuse

    language = load_language(lang, Path(folder or ".")) if lang else None
    if folder is None:
        return load_course(None, language)
    course, faults, doubts = read_course(Path(folder), language)
    refuse(faults)
    for doubt in doubts:
        click.echo(f"Warning: {doubt}", err=True)
    return course


def server(port: int) -> Decorator:
    return _together(
        click.option("--host", metavar="H", help="Listen here (default: this computer only)."),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="P",
            help=f"Listen on this port (default: the first free one from {port}).",
        ),
        click.option("--no-browser", is_flag=True, help="Do not open a browser."),
    )
