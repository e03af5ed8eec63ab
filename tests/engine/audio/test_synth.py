import numpy as np
import pytest
from pydantic import ValidationError

from engine.audio.clip import FULL_SCALE, RATE, frames
from engine.audio.notes import hertz, sequence
from engine.audio.recipe import Recipe
from engine.audio.synth import synthesise


def make(*layers, **fields):
    return synthesise(Recipe.model_validate({"layers": layers, **fields})).samples / FULL_SCALE


def strongest(samples, start=0.0, end=None):
    part = samples[frames(start) : end and frames(end), 0]
    return np.abs(np.fft.rfft(part * np.hanning(len(part)), RATE)).argmax()


def test_notes_have_their_frequencies():
    assert [hertz(name) for name in ("A4", "a5", "C4")] == pytest.approx([440, 880, 261.63], abs=0.01)
    assert hertz("Bb2") == hertz("A#2")


def test_a_sequence_has_lengths_rests_chords_and_repeats():
    once = [(0, 2, 440), (3, 0.5, 220), (3, 0.5, 880)]
    again = [(start + 3.5, steps, pitch) for start, steps, pitch in once]
    assert sequence("A4:2 - | A3+A5:.5", times=2) == once + again


@pytest.mark.parametrize(
    "source", [{"tone": [1, 0.5]}, {"tone": "saw"}, {"modes": [[1, 1, 2]]}, {"noise": 0.05}]
)
def test_every_source_plays_its_notes_in_turn(source):
    samples = make({**source, "notes": "A4 A5", "step": 0.3})
    assert strongest(samples, 0, 0.3) == pytest.approx(440, rel=0.03)
    assert strongest(samples, 0.3, 0.6) == pytest.approx(880, rel=0.03)


@pytest.mark.parametrize("source", [{"tone": [1]}, {"noise": 0.05}])
def test_a_bend_glides(source):
    samples = make({**source, "pitch": 1000, "bend": [0, 0, 12, 12], "length": 0.9})
    assert strongest(samples, 0, 0.3) == pytest.approx(1000, rel=0.03)
    assert strongest(samples, 0.6, 0.9) == pytest.approx(2000, rel=0.03)


def test_a_formant_brings_out_the_harmonic_near_it():
    assert strongest(make({"tone": "saw", "pitch": 200, "formants": [600, 800], "length": 0.5})) == 600


def test_decay_loses_sixty_decibels_in_its_time():
    level = np.abs(make({"tone": [1], "pitch": 2000, "decay": 0.6, "length": 0.6}, peak=0)[:, 0])
    assert level.max() == pytest.approx(1, abs=1e-4)
    assert level[frames(0.2) :].max() == pytest.approx(0.1, rel=0.05)


def test_harmonics_too_high_to_play_do_not_fold_back():
    samples = make({"tone": "saw", "pitch": 7000, "length": 1})[frames(0.2) : frames(0.7), 0]
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))
    assert spectrum[:6900].max() < spectrum.max() / 1000


def test_reverb_rings_on_and_a_loop_hears_it_at_its_start():
    late = {"noise": 2, "at": 0.4, "length": 0.05}
    assert len(make(late, reverb={"mix": 0.5})) > len(make(late)) + frames(0.3)
    looped = make(late, reverb={"mix": 0.5}, loop=0.5)
    assert len(looped) == frames(0.5)
    assert np.abs(looped[:100]).max() > 0.005


def test_the_seed_alone_decides_the_noise():
    layer = {"noise": 2, "scatter": {"count": 5, "over": 0.2, "detune": 3}}
    assert np.array_equal(make(layer, seed=1), make(layer, seed=1))
    assert not np.array_equal(make(layer, seed=1), make(layer, seed=2))


@pytest.mark.parametrize(
    "layer",
    [
        {"tone": [0]},
        {"tone": [1], "gain": 0},
        {"tone": [1], "pitch": 16000, "bend": [48]},
        {"noise": 0.05, "pitch": 16, "bend": [-48], "length": 0.001, "release": 0.001},
        {"modes": [[9000, 1, 0.001]], "attack": 60, "decay": 0.001},
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_recipe_at_the_edge_of_its_ranges_still_makes_a_sound_or_silence(layer):
    samples = make(layer, drive=10, reverb={"mix": 1, "decay": 0.05, "echo": 1})
    assert len(samples) > 0
    assert np.abs(samples).max() <= 10 ** (-12 / 20) + 1e-4


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ({}, "exactly one of"),
        ({"tone": [1], "noise": 1}, "exactly one of"),
        ({"tone": [1], "pitch": "H4"}, "'H4' is not a note"),
        ({"tone": [1], "notes": "C4 E4:x"}, "'E4:x' has no clear length"),
        ({"tone": [1], "notes": "- -"}, "no note"),
        ({"tone": [1], "notes": "C4:9999"}, "the limit is 60 s"),
        ({"tone": [1], "length": 30, "scatter": {"count": 100}}, "600 s at most"),
        ({"tone": [1], "notes": "C4 D4", "scatter": {"count": 4000}}, "4000 notes at most"),
    ],
)
def test_a_bad_recipe_names_its_cause(layer, cause):
    with pytest.raises(ValidationError, match=cause):
        make(layer)
