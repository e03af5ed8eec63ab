"""Resident memory over a long sitting in a window, software GL's own included. It reads Linux's /proc."""

import os
from itertools import cycle, islice
from pathlib import Path

from beanball.app.shell import open_app
from beanball.content import Content
from benchmarks._game import bat_in
from benchmarks._tools import private_display
from engine.platform.garbage import Collector

_PARKS, _PITCHES_IN_EACH = 50, 40
_STEP_S = 0.5


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure() -> list[tuple[str, str]]:
    """The round is hurried along, and one frame of each pitch is drawn."""
    sizes = []
    with private_display(), open_app(Content()) as app, Collector() as collector:
        for park in islice(cycle(app.content.parks.ids), _PARKS):
            derby = bat_in(app, park)
            for number in range(1, _PITCHES_IN_EACH + 1):
                while derby.at_bat.pitch.number <= number:
                    derby.step(_STEP_S)
                app.frame()
                collector.after_frame()
            sizes.append(_resident_mb())
    marks = (1, 10, 20, 30, 40, 50)
    what = f"After {', '.join(map(str, marks))} changes of park, with {_PITCHES_IN_EACH} pitches in each"
    return [(what, f"{', '.join(f'{sizes[mark - 1]:.0f}' for mark in marks)} MB")]
