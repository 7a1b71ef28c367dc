from pathlib import Path

import click

from nase_edu.cli import options


@click.command("kit")
@click.argument("folder", type=Path)
@options.course
@options.lang
@options.deck
@click.option(
    "--sharpness",
    type=float,
    metavar="K",
    help="For the mats' tickets: 1 to 100 (default 2, as on the worksheets).",
)
@click.option(
    "--versions",
    type=click.IntRange(1, 26),
    default=3,
    metavar="N",
    help="Versions of each worksheet: 1 to 26 (default 3).",
)
@click.option("--seed", type=int, default=0, metavar="S", help="Another number gives other mats.")
@options.force
def command(
    folder: Path,
    course: str | None,
    lang: str | None,
    deck: str | None,
    sharpness: float | None,
    versions: int,
    seed: int,
    force: bool,
) -> None:
    """Write the printable kit: rules, mats, worksheets, keys and cards."""
    from nase_edu.deck import load_deck
    from nase_edu.hosts.building.folder import write_kit
    from nase_edu.hosts.kit.pages import kit_pages
    from nase_edu.model.inspectors import Inspector
    from nase_edu.support.language import speaking
    from nase_edu.teaching.exercises.worked import BY_HAND

    # Whatever may be refused comes first, since the terminal is in English.
    given, own = options.given_course(course, lang), load_deck(deck) if deck else None
    inspector = BY_HAND if sharpness is None else Inspector(sharpness=sharpness)
    with speaking(given.language):
        pages = kit_pages(given, load_deck(own), float(inspector.sharpness), versions, seed)
    for words in write_kit(folder, pages, force):
        click.echo(words)
    click.echo(f"The kit is in {folder}. Open {folder / 'index.html'} to see what to print.")
