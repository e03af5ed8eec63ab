"""Edits of a CSV text that leave every other cell as it is."""

import re

from engine import UserError
from engine.editor.writing.formatting import unit_of
from engine.editor.writing.spans import Plain
from engine.editor.writing.splices import line_end_of
from engine.editor.writing.yaml_text import differences
from engine.scene.source import Value
from engine.scene.table import Sheet

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|$)")
_CELL = re.compile(r'(\s*"?)(.*?)("?\s*)')


def put(text: str, rows: Value, new: list[dict[str, Plain]]) -> str:
    """Makes the table hold `new`. `rows` is what it holds now, as `read_table` gives it."""
    assert isinstance(rows, Sheet) and isinstance(rows.data, list)
    old, top = rows.plain(), rows.origin.line - 1
    lines = [[body, end] for body, end in _LINE.findall(text) if body or end]
    places = [row.origin.line - 1 for row in rows.data]
    columns = {name: at.column - 1 for name, at in rows.data[0].keys.items()}
    sheet = _Style(lines[top][0], columns, rows.delimiter, text)
    for place, row in zip(places, old, strict=True):
        sheet.learn_units(lines[place][0], row)
    for index, was, now in differences(old, new):
        if not now:
            del lines[places[index]], old[index]
            places[index:] = [place - 1 for place in places[index + 1 :]]
            continue
        if not was:
            place = places[index - 1] + 1 if index else places[0]
            lines.insert(place, [sheet.blank(lines[places[max(index - 1, 0)]][0]), ""])
            places[index:] = [place, *(each + 1 for each in places[index:])]
            old.insert(index, {})
        for name in {**new[index], **old[index]}:
            if new[index].get(name) != old[index].get(name):
                line = lines[places[index]]
                line[0] = sheet.with_cell(line[0], name, new[index].get(name) or "")
    lines[top][0] = sheet.headings
    whole = "".join(body + (end or line_end_of(text)) for body, end in lines)
    return whole if text[-1] in "\r\n" else whole.removesuffix("\n").removesuffix("\r")


class _Style:
    """The way that one file writes its cells."""

    def __init__(self, headings: str, columns: dict[str, int], delimiter: str, text: str) -> None:
        self.headings, self._columns = headings, columns
        self._units: dict[str, str] = {}
        self._mark = delimiter
        self._decimal = "," if self._mark == ";" and not re.search(r"\d\.\d", text) else "."

    def learn_units(self, line: str, row: dict[str, str]) -> None:
        """A unit that a value has and its cell lacks was given once, for the whole column."""
        cells = [] if line.count('"') % 2 else self._cells(line)
        for name, value in row.items() if cells else ():
            if cells[self._columns[name]].strip('" \t')[-1:].isdigit():
                self._units[name] = unit_of(value)

    def blank(self, like: str) -> str:
        return self._mark.join(re.sub(r"\S.*", "", cell) for cell in self._cells(like))

    def with_cell(self, line: str, name: str, value: Plain) -> str:
        if not isinstance(value, str):
            raise UserError(f"a cell of a CSV file holds one value, so '{name}' cannot be a list")
        if name not in self._columns:
            self._columns[name] = len(self._cells(self.headings))
            self.headings += self._mark + name
        column, cells = self._columns[name], self._cells(line)
        cells += [""] * (column + 1 - len(cells))
        parts = _CELL.fullmatch(cells[column])
        assert parts is not None
        before, was, after = parts.groups()
        if not unit_of(was) and unit_of(value).strip() == self._units.get(name, "").strip():
            value = value.removesuffix(unit_of(value))
        value = re.sub(r"(?<=\d)\.(?=\d)", self._decimal, value).replace('"', '""')
        if '"' not in before and (self._mark in value or '"' in value):
            value = f'"{value}"'
        cells[column] = before + value + after
        return self._mark.join(cells)

    def _cells(self, line: str) -> list[str]:
        if line.count('"') % 2:
            raise UserError("that row of the CSV file runs over several lines; change it in a spreadsheet")
        return re.split(rf'{self._mark}(?=(?:[^"]*"[^"]*")*[^"]*$)', line)
