"""Which shape a collider or an area has: its own, or its mesh's."""

from functools import lru_cache

from engine.ecs.tree import Node
from engine.errors import UserError
from engine.geometry.geometry import NOTHING, Geometry
from engine.maths.vector import shifted
from engine.meshes.mesh_parts import solid_parts
from engine.meshes.rig import Attach
from engine.physics.components import Body, Collider, Volume, is_exact
from engine.physics.convex import Block, Frustum
from engine.physics.frame import Matrix
from engine.physics.shapes import Shape, Triangles
from engine.physics.solid import Solid
from engine.values import SMALLEST, Vec3
from engine.visuals import Mesh, Surface

NO_SIZE = "has no size: give it a `size`, or give its entity a Mesh"
NO_SHAPE = "has no shape: give its entity a Collider with a `size`, or a Mesh"

Fit = tuple[Shape, Matrix]
"""A shape, and its place in its node's frame."""


def fit(volume: Volume, mesh: Mesh | None, made: Geometry | None = None) -> Fit:
    """Chooses a volume's shape.

    `made` geometry replaces the mesh's. Raises ValueError if there is no size.
    """
    if volume.size is not None and volume.shape != "mesh":
        return _exact(volume.shape or "box", volume.size, volume.offset)
    if made is not None and made is not NOTHING:  # which a model has while its limbs draw it
        triangles = _triangles((made,))
    elif mesh is None:
        raise ValueError(NO_SIZE)
    elif volume.shape is None and is_exact(mesh):
        return _exact(mesh.shape, mesh.size, volume.offset, mesh.round, mesh.taper)
    else:
        triangles = _triangles(solid_parts(mesh))
    low, high = triangles.bounds[:3], triangles.bounds[3:]
    x, y, z = (max(each, 1e-3) for each in shifted(high, low, -1))
    if volume.shape not in (None, "mesh"):
        return _exact(str(volume.shape), (x, y, z), shifted(volume.offset, shifted(low, high), 0.5))
    width, height, depth = volume.size or (x, y, z)
    return triangles, Matrix.of(volume.offset, scale=(width / x, height / y, depth / z))


def fit_of(node: Node, volume: Volume) -> Fit:
    surface = node.get(Surface)
    return fit(volume, node.get(Mesh), surface.geometry if surface else None)


def matrix_of(node: Node | None, known: dict[Node, Matrix] | None = None) -> Matrix:
    """Gives a node's place in the world. `known` remembers ancestors from one call to the next."""
    if node is None:
        return Matrix()
    known = {} if known is None else known
    if node not in known:
        transform = node.transform
        local = Matrix.of(transform.position, transform.rotation, transform.scale)
        if Attach in node:  # its transform is from a bone, which only the store knows of
            above = Matrix(*map(tuple, node.world.transforms.frame(node.row)[:3].T.tolist()))
        else:
            above = matrix_of(node.parent, known)
        known[node] = above @ local
    return known[node]


def solid_of(node: Node, volume: Volume, known: dict[Node, Matrix] | None = None) -> Solid | None:
    """Places a node's volume where it is now. Raises UserError if it has no size."""
    try:
        shape, local = fit_of(node, volume)
    except ValueError as error:
        if isinstance(volume, Collider) and Collider not in node and Body in node:
            raise UserError(f"the Body of '{node.path}' {NO_SHAPE}") from None
        raise UserError(f"the {type(volume).__name__} of '{node.path}' {error}") from None
    return Solid.of(shape, matrix_of(node, known) @ local)


def _exact(name: str, size: Vec3, offset: Vec3, edges: float = 0, taper: float = 1) -> Fit:
    x, y, z = (size[0] or SMALLEST) / 2, size[1] / 2, size[2] / 2
    shape: Shape
    scale = 1.0, 1.0, z / x
    match name:
        case "box" | "plane":
            y = y if name == "box" else 0
            edges = min(edges, x, y, z)
            shape, scale = Block((x - edges, y - edges, z - edges), edges), (1, 1, 1)
        case "capsule" if y > x:
            shape = Block((0, y - x, 0), x)
        case "sphere" | "capsule":
            shape, scale = Block((0, 0, 0), x), (1, y / x, z / x)
        case "cylinder":
            edges = min(edges, x, y)
            shape = Frustum(x - edges, x * taper - edges, y - edges, edges)
        case _:
            shape = Frustum(x, 0, y) if name == "cone" else Frustum(x, x, 0)
    return shape, Matrix.of(offset, scale=scale)


@lru_cache(512)
def _triangles(parts: tuple[Geometry, ...]) -> Triangles:
    return Triangles.of(*parts)
