"""Writes a skinned character: a bean in a cap, 1.3 m tall, who faces +z. `python -m tests.bean_model OUT.glb`

Its clips are idle, walk and wave, in which it blinks by a morph target. It carries things on `hand.r` or
`hand.l`, and `Cap` is a part that can be hidden.
"""

import math
import sys
from pathlib import Path

import numpy as np

from engine.geometry import shapes
from engine.geometry.geometry import NORMAL, POSITION, Geometry, merge
from engine.values import rgb
from tests.gltf_files import Gltf

BONES = {"hips": (None, (0, 0.42, 0)), "chest": ("hips", (0, 0.7, 0)), "head": ("chest", (0, 0.95, 0))}
"""Each bone's parent, and its place in the model."""
for _side, _x in (("l", 1), ("r", -1)):
    BONES |= {
        f"arm.{_side}": ("chest", (0.27 * _x, 0.78, 0)),
        f"elbow.{_side}": (f"arm.{_side}", (0.36 * _x, 0.63, 0)),
        f"hand.{_side}": (f"elbow.{_side}", (0.43 * _x, 0.47, 0)),
        f"leg.{_side}": ("hips", (0.13 * _x, 0.42, 0)),
        f"knee.{_side}": (f"leg.{_side}", (0.13 * _x, 0.24, 0)),
        f"foot.{_side}": (f"knee.{_side}", (0.13 * _x, 0.08, 0)),
    }
CLIPS = {"idle": 3.0, "walk": 0.8, "wave": 1.2}
"""How long each lasts."""
KEYS = 25
_GREEN, _DARK, _RED, _WHITE, _INK = "#8fd14f", "#5fa338", "#e0483a", "#fffaf0", "#2a2238"
_EYES = 0.99


def _at(shape: Geometry, *place: float) -> Geometry:
    vertices = shape.vertices.copy()
    vertices[:, POSITION] += place
    return Geometry(vertices, shape.triangles)


def _limb(*bones: str) -> Geometry:
    joints = np.array([BONES[name][1] for name in bones])
    path = np.transpose([np.interp(np.linspace(0, 2, 7), range(3), axis) for axis in joints.T])
    return shapes.tube([tuple(point) for point in path], 0.09, 1, 16)


def _body() -> list[tuple[Geometry, str, tuple[str, ...]]]:
    """Each shape, its colour, and the bones that it follows, from the top down."""
    turns = np.linspace(0, math.pi, 15)
    profile = np.transpose(
        [np.sin(turns) ** 0.7 * (0.31 + 0.025 * np.cos(turns)), 0.77 - 0.46 * np.cos(turns)]
    )
    smile = [(0.085 * x, 0.84 + 0.035 * x * x, 0.3 - 0.014 * x * x) for x in np.linspace(-1, 1, 7)]
    spine = "head", "chest", "hips"
    found = [(shapes.lathe(profile, 20), _GREEN, spine), (shapes.tube(smile, 0.026, 1, 8), _INK, spine)]
    for side, x in (("l", 1), ("r", -1)):
        arm, leg = (
            [f"{name}.{side}" for name in each]
            for each in (("arm", "elbow", "hand"), ("leg", "knee", "foot"))
        )
        found += [
            (_limb(*arm), _DARK, (*arm,)),
            (_limb(*leg), _DARK, (*leg,)),
            (_at(shapes.sphere((0.16, 0.16, 0.16), 12), *BONES[arm[2]][1]), _WHITE, (arm[2],)),
            (_at(shapes.sphere((0.18, 0.14, 0.29), 12), 0.13 * x, 0.07, 0.05), _RED, (leg[2],)),
        ]
    return found


def _eyes() -> list[tuple[Geometry, str, tuple[str, ...]]]:
    return [
        (_at(shapes.sphere(size, 16), 0.095 * x, _EYES, z), color, ("head",))
        for x in (1, -1)
        for size, z, color in (((0.15, 0.18, 0.08), 0.245, _WHITE), ((0.075, 0.1, 0.05), 0.275, _INK))
    ]


def _cap() -> list[tuple[Geometry, str, tuple[str, ...]]]:
    crown, peak = shapes.dome((0.48, 0.2, 0.48), 16), shapes.sphere((0.36, 0.04, 0.36), 12)
    return [(_at(crown, 0, 1.2, 0), _RED, ("head",)), (_at(peak, 0, 1.12, 0.2), _RED, ("head",))]


def vertices(part: list[tuple[Geometry, str, tuple[str, ...]]]) -> tuple[Geometry, np.ndarray, np.ndarray]:
    """Merges a part, and gives each vertex's linear colour and its weight for every bone."""
    colors, weights = [], []
    for shape, color, bones in part:
        heights = shape.vertices[:, POSITION][:, 1]
        colors.append(np.tile(np.power(rgb(color), 2.2), (len(heights), 1)))
        weights.append(np.zeros((len(heights), len(BONES))))
        levels = [-BONES[name][1][1] for name in bones]
        for name, own in zip(bones, np.eye(len(bones)), strict=True):
            weights[-1][:, [*BONES].index(name)] = np.interp(-heights, levels, own)
    return merge([shape for shape, *_ in part]), np.concatenate(colors), np.concatenate(weights)


