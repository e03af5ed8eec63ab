"""Resident memory over a whole Tour in a window, software GL's own included. It reads Linux's /proc."""

import os
from pathlib import Path

from beanball.app.shell import App, open_app
from beanball.content import Content
from beanball.menus.title import open_title
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.replay.file import Replay
from beanball.screens.flow import Flow
from beanball.screens.play import PlayScreen
from benchmarks._tools import apart, private_display
from engine.errors import UserError
from engine.platform.garbage import Collector

_SEEDS = range(1, 4)
"""A bot may lose, so it tries these in turn."""
_STEP_S, _STEPS_A_FRAME = 0.5, 10


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _a_won_tour() -> Replay:
    content = Content()
    for seed in _SEEDS:
        play_out(session := new_run(content, None, run="tour", seed=seed), Autopilot(content, "pro"))
        if session.summary().won:
            return session.replay()
    raise UserError("the bot won none of its Tours")


def _play_round(app: App, flow: Flow, collector: Collector) -> None:
    """The round is hurried along, and about one frame of each pitch is drawn."""
    app.frame()
    flow.back_to_play()
    play = app.director.top
    assert isinstance(play, PlayScreen)
    while not play.derby.over:
        app.frame()
        collector.after_frame()
        for _ in range(_STEPS_A_FRAME):
            play.derby.step(_STEP_S)
    flow.go_on()


def measure() -> list[tuple[str, str]]:
    """A bot plays in another process, since what it learns of the items takes memory that no player needs."""
    replay, sizes = apart(_a_won_tour), []
    with private_display(), open_app(Content()) as app, Collector() as collector:
        open_title(app, welcome=False)
        for _ in range(3):
            app.frame()
        app.director.push(flow := Flow(app, Playback(app.content, replay)))
        while flow.session.stage is not Stage.OVER:
            _play_round(app, flow, collector)
            sizes.append(_resident_mb())
    marks = [1 + (len(sizes) - 1) * quarter // 4 for quarter in range(5)]
    parks = {each.park for each in replay.rounds}
    return [
        (
            f"After rounds {', '.join(map(str, marks))}, in {len(parks)} parks",
            f"{', '.join(f'{sizes[mark - 1]:.0f}' for mark in marks)} MB",
        ),
        ("The most after any round", f"{max(sizes):.0f} MB"),
    ]
