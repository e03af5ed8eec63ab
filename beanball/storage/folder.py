"""The user folder: its lock, the order of writes to it, and what the player must be told about it."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from time import monotonic

from filelock import FileLock, Timeout

from engine.files.atomic import drafts_in

_LOCK_WAIT_S = 5.0
RUNS, REPLAYS = "runs", "replays"
_AFTER_THE_FRAME_S = 0.005
"""The delay before a write starts. Otherwise it would compete for the GIL with the frame that asked."""

Job = Callable[[], object]


class UserFolder:
    """Writes to the user folder in order on one thread, so no frame waits. Python finishes them at exit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / ".lock")
        self._lock_wait_s = _LOCK_WAIT_S
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")
        self._writes: deque[Future[None]] = deque()
        self._awaited = Event()
        self._notices: deque[str] = deque()
        self._said: set[str] = set()
        self._undone: dict[Job, Callable[[], bool] | None] = {}
        """Only the writer's thread changes it."""
        if self._drafts():
            self.write(self._remove_drafts)

    def tell(self, notice: str, again: bool = False) -> None:
        """Queues a message for the player: once however often its cause comes back, unless `again`."""
        if again or notice not in self._said:
            self._said.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other threads and other copies of the game out. Raises OSError."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(self._lock_wait_s)
        except Timeout:
            self._lock_wait_s = 0  # or else every write in the queue would wait as long again
            raise OSError("its lock is held by another copy of the game, or denied") from None
        self._lock_wait_s = _LOCK_WAIT_S
        try:
            yield
        finally:
            self._lock.release()

    def write(self, job: Job, when: Callable[[], bool] | None = None) -> None:
        """Runs `job` soon, under the lock, provided that `when` then holds. If not, `retry` runs it.

        If the disk refuses it, the player is told, play goes on, and `retry` runs it again.
        """
        while self._writes and self._writes[0].done():
            self._writes.popleft().result()
        self._writes.append(self._writer.submit(self._attempt, job, when, monotonic() + _AFTER_THE_FRAME_S))

    def flush(self) -> None:
        """Waits for every write so far."""
        self._awaited.set()
        try:
            while self._writes:
                self._writes.popleft().result()
        finally:
            self._awaited.clear()

    def holds(self, subfolder: str) -> bool:
        """Whether there is any file in it, once every write so far is done."""
        self.flush()
        return any((self.path / subfolder).glob("*"))

    def retry(self) -> None:
        """Tries once more, in order, every job that is undone, and waits."""
        self.flush()
        for job, when in list(self._undone.items()):
            self.write(job, when)
        self.flush()

    def _attempt(self, job: Job, when: Callable[[], bool] | None, due: float) -> None:
        self._awaited.wait(due - monotonic())
        self._undone[job] = when
        try:
            with self.locked():
                if when is None or when():
                    job()
                    del self._undone[job]
        except OSError as error:
            self.tell(f"Cannot save in {self.path}: {error.strerror or error}. Play goes on unsaved.")

    def _drafts(self) -> list[Path]:
        return [draft for name in ("", RUNS, REPLAYS) for draft in drafts_in(self.path / name)]

    def _remove_drafts(self) -> None:
        """Under the lock nobody is writing, so these were left by a kill."""
        for draft in self._drafts():
            with suppress(OSError):
                draft.unlink()
