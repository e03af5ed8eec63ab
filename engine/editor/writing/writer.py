"""Changes to a scene's entities, turned into new text for the open file. Nothing here writes to the disk."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path

from engine import SceneError, UserError
from engine.editor.writing import csv_text, yaml_text
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.formatting import literal
from engine.editor.writing.history import Change
from engine.editor.writing.locations import BodyPlace, Sources, Steps, bodies, is_repeat, listed
from engine.editor.writing.mentions import ENGINE_PATH_FIELDS, PathField, Survey
from engine.editor.writing.references import ReferenceUpdater, is_unseeded
from engine.editor.writing.spans import ABSENT, Key, Keys, Plain, at, changed
from engine.editor.writing.tables import CsvTable, table_of
from engine.editor.writing.texts import Texts
from engine.files.paths import is_table
from engine.scene.composer import name_as_seed
from engine.scene.entity import steps
from engine.scene.outline import merged
from engine.scene.reader import parse, read, with_unsaved
from engine.scene.source import PARAM


class SceneWriter:
    """Writes changes to entities into the open file: where it states the value, or else as an override.

    Other files change only to follow a rename or a deletion, and only those that the author `owns`.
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

    def add(self, parent: Steps, stem: str, body: Plain) -> Steps:
        if is_repeat(self._sources.entity(parent)):
            raise UserError("a repeat's copies are laid out for it; raise its count instead")
        name = self._free_name(parent, stem)
        self._declare(parent, name, body)
        return *parent, name

    def duplicate(self, path: Steps) -> Steps:
        home = self._declaration(path)
        if home is None or len(self._sources.stack(path)) > 1:
            return self.add(path[:-1], path[-1], self._sources.body(path))
        name = self._free_name(path[:-1], path[-1])
        self._texts[home.file] = yaml_text.duplicate(self._texts[home.file], {home.keys: name})
        return *path[:-1], name

    def delete(self, path: Steps) -> None:
        """Deletes an entity, and all that names it."""
        is_declared = self._declaration(path) is not None
        self._references(path).delete(is_declared)
        if not is_declared:
            self._add_removal(path)

    def rename(self, path: Steps, name: str) -> Steps:
        """Renames an entity and all that names it. One that another file declares is removed and copied."""
        name = unicodedata.normalize("NFC", name)
        if name == path[-1]:
            return path
        if steps(name) != (name,) or name == "<<":
            raise UserError(f"'{name}' cannot be a name" if name else "it needs a name")
        if any(is_repeat(self._sources.entity(path[:depth])) for depth in range(len(path))):
            raise UserError("a repeat's copies and their parts cannot be renamed one by one")
        if (user := self._taken(path[:-1]).get(name)) is not None:
            raise UserError(f"the name '{name}' is taken in {user.name}")
        if home := self._declaration(path):
            self._references(path).rename(name, drops_overrides=False)
            # The file's own `remove` comes too late to make room for a child, so the parent's must.
            removed, same = (
                listed(self._texts.at(self._open, ("remove",))),
                literal("/".join((*path[:-1], name))),
            )
            if path[1:] and same in removed:
                beside = *home.keys[:-2], "remove"
                self._texts.put(
                    self._open, beside, [*listed(self._texts.at(self._open, beside)), literal(name)]
                )
                self._texts.remove(
                    self._open, ("remove", removed.index(same)) if removed[1:] else ("remove",)
                )
            return *path[:-1], name
        # The copy of a child is declared in an override, which may come after those that would change it.
        is_child = len(path) > 1
        body = self._sources.body(path, without=None if is_child else self._open)
        if "repeat" in body and is_unseeded(merged(self._sources.stack(path), "repeat")):
            body = changed(body, ("repeat", "seed"), name_as_seed(path[-1]))
        self._references(path).rename(name, drops_overrides=is_child)
        self._add_removal(path)
        self._declare(path[:-1], name, body)
        self._texts.note(f"as a copy that no longer follows {self._sources.entity(path).origin.file.name}")
        return *path[:-1], name

    @cached_property
    def _dependents(self) -> Dependents:
        return self._find_dependents()

    def _references(self, path: Steps) -> ReferenceUpdater:
        return ReferenceUpdater(self._sources, self._dependents, self._texts, path, self._path_fields)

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

    def _declare(self, parent: Steps, name: str, body: Plain) -> None:
        home = self._home_for(parent, not parent)
        self._put(home, ("children" if home.keys else "entities", name), body)

    def _add_removal(self, path: Steps) -> None:
        removed = listed(self._texts.at(self._open, ("remove",)))
        self._texts.put(self._open, ("remove",), [*removed, literal("/".join(path))])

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
            for keys, about in reversed(list(bodies(self._texts.at(file))))
            if about == path[len(owner) :]
        ]

    def _declaration(self, path: Steps) -> BodyPlace | None:
        home = next((home for home in self._homes(path) if home.declares), None)
        return home if home and home.file == self._open else None

    def _home_for(self, path: Steps, must_win: bool) -> BodyPlace:
        """Where a value that the author's files do not state goes."""
        mine = (home for home in self._homes(path) if home.file == self._open)
        declared = None if must_win else self._declaration(path)
        return declared or next(mine, BodyPlace(self._open, ("overrides", "/".join(path)), ()))

    def _taken(self, parent: Steps) -> dict[str, Path]:
        """The names of an entity's children, here and in the scenes that build on this one."""
        taken: dict[str, Path] = {}
        for file in self._dependents.users:
            with suppress(SceneError):
                survey = Survey(self._sources.loader, file, ())
                parents = {(*owner, *parent) for owner in survey.instances_of(self._open)}
                taken |= {path[-1]: file for path in survey.stacks if path and path[:-1] in parents}
        return taken | dict.fromkeys(self._sources.entity(parent).children, self._open)

    def _free_name(self, parent: Steps, name: str) -> str:
        taken, stem = self._taken(parent), re.sub(r"(?<=\D)\d+$", "", name)
        return (
            name if name not in taken else next(f"{stem}{n}" for n in count(2) if f"{stem}{n}" not in taken)
        )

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
