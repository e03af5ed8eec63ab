"""A real window that prints its events, and obeys lines of Python sent to it."""

import ctypes  # noqa: F401  (for the lines that are sent)
import json
import sys
from dataclasses import asdict
from select import select

from PIL import Image

from engine.director import Screen
from engine.platform.game import Game
from engine.platform.placement import WindowPlacement
from engine.platform.window import Window

glfw = sys.modules["glfw"]  # the engine imports it first, to choose its build


def line_is_waiting():
    if sys.platform != "win32":
        return select([sys.stdin], [], [], 0)[0]
    import _winapi
    import msvcrt

    return _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0))[0]


class Probe(Screen):
    def __init__(self):
        self.events, self.drawn = [], 0

    def handle(self, event):
        self.events.append(asdict(event) | {"kind": type(event).__name__})

    def update(self, now, dt):
        if line_is_waiting():
            print(json.dumps(eval(sys.stdin.readline() or "game.quit()"), default=list), flush=True)

    def draw(self, renderer, target):
        self.drawn += 1
        target.clear(1, 0, 0)


saved = json.loads(sys.argv[1]) if sys.argv[1:] else None
icons = [Image.new("RGBA", (32, 32), "red")]
with (
    Window("Probe", (320, 200), icons=icons, placement=saved and WindowPlacement(**saved)) as window,
    Game(window) as game,
):
    probe, handle = Probe(), window._handle
    game.run(probe)
print(json.dumps(asdict(window.placement)))
