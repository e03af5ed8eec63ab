"""Turns a glTF file's animations and skins into a skeleton and its clips."""

from collections.abc import Sequence

import numpy as np

from engine.assets.gltf import limits, schema
from engine.assets.gltf.hierarchy import Hierarchy
from engine.assets.gltf.source import Source, damaged, pick
from engine.errors import UserError
from engine.geometry.geometry import Floats
from engine.geometry.model import ModelNode
from engine.geometry.skeleton import LIMB, ROOT, Channel, ModelClip, Numbers, Skeleton
from engine.maths.matrices import decompose
from engine.values import to_id

FARTHEST = 1e9


class Rigging:
    """Finds the limbs and the morph weights that clips move, and gathers the bones that vertices follow."""

    def __init__(self, source: Source, tree: Hierarchy) -> None:
        self._source, self._tree, document = source, tree, source.document
        keyed = {(each.target.node, each.target.path) for one in document.animations for each in one.channels}
        moving = {number for number, path in keyed if path in LIMB.widths}
        limits.at_most(len(moving), limits.MOST_MOVING, "nodes that its clips move")
        self._parents, self._between, self._rest = [ROOT], [np.eye(4)], [0.0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
        self._bones: dict[tuple[int, bytes], int] = {}
        self._times: dict[int, Floats] = {}
        self.limbs = np.full(len(document.nodes) + 1, ROOT)
        self.offsets = np.tile(np.eye(4), (len(self.limbs), 1, 1))
        """The limb that each node is on, and its place in that. The last stands for no node."""
        for number in tree.order:
            parent = tree.parents.get(number, -1)
            self.limbs[number], self.offsets[number] = (
                self.limbs[parent],
                self.offsets[parent] @ tree.local[number],
            )
            if number in moving:
                if not abs(self.offsets[number]).max() < FARTHEST:
                    raise damaged(f"node {number} is impossibly far away")
                self.limbs[number], self.offsets[number] = len(self._parents), np.eye(4)
                self._parents.append(self.limbs[parent])
                self._between.append(self.offsets[parent])
                self._rest += _rest_of(document.nodes[number], tree.local[number])
        self.first_weights: dict[int, int] = {}
        """For each node that a clip morphs, where its weights start among a pose's."""
        self._weights = 0
        for number in tree.shown:
            if (number, "weights") in keyed and (count := len(self.weights(number))):
                self.first_weights[number], self._weights = self._weights, self._weights + count
        limits.at_most(self._weights, limits.MOST_WEIGHTS, "morph targets that its clips move")

    def weights(self, number: int) -> tuple[float, ...]:
        """Gives a node's default weight for each morph target of its mesh."""
        if (node := self._source.document.nodes[number]).mesh is None:
            return ()
        mesh = pick(self._source.document.meshes, node.mesh, "mesh")
        count = len(mesh.primitives[0].targets) if mesh.primitives else 0
        return ((node.weights or mesh.weights) + (0.0,) * count)[:count]

    def joints(self, number: int) -> tuple[Numbers, Floats]:
        """Gives the limb of each joint of a skin, and the matrix that takes vertices into that limb."""
        skin = pick(self._source.document.skins, number, "skin")
        limits.at_most(len(joints := list(skin.joints)), limits.MOST_JOINTS, "joints in one skin")
        pick(self._source.document.nodes, max(joints), "node")
        self._source.spend(len(joints) * 16)
        if skin.inverse_bind_matrices is None:
            return self.limbs[joints], self.offsets[joints]
        unbind = self._source.floats(skin.inverse_bind_matrices, 16, rows=np.arange(len(joints)))
        return self.limbs[joints], self.offsets[joints] @ unbind.reshape(-1, 4, 4).transpose(0, 2, 1)

    def bone(self, limb: int, offset: Floats) -> int:
        """Numbers a bone. Meshes often have a skin each, all alike, and those then share their bones."""
        number = self._bones.setdefault((limb, offset.astype(np.float32).tobytes()), len(self._bones))
        limits.at_most(len(self._bones), limits.MOST_BONES, "joints and moving parts or more")
        return number

    def skeleton(self) -> Skeleton:
        return Skeleton(
            np.array(self._parents),
            np.array(self._between, np.float32),
            np.pad(np.array(self._rest, np.float32), (0, self._weights)),
            np.array([limb for limb, _ in self._bones], np.intp),
            np.frombuffer(b"".join(offset for _, offset in self._bones), np.float32).reshape(-1, 4, 4),
        )

    def nodes(self) -> tuple[ModelNode, ...]:
        """Lists the nodes in the tree's order. One with no name takes its mesh's."""
        document, parents = self._source.document, self._tree.parents
        places = {number: place for place, number in enumerate(self._tree.order)}
        found = []
        for number in places:
            node, parent = document.nodes[number], places[parents[number]] if number in parents else -1
            name = (
                node.name or (node.mesh is not None and pick(document.meshes, node.mesh, "mesh").name) or ""
            )
            found.append(ModelNode(name, parent, self.limbs.item(number), self.offsets[number]))
        return tuple(found)

    def clips(self) -> dict[str, ModelClip]:
        """Reads the clips. One that is damaged spoils no other, and is refused only when it is asked for."""
        animations, clips = self._source.document.animations, {}
        names = _distinct([each.name or str(number) for number, each in enumerate(animations)])
        for name, animation in zip(names, animations, strict=True):
            try:
                found = [self._channel(animation, channel) for channel in animation.channels]
                clips[name] = ModelClip(tuple(filter(None, found)))
            except UserError as error:
                self._source.spend(0)  # past the limit, the whole model is refused
                clips[name] = ModelClip((), str(error))
        return clips

    def _channel(self, animation: schema.GltfAnimation, channel: schema.GltfChannel) -> Channel | None:
        source, node, path = self._source, channel.target.node, channel.target.path
        if node is None or not (path in LIMB.widths or (path == "weights" and node in self.first_weights)):
            return None
        pick(source.document.nodes, node, "node")
        curve = pick(animation.samplers, channel.sampler, "animation sampler")
        if (times := self._times.get(curve.input)) is None:
            if (np.diff(times := source.floats(curve.input, 1)[:, 0]) < 0).any():
                raise damaged("its times run backward")
            self._times[curve.input] = times
        cubic = curve.interpolation == "CUBICSPLINE"
        width = LIMB.widths.get(path) or len(self.weights(node))
        values = source.floats(curve.output, 1 if path == "weights" else width)
        if values.size != len(times) * width * (3 if cubic else 1):
            raise damaged("its keys do not match their times")
        values = values.reshape(-1, width)
        if path == "weights":
            first = len(self._rest) + self.first_weights[node]
            values[slice(1, None, 3) if cubic else slice(None)] -= self.weights(node)
        else:
            first = self.limbs.item(node) * LIMB.width + LIMB[path].start
        return Channel(first, path, curve.interpolation, times, values)


def _rest_of(node: schema.GltfNode, local: Floats) -> list[float]:
    """glTF forbids a matrix on a node that a clip moves, but some exporters write one."""
    if node.matrix is None:
        return [*node.translation, *node.rotation, *node.scale]
    position, angles, scale = decompose(local)
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(angles) / 2), np.cos(np.radians(angles) / 2)
    x, y = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz
    return [*position, x, y, cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz, *scale]


def _distinct(names: Sequence[str]) -> list[str]:
    """Numbers the repeats of a name: Walk, Walk 2, Walk 3."""
    taken, last, found = set(map(to_id, names)), dict[str, int](), []
    for name in names:
        if name in last:
            while to_id(numbered := f"{name} {last[name]}") in taken:
                last[name] += 1
            taken.add(to_id(numbered))
        found.append(numbered if name in last else name)
        last.setdefault(name, 2)
    return found
