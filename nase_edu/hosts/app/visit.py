"""One learner's run of one notebook: marimo runs the cells, and our page shows what they give.

marimo's own page is 7 MB of scripts, and takes seconds to start. A lesson needs only Markdown,
links and widgets.
"""

import logging
import runpy
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from comm.base_comm import BaseComm
from msgspec import Struct, structs

from nase_edu.figures.pieces import prose, tag
from nase_edu.panels.base import Widget
from nase_edu.panels.learner import Learner, visiting
from nase_edu.support import Json
from nase_edu.support.files import shipped

ONE_AT_A_TIME = threading.RLock()  # marimo swaps the main module while it runs a notebook


class Line(BaseComm):
    """Carries a widget's messages to the page, as a Jupyter kernel would."""

    def __init__(self, widget: Widget, post: Callable[[Json], None]) -> None:
        super().__init__(comm_id=widget.model_id, primary=False)
        self._post = post

    def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
        if msg_type == "comm_msg" and data["method"] != "echo_update":
            self._post({"widget": self.comm_id, **data})


class Visit:
    def __init__(self, learner: Learner, post: Callable[[Json], None]) -> None:
        self._learner, self._post = learner, post
        self._widgets: dict[str, Widget] = {}
        self._sources: list[str] = []  # scripts and styles: widgets of a kind share theirs

    def open(self, name: str) -> None:
        try:
            with ONE_AT_A_TIME, visiting(self._learner):
                outputs, _ = notebook(name).run()
                blocks = [self._block(output) for output in outputs if output is not None]
        except Exception as error:
            logging.exception("The notebook %s failed.", name)
            told = tag("p", f"This page could not be made: {error}", role="alert")
            blocks = [{"html": told}]
        self._post({"blocks": blocks, "sources": self._sources})

    def hear(self, message: Json) -> None:
        """A move, or else a message such as the page's hello."""
        data = {"method": "custom", "content": dict(message.get("content", {}))}
        if "move" in message:
            data = {"method": "update", "state": {"move": dict(message["move"])}}
        line = self._widgets[message["widget"]].comm
        with visiting(self._learner):
            line.handle_msg({"content": {"data": data}, "buffers": []})

    def close(self) -> None:
        for widget in self._widgets.values():  # or ipywidgets would keep them for ever
            widget.layout.close()
            widget.close()

    def _block(self, output: Any) -> Json:
        if isinstance(output, Widget):
            self._widgets[output.model_id] = output
            output.comm = Line(output, self._post)
            state = output.get_state()
            script, style = self._share(state.pop("_esm")), self._share(state.pop("_css"))
            return {"widget": output.model_id, "state": state, "script": script, "style": style}
        if hasattr(output, "_repr_markdown_"):
            return {"html": prose(output._repr_markdown_())}
        return {"html": output._repr_html_()}

    def _share(self, source: str) -> int:
        if source not in self._sources:
            self._sources.append(source)
        return self._sources.index(source)


def hasten_marimo() -> None:
    """Call before marimo is imported. On every run it asks msgspec for its settings' fields
    hundreds of times, which takes half a second unless the answers are remembered."""
    fields: Callable[[Any], tuple[structs.FieldInfo, ...]] = cache(structs.fields)

    def remembered(type_or_instance: Any) -> tuple[structs.FieldInfo, ...]:
        an_instance = isinstance(type_or_instance, Struct)
        return fields(type(type_or_instance) if an_instance else type_or_instance)

    structs.fields = remembered


@cache
def notebook(name: str) -> Any:
    with ONE_AT_A_TIME:
        return runpy.run_path(str(shipped("notebooks") / f"{name}.py"))["app"]
