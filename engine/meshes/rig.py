"""Plays models' clips, and keeps the nodes that are attached to their bones in place."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import ClassVar

import numpy as np

from engine.component import Component, Watched
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.geometry.geometry import Floats, unit
from engine.geometry.model import Model, ModelNode
from engine.geometry.skeleton import ModelClip
from engine.maths.easing import smooth
from engine.meshes.mesh_parts import texture_of
from engine.meshes.model_parts import Fitting, Part, moving_parts
from engine.scene.local_events import NodeEvent
from engine.visuals import Mesh
from engine.world import World

CLIP_FINISHED = Signal[NodeEvent]("clip_finished", "A model's clip that does not loop came to its end.")

_AT_REST = ModelClip(())


class Attach(Watched):
    """Carries its node on a bone of its parent's model. Its `Transform` is then from that bone, in metres."""

    moves: ClassVar[bool] = True
    bone: str
    """The name of a bone or a part, as in the model's file."""


class Posed(Component):
    """What the renderer draws for a model that has played a clip, in place of the model at rest."""

    authored: ClassVar[bool] = False
    parts: list[Part] = field(repr=False)
    texels: Floats = field(compare=False, repr=False)
    """Rows of four numbers: one for each morph weight, the last first, and then three for each bone."""
    weights: int
    """How many of those rows are weights."""
    reach: float = field(default=0, compare=False)
    """No vertex is farther than this from the node."""


@dataclass
class _Layer:
    """A clip that is playing, or the rest pose. It fades in over the layers that came before it."""

    clip: ModelClip | None
    began: float
    fade: float
    speed: float = 1
    phase: float = 0
    repeats: bool = True
    lead: float = 0
    """Seconds that it is ahead of the clock's own count."""
    held: float | None = None
    """Its time, if `play_clip` sets that."""

    def time(self, clock: float) -> float:
        if self.held is not None or not self.clip or not (seconds := self.clip.seconds):
            return self.held or 0
        share = (clock * self.speed + self.lead) / seconds + self.phase
        return (share % 1 if self.repeats else min(max(share, 0), 1)) * seconds

    def share(self, clock: float) -> float:
        return smooth(gone / self.fade) if 0 <= (gone := clock - self.began) < self.fade else 1


class Rig:
    """What one node's model is playing."""

    def __init__(self, rigs: "Rigs", node: Node, fitting: Fitting) -> None:
        self._rigs, self._node, self._mesh = rigs, node, node[Mesh]
        self._loop = _Layer(self._wanted(fitting.model), 0, 0, self._mesh.clip_speed * self._mesh.clip_loop)
        self._loop.repeats, self._ended = self._mesh.clip_loop, False
        self.action: object = None
        """Stands for the last `play_clip`."""
        self.layers = [self._loop]
        self.fitting, self.frame = fitting, fitting.frame
        self.posed: Posed | None = None

    def follow(self, fitting: Fitting) -> None:
        """Takes up what has changed in the node's `Mesh`."""
        mesh, loop, rigs = self._node[Mesh], self._loop, self._rigs
        replaced, self._mesh = mesh is not self._mesh, mesh
        if fitting != self.fitting:
            self.fitting, self.frame, self.posed = fitting, fitting.frame, None
        if (clip := self._wanted(fitting.model)) is not loop.clip:
            self._loop = _Layer(clip, rigs.clock, 0 if replaced else mesh.clip_fade, 0, 0, mesh.clip_loop)
            self._ended = False
            if self.layers[-1] is loop:
                self.layers.append(self._loop)
        loop = self._loop
        loop.phase = mesh.clip_phase
        if clip and not rigs.by_clock_alone and not (replaced and mesh.clip_loop):
            # So that a new clip starts at its start, and a new speed is no jump.
            loop.lead = loop.time(rigs.clock) - loop.phase * clip.seconds - rigs.clock * mesh.clip_speed
        loop.speed, loop.repeats = mesh.clip_speed, mesh.clip_loop
        if self.posed is None and (clip or Posed in self._node):
            self._show()

    def report_end(self) -> None:
        """Emits `CLIP_FINISHED` if the mesh's clip has just played once through."""
        loop = self._loop
        if loop.clip and loop.speed and not loop.repeats:
            end = loop.clip.seconds if loop.speed > 0 else 0
            before, self._ended = self._ended, abs(loop.time(self._rigs.clock) - end) < 1e-9
            if self._ended and not before and self._node.alive:
                self._node.world.signals.emit(CLIP_FINISHED, NodeEvent(self._node))

    def hold(self, clip: ModelClip, time: float) -> None:
        """Shows a clip at some time, in place of the mesh's own, until `release`."""
        if self.layers[-1] is self._loop:
            self.layers.append(_Layer(clip, self._rigs.clock, self._mesh.clip_fade))
        self.layers[-1].held = time
        if self.posed is None and self._rigs.rigs.get(self._node) is self:
            self._show()

    def release(self) -> None:
        """Goes back to the mesh's own clip."""
        if self.layers[-1] is not self._loop:
            self._loop = replace(self._loop, began=self._rigs.clock, fade=self._mesh.clip_fade)
            self.layers.append(self._loop)

    def _wanted(self, model: Model) -> ModelClip | None:
        return model.clip(self._mesh.clip) if self._mesh.clip else None

    def _show(self) -> None:
        skeleton = self.fitting.model.skeleton
        if len(skeleton.bone_limbs):
            weights = skeleton.weights
            texels = np.zeros((weights + 3 * len(skeleton.bone_limbs), 4), np.float32)
            self.posed = self._node.add(
                Posed(parts=moving_parts(self.fitting), texels=texels, weights=weights)
            )
            _pose([self], self._rigs.clock)


