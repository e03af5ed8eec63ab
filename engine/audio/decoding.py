"""Checks and decodes sound files. Import it late: miniaudio brings urllib with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import miniaudio
import numpy as np
from numpy.typing import NDArray

from engine.audio.clip import RATE
from engine.audio.containers import CUT_SHORT, DAMAGED, whole_kind
from engine.errors import UserError
from engine.file_cache import Stamp, read_bytes, stamp

MOST_SECONDS = 600
MOST_BYTES = 200_000_000
"""Ten minutes of 24-bit stereo WAV take 173 MB."""

_HIGHEST_RATE, _MOST_CHANNELS = 384_000, 8
_QUICK_SECONDS = 10
"""A longer file takes over a frame to decode, so a scene's load does not."""
_MP3_PADDING = 3 * 1152
"""Encoders disagree by a frame or two on what an MP3's length is."""
_CHUNK = 16_384


def length_of(file: Path, thorough: bool = False) -> float:
    """In seconds. Raises UserError if it is cut, damaged or past a limit.

    Only a `thorough` look finds damage in the middle of a long MP3 or FLAC.
    """
    with _explaining(file):
        return _length(file, thorough, stamp(file))


def decode(file: Path) -> NDArray[np.int16]:
    """As a `Clip` holds it. Raises UserError."""
    seconds, samples = length_of(file), bytearray()
    with _explaining(file):
        for chunk in _chunks(file, RATE, 2):
            samples += chunk
        if not samples or len(samples) / (4 * RATE) < 0.99 * seconds - 0.2:
            raise ValueError(DAMAGED)
    return np.frombuffer(samples, np.int16).reshape(-1, 2)


@contextmanager
def _explaining(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"cannot read '{file.name}': {error.strerror}") from None
    except (miniaudio.MiniaudioError, ZeroDivisionError):
        raise UserError(f"'{file.name}' is cut short, damaged, or in an unusual encoding") from None
    except ValueError as error:
        raise UserError(f"'{file.name}' {error}") from None


@lru_cache(1024)
def _length(file: Path, thorough: bool, _saved: Stamp) -> float:
    data = read_bytes(file, MOST_BYTES)
    kind = whole_kind(data)
    info = getattr(miniaudio, f"{kind}_get_info")(data)
    rate, frames = int(info.sample_rate), int(info.num_frames)
    if rate > _HIGHEST_RATE or info.nchannels > _MOST_CHANNELS:
        raise ValueError(f"may have {_MOST_CHANNELS} channels at {_HIGHEST_RATE:,} Hz at most")
    _check_length(frames / rate)
    if thorough or frames < _QUICK_SECONDS * rate:
        heard = sum(map(len, _chunks(file, rate, 1)))
        # An Ogg's pages have been checked, and one that was taken from a stream overstates its length.
        if heard < {"vorbis": 0, "mp3": frames - _MP3_PADDING}.get(kind, frames):
            raise ValueError(
                f"{CUT_SHORT} or damaged: {heard / rate:.2f} s of {frames / rate:.2f} s will play"
            )
        if not heard:
            raise ValueError("has no sound in it")
        frames = heard
    elif kind == "flac" and not _reaches(file, rate, frames - 1):
        raise ValueError(CUT_SHORT)
    return frames / rate


def _check_length(seconds: float) -> None:
    if seconds > MOST_SECONDS + 1:
        raise ValueError(f"lasts over {MOST_SECONDS // 60} minutes, which is the limit for a sound")


def _reaches(file: Path, rate: int, frame: int) -> bool:
    try:
        return any(_chunks(file, rate, 1, frame))
    except miniaudio.MiniaudioError:
        return False


def _chunks(file: Path, rate: int, channels: int, start: int = 0) -> Iterator[memoryview]:
    """Never more than the limit, whatever length the file claims."""
    count = 0
    for chunk in miniaudio.stream_file(
        str(file), nchannels=channels, sample_rate=rate, frames_to_read=_CHUNK, seek_frame=start
    ):
        count += len(chunk)
        _check_length(count / channels / rate)
        yield memoryview(chunk)
