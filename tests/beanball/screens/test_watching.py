"""A replay's controls, GIFs, the pause's ruling, the dev shortcuts and a daily's last page."""

import pytest
from PIL import Image

from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import daily, new_run, quick_derby
from beanball.replay.file import Unranked
from beanball.screens import gifs
from beanball.screens.flow import Flow
from beanball.view.clip_job import ClipJob
from components.at_bat import Phase
from engine.input.events import PadEvent
from tests.games import LAST_MINUTE, bat
from tests.rounds import CONTENT

DEVICES = ("mouse", "key", "pad")
CONTROLS = {
    "key": {"replay-pause": "key:p", "previous-pitch": "key:q", "next-pitch": "key:e", "save-gif": "key:g"},
    "pad": {"replay-pause": "pad:x", "save-gif": "pad:y"}
    | {"previous-pitch": "pad:left-bumper", "next-pitch": "pad:right-bumper"},
}


@pytest.fixture(scope="module")
def replay():
    session = quick_derby(CONTENT, None, seed=8, pitches=4)
    session.change(home_run_bat=True)
    play_out(session, Autopilot(CONTENT, "pro"))
    return session.replay()


@pytest.fixture
def jobs(monkeypatch):
    asked = []
    monkeypatch.setattr(ClipJob, "run_apart", lambda job: asked.append(job))
    return asked


def enter(player, session):
    player.app.director.push(Flow(player.app, session, card=False))
    player.wait(0.1)
    return player.play


def spot(player, node, share=0.5):
    painter = player.play.bar.painter
    rect = painter.rects[node]
    return (rect[0] + rect[2] * share) / painter.size[0], rect.centre[1] / painter.size[1]


def use(player, action):
    if player.device == "mouse":
        player.click(spot(player, player.play.bar.buttons[action]))
    else:
        player.tap(CONTROLS[player.device][action])
    player.wait(0.25)


def told(player):
    gifs._maker.submit(lambda: None).result()
    player.wait(0.1)
    return player.notices


@pytest.mark.parametrize("device", DEVICES)
def test_a_replay_is_paused_stepped_scrubbed_and_skipped(open_game, replay, jobs, device):
    player = open_game(device)
    screen = enter(player, Playback(CONTENT, replay))
    use(player, "replay-pause")
    held = screen.derby.at_bat.time
    player.wait(0.3)
    assert (screen.derby.at_bat.time, screen.idle) == (held, True)
    assert not screen.view.world.find("Hud/Held").visible

    for action in ("next-pitch", "next-pitch", "previous-pitch"):
        use(player, action)
    assert (screen.derby.at_bat.pitch.number, player.phase) == (2, Phase.WINDUP)
    assert screen.derby.tally.score == replay.rounds[0].pitches[0].score

    if device == "mouse":
        player.point(spot(player, screen.bar.track, 0.9))
        player.press("mouse:left")
        player.point(spot(player, screen.bar.track, 0.13))
        player.wait(0.3)
        player.release("mouse:left")
    else:
        player.press(control := "key:left" if device == "key" else "pad:dpad-left")
        player.until(lambda: screen.position < 0.7)
        player.release(control)
    player.wait(0.3)
    assert (screen.derby.at_bat.pitch.number, player.phase) == (1, Phase.FLIGHT)
    assert not screen.view.world.find("Hud/Skip").visible

    use(player, "save-gif")
    notices = told(player)
    assert f"The GIF is in {jobs[0].out}" in notices
    assert jobs[0].index == 0

    use(player, "replay-pause")
    player.point((0.5, 0.5))
    player.do("swing")
    assert player.phase is Phase.RESULT
    assert screen.derby.at_bat.skipped > 0


def test_seeking_in_a_run_finds_each_rounds_park_items_and_count():
    session = new_run(CONTENT, None, seed=1)
    for _ in range(2):
        bat(session, "pro")
        Autopilot(CONTENT, "pro").shop(session)
    bat(session, "pro", pitches=2)
    playback = Playback(CONTENT, session.replay())
    playback.seek(len(playback.timeline) - 1)
    assert (playback.round_number, playback.items, playback.setup.tally.pitches) == (3, session.items, 1)
    assert playback.setup.park.id == session.setup.park.id
    playback.seek(0)
    assert (playback.round_number, playback.items, playback.coins) == (1, (), 0)


