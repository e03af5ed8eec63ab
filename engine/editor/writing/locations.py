"""The places in a scene's files that speak of one entity."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine import Entity, Origin, Scene, SceneLoader
from engine.editor.writing.formatting import literal
from engine.editor.writing.spans import ABSENT, Key, Keys, Plain, at
from engine.scene.composer import instance_of
from engine.scene.description import Description, PathEdit, Stack
from engine.scene.entity import steps
from engine.scene.files import Files
from engine.scene.loading import Loading
from engine.scene.outline import Outline, Outliner, merged
from engine.scene.problems import refusal
from engine.scene.reader import read, with_unsaved
from engine.scene.source import Text, Value

Steps = tuple[str, ...]
"""An entity's path. It names the same entity after a reload, where a node would not."""


class BodyPlace(NamedTuple):
    """Locates a mapping that describes an entity: a file's top, one of its `entities`, or an override."""

    file: Path
    keys: Keys
    owner: Steps
    """The entity that is an instance of the file."""

    @property
    def declares(self) -> bool:
        return self.keys[-2:-1] in (("entities",), ("children",))


def bodies(plain: Plain, path: Steps, keys: Keys = ()) -> Iterator[Keys]:
    """Lists a file's descriptions of the entity at a path. The last word wins."""
    if not path:
        yield keys
        return
    group = "children" if keys else "entities"
    if (body := at(plain, (group, path[0]), ABSENT)) is not ABSENT:
        yield from bodies(body, path[1:], (*keys, group, path[0]))
    overrides = at(plain, ("overrides",))
    for name, body in overrides.items() if isinstance(overrides, dict) else ():
        if path[0] in name and (own := steps(name)) == path[: len(own)]:
            yield from bodies(body, path[len(own) :], (*keys, "overrides", name))


def outermost(paths: Iterable[Steps]) -> list[Steps]:
    """Leaves out each path that lies below another, since an entity takes its children with it."""
    every = dict.fromkeys(paths)
    return [path for path in every if not any(path[:depth] in every for depth in range(len(path)))]


def is_repeat(entity: Entity) -> bool:
    """Tells whether it is the parent of a repeat's copies. Each of those carries the `repeat` too."""
    return "repeat" in entity.sources and (entity.slot is None or "place" in entity.sources)


def copy_stack(repeat: Stack, name: str) -> Stack:
    """Gathers what is said of one copy of a repeat."""
    stack: Stack = [each for each in repeat if isinstance(each, Description)]
    for edit in repeat:
        if isinstance(edit, PathEdit) and edit.steps[0] == name:
            if edit.steps[1:]:
                stack.append(edit._replace(steps=edit.steps[1:]))
            elif edit.override:
                stack.append(Description(edit.override, edit.chain))
    return stack


