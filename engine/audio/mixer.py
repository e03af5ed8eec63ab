"""Plays clips together. The game's thread starts sounds; the device's thread, or a test, renders them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Lock

import numpy as np

from engine.audio.clip import FULL_SCALE, RATE, Bus, Clip, Samples, balance, frames, is_recording
from engine.errors import UserError, unknown
from engine.files.paths import beside_game

MAX_VOICES = 24
CEILING = 0.95
BLOCK = 192
"""Frames mixed at once. NumPy gives up the GIL for over 500 values, and winning it back can take too long."""

_LIMITER_RECOVERY = 1 / frames(0.25)
_RAMP = np.arange(1, BLOCK + 1, dtype=np.float32)
_LAPSE_FADE = 0.3
_PITCHES = (1 / 16, 16)
_INDICES = np.arange(BLOCK * _PITCHES[1] + 2, dtype=np.float64)


def _sides(pan: float) -> Samples:
    return np.tile(balance(pan), (BLOCK, 1))


@dataclass(eq=False)
class _Voice:
    name: str
    sides: Samples
    """The left and right gains, repeated for a block: quicker than spreading one pair."""
    volume: float
    target: float
    pitch: float = 1
    looping: bool = False
    position: float = 0
    """In the clip's frames; below zero while it waits."""
    slope: float = 0
    """How far the volume may move toward `target` in one frame."""
    lease: float = math.inf
    """Frames until it fades out unasked."""
    bus: Bus | None = None
    """In place of the clip's."""
    level: float | None = None
    """The gain at which the last block ended. The next one glides from it, so no change clicks."""

    def fade(self, target: float, seconds: float) -> None:
        self.target = target
        self.slope = abs(target - self.volume) / max(frames(seconds), BLOCK)

    def mix(self, clip: Clip, gain: float, out: Samples) -> bool:
        """Adds the next frames to `out`. False once there are no more."""
        count, length = len(out), len(clip.samples)
        start, self.position = self.position, self.position + count * self.pitch
        if start < 0:
            self.position = min(self.position, 0)
            return self.target > 0
        if self.pitch == 1:
            piece = clip.samples[int(start) : int(start) + count].astype(np.float32)
        else:
            piece = self._resampled(clip, start, count)
        if self.looping:
            self.position %= length
            if len(piece) < count:
                piece = np.append(piece, np.resize(clip.samples[:count], (count - len(piece), 2)), axis=0)
        piece *= self.sides[: len(piece)]
        piece *= self._glide(gain / FULL_SCALE, count, len(piece))
        out[: len(piece)] += piece
        return self.position < length and (self.volume > 0 or self.target > 0)

    def _glide(self, gain: float, count: int, wanted: int) -> float | Samples:
        """Moves the volume on by `count` frames, and gives the level for the first `wanted` of them."""
        before = gain * self.volume if self.level is None else self.level
        reach = self.slope * count
        self.volume = min(max(self.target, self.volume - reach), self.volume + reach)
        self.level = gain * self.volume
        if self.level == before:
            return before
        return before + (self.level - before) / count * _RAMP[:wanted, None]

    def _resampled(self, clip: Clip, start: float, count: int) -> Samples:
        window = clip.samples[int(start) : int(start + count * self.pitch) + 2]
        wanted = start % 1 + _INDICES[:count] * self.pitch
        piece = np.empty((count, 2), np.float32)
        for side in (0, 1):
            piece[:, side] = np.interp(wanted, _INDICES[: len(window)], window[:, side])
        return piece


