"""From the command to the title's first frame, from one park to the next, and the cost of a pause."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from beanball.app.shell import open_app
from beanball.content import Content
from beanball.screens.flow import Flow
from benchmarks._game import bat_in
from benchmarks._tools import apart, ms, private_display

_STARTS = 7
_PAUSE_S = 5
_FIRST_FRAME = """
import os, time
from beanball.cli.main import main
from engine.platform.window import Window

def present(self, show=Window.present):
    show(self)
    print(time.perf_counter(), flush=True)
    os._exit(0)

Window.present = present
main()
"""


def _start(bytecode: str) -> float:
    """A warm start has its bytecode cached, even on a machine that is set to write none."""
    caching = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    began = time.perf_counter()
    return float(subprocess.check_output([sys.executable, "-c", _FIRST_FRAME], env=caching)) - began


def _changes_and_rest() -> list[tuple[str, str]]:
    with open_app(Content()) as app:
        visits: list[list[float]] = [[], []]
        for times in visits:
            for park in app.content.parks.ids:
                start = time.perf_counter()
                bat_in(app, park)
                times.append(time.perf_counter() - start)
        flow = app.director.screens[0]
        assert isinstance(flow, Flow)
        flow.pause()
        while not app.idle:
            app.frame()
        cpu, start = time.process_time(), time.perf_counter()
        while time.perf_counter() < start + _PAUSE_S:
            app.frame()
        busy = (time.process_time() - cpu) / (time.perf_counter() - start)
    first, again = (f"{ms(times) / 1000:.2f} s, {max(times):.2f} s" for times in visits)
    return [
        ("A change to a park not yet seen, to its first frame: median, worst", first),
        ("To one seen before", again),
        ("Paused: the share of one core", f"{busy:.0%}"),
    ]


def measure() -> list[tuple[str, str]]:
    with private_display(), TemporaryDirectory() as bytecode:
        _, *warm = (_start(bytecode) for _ in range(1 + _STARTS))
        started = f"From the command to the title's first frame, median of {_STARTS} warm starts"
        return [(started, f"{ms(warm) / 1000:.2f} s"), *apart(_changes_and_rest)]
