"""Puts the text and the figures together as pages."""

from collections.abc import Callable, Mapping
from functools import partial
from math import log2

from markupsafe import Markup

from nase_edu.deck import TOP_FIT, Deck, is_built_in
from nase_edu.deck.built_in import in_any_language
from nase_edu.figures.cast import portrait
from nase_edu.figures.pieces import join, tag
from nase_edu.figures.web import bundled
from nase_edu.hosts.building.preview import Preview, preview_picture
from nase_edu.hosts.post import bundle
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.embeds import EMBEDS, our_embeds
from nase_edu.hosts.post.front_matter import our_language
from nase_edu.hosts.post.interactives import Figure, dice, puzzles
from nase_edu.hosts.post.interactives.own import own_embed, own_figure
from nase_edu.hosts.post.interactives.quiz import quiz_figure
from nase_edu.hosts.post.interactives.rounds import Rounds
from nase_edu.hosts.post.interactives.teams import GAMES, TEAM_NAMES, Teams
from nase_edu.hosts.post.our_text import ESSAY, PRACTICE
from nase_edu.hosts.post.writing import ArticleSource, read_text
from nase_edu.hosts.templates import templates_in
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import ROW
from nase_edu.support.language import tr
from nase_edu.support.words import count, numeral, percent, translation_note
from nase_edu.teaching.exercises.worked import BY_HAND, lesson_deck

TYPEFACE_LICENCE = "Fredoka-LICENSE.txt"  # the style sheet holds the typeface


def site_files(
    deck: Deck, sharpness: float | None, essay: ArticleSource, url: str, course_url: str
) -> dict[str, bytes]:
    """In the reader's language. All have the same deals, so links and kept games carry over."""
    deck = in_any_language(deck)
    assets, inspector = Assets(), Inspector().but(sharpness=sharpness)
    rounds, teams = Rounds(deck, sharpness, assets), Teams(deck, float(inspector.sharpness))
    doubling = Inspector(sharpness=float(BY_HAND.sharpness))
    language = essay.front.language
    makers: dict[str, Callable[[], Figure]] = {
        "round": rounds.round,
        "inspector": partial(dice.inspector_figure, deck, inspector, assets),
        "puzzle": partial(puzzles.puzzle_figure, assets),
        "cases": partial(puzzles.cases_figure, assets, puzzles.PUZZLE, puzzles.WITHOUT_PAW),
        "dice": partial(dice.dice_figure, deck, inspector, assets),
        "bits": rounds.bits,
        "teams": teams.figure,
        "monty": partial(puzzles.monty_figure, assets),
        "game": rounds.game,
        "hat": partial(dice.inspector_figure, lesson_deck(), doubling, assets),
        "pizza": partial(puzzles.cases_figure, assets, puzzles.PIZZA),
        **{f"lesson-{lesson}": partial(quiz_figure, lesson, assets) for lesson in (2, 3, 4)},
        **{name: partial(own_figure, it, language) for name, it in essay.own_figures.items()},
    }
    own = {name: own_embed(it) for name, it in essay.own_figures.items()}
    embeds = own | our_embeds()
    titles = {name: it.title for name, it in embeds.items()}
    titles |= {"hat": titles["inspector"], "pizza": titles["cases"]}
    titles |= {f"lesson-{lesson}": tr("Questions") for lesson in (2, 3, 4)}
    sources = _facts(inspector, rounds, teams, course_url)
    essay.check(EMBEDS, sources)  # before the slow part
    made = {name: make() for name, make in makers.items()}
    scripts = {name: assets.script(name, "show", it.kind, it.data) for name, it in made.items()}
    figures = {
        name: _placed(name, titles[name], it, scripts[name], assets) for name, it in made.items()
    }
    facts = {name: source() for name, source in sources.items()}
    post = essay.filled(figures, facts)
    shares = {card: puzzles.PIZZA.counted(card) for card in puzzles.PIZZA.cards}
    practice = read_text(PRACTICE).filled(
        figures, shares | {"onward": _into_course(course_url) if course_url else ""}
    )

    puzzle = puzzles.PUZZLE
    picture = preview_picture(post.title, puzzle.cards, puzzle.roll, puzzle.clue)
    sheet, code = bundle.style(), bundle.script()
    shared = {
        "post": post,
        "article": None,
        "url": url,
        "own_deck": not is_built_in(deck) and deck.name,
        "own_essay": essay.name != str(ESSAY),
        "translation_note": translation_note(),
        "embeds": embeds,
        "front": None,
        "language": our_language(),
        "our_language": our_language(),
        "first_script": None,
        "icon": assets.stored(portrait()),
        "Preview": Preview,
        "licence": TYPEFACE_LICENCE,
        "image": assets.add("preview", "png", picture),
        "sheet": sheet,
        "code": code,
        "style": assets.add("style", "css", sheet),
        "script": assets.add("code", "js", code),
    }
    templates = templates_in(bundle.WEB)

    def page(file: str, template: str, **values: object) -> tuple[str, bytes]:
        return file, templates.get_template(template).render(shared, file=file, **values).encode()

    pages = [
        page(
            "index.html",
            "article.html",
            article=post,
            front=essay.front,
            language=language,
            first_script=scripts[essay.figures[0]] if post.first_figure else None,
        ),
        page("practice.html", "article.html", article=practice),
        page("embed.html", "embeds.html"),
        *(
            page(f"embed-{name}.html", "figure.html", embed=embed, figure=figures[name])
            for name, embed in embeds.items()
        ),
        # Other people's posts point at this one, so its name never changes.
        ("resize.js", bundled("resize.js").encode()),
        (TYPEFACE_LICENCE, bundled(TYPEFACE_LICENCE).encode()),
    ]
    return assets.files | dict(essay.pictures) | dict(pages)


