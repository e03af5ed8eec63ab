"""Resident memory over whole Tours in a window, with their shops and software GL. It reads Linux's /proc."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from beanball.app.shell import App, open_app
from beanball.content import Content
from beanball.menus.title import open_title
from beanball.modes.autopilot import Autopilot
from beanball.modes.kind import plan_of
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.replay.file import REPLAY, Replay, RoundRecord
from beanball.replay.script import rerun
from beanball.screens.flow import Flow
from beanball.screens.play import PlayScreen
from beanball.screens.shop import ShopPage
from benchmarks._tools import apart, private_display
from engine.errors import UserError
from engine.platform.garbage import Collector

_SEEDS = range(1, 13)
"""A bot may lose, so it tries these in turn."""
_STEP_S, _STEPS_A_FRAME = 0.5, 10


def _megabytes(figure: str) -> float:
    return int(re.findall(rf"{figure}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def _won_tours() -> list[bytes]:
    """Three that the bot retires from, and one that it plays on until it loses."""
    content, won = Content(), list[bytes]()
    for seed in _SEEDS:
        session, pilot = new_run(content, None, run="tour", seed=seed), Autopilot(content, "pro")
        while session.stage is not Stage.OVER:
            if session.stage is Stage.WON and len(won) == 3:
                session.kind.stage = Stage.ROUTE
            (pilot.play_round if session.stage is Stage.ROUND else pilot.shop)(session)
        won += [REPLAY.encode(session.replay())] * session.summary().won
        if len(won) == 4:
            return won
    raise UserError("the bot won too few of its Tours")


def _hurry(play: PlayScreen, *_: float) -> bool:
    """Stands in for a round's frame."""
    for _step in range(_STEPS_A_FRAME):
        play.derby.step(_STEP_S)
    return True


class _Player:
    """Plays recorded Tours again, saved, through their screens. About one frame of each pitch is drawn."""

    def __init__(self, app: App, collector: Collector) -> None:
        self._app, self._collector = app, collector

    def look(self, frames: int = 3) -> None:
        for _ in range(frames):
            self._app.frame()
            self._collector.after_frame()

    def play(self, replay: Replay) -> Iterator[float]:
        """Gives the memory after each round."""
        app = self._app
        session = Session(app.content, app.profile, replay.game, plan_of(app.content, replay.game))
        app.director.push(flow := Flow(app, session))
        session.kind.on_change = partial(self._on_deal, flow, session.kind.on_change)
        for record in replay.rounds:
            session.kind.follow(record)
            self._bat(flow, record)
            yield _megabytes("VmRSS")
            if session.stage is not Stage.OVER:
                flow.go_on()
                self.look()
        session.kind.retire()
        assert session.score == replay.result.score
        flow.leave()
        self.look()

    def _on_deal(self, flow: Flow, save: Callable[[], None]) -> None:
        save()
        if isinstance(top := self._app.director.top, ShopPage):
            top.stock()
            top.refresh()
        elif flow.session.stage is Stage.SHOP:
            flow.go_on()
        self.look()

    def _bat(self, flow: Flow, record: RoundRecord) -> None:
        session, director = flow.session, self._app.director
        setup, batter = rerun(session.kind.rest_of_round(), record.pitches)
        with (
            patch.object(session.kind, "rest_of_round", lambda: setup),
            patch.object(session, "start", lambda _: Session.start(session, batter)),
        ):
            flow.go_on()
            self.look()
        with patch.object(PlayScreen, "advance", _hurry):
            flow.back_to_play()
            play = director.top
            while director.top is play:
                self.look(1)
        self.look()


def measure() -> list[tuple[str, str]]:
    """A bot plays in another process, since what it learns of the items takes memory that no player needs."""
    replays, rows = apart(_won_tours), []
    with private_display(), open_app(Content()) as app, Collector() as collector:
        open_title(app, welcome=False)
        (player := _Player(app, collector)).look()
        for name, replay in zip(("A Tour", "A second", "A third", "An endless one"), replays, strict=True):
            sizes = list(player.play(REPLAY.decode(replay)))
            marks = [1 + (len(sizes) - 1) * quarter // 4 for quarter in range(5)]
            figures = ", ".join(f"{sizes[mark - 1]:.0f}" for mark in marks)
            what = f"{name}: after rounds {', '.join(map(str, marks))}; the peak so far"
            rows.append((what, f"{figures} MB; {_megabytes('VmHWM'):.0f} MB"))
    return rows
