"""Makes a mixer's clips in another process. On a thread, the work would fight the device for the GIL."""

import subprocess
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread

from engine.audio.child import messages, send, start_child
from engine.audio.clip import Clip
from engine.audio.mixer import Mixer

KEPT_TUNES = 4
"""A minute of sound takes 12 MB, so only the tunes last asked for are kept."""


class ClipMaker:
    """Fills a mixer with clips from recipe files, in the background. Close it.

    Effects and jingles are made at once. A tune (music that loops or is long) waits to be asked for.
    """

    def __init__(self, mixer: Mixer, files: Mapping[str, Path]) -> None:
        self.problems: list[str] = []
        """Why some clips will never come."""
        self._mixer, self._files = mixer, files
        self._tunes: set[str] = set()
        self._asked = dict.fromkeys(mixer.playing)
        """The latest is last."""
        self._to_make = dict(files)
        self._busy, self._closing = True, False
        self._changed = Condition()
        self._process: subprocess.Popen[bytes] | None = None
        mixer.request = self._request
        self._thread = Thread(target=self._work, name="sound-clips", daemon=True)
        self._thread.start()

    @property
    def coming(self) -> frozenset[str]:
        """The tunes that are not in the mixer, and will be if asked for."""
        with self._changed:
            return frozenset(self._tunes & self._to_make.keys())

    def wait(self) -> None:
        """Returns when every clip that is due and can be made is in the mixer."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._busy or self._due()))

    def close(self) -> None:
        """Abandons the clips that are not made yet."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        while self._thread.is_alive():
            if self._process is not None:
                self._process.kill()
            self._thread.join(0.01)

    def _request(self, name: str) -> bool:
        with self._changed:
            self._asked[name] = self._asked.pop(name, None)
            if name in self._to_make:
                self._changed.notify_all()
            return name in self._to_make and name in self._tunes

    def _due(self) -> dict[str, Path]:
        return {name: file for name, file in self._to_make.items() if name in self._asked}

    def _work(self) -> None:
        order = dict(self._files)
        while not self._closing:
            self._run_worker(order)
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closing or self._due())
                self._busy, order = not self._closing, self._due()

    def _run_worker(self, order: dict[str, Path]) -> None:
        """A process for each order, since an idle one would hold more memory than all the clips."""
        try:
            self._process = start_child("engine.audio.clip_worker")
        except OSError as error:
            self._give_up(list(order), f"Python could not be started again: {error.strerror}")
            return
        with suppress(OSError), self._process as process:
            with self._changed:
                asked = list(self._asked)
            send(process.stdin, order, asked)
            for message in messages(process.stdout):
                self._receive(*message)
        if status := self._process.returncode:
            self._give_up(list(order), f"the synthesiser stopped with status {status}")

    def _receive(self, name: str, is_tune: bool, made: Clip | str | None) -> None:
        if isinstance(made, str):
            self._give_up([name], made)
            return
        with self._changed:
            if is_tune:
                self._tunes.add(name)
            if made is not None:
                self._mixer.clips[name] = made
                del self._to_make[name]
                self._forget_old_tunes()

    def _forget_old_tunes(self) -> None:
        asked = [name for name in self._asked if name in self._tunes and self._mixer.clips[name] is not None]
        for name in set(asked[:-KEPT_TUNES]) - set(self._mixer.playing):
            self._mixer.clips[name], self._to_make[name] = None, self._files[name]
            del self._asked[name]

    def _give_up(self, names: list[str], problem: str) -> None:
        self.problems.append(problem)
        with self._changed:
            lost = [name for name in names if self._to_make.pop(name, None)]
        for name in lost:
            self._mixer.stop(name)
