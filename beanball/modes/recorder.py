"""From a round's signals to what is kept of each play."""

from collections.abc import Callable
from dataclasses import replace
from time import perf_counter

from beanball.derby import Derby, InputSource
from beanball.replay.file import PitchRecord, Replay
from beanball.replay.record import AimTrail, forced_in, record_of
from beanball.swinglog.rows import Row, row_of
from components import signals
from rules.pitch import Pitch
from rules.play import Play


class PlayRecorder:
    """Listens to one round, and hands `keep` each play with its replay record and its swing-log row."""

    def __init__(
        self,
        derby: Derby,
        source: InputSource,
        header: Replay,
        keep: Callable[[Play, PitchRecord, Row], None],
    ) -> None:
        self._at_bat, self._source, self._header, self._keep = derby.at_bat, source, header, keep
        self._trail = AimTrail()
        self._thrown_with = derby.at_bat.setup
        self._swung_at: float | None = None
        connect = derby.world.signals.connect
        connect(signals.INPUT, self._trail.hear)
        connect(signals.WINDUP, self._on_windup)
        connect(signals.SWING, self._on_swing)
        connect(signals.PLAYED, self._on_played)

    def _on_windup(self, _: Pitch) -> None:
        self._thrown_with = self._at_bat.setup

    def _on_swing(self, _: Pitch) -> None:
        self._swung_at = getattr(self._source, "swung_at", None) or perf_counter()

    def _on_played(self, play: Play) -> None:
        # A forced pitch or ball waits for the next windup, but the bat changes at once.
        setup = replace(self._thrown_with, home_run_bat=self._at_bat.setup.home_run_bat)
        row = row_of(play, setup, self._swung_at, self._header.game.mode, self._header.name)
        self._keep(play, record_of(play, forced_in(setup), self._trail), row)
