"""Changes to a scene's entities, turned into new text for the right files. Nothing here touches the disk."""

import re
from collections.abc import Callable, Iterator
from itertools import count, takewhile
from pathlib import Path

from beanball.workshop.writing import csv_text, yaml_text
from beanball.workshop.writing.history import Change
from beanball.workshop.writing.homes import Home, Sources, Steps, bodies, is_repeat, listed
from beanball.workshop.writing.spans import Key, Keys, Plain, at, changed, spans
from beanball.workshop.writing.splices import line_number
from beanball.workshop.writing.tables import table_of
from beanball.workshop.writing.yaml_text import RefusedError
from engine.scene.entity import steps
from engine.scene.source import PARAM

_BOM = "\ufeff"
_ABSENT = object()


class Draft:
    """A value is changed where it is written, if that file is the author's, and otherwise overridden.

    With `override`, it is always overridden in the open file, so no other instance changes. Each method
    raises RefusedError.
    """

    def __init__(self, sources: Sources, owns: Callable[[Path], bool], override: bool = False) -> None:
        self._sources, self._saved, self._override = sources, sources.saved, override
        self._open = sources.scene.file
        self._is_authors = owns
        self._texts: dict[Path, str] = {}
        self._notes: dict[str, None] = {}

    def change(self, title: str) -> Change:
        after = {
            file: _BOM.encode() * self._saved[file].startswith(_BOM.encode()) + text.encode()
            for file, text in self._texts.items()
        }
        after = {file: data for file, data in after.items() if data != self._saved[file]}
        return Change(title, {file: self._saved[file] for file in after}, after, tuple(self._notes))

    def set(self, path: Steps, keys: Keys, value: Plain) -> None:
        """`keys` lead from the entity to the value, as in `("Transform", "position", 0)`."""
        field = tuple(takewhile(lambda key: isinstance(key, str), keys))
        table = table_of(self._sources, path, field)
        if table is None or (keys == field and isinstance(value, str)):
            old = at(self._sources.written(path).plain(), field, _ABSENT)
        elif self._is_authors(table.file):
            rows = changed(table.rows.plain(), keys[len(field) :], value)
            self._texts[table.file] = csv_text.put(self._text(table.file), table.rows, rows)
            return
        else:
            old = table.rows.plain()
        was = at(old, keys[len(field) :], _ABSENT)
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
            self._notes[f"through the param '{found[0]}'"] = None
            self.set(stating.owner, ("params", *found), value)
            return
        home = stating if stating and self._owns(stating.file) else self._home_for(path, bool(stating))
        if isinstance(self._at(home, field), list):
            self._put(home, keys, _keeping(self._at(home, keys), was, value))
        else:  # A list replaces the one before it, so an override holds all of it.
            self._put(home, field, changed(old, keys[len(field) :], value))

    def reset(self, path: Steps, keys: Keys) -> None:
        """Takes a value or a component out, so that what was there before it holds again."""
        homes = self._homes(path)
        home = next((home for home in homes if self._states(home, keys)), None)
        if home is None or not self._owns(home.file):
            raise RefusedError(f"'{keys[-1]}' comes from another file, and an override cannot take it away")
        # A component with no fields still counts, unless another place gives the entity that component.
        counts = (
            keys[1:]
            and keys[0] not in ("Transform", "params")
            and not self._sources.is_stated_twice(path, keys[0])
        )
        self._remove(home.file, (*home.keys, *keys), len(home.keys) + 1 if counts else 0)

    def drop(self, path: Steps, keys: Keys) -> None:
        """Takes an item out of a list, wherever the list is written."""
        table = table_of(self._sources, path, keys[:-1])
        items = table.rows.plain() if table else at(self._sources.written(path).plain(), keys[:-1])
        self.set(path, keys[:-1], [item for index, item in enumerate(items) if index != keys[-1]])

    def can_reset(self, path: Steps) -> Callable[[Keys], bool]:
        homes = self._homes(path)
        return lambda keys: next((self._owns(home.file) for home in homes if self._states(home, keys)), False)

    def add(self, parent: Steps, stem: str, body: Plain) -> Steps:
        if is_repeat(self._sources.entity(parent)):
            raise RefusedError("a repeat's copies are laid out for it; raise its count instead")
        name, home = self._free_name(parent, stem), self._home_for(parent, not parent)
        self._put(home, ("children" if home.keys else "entities", name), body)
        return *parent, name

    def duplicate(self, path: Steps) -> Steps:
        home = self._declaration(path)
        if home is None or len(self._sources.stack(path)) > 1:
            return self.add(path[:-1], path[-1], self._sources.body(path))
        name = self._free_name(path[:-1], path[-1])
        self._edit(home.file, yaml_text.duplicate(self._text(home.file), home.keys, name))
        return *path[:-1], name

    def delete(self, path: Steps) -> None:
        """Its overrides go too, since they would have nothing to change."""
        declared = self._declaration(path)
        for file, owner in self._sources.sites(path):
            if self._owns(file) and (declared or file == self._open):
                while doomed := next(self._mentions(file, path[len(owner) :]), None):
                    self._remove(file, doomed)
            if declared and file == declared.file:
                return
        removed = listed(at(self._plain(self._open), ("remove",)))
        self._put(Home(self._open, (), ()), ("remove",), [*removed, "/".join(path)])

    def rename(self, path: Steps, name: str) -> Steps:
        if (home := self._declaration(path)) is None:
            raise RefusedError("it is named in another file; duplicate it, and delete the first")
        if name != path[-1] and name in self._sources.entity(path[:-1]).children:
            raise RefusedError(f"the name '{name}' is taken")
        self._edit(home.file, yaml_text.rename(self._text(home.file), home.keys, name))
        return *path[:-1], name

    def _owns(self, file: Path) -> bool:
        return self._is_authors(file) and (file == self._open or not self._override)

    def _text(self, file: Path) -> str:
        return self._texts[file] if file in self._texts else self._saved[file].decode("utf-8-sig")

    def _plain(self, file: Path) -> Plain:
        return spans(self._text(file)).plain

    def _at(self, home: Home, keys: Keys) -> Plain:
        return at(self._plain(home.file), (*home.keys, *keys), _ABSENT)

    def _states(self, home: Home, keys: Keys) -> bool:
        return self._at(home, keys) is not _ABSENT or self._param(home, keys) is not None

    def _param(self, home: Home, keys: Keys) -> Keys | None:
        """If a param stands for the value or for one that holds it: its name, and the keys within it."""
        if keys[0] == "params" and not home.keys:  # A default that names another param is simply replaced.
            return None
        for length in range(1, len(keys) + 1):
            text = self._at(home, keys[:length])
            if isinstance(text, str) and PARAM.fullmatch(text) and text[1] != "$":
                return text[1:], *keys[length:]
        return None

    def _homes(self, path: Steps) -> list[Home]:
        """The strongest comes first."""
        return [
            Home(file, keys, owner)
            for file, owner in self._sources.sites(path)
            for keys, about in reversed(list(bodies(self._plain(file))))
            if about == path[len(owner) :]
        ]

    def _declaration(self, path: Steps) -> Home | None:
        home = next((home for home in self._homes(path) if home.declares), None)
        return home if home and self._owns(home.file) else None

    def _home_for(self, path: Steps, must_win: bool) -> Home:
        """Where a value that the author's files do not state goes."""
        mine = (home for home in self._homes(path) if home.file == self._open)
        declared = None if must_win else self._declaration(path)
        return declared or next(mine, Home(self._open, ("overrides", "/".join(path)), ()))

    def _mentions(self, file: Path, path: Steps) -> Iterator[Keys]:
        """The descriptions and removals in a file of an entity, or of any below it."""
        plain = self._plain(file)
        for keys, about in bodies(plain):
            if about[: len(path)] == path:
                yield keys
            removed = at(plain, (*keys, "remove"))
            for index, name in enumerate(listed(removed)):
                if len(gone := (*about, *steps(name))) > len(path) and gone[: len(path)] == path:
                    yield (*keys, "remove", index) if isinstance(removed, list) else (*keys, "remove")

    def _free_name(self, parent: Steps, name: str) -> str:
        taken, stem = self._sources.entity(parent).children, re.sub(r"(?<=\D)\d+$", "", name)
        return (
            name if name not in taken else next(f"{stem}{n}" for n in count(2) if f"{stem}{n}" not in taken)
        )

    def _put(self, home: Home, keys: Keys, value: Plain) -> None:
        text, keys = self._text(home.file), (*home.keys, *keys)
        for anchor in yaml_text.sharers(text, keys):
            self._notes[f"and wherever *{anchor} is used"] = None
        self._edit(home.file, yaml_text.put(text, keys, value))
        if at(self._plain(home.file), keys, _ABSENT) != value:
            line = line_number(text, spans(text).along(keys)[-1].start)
            raise RefusedError(
                f"{home.file.name}:{line} is written in a way that only a text editor can change"
            )

    def _remove(self, file: Path, keys: Keys, kept: int = 0) -> None:
        """What it leaves empty goes too, except an entity and the first `kept` keys."""
        while len(keys) > kept + 1 and len(at(self._plain(file), keys[:-1]) or ()) == 1:
            if Home(file, keys[:-1], ()).declares:
                break
            keys = keys[:-1]
        self._edit(file, yaml_text.remove(self._text(file), keys))

    def _edit(self, file: Path, text: str) -> None:
        self._texts[file] = text
        if file != self._open:
            self._notes[f"and in all that uses {file.name}"] = None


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