class Rigs(Component):
    """Keeps, on a world's root, a rig for each model that has clips or carries a node."""

    authored: ClassVar[bool] = False
    changed: dict[Node, None]
    rigs: dict[Node, Rig] = field(default_factory=dict)
    attached: dict[Node, tuple[Rig, ModelNode]] = field(default_factory=dict)
    clock: float = 0
    by_clock_alone: bool = False
    """Whether a loop's pose must not depend on when it was chosen."""

    @classmethod
    def of(cls, world: World) -> "Rigs":
        return world.root.get(cls) or world.root.add(cls(changed=world.watch(paint=False, visibility=False)))

    def pose(self, clock: float, by_clock_alone: bool = False) -> None:
        """Puts every model where its clips have it at this time. Copies of one model are posed together."""
        self.by_clock_alone = by_clock_alone
        if self.changed:
            self._notice_changes()
        self.clock = clock
        if not self.rigs:
            return
        carriers: dict[Rig, list[tuple[Node, ModelNode]]] = defaultdict(list)
        for node, (rig, bone) in self.attached.items():
            carriers[rig].append((node, bone))
        alike: dict[Model, list[Rig]] = defaultdict(list)
        for rig in self.rigs.values():
            if rig.posed or rig in carriers:
                alike[rig.fitting.model].append(rig)
        for rigs in alike.values():
            limbs = _pose(rigs, clock)
            if carried := [(at, *each) for at, rig in enumerate(rigs) for each in carriers.get(rig, ())]:
                places = np.array([limbs[bone.limb, at] for at, _, bone in carried])
                places = places @ np.array([bone.offset for *_, bone in carried])
                places[:, :3, :3] = unit(places[:, :3, :3].swapaxes(1, 2)).swapaxes(1, 2)
                carried[0][1].world.transforms.mount([node.row for _, node, _ in carried], places)
        for rig in [*self.rigs.values()]:
            rig.report_end()

    def rig(self, node: Node) -> Rig:
        """Gives the rig that poses a node's model. Raises UserError if it has no model."""
        self._notice(node, needed=True)
        if node not in self.rigs:
            raise UserError(f"'{node.path}' has no clips, since it has no Mesh with a `file`")
        return self.rigs[node]

    def _notice_changes(self) -> None:
        changed = {
            node: None
            for node in self.changed
            if node in self.rigs or node in self.attached or _may_rig(node)
        }
        self.changed.clear()
        for node in changed:
            self._notice(node)
        carried = [
            each for parent in changed if parent.alive for each in parent.children.values() if Attach in each
        ]
        for node in (*changed, *carried):
            if self.attached.pop(node, None) and node.alive:
                node.world.transforms.mount([node.row], np.eye(4))
            if node.alive and (attach := node.get(Attach)) and (parent := node.parent):
                self._notice(parent, needed=True)
                if rig := self.rigs.get(parent):  # or else it has been put down
                    with _naming(node):
                        self.attached[node] = rig, rig.fitting.model.node(attach.bone)

    def _notice(self, node: Node, needed: bool = False) -> None:
        mesh = node.get(Mesh) if node.alive else None
        fitting = Fitting.of(mesh, texture_of(mesh)) if mesh and mesh.file else None
        if node in self.rigs and (fitting is None or fitting.model is not self.rigs[node].fitting.model):
            del self.rigs[node]
            if node.alive:
                node.discard(Posed)
        with _naming(node):
            if fitting and fitting.hide and node not in self.rigs:
                fitting.model.shown(fitting.hide)
            if mesh and fitting and (needed or mesh.clip or fitting.model.clips or node in self.rigs):
                if node not in self.rigs:
                    self.rigs[node] = Rig(self, node, fitting)
                self.rigs[node].follow(fitting)


