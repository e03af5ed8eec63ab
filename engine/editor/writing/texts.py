"""The new text of each file that one edit changes. Nothing here writes to the disk."""

from collections.abc import Mapping
from pathlib import Path

from engine import UserError
from engine.editor.writing import yaml_text
from engine.editor.writing.history import Change
from engine.editor.writing.locations import BodyPlace
from engine.editor.writing.spans import ABSENT, Keys, Plain, at, spans
from engine.editor.writing.splices import line_number
from engine.files.cache import read_bytes

_BOM = "\ufeff".encode()


class Texts:
    """Starts from the `saved` bytes, or from the disk for any other file. Methods raise UserError."""

    def __init__(self, saved: Mapping[Path, bytes]) -> None:
        self._saved = dict(saved)
        self._new: dict[Path, str] = {}
        self._notes: dict[str, None] = {}

    def __getitem__(self, file: Path) -> str:
        if file not in self._saved:
            self._saved[file] = read_bytes(file)
        return self._new[file] if file in self._new else self._saved[file].decode("utf-8-sig")

    def __setitem__(self, file: Path, text: str) -> None:
        self._new[file] = text

    def note(self, text: str) -> None:
        """Tells the author what else the edit reaches."""
        self._notes[text] = None

    def change(self, title: str) -> Change:
        after = {
            file: _BOM * self._saved[file].startswith(_BOM) + text.encode()
            for file, text in self._new.items()
        }
        after = {file: data for file, data in after.items() if data != self._saved[file]}
        return Change(title, {file: self._saved[file] for file in after}, after, tuple(self._notes))

    def at(self, file: Path, keys: Keys = (), missing: Plain = None) -> Plain:
        return at(spans(self[file]).plain, keys, missing)

    def put(self, file: Path, keys: Keys, value: Plain) -> None:
        text = self[file]
        for anchor in yaml_text.sharers(text, keys):
            self.note(f"and wherever *{anchor} is used")
        self[file] = yaml_text.put(text, keys, value)
        if self.at(file, keys, ABSENT) != value:
            line = line_number(text, spans(text).along(keys)[-1].start)
            raise UserError(f"{file.name}:{line} is written in a way that only a text editor can change")

    def remove(self, file: Path, keys: Keys, kept: int = 0) -> None:
        """Removes an entry. What it leaves empty goes too, except an entity and the first `kept` keys."""
        while len(keys) > kept + 1 and len(self.at(file, keys[:-1]) or ()) == 1:
            if BodyPlace(file, keys[:-1], ()).declares:
                break
            keys = keys[:-1]
        self[file] = yaml_text.remove(self[file], keys)
