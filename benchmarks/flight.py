"""What a hit costs to solve when hooks answer its events, beside a plain one."""

import time
from statistics import median

from beanball.content import Content
from beanball.derby import round_setup
from rules.flight import fly
from rules.flight_events import MOST_BALLS, Redirect, Split
from rules.hooks import Hooks
from rules.swing import Hit


class _Eight(Hooks):
    def on_flight(self, event):
        x, y, z = event.velocity
        fanned = (Split((x + 2.5 * side - 9, y, z)) for side in range(MOST_BALLS - 1))
        return list(fanned) if (event.kind, event.ball) == ("apex", 0) else []


class _Endless(Hooks):
    def on_flight(self, event):
        return [Split((3, 9, 0)), Redirect(velocity=(0, 9, -1))]


def measure() -> list[tuple[str, str]]:
    """CPU time, from bat to rest. Each figure is the median over 36 hits in each park, taken in turns."""
    content, jobs = Content(), {"plain": (), "eight": (_Eight(),)}
    tuning, seconds = content.tuning.flight, {name: [] for name in jobs}
    hits = [
        Hit(tuning.tee, mph, up, way)
        for mph in (85, 100, 115)
        for up in (15, 28, 40)
        for way in (-35, -10, 5, 30)
    ]
    for park in content.parks:
        for hit in hits:
            for name, hooks in jobs.items():
                seconds[name].append(_timed(hit, park, tuning, hooks))
    plain, eight = (median(each) for each in seconds.values())
    endless = _timed(hits[-1], round_setup(content).park, tuning, (_Endless(),))
    return [
        (
            "A hit of eight balls",
            f"{eight / plain:.1f} times a plain one: {eight * 1e3:.1f} ms against {plain * 1e3:.1f}",
        ),
        ("One that splits and loops until the limits", f"{endless * 1e3:.0f} ms"),
    ]


def _timed(*question) -> float:
    start = time.process_time()
    fly(*question)
    return time.process_time() - start
