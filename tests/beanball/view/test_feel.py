from dataclasses import replace

import pytest

from beanball.derby import Bot, Derby, Recording, play_headless, round_setup
from beanball.view.derby_view import DerbyView
from components.at_bat import Phase
from components.preferences import Preferences
from components.show_signals import firework_burst
from engine.visuals import Sign
from rules.history import History, PastPlay
from tests.rounds import played


def test_the_show_changes_no_result(content):
    setup = round_setup(content, seed=11, pitches=6)
    plays = []
    for shown in (False, True):
        with Derby(content, setup, Bot(content.tuning, "pro", 11)) as derby:
            if shown:
                DerbyView(content, derby)
            play_headless(derby, fps=7)
            plays.append(derby.at_bat.plays)
    assert any(play.hit for play in plays[0])
    assert plays[0] == plays[1]


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("hit", [(118, 27, -30), (112, 16, 10), (85, 68, 20), (95, -8, 5), (100, 30, 70)])
def test_the_camera_keeps_the_hit_in_the_picture(hit, reduced_motion, scripted):
    game = scripted(preferences=Preferences(reduced_motion=reduced_motion))
    rest = game.view.aim_view((1280, 720))
    game.derby.test_hit(*hit)
    game.derby.step(0.4)
    while game.at_bat.phase is Phase.FLIGHT or game.at_bat.phase_time < 0.5:
        view = game.view.view((1280, 720))
        assert all(0.02 < share < 0.98 for share in view.project(game.derby.ball.transform.position))
        assert not reduced_motion or view.eye == pytest.approx(rest.eye)
        game.derby.step(0.1)


def test_the_camera_is_back_and_still_for_the_next_pitch(scripted):
    game = scripted(late_ms=0)
    game.to_phase(Phase.REPLAY)
    game.to_phase(Phase.PITCH)
    live, rest = game.view.view((1280, 720)), game.view.aim_view((1280, 720))
    assert live.matrix[:, :2] == pytest.approx(rest.matrix[:, :2], abs=1e-5)


def test_better_contact_holds_the_picture_for_longer(scripted):
    held = []
    for along in (0.15, 0.09, 0.05, 0):
        game = scripted(late_ms=0, along=along)
        game.to_share(0.9)
        game.derby.step(0.1 * game.pitch.flight_s + 0.2)
        held.append(0.2 - game.at_bat.phase_time)
    assert held == sorted(set(held))


def test_a_home_run_sets_off_fireworks_and_goes_on_the_scoreboard(scripted):
    game, bursts = scripted(late_ms=0), []
    world = game.derby.world
    world.signals.connect(firework_burst, bursts.append)
    game.to_phase(Phase.REPLAY)
    assert len(bursts) >= 5
    board = world.find("Ballpark/Scoreboard/Board/Face")
    assert board.find("HomeRuns")[Sign].text == "1"
    assert board.find("Longest")[Sign].text == f"{game.at_bat.play.flight.distance / 0.3048:.0f}"


def test_the_scoreboard_of_a_resumed_round_remembers_its_home_runs(content):
    homer = played()
    history = History(this_round=(PastPlay.of(homer), PastPlay.of(played(along=0.2))))
    setup = replace(round_setup(content, seed=3), first_pitch=3, tally=homer.tally, history=history)
    with Derby(content, setup, Recording([])) as derby:
        DerbyView(content, derby)
        derby.step(0.1)
        longest = derby.world.find("Ballpark/Scoreboard/Board/Face/Longest")
        assert longest[Sign].text == f"{homer.flight.distance / 0.3048:.0f}"
