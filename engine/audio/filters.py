"""Filters and reverb, each an impulse response: NumPy has no recursive filter, but a quick FFT."""

import math
from collections.abc import Sequence

import numpy as np

from engine.audio.clip import RATE, Samples, frames
from engine.audio.recipe import Reverb

_TAPS = 4096
_S = 1j * np.fft.rfftfreq(_TAPS, 1 / RATE)
_FORMANT_SHARPNESS = 4
_RUMBLE_HZ = 25
_PRE_DELAY = 0.022
_ECHO_DELAY = 0.16
_ROOM_BANDS = ((300, 1.0, 0.6), (1200, 0.8, 1.0), (4500, 0.4, 0.7))
"""Each band's centre, share of the decay time and strength: air takes the highs first."""
_SHORTEST_PIECE = 1 << 14


def decay_envelope(count: int, decay: float) -> Samples:
    """A level that starts at one and loses 60 dB every `decay` seconds."""
    return np.asarray(np.exp(np.arange(count, dtype=np.float32) * (math.log(1e-3) / frames(decay))))


def band_noise(count: int, centre: float, octaves: float, rng: np.random.Generator) -> Samples:
    """Noise of unit power, whose strength halves `octaves / 2` either side of `centre`."""
    size = max(1 << count.bit_length(), 1024)
    hertz = np.arange(1, size // 2 + 1, dtype=np.float32) * (RATE / size)
    shape = np.exp2(-((2 * np.log2(hertz / centre) / octaves) ** 2)) / np.sqrt(hertz)
    angle = rng.random(len(shape), np.float32) * math.tau
    spectrum = np.zeros(len(shape) + 1, np.complex64)
    spectrum.real[1:], spectrum.imag[1:] = shape * np.cos(angle), shape * np.sin(angle)
    noise = np.fft.irfft(spectrum)
    return np.asarray(noise[:count] / max(float(noise.std()), 1e-20), np.float32)


def formant_response(formants: Sequence[float]) -> Samples:
    response = np.ones_like(_S)
    for formant in formants:
        response /= (_S / formant) ** 2 + _S / formant / _FORMANT_SHARPNESS + 1
    return np.fft.irfft(response).astype(np.float32)


def reverb_response(reverb: Reverb | None, rng: np.random.Generator) -> Samples:
    """The direct sound and its reflections, with any offset and rumble taken out."""
    high_pass = np.fft.irfft(_S / (_S + _RUMBLE_HZ)).astype(np.float32)[: _TAPS // 2]
    if reverb is None:
        return high_pass
    response = np.zeros((2, frames(reverb.decay + _ECHO_DELAY)), np.float32)
    for tail in response[:, frames(_PRE_DELAY) :]:
        for centre, share, strength in _ROOM_BANDS:
            tail += (
                strength
                * band_noise(len(tail), centre, 2, rng)
                * decay_envelope(len(tail), reverb.decay * share)
            )
        tail *= reverb.mix / np.sqrt(np.square(tail).sum())
    dull = np.hanning(13)
    response[:, frames(_ECHO_DELAY) :][:, : len(dull)] += reverb.echo * dull / dull.sum()
    response[:, 0] = 1
    return convolve(response, high_pass)


def convolve(signal: Samples, response: Samples) -> Samples:
    """Works a piece at a time, so a long tune needs little more memory than it takes."""
    length, ring = signal.shape[1], response.shape[-1]
    size = 1 << (ring + max(min(length, ring), _SHORTEST_PIECE)).bit_length()
    spectrum = np.fft.rfft(response, size)
    result = np.zeros((2, length + ring), np.float32)
    for start in range(0, length, size - ring):
        piece = np.fft.rfft(signal[:, start : start + size - ring], size)
        target = result[:, start : start + size]
        target += np.fft.irfft(piece * spectrum)[:, : target.shape[1]]
    return result
