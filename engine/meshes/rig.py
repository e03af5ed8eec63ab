"""Plays a model's clips, by giving its node a child for each limb and moving those."""

from dataclasses import replace
from typing import ClassVar

from engine.component import Component
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.geometry.geometry import NOTHING
from engine.geometry.model import ROOT, ModelClip
from engine.meshes.mesh_parts import texture_of
from engine.meshes.model_parts import Fitting, Part, dressed, kept_with_the_model
from engine.transform import Transform
from engine.visuals import Mesh, Surface
from engine.world import World

BUILT = "model-parts"
"""The group of the child that holds a model's limbs."""


class Rig:
    """The limbs and pieces of one node's model. The node's own `Mesh` draws nothing meanwhile."""

    def __init__(self, node: Node, fitting: Fitting) -> None:
        self.node, self.fitting = node, fitting
        self.once: tuple[ModelClip, float] | None = None
        """A clip that plays in place of the mesh's own, and how far into it."""
        self._looping: ModelClip | None = None
        self._posed: tuple[ModelClip | None, float] = None, 0
        position, scale = (each.tolist() for each in fitting.placing)
        name = "Model" if "Model" not in node.children else node.world.free_name("Model")
        top = node.world.spawn(name, Transform(position, scale=scale), parent=node, groups=[BUILT])
        self._limbs = {ROOT: top}
        for number, limb in enumerate(fitting.model.limbs):
            self._limbs[number] = node.world.spawn(f"Limb {number}", parent=self._limbs[limb.parent])
        self._rest()
        self._pieces = [
            (node.world.spawn(f"Piece {number}", Surface(geometry=shape), parent=self._limbs[limb]), color)
            for number, (limb, (shape, color)) in enumerate(_parts(fitting))
        ]
        node.add(Surface(geometry=NOTHING))

    def follow(self, mesh: Mesh) -> None:
        """Takes the mesh's look and its clip."""
        self._looping = self.fitting.model.clip(mesh.clip) if mesh.clip else None
        plain = replace(mesh, file=None, image=None, clip=None, height=None, stand=False)
        red, green, blue = mesh.color
        for piece, color in self._pieces:
            piece.add(replace(plain, color=(red * color[0], green * color[1], blue * color[2])))

    def pose(self, clock: float) -> None:
        clip, time = self.once or (self._looping, 0)
        if clip and clip.seconds and not self.once:
            mesh = self.node[Mesh]
            time = (clock * mesh.clip_speed / clip.seconds + mesh.clip_phase) % 1 * clip.seconds
        if clip is not self._posed[0]:
            self._rest()
        elif time == self._posed[1]:
            return
        self._posed = clip, time
        for channel in clip.channels if clip else ():
            setattr(self._limbs[channel.limb].transform, channel.field, channel.at(time))

    def remove(self) -> None:
        if self.node.alive:
            self.node.discard(Surface)
        if self._limbs[ROOT].alive:
            self._limbs[ROOT].remove()

    def _rest(self) -> None:
        for number, limb in enumerate(self.fitting.model.limbs):
            at, (x, y, z, pitch, yaw, roll, width, height, depth) = self._limbs[number].transform, limb.rest
            at.position, at.rotation, at.scale = (x, y, z), (pitch, yaw, roll), (width, height, depth)


@kept_with_the_model
def _parts(fitting: Fitting) -> list[tuple[int, Part]]:
    return [(piece.limb, part) for piece in fitting.model.pieces for part in dressed(piece, fitting)]


def _has_clip(node: Node) -> bool:
    return node.alive and (mesh := node.get(Mesh)) is not None and mesh.clip is not None


class Rigs(Component):
    """Keeps, on a world's root, a rig for each model that has been asked to play a clip."""

    authored: ClassVar[bool] = False
    changed: dict[Node, None]
    rigs: dict[Node, Rig]

    @classmethod
    def of(cls, world: World) -> "Rigs":
        return world.root.get(cls) or world.root.add(cls(changed=world.watch(), rigs={}))

    def pose(self, clock: float) -> None:
        """Puts every model where its clip has it at this time."""
        if self.changed:
            for node in [each for each in self.changed if each in self.rigs or _has_clip(each)]:
                self._notice(node)
            self.changed.clear()
        for rig in self.rigs.values():
            rig.pose(clock)

    def rig(self, node: Node) -> Rig:
        """Gives the rig that poses a node's model. Raises UserError if it has no model."""
        self._notice(node)
        if node not in self.rigs:
            raise UserError(f"'{node.path}' has no clips, since it has no Mesh with a `file`")
        return self.rigs[node]

    def _notice(self, node: Node) -> None:
        mesh = node.get(Mesh) if node.alive else None
        fitting = Fitting.of(mesh, texture_of(mesh)) if mesh and mesh.file else None
        if node in self.rigs and self.rigs[node].fitting != fitting:
            self.rigs.pop(node).remove()
        if mesh and fitting:
            if node not in self.rigs:
                self.rigs[node] = Rig(node, fitting)
            self.rigs[node].follow(mesh)
