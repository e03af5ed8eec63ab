from beanball.modes import start
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.screens.flow import Flow
from components.hud import Hud
from tests.rounds import CONTENT


def shown(player, session):
    player.app.director.push(Flow(player.app, session, card=False))
    player.wait(0.2)
    hud = player.play.derby.world.single(Hud)
    return [badge.name for badge in hud.items], hud.rule and hud.rule.name


def test_the_hud_shows_the_item_and_the_rule_in_a_round_its_retry_and_its_replay(open_game):
    session = start.quick_derby(CONTENT, None, pitches=1, items=["fat-bat"], rule="low-ceiling")
    play_out(session, Autopilot(CONTENT, "good"))
    player = open_game()
    for each in (start.retry(session), Playback(CONTENT, session.replay())):
        assert shown(player, each) == (["Fat Bat"], "Low Ceiling")


def test_a_saved_run_keeps_its_item_and_stays_unranked(open_game):
    player = open_game()
    session = start.new_run(CONTENT, player.app.profile, items=["fat-bat"])
    assert shown(player, session) == (["Fat Bat"], None)
    player.until(lambda: session.plays)
    player.play.flow.leave()
    resumed = start.saved_run(CONTENT, player.app.profile)
    assert shown(player, resumed) == (["Fat Bat"], None) and not resumed.ranked
