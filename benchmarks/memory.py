"""Resident memory over a long sitting, software GL's own buffers included. It reads Linux's /proc."""

import gc
import os
from itertools import cycle, islice
from pathlib import Path

from beanball.app.shell import App
from beanball.content import Content
from beanball.sounds import Sound
from beanball.storage.profile import Profile
from benchmarks._game import SIZE, bat_in
from engine.errors import UserError
from engine.platform.garbage import Collector
from engine.platform.virtual import VirtualWindow

_PARKS, _PITCHES_IN_EACH = 50, 40
_STEP_S = 0.5
_STATUS = Path("/proc/self/statm")


def _resident_mb() -> float:
    return int(_STATUS.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure() -> list[tuple[str, str]]:
    if not _STATUS.exists():
        raise UserError("needs Linux")
    sizes = []
    with (
        Collector() as collector,
        Profile() as profile,
        Sound() as sound,
        App(VirtualWindow(SIZE, draws=True), Content(), profile, sound) as app,
    ):
        gc.freeze()
        for park in islice(cycle(app.content.parks.ids), _PARKS):
            at_bat = bat_in(app, park).at_bat
            for number in range(1, _PITCHES_IN_EACH + 1):
                while at_bat.pitch.number <= number:
                    app.window.wait(_STEP_S)
                    app.update()
                    collector.after_frame()
                app.frame()
            sizes.append(_resident_mb())
    marks = (1, 10, 20, 30, 40, 50)
    what = f"After {', '.join(map(str, marks))} changes of park, with {_PITCHES_IN_EACH} pitches in each"
    return [
        (what, f"{', '.join(f'{sizes[mark - 1]:.0f}' for mark in marks)} MB"),
        ("The most", f"{max(sizes):.0f} MB"),
    ]
