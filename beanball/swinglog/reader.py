"""Reading the log back, also after a spreadsheet has saved it or a full disk has torn it."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from beanball.swinglog.layout import (
    NEEDED,
    LogLayout,
    NotALogError,
    layout_of,
    lines_of,
    open_log,
    plain,
    read_header,
    waiting_file,
)
from engine import UserError, unknown
from rules.play import Result

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}
_TAKEN = (Result.BALL, Result.STRIKE)
_LARGEST = 1e6
_BYTES_A_ROW = 1000
"""Several times what the game writes."""
_OWN = LogLayout()


class LoggedSwing(NamedTuple):
    """What the charts need of one row of the log."""

    late_ms: float
    along_cm: float
    under_cm: float
    green: bool
    result: Result


def read_swings(path: Path, problems: list[str] | None = None) -> list[LoggedSwing]:
    """A log's swings, and any that wait beside it. `problems` gains a line for each thing that is left out.

    Raises UserError if something is wrong and there is no swing at all.
    """
    return _read_both(path, None, [] if problems is None else problems)


def latest_swings(path: Path, count: int) -> list[LoggedSwing]:
    """Reads the last `count` swings, from only the ends of the files.

    Raises UserError if they are unreadable.
    """
    return _read_both(path, count * _BYTES_A_ROW, [])[-count:]


def _read_both(path: Path, last_bytes: int | None, problems: list[str]) -> list[LoggedSwing]:
    swings: list[LoggedSwing] = []
    for file in [each for each in (path, waiting_file(path)) if each.exists()] or [path]:
        try:
            swings += _read(file, last_bytes, problems)
        except OSError as error:
            problems.append(f"cannot read {file}: {error.strerror}")
        except NotALogError as error:
            problems.append(f"{file}: {error}")
    if problems and not swings:
        raise UserError(problems[0])
    return swings


def _read(path: Path, last_bytes: int | None, problems: list[str]) -> Iterator[LoggedSwing]:
    with open_log(path) as file:
        layout, header = read_header(lines := lines_of(file))
        if last_bytes is not None and (size := os.fstat(file.fileno()).st_size) > last_bytes:
            file.seek(size - last_bytes)
            next(lines)
        yield from _swings(
            enumerate(lines, start=header + 1),
            layout,
            lambda number, problem: problems.append(f"{path}: line {number}: {problem}"),
        )


def _swings(
    lines: Iterable[tuple[int, str]], layout: LogLayout, report: Callable[[int, object], None]
) -> Iterator[LoggedSwing]:
    parse, parse_own = _parser(layout), _parser(_OWN)
    for number, line in lines:
        try:
            swing = parse(layout.cells(line))
        except ValueError as error:
            if again := layout_of(line):  # logs have been pasted together
                layout, parse = again, _parser(again)
                continue
            try:
                # Logs exist that were added to in the game's own layout, whatever the file's, and straight
                # after a torn row. Such a row is the end of its line.
                swing = parse_own(_own_row(line))
            except ValueError:
                report(number, error)
                continue
        if swing:
            yield swing


def _own_row(line: str) -> list[str]:
    cells = _OWN.cells(line)
    if len(cells) < len(_OWN.columns):
        raise ValueError
    return cells[-len(_OWN.columns) :]


def _parser(layout: LogLayout) -> Callable[[list[str]], LoggedSwing | None]:
    """It gives None for a row with no swing, and raises ValueError for one that makes no sense."""
    places = [layout.columns.index(name) for name in NEEDED]
    pick, least, most = itemgetter(*places), max(places) + 1, len(layout.columns)

    def parse(cells: list[str]) -> LoggedSwing | None:
        if len(cells) < least or (len(cells) > most and "".join(cells[most:]).strip()):
            if not "".join(cells).strip():
                return None
            raise ValueError(f"it has {len(cells)} cells, but the header has {most}")
        late, along, under, green, result = pick(cells)
        if not late.strip() and (not result.strip() or _result(result) in _TAKEN):
            return None
        try:
            x, y, z = float(late), float(along), float(under)
        except ValueError:
            x = y = z = math.nan
        if not abs(x) + abs(y) + abs(z) < _LARGEST:
            x, y, z = (_number(*each, layout) for each in zip(NEEDED, (late, along, under), strict=False))
        return LoggedSwing(x, y, z, _green(green), _result(result))

    return parse


@lru_cache(maxsize=64)
def _result(text: str) -> Result:
    if plain(text) not in tuple(Result):
        raise ValueError(unknown("result", text.strip(), Result))
    return Result(plain(text))


@lru_cache(maxsize=64)
def _green(text: str) -> bool:
    if (green := _TRUTH.get(text.strip().lower())) is None:
        raise ValueError(f"green should be true or false, not '{text.strip()}'")
    return green


def _number(name: str, cell: str, layout: LogLayout) -> float:
    """Spreadsheets that write a decimal comma separate their cells with something else."""
    text = cell.replace("\u2212", "-")
    try:
        value = float(text if layout.delimiter == "," else text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not abs(value) < _LARGEST:
        raise ValueError(f"{name} should be a number such as -12.5, not '{cell.strip()}'")
    return value
