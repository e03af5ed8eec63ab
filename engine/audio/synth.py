"""Turns a recipe into samples. One recipe always gives the same sound.

Sound is held here as two rows, left and right, because NumPy is quickest along a row.
"""

import math

import numpy as np

from engine.audio.clip import FULL_SCALE, RATE, Clip, Samples, balance, frames
from engine.audio.filters import band_noise, convolve, decay_envelope, formant_response, reverb_response
from engine.audio.recipe import Layer, Recipe

_TABLE = 4096
_HIGHEST_HZ = 0.45 * RATE
_SAW = [1 / harmonic for harmonic in range(1, 41)]
_GLIDE_STEP = 16
"""Frames between changes of a note's pitch."""
_INAUDIBLE = 10 ** (-56 / 20)
_END_FADE = 0.02


def synthesise(recipe: Recipe) -> Clip:
    """Makes the sound that a recipe describes."""
    rng = np.random.default_rng(recipe.seed)
    mix = _silence(max(layer.end for layer in recipe.layers))
    for layer in recipe.layers:
        _add(mix, _scale(_layer(layer, rng), layer.gain))
    if recipe.drive:
        mix = np.tanh(_scale(mix, recipe.drive))
    mix = convolve(mix, reverb_response(recipe.reverb, rng))
    mix = _wrap(mix, recipe.loop) if recipe.loop else _trim(mix)
    _scale(mix, FULL_SCALE * 10 ** (recipe.peak / 20))
    return Clip(np.stack(list(np.rint(mix, out=mix).astype(np.int16)), axis=1), recipe.bus)


def _layer(layer: Layer, rng: np.random.Generator) -> Samples:
    track = _silence(layer.end)
    for note in layer.played():
        for _ in range(layer.copies):
            start = layer.at + note.start * layer.step
            hertz, sides = note.hertz, balance(layer.pan)
            if scatter := layer.scatter:
                lateness = rng.random() ** (2 if scatter.thinning else 1)
                start += lateness * scatter.over
                hertz *= 2 ** (rng.uniform(-1, 1) * scatter.detune / 12)
                strength = rng.uniform(0.35, 1) * (1 - 0.8 * lateness * scatter.thinning)
                sides = balance(layer.pan + rng.uniform(-0.8, 0.8)) * strength
            _add(track[:, frames(start) :], sides[:, None] * _note(layer, hertz, layer.duration(note), rng))
    return convolve(track, formant_response(layer.formants)) if layer.formants else track


def _note(layer: Layer, hertz: float, duration: float, rng: np.random.Generator) -> Samples:
    count = frames(duration)
    time = np.arange(0, count, _GLIDE_STEP) / RATE
    rate, depth = layer.vibrato
    semitones = np.interp(time, np.linspace(0, duration, len(layer.bend)), layer.bend)
    semitones += depth * np.sin(math.tau * (rate * rng.uniform(0.85, 1.15) * time + rng.random()))
    pitch = hertz * np.exp2(semitones / 12)
    top = float(pitch.max())
    cycles = np.cumsum(np.repeat(pitch / RATE, _GLIDE_STEP)[:count])

    if layer.noise:
        # Reading one band of noise more slowly sweeps it down.
        noise = band_noise(count + 1, min(top, _HIGHEST_HZ), layer.noise, rng)
        wave = np.interp(cycles * (RATE / top), np.arange(len(noise)), noise).astype(np.float32)
    elif layer.modes:
        wave = np.zeros(count, np.float32)
        for ratio, strength, decay in layer.modes:
            if ratio * top < _HIGHEST_HZ:
                wave += (
                    strength
                    * np.sin(cycles * (math.tau * ratio), dtype=np.float32)
                    * decay_envelope(count, decay)
                )
    else:
        harmonics = (layer.tone if isinstance(layer.tone, list) else _SAW)[: int(_HIGHEST_HZ / top)]
        table = np.fft.irfft(-1j * np.array([0, *harmonics]), _TABLE).astype(np.float32)
        wave = table[(cycles * _TABLE).astype(np.int64) & (_TABLE - 1)]

    _fade_in(wave, layer.attack)
    _fade_in(wave[::-1], layer.release)
    if layer.decay:
        ringing = wave[frames(layer.attack) :]
        ringing *= decay_envelope(len(ringing), layer.decay)
    return wave


def _silence(seconds: float) -> Samples:
    return np.zeros((2, frames(seconds)), np.float32)


def _fade_in(wave: Samples, seconds: float) -> None:
    start = wave[..., : frames(seconds)]
    share = np.arange(start.shape[-1], dtype=np.float32) / frames(seconds)
    start *= share * share * (3 - 2 * share)


def _add(track: Samples, sound: Samples) -> None:
    count = min(track.shape[1], sound.shape[1])
    track[:, :count] += sound[:, :count]


def _scale(samples: Samples, peak: float) -> Samples:
    samples *= peak / max(float(samples.max()), -float(samples.min()), 1e-12)
    return samples


def _wrap(samples: Samples, seconds: float) -> Samples:
    loop = _silence(seconds)
    for start in range(0, samples.shape[1], frames(seconds)):
        _add(loop, samples[:, start:])
    return loop


def _trim(samples: Samples) -> Samples:
    """Drops the tail that nobody would hear, and ends on silence."""
    level = np.abs(samples).max(axis=0)
    samples = samples[:, : np.flatnonzero(level >= level.max() * _INAUDIBLE)[-1] + frames(_END_FADE)]
    _fade_in(samples[:, ::-1], _END_FADE)
    return samples
