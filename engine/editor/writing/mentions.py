"""Every place where a scene's files name one of its entities."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from engine import Origin, SceneLoader
from engine.editor.writing.locations import Steps, copy_stack
from engine.editor.writing.spans import Keys, Plain
from engine.scene import limits
from engine.scene.composer import instance_of
from engine.scene.description import PathEdit, Stack
from engine.scene.entity import steps
from engine.scene.loading import Loading
from engine.scene.outline import Outline, Outliner, merged
from engine.scene.problems import refusal
from engine.scene.source import Value

EACH = "/"
"""As a step of a path, every copy of a repeat. As a key, every entry. No name can be this."""


class PathField(NamedTuple):
    """Marks a component's field that holds an entity's path."""

    keys: tuple[str, ...]
    start: Literal["self", "parent", "root", "parent-or-root", "above"]
    """Where the path starts. For the last two, it is the nearest that has such an entity."""
    blank: Plain = None
    """The value that names nothing."""


ENGINE_PATH_FIELDS = (
    PathField(("Animation", "clips", EACH, "keys", EACH, "target"), "self"),
    PathField(("Follow", "target"), "root", ""),
    *(PathField((kind, "to"), "above", "") for kind in ("FixedJoint", "HingeJoint", "SpringJoint")),
)


class Mention(NamedTuple):
    kind: Literal["declaration", "override", "remove", "connection", "along", "field"]
    text: str
    origin: Origin
    start: Steps
    """The entity that the path in `text` starts from."""
    holder: Steps
    """The entity whose description has it."""
    keys: Keys = ()
    """From the holder to the value. For a connection, from its `record`."""
    record: Value | None = None
    """The connection, component, `place` or `repeat` that it is in."""
    blank: Plain = None
    lookup: str = ""
    """Where the path is looked for, as a `PathField`'s `start` says."""

    @property
    def path(self) -> Steps:
        return *self.start, *steps(self.text)

    def names(self, target: Steps) -> bool:
        """Tells whether one of the steps that it spells out is that entity."""
        return len(self.start) < len(target) and is_within(self.path, target)


def is_within(path: Steps, target: Steps) -> bool:
    """Tells whether a path is `target` or lies below it."""
    return len(path) >= len(target) and all(
        step in (own, EACH) for own, step in zip(path, target, strict=False)
    )


def after_moves(path: Steps, moves: Mapping[Steps, Steps]) -> Steps:
    """Finds what a path becomes when some entities get new paths."""
    for old, new in moves.items():
        if path[:1] == old[:1] and is_within(path, old):
            return *(path[n] if step == EACH else step for n, step in enumerate(new)), *path[len(old) :]
    return path


