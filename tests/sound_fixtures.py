"""A sound card that can be unplugged, and the game's clips."""

import time

import pytest


class SoundCard:
    """Stands in for the machine's card, with miniaudio's null device, which asks for sound in real time."""

    def __init__(self, miniaudio):
        self.present = True
        self.opened = []
        self._miniaudio, self._device = miniaudio, miniaudio.PlaybackDevice

    def open(self, *arguments, **options):
        if not self.present:
            raise self._miniaudio.MiniaudioError("failed to init device")
        self.opened.append(self._device(*arguments, **options | {"backends": [self._miniaudio.Backend.NULL]}))
        return self.opened[-1]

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
    monkeypatch.setattr(miniaudio, "PlaybackDevice", card.open)
    return card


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
    from beanball.sounds import sound_files
    from engine.audio.recipe import read_recipe
    from engine.audio.synth import synthesise

    return {file.stem: synthesise(read_recipe(file)) for file in sound_files()}
