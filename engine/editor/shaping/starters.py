"""First values for what the mouse adds, large enough to be seen and then dragged into shape."""

import numpy as np
from numpy.typing import ArrayLike

from engine import Animation, Area, Collider, Mesh, Travel, to_id
from engine.editor.editor import Editor
from engine.editor.picking import extent
from engine.editor.writing.formatting import figure, restated
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.spans import Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from engine.scene.entity import node_at
from engine.scene.layouts import Placement

_POINTS = {
    "extrusion": [["-0.5", "-0.5"], ["0.5", "-0.5"], ["0.5", "0.2"], ["0", "0.5"], ["-0.5", "0.2"]],
    "lathe": [["0.5", "-0.5"], ["0.25", "0"], ["0.4", "0.3"], ["0", "0.5"]],
}


def figures(amounts: ArrayLike, digits: int = 2) -> list[str]:
    return [figure(each, digits) for each in np.asarray(amounts, float).tolist()]


def placement_of(sources: Sources, path: Steps) -> Placement:
    """Gives where an entity stands before anything moves it. For a repeat, that is its first copy's."""
    entity = sources.entity(path)
    first = next(iter(entity.children.values()), entity) if is_repeat(entity) else entity
    return first.placement or Placement()


def box_of(editor: Editor, path: Steps) -> Floats:
    """Measures an entity, or a repeat's first copy, from its own origin and at its own scale."""
    node, sources = (
        node_at(editor.live.preview.root, "/".join(path)),
        editor.live.sources,
    )
    first = next(iter(node.children.values()), node) if is_repeat(sources.entity(path)) else node
    return np.asarray(extent(first) * np.abs(placement_of(sources, path).scale))


def breadth_of(editor: Editor, path: Steps) -> float:
    """Gives a round distance at which two copies of an entity stand clear of each other."""
    low, high = box_of(editor, path)
    return float(f"{max((high - low)[::2].max() * 1.25, (high - low)[1] / 3, 0.01):.2g}")


def starter(editor: Editor, path: Steps, kind: type) -> Plain:
    """Gives the fields with which a component that is added does something at once."""
    sources = editor.live.sources
    if kind in (Area, Collider) and Mesh.__name__ not in sources.written(path).fields:
        low, high = box_of(editor, path) / np.maximum(np.abs(placement_of(sources, path).scale), 1e-9)
        offset = figures((low + high) / 2)
        return {"size": figures(np.maximum(high - low, 0.01))} | (
            {"offset": offset} if offset != ["0"] * 3 else {}
        )
    if kind not in (Travel, Animation):
        return {}
    yaw = editor.camera.yaw  # across the picture
    way = np.array([np.cos(yaw), 0, np.sin(yaw)]) * max(
        3 * breadth_of(editor, path), editor.camera.distance / 10
    )
    here, there = figures(start := placement_of(sources, path).position), figures(start + way.round(1))
    if kind is Travel:
        return {"path": [here, there]}
    keys = [{"at": time, "position": place} for time, place in (("0", here), ("2", there), ("4", here))]
    return {"playing": "move", "clips": {"move": {"loop": "true", "keys": keys}}}


def with_points(writer: SceneWriter, sources: Sources, path: Steps, shape: str) -> None:
    """Gives a mesh the points that its new shape needs, unless it has some."""
    mesh = at(sources.written(path).plain(), ("Mesh",)) or {}
    if to_id(shape) in _POINTS and not mesh.get("points"):
        writer.set(path, ("Mesh", "points"), _POINTS[to_id(shape)])
    elif to_id(shape) == "tube" and not mesh.get("path"):
        own = sources.entity(path).components.get(Mesh)
        bend = np.array([(-2, 0, 0), (0, 1, 0), (2, 0, 0)]) * (own.make().size[0] if own else 1)
        writer.set(path, ("Mesh", "path"), list(map(figures, bend)))


def stay_put(writer: SceneWriter, sources: Sources, path: Steps, lost: str) -> None:
    """Writes the `Transform` that keeps an entity where its `place` or its `repeat` had it."""
    entity, now = sources.entity(path), placement_of(sources, path)
    if lost == "place" and is_repeat(entity) and entity.slot:
        now = now.within(entity.slot)
    for field, amounts in (("position", now.position), ("rotation", now.rotation)):
        old = at(sources.written(path).plain(), ("Transform", field)) or ["0"] * 3
        if (new := [restated(*each, 2) for each in zip(old, amounts, strict=True)]) != old:
            writer.set(path, ("Transform", field), new)
