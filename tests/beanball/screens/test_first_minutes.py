"""A newcomer's first launch, and the pace of a GREEN."""

import pytest

from beanball.derby import Recording
from beanball.modes import start
from beanball.replay.file import Mode
from beanball.screens.flow import Flow
from components.at_bat import Phase
from engine import Label
from rules.inputs import Aim, Press
from tests.rounds import CONTENT
from tests.text_fit import faults


def hud_words(player):
    painter = player.play.view.painter
    painter.paint(player.app.size)
    return "\n".join(node[Label].text for node in painter.rects if Label in node)


def swing_when_ready(player, late_ms=0):
    at_bat = player.play.derby.at_bat
    player.until(lambda: at_bat.phase in (Phase.READY, Phase.WINDUP))
    if at_bat.waiting:
        player.wait(0.5)
        player.do("swing")
    return player.swing(late_ms)


def take_the_lesson(player):
    for key in (*["key:a"] * 6, "key:w", "key:s"):
        player.press(key)
        swing_when_ready(player)
        player.release(key)
        player.wait(0.5)
        player.do("swing")
    player.until(lambda: player.page is not player.play)


def test_the_lesson_throws_nothing_until_the_player_is_ready_or_while_they_are_away(open_game):
    player = open_game(welcome=True)
    player.choose("TAKE THE LESSON")
    bat = player.play.derby.bat
    player.wait(5)
    aim = bat.aim
    player.point((0.45, 0.6))
    assert (player.phase, len(player.session.plays)) == (Phase.READY, 0)
    assert bat.aim != aim
    assert "when you are ready" in hud_words(player)
    assert faults(player.play.derby.world) == []
    player.do("swing")
    player.wait(10)
    assert (player.phase, len(player.session.plays)) == (Phase.READY, 1)
    assert "when you are ready" in hud_words(player)


def test_the_lesson_has_plain_strikes_no_outs_and_words_that_stay_up(open_game):
    player = open_game()
    player.choose("BATTING CAGE", "LESSON")
    at_bat = player.play.derby.at_bat
    pitches = [at_bat.umpire.pitch(number) for number in range(1, 60)]
    assert not any(pitch.effects for pitch in pitches)
    assert all(pitch.is_strike for pitch in pitches)
    for late_ms in (200, 200, 200, 200, 0):
        swing_when_ready(player, late_ms)
        while player.phase is not Phase.WINDUP:
            words = hud_words(player)
            assert "STEP 1 OF 6" in words and "gold diamond" in words
            assert "STRIKE" not in words and "OUTS" not in words
            player.wait(0.4)
    assert (at_bat.tally.outs, at_bat.tally.strikes) == (0, 0)


def test_the_lesson_leads_into_a_first_tour(open_game):
    player = open_game(welcome=True)
    player.choose("TAKE THE LESSON")
    take_the_lesson(player)
    player.wait(0.5)
    player.tap("key:enter")
    player.wait(1)
    assert (player.session.mode, player.session.round_number) == (Mode.TOUR, 1)
    assert "WELCOME!" not in open_game(welcome=True).text


def test_calibrating_after_the_lesson_leads_on_to_the_saved_tour(open_game):
    player = open_game()
    player.choose("THE TOUR", "PLAY BALL!", "PLAY BALL!")
    player.swing()
    seed = player.session.game.seed
    player.play.flow.leave()
    player.choose("BATTING CAGE", "LESSON")
    take_the_lesson(player)
    player.choose("CALIBRATE")
    for _ in range(10):
        swing_when_ready(player, late_ms=45)
    player.until(lambda: player.page is not player.play)
    player.choose("USE IT")
    assert player.app.settings.latency_ms == pytest.approx(45, abs=1)
    assert (player.session.mode, player.session.game.seed) == (Mode.TOUR, seed)


@pytest.mark.parametrize("park", ["sandlot-field", "volcano"])
def test_a_green_takes_eight_seconds_with_its_replay_and_the_parks_clock_is_as_it_was(park, open_game):
    player = open_game(fps=30)
    session = start.quick_derby(CONTENT, None, park=park, seed=3)
    player.app.director.push(Flow(player.app, session, card=False))
    player.wait()
    play, hit_at, at_bat, replayed = player.swing(), player.now, player.play.derby.at_bat, 0
    assert play.green
    while player.phase is not Phase.PITCH:
        replayed += player.phase is Phase.REPLAY
        player.wait()
    assert 7 < player.now - hit_at < 8.2
    assert replayed > 30
    with start.quick_derby(CONTENT, None, park=park, seed=3).start(Recording(_inputs(play))) as unhurried:
        while unhurried.at_bat.pitch.number < 2:
            unhurried.step(0.5)
        assert at_bat.release_clock == unhurried.at_bat.release_clock


def _inputs(play):
    return [Aim(1, -1, *play.swing.aim), Press(1, play.swing.pressed)]
