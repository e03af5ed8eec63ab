"""What an edit has changed in a scene's tree, so that only those branches need spawning again."""

from collections.abc import Collection

from engine import Animation, Entity
from engine.editor.writing.locations import Steps
from engine.scene.scene import is_below_any

Branches = dict[Steps, list[Entity]]
"""The versions of each branch that differs: one if it has come or gone, or else two."""


def changed_branches(old: Entity | None, new: Entity | None) -> Branches:
    """Finds the smallest branches that hold every difference. The empty path is the whole tree."""
    if old is new:
        return {}
    if old and new and _is_alike(old, new):
        below: Branches = {}
        for name in {**old.children, **new.children} if old.children is not new.children else ():
            found = changed_branches(old.children.get(name), new.children.get(name))
            below |= {(name, *path): versions for path, versions in found.items()}
        is_held = below and Animation in new.components  # which keeps hold of the nodes below it
        if not is_held and _wiring(old, below) == _wiring(new, below):
            return below
    return {(): [each for each in (old, new) if each]}


def _is_alike(old: Entity, new: Entity) -> bool:
    """Whether they spawn the same node. Components go by their text, since not all can be compared."""
    if (old.placement, old.visible, old.groups, [*old.components]) != (
        new.placement,
        new.visible,
        new.groups,
        [*new.components],
    ):
        return False
    pairs = ((old.source_of(kind), new.source_of(kind)) for kind in new.components)
    return all(a is b or (a.origin.file, a.plain()) == (b.origin.file, b.plain()) for a, b in pairs)


def _wiring(entity: Entity, changed: Collection[Steps]) -> object:
    """What of its connections would outlive those branches. One that listens to them matches nothing."""
    return [
        (each.signal, each.action, vars(each.arguments.make()), each.source, paths)
        if not is_below_any(each.source, changed)
        else object()
        for each in entity.connections
        if (paths := [path for path in each.paths if not is_below_any(path, changed)])
        or is_below_any(each.source, changed)
    ]
