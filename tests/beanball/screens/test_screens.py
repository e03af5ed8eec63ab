import pytest

from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.start import daily
from beanball.replay.file import Unranked, save_replay
from beanball.screens.play import PlayScreen
from components.at_bat import Phase
from engine.input.events import DropEvent
from engine.ui.widgets import Button, Label
from tests.rounds import CONTENT

DEVICES = ("mouse", "key", "pad")


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_alone_plays_a_round_shops_quits_and_resumes(open_game, device):
    player = open_game(device, backdrop=device == "mouse")
    player.choose("CLASSIC", "PLAY BALL!")
    assert "HIT 3 HOME RUNS BEFORE 15 OUTS" in player.text
    player.choose("PLAY BALL!")
    player.finish_round()
    assert "ROUND WON!" in player.text
    session = player.session
    player.choose("TO THE SHOP")
    assert "BACKYARD BENNY" in player.text
    offer, before = session.offers[0], session.coins
    player.choose(offer.item.name)
    assert (session.coins, session.items) == (before - offer.item.price, ((offer.item, 1),))
    player.choose("SAVE AND QUIT", "QUIT")
    assert not player.app.running

    player = open_game(device)
    player.choose("CONTINUE RUN", "NEXT ROUND")
    assert "HIS OWN: Wiffle" in player.text
    player.choose("PLAY BALL!")
    assert (player.session.coins, player.session.items) == (session.coins, session.items)
    player.do("pause")
    player.choose("GIVE UP THE RUN", "GIVE UP")
    assert "RUN OVER" in player.text
    player.choose("MENU")
    assert "CONTINUE RUN" not in player.text


@pytest.mark.parametrize("device", DEVICES)
def test_settings_are_changed_by_one_device_and_kept(open_game, device):
    player = open_game(device)
    player.choose("SETTINGS", "UNITS", "NAME", "DELETE", "X", "DONE", "ASSISTS", "ONE BUTTON")
    settings = open_game().app.settings
    assert (settings.units, settings.name, settings.one_button) == ("metric", "BeaX", True)


def test_a_control_is_rebound_on_its_page(open_game):
    player = open_game()
    player.choose("SETTINGS", "CONTROLS", "SWING")
    player.tap("key:x")
    assert "key:x" in open_game().app.input.bindings["swing"]


def test_a_won_derby_is_recorded_watched_and_retried_with_one_key(open_game):
    player = open_game()
    player.choose("QUICK DERBY", "PLAY BALL!", "PLAY BALL!")
    player.finish_round()
    assert "YOU WIN!" in player.text
    results, first = player.page, player.session
    player.choose("REPLAY")
    watched = player.session
    player.until(lambda: player.page is results, seconds=300)
    assert [play.score for play in watched.plays] == [play.score for play in first.plays]
    player.wait(1)
    player.tap("key:r")
    assert isinstance(player.page, PlayScreen)
    assert player.session.game.seed != first.game.seed

    player = open_game()
    player.choose("RECORDS")
    assert f"{first.summary().score:,}" in player.text
    player.choose("SWINGS")
    assert f"Your latest {len(first.plays)} swings" in player.text
    player.choose("REPLAYS")
    assert "WON" in player.text


def test_the_dev_menu_forces_a_ball_flies_a_test_hit_and_unranks_the_game(open_game):
    player = open_game()
    player.choose("QUICK DERBY", "PLAY BALL!", "PLAY BALL!")
    assert player.session.ranked
    player.tap("key:f1")
    player.choose("FORCE A BALL", "HOME-RUN BAT", "FLY THE TEST HIT")
    assert player.phase is Phase.FLIGHT
    play = player.swing(late_ms=90)
    assert (play.pitch.park_ball.id, play.result) == (next(iter(CONTENT.effects)), "home_run")
    assert player.session.unranked == (Unranked.DEV_MENU,)


def test_losing_the_focus_pauses_at_no_cost_and_the_game_rests(open_game):
    player = open_game()
    player.choose("QUICK DERBY", "PLAY BALL!", "PLAY BALL!")
    player.until(lambda: player.phase is Phase.PITCH)
    player.focus(False)
    player.wait(5)
    assert "PAUSED" in player.text
    assert player.app.idle
    player.focus(True)
    player.choose("RESUME")
    assert player.swing().before.pitches == 0


def test_a_friends_daily_dropped_on_the_window_is_ranked_and_anything_else_is_explained(open_game, tmp_path):
    friend = daily(CONTENT, None)
    play_out(friend, Autopilot(CONTENT, None))
    save_replay(friend.replay().model_copy(update={"unranked": (), "name": "Ada"}), tmp_path / "ada.beanball")
    (tmp_path / "notes.txt").write_text("beans")
    player = open_game()
    player.choose("DAILY")
    player.send(DropEvent(player.now, (tmp_path / "notes.txt", tmp_path / "ada.beanball")))
    assert "notes.txt is damaged, or is no replay" in player.notices
    assert [entry.name for entry in player.app.profile.leaderboard.read().entries] == ["Ada"]


def test_a_dropped_park_is_played_and_breaking_its_file_ends_only_the_round(open_game, tmp_path):
    park = tmp_path / "yard.yaml"
    park.write_text("extends: parks/base.yaml\noverrides: {Park: {Park: {name: My Yard}}}")
    player = open_game(backdrop=True)
    player.choose("QUICK DERBY")
    player.send(DropEvent(player.now, (park,)))
    player.choose("PLAY BALL!", "PLAY BALL!")
    assert player.session.setup.park.name == "My Yard"
    park.write_text("extends: parks/bass.yaml")
    player.tap("key:r")
    player.wait(1)
    assert "yard.yaml:1" in player.notices
    assert "QUICK DERBY" in player.text


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (2520, 1080), (3840, 2160)])
def test_every_menu_fits_the_window(open_game, size):
    player = open_game(size=size)
    route = (
        *("CLASSIC", "BACK", "DAILY", "BACK", "BATTING CAGE", "BACK", "RECORDS", "BACK"),
        *("SETTINGS", "VIDEO", "CONTROLS", "GAME", "NAME", "DONE", "DONE", "QUICK DERBY", "PLAY BALL!"),
    )
    for step in route:
        player.choose(step)
        painter = player.page.painter
        for node, (x, y, width, height) in painter.rects.items():
            if Label in node or Button in node:
                assert 0 <= x <= painter.size[0] - width, (step, node)
                assert 0 <= y <= painter.size[1] - height, (step, node)


def test_the_daily_says_continue_only_while_there_is_one_to_continue(open_game):
    player = open_game()
    player.choose("DAILY", "PLAY TODAY'S RUN", "PLAY BALL")
    player.swing()
    player.do("pause")
    player.choose("SAVE AND QUIT", "CONTINUE", "PLAY BALL")
    player.do("pause")
    player.choose("GIVE UP THE RUN", "GIVE UP", "TO THE RESULTS", "MENU")
    assert "PLAY AGAIN, UNRANKED" in player.text
