"""How soon an edit shows in the editor: against the release, for fifty things, and in larger scenes."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import numpy as np

from beanball.app.shell import App
from beanball.content import Content, GlobalOptions
from beanball.storage.profile import Profile
from beanball.workshop.editor.project import open_scene
from benchmarks._release import taking_turns
from engine import Editor, VirtualWindow
from engine.editor.screen import EditorScreen
from engine.platform.garbage import Collector

_TURNS = 9
_BARE = "remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]"
_EDITS = {
    "Move a prop": 'set(("Van",), ("Transform", "position", 0), "-47")',
    "Move a house along the wall": 'set(("BlueHouse",), ("place", "at"), "21")',
    "Recolour a repeat": 'set(("Woods",), ("Mesh", "color"), "#336633")',
    "Duplicate a prop": 'duplicate(("Van",))',
    "Delete a prop": 'delete(("Wagon",))',
    "Move a point of the wall": 'set(("Wall",), ("Wall", "points", 2, "distance"), "123")',
}

_EDIT = """
import atexit, shutil, tempfile, time
from contextlib import ExitStack
from pathlib import Path
from beanball.app.shell import App
from beanball.content import Content, GlobalOptions
from beanball.storage.profile import Profile
from engine.platform.garbage import Collector
from engine.platform.virtual import VirtualWindow

atexit.register((stack := ExitStack()).close)
collector = stack.enter_context(Collector())
mod = Path(stack.enter_context(tempfile.TemporaryDirectory()))
(mod / "scenes").mkdir()
file = Path(shutil.copy(PARK, mod / "scenes" / "largest.yaml"))
if Path("engine/editor").exists():
    from beanball.workshop.editor.project import open_scene
    from engine.editor.screen import EditorScreen
    live = open_scene(content := Content(GlobalOptions((mod,))), file)
else:
    from beanball.workshop.editor.live import LiveScene
    from beanball.workshop.editor.screen import EditorScreen
    content = (live := LiveScene(GlobalOptions((mod,)), file)).content
profile = stack.enter_context(Profile(mod / "home"))
app = stack.enter_context(App(VirtualWindow((1280, 720), draws=True), content, profile))
app.change_settings(quality="low")
app.director.push(screen := EditorScreen(app, live))
editor = getattr(screen, "bench", None) or screen.editor

def turn(edit):
    for _ in range(5):
        app.window.wait(1 / 60)
        app.frame()
        collector.after_frame()
    start = time.thread_time()
    assert editor.edit("", eval(f"lambda writer: writer.{edit}")) and live.done
    app.update()
    app.draw()
    spent = time.thread_time() - start
    editor.step(True)
    return spent
"""


def measure() -> list[tuple[str, str]]:
    """CPU time from the command to the end of the next frame, with the rasteriser off."""
    rows, largest = [], Content().parks.file("sandlot-field")
    os.environ["GALLIUM_NOOP"] = "1"
    # Each side edits its own version of the park.
    with taking_turns(f"PARK = 'scenes/parks/{largest.name}'\n{_EDIT}") as both:
        for what, edit in _EDITS.items():
            then, now = map(median, zip(*(both(edit) for _ in range(_TURNS)), strict=True))
            rows.append((what, f"{now / then:.2f} times the release's: {_ms(now)} against {_ms(then)}"))
    with _editing(largest.read_text().replace("\nentities:\n", f"\nentities:\n{_crates(50)}")) as timed:
        for what, act in (("Move", _move), ("Duplicate", Editor.duplicate), ("Delete", Editor.delete)):
            one, fifty = map(
                median, zip(*((timed(1, act), timed(50, act)) for _ in range(_TURNS)), strict=True)
            )
            rows.append((f"{what} fifty", f"{fifty / one:.2f} times one: {_ms(fifty)} against {_ms(one)}"))
    times = []
    for count in (300, 3000):
        with _editing(f"extends: parks/base.yaml\n{_BARE}\nentities:\n{_crates(count)}") as timed:
            times.append([median(timed(1, act) for _ in range(5)) for act in (_move, Editor.delete)])
    for what, few, many in zip(("Move", "Delete"), *times, strict=True):
        rows.append(
            (f"{what} one of 3,000", f"{many / few:.1f} times one of 300: {_ms(many)} against {_ms(few)}")
        )
    return rows


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"


def _crates(count: int) -> str:
    crate = "  Crate{}:\n    Transform: {{position: [{}, 1, {}]}}\n    Mesh: {{}}\n    Collider: {{}}\n"
    return "".join(crate.format(n, n % 50, -140 - n // 50) for n in range(count))


def _move(editor: Editor) -> None:
    things = editor.movable
    assert things is not None
    things.begin()
    things.move(np.full_like(things.origins(), 2), 2)
    things.cancel()
    editor.edit("Move", things.write)


@contextmanager
def _editing(text: str) -> Iterator[Callable[[int, Callable[[Editor], None]], float]]:
    """Gives a function that times a command on so many crates, and then undoes it."""
    with tempfile.TemporaryDirectory() as mod, Collector() as collector, Profile() as profile:
        (file := Path(mod, "scenes", "crates.yaml")).parent.mkdir()
        file.write_text(text)
        live = open_scene(content := Content(GlobalOptions((Path(mod),))), file)
        with VirtualWindow((1280, 720), draws=True) as window, App(window, content, profile) as app:
            app.change_settings(quality="low")
            app.director.push(screen := EditorScreen(app, live))

            def timed(count: int, act: Callable[[Editor], None]) -> float:
                screen.editor.select(*((f"Crate{n}",) for n in range(count)))
                for _ in range(3):
                    window.wait(1 / 60)
                    app.frame()
                    collector.after_frame()
                start = time.thread_time()
                act(screen.editor)
                app.update()
                app.draw()
                spent = time.thread_time() - start
                assert live.done
                screen.editor.step(True)
                return spent

            yield timed