def _placed(name: str, title: str, figure: Figure, script: str, assets: Assets) -> Markup:
    """The script runs before the page goes on, so the figure has its size at once.

    Only the opening round's may compete with the page for a slow line.
    """
    return tag(
        "section",
        tag("div", class_="live"),
        tag("script", src=script, fetchpriority=None if name == "round" else "low"),
        tag("div", assets.linked(figure.still), class_="still"),
        id=name,
        class_=f"nase figure {figure.kind}",
        role="group",
        aria_label=title,
        lang=our_language(),
    )


def _into_course(course_url: str) -> Markup:
    button = tag("a", tr("Become the Inspector’s partner"), href=course_url, class_="onward")
    return join([button, " ", tr("He will train you case by case, in a free course.")])


def _onward(course_url: str) -> Markup:
    """With no course to lead to, the post's own short lessons are the next step."""
    if course_url:
        link = tag("a", tr("practice page", context="link, after “try the”"), href="practice.html")
        shorter = tr("If you have only a few minutes, try the {link}.", link=link)
        return join([_into_course(course_url), " ", shorter])
    button = tag("a", tr("Go to detective school"), href="practice.html", class_="onward")
    about = tr("It has three short lessons, with questions that tell you where you slipped.")
    return join([button, " ", about])


def _facts(
    inspector: Inspector, rounds: Rounds, teams: Teams, course_url: str
) -> Mapping[str, Callable[[], object]]:
    """What the text may quote."""
    puzzle, sharpness = puzzles.PUZZLE.cases(), float(inspector.sharpness)
    link = tag("a", tr("Get the course here"), href=course_url) + "."
    return {
        "sharpness": lambda: numeral(sharpness, "g"),
        "most-tickets": lambda: count(sharpness**TOP_FIT),
        "rabbit-cases": lambda: puzzle.matches[0],
        "carrot-cases": lambda: puzzle.matches[1],
        "rabbit-chance": lambda: percent(float(puzzle.beliefs[0])),
        "carrot-chance": lambda: percent(float(puzzle.beliefs[1])),
        "doubt": lambda: numeral(log2(ROW), ".2f"),
        "games": lambda: numeral(GAMES, ","),
        **{f"{team}-score": partial(teams.mean, team) for team in TEAM_NAMES},
        "fair-sharpness": lambda: numeral(rounds.manner.sharpness, "g"),
        **{f"fair-{it}-losses": partial(rounds.losses, it) for it in ("face-value", "all-dice")},
        "how-picked": rounds.how_picked,
        "course": lambda: link if course_url else tr("Ask whoever shared this page for a copy."),
        "onward": partial(_onward, course_url),
    }
