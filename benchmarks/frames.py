"""What a frame costs in each park at 1280x720 and `low`, while a bot hits home runs."""

import gc
import time
from statistics import fmean

from beanball.app.shell import App, open_app
from beanball.content import Content
from beanball.storage.profile import Profile
from benchmarks._game import bat_in
from benchmarks._tools import apart, ms, private_display, without_rasteriser
from components import signals
from engine.platform.garbage import Collector
from engine.platform.virtual import VirtualWindow

_SIZE = (1280, 720)
_WHOLE_S = 10
_PYTHON_FRAMES = 60 * 60


def _whole_frames() -> list[tuple[str, str]]:
    """In a real window, so the time includes software GL's drawing and the copy to the X server."""
    rows = []
    with open_app(Content()) as app:
        app.change_settings(quality="low", vsync=False)
        for park in app.content.parks:
            bat_in(app, park.id)
            times, end = [], time.perf_counter() + _WHOLE_S
            while (start := time.perf_counter()) < end:
                app.frame()
                times.append(time.perf_counter() - start)
            assert app.renderer is not None
            what = f"{park.name}, {app.renderer.triangles:,} triangles: whole frames; p95"
            rows.append((what, f"{1 / fmean(times):.0f} a second; {ms(times, 0.95):.0f} ms"))
    return rows


def _python_frames(app: App, collector: Collector, park: str) -> tuple[list[float], list[float], float]:
    """CPU time for each frame of a minute's play, for those with a contact, and for the worst collection."""
    contacts: list[int] = []
    times: list[float] = []
    worst_collection = 0.0
    bat_in(app, park).world.signals.connect(signals.CONTACT, lambda _: contacts.append(len(times)))
    collector.after_frame()
    for _ in range(_PYTHON_FRAMES):
        app.window.wait(1 / 60)
        start = time.thread_time()
        app.update()
        app.draw()
        drawn = time.thread_time()
        collector.after_frame()
        times.append((end := time.thread_time()) - start)
        worst_collection = max(worst_collection, end - drawn)
    return times, [times[index] for index in contacts], worst_collection


def _python_time() -> list[tuple[str, str]]:
    with (
        Collector() as collector,
        Profile() as profile,
        App(VirtualWindow(_SIZE, draws=True), Content(), profile) as app,
    ):
        gc.freeze()
        parks = {park.name: _python_frames(app, collector, park.id) for park in app.content.parks}
    busiest = max(parks, key=lambda name: ms(parks[name][0]))
    times, contacts, collections = zip(*parks.values(), strict=True)
    every, at_contact = ([each for park in group for each in park] for group in (times, contacts))
    own = parks[busiest][0]
    return [
        (
            f"Python a frame in the busiest park, {busiest}: median, p99",
            f"{ms(own):.1f} ms, {ms(own, 0.99):.1f} ms",
        ),
        (
            f"The {len(at_contact)} frames of contact: median, worst",
            f"{ms(at_contact):.1f} ms, {ms(at_contact, 1):.1f} ms",
        ),
        ("The worst garbage collection", f"{ms(collections, 1):.1f} ms"),
        (
            f"Of all {len(every):,} frames: over 8 ms; the worst",
            f"{sum(each > 0.008 for each in every)}; {ms(every, 1):.1f} ms",
        ),
    ]


def measure() -> list[tuple[str, str]]:
    with without_rasteriser():
        rows = apart(_python_time)
    with private_display():
        return rows + apart(_whole_frames)
