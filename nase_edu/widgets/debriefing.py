"""What the table and the paper round share: a debrief of each finished round."""

import traitlets
from markupsafe import Markup

from nase_edu.records import Record
from nase_edu.widgets.base import Widget


class Debriefing(Widget):
    debrief = traitlets.Dict().tag(sync=True)
    _debriefed: object = None

    def _finished(self) -> Record:
        raise NotImplementedError

    def _draw_debrief(self, record: Record, number: int) -> Markup:
        raise NotImplementedError

    @property
    def record(self) -> str:
        """The finished rounds as a game record, in JSON."""
        return self._finished().to_json()

    def _download_record(self) -> None:
        self._download("nase-game.json", self.record.encode())

    def _show_debrief(self, number: int) -> None:
        """Call this after setting the view: charts are slow, and the click comes first."""
        record = self._finished()
        rounds = len(record.game.rounds)
        if not 1 <= number <= rounds:
            self.debrief, self._debriefed = {}, None
        elif self._debriefed != (record, number):
            html = str(self._draw_debrief(record, number))
            self.debrief = {"round": number, "rounds": rounds, "html": html}
            self._debriefed = (record, number)
