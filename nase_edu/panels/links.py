"""Links between the notebooks, which differ from one place to another."""

from dataclasses import dataclass

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.panels.learner import current_learner
from nase_edu.support.errors import check_choice
from nase_edu.teaching.bank import LESSONS

COURSE = {
    "check_before": "Before you start",
    **{lesson.slug: f"{lesson.number}. {lesson.title}" for lesson in LESSONS},
    "check_after": "See what you have learnt",
}
EXTRAS = {
    "lab": "The laboratory",
    "deck_explorer": "The deck explorer",
    "paper_round": "A round played on paper",
    "class_results": "Class results",
}
PAGES = {"home": "Home"} | COURSE | EXTRAS

# Plain HTML, not a widget: JupyterLab opens a link to a notebook only from there.
_LINK = "padding:.55em 1em;border-radius:10px;font-weight:600;text-decoration:none;"
_PLAIN, _BOLD = "color:inherit;border:1.5px solid #8886", "color:#fff;background:#14604e"


def link_to(page: str) -> str | None:
    """None where only one notebook is being served."""
    return {
        "app": "/" if page == "home" else f"/{page}/",
        "marimo edit": f"?file={page}.py",
        "jupyter": f"{page}.ipynb",
        "marimo run": None,
    }[current_learner().place]


@dataclass(frozen=True, repr=False)
class Links:
    pages: tuple[str, ...]
    next: str | None

    def __repr__(self) -> str:
        return f"Go on to: {', '.join(PAGES[page] for page in self.pages)}."

    def _repr_html_(self) -> str:
        row = "display:flex;flex-wrap:wrap;gap:.5em;margin:.6em 0"
        return str(tag("div", *map(self._link, self.pages), style=row))

    def _link(self, page: str) -> Markup:
        onward = page == self.next
        label = f"Next: {PAGES[page]} →" if onward else PAGES[page]
        style = _LINK + (_BOLD if onward else _PLAIN)
        return tag("a", label, href=link_to(page), target="_self", style=style)


def onward(page: str) -> Links:
    """The links at the foot of a notebook, given its name: home, and the page that follows."""
    check_choice("page", page, PAGES)
    order = list(PAGES)
    following = order[order.index(page) + 1 :][:1]
    if page == "home":
        # In the app, the journey above already links to the course.
        return Links(tuple(EXTRAS if current_learner().place == "app" else order[1:]), None)
    # A check has a "Next" of its own, and a second bold one would lead out of it.
    bold = following and not page.startswith("check_")
    return Links(("home", *following), following[0] if bold else None)
