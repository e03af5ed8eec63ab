"""Named events, delivered in a stated order."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Signal(Generic[T]):
    """An event that carries a `T`. Scenes connect to it by `name`."""

    name: str
    doc: str = ""


class Signals:
    """Delivers a world's signals to their handlers, in the order in which those connected.

    A signal raised by a handler waits for the current one.
    """

    def __init__(self) -> None:
        self._handlers: dict[str, list[Callable[[Any], object]]] = {}
        self._queue: deque[tuple[str, Any]] = deque()

    def connect(self, signal: Signal[T], handler: Callable[[T], object]) -> None:
        """Calls `handler` with the value of each `emit`. `Node.connect` does so only while a node lives."""
        self._handlers.setdefault(signal.name, []).append(handler)

    def disconnect(self, signal: Signal[T], handler: Callable[[T], object]) -> None:
        """Disconnects a handler. Raises ValueError if it is not connected."""
        self._handlers.get(signal.name, []).remove(handler)

    def discard(self, signal: Signal[T], handler: Callable[[T], object]) -> None:
        """Disconnects a handler, if it is connected."""
        with suppress(ValueError):
            self.disconnect(signal, handler)

    def is_connected(self, signal: Signal[Any]) -> bool:
        """Whether a signal has a handler, for when its value is costly to work out."""
        return bool(self._handlers.get(signal.name))

    def __len__(self) -> int:
        """How many connections there are."""
        return sum(map(len, self._handlers.values()))

    def emit(self, signal: Signal[T], value: T) -> None:
        """Delivers a value to a signal's handlers."""
        self._queue.append((signal.name, value))
        if len(self._queue) > 1:
            return
        try:
            while self._queue:
                name, payload = self._queue[0]
                for handler in tuple(self._handlers.get(name, ())):
                    handler(payload)
                self._queue.popleft()
        finally:
            self._queue.clear()

    def clear(self) -> None:
        self._handlers.clear()