class Mixer:
    """Plays sounds by name, many at once, and gives their sum. An unknown name raises UserError.

    Clips may arrive later, from any thread. Until then a loop or a tune waits, and the rest are skipped.
    A recording's path is a name too.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self.clips: dict[str, Clip | None] = dict.fromkeys(names)
        self.volume = 1.0
        self.buses: dict[Bus, float] = {"effects": 1.0, "music": 1.0}
        self.woken = Event()
        """Set whenever a sound starts, for a device that rests in silence."""
        self.request: Callable[[str], bool] = lambda name: False
        """Told of each sound that is wanted. It answers whether to wait for a clip that is yet to come."""
        self._voices: list[_Voice] = []
        self._lock = Lock()
        self._limit = 1.0

    @property
    def playing(self) -> list[str]:
        """The sounds that have begun or are due, oldest first."""
        with self._lock:
            return [voice.name for voice in self._voices]

    def ready(self, name: str) -> bool:
        """Whether there is such a sound, and its clip is made."""
        return self.clips.get(name) is not None

    def prepare(self, name: str) -> bool:
        """Asks ahead for a tune's clip, so that it can start on time. False if a play would be skipped."""
        name = self._check(name)
        return self.request(name) or self.ready(name)

    def play(self, name: str, pitch: float = 1, volume: float = 1, pan: float = 0, delay: float = 0) -> None:
        """Plays a sound once. `pitch` multiplies its speed, and `pan` runs from -1 (left) to 1."""
        pitch = min(max(pitch, _PITCHES[0]), _PITCHES[1])
        if self.prepare(name := self._check(name)):
            voice = _Voice(name, _sides(pan), volume, volume, pitch, position=-delay * RATE * pitch)
            with self._lock:
                self._start(voice)

    def loop(
        self, name: str, volume: float = 1, fade: float = 0.5, lease: float = math.inf, bus: Bus | None = None
    ) -> None:
        """Fades a loop in or, if it is playing already, to a new volume.

        It fades out unless asked for again within `lease` seconds, so it ends if its owner stops running.
        A `bus` takes the place of the sound's own.
        """
        self.prepare(name := self._check(name))
        with self._lock:
            voice = next((each for each in self._voices if each.looping and each.name == name), None)
            if voice is None:
                voice = _Voice(name, _sides(0), 0, 0, looping=True)
                self._start(voice)
            voice.lease, voice.bus = lease * RATE, bus
            if volume != voice.target:
                voice.fade(volume, fade)

    def stop(self, name: str, fade: float = 0.5) -> None:
        """Fades a sound out, looping or not. Does nothing if it is not playing."""
        name = self._check(name)
        with self._lock:
            for voice in self._voices:
                if voice.name == name:
                    voice.fade(0, fade)

    def catch_up(self) -> None:
        """Forgets what would have ended while nothing was rendering, and keeps the loops."""
        with self._lock:
            self._voices = [voice for voice in self._voices if voice.looping and voice.target > 0]

    def render(self, count: int) -> Samples:
        """The next `count` frames, as rows of left and right that never pass `CEILING`."""
        out = np.empty((count, 2), np.float32)
        for start in range(0, count, BLOCK):
            block = out[start : start + BLOCK]
            block.fill(0)
            with self._lock:
                self._voices = [voice for voice in self._voices if self._mix(voice, block)]
                self._hold_under_ceiling(block)
        return out

    def _check(self, name: str) -> str:
        """Gives the name that a sound is kept under, which for a recording is its full path."""
        if name not in self.clips:
            if not (is_recording(name) and (Path(name).is_absolute() or beside_game(name).is_file())):
                raise UserError(unknown("sound", name, self.clips))
            name = name if Path(name).is_absolute() else str(beside_game(name))
            self.clips.setdefault(name, None)
        return name

    def _start(self, voice: _Voice) -> None:
        if len(self._voices) >= MAX_VOICES:
            self._voices.remove(min(self._voices, key=lambda each: each.looping))
        self._voices.append(voice)
        self.woken.set()

    def _mix(self, voice: _Voice, block: Samples) -> bool:
        voice.lease -= len(block)
        if voice.lease < 0 and voice.target > 0:
            voice.fade(0, _LAPSE_FADE)
        if (clip := self.clips[voice.name]) is None:
            return voice.target > 0
        return voice.mix(clip, self.volume * self.buses[voice.bus or clip.bus], block)

    def _hold_under_ceiling(self, block: Samples) -> None:
        """A limiter that adds no delay: the gain drops at once for a peak, and climbs back slowly."""
        level = np.abs(block)
        if self._limit == 1 and level.max() <= CEILING:
            return
        allowed = CEILING / np.maximum(np.maximum(level[:, 0], level[:, 1]), CEILING)
        climb = _RAMP[: len(block)] * _LIMITER_RECOVERY
        gain = np.minimum(np.minimum.accumulate(allowed - climb), self._limit) + climb
        block *= np.minimum(gain, allowed)[:, None]
        self._limit = min(float(gain[-1]), 1)
