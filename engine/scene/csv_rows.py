"""Splits a CSV text into rows, with whichever delimiter a spreadsheet gave it."""

import csv
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice
from typing import NamedTuple

MOST_TITLES = 20
"""How many rows are searched for the header."""

Rows = Iterator[tuple[int, list[str]]]
"""Each row that holds something, as its line number and its stripped cells."""


class Header(NamedTuple):
    """The row that names a table's columns."""

    delimiter: str
    line: int
    cells: list[str]
    below: Rows


class CsvError(ValueError):
    """A text cannot be split into rows."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"not valid CSV: {cause}")
        self.line = line


def find_header(
    text: str, is_header: Callable[[list[str]], bool], comments: tuple[str, ...] = ()
) -> Header | None:
    """Finds the delimiter that makes some row a header. Rows that start with a `comments` mark are skipped.

    Raises CsvError, and so may reading the rows below.
    """
    # Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
    for delimiter in ",;\t":
        rows = _rows(text, delimiter, comments)
        for line, cells in islice(rows, MOST_TITLES):
            if is_header(cells):
                return Header(delimiter, line, cells, rows)
    return None


def _rows(text: str, delimiter: str, comments: tuple[str, ...]) -> Rows:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]) and not cells[0].startswith(comments):
                yield reader.line_num, cells
    except csv.Error as error:
        raise CsvError(reader.line_num, str(error)) from None
