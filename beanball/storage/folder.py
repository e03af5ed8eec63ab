"""The user folder: its lock, the order of writes to it, and what the player must be told about it."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

_LOCK_WAIT_S = 5


def user_folder() -> Path:
    return Path(os.environ.get("BEANBALL_HOME") or user_data_path("Beanball", appauthor=False)).expanduser()


class UserFolder:
    """Writes to the user folder in order on one thread, so no frame waits. Python finishes them at exit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / ".lock", timeout=_LOCK_WAIT_S)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")
        self._writes: deque[Future[None]] = deque()
        self._notices: deque[str] = deque()
        self._said: set[str] = set()

    def tell(self, notice: str) -> None:
        """Queues a message for the player, once however often its cause comes back."""
        if notice not in self._said:
            self._said.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other threads and other copies of the game out. Raises OSError."""
        self.path.mkdir(parents=True, exist_ok=True)
        with self._lock:
            yield

    def write(self, job: Callable[[], object]) -> None:
        """Runs `job` soon, under the lock. If the disk refuses it, the player is told and play goes on."""
        while self._writes and self._writes[0].done():
            self._writes.popleft().result()
        self._writes.append(self._writer.submit(self._attempt, job))

    def flush(self) -> None:
        """Waits for every write so far."""
        while self._writes:
            self._writes.popleft().result()

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            with self.locked():
                job()
        except OSError as error:
            self.tell(f"Cannot save in {self.path}: {error.strerror or error}. Play goes on unsaved.")
