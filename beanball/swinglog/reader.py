"""Reading the log back, also after a spreadsheet has saved it."""

import csv
import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from engine.errors import UserError, unknown
from engine.values import to_id
from rules.play import Result

_NEEDED = ("late_ms", "along_cm", "under_cm", "green", "result")
_TITLE_LINES = 20
_LONGEST_LINE = 10_000
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}


@dataclass(frozen=True)
class LoggedSwing:
    """What the charts need of one row of the log."""

    late_ms: float
    along_cm: float
    under_cm: float
    green: bool
    result: Result


def read_swings(path: Path, last: int | None = None) -> list[LoggedSwing]:
    """The swings among the `last` pitches, or among all. Raises UserError."""
    try:
        # Every column that is read is ASCII, so a name in another encoding does no harm.
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = enumerate(_lines(file), start=1)
            columns, delimiter = _header(lines)
            rows = deque(lines, maxlen=last)
        swings = (_swing(number, _cells(line, delimiter), columns, delimiter) for number, line in rows)
        return [swing for swing in swings if swing]
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise ValueError(f"it is no swing log: a line runs past {_LONGEST_LINE:,} characters")
        yield line


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _header(lines: Iterator[tuple[int, str]]) -> tuple[list[str], str]:
    for _, line in islice(lines, _TITLE_LINES):
        for delimiter in ",;\t":
            columns = [_plain(cell) for cell in _cells(line, delimiter)]
            if all(columns.count(name) == 1 for name in _NEEDED):
                return columns, delimiter
    raise ValueError(f"it is no swing log: no header in UTF-8 has each of {', '.join(_NEEDED)}, once")


def _swing(number: int, cells: list[str], columns: list[str], delimiter: str) -> LoggedSwing | None:
    row = dict(zip(columns, cells, strict=False))
    if not row.get("late_ms") or [_plain(cell) for cell in cells] == columns:
        return None
    try:
        if any(cells[len(columns) :]) or any(name not in row for name in _NEEDED):
            raise ValueError(f"it has {len(cells)} cells, but the header has {len(columns)}")
        if (result := _plain(row["result"])) not in tuple(Result):
            raise ValueError(unknown("result", row["result"], Result))
        if (green := _TRUTH.get(row["green"].lower())) is None:
            raise ValueError(f"green should be true or false, not '{row['green']}'")
        late, along, under = (_number(row, name, delimiter) for name in _NEEDED[:3])
    except ValueError as error:
        raise ValueError(f"line {number}: {error}") from None
    return LoggedSwing(late, along, under, green, Result(result))


def _number(row: Mapping[str, str], name: str, delimiter: str) -> float:
    """Spreadsheets that write a decimal comma separate their cells with something else."""
    text = row[name].replace("\u2212", "-")
    try:
        value = float(text if delimiter == "," else text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e6:
        raise ValueError(f"{name} should be a number such as -12.5, not '{row[name]}'")
    return value


def _plain(name: str) -> str:
    return str(to_id(name)).replace("-", "_")
