"""Resident memory over a whole Tour in a window, software GL's own included. It reads Linux's /proc."""

import os
from pathlib import Path

from beanball.app.shell import App, open_app
from beanball.content import Content
from beanball.modes.session import Stage
from beanball.modes.start import new_tour
from beanball.screens.flow import Flow
from beanball.screens.play import PlayScreen
from beanball.screens.title import open_title
from benchmarks._tools import private_display
from engine.platform.garbage import Collector

_SEEDS = range(1, 4)
"""A bot may lose, so it tries these in turn until it has been all the way round."""
_STEP_S, _STEPS_A_FRAME = 0.5, 25


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _play_round(app: App, flow: Flow, collector: Collector) -> None:
    """The round is hurried along, and about one frame of each pitch is drawn."""
    app.frame()
    flow.back_to_play()
    play = app.director.top
    assert isinstance(play, PlayScreen)
    while not play.derby.over:
        for _ in range(_STEPS_A_FRAME):
            play.derby.step(_STEP_S)
        app.frame()
        collector.after_frame()
    flow.go_on()


def measure() -> list[tuple[str, str]]:
    sizes, parks = [], set()
    with private_display(), open_app(Content()) as app, Collector() as collector:
        for seed in _SEEDS:
            open_title(app, welcome=False)
            for _ in range(3):
                app.frame()
            session = new_tour(app.content, None, seed=seed)
            session.change(home_run_bat=True)
            app.director.push(flow := Flow(app, session, autoplay="pro"))
            while session.stage not in (Stage.WON, Stage.OVER):
                _play_round(app, flow, collector)
                parks.add(session.setup.park.id)
                sizes.append(_resident_mb())
            if won := session.summary().won:
                break
    marks = [1 + (len(sizes) - 1) * quarter // 4 for quarter in range(5)]
    what = f"After rounds {', '.join(map(str, marks))}, in {len(parks)} parks{' and no win' * (not won)}"
    return [
        (what, f"{', '.join(f'{sizes[mark - 1]:.0f}' for mark in marks)} MB"),
        ("The most after any round", f"{max(sizes):.0f} MB"),
    ]
