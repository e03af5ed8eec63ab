"""Changes to the values of a scene's entities, turned into new text. Nothing here writes to the disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from engine import Scene, SceneError, UserError
from engine.editor.writing import csv_text, yaml_text
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.history import Change
from engine.editor.writing.locations import BodyPlace, Sources, Steps, bodies
from engine.editor.writing.mentions import ENGINE_PATH_FIELDS, PathField, Survey
from engine.editor.writing.spans import ABSENT, Key, Keys, Plain, at, changed
from engine.editor.writing.tables import CsvTable, table_of
from engine.editor.writing.texts import Texts
from engine.files.paths import is_table
from engine.scene.reader import parse, read, with_unsaved
from engine.scene.source import PARAM


class ValueWriter:
    """Writes values into the open file: where it states them, or else as overrides.

    A value that is a param sets the param, or with `override` the field itself. `path_fields` are the game's
    own fields that name entities. Each method raises UserError.
    """

    def __init__(
        self,
        sources: Sources,
        owns: Callable[[Path], bool],
        dependents: Callable[[], Dependents],
        path_fields: tuple[PathField, ...] = (),
        override: bool = False,
    ) -> None:
        self._sources, self._owns, self._override = sources, owns, override
        self._find_dependents, self._path_fields = dependents, (*ENGINE_PATH_FIELDS, *path_fields)
        self._open, self._texts = sources.scene.file, Texts(sources.saved)
        self.checks: list[Callable[[Scene], None]] = []
        """Each is given the edited scene before it is saved, and may refuse it."""

    def create(self, file: Path, text: str) -> None:
        """Makes a new file. Undo deletes it, unless it has been changed since."""
        self._texts.create(file, text)

    def change(self, title: str) -> Change:
        for file in (change := self._texts.change(title)).after:
            if not is_table(file.name) and file not in change.created:
                self._drop_unused_params(file)
        change = self._texts.change(title)
        for file in change.after:
            if not self._owns(file):
                raise UserError(f"{file.name} names it too, and is not one of your files")
        return change

    def set(self, path: Steps, keys: Keys, value: Plain) -> None:
        """Sets a value. `keys` lead to it from the entity, as in `("Transform", "position", 0)`."""
        field = tuple(takewhile(lambda key: isinstance(key, str), keys))
        if table := table_of(self._sources, path, field):
            value, keys = changed(table.rows.plain(), keys[len(field) :], value), field
            if value == table.rows.plain():
                return
            if value and isinstance(value, list) and all(each and isinstance(each, dict) for each in value):
                if self._is_own(table, path, field):
                    self._texts[table.file] = csv_text.put(self._texts[table.file], table.rows, value)
                    return
                self._texts.note(f"with a copy of the rows of {table.file.name}")
        old = at(self._sources.written(path).plain(), field, ABSENT)
        was = at(old, keys[len(field) :], ABSENT)
        if was == value:
            return
        if (inner := _alike(was, value)) is not None:
            # Part by part, since each may stand for a param of its own.
            for key in inner:
                self.set(path, (*keys, key), value[key])
            return
        homes = self._homes(path)
        stating = next((home for home in homes if self._states(home, field)), None)
        if stating and not self._override and (found := self._param(stating, keys)):
            self._texts.note(f"through the param '{found[0]}'")
            self.set(stating.owner, ("params", *found), value)
            return
        home = stating if stating and stating.file == self._open else self._home_for(path, bool(stating))
        if isinstance(self._at(home, field), list):
            self._put(home, keys, _keeping(self._at(home, keys), was, value))
        else:  # A list replaces the one before it, so an override holds all of it.
            self._put(home, field, self._sources.portable(changed(old, keys[len(field) :], value)))

    def reset(self, path: Steps, keys: Keys) -> None:
        """Takes a value or a component out, so that what was there before it holds again."""
        homes = self._homes(path)
        home = next((home for home in homes if self._states(home, keys)), None)
        if home is None or home.file != self._open:
            raise UserError(f"'{keys[-1]}' comes from another file, and an override cannot take it away")
        # A component with no fields still counts, unless another place gives the entity that component.
        counts = (
            keys[1:]
            and keys[0] not in ("Transform", "params")
            and not self._sources.is_stated_twice(path, keys[0])
        )
        self._texts.remove(home.file, (*home.keys, *keys), len(home.keys) + 1 if counts else 0)

    def drop(self, path: Steps, keys: Keys) -> None:
        """Takes an item out of a list, wherever the list is written."""
        table = table_of(self._sources, path, keys[:-1])
        items = table.rows.plain() if table else at(self._sources.written(path).plain(), keys[:-1])
        self.set(path, keys[:-1], [item for index, item in enumerate(items) if index != keys[-1]])

    def can_reset(self, path: Steps) -> Callable[[Keys], bool]:
        homes = self._homes(path)
        return lambda keys: next(
            (home.file == self._open for home in homes if self._states(home, keys)), False
        )

    @cached_property
    def _dependents(self) -> Dependents:
        return self._find_dependents()

    def _is_own(self, table: CsvTable, path: Steps, field: Keys) -> bool:
        """Whether a table is part of the open file: that names it for this field, and nothing else does."""
        if table.named_in != self._open or not self._owns(table.file):
            return False
        uses = 0
        for file in {self._open, *self._dependents.containing(table.file.name)}:
            with suppress(SceneError):
                names = (each.data for _, each in read(file).root.leaves() if isinstance(each.data, str))
                uses += sum(self._sources.file_named(name, file) == table.file for name in names)
        return uses <= 1 and any(self._states(home, field) for home in self._homes(path))

    def _drop_unused_params(self, file: Path) -> None:
        """A file that extends another may not declare a param that nothing uses."""
        if not self._texts.at(file, ("params",)):
            return
        with with_unsaved(self._sources.saved):
            before, now = read(file).root, parse(self._texts[file], file).root
            unused = (before.params - now.params) & set(self._texts.at(file, ("params",)) or ())
            if not unused or "extends" not in now.fields:
                return
            said = Survey(self._sources.loader, file, ()).outlines[()].descriptions
        for each in said:
            if each.is_file and each.body.origin.file != file and "params" in each.body.fields:
                unused -= each.body.fields["params"].fields.keys()
        for name in sorted(unused):
            self._texts.remove(file, ("params", name))
            self._texts.note(f"without the param '{name}', which nothing uses now")

    def _at(self, home: BodyPlace, keys: Keys) -> Plain:
        return self._texts.at(home.file, (*home.keys, *keys), ABSENT)

    def _states(self, home: BodyPlace, keys: Keys) -> bool:
        return self._at(home, keys) is not ABSENT or self._param(home, keys) is not None

    def _param(self, home: BodyPlace, keys: Keys) -> Keys | None:
        """If a param stands for the value or for one that holds it: its name, and the keys within it."""
        if keys[0] == "params" and not home.keys:  # A default that names another param is simply replaced.
            return None
        for length in range(1, len(keys) + 1):
            text = self._at(home, keys[:length])
            if isinstance(text, str) and PARAM.fullmatch(text) and text[1] != "$":
                return text[1:], *keys[length:]
        return None

    def _homes(self, path: Steps) -> list[BodyPlace]:
        """The strongest comes first."""
        return [
            BodyPlace(file, keys, owner)
            for file, owner in self._sources.sites(path)
            for keys in reversed(list(bodies(self._texts.at(file), path[len(owner) :])))
        ]

    def _declaration(self, path: Steps) -> BodyPlace | None:
        home = next((home for home in self._homes(path) if home.declares), None)
        return home if home and home.file == self._open else None

    def _home_for(self, path: Steps, must_win: bool) -> BodyPlace:
        """Where a value that the author's files do not state goes."""
        mine = (home for home in self._homes(path) if home.file == self._open)
        declared = None if must_win else self._declaration(path)
        return declared or next(mine, BodyPlace(self._open, ("overrides", "/".join(path)), ()))

    def _put(self, home: BodyPlace, keys: Keys, value: Plain) -> None:
        self._texts.put(home.file, (*home.keys, *keys), value)


def _alike(old: Plain, new: Plain) -> list[Key] | None:
    """Where two lists of one length differ, or two mappings with the same keys."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [index for index in range(len(old)) if old[index] != new[index]]
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return [key for key in old if old[key] != new[key]]
    return None


def _keeping(written: Plain, old: Plain, new: Plain) -> Plain:
    """`new`, but with the params of `written` wherever it agrees with `old`, which is what those came to."""
    if old == new:
        return written
    if all(isinstance(each, dict) for each in (written, old, new)):
        return {
            key: _keeping(written[key], old[key], part) if key in written else part
            for key, part in new.items()
        }
    if not all(isinstance(each, list) for each in (written, old, new)) or len(written) != len(old):
        return new
    kept = list(written)
    for index, was, now in yaml_text.differences(old, new):
        kept[index : index + was] = [new[index]] if now else []
    return kept
