"""Running a lesson with no browser, and working its widgets with the moves that a page sends."""

import html
import importlib.util
import inspect
import json
import re
from pathlib import Path

from nase_edu.panels.lesson.explorer import Explorer
from tests.ours import exercises
from tests.support import ROOT

from nase_course.recipes.code import code_task

PRESSES = 3  # of each button


def words(markup):
    text = re.sub(r"</?(strong|em|i)>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


class Panel:
    def __init__(self, widget):
        self.widget = widget

    def predict(self, option=0):
        self.widget.move = {"kind": "predict", "value": option}
        return self

    def stops(self):
        """Each control's stops, by the names that the reader sees. Others have only numbers."""
        return {
            name: list(control["names"] or range(2 if control["kind"] == "switch" else PRESSES + 1))
            for name, control in self.widget.view["controls"].items()
        }

    def set(self, **names):
        """Move some controls, and return the words on show."""
        moved = {control: self.stops()[control].index(name) for control, name in names.items()}
        self.widget.move = {"kind": "set", "stops": self.widget.view["stops"] | moved}
        assert not self.widget.answer["problem"]
        assert "nase-problem" not in self.widget.view["html"]
        return words(self.widget.view["html"])

    @property
    def cards(self):
        """The cards of the table on show."""
        scene = re.search(r'data-scene="([^"]*)"', self.widget.view["html"])[1]
        return json.loads(html.unescape(scene))["view"]["cards"]

    @property
    def beliefs(self):
        return [card["belief"] for card in self.cards]


def run_notebook(path):
    """Its cells' outputs, and the names that they define."""
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.app.run()


class Lesson:
    def __init__(self, number):
        self.number = number
        (path,) = Path(ROOT, "notebooks").glob(f"0{number}_*.py")
        self.source = path.read_text("utf-8")
        outputs, self.names = run_notebook(path)
        self.panels = [
            Panel(each) for each in outputs if isinstance(getattr(each, "panel", None), Explorer)
        ]

    def panel(self, draw):
        """The panel drawn by the function of this name, with its prediction made."""
        (found,) = [each for each in self.panels if each.widget.panel._draw is self.names[draw]]
        return found.predict()

    def beat(self, respond):
        """The moment that follows some taps, each of which must be on offer."""

        def after(*taps):
            for made, tap in enumerate(taps):
                assert tap in self.names[respond](list(taps[:made])).choices
            return self.names[respond](list(taps))

        return after

    def check_exercises(self):
        """Each is asked once, and the core’s come before the optional part."""
        bank = {each.id: each for each in exercises(self.number)}
        asked = re.findall(r'course\.ask\("(.*?)"', self.source)
        assert sorted(asked) == sorted(bank)
        assert bank[asked[-1]].outside or any(each.core and each.outside for each in bank.values())
        core, marked, _ = self.source.partition("course.going_further()")
        assert {id for id in asked if marked and f'"{id}"' in core} == {
            id for id in asked if bank[id].core
        }
        starter = inspect.getsource(self.names[code_task(self.number).name])
        assert starter.endswith("return ...  # your code here\n")

    def check_controls(self):
        """Nothing shows before its prediction. Then every stop draws, and every control matters."""
        for panel in self.panels:
            if panel.widget.view["prediction"]:
                assert panel.widget.view["html"] == ""
                assert panel.predict().widget.view["html"]
            for control, stops in panel.stops().items():
                drawn = set()
                for stop in stops:
                    panel.set(**{control: stop})
                    drawn.add(panel.widget.view["html"])
                assert len(drawn) == len(stops), control
