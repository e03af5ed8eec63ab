"""The shapes that scenes model with. Solids are centred on the origin."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from engine.geometry.geometry import (
    NORMAL,
    POSITION,
    RIM,
    SWAY,
    Floats,
    Geometry,
    build,
    cross,
    floor,
    grid,
    merge,
    stretched,
    triangulate,
    unit,
    with_axis,
)
from engine.values import Vec3

_CREASE = math.cos(math.radians(50))
# Each face of a box as (right, up, out).
FACES = np.array(
    [
        [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
        [(-1, 0, 0), (0, 1, 0), (0, 0, -1)],
        [(0, 0, -1), (0, 1, 0), (1, 0, 0)],
        [(0, 0, 1), (0, 1, 0), (-1, 0, 0)],
        [(1, 0, 0), (0, 0, -1), (0, 1, 0)],
        [(1, 0, 0), (0, 0, 1), (0, -1, 0)],
    ],
    float,
)


@lru_cache(8)
def _cube(steps: int) -> tuple[Geometry, Floats, Floats]:
    """A cube's grids, with each vertex's corner signs and its face's (right, up) axes."""
    bend = np.tan(np.linspace(0, math.pi / 4, steps + 1))
    lean = np.concatenate([-bend[::-1], bend])
    side = np.repeat([-1.0, 1.0], steps + 1)

    def spread(values: Floats, face: Floats) -> Floats:
        return np.asarray(values[None, :, None] * face[0] + values[:, None, None] * face[1] + face[2])

    signs = [spread(side, face) for face in FACES]
    normals = [unit(spread(lean, face)) for face in FACES]
    cube = merge(
        [grid(sign + normal, normal, sign[..., :2]) for sign, normal in zip(signs, normals, strict=True)]
    )
    return cube, np.reshape(signs, (-1, 3)), np.repeat(FACES[:, :2], len(side) ** 2, axis=0)


