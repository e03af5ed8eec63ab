"""Reads and writes the open file's own `connections`. Other files' add to them, and stay as they are."""

from collections.abc import Iterator
from contextlib import suppress

from engine import Animation, Entity, Mesh, Origin, to_id
from engine.assets.fields import read_model
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.spans import Keys, Plain, at, changed
from engine.editor.writing.writer import SceneWriter
from engine.scene.entity import steps
from engine.scene.reader import read, with_unsaved
from engine.scene.source import Value

CONNECTIONS = "connections"


def own_connections(sources: Sources) -> Value:
    with with_unsaved(sources.saved):
        found = read(sources.scene.file).root.fields.get(CONNECTIONS)
    return found or Value(None, Origin(sources.scene.file))


def is_about(connection: Plain, sources: Sources, path: Steps) -> bool:
    """Tells whether a connection acts on an entity or listens to it. All are about the file's root."""
    named = [steps(connection[key]) for key in ("target", "from") if connection.get(key)]
    return not path or path in named or to_id(connection.get("group") or "") in sources.entity(path).groups


def set_connection(writer: SceneWriter, sources: Sources, keys: Keys, value: Plain) -> None:
    """Sets a connection, or a value in one. None takes it out, and whatever that leaves empty."""
    whole = {CONNECTIONS: own_connections(sources).plain() or []}
    while value is None and keys:
        *above, last = keys
        holder, keys = at(whole, tuple(above)) or {}, tuple(above)
        if isinstance(holder, list):
            value = [each for index, each in enumerate(holder) if index != last] or None
        else:
            value = {key: part for key, part in holder.items() if key != last} or None
    if keys:
        writer.set((), (CONNECTIONS,), changed(whole, keys, value)[CONNECTIONS])
    else:
        writer.reset((), (CONNECTIONS,))


def entity_paths(entity: Entity, path: Steps = ()) -> Iterator[str]:
    """Lists the paths that a connection is likely to name: not a repeat's copies, nor the parts of a prop."""
    yield "/".join(path) or "."
    if not is_repeat(entity) and not (path and "instance" in entity.sources):
        for name, child in entity.children.items():
            yield from entity_paths(child, (*path, name))


def clips_of(sources: Sources, target: str | None, action: str) -> tuple[str, ...]:
    """Lists the clips that `animate` or `play_clip` could play on an entity."""
    with suppress(LookupError):
        parts = sources.scene.root.find(target or ".").components
        if action == "animate":
            return tuple(parts[Animation].make().clips)
        if action == "play_clip" and (file := parts[Mesh].make().file):
            return tuple(read_model(file).clips)
    return ()
