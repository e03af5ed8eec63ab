"""The base of what holds resources until it is closed."""

from typing import Self


class Closeable:
    """Lets a class that has `close` be used in a `with`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        raise NotImplementedError
