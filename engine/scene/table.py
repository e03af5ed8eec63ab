"""A list of records that may be written in the scene or kept in a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import fields as fields_of
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from engine.scene.files import locate
from engine.scene.messages import ElsewhereError, describe
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.reader import read_text
from engine.scene.source import Origin, Text, Value
from engine.values import UNITS, to_id

T = TypeVar("T")

_Rows = Iterator[tuple[int, list[str]]]
_MOST_TITLES = 20
_UNIT_AT_THE_END = re.compile(r"(\w+?)(?:_in)?[_,./]+([a-z]+)\.?")
_DECIMAL_COMMA = re.compile(r"^([^\w,.]*\d+),(\d+[^,.]*)$")


def read_table(file: Path, fields: Collection[str]) -> Value:
    """A list with a mapping for each row. An origin's column counts cells. Raises SceneError.

    Titles above the headings are passed over, and so is a column that resembles none of the `fields`.
    Units may be in the headings, in a row below them or in the cells.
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
    records: list[Value] = []
    for line, cells in rows:
        values = {}
        if not records and all(cell in UNITS or not cell.strip("-") for cell in map(_bare_unit, cells)):
            for column, unit in enumerate(map(_bare_unit, cells), 1):
                if column in columns and unit in UNITS:
                    columns[column] = columns[column][0], unit
            continue
        for column, cell in enumerate(cells, 1):
            origin = Origin(file, line, column)
            if column == 1 and column not in columns:  # R and pandas number their rows there
                continue
            if cell and column not in columns:
                raise refusal(
                    origin, f"row {line}: '{cell}' has no heading above it; is a comma splitting a number?"
                )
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
            headings = [_heading(cell, fields) for cell in cells]
            if any(name in fields for name, _ in headings) and len(cells) >= min(len(fields), 2):
                return rows, line, headings
    raise refusal(Origin(file, 1, 1), f"a row at the top must name the columns, from: {', '.join(fields)}")


def _heading(cell: str, fields: Collection[str]) -> tuple[str, str | None]:
    """`Distance (ft)`, `distance_ft` and `Distance in feet` are all the field `distance`, in feet."""
    text, _, unit = unicodedata.normalize("NFKC", cell).replace("[", "(").partition("(")
    name = to_id(text).replace("-", "_")
    last = _UNIT_AT_THE_END.fullmatch(name)
    if not unit and name not in fields and last and last[1] in fields and last[2] in UNITS:
        return last[1], last[2]
    return name, _bare_unit(unit).removeprefix("in ") or None


def _bare_unit(text: str) -> str:
    return text.strip("()[]. ").lower()


def _rows(file: Path, text: str, delimiter: str) -> _Rows:
    """The rows that hold something, with their line numbers."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if delimiter == ";":
                cells = [_DECIMAL_COMMA.sub(r"\1.\2", cell) for cell in cells]
            if any(cells) and not cells[0].startswith(("# ", "```")):
                yield reader.line_num, cells
    except csv.Error as error:
        raise refusal(Origin(file, reader.line_num, 1), f"not valid CSV: {error}") from None


def _in_its_row(problem: Problem) -> Problem:
    """A spreadsheet counts its rows from the top, headings and all."""
    return replace(
        problem, subject=re.sub(r"^\[\d+\]\.?", f"row {problem.origin.line}, ", problem.subject).rstrip(", ")
    )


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
                raise ElsewhereError([*map(_in_its_row, describe(error, table, rows, ""))]) from None

        return core_schema.with_info_wrap_validator_function(validate, rows)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"anyOf": [handler(schema), {"type": "string", "title": "CSV file"}]}


Table = Annotated[tuple[T, ...], OrCsv()]
"""`Table[Point]` is a tuple of points: a YAML list, or a CSV file whose headings are the fields."""
