"""Makes a mixer's clips in another process. On a thread, the work would fight the device for the GIL."""

import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread

from engine.audio.clip import Clip, is_recording
from engine.audio.mixer import Mixer
from engine.audio.subprocesses import messages, send, start_child

KEPT_TUNES = 4
"""A minute of sound takes 12 MB, so only the tunes last asked for are kept."""
MOST_MEGABYTES = 256
"""Of all the clips together."""
_WANTED_S = 20
"""A clip that was asked for this lately is about to be played, and does not make way for another."""


class ClipMaker:
    """Fills a mixer with clips from recipes and recordings, in the background. Close it.

    Effects and jingles are made at once. A tune (what is long, or music that loops) waits to be asked for.
    """

    def __init__(self, mixer: Mixer, files: Mapping[str, Path]) -> None:
        self.problems: list[str] = []
        """Why some clips will never come."""
        self._mixer, self._files = mixer, dict(files)
        self._tunes: set[str] = set()
        self._asked = dict.fromkeys(mixer.playing, time.monotonic())
        """And when. The latest is last."""
        self._to_make = dict(files)
        self._busy, self._closing = True, False
        self._changed = Condition()
        self._process: subprocess.Popen[bytes] | None = None
        self._given = frozenset(files)
        """The mixer's other names are the paths of recordings."""
        mixer.request = self._request
        for name in set(mixer.clips) - self._given:
            self._request(name)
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
            if name not in self._files and is_recording(name):
                self._files[name] = self._to_make[name] = Path(name)
            self._asked.pop(name, None)
            self._asked[name] = time.monotonic()
            if name in self._to_make:
                self._changed.notify_all()
            return name in self._to_make and (name in self._tunes or name not in self._given)

    def _due(self) -> dict[str, Path]:
        return {name: file for name, file in self._to_make.items() if name in self._asked}

    def _work(self) -> None:
        with self._changed:
            order = dict(self._files)
        while not self._closing:
            if order:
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
            self._give_up(list(order), f"the maker of sounds stopped with status {status}")

    def _receive(self, name: str, is_tune: bool, made: Clip | str | None) -> None:
        if isinstance(made, Clip) and not self._make_room(made.samples.nbytes):
            made = f"'{self._files[name].name}' does not fit in the {MOST_MEGABYTES} MB that sounds may take"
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
        asked = [name for name in self._asked if name in self._tunes and self._mixer.ready(name)]
        for name in set(asked[:-KEPT_TUNES]) - set(self._mixer.playing):
            self._forget(name)

    def _make_room(self, needed: int) -> bool:
        """Forgets the largest clips not in use, until this many more bytes fit. False if they can't."""
        with self._changed:
            clips = dict(self._mixer.clips)
            sizes = {name: clip.samples.nbytes for name, clip in clips.items() if clip is not None}
            lately = (name for name, when in self._asked.items() if time.monotonic() - when < _WANTED_S)
            spare = sorted(
                (sizes.keys() & self._files) - {*lately, *self._mixer.playing}, key=sizes.__getitem__
            )
            excess = sum(sizes.values()) + needed - MOST_MEGABYTES * 2**20
            if excess > sum(sizes[name] for name in spare):
                return False
            while excess > 0:
                excess -= sizes[spare[-1]]
                self._forget(spare.pop())
            return True

    def _forget(self, name: str) -> None:
        """It is made again when it is next asked for."""
        self._mixer.clips[name], self._to_make[name] = None, self._files[name]
        self._tunes.add(name)
        self._asked.pop(name, None)

    def _give_up(self, names: list[str], problem: str) -> None:
        self.problems.append(problem)
        with self._changed:
            lost = [name for name in names if self._to_make.pop(name, None)]
        for name in lost:
            self._mixer.stop(name)
