"""What can be wrong with a scene's models, though each file is sound."""

from collections.abc import Iterator
from functools import cache

from engine.actions import play_clip
from engine.assets import read_model
from engine.errors import UserError
from engine.scene.entity import Entity
from engine.scene.problems import Problem, SceneError
from engine.scene.scene import Scene
from engine.visuals import Mesh

MOST_TRIANGLES = 8_000_000
"""In all of a scene's models, with each copy counted, and each side of a two-sided face."""


def check_models(scene: Scene) -> None:
    """Raises SceneError for too many triangles, or a connection to a clip that is not there."""
    problems: list[Problem] = []
    triangles, read = 0, cache(read_model)
    for entity in _walk(scene.root):
        if entity.connections:
            problems += _missing_clips(entity)
        written = entity.sources.get("Mesh")
        if written is None or "file" not in written.fields or triangles > MOST_TRIANGLES:
            continue
        if (file := entity.components[Mesh].make().file) is not None:
            triangles += read(file).triangles
            if triangles > MOST_TRIANGLES:
                cause = f"with this, the scene's models pass the limit of {MOST_TRIANGLES:,} triangles"
                problems.append(Problem(written.fields["file"].origin, cause, "Mesh.file"))
    if problems:
        raise SceneError(problems, scene.files)


def _walk(root: Entity) -> list[Entity]:
    found = [root]
    for entity in found:
        found += entity.children.values()
    return found


def _missing_clips(owner: Entity) -> Iterator[Problem]:
    for connection in owner.connections:
        for path in map("/".join, connection.paths if connection.action is play_clip else ()):
            mesh = owner.find(path).components.get(Mesh)
            try:
                if mesh is None or (file := mesh.make().file) is None:
                    raise UserError(f"'{path or '.'}' has no clips, since it has no Mesh with a `file`")
                read_model(file).clip(connection.arguments.make().clip)
            except UserError as error:
                yield Problem(connection.origin or owner.origin, str(error), play_clip.name)
