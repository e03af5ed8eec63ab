"""Being asked to stop: Ctrl-C, `kill`, or the terminal closing."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Interrupts:
    """Holds a request to stop until `check`, where it is a KeyboardInterrupt. A second one does not wait."""

    def __init__(self) -> None:
        self._asked = self._at_once = False
        self._restore = ExitStack()

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
                if signal.getsignal(number) is not signal.SIG_IGN:  # as under `nohup`
                    self._restore.callback(signal.signal, number, signal.signal(number, self._on_signal))
        return self

    def __exit__(self, *_: object) -> None:
        self._restore.close()

    def check(self) -> None:
        if self._asked:
            self._asked = False
            raise KeyboardInterrupt

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """For code that never calls `check`."""
        self._at_once = True
        try:
            yield
        finally:
            self._at_once = False

    def _on_signal(self, *_: object) -> None:
        if self._asked or self._at_once:
            raise KeyboardInterrupt
        self._asked = True
