"""Whether the CPU should start on a frame while the GPU is still drawing the one before."""

_SURE = 8
"""How many more frames must speak for a change than against it."""
_FULL = 0.95
"""Work that takes more than this share of a frame does not fit in it."""
_LATE = 1.1


class Overlap:
    """Decides whether to overlap CPU and GPU work. That adds a frame of lag, so it is `on` only at need."""

    def __init__(self) -> None:
        self.on = False
        self._votes = 0
        self._failed = False

    def note_in_turn(self, cpu_s: float, gpu_s: float, frame_s: float) -> None:
        """Takes the times of a frame in which the GPU was waited for, and the time that a frame may take."""
        if self._carried(not self._failed and max(cpu_s, gpu_s) < _FULL * frame_s < cpu_s + gpu_s):
            self.on = True

    def note_overlapped(self, took_s: float, frame_s: float) -> None:
        if self._carried(took_s > _LATE * frame_s):
            self.on, self._failed = False, True

    def reconsider(self) -> None:
        """Tries without overlap after the work has changed. One frame is enough to go back to it."""
        if self.on:
            self.on, self._votes = False, _SURE - 1
        self._failed = False

    def _carried(self, vote: bool) -> bool:
        self._votes = max(self._votes + (1 if vote else -1), 0)
        if carried := self._votes == _SURE:
            self._votes = 0
        return carried
