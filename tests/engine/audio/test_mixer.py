from threading import Thread

import numpy as np
import pytest

from engine.audio.clip import FULL_SCALE, RATE, Clip, frames
from engine.audio.mixer import BLOCK, CEILING, MAX_VOICES, Mixer
from engine.errors import UserError

SINE = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(frames(0.101)) / RATE)


def clip(wave, bus="effects"):
    return Clip(np.rint(np.stack([wave, wave], axis=1) * FULL_SCALE).astype(np.int16), bus)


@pytest.fixture
def mixer():
    mixer = Mixer(["beep", "hum", "late"])
    mixer.clips.update(beep=clip(SINE), hum=clip(np.full(1000, 0.5), "music"))
    return mixer


def test_a_sound_starts_with_the_next_frame_and_ends(mixer):
    mixer.play("beep")
    out = mixer.render(RATE)
    assert np.allclose(out[: len(SINE)], SINE[:, None], atol=1e-4)
    assert not out[len(SINE) :].any()
    assert mixer.playing == []


@pytest.mark.parametrize("pitch", [0.5, 1, 1.37])
def test_pitch_and_delay(mixer, pitch):
    mixer.play("beep", pitch=pitch, delay=0.2)
    out = mixer.render(RATE)[:, 0]
    heard = np.flatnonzero(out)
    assert heard[0] == pytest.approx(frames(0.2), abs=BLOCK + 1)
    assert heard[-1] - heard[0] == pytest.approx(len(SINE) / pitch, abs=BLOCK)
    assert np.abs(np.fft.rfft(out)).argmax() == pytest.approx(1000 * pitch, abs=2)


def test_pan_volume_bus_and_master_multiply(mixer):
    mixer.volume, mixer.buses["music"] = 0.5, 0.4
    mixer.play("hum", volume=0.5, pan=1)
    mixer.play("beep", pan=-1)
    assert mixer.render(500).max(axis=0) == pytest.approx([0.25, 0.05], abs=1e-3)


@pytest.mark.parametrize("sizes", [[20_000], [7, 441, 1000, 18_552]])
def test_a_loop_has_no_seam_however_it_is_read(mixer, sizes):
    mixer.loop("beep", fade=0)
    out = np.concatenate([mixer.render(size) for size in sizes])[:, 0]
    assert np.allclose(out[2 * BLOCK :], np.resize(SINE, len(out))[2 * BLOCK :], atol=1e-4)


def test_a_loop_fades_in_changes_level_and_fades_out(mixer):
    mixer.loop("hum", fade=0.2)
    assert np.allclose(mixer.render(frames(0.2))[:, 0], np.linspace(0, 0.5, frames(0.2)), atol=1e-3)
    mixer.loop("hum", volume=0.5, fade=0.1)
    assert mixer.playing == ["hum"]
    assert mixer.render(frames(0.2))[-1, 0] == pytest.approx(0.25, abs=1e-3)
    mixer.stop("hum", fade=0.1)
    assert np.abs(np.diff(mixer.render(frames(0.2))[:, 0])).max() < 1e-3
    assert mixer.playing == []


def test_a_leased_loop_lasts_only_while_it_is_renewed(mixer):
    for _ in range(20):
        mixer.loop("hum", fade=0.2, lease=0.1)
        out = mixer.render(frames(0.05))
    assert out.min() == pytest.approx(0.5, abs=1e-3)
    assert np.abs(np.diff(mixer.render(RATE)[:, 0])).max() < 1e-3
    assert mixer.playing == []


def test_turning_the_volume_does_not_click(mixer):
    mixer.play("hum")
    before = mixer.render(BLOCK)
    mixer.volume = 0
    out = np.concatenate([before, mixer.render(2 * BLOCK)])[:, 0]
    assert np.abs(np.diff(out)).max() < 0.6 / BLOCK
    assert out[-1] == 0


def test_a_sound_stopped_before_it_is_due_is_never_heard(mixer):
    mixer.play("beep", delay=0.1)
    mixer.stop("beep")
    assert not mixer.render(RATE).any()


def test_a_loop_waits_for_its_clip_and_other_sounds_do_not(mixer):
    mixer.play("late")
    mixer.loop("late", fade=0)
    assert not mixer.render(1000).any()
    mixer.clips["late"] = clip(np.full(1000, 0.25))
    assert mixer.render(500).max() == pytest.approx(0.25, abs=1e-3)


def test_the_limiter_turns_a_pile_down_without_flattening_it_and_then_lets_go(mixer):
    for _ in range(10):
        mixer.play("beep")
    out = mixer.render(RATE)[:, 0]
    assert np.abs(out).max() == pytest.approx(CEILING)
    assert np.corrcoef(out[100 : len(SINE)], SINE[100:])[0, 1] > 0.999
    mixer.play("beep")
    assert mixer.render(500).max() == pytest.approx(0.5, abs=1e-3)


def test_voices_do_not_pile_up_while_nothing_renders(mixer):
    mixer.loop("hum")
    for _ in range(1000):
        mixer.play("beep")
    assert len(mixer.playing) == MAX_VOICES
    mixer.catch_up()
    assert mixer.playing == ["hum"]


def test_no_sound_is_lost_while_another_thread_renders(mixer):
    mixer.clips["late"] = clip(np.full(10 * RATE, 0.01))
    device = Thread(target=mixer.render, args=(5 * RATE,))
    device.start()
    for _ in range(MAX_VOICES):
        mixer.play("late")
        device.join(0.001)
    device.join()
    assert mixer.render(1)[0, 0] == pytest.approx(0.01 * MAX_VOICES, rel=0.01)


def test_an_unknown_sound_lists_the_known_ones(mixer):
    with pytest.raises(UserError, match="Did you mean 'beep'"):
        mixer.play("bep")