def test_a_home_run_is_saved_as_a_gif_from_the_pause_page(open_game, home, photographer, monkeypatch):
    photographer()
    monkeypatch.setattr("beanball.view.clip.GIF_SIZE", (64, 36))
    player = open_game("pad")
    enter(player, quick_derby(CONTENT, player.app.profile, seed=8))
    player.tap("key:f6")
    player.swing()
    player.until(lambda: player.phase is Phase.RESULT)
    player.do("pause")
    player.choose("GIF OF THE LAST HOME RUN")
    notices = told(player)
    (file,) = (home / "gifs").iterdir()
    assert f"The GIF is in {file}" in notices
    assert Image.open(file).n_frames > 40


@pytest.mark.parametrize("device", DEVICES)
def test_the_pause_page_says_what_became_of_the_pitch(open_game, device):
    player = open_game(device)
    screen = enter(player, quick_derby(CONTENT, player.app.profile, seed=8))
    other_way = {
        "mouse": lambda: (player.focus(False), player.focus(True)),
        "key": lambda: player.tap("key:f1"),
        "pad": lambda: player.send(PadEvent(player.now, False)),
    }[device]
    for phase, how, words in (
        (Phase.WINDUP, lambda: player.do("pause"), "SAME PITCH"),
        (Phase.PITCH, lambda: player.do("pause"), "FREE THIS ONCE"),
        (Phase.PITCH, other_way, "CALLED AS IF TAKEN"),
    ):
        player.until(lambda phase=phase: player.phase is phase)
        how()
        player.wait(0.4)
        assert words in player.text
        assert "DEV MENU" not in player.text or how is other_way
        player.do("back")
    assert [pitch.number for pitch in player.session.replay().rounds[0].pitches] == [2]
    assert (screen.derby.tally.pitches, player.session.ranked) == (1, True)


def test_the_dev_shortcuts_act_at_once_but_warn_first_in_a_ranked_run(open_game):
    player = open_game("key")
    enter(player, new_run(CONTENT, player.app.profile, seed=8))
    player.tap("key:f2")
    player.wait(0.4)
    assert ("DEV MENU" in player.text, player.session.ranked) == (True, True)
    player.tap("key:f2", "key:f1", "key:f3", "key:f6", "key:f5")
    setup = player.session.setup
    assert setup.forced_ball and setup.forced_pitch and setup.home_run_bat
    assert (player.phase, player.notices) == (Phase.FLIGHT, "HOME-RUN BAT: ON")
    assert player.session.unranked == (Unranked.DEV_MENU,)


def test_the_debugger_unranks_a_game_and_is_closed_for_the_next(open_game):
    player = open_game("key")
    enter(player, new_run(CONTENT, player.app.profile, seed=8))
    player.tap("key:f7")
    player.wait(0.4)
    assert (player.app.debugger, player.session.ranked) == (None, True)
    player.tap("key:f7")
    assert player.app.debugger is not None
    assert player.session.unranked == (Unranked.DEV_MENU,)
    enter(player, new_run(CONTENT, player.app.profile, seed=9))
    assert (player.app.debugger, player.session.ranked) == (None, True)


@pytest.mark.parametrize("device", DEVICES)
def test_a_daily_ends_on_lines_that_are_shown_and_copied(open_game, device):
    player = open_game(device)
    session = daily(CONTENT, player.app.profile, LAST_MINUTE)
    bat(session, "pro")
    session.leave_shop()
    enter(player, session)
    player.do("pause")
    player.choose("GIVE UP THE RUN", "GIVE UP")
    lines = player.window.clipboard
    assert lines in player.text
    assert lines.startswith("Beanball daily 2026-03-01: ")
    assert f"[#x--------] 1 of 10 rounds won\n{session.summary().score:,} points\n" in lines
    player.window.copy("")
    player.choose("COPY THEM AGAIN", "TO THE RESULTS")
    assert (player.window.clipboard, "RUN OVER" in player.text) == (lines, True)


def test_the_command_prints_a_dailys_lines(cli):
    lines = cli("run", "--daily", "--headless").stdout.split("\n\n")[-1].splitlines()
    assert lines[1:] == ["[x---------] 0 of 10 rounds won", "0 points (not ranked)", "0 home runs, 0 GREENs"]
