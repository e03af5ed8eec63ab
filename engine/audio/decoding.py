"""Checks sound files, and decodes them to 48 kHz stereo. Import it late: its libraries are slow to load."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import miniaudio
import numpy as np
from numpy.typing import NDArray

from engine.audio.clip import FULL_SCALE, RATE, Samples
from engine.audio.sound_file import CUT_SHORT, SoundFile, open_sound
from engine.errors import UserError
from engine.files.cache import Stamp, stamp

MOST_SECONDS = 600

_HIGHEST_RATE, _MOST_CHANNELS = 384_000, 8
_QUICK_SECONDS = 10
"""A longer file takes over a frame to decode, so a scene's load does not."""
_GAINS = {
    "M": (1, 1),  # mono
    "L": (1, 0),
    "R": (0, 1),
    "C": (0.707, 0.707),
    "l": (0.707, 0),  # at the side or behind
    "r": (0, 0.707),
    "c": (0.5, 0.5),  # behind, or the subwoofer
}
"""How much of each speaker goes to the left and to the right."""
_SPEAKERS = ("M", "LR", "LRC", "LRlr", "LRClr", "LRCclr", "LRCcclr", "LRCclrlr")
_OGG_SPEAKERS = ("M", "LR", "LCR", "LRlr", "LCRlr", "LCRlrc", "LCRlrcc", "LCRlrlrc")
_WARM_UP = 256
"""The frames after which the resampler's filter has forgotten how it started."""


def length_of(file: Path, thorough: bool = False) -> float:
    """A sound file's length in seconds. Raises UserError if it is cut, damaged or past a limit.

    Only a `thorough` look finds damage in the middle of a long file, or a cut in a long MP3.
    """
    with _explaining(file):
        return _length(file, thorough, stamp(file))


def decode(file: Path) -> NDArray[np.int16]:
    """A sound file's samples, as a `Clip` holds them. Raises UserError."""
    length_of(file)
    samples = bytearray()
    with _explaining(file), open_sound(file) as sound:
        for block in _resampled(_in_stereo(sound), sound.rate):
            samples += block
        if not samples:
            raise ValueError("has no sound in it")
    return np.frombuffer(samples, np.int16).reshape(-1, 2)


@contextmanager
def _explaining(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"cannot read '{file.name}': {error.strerror}") from None
    except ValueError as error:
        raise UserError(f"'{file.name}' {error}") from None


@lru_cache(1024)
def _length(file: Path, thorough: bool, _saved: Stamp) -> float:
    with open_sound(file) as sound:
        if not 0 < sound.rate <= _HIGHEST_RATE or sound.channels > _MOST_CHANNELS:
            raise ValueError(f"may have {_MOST_CHANNELS} channels at {_HIGHEST_RATE:,} Hz at most")
        _check_length(sound.frames / sound.rate)
        if thorough or sound.frames <= _QUICK_SECONDS * sound.rate:
            return sum(map(len, _blocks(sound, sound.padding))) / sound.rate
        return sound.frames / sound.rate


def _check_length(seconds: float) -> None:
    if seconds > MOST_SECONDS + 1:
        raise ValueError(f"lasts over {MOST_SECONDS // 60} minutes, which is the limit for a sound")


def _blocks(sound: SoundFile, slack: int) -> Iterator[Samples]:
    """Decodes a second at a time, and stops at the limit whatever length the file claims."""
    heard = 0
    for block in sound.seconds():
        heard += len(block)
        _check_length(heard / sound.rate)
        yield block
    if heard < sound.frames - slack:
        stated = sound.frames / sound.rate
        raise ValueError(f"{CUT_SHORT}: {heard / sound.rate:.2f} s of {stated:.2f} s will play")
    if not heard:
        raise ValueError("has no sound in it")


def _in_stereo(sound: SoundFile) -> Iterator[bytes]:
    """Mixes the channels down to 16-bit pairs, at a level that cannot clip."""
    speakers = (_OGG_SPEAKERS if sound.is_ogg else _SPEAKERS)[sound.channels - 1]
    gains = np.array([_GAINS[speaker] for speaker in speakers], np.float32)
    gains *= FULL_SCALE / gains.sum(axis=0)
    # A glitch in a long song is left to `check`: it should not silence the whole song.
    for block in _blocks(sound, sound.frames // 100 + sound.rate // 5):
        yield np.rint(np.nan_to_num(block.clip(-1, 1)) @ gains).astype(np.int16).tobytes()


def _resampled(seconds: Iterator[bytes], rate: int) -> Iterator[bytes]:
    """Each second is converted after the end of the one before, so that no seam is heard."""
    step = rate // math.gcd(rate, RATE)  # the fewest frames that make a whole number at the new rate
    overlap, before, pcm = step * math.ceil(_WARM_UP / step), b"", miniaudio.SampleFormat.SIGNED16
    for second in seconds:
        converted = miniaudio.convert_frames(pcm, 2, rate, before + second, pcm, 2, RATE)
        yield converted[len(before) * RATE // rate :][: 4 * RATE]
        before = second[-4 * overlap :]
