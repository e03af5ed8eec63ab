"""How far a press's stamp is from the instant that another process sent the key, while a park is drawn."""

import ctypes
import random
import time
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context

import moderngl

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from benchmarks._release import release_folder, run_in
from benchmarks._tools import apart, ms, private_display
from engine.director import Screen
from engine.input.events import Event
from engine.platform.game import Game
from engine.platform.window import Window
from engine.render.renderer import Renderer

_PRESSES = 300
_SPACE = 0x20
_IN_THE_RELEASE = "from benchmarks.press import _errors; print(_errors(server_times=True)[0])"


def _type() -> list[float]:
    """Taps the space bar at random times through XTEST, and returns when each tap was sent."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    key = xlib.XKeysymToKeycode(display, ctypes.c_ulong(_SPACE)) & 0xFF
    luck, sent = random.Random(0), []
    for _ in range(_PRESSES):
        for down in (True, False):
            time.sleep(luck.uniform(0.015, 0.06))
            xtest.XTestFakeKeyEvent(display, key, down, ctypes.c_ulong(0))
            sent.append(time.perf_counter())
            xlib.XFlush(display)
    xlib.XCloseDisplay(display)
    return sent[::2]


class _Park(Screen):
    def __init__(self, game: Game) -> None:
        self.game, self.park = game, Ballpark(Content())
        self.stamps: list[float] = []
        self.frame_starts: list[float] = []
        """Where a loop that polled once a frame would have stamped the very same presses."""
        self.frames: list[float] = []

    def handle(self, event: Event) -> None:
        if event.pressed("key:space"):
            self.stamps.append(event.time)
            self.frame_starts.append(self.game.now)

    def update(self, now: float, dt: float) -> None:
        self.frames.append(dt)
        self.park.update(dt)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.park.world, self.park.view("batter", self.game.size), target)


def _errors(server_times: bool) -> tuple[list[float], list[float], list[float]]:
    with (
        Window("Press") as window,
        Game(window) as game,
        ProcessPoolExecutor(1, get_context("spawn")) as pool,
    ):
        if not server_times:
            window._listener.server = None
        game.director.push(screen := _Park(game))
        for _ in range(10):
            game.frame()
        typing: Future[list[float]] = pool.submit(_type)
        while not typing.done():
            game.frame()
        game.frame()
    ours, polled = (
        [abs(stamp - sent) for stamp, sent in zip(stamps, typing.result(), strict=True)]
        for stamps in (screen.stamps, screen.frame_starts)
    )
    return ours, polled, screen.frames


def measure() -> list[tuple[str, str]]:
    with private_display():
        ours, polled, frames = apart(_errors, server_times=True)
        portable, _, _ = apart(_errors, server_times=False)
        released = run_in(release_folder(), _IN_THE_RELEASE)
    errors = {
        f"Error of a stamp over {_PRESSES} presses, with {ms(frames):.0f} ms frames: median, p95": ours,
        "The same presses, polled once a frame": polled,
        "Without the X server's times, as on other platforms": portable,
        "The release's, by its own copy of this benchmark": released,
    }
    rows = [(what, f"{ms(each):.2f} ms, {ms(each, 0.95):.2f} ms") for what, each in errors.items()]
    return [*rows, ("The median error", f"{ms(ours) / ms(released):.2f} times the release's")]
