"""A kind of game is one class and one row of the table of modes."""

import subprocess
import sys
from dataclasses import replace

import pytest

from beanball.content import Content
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.definitions import MODES
from beanball.modes.kind import GameKind, plan_of
from beanball.modes.playback import Playback
from beanball.modes.session import Session
from beanball.modes.verify import verify
from beanball.replay.file import Game, Mode
from engine import UserError
from rules.play import Goal

CONTENT = Content()
_HEADLESS = """
import sys
import beanball.cli.short_runners, beanball.games.classic.game, beanball.games.tour.shopper
print([name for name in sys.modules if "screens" in name or name in ("moderngl", "glfw")])
"""


class TwoRounds(GameKind):
    @classmethod
    def plan_for(cls, content, game, park_file):
        (only,) = super().plan_for(content, game, park_file)
        return [replace(only, goal=Goal(quota=1, outs=9))] * 2


def test_a_new_kind_is_played_verified_and_watched_with_no_other_change(monkeypatch):
    monkeypatch.setitem(MODES, Mode.QUICK, replace(MODES[Mode.QUICK], kind=f"{__name__}:TwoRounds"))
    game = Game(mode=Mode.QUICK, seed=1, batter="peapod", difficulty="normal")
    session = Session(CONTENT, None, game, plan_of(CONTENT, game))
    play_out(session, Autopilot(CONTENT, "pro"))
    replay = session.replay()
    assert (len(replay.rounds), replay.result.won, Playback(CONTENT, replay).round_count) == (2, True, 2)
    verify(CONTENT, replay)
    monkeypatch.undo()
    with pytest.raises(UserError, match="the rules differ"):
        verify(CONTENT, replay)


def test_no_games_logic_loads_a_screen_or_a_window():
    assert subprocess.check_output([sys.executable, "-c", _HEADLESS], text=True).strip() == "[]"
