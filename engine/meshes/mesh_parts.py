"""Turns `Mesh` components into geometry, making each distinct shape once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.assets.scene_shader import read_shader
from engine.files.bitmap import read_bitmap
from engine.geometry import shapes
from engine.geometry.geometry import POSITION, SWAY, Geometry, faceted, floor, stretched
from engine.geometry.material import BLANK, Texture, Wrap
from engine.geometry.wrapping import Wrapping, pictured
from engine.meshes.model_parts import Fitting, Part, outer_shapes, standing_parts
from engine.values import SMALLEST, Vec2, Vec3
from engine.visuals import WHITE, Mesh, segments_of, squares_of

_WRAPPINGS: dict[str, Wrapping] = {
    "sphere": "along", "dome": "along", "rock": "along",
    "capsule": "around", "cylinder": "around", "cone": "around", "torus": "around", "lathe": "around",
}  # fmt: skip
_pictured = lru_cache(1024)(pictured)


class ShapeKey(NamedTuple):
    """The fields of a mesh that decide its triangles."""

    shape: str
    size: Vec3
    round: float
    taper: float
    arc: float
    points: tuple[Vec2, ...]
    path: tuple[Vec3, ...]
    segments: int
    faceted: bool
    seed: int


def parts_of(mesh: Mesh, detail: float = 1.0, made: Geometry | None = None) -> list[Part]:
    """Builds a mesh's geometries. `detail` scales curves' segments; `made` replaces the mesh's shape."""
    if made is None and mesh.file is not None:
        return standing_parts(Fitting.of(mesh, texture_of(mesh)))
    shape = made or _make(_key_of(mesh, detail))
    # A blank picture gives a shader its coordinates.
    blank = BLANK if mesh.shader and read_shader(mesh.shader).reads_uv else None
    if (texture := texture_of(mesh) or blank) is not None:
        how: Wrapping = "along" if made else _WRAPPINGS.get(mesh.shape, "faces")
        shape = _pictured(shape, texture, how, mesh.image_repeat)
    return [(shape, WHITE)]


def solid_parts(mesh: Mesh) -> tuple[Geometry, ...]:
    """The triangles that a collider takes: each once, with a model at rest."""
    return outer_shapes(Fitting.of(mesh)) if mesh.file is not None else (_make(_key_of(mesh, 1)),)


def _key_of(mesh: Mesh, detail: float) -> ShapeKey:
    x, y, z = mesh.size  # which code or an animation may take to zero
    is_flat = mesh.shape == "plane" or (mesh.shape == "box" and not mesh.round)  # so one serves at any detail
    segments = squares_of(mesh) if is_flat else 0 if mesh.shape == "extrusion" else segments_of(mesh, detail)
    return ShapeKey(
        mesh.shape, (x or SMALLEST, y, z), mesh.round, mesh.taper, mesh.arc, mesh.points, mesh.path,
        segments, mesh.faceted, mesh.seed,
    )  # fmt: skip


def texture_of(mesh: Mesh) -> Texture | None:
    if mesh.image is None:
        return None
    across, down = mesh.image_repeat
    wrap: tuple[Wrap, Wrap] = "repeat" if across > 1 else "clamp", "repeat" if down > 1 else "clamp"
    return Texture(read_bitmap(mesh.image, mesh.backing), wrap, mesh.blocky)


@lru_cache(1500)
def _make(key: ShapeKey) -> Geometry:
    made = _build(key)
    if key.shape != "flag":
        low, high = made.bounds[:, 1]
        _, heights, _ = made.vertices[:, POSITION].T
        made.vertices[:, SWAY] = np.square((heights - low) / max(high - low, 1e-6))
    return faceted(made) if key.faceted else made


def _build(key: ShapeKey) -> Geometry:
    size, segments = key.size, key.segments
    match key.shape:
        case "box":
            return shapes.box(size, key.round, segments)
        case "sphere":
            return shapes.sphere(size, segments, key.arc)
        case "dome":
            return shapes.dome(size, segments, key.arc)
        case "capsule":
            return shapes.capsule(size, segments)
        case "cylinder":
            return shapes.cylinder(size, key.taper, key.round, segments, key.arc)
        case "cone":
            return shapes.cylinder(size, 0, 0, segments, key.arc)
        case "torus":
            return shapes.torus(size, segments, key.arc)
        case "rock":
            return shapes.rock(size, segments, key.seed)
        case "lathe":
            return stretched(shapes.lathe(key.points, segments, key.arc), size)
        case "extrusion":
            return shapes.extrusion(np.multiply(key.points, size[:2]), size[2])
        case "tube":
            return shapes.tube(key.path, size[0], key.taper, segments)
        case "plane":
            return floor(np.multiply(key.points, size[::2])) if key.points else shapes.plane(size, segments)
        case "disc":
            return shapes.disc(size, segments)
        case "flag":
            return shapes.flag(size, key.taper)
    raise ValueError(f"unknown shape '{key.shape}'")
