"""Real rounds are mixed to a buffer, and each sound is then looked for in the samples."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from beanball.derby import Derby, Recording, round_setup
from components import show_signals, signals
from engine.audio.clip import RATE, frames
from engine.audio.device import Speaker
from engine.audio.mixer import CEILING, Mixer
from engine.ecs.signals import Signal
from rules.inputs import Aim, Press
from rules.play import Goal, Result
from rules.swing import on_time_press
from systems.sound import TAKES, SoundSystem
from tests.rounds import CONTENT

FRAME = 1 / 60
LIKENESS = 0.35
"""The correlation with a clip that counts as hearing it."""
SOON_COVERED = ("swing", "coin")
"""The bat, or the next coin, lands on these, so only their start can be matched."""
CHORDS = ("green",)
"""A held chord matches itself a few waves later nearly as well as at its start."""
SWINGS = {0: 0.0, 1: 0.09, 2: 0.25, 3: 0.9, 5: 0.0}
"""For each pitch that is swung at, how many metres off the aim is: flush, nice, sour, a miss, flush."""


@pytest.fixture(scope="module")
def content():
    return CONTENT


class Tape:
    """Plays a round at 60 frames a second, keeping its sound and the exact time of each signal."""

    def __init__(self, content, clips, setup, inputs=()):
        self.clips, self.mixer = clips, Mixer(clips)
        self.mixer.clips.update(clips)
        self.derby = Derby(content, setup, Recording(list(inputs)))
        self.derby.schedule.add("sound", SoundSystem(self.derby.world, self.mixer))
        self.events, self._blocks = defaultdict(list), []
        self._origin = self._now()
        for signal in vars(signals).values():
            if isinstance(signal, Signal):
                self.derby.world.signals.connect(signal, lambda value, key=signal: self._note(key, value))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.derby.close()

    def _now(self):
        return self.derby.at_bat.released_at + self.derby.at_bat.time

    def _note(self, signal, value):
        self.events[signal].append((self._now() - self._origin, value))

    @property
    def seconds(self):
        return len(self._blocks) * FRAME

    def run(self, seconds=600, until=lambda: False):
        for _ in range(round(seconds / FRAME)):
            self._blocks.append(self.mixer.render(frames(FRAME)))
            self.derby.step(FRAME)
            if until():
                break
        self.samples = np.concatenate(self._blocks)

    def find(self, name, near, pitches=TAKES):
        """When the sound starts, within half a second of `near`. None if it is not there."""
        start, size = frames(max(near - 0.5, 0)), 1 << 17
        # Differences weigh the highs, where the crowd hides least.
        heard = np.diff(self.samples[start : start + size].mean(axis=1, dtype=float))
        energy = np.cumsum(np.pad(heard, (1, size)) ** 2)
        clip = self.clips[name].samples.mean(axis=1)
        span = frames(0.09 if name in SOON_COVERED else 0.7)
        best, when = LIKENESS, None
        for pitch in pitches:
            wanted = np.diff(np.interp(np.arange(span) * pitch, np.arange(len(clip)), clip, right=0))
            gathered = np.cumsum(wanted**2)
            wanted = wanted[: np.searchsorted(gathered, 0.98 * gathered[-1])]
            match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(wanted, size).conj())[:RATE]
            match /= np.linalg.norm(wanted) * np.sqrt(energy[len(wanted) :][:RATE] - energy[:RATE] + 1e-9)
            if match.max() > best:
                best, when = match.max(), (start + match.argmax()) / RATE
        return when

    def heard_at(self, name, time, pitches=TAKES):
        found = self.find(name, time, pitches)
        return found is not None and -0.005 < found - time <= FRAME + (0.02 if name in CHORDS else 0.001)


@pytest.fixture(scope="module")
def tape(content, clips):
    setup = round_setup(content, seed=1, forced_ball="money", goal=Goal(quota=1, pitches=6))
    umpire, inputs = setup.umpire(content.effects, content.tuning), []
    for number, off in SWINGS.items():
        pitch = umpire.pitch(number)
        x, y = pitch.target
        inputs += [Aim(number, 0, x + off, y), Press(number, on_time_press(pitch, content.tuning.batting))]
    with Tape(content, clips, setup, inputs) as tape:
        tape.run(until=lambda: tape.derby.over)
        tape.run(1)
    return tape


@pytest.mark.parametrize(
    ("signal", "name", "delay"),
    [
        (signals.RELEASE, "release", 0),
        (signals.SWING, "swing", 0),
        (signals.CAUGHT, "mitt", 0),
        (signals.GREEN, "green", 0),
        (signals.HOME_RUN, "ooh", -1.3),
        (signals.HOME_RUN, "big-cheer", 0),
        (signals.HOME_RUN, "home-run", 0),
        (signals.STRIKE, "strike", 0.15),
        (signals.OUT, "groan", 0),
        (signals.OUT, "out", 0.15),
        (signals.ROUND_WON, "round-won", 0),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_each_event_is_heard_at_its_time(tape, signal, name, delay):
    assert tape.events[signal]
    for time, _ in tape.events[signal]:
        assert tape.heard_at(name, time + delay), (time, tape.find(name, time))


def test_each_zone_has_its_bat_within_30_ms_of_contact(tape, sound_card):
    speaker = Speaker(Mixer([]))
    speaker.close()
    contacts = tape.events[signals.CONTACT]
    assert {play.swing.contact.zone for _, play in contacts} == {"perfect", "nice", "sour"}
    for time, play in contacts:
        name = f"bat-{play.swing.contact.zone}"
        level = np.abs(tape.clips[name].samples[:, 0])
        attack = np.argmax(level > level.max() / 4) / RATE
        assert [bat for bat in tape.clips if bat.startswith("bat-") and tape.heard_at(bat, time)] == [name]
        assert FRAME + attack + speaker.buffer_ms / 1000 < 0.03


def test_nothing_is_heard_where_nothing_happened(tape):
    for time, _ in tape.events[signals.CAUGHT]:
        assert [name for name in ("bat-perfect", "green", "big-cheer", "coin") if tape.find(name, time)] == []
    for time, _ in tape.events[signals.CONTACT]:
        assert tape.find("mitt", time) is None


def test_coins_ring_and_a_replay_cracks_slowly(tape, content):
    time, _ = tape.events[signals.HOME_RUN][0]
    assert tape.heard_at("coin", time + 0.8, pitches=[1])
    time, _ = tape.events[signals.REPLAY_START][0]
    pacing = content.tuning.pacing
    assert tape.heard_at("bat-perfect", time + pacing.replay_span[0] / pacing.replay_speed, pitches=[0.55])


def test_a_round_never_clips_and_hardly_needs_the_limiter(tape):
    level = np.abs(tape.samples)
    assert 0.5 < level.max() <= CEILING + 1e-6
    assert (level > CEILING - 1e-3).sum() < frames(0.01)


def test_a_ball_off_the_wall_is_heard_on_its_side(content, clips):
    alone = dict.fromkeys(clips) | {name: clips[name] for name in ("wall", "bounce")}
    with Tape(content, alone, round_setup(content)) as tape:
        tape.derby.test_hit(112, 16, -30)
        tape.run(10, until=lambda: tape.events[signals.BOUNCE] and tape.events[signals.WALL])
        tape.run(0.3)
    (hit, _), (bounce, _) = tape.events[signals.WALL][0], tape.events[signals.BOUNCE][0]
    assert tape.heard_at("wall", hit)
    assert tape.heard_at("bounce", bounce)
    left, right = tape.samples[frames(hit) : frames(hit + 0.1)].std(axis=0)
    assert left > 1.25 * right


def test_fireworks_and_a_lost_round_are_heard(content, clips):
    with Tape(content, clips, round_setup(content, pitches=1)) as tape:
        tape.run(until=lambda: tape.derby.over)
        assert tape.derby.at_bat.plays[0].result in (Result.BALL, Result.STRIKE)
        expected = {"round-lost": tape.seconds}
        for name, signal in (
            ("launch", show_signals.firework_launched),
            ("burst", show_signals.firework_burst),
        ):
            tape.run(0.5)
            tape.derby.world.signals.emit(signal, None)
            expected[f"firework-{name}"] = tape.seconds
        tape.run(0.5)
    assert [name for name, time in expected.items() if not tape.heard_at(name, time)] == []


def test_the_cue_sounds_at_the_windup_with_wiffle_highest_and_sticky_lowest(content, clips):
    hertz, plain = {}, round_setup(content, seed=1)
    plain = replace(plain, park=replace(plain.park, balls=()))
    for ball in (None, *content.effects):
        with Tape(content, clips, replace(plain, forced_ball=ball)) as tape:
            tape.run(until=lambda: tape.events[signals.WINDUP])
            assert ("special-ball" in tape.mixer.playing) == bool(ball)
            tape.run(0.5)
        if ball:
            cue = tape.samples[frames(tape.events[signals.WINDUP][0][0]) :, 0]
            hertz[ball] = np.abs(np.fft.rfft(cue, RATE)).argmax()
    assert (min(hertz, key=hertz.get), max(hertz, key=hertz.get)) == ("sticky", "wiffle")
    assert np.diff(np.log2(sorted(hertz.values()))).min() * 12 > 0.65, "each ball needs a note of its own"


def test_the_crowd_murmurs_until_the_round_is_paused(content, clips):
    with Tape(content, clips, round_setup(content)) as tape:
        tape.run(1.2)
        assert tape.samples[-frames(0.2) :].std() > 0.003
        tape.derby.pause(0)
        tape.run(2)
        assert tape.mixer.playing == []
