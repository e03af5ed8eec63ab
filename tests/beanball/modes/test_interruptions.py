"""Pausing, quitting and being killed all get the same ruling, and a replay is held to it."""

import json
import shutil
from dataclasses import replace

import pytest

from beanball.derby import Derby, Recording, play_headless
from beanball.games.classic.game import Classic
from beanball.games.daily.friends import import_daily
from beanball.modes import start
from beanball.modes.verify import verify
from beanball.replay.file import REPLAY, Forced, Mode, Unranked
from beanball.replay.record import AimTrail, record_of
from beanball.storage.profile import Profile
from components import signals
from components.at_bat import Phase
from engine.errors import UserError
from rules.inputs import Aim, Drop, Press
from rules.interruption import Interruption
from rules.play import Goal
from rules.swing import on_time_press
from tests.games import LAST_MINUTE, bat, lose, stored_run
from tests.rounds import CONTENT, TUNING


def numbers(session):
    return [pitch.number for pitch in session.replay().rounds[0].pitches]


def rulings_of(session, inputs, pitches=1):
    """Plays that many more pitches, and gives the game up."""
    rulings = []
    with session.start(Recording(inputs)) as derby:
        derby.world.signals.connect(signals.INTERRUPTED, rulings.append)
        while len(session.plays) < pitches:
            derby.step(1)
    session.abandon()
    return rulings


def test_a_ranked_round_has_one_free_drop_and_its_replay_verifies():
    session = start.quick_derby(CONTENT, None, seed=3)
    passed = session.setup.umpire(CONTENT.effects, TUNING).pitch(1).flight_s + 0.01
    inputs = [Drop(1, -0.5), Drop(1, -0.01), Drop(1, passed), Drop(2, 0.1), Drop(3, 0.1), Press(3, 0.2)]
    inputs += [Press(4, 0.1), Drop(4, 0.15)]
    assert rulings_of(session, inputs, 4) == ["held", "held", "passed", "last_dropped", "taken", "swung"]
    assert numbers(session)[:4] == [1, 3, 4, 5]
    assert [bool(pitch.swing) for pitch in session.replay().rounds[0].pitches[:3]] == [False, False, True]
    assert session.ranked
    verify(CONTENT, session.replay())


def test_every_drop_is_free_once_a_game_is_unranked():
    session = start.quick_derby(CONTENT, None, seed=3)
    with session.start(Recording(Drop(number, 0.1) for number in (1, 2, 3))) as derby:
        derby.step(2)
        session.unrank(Unranked.DEV_MENU)
        derby.step(10)
    assert numbers(session)[0] == 4
    verify(CONTENT, session.replay())


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize(
    ("moment", "drops", "ruling"),
    [
        ("windup", 1, None),
        ("flight", 0, Interruption.LAST_DROPPED),
        ("flight", 1, Interruption.TAKEN),
        ("swing", 0, Interruption.SWUNG),
        ("mitt", 0, Interruption.PASSED),
    ],
)
def test_a_run_that_stops_in_mid_pitch_gets_its_ruling_on_return(tmp_path, moment, drops, ruling, killed):
    with Profile(tmp_path / "first") as profile:
        session, number = start.new_run(CONTENT, profile, seed=4), drops + 1
        pitch = session.setup.umpire(CONTENT.effects, TUNING).pitch(number)
        pressed = on_time_press(pitch, TUNING.batting)
        stop = {"windup": -0.3, "flight": 0.2, "swing": pressed + 0.01, "mitt": pitch.caught_s + 0.01}[moment]
        swing = [Aim(number, 0, *pitch.target), Press(number, pressed)] * (moment == "swing")
        with session.start(Recording([Drop(1, 0.1)] * drops + swing)) as derby:
            while (derby.at_bat.pitch.number, derby.at_bat.time) < (number, stop):
                derby.step(0.02)
        profile.folder.flush() if killed else session.close()
        shutil.copytree(tmp_path / "first", tmp_path / "later")
    with Profile(tmp_path / "later") as profile:
        start.saved_run(CONTENT, profile).close()  # looking at it, and leaving again, changes nothing
        session = start.saved_run(CONTENT, profile)
        assert rulings_of(session, []) == [ruling] * bool(ruling)
        first = session.replay().rounds[0].pitches[0]
        assert (first.number, first.green) == (number + (ruling == "last_dropped"), moment == "swing")
        assert session.ranked
        verify(CONTENT, session.replay())
    assert not list((tmp_path / "later/runs").iterdir())


