"""A drawn round works a hit out over the frames of its hit-stop, and must play as a headless one does."""

import pytest

from beanball.derby import Derby, Recording
from components import signals
from components.at_bat import Phase
from components.bat import Bat
from components.impact import Shake
from engine.particles import Bursts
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


def test_a_test_hit_in_the_hit_stop_takes_the_swings_place(scripted):
    derby, contacts = to_the_ball(scripted(late_ms=0, plain=True)), []
    derby.world.signals.connect(signals.CONTACT, contacts.append)
    derby.test_hit(70, 10, 5)
    for _ in range(5):
        derby.step(FRAME)
    assert [(play.is_test, play.hit.mph) for play in contacts] == [(True, 70)]
