"""Plays a mixer through the machine's sound device, for as long as there is one."""

import atexit
import ctypes
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from threading import Event, Thread
from typing import Any

from engine.audio.clip import RATE, Samples
from engine.audio.mixer import BLOCK, Mixer

BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "AUDIO4", "OSS", "PULSEAUDIO", "ALSA")
"""miniaudio's names. Left to itself it would settle for NULL, which plays to nobody."""

_PERIOD_MS = BLOCK * 1000 // RATE
_PERIODS = 3
_MOST_PERIODS = 24
_SWITCH_INTERVAL = 0.001
_STARVED_TOO_OFTEN = 4
_PATIENCE = 3
"""Checks in a row that must find the same trouble: one stall of the game is no fault of the device."""
_CHECKS_BETWEEN_TRIES = 6
_CHECKS_BEFORE_REST = 6
_CLOSE_TIMEOUT = 1.0


class _Stream:
    """One opening of the device. Raises OSError if there is none."""

    def __init__(self, backends: Sequence[str], periods: int) -> None:
        # Imported here, which is off the game's thread: it brings urllib with it.
        import miniaudio

        _hush_alsa()
        self.buffer_ms = periods * _PERIOD_MS
        self.blocks = 0
        self.starved = 0
        self._refusal: type[Exception] = miniaudio.MiniaudioError
        try:
            self.device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                callback_periods=periods,
                backends=[miniaudio.Backend[name] for name in backends],
            )
        except self._refusal as error:
            raise OSError("no sound device") from error

    def start(self, mixer: Mixer) -> None:
        feed = self._feed(mixer)
        next(feed)
        try:
            self.device.start(feed)
        except self._refusal as error:
            self.close()
            raise OSError("the sound device would not start") from error

    def close(self) -> Thread:
        """Closes on a thread of its own, since a driver that has lost its device may never return."""
        self.device.callback_generator = None
        closing = Thread(target=self.device.close, name="sound-close", daemon=True)
        closing.start()
        return closing

    def _feed(self, mixer: Mixer) -> Generator[Samples, int, None]:
        count, last = 0, time.perf_counter()
        while True:
            count = yield mixer.render(count)
            now = time.perf_counter()
            self.starved += (now - last) * 1000 > self.buffer_ms
            self.blocks += 1
            last = now


class Speaker:
    """Makes a mixer heard. On a thread, it finds the device, watches it, and looks again if it goes."""

    def __init__(self, mixer: Mixer, backends: Sequence[str] = BACKENDS, check_every: float = 0.5) -> None:
        self.connected: bool | None = None
        """None until the first try has ended."""
        self.may_rest = False
        """Lets the device close after a few silent seconds. The next sound reopens it, and so comes late."""
        self._mixer = mixer
        self._backends = backends
        self._check_every = check_every
        self._periods = _PERIODS
        self._closing = Event()
        self._thread = Thread(target=self._keep, name="sound-device", daemon=True)
        self._usual_interval = sys.getswitchinterval()
        # The device's thread needs the GIL for every block; by default it would wait a whole block for it.
        sys.setswitchinterval(min(self._usual_interval, _SWITCH_INTERVAL))
        self._thread.start()
        # A device that calls into a dying interpreter would crash it.
        atexit.register(self.close)

    @property
    def buffer_ms(self) -> int:
        """How much sound is queued ahead. It grows only on a machine that cannot keep the queue filled."""
        return self._periods * _PERIOD_MS

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._mixer.woken.set()
        self._thread.join(_CLOSE_TIMEOUT)
        sys.setswitchinterval(self._usual_interval)

    def _keep(self) -> None:
        while not self._closing.is_set():
            try:
                stream = _Stream(self._backends, self._periods)
                if not self.connected:
                    self._mixer.catch_up()
                stream.start(self._mixer)
            except OSError:
                self.connected = False
            else:
                self.connected = True
                resting = self._watch(stream)
                stream.close().join(_CLOSE_TIMEOUT)
                if resting and not self._closing.is_set():
                    self._mixer.woken.wait()
            if not self.connected:
                self._closing.wait(self._check_every * _CHECKS_BETWEEN_TRIES)

    def _watch(self, stream: _Stream) -> bool:
        """Returns when the device is lost, needs a longer buffer or is not wanted. True if it should rest."""
        stalled = starving = unused = 0
        while not self._closing.wait(self._check_every):
            # Not every driver reports a loss; some only stop asking for sound.
            stalled = 0 if stream.blocks else stalled + 1
            starving = starving + 1 if stream.starved >= _STARVED_TOO_OFTEN else 0
            stream.blocks = stream.starved = 0
            if not stream.device.running or stalled == _PATIENCE:
                self.connected = False
                break
            if starving == _PATIENCE and self._periods < _MOST_PERIODS:
                self._periods *= 2
                break
            heard = self._mixer.woken.is_set()
            self._mixer.woken.clear()
            unused = 0 if heard or self._mixer.playing or not self.may_rest else unused + 1
            if unused == _CHECKS_BEFORE_REST:
                return True
        return False


def describe(backends: Sequence[str] = BACKENDS) -> str | None:
    """One line about the device that would play, or None if there is none."""
    try:
        stream = _Stream(backends, _PERIODS)
    except OSError:
        return None
    stream.close().join(_CLOSE_TIMEOUT)
    return f"{stream.device.backend}, {RATE} Hz, a {stream.buffer_ms} ms buffer"


@cache
def _hush_alsa() -> Any:
    """ALSA prints dozens of lines for each card that it lacks. The cache keeps its new handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
