from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nase_edu.cli import options

if TYPE_CHECKING:
    from nase_edu.deck import Deck


def _write_post(
    lang: str,
    beside: Path,
    deck: "Deck | None",
    sharpness: float | None,
    published: Collection[str],
    folder: Path,
) -> None:
    from nase_edu.site import build_site
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.language import speaking

    with speaking(load_language(lang, beside)):
        build_site(
            folder, deck=deck, sharpness=sharpness, course_url="/course/" if published else None
        )


@click.command("class")
@options.server(port=8800)
@click.option("--db", metavar="FILE", help="Keep the classes here (default: your data folder).")
@options.course
@options.lang
@options.deck
@options.inspector
@options.deals("fair")
def command(course: str | None, lang: str | None, deck: str | None, **flags: Any) -> None:
    """Run a class, on phones or by a show of hands."""
    from nase_edu.deck import load_deck
    from nase_edu.hosts.classroom.server import run_class
    from nase_edu.hosts.published import published_files

    own = load_deck(deck) if deck else None
    given = options.given_course(course, lang)
    language = given.language.code, Path(course or ".")  # the post's process loads it afresh
    write_post = partial(_write_post, *language, own, flags["sharpness"], published_files(given))
    run_class(course=given, deck=own, write_post=write_post, **flags)