def test_a_tour_is_held_to_the_rule_across_a_quit():
    with Profile() as profile:
        session = start.new_run(CONTENT, profile, run="tour", seed=4)
        with session.start(Recording([Drop(1, 0.1)])) as derby:
            while (derby.at_bat.pitch.number, derby.at_bat.time) < (2, 0.1):
                derby.step(0.1)
        session.close()
        session = start.saved_run(CONTENT, profile, Mode.TOUR)
        assert (rulings_of(session, []), numbers(session)[0], session.ranked) == (["taken"], 2, True)
        verify(CONTENT, session.replay())


def test_a_second_copy_cannot_bat_at_a_pitch_that_the_first_has_shown():
    with Profile() as profile, Profile() as other:
        bat(start.new_run(CONTENT, profile, seed=4), pitches=1)
        scout, copy = start.saved_run(CONTENT, profile), start.saved_run(CONTENT, other)
        with scout.start(Recording([])) as derby:
            while derby.at_bat.phase is not Phase.PITCH:
                derby.step(0.1)
        profile.folder.flush()
        lose(copy)
        assert copy.unranked == (Unranked.SECOND_COPY,)


def daily_of(kept):
    """A daily whose every record is true, but which has only the pitches of these numbers."""
    session = start.daily(CONTENT, None, LAST_MINUTE)
    progress = Classic(CONTENT, session.game, session.plan)
    for number in kept:
        setup = replace(progress.setup, first_pitch=number, tally=progress.tally)
        with Derby(
            CONTENT, replace(setup, goal=Goal(pitches=setup.tally.pitches + 1)), Recording([])
        ) as derby:
            play_headless(derby)
        progress.play(record_of(derby.at_bat.plays[0], Forced(), AimTrail()))
    return session.replay().model_copy(update={"rounds": tuple(progress.rounds)})


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("kept", "drops"), [((1, 3, 5), "2"), ((22, 44, 1673), "1,670"), ((100_000_001,), "100,000,000")]
)
def test_a_daily_that_picked_its_pitches_is_refused(tmp_path, version, kept, drops):
    file = tmp_path / "daily.beanball"
    file.write_text(json.dumps(json.loads(REPLAY.encode(daily_of(kept))) | {"version": version}))
    with Profile() as profile:
        with pytest.raises(UserError, match=f"round 1 drops {drops} pitches, and the rules allow 1$"):
            import_daily(CONTENT, profile, file)
        assert not profile.leaderboard.read().entries


def test_one_drop_verifies_but_calling_a_game_unranked_excuses_no_hundred_million():
    verify(CONTENT, daily_of((1, 3)))
    with pytest.raises(UserError, match="the rules allow 10,000"):
        verify(CONTENT, daily_of((100_000_001,)).model_copy(update={"unranked": (Unranked.REPEAT,)}))


def test_a_daily_saved_with_the_free_drops_of_version_1_goes_on_but_leaves_the_leaderboard(home):
    with Profile() as profile:
        bat(start.daily(CONTENT, profile, LAST_MINUTE), pitches=1)
    (file,) = home.glob("runs/*.json")
    saved = stored_run(file)
    del saved["windups"]
    file.write_text(json.dumps(saved | {"version": 1, "next_pitch": 40}))
    with Profile() as profile:
        lose(session := start.daily(CONTENT, profile, LAST_MINUTE))
        assert (numbers(session)[:2], session.unranked) == ([1, 40], (Unranked.DROPS,))
        assert not profile.leaderboard.read().standings(session.game.day)