@contextmanager
def _naming(node: Node) -> Iterator[None]:
    """Says which node an error is about, since the line that set a wrong name has long since run."""
    try:
        yield
    except UserError as error:
        raise UserError(f"'{node.path}': {error}") from None


def _may_rig(node: Node) -> bool:
    return node.alive and (Attach in node or ((mesh := node.get(Mesh)) is not None and mesh.file is not None))


def _pose(rigs: list[Rig], clock: float) -> Floats:
    """Poses copies of one model, and returns the matrices of their limbs."""
    model = rigs[0].fitting.model
    skeleton, count = model.skeleton, len(rigs)
    poses = _blended(rigs, clock)
    limbs = skeleton.limbs(poses, np.array([rig.frame for rig in rigs], np.float32))
    bones, weights = skeleton.bones(limbs)[..., :3, :], poses[:, ::-1][:, : skeleton.weights]
    texels = np.hstack([weights[..., None].repeat(4, 2), bones.swapaxes(0, 1).reshape(count, -1, 4)])
    centres, halves = model.bone_boxes
    corners = abs(bones.reshape(len(bones), count * 3, 4) @ centres[..., None])
    corners += abs(bones.reshape(len(bones), count * 3, 4)) @ halves[..., None]
    reaches = np.linalg.norm(corners.max(0, initial=0).reshape(count, 3), axis=1)
    for rig, own, reach in zip(rigs, texels, reaches.tolist(), strict=True):
        if rig.posed:
            rig.posed.texels, rig.posed.reach = own, reach
    return limbs


def _blended(rigs: list[Rig], clock: float) -> Floats:
    """Gives each rig's pose, from its lowest layer up. Rigs that play one clip are sampled together."""
    skeleton = rigs[0].fitting.model.skeleton
    depths: dict[int, dict[ModelClip | None, list[tuple[int, float, float]]]] = defaultdict(dict)
    for row, rig in enumerate(rigs):
        for depth in range(len(rig.layers) - 1, 0, -1):
            if rig.layers[depth].share(clock) == 1:
                del rig.layers[:depth]
                break
        for depth, layer in enumerate(rig.layers):
            depths[depth].setdefault(layer.clip, []).append((row, layer.time(clock), layer.share(clock)))
    poses = np.empty((len(rigs), len(skeleton.rest)), np.float32)
    for depth, clips in depths.items():
        for clip, players in clips.items():
            rows, times, shares = map(np.array, zip(*players, strict=True))
            sampled = (clip or _AT_REST).sample(skeleton.rest, times)
            poses[rows] = skeleton.mixed(poses[rows], sampled, shares) if depth else sampled
    return poses
