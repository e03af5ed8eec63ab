"""Changes to a scene's tree of entities, turned into new text. Nothing here writes to the disk."""

import re
import unicodedata
from collections.abc import Collection, Container, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path

import numpy as np

from engine import SceneError, UserError, to_id
from engine.editor.writing import entries, yaml_text
from engine.editor.writing.formatting import entry, figure, literal, scalar
from engine.editor.writing.locations import Sources, Steps, bodies, is_repeat, listed, outermost
from engine.editor.writing.mentions import Survey, after_moves, is_within
from engine.editor.writing.references import ReferenceUpdater, is_unseeded
from engine.editor.writing.spans import Keys, Plain, at, changed, texts_in
from engine.editor.writing.transforms import TransformText, check_unmoved, frame_of
from engine.editor.writing.value_writer import ValueWriter
from engine.geometry.geometry import Floats
from engine.scene.composer import name_as_seed
from engine.scene.description import Description
from engine.scene.entity import steps
from engine.scene.outline import merged
from engine.scene.reader import with_unsaved

_PLACING = ("Transform", "place", "repeat")


class SceneWriter(ValueWriter):
    """Sets values, and adds, copies, moves, renames and deletes entities, in the open file.

    Other files change only to follow an entity, and only those that the author `owns`.
    Each method raises UserError.
    """

    def add(self, parent: Steps, stem: str, body: Plain) -> Steps:
        self._check_takes_children(parent)
        name = self._free_name(parent, stem)
        self._texts.put(self._open, (*self._children_keys(parent), name), body)
        return *parent, name

    def duplicate(self, *paths: Steps) -> list[Steps]:
        copies: dict[Steps, Steps] = {}
        names: dict[Keys, str] = {}
        for path in outermost(paths):
            if (home := self._declaration(path)) is None or len(self._sources.stack(path)) > 1:
                copies[path] = self.add(path[:-1], path[-1], self._sources.body(path))
            else:
                names[home.keys] = self._free_name(path[:-1], path[-1])
                copies[path] = *path[:-1], names[home.keys]
        self._texts[self._open] = yaml_text.duplicate(self._texts[self._open], names)
        self._link(copies, self._connections_of(copies))
        return [*copies.values()]

    def delete(self, *paths: Steps) -> None:
        """Deletes entities, and all that names them."""
        going = outermost(paths)
        declared = {path for path in going if self._declaration(path)}
        self._references().delete(going, declared)
        self._add_removals([path for path in going if path not in declared])

    def rename(self, path: Steps, name: str) -> Steps:
        """Renames an entity and all that names it. One that another file declares is removed and copied."""
        name = unicodedata.normalize("NFC", name)
        if name == path[-1]:
            return path
        if steps(name) != (name,) or name == "<<":
            raise UserError(f"'{name}' cannot be a name" if name else "it needs a name")
        self._check_not_copy(path, "renamed")
        if (user := self._taken(path[:-1]).get(name)) is not None:
            raise UserError(f"the name '{name}' is taken in {user.name}")
        new, home = (*path[:-1], name), self._declaration(path)
        for body in self._repath({path: new}).values():
            self._texts.put(self._open, (*self._children_keys(path[:-1]), name), body)
        # The file's own `remove` comes too late to make room for a child, so the parent's must.
        removed, same = listed(self._texts.at(self._open, ("remove",))), literal("/".join(new))
        if home and path[1:] and same in removed:
            beside = *home.keys[:-2], "remove"
            self._texts.put(self._open, beside, [*listed(self._texts.at(self._open, beside)), literal(name)])
            self._texts.remove(self._open, ("remove", removed.index(same)) if removed[1:] else ("remove",))
        return new

    def move(self, paths: Sequence[Steps], parent: Steps, before: str | None = None) -> list[Steps]:
        """Puts entities under a parent, ahead of its child `before` or else last, keeping their places."""
        self._check_takes_children(parent)
        going = self._in_order(paths)
        for path in going:
            if parent[: len(path)] == path:
                raise UserError(f"{path[-1]} cannot go inside itself")
            if path[:-1] == parent and not self._declaration(path):
                source = self._sources.entity(path).origin.file.name
                raise UserError(f"{path[-1]} comes from {source}, and only that file can change its order")
        keys, names = self._children_keys(parent), [*self._sources.entity(parent).children]
        later = names[names.index(before) :] if before in names else []
        own = (name for name in later if (*parent, name) not in going and self._declaration((*parent, name)))
        return self._move(going, parent, frame_of(self._sources.scene.root, parent), keys, next(own, None))

    def group(self, paths: Sequence[Steps]) -> Steps:
        """Puts entities under a new one, which stands on the ground in the middle of them."""
        going, root = self._in_order(paths), self._sources.scene.root
        parent = going[0][:-1]
        while any(path[: len(parent)] != parent for path in going):
            parent = parent[:-1]
        self._check_takes_children(parent)
        name, frame, shift = self._free_name(parent, "Group"), frame_of(root, parent), np.eye(4)
        if all(map(self._stands_free, going)):
            centre = np.linalg.pinv(frame) @ np.mean([frame_of(root, path)[:, 3] for path in going], axis=0)
            shift[[0, 2], 3] = centre[[0, 2]].round(1)
        body = {"Transform": {"position": [*map(figure, shift[:3, 3])]}} if shift[:3, 3].any() else {}
        keys = self._children_keys(parent)
        # Where the first of them is written, so that their anchors still come before their aliases.
        first = next(
            (each for each in self._texts.at(self._open, keys) or () if (*parent, each) in going), None
        )
        self._insert(keys, first, ["\n".join(entry(name, body, 2))])
        self._move(going, (*parent, name), frame @ shift, (*keys, name, "children"), None)
        return *parent, name

    def as_text(self, paths: Sequence[Steps]) -> str:
        """Writes entities as YAML that stands by itself, with their comments and connections."""
        texts: dict[str, str] = {}
        moves: dict[Steps, Steps] = {}
        for path in self._in_order(paths):
            self._check_not_copy(path, "copied")
            name = _numbered(path[-1], texts)
            texts[name] = yaml_text.rename(self._entry(path, self._sources.body(path)), path[-1:], name)
            moves[path] = (name,)
        lines = "\n".join(texts.values()).split("\n")
        if connections := [_moved(each, moves) for each in self._connections_of(moves)]:
            lines = [
                "entities:",
                *("  " * bool(each) + each for each in lines),
                *entry("connections", connections, 2),
            ]
        return "\n".join(lines) + "\n"

    def paste(
        self, parent: Steps, texts: Mapping[str, str], connections: Sequence[Plain] = ()
    ) -> list[Steps]:
        """Adds entities, each given by its name and its YAML entry, and their connections."""
        self._check_takes_children(parent)
        names = {name: self._free_name(parent, name) for name in texts}
        new = [
            texts[old] if old == name else yaml_text.rename(texts[old], (old,), name)
            for old, name in names.items()
        ]
        self._insert(self._children_keys(parent), None, new)
        self._link(
            {(*above, old): (*parent, names[old]) for above in (parent, ()) for old in names}, connections
        )
        return [(*parent, name) for name in names.values()]

    def extract(self, path: Steps, file: Path, file_name: str) -> None:
        """Moves an entity's content to a new file, and makes it an instance of that, by `file_name`."""
        said = self._sources.stack(path)[0]
        if "instance" in self._sources.written(path).fields:
            raise UserError(f"{path[-1]} is a prop already")
        if (home := self._declaration(path)) is None or not isinstance(said, Description):
            raise UserError(f"{path[-1]} is not declared in this file; group it first")
        text = self._entry(path, self._sources.portable(said.body.plain(), file))
        content = [key for key in said.body.fields if key not in (*_PLACING, "groups", "visible")]
        if not content:
            raise UserError(f"{path[-1]} has nothing in it")
        parts = {key: entries.entry_text(text, (path[-1], key)) for key in content}
        if "children" in parts:
            parts["children"] = yaml_text.rename(parts["children"], ("children",), "entities")
        self.create(file, "\n".join(parts.values()) + "\n")
        first = next(iter(said.body.fields))
        self._insert(
            home.keys, first, [f"instance: {scalar(file_name)}"], [(*home.keys, key) for key in content]
        )
        self.checks.append(partial(check_unmoved, self._sources.scene, {}))

    def _connections_of(self, paths: Collection[Steps]) -> list[Plain]:
        """Those that act on one of some entities, on a part of it or on its group, or that listen to it."""
        groups = {
            name for path in paths for each in self._sources.entity(path).walk() for name in each.groups
        }
        return [
            each
            for each in self._sources.connections()
            if to_id(each.get("group")) in groups
            or any(is_within(end, path) for end in _ends(each).values() for path in paths)
        ]

    def _link(self, copies: Mapping[Steps, Steps], connections: Sequence[Plain]) -> None:
        """Points the paths among new copies at each other, and gives them their originals' connections."""
        plain, names = self._texts.at(self._open), {path[-1] for path in copies}
        homes = {path: next(bodies(plain, path)) for path in copies.values()}
        if any(
            names.intersection(steps(text)) for keys in homes.values() for text in texts_in(at(plain, keys))
        ):
            old = self._sources
            now = Sources(old.loader, old.scene, {**old.saved, self._open: self._texts[self._open].encode()})
            with with_unsaved(now.saved):
                survey = Survey(old.loader, self._open, self._path_fields)
            ReferenceUpdater(now, self._dependents, self._texts, [survey]).repoint(copies, homes)
        had, added = self._sources.connections() if connections else [], []
        for each in (_moved(each, copies) for each in connections):
            if not all(
                self._has(end) or any(is_within(end, path) for path in homes) for end in _ends(each).values()
            ):
                self._texts.note("without the connections to entities that this scene lacks")
            elif each not in had:
                added.append(each)
        if added:
            self._texts.put(
                self._open, ("connections",), [*listed(self._texts.at(self._open, ("connections",))), *added]
            )

    def _has(self, path: Steps) -> bool:
        with suppress(SceneError):
            return bool(self._sources.entity(path))
        return False

    def _move(
        self, paths: list[Steps], parent: Steps, frame: Floats, keys: Keys, before: str | None
    ) -> list[Steps]:
        """`frame` is the parent's matrix, and `keys` lead to its children in the open file."""
        moves, fields, scene = {path: path for path in paths}, {}, self._sources.scene
        for path in (each for each in paths if each[:-1] != parent):
            self._check_not_copy(path, "moved")
            # A new name is given while it is still among its old siblings.
            siblings = self._taken(path[:-1]).keys() - {path[-1]} if path[-1] in self._taken(parent) else ()
            moves[path] = *parent, self._free_name(parent, path[-1], siblings)
            shift = np.linalg.pinv(frame) @ frame_of(scene.root, path[:-1])
            fields[path] = TransformText(self._sources, path).shifted(shift)
            if fields[path] and (user := self._placed_later(path)):
                raise UserError(f"{user.name} gives {path[-1]} a place of its own, which would shift")
        homes = {path: home.keys for path in paths if (home := self._declaration(path))}
        override, self._override = self._override, True  # Other entities may use a param.
        for path in homes:
            for field, value in fields.get(path, {}).items():
                self.set(path, ("Transform", field), value)
        self._override = override
        bodies = self._repath({path: new for path, new in moves.items() if path != new})
        going = {path: (*home[:-1], moves[path][-1]) for path, home in homes.items()}
        texts = []
        for path, new in moves.items():
            if path in going:
                texts.append(entries.entry_text(self._texts[self._open], going[path]))
            else:
                placed = (at(bodies[path], ("Transform",)) or {}) | fields[path]
                texts.append(
                    "\n".join(entry(new[-1], bodies[path] | ({"Transform": placed} if placed else {}), 2))
                )
        self._insert(keys, before, texts, [*going.values()])
        self.checks.append(partial(check_unmoved, scene, moves))
        return [*moves.values()]

    def _repath(self, moves: Mapping[Steps, Steps]) -> dict[Steps, Plain]:
        """Updates all that names some entities. Those of other files are removed: it gives their copies."""
        bodies, merged_in = {}, []
        for path, new in moves.items():
            if not self._declaration(path):
                # The copy of a child is declared in an override, which may come after those that change it.
                merged_in += [path] if path[1:] or new[1:] else []
                body = self._sources.body(path, without=None if path in merged_in else self._open)
                is_renamed = "repeat" in body and path[-1] != new[-1]
                if is_renamed and is_unseeded(merged(self._sources.stack(path), "repeat")):
                    body = changed(body, ("repeat", "seed"), name_as_seed(path[-1]))
                bodies[path], source = body, self._sources.entity(path).origin.file
                self._texts.note(f"as a copy that no longer follows {source.name}")
        if moves:
            self._references().move(moves, merged_in)
        self._add_removals([*bodies])
        return bodies

    def _in_order(self, paths: Sequence[Steps]) -> list[Steps]:
        """The outermost, as the tree lists them."""
        above = self._sources.entity
        return sorted(
            outermost(paths),
            key=lambda path: [[*above(path[:n]).children].index(name) for n, name in enumerate(path)],
        )

    def _entry(self, path: Steps, body: Plain) -> str:
        """The entity's own text, if the open file has one, changed as little as it takes to say `body`."""
        if home := self._declaration(path):
            text = entries.entry_text(self._texts[self._open], home.keys, stands_alone=True)
            return yaml_text.put(text, path[-1:], body)
        return "\n".join(entry(path[-1], body, 2))

    def _insert(self, keys: Keys, before: str | None, texts: list[str], going: Sequence[Keys] = ()) -> None:
        self._texts[self._open] = entries.insert(self._texts[self._open], keys, before, texts, going)
        self._texts.remove_all(self._open, {(*each[:-1], entries.GAP): 0 for each in going})

    @cached_property
    def _surveys(self) -> list[Survey]:
        """The open file's, and those of the files that may build on it."""
        with with_unsaved(self._sources.saved):
            return [Survey(self._sources.loader, self._open, self._path_fields), *self._later_surveys]

    @cached_property
    def _later_surveys(self) -> list[Survey]:
        surveys = []
        for file in self._dependents.users:
            with suppress(SceneError), with_unsaved(self._sources.saved):
                surveys.append(Survey(self._sources.loader, file, self._path_fields))
        return surveys

    def _references(self) -> ReferenceUpdater:
        return ReferenceUpdater(self._sources, self._dependents, self._texts, self._surveys)

    def _placed_later(self, path: Steps) -> Path | None:
        """A file that builds on this one and puts the entity somewhere else."""
        for survey in self._later_surveys:
            for owner in survey.instances_of(self._open):
                for said in survey.stacks.get((*owner, *path), [])[1:]:
                    if (
                        isinstance(said, Description)
                        and said.body.fields.keys() & _PLACING
                        and said.body.origin.file not in self._sources.scene.files
                    ):
                        return said.body.origin.file
        return None

    def _stands_free(self, path: Steps) -> bool:
        """Whether nothing but its own Transform depends on where its parent is."""
        entity, guides = self._sources.entity(path), self._sources.loader.vocabulary.guides
        is_tied = entity.sources.keys() & {"place", "repeat"} or entity.components.keys() & guides
        return not is_tied and self._placed_later(path) is None

    def _check_takes_children(self, parent: Steps) -> None:
        if is_repeat(self._sources.entity(parent)):
            raise UserError("a repeat's copies are laid out for it; raise its count instead")

    def _check_not_copy(self, path: Steps, done: str) -> None:
        if any(is_repeat(self._sources.entity(path[:depth])) for depth in range(len(path))):
            raise UserError(f"a repeat's copies and their parts cannot be {done} one by one")

    def _children_keys(self, parent: Steps) -> Keys:
        home = self._home_for(parent, not parent)
        return *home.keys, "children" if home.keys else "entities"

    def _add_removals(self, paths: Sequence[Steps]) -> None:
        if paths:
            removed = listed(self._texts.at(self._open, ("remove",)))
            self._texts.put(self._open, ("remove",), [*removed, *(literal("/".join(each)) for each in paths)])

    @cached_property
    def _names(self) -> dict[Steps, dict[str, Path]]:
        return {}

    def _taken(self, parent: Steps) -> dict[str, Path]:
        """The names of an entity's children: here, in the scenes that build on this one, and just given."""
        if parent not in self._names:
            taken = self._names[parent] = {}
            for survey in self._later_surveys:
                parents = {(*owner, *parent) for owner in survey.instances_of(self._open)}
                taken |= {path[-1]: survey.file for path in survey.stacks if path and path[:-1] in parents}
            with suppress(SceneError):  # It may be new itself.
                taken |= dict.fromkeys(self._sources.entity(parent).children, self._open)
        return self._names[parent]

    def _free_name(self, parent: Steps, name: str, also_taken: Container[str] = ()) -> str:
        name = _numbered(name, self._taken(parent), also_taken)
        self._taken(parent)[name] = self._open
        return name


def _ends(connection: Plain) -> dict[str, Steps]:
    return {key: steps(text) for key in ("target", "from") if isinstance(text := connection.get(key), str)}


def _moved(connection: Plain, moves: Mapping[Steps, Steps]) -> Plain:
    ends = _ends(connection).items()
    return connection | {
        key: literal("/".join(new)) for key, old in ends if (new := after_moves(old, moves)) != old
    }


def _numbered(name: str, taken: Container[str], also_taken: Container[str] = ()) -> str:
    stem = re.sub(r"(?<=\D)\d+$", "", name)
    names = (f"{stem}{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken and each not in also_taken)
