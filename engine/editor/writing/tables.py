"""The CSV file that a field names in place of a list."""

from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from engine.editor.writing.locations import Sources, Steps
from engine.editor.writing.spans import Keys
from engine.scene.reader import with_unsaved
from engine.scene.source import Value
from engine.scene.table import read_table


class CsvTable(NamedTuple):
    file: Path
    named_in: Path
    rows: Value


def is_table(name: str) -> bool:
    """Tells whether a file name is a table's."""
    return name.lower().endswith((".csv", ".tsv"))


def _value_at(value: Value, keys: Keys) -> Value | None:
    for key in keys:
        if (inner := value.fields.get(str(key))) is None:
            return None
        value = inner
    return value


def table_of(sources: Sources, path: Steps, keys: Keys) -> CsvTable | None:
    """Finds the CSV file that holds the records of a component's field, if one does."""
    kind = sources.loader.vocabulary.components.get(str(keys[0]))
    prototype = sources.entity(path).components.get(kind) if kind and len(keys) == 2 else None
    records = getattr(prototype.make(), str(keys[1]), None) if prototype else None
    name = _value_at(sources.written(path), keys) if records and isinstance(records, tuple) else None
    if not records or name is None or not is_table(str(name.data)):
        return None
    file = sources.find(name)
    with with_unsaved(sources.saved):
        return CsvTable(file, name.origin.file, read_table(file, [each.name for each in fields(records[0])]))
