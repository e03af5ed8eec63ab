"""The new text of each file that one edit changes. Nothing here writes to the disk."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from yaml import YAMLError

from engine import UserError
from engine.editor.writing import yaml_text
from engine.editor.writing.history import Change
from engine.editor.writing.locations import BodyPlace
from engine.editor.writing.spans import ABSENT, Keys, Plain, at, changed, spans
from engine.editor.writing.splices import line_number, with_cuts
from engine.files.cache import read_bytes
from engine.scene import limits

_BOM = "\ufeff".encode()


class Texts:
    """Starts from the `saved` bytes, or from the disk for any other file. Methods raise UserError.

    Each change to a text costs a parse, so simple ones wait until the text is read, and are made together.
    """

    def __init__(self, saved: Mapping[Path, bytes]) -> None:
        self._saved = dict(saved)
        self._new: dict[Path, str] = {}
        self._created: set[Path] = set()
        self._waiting: dict[Path, tuple[Plain, dict[Keys, None]]] = {}
        """What a file is to hold, and the places where its text still differs from that."""
        self._notes: dict[str, None] = {}

    def __getitem__(self, file: Path) -> str:
        if file in self._waiting:
            self._catch_up(file, *self._waiting.pop(file))
        return self._text(file)

    def __setitem__(self, file: Path, text: str) -> None:
        self._new[file] = text

    def create(self, file: Path, text: str) -> None:
        self._saved[file], self._new[file] = b"", text
        self._created.add(file)

    def note(self, text: str) -> None:
        """Tells the author what else the edit reaches."""
        self._notes[text] = None

    def change(self, title: str) -> Change:
        after = {file: _BOM * self._saved[file].startswith(_BOM) + self[file].encode() for file in self._new}
        after = {file: data for file, data in after.items() if data != self._saved[file]}
        for file in (file for file, data in after.items() if len(data) > limits.FILE_BYTES):
            raise UserError(f"{file.name} would be over the limit of {limits.FILE_BYTES:,} bytes")
        before = {file: self._saved[file] for file in after}
        return Change(title, before, after, tuple(self._notes), frozenset(self._created))

    def at(self, file: Path, keys: Keys = (), missing: Plain = None) -> Plain:
        plain = self._waiting[file][0] if file in self._waiting else spans(self._text(file)).plain
        return at(plain, keys, missing)

    def put(self, file: Path, keys: Keys, value: Plain) -> None:
        trail = spans(self._text(file)).along(keys)
        if len(trail) > len(keys):
            is_simple = isinstance(value, str) and isinstance(trail[-1].plain, str)
        else:
            is_simple = isinstance(trail[-1].plain, dict) and bool(trail[-1].plain)
        if not is_simple or any(span.anchor for span in trail):
            self._put_now(file, keys, value)
        elif self.at(file, keys, ABSENT) != value:
            places = self._waiting[file][1] if file in self._waiting else {}
            places[keys[: len(trail)]] = None
            self._waiting[file] = changed(self.at(file), keys, value), places

    def remove(self, file: Path, keys: Keys, kept: int = 0) -> None:
        """Removes an entry. What it leaves empty goes too, except an entity and the first `kept` keys."""
        self.remove_all(file, {keys: kept})

    def remove_all(self, file: Path, kept: Mapping[Keys, int]) -> None:
        """Removes several entries, as `remove` does each."""

        def outermost(places: Mapping[Keys, object]) -> list[Keys]:
            return [keys for keys in places if not any(keys[:n] in places for n in range(len(keys)))]

        going: dict[Keys, None] = {}
        gone: Counter[Keys] = Counter()
        for keys in outermost(kept):
            least = kept[keys] + 1
            while len(keys) > least and len(self.at(file, keys[:-1]) or ()) == gone[keys[:-1]] + 1:
                if BodyPlace(file, keys[:-1], ()).declares:
                    break
                keys = keys[:-1]
            gone[keys[:-1]] += 1
            going[keys] = None
        self[file] = yaml_text.remove_all(self[file], outermost(going))

    def _text(self, file: Path) -> str:
        if file not in self._new:
            if file not in self._saved:
                self._saved[file] = read_bytes(file)
            self._new[file] = self._saved[file].decode("utf-8-sig")
        return self._new[file]

    def _put_now(self, file: Path, keys: Keys, value: Plain) -> None:
        text = self[file]
        for anchor in yaml_text.sharers(text, keys):
            self.note(f"and wherever *{anchor} is used")
        self[file] = yaml_text.put(text, keys, value)
        if self.at(file, keys, ABSENT) != value:
            line = line_number(text, spans(text).along(keys)[-1].start)
            raise UserError(f"{file.name}:{line} is written in a way that only a text editor can change")

    def _catch_up(self, file: Path, plain: Plain, places: Mapping[Keys, None]) -> None:
        text = self._new[file]
        inner_first = sorted(places, key=len, reverse=True)
        with suppress(YAMLError):
            new = with_cuts(text, (yaml_text.simple_put(text, keys, at(plain, keys)) for keys in inner_first))
            if spans(new).plain == plain:
                self[file] = new
                return
        for keys in places:  # The cuts got in each other's way.
            self._put_now(file, keys, at(plain, keys))
