"""A sound card that can be unplugged, a sound server, and the game's clips."""

import sys
import time

import pytest


class SoundCard:
    """Stands in for the machine's card, with miniaudio's null device, which asks for sound in real time."""

    def __init__(self, miniaudio):
        self.present = True
        self.opened = []
        self._miniaudio, self._open = miniaudio, miniaudio.PlaybackDevice.__init__

    def open(self, device, *arguments, **options):
        if not self.present:
            self._miniaudio.AbstractDevice.__init__(device)
            raise self._miniaudio.MiniaudioError("failed to init device")
        self._open(device, *arguments, **options | {"backends": [self._miniaudio.Backend.NULL]})
        self.opened.append(device)

    def unplug(self, reported=True):
        self.present = False
        if reported:
            self.opened[-1].stop()
        else:
            self.opened[-1].callback_generator = None


@pytest.fixture
def sound_card(monkeypatch):
    import miniaudio

    card = SoundCard(miniaudio)
    monkeypatch.setattr(
        miniaudio.PlaybackDevice, "__init__", lambda *given, **named: card.open(*given, **named)
    )
    return card


@pytest.fixture
def sound_server(missing, monkeypatch):
    """A private PulseAudio server, which the game plays to: see tests/sound_server.py."""
    from tests.sound_server import SoundServer, missing_tools

    if sys.platform != "linux":
        pytest.skip("PulseAudio is Linux's")
    if tools := missing_tools():
        missing(f"a test that listens needs {' and '.join(tools)}")
    with SoundServer() as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(scope="session")
def eventually():
    """Waits for another thread to make something true, and returns it."""

    def wait(condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
        return result

    return wait


@pytest.fixture(scope="session")
def clips():
    """Every sound of the game."""
    from beanball.content.sounds import sounds_by_name
    from engine.audio.recipe import read_recipe
    from engine.audio.synth import synthesise

    return {file.stem: synthesise(read_recipe(file)) for file in sounds_by_name().values()}
