"""Run both natively and in a browser's Python. So they import nothing from the tests."""

import json
import re
from random import Random

from nase_edu import course, load_deck, simulate
from nase_edu.analysis.tournament import tournament_rows
from nase_edu.deck import deck_bytes, read_deck
from nase_edu.figures.art import svg
from nase_edu.figures.lesson.exercise import question, solution
from nase_edu.figures.lesson.output import to_html
from nase_edu.hosts.browser.session import BrowserPlayer
from nase_edu.hosts.current import hosted_by
from nase_edu.hosts.player.player import Failure
from nase_edu.panels.decks.deck_views import heat_view
from nase_edu.panels.lesson.explorer import Explorer
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.checks.forms import check_items
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.learners.learner import Learner

from nase_course.laboratory import EXPERIMENTS, Bench


def _player(page):
    return BrowserPlayer(our_course(), page, Learner(MemoryStorage()), lambda _: None)


def failures():
    """Of every step, with what waits behind each prediction. By the name of the page."""
    found = {}
    for name, page in our_course().pages.items():
        player = _player(page)
        blocks = [block for step in page.steps for block in player.blocks(step)]
        for block in [each for each in blocks if isinstance(each, Explorer)]:
            try:
                with hosted_by(player):
                    block.act("predict", {"value": 0})
                blocks += map(
                    Failure, re.findall('role="alert">[^<]*', block.shown["view"]["html"])
                )
            except Exception as error:
                blocks.append(Failure(player.run.told(error)))
        found[name] = [each for each in blocks if isinstance(each, Failure)]
    return found


def exercises():
    drawn = [recipe.exercise(draw) for recipe in our_course().recipes.values() for draw in (0, 3)]
    return [
        [item.id, question(item), solution(item)]
        + [[each.label, item.mark(each.label).status] for each in item.options]
        for item in [*drawn, *(item for check in CHECKS for item in check_items(check))]
    ]


def games():
    runs = [
        simulate(200, inspector=rule, team=team, seed=5).to_dict()
        for rule in ("tickets", "thoughtful", "code")
        for team in ("random", "face-value", "chosen-only", "all-dice")
    ]
    rows = tournament_rows("tickets", [lambda view: view.table[0]], 20, seed=2)
    return json.loads(json.dumps([*runs, *rows]), parse_float=lambda text: round(float(text), 9))


def seats():
    """A seeded round in each seat, with every sentence of its debrief."""
    told = []
    for seat, players in [("team", []), ("inspector", []), ("shared", ["Ada", "Bo"])]:
        with hosted_by(_player(our_course().home)):
            table, rng = course.play(seat, players=players, seed=3), Random(1)
            while not table.finished.game.rounds:
                view = table.shown["view"]
                cards = [each["name"] for each in view.get("cards", []) if each["state"] == "up"]
                if view.get("pick") == "card":
                    move = {"kind": "eliminate", "value": rng.choice(cards)}
                elif view.get("pick") == "die":
                    move = {"kind": "place", "value": rng.choice(view["roll"]["dice"])["symbol"]}
                else:
                    move = view["actions"][0]
                table.act(move["kind"], move | {"step": view["step"]})
                assert table.shown["view"] != view, move
            table.act("debrief", {"value": 1})
        told.append(_words(table.shown["debrief"]["html"]))
    return told


def tools():
    bench = Bench(load_deck(), 30, "tickets", 4, "face-value", None, None, 1)
    shown = {name: _words(to_html(run(bench))) for name, run in EXPERIMENTS.items()}
    again = read_deck(deck_bytes(load_deck(), "xlsx"), "deck.xlsx")
    return [shown, again.fingerprint, heat_view(again, 1)["html"], svg("1F9A9")]


def _words(html):
    """A chart counts by its description. Its data may differ in the last of 17 digits."""
    return re.sub("<[^>]*>", " ", re.sub('<div [^>]*data-told="([^"]*)"[^>]*>', r"\1", str(html)))
