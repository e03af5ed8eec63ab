"""The CSV file that a field names in place of a list."""

from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from engine.editor.writing.locations import Sources, Steps
from engine.editor.writing.spans import Keys
from engine.files.paths import is_table
from engine.scene.reader import with_unsaved
from engine.scene.source import Value
from engine.scene.table import read_table


class CsvTable(NamedTuple):
    file: Path
    named_in: Path
    rows: Value


def table_of(sources: Sources, path: Steps, keys: Keys) -> CsvTable | None:
    """Finds the CSV file that holds the records of a component's field, if one does."""
    kind = sources.loader.vocabulary.components.get(str(keys[0]))
    prototype = sources.entity(path).components.get(kind) if kind and len(keys) == 2 else None
    records = getattr(prototype.make(), str(keys[1]), None) if prototype else None
    if not records or not isinstance(records, tuple):
        return None
    name = sources.written(path).fields[str(keys[0])].fields.get(str(keys[1]))
    if name is None or not is_table(str(name.data)):
        return None
    file = sources.find(name)
    with with_unsaved(sources.saved):
        return CsvTable(file, name.origin.file, read_table(file, [each.name for each in fields(records[0])]))
