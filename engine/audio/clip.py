"""A finished sound, in the one format that the synthesiser, the mixer and the device share."""

import math
import os
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

RATE = 48_000
FULL_SCALE = 32_767
RECORDINGS = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac")

Bus = Literal["effects", "music"]
Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Clip:
    """A sound that is ready to play."""

    samples: NDArray[np.int16]
    """A row for each frame, with its left and right."""
    bus: Bus = "effects"


def is_recording(file: str | os.PathLike[str]) -> bool:
    return os.fspath(file).lower().endswith(RECORDINGS)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def balance(pan: float) -> Samples:
    """The left and right gains for a pan from -1 to 1. Neither is ever above one."""
    angle = (min(max(pan, -1), 1) + 1) * math.pi / 4
    return np.array([min(side * math.sqrt(2), 1) for side in (math.cos(angle), math.sin(angle))], np.float32)
