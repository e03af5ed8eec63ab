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
from engine.audio.mixer import Mixer

BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "AUDIO4", "OSS", "PULSEAUDIO", "ALSA")
"""miniaudio's names. Left to itself it would settle for NULL, which plays to nobody."""

_BUFFERS_MS = (10, 15, 24, 40, 80)
"""Sizes of the device's period, to try in turn. It is the period that must grow: PulseAudio, Core Audio and
WASAPI's low-latency mode ignore the number of periods. Most Windows drivers allow no less than 10 ms."""
_PERIODS = 2
_SWITCH_INTERVAL = 0.001
_PATIENCE = 3
"""Checks in a row that must find the same trouble: one stall is no fault of the device."""
_CHECKS_BEFORE_SHRINKING = 20
"""Checks with no gap before a shorter buffer is tried. Each try doubles it: reopening can be heard."""
_CHECKS_BETWEEN_TRIES = 6
_CHECKS_BEFORE_REST = 6
_CLOSE_TIMEOUT = 1.0


class _Stream:
    """One opening of the device. Raises OSError if there is none."""

    def __init__(self, backends: Sequence[str], buffer_ms: int) -> None:
        # Imported here, which is off the game's thread: it brings urllib with it.
        import miniaudio

        class Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
            def _make_context(self, *arguments: Any) -> Any:
                # Otherwise miniaudio keeps a whole period of its own in hand. Its wrapper has no such
                # option, and this is the only call between making the settings and using them.
                self._devconfig.noFixedSizedCallback = True
                return super()._make_context(*arguments)

        _hush_alsa()
        self.blocks = 0
        self.behind_s = 0.0
        """How much less sound the device has taken than the time that has passed. It grows with each gap."""
        self._refusal: type[Exception] = miniaudio.MiniaudioError
        try:
            self.device = Device(
                miniaudio.SampleFormat.FLOAT32,
                sample_rate=RATE,
                buffersize_msec=buffer_ms,
                callback_periods=_PERIODS,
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
        count, taken, start = 0, 0, time.perf_counter()
        while True:
            count = yield mixer.render(count)
            taken += count
            self.behind_s = time.perf_counter() - start - taken / RATE
            self.blocks += 1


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
        self._size, self._shrink_after = 0, _CHECKS_BEFORE_SHRINKING
        self._closing = Event()
        self._thread = Thread(target=self._keep, name="sound-device", daemon=True)
        self._usual_interval = sys.getswitchinterval()
        # The device's thread needs the GIL for every block; by default it would wait 5 ms for it.
        sys.setswitchinterval(min(self._usual_interval, _SWITCH_INTERVAL))
        self._thread.start()
        # A device that calls into a dying interpreter would crash it.
        atexit.register(self.close)

    @property
    def buffer_ms(self) -> int:
        """The period that is asked of the device. It is longer while the machine keeps leaving gaps."""
        return _BUFFERS_MS[self._size]

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._mixer.woken.set()
        self._thread.join(_CLOSE_TIMEOUT)
        sys.setswitchinterval(self._usual_interval)

    def _keep(self) -> None:
        while not self._closing.is_set():
            try:
                stream = _Stream(self._backends, self.buffer_ms)
                if not self.connected:
                    self._mixer.catch_up()
                stream.start(self._mixer)
            except OSError:
                self.connected = False
            else:
                self.connected = True
                resting = self._watch(stream)
                stream.close().join(_CLOSE_TIMEOUT)
                # One that played and stopped is tried again at once: that is how WASAPI changes its output.
                self.connected = stream.blocks > 0
                if resting and not self._closing.is_set():
                    self._mixer.woken.wait()
            if not self.connected:
                self._closing.wait(self._check_every * _CHECKS_BETWEEN_TRIES)

    def _watch(self, stream: _Stream) -> bool:
        """Returns when the device is lost, needs another buffer or is not wanted. True if it should rest."""
        stalled = starving = steady = unused = blocks = 0
        behind_s = 0.0
        while not self._closing.wait(self._check_every):
            # Not every driver reports a loss; some only stop asking for sound.
            stalled = stalled + 1 if stream.blocks == blocks else 0
            # The time between blocks would not tell: some drivers ask in bursts, and some for long blocks.
            starving = starving + 1 if (stream.behind_s - behind_s) * 1000 > self.buffer_ms / 2 else 0
            blocks, behind_s = stream.blocks, stream.behind_s
            if not stream.device.running or stalled == _PATIENCE:
                break
            if starving == _PATIENCE and self._size + 1 < len(_BUFFERS_MS):
                self._size += 1
                break
            steady = 0 if starving else steady + 1
            if steady >= self._shrink_after and self._size:
                self._size, self._shrink_after = self._size - 1, 2 * self._shrink_after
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
        stream = _Stream(backends, _BUFFERS_MS[0])
    except OSError:
        return None
    stream.close().join(_CLOSE_TIMEOUT)
    return f"{stream.device.backend}, {RATE} Hz, a {_BUFFERS_MS[0]} ms buffer"


@cache
def _hush_alsa() -> Any:
    """ALSA prints dozens of lines for each card that it lacks. The cache keeps its new handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