class Survey:
    """Reads a scene as the loader does, but builds nothing, so a scene with mistakes can be surveyed too.

    A repeat has one copy called EACH, and any that is overridden. Raises SceneError past a limit.
    """

    def __init__(self, loader: SceneLoader, file: Path, path_fields: Sequence[PathField]) -> None:
        self.file = file
        self.stacks: dict[Steps, Stack] = {}
        self.outlines: dict[Steps, Outline] = {}
        self.mentions: list[Mention] = []
        self._vocabulary, self._path_fields = loader.vocabulary, path_fields
        self._outliner = Outliner(Loading(loader.vocabulary, loader.search))
        self._unsure: list[Mention] = []
        self._visit((), instance_of(file, {}), is_copy=False)
        self.mentions += map(self._settled, self._unsure)
        self.mentions += self._alongs()

    def instances_of(self, file: Path) -> list[Steps]:
        """Lists the entities that are made from a file, or from one that extends it."""
        return [path for path in self.outlines if file in self.files_at(path)]

    def spelling(self, name: str) -> Sequence[Mention]:
        """Lists the mentions that have a name as one of their steps."""
        return self._by_step.get(name, ())

    @cached_property
    def _by_step(self) -> dict[str, list[Mention]]:
        found: dict[str, list[Mention]] = {}
        for mention in self.mentions:
            for name in set(steps(mention.text)):
                found.setdefault(name, []).append(mention)
        return found

    def files_at(self, path: Steps) -> list[Path]:
        """Lists the files that an entity is an instance of. The weakest comes first."""
        return [each.body.origin.file for each in self.outlines[path].descriptions if each.is_file]

    def declared_at(self, path: Steps) -> Origin | None:
        """Finds where an entity is declared. None if there is no such entity, or it has been removed."""
        first = self.stacks[path][0] if path in self.stacks else None
        return None if first is None or isinstance(first, PathEdit) else first.body.origin

    def _visit(self, path: Steps, stack: Stack, is_copy: bool) -> None:
        if len(self.stacks) > limits.ENTITIES or len(path) > limits.NESTING:
            raise refusal(Origin(self.file), f"{self.file.name} is over the limits of a scene")
        self.stacks[path] = stack
        if not is_copy and merged(stack, "repeat"):
            self.outlines[path] = Outline()
            for name in dict.fromkeys(
                [EACH, *(each.steps[0] for each in stack if isinstance(each, PathEdit))]
            ):
                self._visit((*path, name), copy_stack(stack, name), is_copy=True)
            return
        outline = self.outlines[path] = self._outliner.outline(stack)
        self.mentions += [
            *_structure(path, outline),
            *_connections(path, outline),
            *self._fields(path, outline),
        ]
        for name, below in outline.children.items():
            self._visit((*path, name), below, is_copy=False)

    def _fields(self, path: Steps, outline: Outline) -> Iterator[Mention]:
        for (name, *pattern), start, blank in self._path_fields:
            if (component := outline.components.get(name)) is not None:
                base = {"self": path, "root": ()}.get(start, path[:-1])
                for keys, value in _matching(component, pattern, (name,)):
                    found = Mention(
                        "field", str(value.data), value.origin, base, path, keys, component, blank, start
                    )
                    if start in ("parent-or-root", "above"):  # its siblings may be still to come
                        self._unsure.append(found)
                    else:
                        yield found

    def _settled(self, mention: Mention) -> Mention:
        depths = range(len(mention.start), 0, -1)[: None if mention.lookup == "above" else 1]
        tried = (mention._replace(start=mention.start[:depth]) for depth in depths)
        return next((each for each in tried if self._has(each.path)), mention._replace(start=()))

    def _has(self, path: Steps) -> bool:
        return any(len(each) == len(path) and is_within(each, path) for each in self.stacks)

    def _alongs(self) -> Iterator[Mention]:
        for path, stack in self.stacks.items():
            for key in ("place", "repeat"):
                record = merged(stack, key)
                is_copy = path and (*path[:-1], EACH) in self.stacks
                if record is None or is_copy or (along := record.fields.get("along")) is None:
                    continue
                text, starts = str(along.data), (path[:depth] for depth in reversed(range(len(path))))
                start = next((each for each in starts if self._is_guide((*each, *steps(text)))), None)
                if start is not None:
                    yield Mention(
                        "along", text, along.origin, start, path, (key, "along"), record, None, "above"
                    )

    def _is_guide(self, path: Steps) -> bool:
        names = self.outlines[path].components if path in self.outlines else ()
        return any(self._vocabulary.components[name] in self._vocabulary.guides for name in names)


def _structure(path: Steps, outline: Outline) -> Iterator[Mention]:
    for body, _, is_file in outline.descriptions:
        for key in ("entities" if is_file else "children", "overrides"):
            for text, origin in body.fields[key].keys.items() if key in body.fields else ():
                yield Mention("override" if key == "overrides" else "declaration", text, origin, path, path)
        for each in body.fields["remove"].listed if "remove" in body.fields else ():
            yield Mention("remove", str(each.data), each.origin, path, path)


def _connections(path: Steps, outline: Outline) -> Iterator[Mention]:
    for record in (each for listed in outline.connections for each in listed.body.listed):
        for key in ("target", "from"):
            for keys, value in _matching(record, [key], ()):
                yield Mention("connection", str(value.data), value.origin, path, path, keys, record)


def _matching(value: Value, pattern: Sequence[str], keys: Keys) -> Iterator[tuple[Keys, Value]]:
    """The scalars that some keys lead to."""
    if not pattern:
        if isinstance(value.data, str):
            yield keys, value
        return
    for key, part in value.parts():
        if pattern[0] in (key, EACH):
            yield from _matching(part, pattern[1:], (*keys, key))
