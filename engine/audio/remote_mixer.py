"""Sound in a process of its own: in the game's, whatever holds the GIL leaves the device to run dry."""

import math
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple

from engine.audio.clip import Bus
from engine.audio.device import BACKENDS
from engine.audio.mixer import Mixer
from engine.audio.subprocesses import messages, send, start_child

_CLOSE_TIMEOUT = 2.0


class Status(NamedTuple):
    """How the sound process stood a moment ago."""

    connected: bool | None = None
    """Whether there is a device. None until the first try has ended."""
    buffer_ms: int = 0
    playing: tuple[str, ...] = ()
    made: frozenset[str] = frozenset()
    """The sounds whose clips are ready."""
    coming: frozenset[str] = frozenset()
    """The tunes that are made when asked for."""


class RemoteMixer(Mixer):
    """Plays recipes and recordings on the sound device. Call `update` each frame, and close it.

    It passes a `Mixer`'s calls on to a process that has the clips, the real mixer and the speaker.
    """

    def __init__(
        self, files: Mapping[str, Path], backends: Sequence[str] = BACKENDS, check_every: float = 0.5
    ) -> None:
        super().__init__(files)
        self.status = Status()
        self.problems: list[str] = []
        """Why some sounds will never be heard."""
        self.may_rest = False
        """As a `Speaker`'s."""
        self._settings: tuple[object, ...] = ()
        self._backlog: dict[tuple[str, str], tuple[object, ...]] | None = {}
        """Calls that wait for the process to listen. Written sooner, they could fill the pipe and block."""
        self._sending, self._closing = Lock(), False
        self._process: subprocess.Popen[bytes] | None = None
        order = dict(files), tuple(backends), check_every
        self._thread = Thread(target=self._listen, args=order, name="sound-process", daemon=True)
        self._thread.start()

    @property
    def playing(self) -> list[str]:
        return list(self.status.playing)

    def ready(self, name: str) -> bool:
        return name in self.status.made

    def prepare(self, name: str) -> bool:
        self._call("prepare", name)
        return name in self.status.coming or self.ready(name)

    def play(self, name: str, pitch: float = 1, volume: float = 1, pan: float = 0, delay: float = 0) -> None:
        self._call("play", name, pitch, volume, pan, delay)

    def loop(
        self, name: str, volume: float = 1, fade: float = 0.5, lease: float = math.inf, bus: Bus | None = None
    ) -> None:
        self._call("loop", name, volume, fade, lease, bus)

    def stop(self, name: str, fade: float = 0.5) -> None:
        self._call("stop", name, fade)

    def update(self) -> None:
        """Passes on any change to `volume`, `buses` and `may_rest`."""
        if (settings := (self.volume, dict(self.buses), self.may_rest)) != self._settings:
            self._settings = settings
            self._send("settings", "", settings)

    def close(self) -> None:
        with self._sending:
            self._closing, listening = True, self._backlog is None
        if listening:
            self._send("close", "", ())
            self._thread.join(_CLOSE_TIMEOUT)
        while self._thread.is_alive():
            if self._process is not None:
                self._process.kill()
            self._thread.join(0.01)

    def _call(self, method: str, name: str, *values: float | str | None) -> None:
        name = self._check(name)
        self.update()
        self._send(
            method, name, tuple(each if isinstance(each, str | None) else float(each) for each in values)
        )

    def _send(self, method: str, name: str, arguments: tuple[object, ...]) -> None:
        with self._sending:
            if self._backlog is not None:
                self._backlog.pop((method, name), None)
                self._backlog[method, name] = arguments
            elif self._process is not None:
                # `_listen` reports a process that has ended, and closes its pipes.
                with suppress(OSError, ValueError):
                    send(self._process.stdin, method, name, arguments)

    def _listen(self, *order: object) -> None:
        try:
            self._process = process = start_child("engine.audio.mixer_process")
        except OSError as error:
            self.problems.append(f"Python could not be started again: {error.strerror}")
            return
        with suppress(OSError), process:
            send(process.stdin, *order)
            for status, problems in messages(process.stdout):
                with self._sending:
                    for (method, name), arguments in (self._backlog or {}).items():
                        send(process.stdin, method, name, arguments)
                    self._backlog = None
                self.problems.extend(problems)
                self.status = status
        if not self._closing:
            self.problems.append(f"the sound process stopped with status {process.wait()}")
