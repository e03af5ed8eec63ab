"""A list of records that may be written in the scene or kept in a spreadsheet."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import fields as fields_of
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from engine.scene.files import locate
from engine.scene.messages import ElsewhereError, describe
from engine.scene.problems import SceneError, refusal
from engine.scene.reader import read_text
from engine.scene.source import Origin, Text, Value
from engine.values import to_id

T = TypeVar("T")

_Rows = Iterator[tuple[int, list[str]]]
_MOST_TITLES = 20
_DECIMAL_COMMA = re.compile(r"^([^\w,.]*\d+),(\d+[^,.]*)$")


def read_table(file: Path, fields: Collection[str]) -> Value:
    """A list with a mapping for each row. An origin's column counts cells. Raises SceneError.

    Titles above the headings are passed over, and so is a column that resembles none of the `fields`.
    """
    text = read_text(file)
    rows, top, headings = _from_headings(file, text, fields)
    columns: dict[int, tuple[str, str | None]] = {}
    keys: dict[str, Origin] = {}
    for column, (name, unit) in enumerate(headings, 1):
        if name in keys:
            raise refusal(Origin(file, top, column), f"there are two columns called '{name}'")
        if name:
            columns[column] = name, unit
        if get_close_matches(name, fields):
            keys[name] = Origin(file, top, column)
    records = []
    for line, cells in rows:
        values = {}
        for column, cell in enumerate(cells, 1):
            origin = Origin(file, line, column)
            if cell and column not in columns:
                raise refusal(origin, f"'{cell}' has no heading above it; is a comma splitting a number?")
            if cell and columns[column][0] in keys:
                name, unit = columns[column]
                values[name] = Value(f"{cell} {unit}" if unit and cell[-1].isdigit() else cell, origin)
        if values:
            records.append(Value(values, Origin(file, line, 1), keys))
    return Value(records, Origin(file, top, 1))


def _from_headings(
    file: Path, text: str, fields: Collection[str]
) -> tuple[_Rows, int, list[tuple[str, str | None]]]:
    """The rows below the headings, the headings' line, and each one's name and unit."""
    # Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
    for delimiter in ",;\t":
        rows = _rows(file, text, delimiter)
        for line, cells in islice(rows, _MOST_TITLES):
            headings = [_heading(cell) for cell in cells]
            if any(name in fields for name, _ in headings) and len(cells) >= min(len(fields), 2):
                return rows, line, headings
    raise refusal(Origin(file, 1, 1), f"a row at the top must name the columns, from: {', '.join(fields)}")


def _heading(cell: str) -> tuple[str, str | None]:
    """`Distance (ft)` is the field `distance`, in feet."""
    name, _, unit = cell.replace("[", "(").partition("(")
    return to_id(name).replace("-", "_"), unit.rstrip(")]").strip() or None


def _rows(file: Path, text: str, delimiter: str) -> _Rows:
    """The rows that hold something, with their line numbers."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if delimiter == ";":
                cells = [_DECIMAL_COMMA.sub(r"\1.\2", cell) for cell in cells]
            if any(cells) and not cells[0].startswith("# "):
                yield reader.line_num, cells
    except csv.Error as error:
        raise refusal(Origin(file, reader.line_num, 1), f"not valid CSV: {error}") from None


class OrCsv:
    """Lets a tuple of records be a CSV file. Errors of validators listed before it are put at their rows."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        rows = handler(source)

        def validate(value: Any, inner: Any, info: ValidationInfo) -> Any:
            if not isinstance(value, Text) or info.context is None:
                return inner(value)
            if not value.lower().endswith((".csv", ".tsv")):
                raise ValueError(f"expected a list or the name of a .csv file, not '{value}'")
            try:
                table = read_table(
                    locate(value, info), [each.name for each in fields_of(get_args(source)[0])]
                )
                return inner(table.plain())
            except SceneError as error:
                raise ElsewhereError(error.problems) from None
            except ValidationError as error:
                raise ElsewhereError(describe(error, table, rows, "")) from None

        return core_schema.with_info_wrap_validator_function(validate, rows)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"anyOf": [handler(schema), {"type": "string", "title": "CSV file"}]}


Table = Annotated[tuple[T, ...], OrCsv()]
"""`Table[Point]` is a tuple of points: a YAML list, or a CSV file whose headings are the fields."""
