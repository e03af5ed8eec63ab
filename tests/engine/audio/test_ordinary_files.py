"""Sound files as other programs write them."""

import struct

import numpy as np
import pytest
import soundfile

from engine.audio.clip import FULL_SCALE, RATE
from engine.audio.recording import read_sound
from engine.errors import UserError
from tests.recordings import SAMPLES, write_tone

pytestmark = pytest.mark.platform


def sines(pitches, rate=RATE, seconds=1):
    return 0.5 * np.sin(np.outer(np.arange(seconds * rate), pitches) * 2 * np.pi / rate)


def heard(file):
    return read_sound(file).clip().samples / FULL_SCALE


def levels(samples, pitches):
    """A row for each pitch, with its amplitude on the left and on the right."""
    return np.abs(np.fft.rfft(samples[:RATE], RATE, axis=0))[pitches] * 2 / RATE


@pytest.mark.parametrize(
    ("suffix", "pitches"),
    [
        ("ogg", [300, 700, 500, 900, 1100, 60]),
        *((s, [300, 500, 700, 60, 900, 1100]) for s in ("wav", "flac")),
    ],
)
def test_surround_sound_is_mixed_down_with_each_speaker_on_its_side(tmp_path, suffix, pitches):
    soundfile.write(file := tmp_path / f"a.{suffix}", sines(pitches), RATE)
    shares = np.array([(1, 0), (0, 1), (0.707, 0.707), (0.5, 0.5), (0.707, 0), (0, 0.707)]) / 2.914
    assert levels(heard(file), [300, 500, 700, 60, 900, 1100]) == pytest.approx(0.5 * shares, abs=0.02)


@pytest.mark.parametrize(
    "kind",
    [
        *(f"WAV {each}" for each in ("PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW", "IMA_ADPCM", "MS_ADPCM")),
        *("WAVEX PCM_24", "RF64 PCM_16", "FLAC PCM_24", "OGG OPUS"),
    ],
)
def test_each_encoding_plays_at_its_level(tmp_path, kind):
    container, encoding = kind.split()
    soundfile.write(tmp_path / "a.wav", sines([440, 660]), RATE, encoding, format=container)
    assert levels(heard(tmp_path / "a.wav"), [440, 660]) == pytest.approx(np.eye(2) / 2, abs=0.02)


def test_a_wav_that_counts_its_header_among_its_samples_plays_whole(tmp_path):
    data = write_tone(tmp_path / "a.wav").read_bytes()
    size = struct.pack("<I", len(data))
    (tmp_path / "b.wav").write_bytes(data[:4] + size + data[8:40] + size + data[44:])
    assert np.array_equal(heard(tmp_path / "b.wav"), heard(tmp_path / "a.wav"))


def test_an_mp3_that_states_no_length_plays_to_its_end(tmp_path):
    """Its first frames are its largest, so a guess from them falls short."""
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, (RATE // 4, 1))
    soundfile.write(file := tmp_path / "a.mp3", np.vstack([noise, sines([440], seconds=2)]), RATE)
    data = file.read_bytes()
    file.write_bytes(bytes(100) + data[data.index(b"\xff\xfb", 4) :])
    assert len(heard(file)) / RATE == pytest.approx(2.25, abs=0.1)


@pytest.mark.parametrize("rate", [8000, 44_100, 44_101, 96_000])
def test_resampling_leaves_no_click_between_blocks(tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", sines([50.25], rate, 3), rate)
    samples = heard(tmp_path / "a.wav")[:, 0]
    assert len(samples) == pytest.approx(3 * RATE, abs=8)
    assert np.abs(np.diff(samples[100:], 2)).max() < 0.002


def test_an_ogg_behind_its_cover_picture_says_what_to_do():
    with pytest.raises(UserError, match="save it without its picture"):
        read_sound(SAMPLES / "cover-first.ogg")


def test_a_long_ogg_that_is_cut_is_refused_as_it_loads(tmp_path):
    soundfile.write(file := tmp_path / "a.ogg", sines([440], 8000, 30), 8000)
    file.write_bytes(file.read_bytes()[:-5000])
    with pytest.raises(UserError, match="cut short"):
        read_sound(file)
