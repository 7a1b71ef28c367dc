from pathlib import Path

import click

from nase_edu.cli import options
from nase_edu.support.errors import BadInput


@click.command("marks")
@click.argument("files", metavar="FILE...", type=Path, nargs=-1, required=True)
@click.option("--out", type=Path, metavar="FILE", help="Write the marks here: .xlsx or .csv.")
@click.option("--brief", is_flag=True, help="Write only names and marks, for Moodle or Canvas.")
@click.option(
    "--choices",
    type=Path,
    metavar="FILE",
    help="Write the clues from “Be the Inspector” here, as a .csv with no names.",
)
@options.course
@options.lang
@options.deck
@options.force
def command(
    files: tuple[Path, ...],
    out: Path | None,
    brief: bool,
    choices: Path | None,
    course: str | None,
    lang: str | None,
    deck: str | None,
    force: bool,
) -> None:
    """Mark homework: hand-ins, folders of them, or a zip from Moodle or Canvas.

    If Moodle's grading worksheet is among the files, a copy of it is filled in. Questions that a
    link carried are marked by the course.toml among the files, or else by --course. Pupils may
    have worked in any language: --lang is that of the report and of the marks file.
    """
    from nase_edu.deck import load_deck
    from nase_edu.figures.results.choices import findings_in_lines
    from nase_edu.figures.results.marks import lines
    from nase_edu.support.files import write_bytes
    from nase_edu.support.language import speaking
    from nase_edu.teaching.choices.choices_file import choices_csv
    from nase_edu.teaching.homework.gradebook import Gradebook
    from nase_edu.teaching.homework.marks_file import FILE_TYPES, marks_bytes, notes_on
    from nase_edu.teaching.homework.moodle_grades import gradings
    from nase_edu.teaching.homework.submissions import Pile

    file_type = out.suffix.lower().removeprefix(".") if out else ""
    if out and file_type not in FILE_TYPES:
        raise BadInput(f"{out}: end the name with .xlsx or .csv, to say which to write.")
    pile, taught = Pile(), options.given_course(course, lang)
    click.get_current_context().with_resource(speaking(taught.language))
    pile.add_paths(files)
    book = Gradebook(taught, pile.submissions, pile.refused, pile.written)
    filled = gradings(book, list(pile.worksheets.values()))
    estimate = book.estimate(load_deck(deck))
    for what, note in notes_on(book):
        spaced = note.replace("\xa0", " ")  # which is not called printable
        click.echo(f"{what}: {''.join(filter(str.isprintable, spaced))}", err=True)
    if not book.pupils:
        advice = " For a course of your own, add --course FOLDER." * bool(pile.submissions)
        raise BadInput(f"There is no hand-in to mark.{advice}")
    if choices and not book.choices():
        raise BadInput(f"No hand-in is from “Be the Inspector”, so {choices} was not written.")
    # With a worksheet, a .csv is asked for in order to upload it.
    for_moodle = file_type == "csv" and len(pile.worksheets) == 1
    if for_moodle and not filled:
        raise BadInput(f"The worksheet could not be filled in, so {out} was not written.")
    click.echo("\n".join(lines(book, rows=not out)))
    if estimate:
        click.echo("\n".join(findings_in_lines(estimate)))
    if choices:
        write_bytes(choices, choices_csv(book.choices(nameless=True)), overwrite=force)
        click.echo(f"The choices are in {choices}, with no names.")
    if out and not for_moodle:
        write_bytes(out, marks_bytes(book, file_type, brief), overwrite=force)
        click.echo(f"The marks are in {out}.")
    for each in filled:
        path = out if out and for_moodle else Path(each.name)
        write_bytes(path, each.content, overwrite=force)
        click.echo(f"{each.summary} Upload {path} to the assignment.")
