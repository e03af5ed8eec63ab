"""All that Python and the shaders must agree on: each layout, and a few numbers.

A shader says `#attributes particle`, `#members frame` or `#struct material`, and is given the declarations.
Every shader is given the `CONSTANTS`.
"""

from engine.geometry.coat import COAT
from engine.geometry.geometry import VERTEX
from engine.maths.columns import Columns
from engine.particles import PARTICLE, STYLES
from engine.ui.canvas import KINDS, QUAD

MESH = Columns(**VERTEX.widths, object=1)
"""A geometry's vertex, and its row of the tables of matrices and materials."""

MATERIAL = Columns(
    color=3, opacity=1,
    accent=3, accent_glow=1,
    glow=1, shine=1, feather=1, haze=1,
    pattern=1, pattern_frequency=1, layer=1, flutter=1,
)  # fmt: skip

PASSES = Columns(casts_shadow=1, outline_pixels=1)
"""What the shadow and outline passes need of a material. It rides in the spare row of the object's matrix."""

BAKED = Columns(position=3, layer=1, color=3, haze=1)
"""A vertex of the scenery, placed in the world and lit."""

SIGN = Columns(centre=3, right=3, up=3, atlas=4, color=3, glow=1, outline=3, outline_width=1)
"""One letter. `right` and `up` reach from its centre to its edges."""

SPECTATOR = Columns(feet=3, height=1, color=3, luck=1, crowd=1)
"""`luck` is a random share, and `crowd` a place in the table of moods."""

FRAME = Columns(
    view_projection=16, scenery_shadow_matrix=16, stage_shadow_matrix=16,
    eye=3, time=1,
    camera_right=3, pixel_size=1,  # of a 720-line picture, one metre away
    camera_up=3, haze_distance=1,
    to_sun=3, sun_glare=1,
    sunlight=3, scenery_texel=1,
    shade=3, stage_texel=1,
    rim_color=3, light_count=1,
    sky_color=3, scenery_light_count=1,
    horizon_color=3, unused=1,
)  # fmt: skip
"""A std140 block starts each vec3 on a multiple of four numbers, hence the one that is unused."""

LAMP = Columns(position=3, range=1, color=3, unused=1)

BY_LABEL = {
    "mesh": MESH,
    "coat": COAT,
    "baked": BAKED,
    "material": MATERIAL,
    "passes": PASSES,
    "sign": SIGN,
    "spectator": SPECTATOR,
    "particle": PARTICLE,
    "quad": QUAD,
    "frame": FRAME,
    "lamp": LAMP,
}

MAX_LIGHTS = 8
CROWD_SLOTS = 128
"""Rows in the table of moods."""
TRAIL_POINTS = 32
TABLE_BITS = 8
"""The tables of matrices and materials are two to this power objects wide."""

CONSTANTS: dict[str, float] = {
    "MAX_LIGHTS": MAX_LIGHTS,
    "CROWD_SLOTS": CROWD_SLOTS,
    "TRAIL_POINTS": TRAIL_POINTS,
    "TABLE_BITS": TABLE_BITS,
    **{f"STYLE_{name.upper()}": float(number) for name, number in STYLES.items()},
    **{f"KIND_{name.upper()}": float(number) for name, number in KINDS.items()},
}
