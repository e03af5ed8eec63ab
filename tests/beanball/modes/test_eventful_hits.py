"""Split and steered hits are the same at any frame rate, resumed, verified and watched."""

import shutil
from textwrap import dedent

import pytest
from hypothesis import Phase as Stage
from hypothesis import given, settings
from hypothesis import strategies as st

from beanball.content import Content, GlobalOptions
from beanball.derby import Person, Recording, play_headless
from beanball.modes import start
from beanball.modes.playback import Playback
from beanball.modes.verify import verify
from beanball.replay.file import REPLAY
from beanball.storage.profile import Profile
from components import signals
from components.at_bat import Phase
from engine import UserError
from rules.inputs import Aim, Drop, Hold, Press
from rules.swing import on_time_press

FILES = {
    "components/balls/wild.py": """
        from components.balls import SpecialBall
        class Wild(SpecialBall):
            label: str = "Wild"
            tint: tuple = (1, 0, 0)
            cue_pitch: float = 1
        """,
    "systems/balls/wild.py": """
        from dataclasses import replace
        from components.balls.wild import Wild
        from rules.flight_events import Break, Later, Redirect, Split, Stop
        from systems.balls import BallSystem
        class WildSystem(BallSystem[Wild]):
            def moments(self, hit):
                return [0.4, 1.7]
            def steers(self, hit):
                return [0.5, 1, 1.5]
            def on_flight(self, event):
                (x, y, z), luck = event.velocity, self.context.luck(f"{event.t:.3f} {event.ball}")
                if event.kind == "steer":
                    return [Redirect(velocity=(x + 6 * event.hold[0], y + 4 * event.hold[1], z))]
                standing = [Break(each.path) for each in self.context.targets[:1]]
                answers = [Split((x + 4, y + 3, z)), Redirect(velocity=(x, abs(y), z)), Stop(), *standing]
                answers += Redirect(seconds=0.3), Later(0.6)
                return [answers[int(luck.share() * len(answers))]] if luck.share() < 0.4 else []
            def to_remember(self, play):
                return (self.context.memory or 0) + 1
            def change_batter(self, batter):
                return replace(batter, power=batter.power + 0.01 * (self.context.memory or 0))
            def change_aim(self, aim, t):
                return aim[0] + 0.01 * t, aim[1]
            def next_balls(self, play):
                return ["tailwind"] * (self.context.pitch == 1)
        """,
    "scenes/additions.yaml": "parks: {sandlot-field: {rolls: [{ball: wild, chance: 1}]}}",
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wild")
    for path, text in FILES.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(dedent(text), "utf-8")
    return Content(GlobalOptions(mods=(folder,)))


def inputs_for(session, number, keys):
    pitch = session.setup.umpire(session.content.effects, session.content.tuning).pitch(number)
    pressed = round(on_time_press(pitch, session.content.tuning.batting), 6)
    steering = (Hold(number, pressed + 0.45 + index / 2, *each) for index, each in enumerate(keys))
    return [Hold(number, 0, 0, 1), Aim(number, 0, *pitch.target), Press(number, pressed), *steering]


def played(content, seed, keys, fps=None):
    session = start.quick_derby(content, None, seed=seed, forced_ball="wild", pitches=2)
    with session.start(Recording(inputs_for(session, 1, keys) + inputs_for(session, 2, keys))) as derby:
        play_headless(derby, fps)
    return session


def pitches_of(session):
    return session.replay().rounds[0].pitches


_KEYS = st.lists(st.tuples(*[st.sampled_from([-1.0, 0.0, 0.4, 1.0])] * 2), min_size=3, max_size=3)


@settings(max_examples=12, phases=[Stage.generate])
@given(st.integers(0, 999), _KEYS, st.sampled_from([3, 17]))
def test_any_mix_is_the_same_at_any_frame_rate_and_verifies(mod, seed, keys, fps):
    session = played(mod, seed, keys)
    assert pitches_of(played(mod, seed, keys, fps)) == pitches_of(session)
    first, second = pitches_of(session)
    steers = session.plays[0].flight.steers
    assert list(first.holds) == [keys[round(time * 2) - 1] for time, _ in steers]
    assert (second.memories, second.added_balls) == ((("wild", 2),), ("tailwind",))
    verify(mod, REPLAY.decode(REPLAY.encode(session.replay())))


RIGHT, LEFT = [(1.0, 0.0)] * 3, [(-1.0, 0.0)] * 3


def a_split_hit(content):
    sessions = (played(content, seed, RIGHT) for seed in range(50))
    return next(each for each in sessions if pitches_of(each)[0].hit.others and pitches_of(each)[0].holds[2:])


def test_a_replay_that_claims_other_keys_does_not_verify(mod):
    replay = a_split_hit(mod).replay()
    text = REPLAY.encode(replay).replace(b'"holds":[[1.0,0.0],[1.0,0.0]', b'"holds":[[-1.0,1.0],[-1.0,1.0]')
    with pytest.raises(UserError, match="does not follow"):
        verify(mod, REPLAY.decode(text))


def test_a_replay_shows_every_ball_as_it_flew_after_the_ball_has_changed(mod, monkeypatch):
    session = a_split_hit(mod)
    monkeypatch.setattr(type(mod.balls["wild"]), "on_flight", lambda self, event: [])
    playback = Playback(mod, REPLAY.decode(REPLAY.encode(session.replay())))
    with playback.start() as derby:
        play_headless(derby)
    for then, now in zip(session.plays[0].flight.balls, playback.plays[0].flight.balls, strict=True):
        assert (now.home_run, now.start_s) == (then.home_run, pytest.approx(then.start_s, abs=1e-3))
        for t in (0.3, 1.2, 2.6):
            assert now.position_at(t) == pytest.approx(then.position_at(t), abs=0.3)


@pytest.mark.parametrize("how", [Press, Drop])
def test_a_skip_or_a_pause_plays_out_the_rest_with_the_keys_as_they_were(how, mod):
    session = start.quick_derby(mod, None, seed=a_split_hit(mod).game.seed, forced_ball="wild", pitches=1)
    *swing, first, second, third = inputs_for(session, 1, [RIGHT[0], *LEFT[:2]])
    with session.start(Recording([*swing, first, how(1, second.time - 0.05), second, third])) as derby:
        play_headless(derby)
    assert pitches_of(session)[0].holds == tuple(RIGHT)
    verify(mod, session.replay())


def test_a_persons_pause_settles_a_hit_that_is_being_steered(mod):
    session, person, plays = start.quick_derby(mod, None, seed=1, forced_ball="wild"), Person(), []
    with session.start(person) as derby:
        derby.world.signals.connect(signals.STEERED, plays.append)
        derby.test_hit(105, 30, 0)
        derby.step(0.2)
        assert (derby.at_bat.phase, derby.at_bat.steers_read) == (Phase.FLIGHT, 0)
        derby.pause(0.2)
        assert derby.at_bat.steers_read is None


@pytest.mark.parametrize("killed", [False, True])
def test_a_run_that_stops_in_mid_steer_goes_on_with_the_keys_so_far(killed, mod, tmp_path):
    with Profile(tmp_path / "first") as profile:
        runs = (start.new_run(mod, profile, seed=seed) for seed in range(99))
        session = next(each for each in runs if is_steered_twice(each))
        with session.start(Recording(inputs_for(session, 1, [RIGHT[0], LEFT[0]]))) as derby:
            while derby.at_bat.steers_read != 2:
                derby.step(0.1)
            expected = derby.at_bat.play
            profile.folder.flush() if killed else session.close()
            shutil.copytree(tmp_path / "first", tmp_path / "later")
    with Profile(tmp_path / "later") as profile:
        session = start.saved_run(mod, profile)
        with session.start(Recording([])) as derby:
            while not session.plays:
                derby.step(1)
        assert (session.plays[0].flight, session.plays[0].award) == (expected.flight, expected.award)
        session.abandon()
        verify(mod, session.replay())


def is_steered_twice(session):
    umpire = session.setup.umpire(session.content.effects, session.content.tuning)
    pitch = umpire.pitch(1)
    play = umpire.play(pitch, session.setup.tally, inputs_for(session, 1, [])[2].time, pitch.target, (0, 1))
    return play.flight is not None and len(play.flight.steers) == 3
