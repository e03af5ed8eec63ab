"""From the command to the title's first frame, from one park to the next, and the cost of a pause."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from beanball.app.shell import open_app
from beanball.content import Content
from beanball.screens.flow import Flow
from benchmarks._game import bat_in
from benchmarks._release import CHECKOUT, release_folder, run_in
from benchmarks._tools import apart, ms, private_display

_STARTS = 5
_PAUSE_S = 5
_FIRST_FRAMES = """
import json, os, time
from beanball.cli.main import main
from engine.platform.window import Window
from engine.render.renderer import Renderer

instants, drawn = [], []

def draw(self, *arguments, plain=Renderer.draw):
    drawn.append(plain(self, *arguments))

def present(self, show=Window.present):
    show(self)
    instants.append((time.perf_counter(), time.process_time()))
    if drawn:
        print(json.dumps([*instants[0], *instants[-1]]), flush=True)
        os._exit(0)

Renderer.draw, Window.present = draw, present
main()
"""
_INSTANTS = (
    "From the command to the title's first frame",
    "The same in CPU time",
    "To the first frame with the park behind it",
    "The same in CPU time",
)


def _start(folder: Path, scratch: str) -> list[float]:
    """A warm start has its bytecode cached, even on a machine that is set to write none."""
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    began = time.perf_counter()
    first, first_cpu, park, park_cpu = run_in(
        folder, _FIRST_FRAMES, BEANBALL_HOME=f"{scratch}/{folder.name}", **caching
    )
    return [first - began, first_cpu, park - began, park_cpu]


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
    """The release and the checkout take turns. Each figure is the median of the warm starts."""
    with private_display(), TemporaryDirectory() as scratch:
        _, *warm = (
            [_start(each, scratch) for each in (release_folder(), CHECKOUT)] for _ in range(1 + _STARTS)
        )
        rows = []
        for index, what in enumerate(_INSTANTS):
            then, now = (median(start[index] for start in side) for side in zip(*warm, strict=True))
            rows.append((what, f"{now / then:.2f} of the release's: {now:.2f} s against {then:.2f}"))
        return [*rows, *apart(_changes_and_rest)]
