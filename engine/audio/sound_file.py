"""Opens a sound file with the library that reads its format best, going by its content and not its name."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import miniaudio
import numpy as np
import soundfile

from engine.audio.clip import Samples
from engine.files.cache import read_bytes

MOST_BYTES = 200_000_000
"""Ten minutes of 24-bit stereo WAV take 173 MB."""
CUT_SHORT = "is cut short or damaged"

_UNREADABLE = "is cut short, damaged, or in an unusual encoding"
_NOT_A_SOUND = "is not a WAV, Ogg, MP3 or FLAC file"
_UNRECOGNISED, _UNIMPLEMENTED, _UNKNOWN_LENGTH = 1, 18, 2**63 - 1  # libsndfile's codes
_PADDING = 3 * 1152
"""Lossy encoders disagree by a packet or two on what a file's length is."""
_WAV_HEADER = 1024
"""Some programs count a WAV's header in the size of its samples."""


class SoundFile(NamedTuple):
    """An open sound file."""

    rate: int
    channels: int
    frames: int
    """As the file states them, or 0 if it does not."""
    seconds: Callable[[], Iterator[Samples]]
    """Decodes it in blocks of one second, with a column for each channel."""
    padding: int = 0
    """By how many frames a whole file may fall short of `frames`."""
    is_ogg: bool = False
    """Ogg has its own order of channels."""


@contextmanager
def open_sound(file: Path) -> Iterator[SoundFile]:
    """Opens a file. The libraries' errors become a ValueError whose words follow the file's name."""
    if not (data := read_bytes(file, MOST_BYTES)):
        raise ValueError("is empty")
    try:
        # A tag, a frame or padding starts an MP3. Some programs put the same tag before a FLAC.
        if data.startswith((b"ID3", b"\xff", b"\0\0\0\0")) and b'fLaC\0\0\0"' not in data:
            yield _mp3(file, data)
        else:
            with _Stream(BytesIO(data)) as stream:
                yield stream.checked()
    except miniaudio.MiniaudioError:
        raise ValueError(_UNREADABLE) from None
    except soundfile.LibsndfileError as error:
        if error.code == _UNIMPLEMENTED and b"theora" in data[:512]:
            raise ValueError("has a cover picture or a video in it; save it without its picture") from None
        if error.code == _UNRECOGNISED:
            raise ValueError(_NOT_A_SOUND) from None
        raise ValueError(_UNREADABLE) from None


def _mp3(file: Path, data: bytes) -> SoundFile:
    """libsndfile guesses the length of an MP3 that states none, and stops there. miniaudio counts."""
    info = miniaudio.mp3_get_info(data)
    rate, channels, frames = info.sample_rate, info.nchannels, info.num_frames

    def seconds() -> Iterator[Samples]:
        floats = miniaudio.SampleFormat.FLOAT32
        for block in miniaudio.stream_file(str(file), floats, channels, rate, rate):
            yield np.frombuffer(block, np.float32).reshape(-1, channels)

    return SoundFile(rate, channels, frames, seconds, _PADDING)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """A file that libsndfile reads."""

    def seekable(self) -> bool:
        """Otherwise soundfile seeks after each read, which fails at the end of a FLAC of unknown length."""
        return False

    def checked(self) -> SoundFile:
        """Refuses a cut file. libsndfile reads what there is of a WAV or an Ogg, and only logs the loss."""
        log = self.extra_info
        sizes = re.search(r"(?:data|Riff size) : (\d+) \(should be (\d+)\)", log)
        # A WAV that was written to a pipe states the largest size that it can.
        if sizes and int(sizes[2]) + _WAV_HEADER < int(sizes[1]) <= MOST_BYTES:
            raise ValueError(CUT_SHORT)
        if "Junk after the last page" in log and "lacks an end-of-stream bit" in log:
            raise ValueError(CUT_SHORT)
        frames = 0 if self.frames == _UNKNOWN_LENGTH else self.frames
        if frames and self.format == "FLAC":  # seeking fails if the end is missing
            self.seek(frames - 1)
            self.seek(0)
        padding = _PADDING if self.subtype in ("VORBIS", "OPUS", "MPEG_LAYER_III") else 0
        return SoundFile(self.samplerate, self.channels, frames, self._seconds, padding, self.format == "OGG")

    def _seconds(self) -> Iterator[Samples]:
        while len(block := self.read(self.samplerate, "float32", always_2d=True)):
            yield block
