import json
import os
import time
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from beanball.derby import Recording, play_headless
from beanball.games.daily.friends import import_daily
from beanball.modes import start
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.definitions import MODES
from beanball.modes.plan import daily_game
from beanball.modes.verify import verify
from beanball.replay.file import Mode, Unranked, load_replay, save_replay
from beanball.replay.record import past_play
from beanball.storage.profile import Profile
from benchmarks.balance import whole_run
from components import signals
from engine.errors import UserError
from tests.games import LAST_MINUTE, bat, finish, stored_run
from tests.rounds import CONTENT


def test_a_bot_wins_a_whole_run_whose_replay_verifies(cli, tmp_path, home):
    done = cli("run", "--autoplay", "pro", "--headless", "--seed", 1, "--json", "--record", tmp_path / "run")
    report, replay = json.loads(done.stdout), load_replay(tmp_path / "run")
    assert (report["seed"], report["won"], report["unranked"]) == (1, True, ["autoplay"])
    assert [each.pitcher for each in replay.rounds[1::2]] == [
        *("backyard-benny", "farmer-fitz", "the-gale", "the-phantom", "the-alien")
    ]
    assert any(each.bought for each in replay.rounds)
    assert cli("replay", tmp_path / "run", "--verify").returncode == 0
    assert not home.exists()
    # The balance figures' short cut has no clock, so it agrees until a ball meets something that moves.
    for quick, played in zip(whole_run(CONTENT, replay.game, "pro").rounds[:2], replay.rounds, strict=False):
        assert list(map(past_play, quick.pitches)) == list(map(past_play, played.pitches))


def test_a_run_is_saved_at_every_pitch_and_a_windup_that_was_left_is_thrown_on_return():
    with Profile() as profile:
        bat(first := start.new_run(CONTENT, profile, seed=4), "casual", pitches=2)
    with Profile() as profile:
        resumed = start.saved_run(CONTENT, profile)
        assert resumed.replay() == first.replay()
        finish(resumed)
        assert [pitch.number for pitch in resumed.replay().rounds[0].pitches[:3]] == [1, 2, 3]
        verify(CONTENT, load_replay(resumed.summary().replay_file))
        assert start.saved_run(CONTENT, profile) is None
        assert profile.career.read().totals().games == 1


def test_a_save_that_needs_a_missing_mod_is_left_alone(home):
    with Profile() as profile:
        bat(start.new_run(CONTENT, profile, seed=4), pitches=1)
    (file,) = home.glob("runs/*.json")
    saved = stored_run(file)
    saved["replay"] |= {"mods": ["jelly"], "game": saved["replay"]["game"] | {"batter": "jelly-bean"}}
    file.write_text(text := json.dumps(saved))
    with Profile() as profile:
        assert start.saved_run(CONTENT, profile) is None
        assert "played with the mod jelly" in profile.take_notices()[0]
    assert file.read_text() == text


@pytest.mark.parametrize("hours", [14, -11])
def test_one_instant_gives_one_daily_in_every_time_zone(hours):
    game = daily_game(CONTENT, LAST_MINUTE.astimezone(timezone(timedelta(hours=hours))))
    assert game == daily_game(CONTENT, LAST_MINUTE)
    assert game.day == date(2026, 3, 1)
    assert game.seed != daily_game(CONTENT, LAST_MINUTE + timedelta(minutes=1)).seed


@pytest.mark.skipif(os.name == "nt", reason="only POSIX can change a process's time zone")
def test_the_machines_own_time_zone_does_not_move_the_daily(monkeypatch):
    days = set()
    for zone in ("EAST-14", "WEST+11"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.add((daily_game(CONTENT).day - datetime.now(UTC).date()).days)
    time.tzset()
    assert days == {0}


def test_a_daily_keeps_its_date_past_midnight_and_only_its_first_attempt_is_ranked():
    with Profile() as profile:
        bat(start.daily(CONTENT, profile, LAST_MINUTE), pitches=1)
        finish(first := start.saved_run(CONTENT, profile, Mode.DAILY))
        finish(second := start.daily(CONTENT, profile, LAST_MINUTE), "good")
        assert (first.unranked, second.unranked) == ((), (Unranked.REPEAT,))
        (entry,) = profile.leaderboard.read().entries
        assert (entry.day, entry.score) == (date(2026, 3, 1), first.summary().score)


def test_a_friends_daily_is_ranked_only_if_it_is_true(tmp_path):
    with Profile(tmp_path / "friend") as friend:
        finish(theirs := start.daily(CONTENT, friend, LAST_MINUTE))
    true, bot = theirs.replay(), start.daily(CONTENT, None, LAST_MINUTE)
    play_out(bot, Autopilot(CONTENT, "casual"))
    refused = {
        "does not follow": true.model_copy(
            update={"result": true.result.model_copy(update={"score": 10**6})}
        ),
        "not its day's": true.model_copy(update={"game": true.game.model_copy(update={"seed": 7})}),
        "a bot played": bot.replay(),
    }
    with Profile() as profile:
        for reason, replay in refused.items():
            save_replay(replay, tmp_path / "false")
            with pytest.raises(UserError, match=reason):
                import_daily(CONTENT, profile, tmp_path / "false")
        for _ in range(2):
            import_daily(CONTENT, profile, theirs.summary().replay_file)
        assert [(each.score, each.mine) for each in profile.leaderboard.read().entries] == [
            (true.result.score, False)
        ]


def test_an_assisted_game_is_marked_and_an_unranked_one_sets_no_record():
    with Profile() as profile:
        profile.change_settings(aim_assist=0.5)
        finish(start.quick_derby(CONTENT, profile, seed=1))
        finish(start.quick_derby(CONTENT, profile, seed=1, forced_ball="money"))
        assert [(line.assisted, line.totals.games) for line in profile.career.read().lines] == [(True, 1)]


def test_every_mode_has_a_definition():
    assert set(MODES) == set(Mode)


def test_a_game_stays_assisted_after_the_assist_is_turned_off():
    with Profile() as profile:
        session = start.quick_derby(CONTENT, profile, seed=1, pitches=2)
        profile.change_settings(game_speed=0.8)
        with session.start(Recording([])) as derby:
            derby.world.signals.connect(signals.DECIDED, lambda _: profile.change_settings(game_speed=1))
            play_headless(derby)
        assert session.assisted and not profile.settings.assisted


def test_an_item_that_costs_too_much_is_refused_and_nothing_changes():
    session = start.new_run(CONTENT, None, seed=1)
    with session.start(Autopilot(CONTENT, "pro").source(session)) as derby:
        play_headless(derby)
    dear, coins = next(offer for offer in session.offers if not offer.affordable), session.coins
    with pytest.raises(UserError, match="costs"):
        session.buy(dear.id)
    assert (session.coins, session.items) == (coins, ())


def test_hooks_read_the_same_past_in_a_later_round_live_and_resumed():
    with Profile() as profile:
        session, pilot = start.new_run(CONTENT, profile, seed=1), Autopilot(CONTENT, "pro")
        with session.start(pilot.source(session)) as derby:
            play_headless(derby)
            first_round = derby.at_bat.setup.history.this_round
        pilot.shop(session)
        with session.start(pilot.source(session)) as derby:
            while not session.plays:
                derby.step(0.2)
            live = derby.at_bat.setup.history
        session.close()
        assert (live.earlier_rounds, len(live.this_round)) == (first_round, 1) and first_round
        assert start.saved_run(CONTENT, profile).setup.history == live
