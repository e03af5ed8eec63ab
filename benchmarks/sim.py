"""How fast the simulator swings, and what one hit costs the frame in which it is struck."""

import time
from statistics import median

from beanball.content import Content
from beanball.derby import round_setup
from beanball.lab.sim import simulate
from rules.swing import on_time_press

_SWINGS = 20_000


def measure() -> list[tuple[str, str]]:
    content = Content()
    setup = round_setup(content)
    runs = []
    for seed in range(3):
        start = time.process_time()
        simulate(content.tuning, setup.park, setup.batter, swings=_SWINGS, seed=seed)
        runs.append(time.process_time() - start)

    umpire, plays = setup.umpire(content.effects, content.tuning), []
    for pitch in map(umpire.pitch, range(1, 301)):
        start = time.perf_counter()
        umpire.play(pitch, setup.tally, on_time_press(pitch, content.tuning.batting), pitch.target, (0, 0))
        plays.append((time.perf_counter() - start) * 1000)
    return [
        ("`sim`, a good player in the default park", f"{_SWINGS / median(runs):,.0f} swings a second"),
        (
            "The rules of one hit, from bat to rest: median, worst",
            f"{median(plays):.1f} ms, {max(plays):.1f} ms",
        ),
    ]
