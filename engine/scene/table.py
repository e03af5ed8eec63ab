"""A list of records that may be written in the scene or kept in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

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

_HEADING = re.compile(r"(.*?)\s*(?:[(\[](.+)[)\]])?", re.DOTALL)
_DECIMAL_COMMA = re.compile(r"^([^\w,.]*\d+),(\d+[^,.]*)$")


def _rows(file: Path) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, with their line numbers."""
    text = read_text(file)
    # Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if delimiter == ";":
                cells = [_DECIMAL_COMMA.sub(r"\1.\2", cell) for cell in cells]
            if any(cells) and not cells[0].startswith(("sep=", "# ")):
                yield reader.line_num, cells
    except csv.Error as error:
        raise refusal(Origin(file, reader.line_num, 1), f"not valid CSV: {error}") from None


def read_table(file: Path) -> Value:
    """A list with a mapping for each row. An origin's column counts cells. Raises SceneError."""
    rows = _rows(file)
    top, headings = next(rows, (1, []))
    columns: dict[int, tuple[str, str]] = {}
    keys: dict[str, Origin] = {}
    for column, heading in enumerate(headings, 1):
        if heading and (match := _HEADING.fullmatch(heading)):
            name = to_id(match[1]).replace("-", "_")
            if name in keys or not name[:1].isalpha():
                raise refusal(Origin(file, top, column), "the first row must name the columns, once each")
            columns[column], keys[name] = (name, match[2]), Origin(file, top, column)
    records = []
    for line, cells in rows:
        fields = {}
        for column, cell in enumerate(cells, 1):
            origin = Origin(file, line, column)
            if cell and column not in columns:
                raise refusal(origin, f"'{cell}' has no heading above it; is a comma splitting a number?")
            if cell:
                name, unit = columns[column]
                fields[name] = Value(f"{cell} {unit}" if unit and cell[-1].isdigit() else cell, origin)
        records.append(Value(fields, Origin(file, line, 1), keys))
    return Value(records, Origin(file, top, 1))


class _OrCsv:
    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        rows = handler(source)

        def validate(value: Any, inner: Any, info: ValidationInfo) -> Any:
            if not isinstance(value, Text) or info.context is None:
                return inner(value)
            if not value.lower().endswith((".csv", ".tsv")):
                raise ValueError(f"expected a list or the name of a .csv file, not '{value}'")
            try:
                table = read_table(locate(value, info))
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


Table = Annotated[tuple[T, ...], _OrCsv()]
"""`Table[Point]` is a tuple of points: a YAML list, or a CSV file whose headings are the fields."""
