"""A list of records that may be written in the scene or kept in a spreadsheet."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import fields as fields_of
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from engine.files.paths import is_table
from engine.scene.csv_rows import CsvError, Header, find_header
from engine.scene.files import locate
from engine.scene.messages import ElsewhereError, describe
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.reader import read_text
from engine.scene.source import Origin, Text, Value
from engine.values import UNITS, to_id

T = TypeVar("T")

_UNIT_AT_THE_END = re.compile(r"(\w+?)(?:_in)?[_,./]+([a-z]+)\.?")
_DECIMAL_COMMA = re.compile(r"^([^\w,.]*\d+),(\d+[^,.]*)$")


class Sheet(Value):
    """The rows of a CSV file. It keeps the file's delimiter for whoever writes them back."""

    __slots__ = ("delimiter",)
    delimiter: str


def read_table(file: Path, fields: Collection[str]) -> Sheet:
    """A list with a mapping for each row. An origin's column counts cells. Raises SceneError.

    Titles above the headings are passed over, and so is a column that resembles none of the `fields`.
    Units may be in the headings, in a row below them or in the cells.
    """

    def is_header(cells: list[str]) -> bool:
        return len(cells) >= min(len(fields), 2) and any(
            _heading(cell, fields)[0] in fields for cell in cells
        )

    try:
        if header := find_header(read_text(file), is_header, comments=("# ", "```")):
            sheet = Sheet(_records(file, header, fields), Origin(file, header.line, 1))
            sheet.delimiter = header.delimiter
            return sheet
    except CsvError as error:
        raise refusal(Origin(file, error.line, 1), str(error)) from None
    raise refusal(Origin(file, 1, 1), f"a row at the top must name the columns, from: {', '.join(fields)}")


def _records(file: Path, header: Header, fields: Collection[str]) -> list[Value]:
    top, headings = header.line, [_heading(cell, fields) for cell in header.cells]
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
    for line, cells in header.below:
        if header.delimiter == ";":
            cells = [_DECIMAL_COMMA.sub(r"\1.\2", cell) for cell in cells]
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
    return records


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
            if not is_table(value):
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
