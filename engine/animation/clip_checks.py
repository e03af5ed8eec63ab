"""What can be wrong with a scene's models, though each file is sound."""

from collections.abc import Iterator

from engine.animation.actions import play_clip
from engine.assets.fields import read_model
from engine.errors import UserError
from engine.scene.entity import Entity
from engine.scene.problems import Problem
from engine.scene.scene import Scene
from engine.visuals import Mesh


def model_problems(scene: Scene) -> list[Problem]:
    """Finds each connection to a clip that is not there."""
    return [problem for entity in scene.root.walk() for problem in _missing_clips(entity)]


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
