"""All that Python and the shaders must agree on: each layout, and a few numbers.

A shader says `#attributes mesh`, `#members frame` or `#struct appearance`, and is given the declarations.
Every shader is given the `CONSTANTS`.
"""

from pathlib import Path
from typing import NamedTuple

from engine.geometry.geometry import VERTEX
from engine.geometry.material import MATERIAL_VERTEX
from engine.geometry.skin import MORPH_OFFSET, SKIN_VERTEX
from engine.maths.columns import Columns

MESH = Columns(**VERTEX.widths, object=1)
"""A geometry's vertex, and its row of the tables of matrices and appearances."""

APPEARANCE = Columns(
    color=3, opacity=1,
    accent=3, accent_glow=1,
    glow=1, shine=1, feather=1, haze=1,
    pattern=1, pattern_frequency=1, layer=1, flutter=1,
)  # fmt: skip

PASSES = Columns(casts_shadow=1, outline_pixels=1, pose=1)
"""What the shadow and outline passes need of a mesh, and the texel at which its bones start in the table of
poses. It rides in the spare row of the object's matrix."""

BAKED = Columns(position=3, layer=1, color=3, haze=1)
"""A vertex of the scenery, placed in the world and lit."""

VIEW = Columns(
    view_projection=16,
    eye=3, orthographic=1,
    camera_right=3, pixel_size=1,  # of a 720-line picture, one metre away
    camera_up=3, sky_scale=1,  # from an orthographic picture's metres to the sky's perspective
    camera_back=3, time=1,
)  # fmt: skip
"""What changes as the camera moves. `FrameBlock.set_view` packs it in this order."""

FRAME = Columns(
    **VIEW.widths,
    scenery_shadow_matrix=16, stage_shadow_matrix=16,
    to_sun=3, sun_glare=1,
    sunlight=3, scenery_texel=1,
    shade=3, stage_texel=1,
    rim_color=3, light_count=1,
    sky_color=3, scenery_light_count=1,
    horizon_color=3, haze_distance=1,
)  # fmt: skip
"""A std140 block starts each vec3 on a multiple of four numbers, hence the pairs."""

LAMP = Columns(position=3, range=1, color=3, intensity=1)

BY_LABEL = {
    "mesh": MESH, "material": MATERIAL_VERTEX, "baked": BAKED, "appearance": APPEARANCE, "passes": PASSES,
    "frame": FRAME, "lamp": LAMP, "skin": SKIN_VERTEX, "offset": MORPH_OFFSET,
}  # fmt: skip

BLOCKS = {"Frame": 0, "Moods": 1}
"""Each uniform block keeps one binding in every program."""
MAX_LIGHTS = 8
TABLE_BITS = 6
"""The tables of matrices and appearances are two to this power objects wide."""
LIST_BITS = 11
"""The tables of poses and morph offsets are two to this power texels wide."""
CONSTANTS = {"MAX_LIGHTS": MAX_LIGHTS, "TABLE_BITS": TABLE_BITS, "LIST_BITS": LIST_BITS}


class Shader(NamedTuple):
    """Says what a program is linked from. `columns` are the vertex shader's inputs for each quad."""

    vertex: str
    fragment: str
    columns: Columns | None = None
    constants: tuple[tuple[str, float], ...] = ()
    folder: Path | None = None
    """Is searched before the engine's shaders."""
    inserted: tuple[tuple[str, str], ...] = ()
    """Lines to put where a shader says `#insert`, each with the place that it came from."""
