"""Sound files for tests. Each is a 441 Hz sine at half of full scale; libsndfile encoded the samples."""

import shutil
import wave
from pathlib import Path

import numpy as np

SAMPLES = Path(__file__).parent / "engine/audio/samples"


def write_tone(file, seconds=1, rate=22_050, channels=1, width=2):
    """In the format of its suffix. Only a WAV takes the other arguments."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix.lower() != ".wav":
        return shutil.copyfile(SAMPLES / f"tone{file.suffix.lower()}", file)
    tone = 2**30 * np.sin(np.arange(round(seconds * rate)) * 441 * 2 * np.pi / rate)
    samples = tone.astype("<i4").repeat(channels).view(np.uint8).reshape(-1, 4)[:, -width:]
    with wave.open(str(file), "wb") as out:
        out.setparams((channels, width, rate, 0, "NONE", ""))
        out.writeframes((samples ^ (128 * (width == 1))).tobytes())
    return file
