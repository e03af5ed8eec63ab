"""Adding to a log, whatever has been done to its file."""

import csv
import os
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from pathlib import Path

from beanball.swinglog.layout import LogLayout, NotALogError, lines_of, open_log, read_header, waiting_file
from beanball.swinglog.rows import COLUMNS, NUMBERS, Row
from engine.files.atomic import is_stream

OWN_LOG = "swings.csv"
"""In the user folder: every pitch that the player has faced."""
_HEADER = ",".join(COLUMNS)
_SAMPLED_ROWS = 50


class SwingLog:
    """Gets every row into a log. Rows that the log cannot take wait in a file beside it, or in memory."""

    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        self._path, self._waiting, self._tell = path, waiting_file(path), tell
        self._rows: deque[Row] = deque()

    def add(self, row: Row) -> None:
        """Queues a row for the log. It may be called while another thread is in `write`."""
        self._rows.append(row)

    def write(self) -> None:
        """Appends the queued rows to the log, or else to its waiting file.

        Raises OSError, and keeps the rows for the next call, if neither file can take them.
        """
        if not (rows := tuple(self._rows)):
            return
        try:
            self._write_to_log(rows)
        except (OSError, NotALogError) as error:
            try:
                append_rows(self._waiting, rows)
            except NotALogError as second:
                raise OSError(f"{self._waiting}: {second}") from None
            reason = getattr(error, "strerror", None) or error
            self._tell(f"Cannot add to {self._path} ({reason}). New swings wait in {self._waiting.name}.")
        for _ in rows:
            self._rows.popleft()

    def _write_to_log(self, rows: Sequence[Row]) -> None:
        # LibreOffice may not lock the file itself, but its next save would drop what was added meanwhile.
        if self._path.with_name(f".~lock.{self._path.name}#").exists():
            raise OSError("a spreadsheet has it open")
        if self._waiting.is_file():
            with suppress(NotALogError):
                self._move_waiting_rows()
        append_rows(self._path, rows)

    def _move_waiting_rows(self) -> None:
        # Opened to write first: rows that could not then be taken out would be added again and again.
        with self._waiting.open("r+b") as emptied:
            with open_log(self._waiting) as file:
                layout, _ = read_header(lines := lines_of(file))
                rows = [
                    dict(zip(layout.columns, map(str.strip, layout.cells(line)), strict=False))
                    for line in lines
                ]
            append_rows(self._path, rows, unless_there=True)
            emptied.truncate(0)
        with suppress(OSError):
            self._waiting.unlink()


def start_log(path: Path) -> None:
    """Replaces the file with an empty log. Raises OSError."""
    path.write_bytes(f"{_HEADER}\r\n".encode())
    if not is_stream(path):
        waiting_file(path).unlink(missing_ok=True)


def append_rows(path: Path, rows: Sequence[Row], unless_there: bool = False) -> None:
    """Adds all or none, in the file's own layout. Raises OSError or NotALogError."""
    if is_stream(path):
        path.write_bytes(_encoded(rows, LogLayout(), "."))
        return
    with path.open("a+b", buffering=0) as file:
        file.seek(0)
        start = file.read(2 * len(_HEADER)).decode("utf-8-sig", "replace").strip()
        if _HEADER.startswith(start) and file.read(1) == b"":  # it is new, emptied, or torn in its header
            file.truncate(0)
            data = f"{_HEADER}\r\n".encode() + _encoded(rows, LogLayout(), ".")
        else:
            data = _encoded(rows, *_layout_and_decimal_mark(path))
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - len(data), 0))
        end = file.read()
        if unless_there and end == data:  # a kill came between adding the rows and taking them out
            return
        if end and not end.endswith((b"\n", b"\r")):
            data = b"\r\n" + data
        try:
            while data:
                data = data[file.write(data) :]
        except OSError:
            file.truncate(size)
            raise


def _layout_and_decimal_mark(path: Path) -> tuple[LogLayout, str]:
    """A spreadsheet that writes 12,5 would take 12.5 for a date."""
    with open_log(path) as file:
        layout, _ = read_header(lines := lines_of(file))
        if layout.delimiter == ",":
            return layout, "."
        late = layout.columns.index("late_ms")
        sample = (
            cell for line in islice(lines, _SAMPLED_ROWS) for cell in layout.cells(line)[late : late + 1]
        )
        return layout, "," if any("," in cell for cell in sample) else "."


def _encoded(rows: Sequence[Row], layout: LogLayout, decimal: str) -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=layout.delimiter).writerows(
        [_cell(column, row.get(column), decimal) for column in layout.columns] for row in rows
    )
    return text.getvalue().encode()


def _cell(column: str, value: str | float | None, decimal: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    text = "" if value is None else str(value)
    if column in NUMBERS or not isinstance(value, str):
        return text.replace(",", ".").replace(".", decimal)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
