"""Runs and dailies, with a full disk, a second copy of the game or a doctored file."""

import errno
import os
from pathlib import Path

import pytest

from beanball.derby import Recording, play_headless
from beanball.games.daily.friends import import_daily
from beanball.modes import start
from beanball.modes.verify import verify
from beanball.replay.file import Mode, Unranked, load_replay, save_replay
from beanball.storage.profile import Profile
from engine.errors import UserError
from tests.games import LAST_MINUTE, bat, lose
from tests.rounds import CONTENT


def saved(mode=Mode.RUN):
    with Profile() as profile:
        game = (
            start.daily(CONTENT, profile, LAST_MINUTE)
            if mode is Mode.DAILY
            else start.new_run(CONTENT, profile, seed=4)
        )
        bat(game, "casual", pitches=1)
    return game.replay()


@pytest.mark.parametrize("blocked", ["career.json", "leaderboard.json", "replays"])
def test_a_runs_save_is_kept_until_each_of_its_records_is_written(home, monkeypatch, blocked):
    def replace(draft, path, real=os.replace):
        if blocked in Path(path).parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(draft, path)

    with monkeypatch.context() as patch, Profile() as profile:
        patch.setattr(os, "replace", replace)
        lose(start.daily(CONTENT, profile, LAST_MINUTE))
    assert len(list(home.glob("runs/*.json"))) == 1
    with Profile() as profile:
        assert start.saved_run(CONTENT, profile, Mode.DAILY) is None
        assert profile.career.read().totals().games == 1
        assert [entry.finished for entry in profile.leaderboard.read().entries] == [True]
    assert (len(list(home.glob("replays/*"))), list(home.glob("runs/*"))) == (1, [])


@pytest.mark.parametrize("ending", [lose, lambda run: run.abandon()], ids=["lost", "given up"])
@pytest.mark.parametrize("room_again", [False, True])
def test_a_run_that_ended_on_a_full_disk_stays_ended_and_counts_once(home, full_disk, ending, room_again):
    saved()
    with Profile() as profile:
        run = start.saved_run(CONTENT, profile)
        full = full_disk()
        ending(run)
        if room_again:
            full.clear()
    full.clear()
    with Profile() as profile:
        assert start.saved_run(CONTENT, profile) is None
        totals = profile.career.read().totals()
        assert (totals.games, totals.pitches) == (1, run.summary().pitches if room_again else 1)
    assert (len(list(home.glob("replays/*"))), list(home.glob("runs/*"))) == (1, [])


def test_a_save_that_a_full_disk_refused_is_written_once_there_is_room(full_disk):
    with Profile() as profile:
        full = full_disk()
        bat(run := start.new_run(CONTENT, profile, seed=4), pitches=2)
        full.clear()
    assert start.saved_run(CONTENT, Profile()).replay() == run.replay()


def test_a_run_whose_file_is_gone_goes_on_from_its_spare(home):
    replay = saved()
    next(home.glob("runs/*.json")).unlink()
    with Profile() as profile:
        assert start.saved_run(CONTENT, profile).replay() == replay


def test_two_copies_that_resume_one_run_each_keep_their_own(home):
    replay = saved()
    with Profile() as one, Profile() as other:
        first, second = (start.saved_run(CONTENT, each) for each in (one, other))
        bat(first, pitches=1)
        bat(second, "casual", pitches=3)
        bat(first, pitches=1)
        assert "Another copy" in other.take_notices()[0]
        assert (first.unranked, second.unranked) == ((), (Unranked.SECOND_COPY,))
        assert first.replay().id == replay.id != second.replay().id
    with Profile() as profile:
        for game in (first, second):
            resumed = start.saved_run(CONTENT, profile)
            assert resumed.replay() == game.replay()
            resumed.abandon()
        assert profile.career.read().totals().games == 1


@pytest.mark.parametrize("resumed", [False, True])
def test_two_copies_cannot_both_rank_one_daily(resumed):
    if resumed:
        saved(Mode.DAILY)
    with Profile() as one, Profile() as other:
        games = [start.daily(CONTENT, each, LAST_MINUTE) for each in (one, other)]
        with games[1].start(Recording([])) as late:  # it is at the ballpark card while the other plays
            lose(games[0])
            play_headless(late)
        games[1].close()
        assert [load_replay(game.summary().replay_file).unranked == () for game in games] == [True, False]
        assert [entry.game_id for entry in other.leaderboard.read().entries] == [games[0].replay().id]
        assert other.career.read().totals().games == 1


def test_giving_up_a_run_that_another_copy_is_playing_leaves_that_one_alone():
    saved()
    with Profile() as one, Profile() as other:
        playing, stale = (start.saved_run(CONTENT, each) for each in (one, other))
        bat(playing, pitches=1)
        stale.abandon()
        assert start.saved_run(CONTENT, other).replay() == playing.replay()
        assert other.career.read().totals().games == 0


@pytest.fixture(scope="module")
def dailies():
    """Two players' replays of one day."""
    games = {skill: start.daily(CONTENT, None, LAST_MINUTE) for skill in ("good", "pro")}
    early = []
    for skill, game in games.items():
        bat(game, skill, pitches=2)
        early.append(game.replay())
        bat(game, skill)
    return early[0], *(game.replay() for game in games.values())


def test_a_game_is_ranked_once_whatever_its_id_and_name_and_wherever_it_is_cut(dailies, tmp_path):
    early, whole, someone_else = dailies
    with Profile() as profile:

        def rank(replay, **changes):
            save_replay(replay.model_copy(update=changes), tmp_path / "game")
            import_daily(CONTENT, profile, tmp_path / "game")

        for replay in (early, whole, someone_else):
            rank(replay)
        for replay, name in ((whole, "Bot"), (whole, "Alias"), (early, "Bot")):
            with pytest.raises(UserError, match="the same game as Bot's"):
                rank(replay, id="0" * 16, name=name)
        assert [each.score for each in profile.leaderboard.read().entries] == [
            each.result.score for each in (whole, someone_else)
        ]


def test_your_own_daily_cannot_come_back_as_a_friends(tmp_path):
    save_replay(saved(Mode.DAILY).model_copy(update={"id": "0" * 16}), tmp_path / "game")
    with Profile() as profile, pytest.raises(UserError, match="the same game"):
        import_daily(CONTENT, profile, tmp_path / "game")


def test_an_import_plays_only_what_it_must(dailies, tmp_path, monkeypatch, cli):
    played = []
    for module in ("games.daily.friends", "modes.verify"):
        monkeypatch.setattr(f"beanball.{module}.verify", lambda *given: played.append(verify(*given)))
    save_replay(dailies[1], tmp_path / "game")
    assert cli("replay", tmp_path / "game", "--import", "--verify").returncode == 0
    with Profile() as profile:
        import_daily(CONTENT, profile, tmp_path / "game", recheck=False)
    assert len(played) == 1
