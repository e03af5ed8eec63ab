"""How a log's file is laid out, which a spreadsheet may have changed."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TextIO

from beanball.swinglog.rows import COLUMNS
from engine import to_id
from engine.scene.csv_rows import MOST_TITLES, find_header

NEEDED = ("late_ms", "along_cm", "under_cm", "green", "result")
"""Without these columns, a file is no swing log."""
_LONGEST_LINE = 10_000


class NotALogError(ValueError):
    """A file has no swing log's header."""


@dataclass(frozen=True)
class LogLayout:
    """Says which cell of a line is which column, so that a file is read and added to as it now is."""

    columns: tuple[str, ...] = COLUMNS
    delimiter: str = ","

    def cells(self, line: str) -> list[str]:
        """Splits one line into unstripped cells.

        Each line is split alone, so an open quote swallows no other.
        """
        if '"' not in line:
            return line.split(self.delimiter)
        return next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))


def waiting_file(log: Path) -> Path:
    """The file that holds a log's newest rows while the log can't be written."""
    return log.with_name(f"{log.stem}-waiting{log.suffix}")


def open_log(path: Path) -> TextIO:
    # Every column that is read is ASCII, so a name in another encoding does no harm.
    return path.open(encoding="utf-8-sig", errors="replace")


def lines_of(file: TextIO) -> Iterator[str]:
    """An overlong line comes in pieces, so that no file can fill the memory."""
    return iter(lambda: file.readline(_LONGEST_LINE), "")


def read_header(lines: Iterator[str]) -> tuple[LogLayout, int]:
    """The layout, and its header's line number. Raises NotALogError."""
    for number, line in enumerate(islice(lines, MOST_TITLES), start=1):
        if layout := layout_of(line):
            return layout, number
    raise NotALogError(f"it is no swing log: no header in UTF-8 has each of {', '.join(NEEDED)}, once")


@lru_cache(maxsize=32)
def layout_of(line: str) -> LogLayout | None:
    header = find_header(line, lambda cells: all([*map(plain, cells)].count(name) == 1 for name in NEEDED))
    return LogLayout(tuple(map(plain, header.cells)), header.delimiter) if header else None


def plain(name: str) -> str:
    return str(to_id(name.strip())).replace("-", "_")
