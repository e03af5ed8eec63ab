"""What the screens offer unasked: an unfinished daily, and a correction for a slow screen."""

from beanball.modes import start
from beanball.screens.kit.form import Question
from beanball.storage.profile import Profile
from tests.games import LAST_MINUTE, bat
from tests.rounds import CONTENT


def test_a_daily_that_was_left_at_midnight_can_be_finished_and_is_counted(open_game):
    with Profile() as profile:
        bat(left := start.daily(CONTENT, profile, LAST_MINUTE), pitches=2)
    player = open_game("key")
    player.choose("DAILY", "FINISH THE RUN OF 2026-03-01")
    assert player.session.replay() == left.replay()
    player.play.flow.give_up()
    player.choose("TO THE RESULTS", "MENU")
    assert "FINISH THE RUN" not in player.text
    assert player.app.profile.career.read().totals("daily").games == 1


def test_a_player_who_misses_everything_late_is_asked_before_the_game_is_lost(open_game):
    player = open_game()
    player.choose("QUICK DERBY", "PLAY BALL!", "PLAY BALL!")
    for _ in range(8):
        player.swing(late_ms=150)
    player.until(lambda: isinstance(player.page, Question), seconds=8)
    assert "150 ms late" in player.text and player.play.derby.tally.outs == 2
    assert player.page.menu.focus is player.button("CORRECT IT")
    player.choose("CORRECT IT")
    assert player.app.settings.latency_ms == 150
    assert player.swing(late_ms=150).hit


def test_a_correction_for_swings_that_land_fair_is_not_preselected(open_game, monkeypatch):
    monkeypatch.setattr("beanball.modes.session.Session.latency_offer", lambda _: 30)
    player = open_game()
    player.choose("BATTING CAGE", "START HITTING")
    player.until(lambda: isinstance(player.page, Question))
    assert "30 ms late" in player.text and player.page.menu.focus is player.button("NO THANKS")
