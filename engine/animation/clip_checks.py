"""What can be wrong with a scene's models, though each file is sound."""

from collections.abc import Iterator

from engine.animation.actions import play_clip
from engine.assets.fields import read_model
from engine.errors import UserError
from engine.geometry.model import Model
from engine.meshes.rig import Attach
from engine.scene.entity import Entity
from engine.scene.problems import Problem
from engine.scene.scene import Scene
from engine.visuals import Mesh


def model_problems(scene: Scene) -> list[Problem]:
    """Finds each connection to a clip, and each `Attach` to a bone, that is not there."""
    return [each for owner in scene.root.walk() for each in (*_missing_clips(owner), *_missing_bones(owner))]


def _missing_clips(owner: Entity) -> Iterator[Problem]:
    for connection in owner.connections:
        for path in map("/".join, connection.paths if connection.action is play_clip else ()):
            try:
                _model_of(owner.find(path), f"'{path or '.'}' has no clips").clip(
                    connection.arguments.make().clip
                )
            except UserError as error:
                yield Problem(connection.origin or owner.origin, str(error), play_clip.name)


def _missing_bones(parent: Entity) -> Iterator[Problem]:
    for child in parent.children.values():
        if attach := child.components.get(Attach):
            try:
                _model_of(parent, "its parent has no bones").node(attach.make().bone)
            except UserError as error:
                yield Problem(child.source_of(Attach).fields["bone"].origin, str(error), "Attach.bone")


def _model_of(entity: Entity, lack: str) -> Model:
    mesh = entity.components.get(Mesh)
    if mesh is None or (file := mesh.make().file) is None:
        raise UserError(f"{lack}, since it has no Mesh with a `file`")
    return read_model(file)
