"""From the command to the title's first frame, from one park to the next, and the cost of a pause."""

import subprocess
import sys
import time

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


def _start() -> float:
    began = time.perf_counter()
    shown = subprocess.run([sys.executable, "-c", _FIRST_FRAME], capture_output=True, check=True).stdout
    return float(shown) - began


def _changes_and_rest() -> list[tuple[str, str]]:
    with open_app(Content()) as app:
        visits: list[list[float]] = [[], []]
        for times in visits:
            for park in app.content.parks.ids:
                start = time.perf_counter()
                bat_in(app, park)
                times.append(time.perf_counter() - start)
        assert isinstance(flow := app.director.screens[0], Flow)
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
    with private_display():
        _, *warm = (_start() for _ in range(1 + _STARTS))
        started = f"From the command to the title's first frame, median of {_STARTS} warm starts"
        return [(started, f"{ms(warm) / 1000:.2f} s"), *apart(_changes_and_rest)]
