"""The simulator's rate beside the release's, and what one hit costs the frame in which it is struck."""

import time
from statistics import median

from beanball.content import Content
from beanball.derby import round_setup
from benchmarks._release import CHECKOUT, taking_turns
from rules.swing import on_time_press

_TURNS, _SWINGS, _PUSHED_SWINGS = 3, 10_000, 2000
_MOD = CHECKOUT / "tests/released/mod"

# The mod's Rocket pushes by the time alone. The gust reads the position and the velocity too.
_SIM = f"""
import math, time
from pathlib import Path
from beanball.content import Content, GlobalOptions
from beanball.derby import round_setup
from beanball.lab.sim import simulate
from dataclasses import replace
from rules.pitching import make_pitch

try:
    from beanball.mods.hook_guard import guard
except ImportError:
    from beanball.content.hook_guard import guard

content = Content(GlobalOptions(mods=(Path({str(_MOD)!r}),)))
rocket = content.effects["rocket"]

class Gust(type(rocket.hooks)):
    def force(self, t, position, velocity):
        return (0.0, 0.0, 0.0) if position[1] < 10 else (1.5, 0.0, 0.02 * velocity[2])

guard(Gust)
pushes = {{None: None, "rocket": rocket, "gust": replace(rocket, hooks=Gust(rocket.hooks.ball))}}

def turn(park, push, toys, swings, seed):
    setup = round_setup(content, park=park)
    if not toys:
        setup = replace(setup, park=replace(setup.park, modifiers=()))
    pitch = make_pitch("fastball", content.tuning.pitching, pitcher_ball=pushes[push], seed=seed)
    start = time.process_time()
    simulate(content.tuning, setup.park, setup.batter, swings=swings, pitch=pitch, seed=seed)
    return (time.process_time() - start) / swings
"""


def measure() -> list[tuple[str, str]]:
    """CPU time. Each ratio is the median over the turns."""
    content = Content()
    jobs = {
        f"`sim` at {park.name}, {words}": (park.id, None, toys, _SWINGS)
        for toys, words in ((False, "with no flight hooks"), (True, "with its toy"))
        for park in content.parks
    }
    jobs["With a `force` hook that goes by the time"] = None, "rocket", True, _PUSHED_SWINGS
    jobs["With one that reads the position and the velocity"] = None, "gust", True, _PUSHED_SWINGS
    rows = []
    with taking_turns(_SIM) as both:
        for what, job in jobs.items():
            turns = [both(*job, seed) for seed in range(_TURNS)]
            ratio, rate = median(then / now for then, now in turns), 1 / median(now for _, now in turns)
            rows.append((what, f"{ratio:.2f} of the release's rate: {rate:,.0f} swings a second"))
    return [*rows, _one_hit(content)]


def _one_hit(content: Content) -> tuple[str, str]:
    setup = round_setup(content)
    umpire, plays = setup.umpire(content.effects, content.tuning), []
    for pitch in map(umpire.pitch, range(1, 301)):
        start = time.perf_counter()
        umpire.play(pitch, setup.tally, on_time_press(pitch, content.tuning.batting), pitch.target, (0, 0))
        plays.append((time.perf_counter() - start) * 1000)
    return (
        "The rules of one hit, from bat to rest: median, worst",
        f"{median(plays):.1f} ms, {max(plays):.1f} ms",
    )
