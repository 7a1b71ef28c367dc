from functools import partial
from pathlib import Path

import click

from nase_edu.cli import options
from nase_edu.support.errors import BadInput


@click.command("publish")
@click.argument("folder", type=Path)
@options.course
@click.option(
    "--lang",
    metavar="CODE",
    multiple=True,
    help="The language: en, de or your own. Give it twice for a site with a switch.",
)
@options.deck
@click.option(
    "--runtime", type=Path, metavar="FOLDER", help="Take Python for the browser from this copy."
)
@click.option(
    "--url", metavar="ADDRESS", help="Where the course will be, for the links that pupils share."
)
@click.option(
    "--scorm", is_flag=True, help="Write a SCORM 1.2 package. Give a .zip in place of FOLDER."
)
@options.force
def command(
    folder: Path,
    course: str | None,
    lang: tuple[str, ...],
    deck: str | None,
    runtime: Path | None,
    url: str | None,
    scorm: bool,
    force: bool,
) -> None:
    """Write the whole course into FOLDER, for any web host."""
    from nase_edu.hosts.browser.scorm import check_package, package, page_script
    from nase_edu.hosts.building.folder import check_folder, write_folder
    from nase_edu.hosts.published import note_published
    from nase_edu.publishing import site_files
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.files import write_bytes

    given = options.given_course(course, next(iter(lang), None))
    named = dict.fromkeys(load_language(each, Path(course or ".")) for each in lang)
    others = [each for each in named if each is not given.language]
    if scorm:
        check_package(folder, given, force)
    else:
        if given.id and given.folder.is_relative_to(folder.resolve()):
            raise BadInput(
                f"{folder}: your course’s own files lie in this folder, and would all go out "
                "with it. Name another folder."
            )
        check_folder(folder, force, "course")
    scripts, tell = [page_script(given)] if scorm else [], partial(click.echo, err=True)
    files = site_files(
        given, Path(deck) if deck else None, runtime, scripts, tell, click.echo, url, others
    )
    if scorm:
        write_bytes(folder, package(given, files), overwrite=force)
        click.echo(f"Wrote {folder}. Add it to your learning platform as a SCORM package.")
        return
    for words in write_folder(folder, files, force, "course"):
        click.echo(words)
    note_published(given, folder, sorted(files))
    click.echo(f"Wrote the course. Put the whole of {folder} on any web host.")
    click.echo(f'To try it first: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