class Sources:
    """Looks up what the files of a loaded scene say about its entities.

    `saved` has their bytes as they were loaded, since by now the disk may hold a broken version.
    Its methods raise UserError if a file has gone altogether.
    """

    def __init__(self, loader: SceneLoader, scene: Scene, saved: Mapping[Path, bytes]) -> None:
        self.loader, self.scene, self.saved = loader, scene, saved
        self._outliner = Outliner(Loading(loader.vocabulary, loader.search))
        self._files = Files(loader.search)
        self._files.used[scene.file] = None
        self._endings = tuple({each.suffix.lower() for each in scene.files})
        # An edit of many entities asks the same things for each.
        self._roots: dict[Path, Value] = {}
        self._outlines: dict[Steps, Outline] = {}

    def entity(self, path: Steps) -> Entity:
        return self.scene.entity("/".join(path))

    def stack(self, path: Steps) -> Stack:
        """Gathers all that is said of an entity from outside its own file, with params filled in."""
        if not path:
            return instance_of(self.scene.file, {})
        if is_repeat(self.entity(path[:-1])):
            return copy_stack(self.stack(path[:-1]), path[-1])
        return self._outline(path[:-1]).children[path[-1]]

    def written(self, path: Steps) -> Value:
        """Merges an entity's values, each as it was written. A repeat has what its copies share."""
        entity = self.entity(path)
        sources = dict(entity.sources)
        if is_repeat(entity):
            sources |= self._outline(path).sources()
        else:
            sources.pop("repeat", None)
        fields = {key: value for key, value in sources.items() if "." not in key}
        groups = [value for key, value in sources.items() if key.startswith("groups.")]
        params: dict[str, Value] = {}
        for file in reversed(self.lineage(fields.get("instance"))):
            params |= self._root(file).fields.get("params", Value(None, entity.origin)).fields
        params |= {key[7:]: value for key, value in sources.items() if key.startswith("params.")}
        fields |= {"params": Value(params, entity.origin)} if params else {}
        fields |= {"groups": Value(groups, groups[-1].origin)} if groups else {}
        if not path:
            del fields["instance"]
        return Value(fields, entity.origin)

    def body(self, path: Steps, without: Path | None = None) -> Plain:
        """Merges an entity's descriptions into one, for the open file. One file's may be left out."""
        stack = [
            each
            for each in self.stack(path)
            if (each.origin if isinstance(each, PathEdit) else each.body.origin).file != without
        ]
        said = [each.body for each in stack if isinstance(each, Description)]
        body = {key: value.plain() for each in said for key in each.fields if (value := merged(stack, key))}
        body |= {key: {} for each in said for key in each.fields if key not in body and key[0].isupper()}
        for key in ("groups", "remove"):  # these add up, where other lists replace each other
            lists = [each.fields[key].plain() or [] for each in said if key in each.fields]
            body |= {key: [name for each in lists for name in listed(each)]} if lists else {}
        overrides = merged(stack, "overrides") or Value({}, said[0].origin)
        for edit in stack:
            if isinstance(edit, PathEdit) and edit.override is None:
                body.setdefault("remove", []).append("/".join(edit.steps))
            elif isinstance(edit, PathEdit) and edit.override:
                overrides = overrides.merged(Value({"/".join(edit.steps): edit.override}, edit.origin))
        return self.portable(body | ({"overrides": overrides.plain()} if overrides.fields else {}))

    def portable(self, plain: Plain, into: Path | None = None) -> Plain:
        """Rewrites loaded values so that they mean the same in the open file, or in another."""
        into = into or self.scene.file
        if isinstance(plain, dict):
            return {key: self.portable(part, into) for key, part in plain.items()}
        if isinstance(plain, list):
            return [self.portable(part, into) for part in plain]
        if not isinstance(plain, Text):
            return plain
        file = self.file_named(plain, plain.origin.file)
        if file is None or file not in self.scene.files:
            return literal(plain)
        names = [
            file.relative_to(each).as_posix() for each in self.loader.search if file.is_relative_to(each)
        ]
        for name in (plain, *names):
            if self.file_named(name, into) == file:
                return name
        return Path(os.path.relpath(file, into.parent)).as_posix()

    def file_named(self, text: str, named_in: Path) -> Path | None:
        """Finds the file that some text would name, if it ends like one of the scene's."""
        if text.strip().lower().endswith(self._endings):
            with suppress(ValueError):
                return self._files.find(text, named_in, [named_in])
        return None

    def connections(self) -> list[Plain]:
        """Lists the scene's top-level connections, inherited ones too, with their params filled in."""
        return [
            self.portable(each.plain()) for said in self._outline(()).connections for each in said.body.listed
        ]

    def is_stated_twice(self, path: Steps, key: Key) -> bool:
        """Tells whether two of an entity's descriptions have a key, counting those of its own file."""
        said = [each.body for each in self.stack(path) if isinstance(each, Description)]
        name = self.written(path).fields.get("instance") if path else said[0].fields["instance"]
        return (
            sum(key in body.fields for body in [*said, *(self._root(file) for file in self.lineage(name))])
            > 1
        )

    def sites(self, path: Steps) -> Iterator[tuple[Path, Steps]]:
        """Lists each file that may speak of an entity, and the instance of it. The strongest comes first."""
        for depth in range(max(len(path), 1)):
            entity = self.entity(path[:depth])
            if is_repeat(entity):  # One copy is changed by itself, so what they share is out of bounds.
                return
            yield from ((file, path[:depth]) for file in self.lineage(entity.sources.get("instance")))

    def lineage(self, name: Value | None) -> list[Path]:
        """Lists the file that an `instance` names, and then those that it extends."""
        found: list[Path] = []
        while name is not None:
            found.append(self.find(name, [*found, name.origin.file]) if name.origin.line else self.scene.file)
            name = self._root(found[-1]).fields.get("extends")
        return found

    def find(self, name: Value, passing: Collection[Path] = ()) -> Path:
        try:
            file = self._files.find(str(name.data), name.origin.file, passing)
        except ValueError as error:
            raise refusal(name.origin, str(error)) from None
        if file not in self.saved:
            raise refusal(name.origin, f"'{name.data}' is no longer the file that was loaded")
        return file

    def _root(self, file: Path) -> Value:
        if file not in self._roots:
            with with_unsaved(self.saved):
                self._roots[file] = read(file).root
        return self._roots[file]

    def _outline(self, path: Steps) -> Outline:
        if path not in self._outlines:
            with with_unsaved(self.saved):
                outline = self._outliner.outline(self.stack(path))
            if not outline.complete:
                raise refusal(Origin(self.scene.file), "one of its files has gone")
            self._outlines[path] = outline
        return self._outlines[path]


def listed(names: Plain) -> list[Plain]:
    """Reads `groups` or `remove` as a list, since each may be one name."""
    return names if isinstance(names, list) else [] if names is None else [names]
