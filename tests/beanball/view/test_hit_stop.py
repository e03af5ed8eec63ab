"""A drawn round works a hit out over the frames of its hit-stop, and must play as a headless one does."""

import pytest

from beanball.derby import Derby, Recording
from beanball.modes.start import quick_derby
from beanball.view.derby_view import DerbyView
from components import signals
from components.at_bat import Phase
from components.bat import Bat
from components.impact import Shake
from engine.particles import Bursts
from rules.inputs import Aim, Press
from rules.swing import on_time_press
from tests.rounds import CONTENT

FRAME = 1 / 60
IN_ORDER = signals.SWING_MET, signals.BAT_MET, signals.LAUNCHED, signals.PLAYED, signals.CONTACT


def to_the_ball(game):
    """Plays up to the frame in which the bat meets the ball."""
    game.to_share(0.8)
    while game.derby.world.single(Bat).swing is None:
        game.derby.step(FRAME)
    return game.derby


@pytest.mark.parametrize(("along", "grade"), [(0, "PERFECT"), (0.25, "WEAK")])
def test_the_sparks_come_at_once_and_the_play_two_held_frames_later(scripted, along, grade):
    game, heard = scripted(late_ms=0, along=along, plain=True), []
    for signal in IN_ORDER:
        game.derby.world.signals.connect(signal, lambda _, signal=signal: heard.append(signal))
    derby = to_the_ball(game)
    instant, place = derby.at_bat.time, derby.ball.position
    assert derby.bat.swing.contact.grade.name == grade and instant == derby.bat.swing.at
    assert derby.world.root[Bursts].waiting and derby.world.single(Shake).strength > 0
    derby.step(FRAME)
    assert heard == list(IN_ORDER[:2]) and (derby.at_bat.time, derby.ball.position) == (instant, place)
    derby.step(FRAME)
    assert heard == list(IN_ORDER) and derby.at_bat.phase_start == instant


def test_a_frame_that_outlasts_the_hit_stop_has_the_whole_play(scripted):
    game = scripted(late_ms=0, plain=True)
    game.to_share(0.8)
    game.derby.step(0.5)
    assert game.at_bat.phase is Phase.FLIGHT and game.at_bat.play.flight


@pytest.mark.parametrize("held", [0, 1])
def test_a_pause_in_the_hit_stop_settles_the_very_play_that_a_headless_round_has(scripted, held):
    game = scripted(late_ms=0, plain=True)
    derby = to_the_ball(game)
    for _ in range(held):
        derby.step(FRAME)
    assert derby.at_bat.play is None
    derby.pause(derby.clock._stamp)
    with Derby(CONTENT, game.setup, Recording(game.inputs)) as headless:
        while headless.at_bat.play is None:
            headless.step(0.1)
        assert derby.at_bat.play == headless.at_bat.play and derby.at_bat.interruption is None


def test_a_test_hit_in_the_hit_stop_comes_after_the_swing(scripted):
    derby, contacts = to_the_ball(scripted(late_ms=0, plain=True)), []
    derby.world.signals.connect(signals.CONTACT, contacts.append)
    derby.test_hit(70, 10, 5)
    for _ in range(5):
        derby.step(FRAME)
    assert [play.is_test for play in contacts] == [False, True] and derby.at_bat.play.hit.mph == 70


@pytest.mark.parametrize(
    "act",
    [
        lambda session, _: session.close(),
        lambda session, _: session.abandon(),
        lambda _, derby: derby.close(),
        lambda session, _: session.change(home_run_bat=True),
    ],
)
def test_leaving_or_changing_a_game_in_the_hit_stop_keeps_the_hit_as_it_was(act):
    kept = []
    for drawn in (False, True):
        session = quick_derby(CONTENT, None, seed=3)
        pitch = session.setup.umpire(CONTENT.effects, CONTENT.tuning).pitch(1)
        aim, press = (pitch.target[0] - 0.2, pitch.target[1]), on_time_press(pitch, CONTENT.tuning.batting)
        with session.start(Recording([Aim(1, -1, *aim), Press(1, press)])) as derby:
            if drawn:
                DerbyView(CONTENT, derby)
            derby.step(1.5)
            while derby.bat.swing is None:
                derby.step(FRAME)
            assert (derby.at_bat.play is None) == drawn
            act(session, derby)
            kept.append(session.replay().rounds[0].pitches)
    assert len(kept[0]) == 1 and kept[0] == kept[1]
