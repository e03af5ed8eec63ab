"""Whole frames in each park, in a real 1280x720 window at `low`, beside the latest release's."""

from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from beanball.content import Content
from benchmarks._release import CHECKOUT, release_folder, run_in
from benchmarks._tools import ms, private_display

_SECONDS = 12
"""Enough for a pitch, a home run's whole flight, and the next windup."""

# Both run this, so it uses only released names.
_MEASURE = """
import json, time
from beanball.app.shell import App
from beanball.content import Content
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.storage.profile import Profile
from engine.platform.garbage import Collector
from engine.platform.window import Window

with Collector(), Profile() as profile, Window("Frames") as window, App(window, Content(), profile) as app:
    app.change_settings(quality="low", vsync=False)
    boss = app.content.parks.spec("{park}").boss
    session = cage(app.content, app.profile, park="{park}", pitcher=boss, seed=1)
    app.director.reset(Flow(app, session, card=False, autoplay="pro"))
    for _ in range(5):
        app.frame()
    times, end = [], time.perf_counter() + {seconds}
    while (start := time.perf_counter()) < end:
        app.frame()
        times.append(time.perf_counter() - start)
print(json.dumps(times))
"""


def measure() -> list[tuple[str, str]]:
    """A bot hits home runs. It is silent. The time includes the drawing, and the copy to the X server."""
    rows = []
    with private_display():
        for park in Content().parks:
            code = _MEASURE.format(park=park.id, seconds=_SECONDS)
            runs = [_in_a_new_home(folder, code) for folder in (release_folder(), CHECKOUT) * 2]
            then, now = (max(runs[side::2], key=len) for side in (0, 1))  # each keeps its better run
            rows.append(
                (
                    f"{park.name}: frames a second; p95 of a frame",
                    f"{fmean(then) / fmean(now):.2f} times the release's: {1 / fmean(now):.1f} against "
                    f"{1 / fmean(then):.1f}; {ms(now, 0.95):.0f} ms against {ms(then, 0.95):.0f}",
                )
            )
    return rows


def _in_a_new_home(folder: Path, code: str) -> list[float]:
    with TemporaryDirectory() as home:
        return list(run_in(folder, code, BEANBALL_HOME=home))
