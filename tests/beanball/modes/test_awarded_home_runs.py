"""A game's home runs are those that were awarded, wherever they are counted."""

from dataclasses import replace

import pytest

from beanball.modes import start
from beanball.modes.session import Session
from beanball.modes.share import share_lines
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from beanball.replay.timeline import timeline_of
from beanball.storage.profile import Profile
from engine.errors import UserError
from rules.hooks import Hooks
from rules.play import Result
from rules.setup import Umpire
from tests.games import LAST_MINUTE, bat
from tests.rounds import CONTENT


def daily_with_home_runs_worth(count, profile):
    class Worth(Hooks):
        def outcome(self, play):
            return replace(play.award, home_runs=count * play.award.home_runs)

    usual = start.daily(CONTENT, None, LAST_MINUTE)
    game = Session(CONTENT, profile, usual.game, [replace(each, hooks=(Worth(),)) for each in usual.plan])
    bat(game, "pro", pitches=4)
    game.abandon()
    cleared = sum(each.record.result is Result.HOME_RUN for each in timeline_of(game.replay()))
    assert cleared
    return game, cleared


def test_a_hit_that_counts_three_times_does_so_in_the_result_the_records_and_the_replay():
    with Profile() as profile:
        game, cleared = daily_with_home_runs_worth(3, profile)
        counts = {
            game.summary().home_runs,
            profile.career.read().totals().home_runs,
            profile.leaderboard.read().entries[0].home_runs,
            load_replay(game.summary().replay_file).result.home_runs,
        }
    assert counts == {3 * cleared}
    assert f"{3 * cleared} home runs" in share_lines(game)


def test_a_home_run_that_is_taken_away_is_no_record_and_no_highlight():
    game, _ = daily_with_home_runs_worth(0, None)
    assert (game.summary().home_runs, game.summary().longest_m) == (0, 0)
    assert not any(each.is_home_run for each in timeline_of(game.replay()))


def test_a_replay_that_counted_balls_over_the_wall_still_verifies(monkeypatch):
    def claiming(home_runs):
        result = replay.result.model_copy(update={"home_runs": home_runs})
        return replay.model_copy(update={"result": result})

    def doubled(self, *given, decide=Umpire.decide):
        play = decide(self, *given)
        award = replace(play.award, home_runs=2 * play.award.home_runs)
        return replace(play, award=award, tally=play.before.after(award, self.tuning.round))

    monkeypatch.setattr(Umpire, "decide", doubled)
    bat(game := start.quick_derby(CONTENT, None, seed=3), "pro")
    replay = game.replay()
    assert replay.result.home_runs == 6
    verify(CONTENT, replay)
    verify(CONTENT, claiming(3))
    with pytest.raises(UserError, match="'home_runs' is 6, not 7"):
        verify(CONTENT, claiming(7))
