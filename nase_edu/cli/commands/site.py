import click

from nase_edu.cli import options
from nase_edu.support.errors import BadInput


@click.command("site")
@click.argument("folder", required=False)
@options.deck
@options.sharpness
@click.option(
    "--lang", metavar="CODE", help="The language: en, de or your own (default: the essay's, or en)."
)
@click.option("--text", metavar="FILE", help="Your own copy of the essay, in Markdown.")
@click.option("--export-text", metavar="FILE", help="Write the essay's Markdown here, to edit.")
@click.option("--url", metavar="URL", help="Where the post will be published.")
@click.option("--course-url", metavar="URL", help="Where readers can get the course.")
@options.force
def command(
    folder: str | None,
    deck: str | None,
    sharpness: float | None,
    lang: str | None,
    text: str | None,
    export_text: str | None,
    url: str | None,
    course_url: str | None,
    force: bool,
) -> None:
    """Write the blog post, its practice page and its embeds into FOLDER."""
    if not folder and not export_text:
        raise BadInput("Name a folder for the post, as in: nase site post")
    from nase_edu.hosts.post import writing
    from nase_edu.site import build_site
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.language import speaking

    if export_text:
        with speaking(load_language(lang or "en")):
            writing.export_text(export_text, overwrite=force)
        click.echo(f"Wrote {export_text}. Edit it, then build with --text {export_text}")
    if folder:
        page = build_site(
            folder,
            deck,
            sharpness=sharpness,
            text=text,
            url=url,
            course_url=course_url,
            lang=lang,
            force=force,
            warn=lambda warning: click.echo(f"Warning: {warning}", err=True),
        )
        click.echo(f"Wrote the post. Open {page}, or put the whole folder on any web host.")
        if url is None:
            click.echo("To publish it, add --url: a shared link needs that to show its picture.")
        if course_url is None:
            click.echo("Its ending leads to the practice page. For the course, add --course-url.")
