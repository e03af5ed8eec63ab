"""What one mesh asks of the renderer: its triangles, its appearance, and the passes that draw it."""

import math
from operator import mul
from typing import Any, NamedTuple

from engine.assets.scene_shader import SceneShader, read_shader
from engine.budget import TRIANGLES
from engine.ecs.tree import Node
from engine.geometry.geometry import Geometry
from engine.geometry.material import Shading
from engine.maths.columns import Columns
from engine.meshes.mesh_parts import parts_of
from engine.meshes.model_parts import Part
from engine.meshes.rig import Posed
from engine.render.columns import APPEARANCE, PASSES
from engine.render.patterns import LAYER_OF
from engine.values import SMALLEST, Vec3
from engine.visuals import COARSE, Mesh, Surface, triangles_in

_NO_PICTURES = Shading()
SURFACE = Columns(**APPEARANCE.widths, **PASSES.widths)

# An item's traits are a sum of these. Each pass picks its items by them.
SOLID, SEE_THROUGH, OUTLINED, SHARP, LIVELY, PLAIN, UNLIT, RESTING = (1 << bit for bit in range(8))
"""A blended material is both SOLID and SEE_THROUGH. LIVELY scenery is never in a kept picture. A PLAIN item
needs no colour but that of its vertices, and an UNLIT one has no normals either. A RESTING one
is in a kept picture for now."""


class MeshItem(NamedTuple):
    """One geometry of one node: a row of the object tables."""

    node: Node
    geometry: Geometry
    tint: Vec3
    shader: SceneShader | None = None


def shader_of(node: Node) -> SceneShader | None:
    return read_shader(file) if (file := node[Mesh].shader) else None


def keeps_still(node: Node) -> bool:
    """Whether a mesh may be drawn with the scenery, whose shadows are drawn once."""
    return node.scenery and Posed not in node and not ((shader := shader_of(node)) and shader.moves_vertices)


def parts_for(node: Node, detail: float) -> list[Part]:
    surface = node.get(Surface)
    return parts_of(node[Mesh], detail, surface.geometry if surface else None)


def drawn_parts(node: Node, detail: float) -> list[Part]:
    """Differs from `parts_for`, which has a model at rest, for one that plays clips."""
    return posed.parts if (posed := node.get(Posed)) else parts_for(node, detail)


def detail_for(node: Node, base: float) -> float:
    """Chooses a detail: less for what is small and far from the origin, more for what is large or near."""
    return float(detail_at(node.world.transforms.matrices[node.row].tolist(), span_of(node[Mesh]), base))


def detail_at(matrix: Any, span: Any, base: float) -> Any:
    """`detail_for`, from a matrix and a span whose numbers may each be an array."""
    (x_x, _, _, x), (y_x, _, _, y), (z_x, _, _, z) = matrix[:3]
    apparent = span * (x_x * x_x + y_x * y_x + z_x * z_x) ** 0.5 / ((x * x + y * y + z * z) ** 0.5 + 1)
    return base * (0.5 + 0.25 * (apparent >= 0.015) + 0.25 * (apparent >= 0.05) + 0.5 * (apparent >= 0.2))


def span_of(mesh: Mesh) -> float:
    """Guesses how wide a mesh is."""
    return max(mesh.size[0], mesh.size[2]) * (3 if mesh.points else 1)


def finest_detail(details: dict[Node, float]) -> float:
    """Finds the limit on some nodes' details at which they all fit the budget of triangles."""
    for most in (math.inf, 1, 0.75):
        if sum(triangles_in(node[Mesh], min(each, most)) for node, each in details.items()) <= TRIANGLES.most:
            return most
    return COARSE


def ignores_light(item: MeshItem) -> bool:
    """Whether its normals and its pattern's coordinates go unused."""
    mesh = item.node[Mesh]
    dressed = mesh.outline or mesh.flutter or mesh.feather or mesh.pattern != "none" or item.shader
    return mesh.glow >= 1 and not dressed and item.geometry.material is None and item.geometry.skin is None


def traits_of(item: MeshItem, welded: bool) -> int:
    """Sums an item's traits, supposing that its triangles are small enough to be lit at their corners."""
    mesh, material = item.node[Mesh], item.geometry.material
    # Baking takes no vertex colours, but what has a skin is never baked.
    bare = material is None or (material.shading == _NO_PICTURES and item.geometry.skin is not None)
    plain = bare and mesh.pattern == "none" and not mesh.layer and not item.shader
    opacity = mesh.opacity / 2 if item.shader and item.shader.is_see_through else mesh.opacity
    return (
        SOLID * (opacity >= 1)
        + SEE_THROUGH * (0 < opacity < 1 or (material is not None and material.shading.alpha == "blend"))
        + OUTLINED * (mesh.outline > 0)
        + SHARP * mesh.sharp
        + LIVELY * (mesh.sharp or mesh.flutter > 0 or item.shader is not None)
        + (UNLIT if welded else PLAIN) * plain
    )


def surface_of(item: MeshItem) -> list[float]:
    """A `SURFACE` row."""
    mesh, material = item.node[Mesh], item.geometry.material
    red, green, blue = map(mul, mesh.color, item.tint)
    return SURFACE.row(
        color=(red, green, blue),
        opacity=mesh.opacity,
        accent=mesh.accent or (-1, -1, -1),  # the shader then darkens the colour
        accent_glow=mesh.accent_glow,
        glow=max(mesh.glow, 1) if material and material.shading.unlit else mesh.glow,
        shine=mesh.shine,
        feather=mesh.feather,
        haze=mesh.haze,
        pattern=LAYER_OF[mesh.pattern],
        pattern_frequency=1 / (mesh.pattern_size or SMALLEST),
        layer=mesh.layer,
        flutter=mesh.flutter,
        casts_shadow=mesh.shadow and mesh.opacity >= 1 and not (item.shader and item.shader.is_see_through),
        outline_pixels=mesh.outline,
    )