def box(size: Vec3, radius: float, segments: int) -> Geometry:
    half = np.array(size) / 2
    radius = min(radius, float(half.min()))
    cube, signs, axes = _cube(max(1, segments // 10) if radius else 0)
    normals = cube.vertices[:, NORMAL]
    positions = signs * (half - radius) + normals * radius
    return build(positions, normals, np.einsum("nij,nj->ni", axes, positions + half), cube.triangles)


def _outline_normals(points: Floats) -> tuple[Floats, Floats, Floats]:
    """Points, their normals (to the right of travel) and the distance along; sharp corners are doubled."""
    points = np.concatenate([points[:1], points[1:][np.abs(points[1:] - points[:-1]).max(1) > 1e-9]])
    steps = points[1:] - points[:-1]
    edges = unit(steps[:, ::-1] * (1, -1))
    before, after = np.concatenate([edges[:1], edges]), np.concatenate([edges, edges[-1:]])
    sharp = (before * after).sum(1) < _CREASE
    smooth = unit(before + after)
    pairs = np.where(sharp[:, None, None], np.array([before, after]).swapaxes(0, 1), smooth[:, None])
    keep = sharp[:, None] | (True, False)
    along = np.append(0, np.cumsum(np.hypot(*steps.T)))
    return np.repeat(points, 1 + sharp, axis=0), pairs[keep], np.repeat(along, 1 + sharp)


def lathe(profile: ArrayLike, segments: int, arc: float = 360) -> Geometry:
    """Turns (radius, height) points about y. A part turn is centred on +z."""
    outline = np.asarray(profile, float)
    radii, heights = outline.T
    if ((radii[1:] + radii[:-1]) * np.diff(heights)).sum() < 0:  # listed from the top down
        outline = outline[::-1]
    points, normals, along = _outline_normals(outline)
    normals[(points[:, 0] < 1e-9) & (np.abs(normals[:, 1]) > 0.8), 0] = 0
    angles = np.radians(np.linspace(-arc / 2, arc / 2, max(3, round(segments * arc / 360)) + 1))
    circle = np.array([np.sin(angles), np.cos(angles)]).T

    def turn(pairs: Floats) -> Floats:
        return with_axis(pairs[:, :1, None] * circle, 1, pairs[:, 1:])

    uv = np.stack(np.broadcast_arrays(angles * radii.max(), along[:, None]), -1)
    return grid(turn(points), turn(unit(normals)), uv)


def _quarter(segments: int) -> Floats:
    """A unit quarter circle from the equator to the top."""
    angles = np.linspace(0, math.pi / 2, max(2, segments // 4) + 1)
    return np.stack([np.cos(angles), np.sin(angles)], 1)


@lru_cache(32)
def _ball(segments: int, arc: float) -> Geometry:
    top = _quarter(segments) / 2
    return lathe(np.vstack([top[::-1] * (1, -1), top]), segments, arc)


def sphere(size: Vec3, segments: int, arc: float = 360) -> Geometry:
    return stretched(_ball(segments, arc), size)


def dome(size: Vec3, segments: int, arc: float = 360) -> Geometry:
    profile = np.vstack([(0, 0), _quarter(segments)]) * (0.5, 1) - (0, 0.5)
    return stretched(lathe(profile, segments, arc), size)


def capsule(size: Vec3, segments: int) -> Geometry:
    width, height, depth = size
    top = _quarter(segments) * (width / 2, min(width, height) / 2) + (0, max(0, height - width) / 2)
    return stretched(lathe(np.vstack([top[::-1] * (1, -1), top]), segments), (1, 1, depth / width))


def cylinder(size: Vec3, taper: float, radius: float, segments: int, arc: float = 360) -> Geometry:
    width, height, depth = size
    radius = min(radius, width / 2 * min(1, taper), height / 2)
    corner = _quarter(8) * radius if radius else np.zeros((1, 2))
    low = corner[::-1] * (1, -1) + (width / 2 - radius, radius - height / 2)
    high = corner + np.array((width / 2 * taper - radius, height / 2 - radius))
    profile = np.vstack([(0, -height / 2), low, high, (0, height / 2)])
    return stretched(lathe(profile, segments, arc), (1, 1, depth / width))


def torus(size: Vec3, segments: int, arc: float = 360) -> Geometry:
    width, thickness, depth = size
    angles = np.linspace(0, math.tau, max(8, segments // 2) + 1)
    ring = np.stack([np.cos(angles), np.sin(angles)], 1) * thickness / 2 + ((width - thickness) / 2, 0)
    return stretched(lathe(ring, round(segments * 1.5), arc), (1, 1, depth / width))


def rock(size: Vec3, segments: int, seed: int) -> Geometry:
    """A lumpy ball: boulders when faceted; bushes, tree tops and clouds when not."""
    ball = _ball(segments, 360)
    vertices = ball.vertices.copy()
    waves = np.sin(np.arange(1, 13).reshape(3, 4) * (seed * 1.7 + 12.9898)) * 9
    lumps = np.sin(vertices[:, POSITION] @ waves + seed).mean(1, keepdims=True)
    vertices[:, POSITION] *= 1 + 0.26 * lumps
    return stretched(Geometry(vertices, ball.triangles), size)


def extrusion(outline: ArrayLike, depth: float) -> Geometry:
    """Gives an (x, y) polygon a thickness along z."""
    points = np.asarray(outline, float)
    if (points[:, 0] * np.roll(points[:, 1], -1) - points[:, 1] * np.roll(points[:, 0], -1)).sum() < 0:
        points = points[::-1]
    caps = triangulate(points)
    front = build(with_axis(points, 2, depth / 2), (0, 0, 1), points, caps)
    back = build(with_axis(points, 2, -depth / 2), (0, 0, -1), points, caps[:, ::-1])
    rim, normals, along = _outline_normals(np.vstack([points, points[:1]]))
    ends = (-depth / 2, depth / 2)
    sides = grid(
        np.array([with_axis(rim, 2, z) for z in ends]),
        np.array([with_axis(normals, 2, 0)] * 2),
        np.array([[np.full_like(along, z), along] for z in ends]).swapaxes(1, 2),
    )
    return merge([front, back, sides])


def tube(path: ArrayLike, diameter: float, taper: float, segments: int) -> Geometry:
    """A round bar through 3D points, closed at both ends."""
    points = np.asarray(path, float)
    points = points[np.append(True, np.diff(points, axis=0).any(1))]  # a repeated point has no heading
    steps = np.diff(points, axis=0)
    headings = unit(np.vstack([unit(steps), (0, 0, 0)]) + np.vstack([(0, 0, 0), unit(steps)]))
    side = np.eye(3)[np.abs(headings[0]).argmin()]
    sides = []
    for heading in headings:  # carried along the path, so that the bar never twists
        side = unit(side - heading * (side @ heading))
        sides.append(side)
    angles = np.linspace(0, math.tau, max(4, segments // 2) + 1)[None, :, None]
    across = np.array(sides)
    out = across[:, None] * np.cos(angles) + cross(headings, across)[:, None] * np.sin(angles)
    along = np.append(0, np.cumsum(np.linalg.norm(steps, axis=1)))
    radii = diameter / 2 * (1 + (taper - 1) * along / max(along[-1], 1e-9))
    rings = points[:, None] + out * radii[:, None, None]
    tips = [np.broadcast_to(headings[end] * sign, out[:1].shape) for end, sign in ((0, -1), (-1, 1))]
    positions = np.vstack([points[0] + tips[0] * radii[0] / 2, rings, points[-1] + tips[1] * radii[-1] / 2])
    uv = np.stack(np.broadcast_arrays(angles[..., 0] * diameter / 2, np.pad(along, 1, "edge")[:, None]), -1)
    return grid(positions, np.vstack([tips[0], out, tips[1]]), uv)


def plane(size: Vec3, squares: int = 1) -> Geometry:
    if squares > 1:
        x, z = np.meshgrid(np.linspace(-0.5, 0.5, squares + 1), np.linspace(0.5, -0.5, squares + 1))
        positions = np.stack([x * size[0], 0 * x, z * size[2]], -1)
        return grid(positions, np.broadcast_to((0, 1, 0), positions.shape), positions[..., ::2])
    return floor(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (size[0] / 2, size[2] / 2))


@lru_cache(16)
def _circle(segments: int) -> Geometry:
    return lathe([(0.5, 0), (0, 0)], segments * 2)


def disc(size: Vec3, segments: int) -> Geometry:
    flat = stretched(_circle(segments), size)
    positions = flat.vertices[:, POSITION]
    level = build(positions, (0, 1, 0), positions[:, ::2], flat.triangles)
    level.vertices[:, RIM] = positions.any(1)
    return level


def flag(size: Vec3, taper: float) -> Geometry:
    """A two-sided cloth that hangs from the origin toward +x, free at its far edge."""
    along = np.linspace(0, 1, 7)
    heights = np.outer([-0.5, 0.5], 1 + (taper - 1) * along) * size[1]
    positions = np.stack(np.broadcast_arrays(along * size[0], heights, 0.0), -1)
    faces = [(positions, 1.0), (positions[::-1], -1.0)]
    cloth = merge([grid(face, np.array([0, 0, out]), face[..., :2]) for face, out in faces])
    from_pole, _, _ = cloth.vertices[:, POSITION].T
    cloth.vertices[:, SWAY] = from_pole / size[0]
    return cloth
