import os
import subprocess
import sys
import time
from threading import Event
from types import SimpleNamespace

import miniaudio
import numpy as np
import pytest

from engine.audio import device
from engine.audio.clip import Clip
from engine.audio.device import Speaker, describe
from engine.audio.mixer import Mixer


@pytest.fixture
def mixer():
    mixer = Mixer(["beep"])
    mixer.clips["beep"] = Clip(np.full((500, 2), 1000, np.int16))
    return mixer


@pytest.fixture
def speaker(mixer, sound_card, eventually):
    speaker = Speaker(mixer, check_every=0.1)
    eventually(lambda: speaker.connected)
    yield speaker
    speaker.close()


def test_a_device_drains_the_mixer(mixer, speaker, eventually):
    mixer.play("beep")
    eventually(lambda: not mixer.playing)
    assert describe() == "Null, 48000 Hz, a 10 ms buffer"


def test_closing_leaves_things_as_they_were(mixer, sound_card, eventually):
    usual = sys.getswitchinterval()
    speaker = Speaker(mixer)
    eventually(lambda: speaker.connected)
    assert sys.getswitchinterval() < usual
    speaker.close()
    assert sys.getswitchinterval() == pytest.approx(usual)
    eventually(lambda: not sound_card.opened[-1].running)


def test_a_machine_with_no_card_is_told_apart_quietly(tmp_path):
    (tmp_path / "alsa.conf").touch()
    code = "from engine.audio.device import describe; print(describe(['ALSA']))"
    environment = {**os.environ, "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("None\n", "")


@pytest.mark.parametrize("driver", ["reports it", "goes quiet", "hangs on closing"])
def test_a_device_that_vanishes_is_reopened_with_no_backlog(mixer, speaker, sound_card, eventually, driver):
    lost, released = sound_card.opened[-1], Event()
    if driver == "hangs on closing":
        lost.close = released.wait
    sound_card.unplug(reported=driver == "reports it")
    eventually(lambda: speaker.connected is False)
    mixer.play("beep", delay=60)
    mixer.loop("beep")

    sound_card.present = True
    eventually(lambda: speaker.connected)
    assert mixer.playing == ["beep"]
    mixer.stop("beep", fade=0)
    eventually(lambda: not mixer.playing)
    released.set()
    miniaudio.AbstractDevice.close(lost)


def test_a_change_of_output_is_no_loss(mixer, speaker, sound_card, eventually):
    """WASAPI stops the device to move it, as when headphones are plugged in."""
    mixer.play("beep")
    eventually(lambda: not mixer.playing)
    first, seen = sound_card.opened[-1], set()
    first.stop()
    eventually(lambda: seen.add(speaker.connected) or sound_card.opened[-1] is not first)
    assert seen == {True}


def test_a_device_that_asks_in_bursts_keeps_its_short_buffer(mixer, sound_card, eventually, monkeypatch):
    """Its clock is the test's: 50 ms pass, and it asks for all of them in five pieces."""

    def start(card, feed):
        card.running = True
        feeds.append(feed)

    feeds, clock = [], [0.0]
    monkeypatch.setattr(miniaudio.PlaybackDevice, "start", start)
    monkeypatch.setattr(device, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
    speaker = Speaker(mixer, check_every=0.1)
    eventually(lambda: feeds)
    for _ in range(100):
        clock[0] += 0.05
        for _ in range(5):
            feeds[-1].send(480)
        time.sleep(0.006)
    speaker.close()
    assert speaker.buffer_ms == 10


def test_a_silent_device_rests_if_it_may_and_a_sound_wakes_it(mixer, speaker, sound_card, eventually):
    speaker.may_rest = True
    eventually(lambda: not sound_card.opened[-1].running)
    openings = len(sound_card.opened)
    mixer.play("beep")
    eventually(lambda: not mixer.playing)
    assert speaker.connected
    assert len(sound_card.opened) > openings


def test_a_machine_that_cannot_keep_up_gets_a_longer_buffer_for_a_while(
    mixer, sound_card, eventually, monkeypatch
):
    render = mixer.render
    monkeypatch.setattr(device, "_CHECKS_BEFORE_SHRINKING", 2)
    monkeypatch.setattr(mixer, "render", lambda count: time.sleep(0.02) or render(count))
    speaker = Speaker(mixer, check_every=0.2)
    # The period itself, since Core Audio, PulseAudio and WASAPI ignore how many are asked for.
    eventually(lambda: sound_card.opened and sound_card.opened[-1].buffersize_msec > 10)
    assert speaker.connected

    monkeypatch.setattr(mixer, "render", render)
    eventually(lambda: speaker.buffer_ms == 10)
    speaker.close()
