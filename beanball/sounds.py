"""The game's sound, as the shell and the screens use it."""

from collections.abc import Sequence
from pathlib import Path

from beanball.content.sounds import sounds_by_name
from beanball.storage.settings import Settings
from engine import Mixer
from engine.audio.remote_mixer import RemoteMixer
from engine.closeable import Closeable

NO_DEVICE = "No sound device was found, so the game is silent."
DEVICE_GONE = "The sound device is gone. Sound returns when it does."


class Sound(Closeable):
    """Plays the sounds of the game and its mods. Close it, or use `with`.

    No call waits for the device or for a clip, and all of them work with neither.
    """

    def __init__(self, audible: bool = True, mods: Sequence[Path] = ()) -> None:
        self._files = files = sounds_by_name(mods)
        self._remote = RemoteMixer(files) if audible else None
        self.mixer = self._remote or Mixer(files)
        self._tune: str | None = None
        self._idle = False
        self._connected: bool | None = None

    def use(self, mods: Sequence[Path], edited: bool = False) -> None:
        """Starts afresh, if these mods bring other sounds or one was `edited`."""
        if (files := sounds_by_name(mods)) != self._files or edited:
            audible, old = self._remote is not None, self.mixer
            self.close()
            self._files, self._remote = files, RemoteMixer(files) if audible else None
            self.mixer, self._tune = self._remote or Mixer(files), None
            self.mixer.volume, self.mixer.buses = old.volume, old.buses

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
        """Keeps the sound running; call it each frame. Returns any new notice for the player.

        While `idle`, the music stops and a silent device may close.
        """
        if idle != self._idle:
            self._idle = idle
            self._loop(self._tune)
        if (remote := self._remote) is None:
            return None
        remote.may_rest = idle
        remote.update()
        was, self._connected = self._connected, remote.status.connected
        if self._connected is False and was is not False:
            return DEVICE_GONE if was else NO_DEVICE
        return f"Some sounds cannot be played: {remote.problems.pop(0)}" if remote.problems else None

    def close(self) -> None:
        if self._remote:
            self._remote.close()
        self._remote = None

    def _loop(self, tune: str | None) -> None:
        if tune is not None:
            self.mixer.loop(tune, volume=0 if self._idle else 1, bus="music")
