"""From the command to a first frame, from one park to the next, and the cost of a pause."""

import time
from collections.abc import Iterator
from importlib.util import find_spec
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
_STOP = """
import atexit, json, os, sys, time
def stop():
    print(json.dumps([time.perf_counter(), time.process_time()]), flush=True)
    atexit._run_exitfuncs()
    os._exit(0)
"""
_WATCH = """
import runpy
drawn = [] if {world} else [None]

def watch(*_):  # at each import, since importing these here would change what is measured
    window, renderer = map(sys.modules.get, ("engine.platform.window", "engine.render.renderer"))
    if hasattr(window, "Window") and hasattr(renderer, "Renderer") and not hasattr(window, "watched"):
        window.watched, show, draw = True, window.Window.present, renderer.Renderer.draw
        renderer.Renderer.draw = lambda *arguments: drawn.append(draw(*arguments))
        window.Window.present = lambda self: (show(self), drawn and stop())

sys.meta_path.insert(0, type("Watcher", (), {{"find_spec": watch}}))
sys.argv = {argv!r}
sys.path.insert(0, os.path.dirname(sys.argv[0]) if sys.argv[0].endswith("game.py") else ".")
runpy.run_path(sys.argv[0], run_name="__main__")
"""
_PANDA = """
from panda3d.core import loadPrcFileData
loadPrcFileData("", "win-size 1280 720\\naudio-library-name null\\nprint-pipe-types 0\\nnotify-level fatal")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
box = base.loader.loadModel("models/box")
box.reparentTo(base.render)
box.setY(8)
base.graphicsEngine.renderFrame()
base.graphicsEngine.flipFrame()
stop()
"""
_FLOOR = """
import numpy, pydantic.fields, moderngl
sys.modules["cffi"] = None
import glfw
glfw.init()
glfw.make_context_current(window := glfw.create_window(1280, 720, "", None, None))
moderngl.create_context().clear()
glfw.swap_buffers(window)
stop()
"""
_NEW_GAME = """
from pathlib import Path
from beanball.workshop.new_game import write_game
write_game(Path({!r}) / "game")
print(0)
"""
_COMMAND = "beanball/__main__.py"
_JOBS = {
    "the title's first frame": ([_COMMAND], False),
    "the first frame with the park behind the title": ([_COMMAND], True),
    "a park's first frame, by `play --park`": ([_COMMAND, "play", "--park", "sandlot-field"], True),
    "a new game's first frame": (["{home}/game/game.py"], True),
}
"""Each one's arguments, and whether it waits for a frame with a world in it."""


def _start(folder: Path, scratch: str, code: str) -> tuple[float, float]:
    """A warm start has its bytecode cached, even on a machine that is set to write none."""
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    began = time.perf_counter()
    ended, cpu = run_in(folder, _STOP + code, BEANBALL_HOME=f"{scratch}/{folder.name}", **caching)
    return ended - began, cpu


def _medians(scratch: str, *sides: tuple[Path, str]) -> list[tuple[float, float]]:
    """The sides take turns. It gives each one's time and CPU time."""
    _, *warm = ([_start(folder, scratch, code) for folder, code in sides] for _ in range(1 + _STARTS))
    return [(median(t for t, _ in side), median(cpu for _, cpu in side)) for side in zip(*warm, strict=True)]


def _first_frames(scratch: str) -> Iterator[tuple[str, str]]:
    homes = {folder: f"{scratch}/{folder.name}" for folder in (release_folder(), CHECKOUT)}
    for folder, home in homes.items():
        run_in(folder, _NEW_GAME.format(home), BEANBALL_HOME=home)
    for what, (words, world) in _JOBS.items():
        sides = (
            (folder, _WATCH.format(world=world, argv=[word.format(home=home) for word in words]))
            for folder, home in homes.items()
        )
        for unit, then, now in zip(
            (f"To {what}", "The same in CPU time"), *_medians(scratch, *sides), strict=True
        ):
            yield unit, f"{now / then:.2f} of the release's: {now:.2f} s against {then:.2f}"
    peers = {"The floor: NumPy, pydantic and an empty window": _FLOOR}
    if find_spec("panda3d"):
        peers["Panda3D, to its first frame of one box"] = _PANDA
    for what, code in peers.items():
        yield what, "{:.2f} s, and {:.2f} of CPU time".format(*_medians(scratch, (CHECKOUT, code))[0])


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
        return [*_first_frames(scratch), *apart(_changes_and_rest)]
