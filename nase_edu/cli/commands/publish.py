from pathlib import Path

import click

from nase_edu.cli import options


@click.command("publish")
@click.argument("folder", type=Path)
@options.course
@options.deck
@click.option(
    "--runtime", type=Path, metavar="FOLDER", help="Take Python for the browser from this copy."
)
@options.force
def command(
    folder: Path, course: str | None, deck: str | None, runtime: Path | None, force: bool
) -> None:
    """Write the whole course into FOLDER, for any web host."""
    from nase_edu.hosts.post.folder import check_folder, write_folder
    from nase_edu.hosts.published import note_published
    from nase_edu.publishing import site_files

    check_folder(folder, force, "course")
    given = options.given_course(course)
    files = site_files(
        given,
        Path(deck) if deck else None,
        runtime,
        tell=lambda words: click.echo(words, err=True),
    )
    write_folder(folder, files, force, "course")
    note_published(given, folder, sorted(files))
    click.echo(f"Wrote the course. Put the whole of {folder} on any web host.")
    click.echo(f'To try it first: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
