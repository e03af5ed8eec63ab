"""The game's sound, as the shell and the screens use it."""

from importlib.resources import files
from pathlib import Path
from typing import Self

from beanball.storage.settings import Settings
from engine.audio.bakery import Bakery
from engine.audio.device import Speaker
from engine.audio.mixer import Mixer

NO_DEVICE = "No sound device was found, so the game is silent."
DEVICE_GONE = "The sound device is gone. Sound returns when it does."


def sound_files() -> list[Path]:
    """Every recipe. A sound's name is its file's stem."""
    return sorted(Path(str(files("scenes") / "sounds")).glob("*.yaml"))


class Sound:
    """No call waits for the device or for a clip, and all of them work with neither."""

    def __init__(self, audible: bool = True) -> None:
        self.mixer = Mixer(file.stem for file in sound_files())
        self._speaker = Speaker(self.mixer) if audible else None
        self._bakery: Bakery | None = None
        self._tune: str | None = None
        self._idle = False
        self._connected: bool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def set_volumes(self, settings: Settings) -> None:
        self.mixer.volume = settings.master_volume
        self.mixer.buses = {"effects": settings.effects_volume, "music": settings.music_volume}

    def play(self, name: str, pitch: float = 1, volume: float = 1, pan: float = 0, delay: float = 0) -> None:
        """Plays a sound once. Raises UserError for an unknown name."""
        self.mixer.play(name, pitch, volume, pan, delay)

    def music(self, tune: str | None) -> None:
        """Fades from whatever is looping to this tune, or to none."""
        if tune != self._tune:
            self._loop(tune)
            if self._tune is not None:
                self.mixer.stop(self._tune)
            self._tune = tune

    def update(self, idle: bool = False) -> str | None:
        """Call each frame. Returns what the player should be told, each thing once.

        While `idle`, the music stops and a silent device may close.
        """
        if idle != self._idle:
            self._idle = idle
            self._loop(self._tune)
            self.mixer.woken.set()
        if self._speaker is None:
            return None
        self._speaker.may_rest = idle
        was, self._connected = self._connected, self._speaker.connected
        if self._connected is False and was is not False:
            return DEVICE_GONE if was else NO_DEVICE
        # Only now, so that the first frame comes first and a machine with no device does none of the work.
        if self._connected and self._bakery is None:
            self._bakery = Bakery(self.mixer, sound_files())
        if self._bakery and (problem := self._bakery.problem):
            self._bakery.problem = None
            return f"Some sounds could not be made: {problem}"
        return None

    def close(self) -> None:
        if self._bakery:
            self._bakery.close()
        if self._speaker:
            self._speaker.close()
        self._bakery = self._speaker = None

    def _loop(self, tune: str | None) -> None:
        if tune is not None:
            self.mixer.loop(tune, volume=0 if self._idle else 1)