PARTS = {"Body": _body, "Eyes": _eyes, "Cap": _cap}


def pose(clip: str, share: float) -> tuple[dict[str, tuple[float, float, float]], float]:
    """Gives each bone's turn about x, y and z in degrees, and how far the hips rise."""
    sin, cos = math.sin(share * math.tau), math.cos(share * math.tau)
    if clip == "walk":
        turns = {"hips": (4, -6 * sin, 0), "chest": (3, 12 * sin, 3 * cos), "head": (-4, -6 * sin, 0)}
        for side, x in (("l", 1), ("r", -1)):
            lifted = max(0, x * cos)
            turns |= {
                f"leg.{side}": (-38 * x * sin - 18 * lifted, 0, 0),
                f"knee.{side}": (8 + 60 * lifted, 0, 0),
            }
            turns |= {f"arm.{side}": (40 * x * sin, 0, 0), f"elbow.{side}": (-30 + 15 * x * sin, 0, 0)}
        return turns, 0.01 - 0.05 * sin * sin
    turns = {"chest": (2 * sin, 0, 2 * cos), "head": (-3 * sin, 8 * cos, 0), "arm.l": (0, 0, 5 * sin)}
    turns |= {"arm.r": (0, 0, -5 * sin), "elbow.l": (-15, 0, 0), "elbow.r": (-15, 0, 0)}
    if clip == "wave":
        swing = math.sin(2 * share * math.tau)
        turns |= {"arm.r": (0, 0, -90), "elbow.r": (0, 0, -25 + 25 * swing), "chest": (0, 0, -7)}
    return turns, 0.006 * sin - 0.006


def quaternion(degrees: tuple[float, float, float]) -> np.ndarray:
    """Of a turn about the axis that the three angles make."""
    angle = math.radians(math.hypot(*degrees))
    return np.append(np.radians(degrees) / 2 * np.sinc(angle / math.tau), math.cos(angle / 2))


def in_parent(name: str) -> np.ndarray:
    parent, place = BONES[name]
    return np.subtract(place, BONES[parent][1] if parent else 0.0)


def bean(blinks: bool = True) -> Gltf:
    gltf, names = Gltf(), [*BONES]
    gltf.json |= {"meshes": [], "nodes": []}
    for name in names:
        below = [number for number, each in enumerate(names) if BONES[each][0] == name]
        gltf.add(
            "nodes",
            {"name": name, "translation": in_parent(name).tolist()} | ({"children": below} if below else {}),
        )
    unbind = np.tile(np.eye(4), (len(names), 1, 1))
    unbind[:, 3, :3] = [np.negative(place) for _, place in BONES.values()]
    gltf.add("skins", {"joints": [*range(len(names))], "inverseBindMatrices": gltf.accessor(unbind)})
    parts = {}
    for name, part in PARTS.items():
        shape, colors, weights = vertices(part())
        points, joints = shape.vertices[:, POSITION], np.argsort(-weights, axis=1)[:, :4]
        attributes = {
            "POSITION": gltf.accessor(points, min=points.min(0).tolist(), max=points.max(0).tolist()),
            "NORMAL": gltf.accessor(shape.vertices[:, NORMAL]),
            "COLOR_0": gltf.accessor(colors),
            "JOINTS_0": gltf.accessor(joints, "uint8"),
            "WEIGHTS_0": gltf.accessor(np.take_along_axis(weights, joints, 1)),
        }
        primitive = {"attributes": attributes, "indices": gltf.accessor(shape.triangles.ravel(), "uint16")}
        if name == "Eyes" and blinks:
            primitive["targets"] = [{"POSITION": gltf.accessor((_EYES - points) * (0, 0.9, 0))}]
        mesh = gltf.add("meshes", {"primitives": [primitive]})
        parts[name] = gltf.add("nodes", {"name": name, "mesh": mesh, "skin": 0})
    gltf.json["scenes"] = [{"nodes": [0, *parts.values()]}]
    for clip, seconds in CLIPS.items():
        times, poses = np.linspace(0, seconds, KEYS), [pose(clip, share) for share in np.linspace(0, 1, KEYS)]
        gltf.clip(
            clip, 0, "translation", times, [np.add(in_parent("hips"), (0, rise, 0)) for _, rise in poses]
        )
        for name in poses[0][0]:
            gltf.channel(
                names.index(name), "rotation", times, [quaternion(turns[name]) for turns, _ in poses]
            )
        if blinks and clip == "idle":
            gltf.channel(parts["Eyes"], "weights", [0, 2.5, 2.6, 2.7], [0, 0, 1, 0])
    return gltf


if __name__ == "__main__":
    bean().save(Path(sys.argv[1]))
