"""This checkout against the first release. The two take turns, so that the machine's noise falls on both."""

from statistics import median

from benchmarks._release import CHECKOUT, release_folder, run_in

_TURNS = 3
_PARKS = ("sandlot-field", "windy-city-yard", "midnight-yard")

# Both run this, so it uses only released names.
_MEASURE = f"""
import gc, json, tempfile, time
from statistics import median
from beanball.app.shell import App
from beanball.content import Content
from beanball.derby import round_setup
from beanball.lab.sim import simulate
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.storage.profile import Profile
from engine.platform.virtual import VirtualWindow
from pathlib import Path

content, figures = Content(), {{}}
setup, start = round_setup(content), time.process_time()
simulate(content.tuning, setup.park, setup.batter, swings=20_000)
figures["`sim`, for each swing"] = (time.process_time() - start) / 20_000

with (
    tempfile.TemporaryDirectory() as home,
    Profile(Path(home)) as profile,
    App(VirtualWindow((1280, 720), draws=True), content, profile) as app,
):
    for park in {_PARKS}:
        session = cage(content, profile, park=park, pitcher=content.parks.spec(park).boss, seed=1)
        app.director.reset(Flow(app, session, card=False, autoplay="pro"))
        gc.freeze()
        times = []
        for _ in range(1800):
            app.window.wait(1 / 60)
            start = time.thread_time()
            app.update()
            app.draw()
            times.append(time.thread_time() - start)
        figures[f"Python a frame, {{content.parks.spec(park).name}}"] = median(times)
print(json.dumps(figures))
"""


def measure() -> list[tuple[str, str]]:
    """CPU time, with the rasteriser off."""
    turns = [
        [run_in(folder, _MEASURE, GALLIUM_NOOP="1") for folder in (release_folder(), CHECKOUT)]
        for _ in range(_TURNS)
    ]
    rows = []
    for what in turns[0][0]:
        then, now = (median(turn[side][what] for turn in turns) for side in (0, 1))
        rows.append(
            (what, f"{now / then:.2f} times the release's: {now * 1000:.3g} ms against {then * 1000:.3g}")
        )
    return rows
