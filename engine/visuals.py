"""What the renderer draws: plain data, with no GL."""

from dataclasses import field
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from engine.assets.fields import ClipName, FontFile, ImageFile, ModelFile, ModelHeight, PartNames, read_model
from engine.assets.scene_shader import ShaderFile, Uniforms, UniformValues
from engine.budget import BONES, LETTERS, LIGHTS, PARTICLES, SPECTATORS, TRIANGLES, Surroundings, Use
from engine.component import Component, Watched
from engine.ecs.tree import World
from engine.geometry.geometry import Geometry
from engine.values import Color, Degrees, Factor, Length, Seconds, Share, Size, Speed, Vec2, Vec3, rgb

Shape = Literal[
    "box", "sphere", "dome", "capsule", "cylinder", "cone", "torus", "rock",
    "lathe", "extrusion", "tube", "plane", "disc", "flag",
]  # fmt: skip
Pattern = Literal[
    "none", "stripes", "bands", "checks", "plaid", "planks", "siding", "bricks", "stones", "tiles",
    "panels", "windows", "dots", "speckle", "mottle", "leaves", "cracks",
]  # fmt: skip
Extent = Annotated[Length, Field(gt=0)]
Amount = Annotated[Factor, Field(ge=0)]
Repeats = Annotated[Factor, Field(gt=0, le=10_000)]
Colors = Annotated[tuple[Color, ...], Field(min_length=1)]

WHITE = (1.0, 1.0, 1.0)
COARSE = 0.5
"""The detail that a mesh is budgeted at. The renderer gives more only while the budget has room."""
_MOST_CORNERS = 10_000
"""Of an outline. Filling one that crosses itself takes far longer than its length suggests."""


def _seed(seed: int) -> int:
    if seed.bit_length() > 128:
        raise ValueError("this is too large: a seed has at most 38 digits")
    return seed


class Mesh(Watched):
    """A lit shape. Solids are centred on the node; a model's front is its +z."""

    _has_paint: ClassVar[bool] = True
    _checked: ClassVar[frozenset[str]] = frozenset(["clip", "hide", "shader", "uniforms"])
    shape: Shape = "box"
    """`plane` and `disc` lie level and face up; a `flag` hangs from the node toward +x."""
    size: Size = (1, 1, 1)
    """Width, height and depth. It scales `points` and a `file`.

    A torus is as thick as it is high. A tube's first number is its diameter.
    """
    round: Annotated[Length, Field(ge=0)] = 0
    """The radius of a box's or a cylinder's edges."""
    taper: Amount = 1
    """The far end's width as a share of the near end's, for a cylinder, a tube or a flag."""
    arc: Annotated[Degrees, Field(gt=0, le=360)] = 360
    """How much of a turned shape to make, centred on +z."""
    points: tuple[Vec2, ...] = ()
    """A lathe's [radius, height] profile, an extrusion's [x, y] outline, or a plane's [x, z] outline."""
    path: tuple[Vec3, ...] = ()
    """The points that a tube passes through."""
    file: ModelFile | None = None
    """A glTF model to draw instead of a shape. `color` multiplies its own colours."""
    height: ModelHeight | None = None
    """Scales a model evenly, to be this tall. `size` then stretches that."""
    stand: bool = False
    """Puts a model's lowest point at the node, so that it stands on the ground."""
    hide: PartNames = ()
    """The names of a model's parts to leave out, with all that is below them."""
    clip: ClipName | None = None
    """One of a model's own animations, to play over and over."""
    clip_loop: bool = True
    """False plays the clip once, holds its last frame and raises `clip_finished`."""
    clip_speed: Factor = 1
    """At 2 the clip runs twice as fast, and at -1 backward."""
    clip_phase: Share = 0
    """Where in the clip it starts."""
    clip_fade: Seconds = 0
    """How long one clip takes to blend into the next."""
    segments: Annotated[int, Field(ge=3, le=128)] | None = None
    """Sides around a curved shape. Left out, it follows the quality and the distance.

    A plane with a `shader` is cut into this many squares each way, for it to move.
    """
    faceted: bool = False
    """Shades each face flat."""
    seed: Annotated[int, AfterValidator(_seed)] = 0
    """Chooses a rock's lumps."""
    color: Color = WHITE
    """The colour in full light."""
    pattern: Pattern = "none"
    """Painted over the colour."""
    accent: Color | None = None
    """The pattern's colour. Left out, it is a darker `color`."""
    pattern_size: Extent = 1
    """How often the pattern repeats."""
    glow: Amount = 0
    """At 1 the mesh ignores light and shade; above 1 it blooms."""
    accent_glow: Amount = 0
    """The same for the pattern alone: lit windows, or lava in cracks."""
    shine: Share = 0
    """The strength of a toy-like highlight."""
    opacity: Share = 1
    """Below 1 the mesh is see-through and casts no shadow."""
    feather: Share = 0
    """Fades a see-through mesh toward its edge, for mist and soft shadows."""
    haze: Share = 1
    """How much the air's haze touches it. Use 0 for things in the sky."""
    flutter: Annotated[Length, Field(ge=0)] = 0
    """How far its top, or a flag's free edge, moves in the breeze."""
    outline: Amount = 0
    """An inked edge, in pixels of a 720-line picture."""
    layer: Annotated[int, Field(ge=0, le=20)] = 0
    """Of surfaces that lie in one plane, the higher layer is seen, without flicker."""
    shadow: bool = True
    """Whether it casts a shadow."""
    sharp: bool = False
    """Keeps every pixel while `low` draws the rest of the scene smaller. For a ball, say."""
    image: ImageFile | None = None
    """A PNG, JPEG or WebP picture, upright on each face or once around. `color` multiplies it."""
    image_repeat: tuple[Repeats, Repeats] = (1, 1)
    """How many times the picture fits across, and down."""
    backing: Color | None = None
    """What shows where the picture is clear. Left out, the mesh is cut away there."""
    blocky: bool = False
    """Shows the picture's pixels as squares, for pixel art."""
    shader: ShaderFile | None = None
    """A GLSL file that changes the surface or moves the vertices. It is still lit, shadowed and outlined."""
    uniforms: Uniforms | None = None
    """Values for the shader's uniforms, by name."""

    def __post_init__(self) -> None:
        if self.file is None and (self.height or self.stand or self.hide or self.clip):
            raise ValueError(
                "`height`, `stand`, `hide` and `clip` need a model's `file`; a shape takes a `size`"
            )
        if self.uniforms and self.shader is None:
            raise ValueError("`uniforms` are for a `shader`, and this mesh has none")
        if min(self.size) <= 0 and (self.shape not in ("plane", "disc") or min(self.size[::2]) <= 0):
            raise ValueError("a mesh's size must be above zero")
        needs = {"lathe": 2, "extrusion": 3, "plane": 3 if self.points else 0}.get(self.shape, 0)
        if len(set(self.points)) < needs:
            raise ValueError(f"a {self.shape} needs at least {needs} different `points`")
        if self.shape == "tube" and len(set(self.path)) < 2:
            raise ValueError("a tube needs a `path` of at least 2 different points")
        if self.shape in ("extrusion", "plane") and len(self.points) > _MOST_CORNERS:
            raise ValueError(f"an outline has at most {_MOST_CORNERS:,} `points`, not {len(self.points):,}")
        if self.uniforms is not None:
            self.uniforms = UniformValues.of(self.shader, self.uniforms)

    @property
    def clip_lengths(self) -> dict[str, float]:
        """The seconds that each of its model's clips lasts, by name."""
        return {name: each.seconds for name, each in read_model(self.file).clips.items()} if self.file else {}

    def _check(self, name: str, value: Any) -> object:
        if name == "uniforms" and value is not None:
            return UniformValues.of(self.shader, value)
        if name == "shader" and isinstance(self.uniforms, UniformValues):
            self.uniforms.shader = value
        elif name == "clip" and value and self.file:
            read_model(self.file).clip(value)
        elif name == "hide" and self.file:
            read_model(self.file).shown([value] if isinstance(value, str) else value)
        return value

    def budget_use(self, around: Surroundings) -> Use:
        bones = read_model(self.file).skeleton.size if self.file else 0
        return {TRIANGLES: triangles_in(self, COARSE), BONES: bones}


def segments_of(mesh: Mesh, detail: float) -> int:
    """The sides around a curved shape. `detail` scales them, unless the mesh states its own."""
    return mesh.segments or max(6, round(8 * detail) * 2)


def squares_of(mesh: Mesh) -> int:
    """How many a plane has along each side."""
    return mesh.segments if mesh.segments and mesh.shader else 1


def triangles_in(mesh: Mesh, detail: float) -> int:
    """Estimates a mesh's triangles without building it. Those that share no corners count double."""
    if mesh.file is not None:
        return read_model(mesh.file).triangles
    sides, corners = segments_of(mesh, detail), len(mesh.points)
    match mesh.shape:
        case "box":
            count = 12 * (2 * max(1, sides // 10) + 1) ** 2 if mesh.round else 12
        case "sphere" | "rock" | "dome" | "capsule":
            count = sides * (4 * max(2, sides // 4) - 2)
        case "cylinder" | "cone" | "disc":
            count = sides * (12 if mesh.round else 4)
        case "torus":
            count = 3 * sides * max(8, sides // 2)
        case "lathe":
            count = 2 * sides * corners
        case "tube":
            count = 2 * max(4, sides // 2) * len(mesh.path)
        case "extrusion":
            count = 4 * corners
        case "plane":
            count = corners or 2 * squares_of(mesh) ** 2
        case _:
            count = 24
    return count * (2 if mesh.faceted or mesh.image else 1)


class Surface(Watched):
    """Geometry made by code. It replaces the shape of the node's `Mesh`."""

    authored: ClassVar[bool] = False
    geometry: Geometry


class Sign(Watched):
    """Flat text, centred on the node and read from +z. It wins over a surface in the same plane."""

    text: str = ""
    """One line or several."""
    height: Extent = 1
    """The size of the type."""
    width: Extent | None = None
    """Longer text shrinks to fit this."""
    color: Color = WHITE
    """The letters' colour."""
    outline: Color | None = None
    """The colour of an edge around the letters."""
    glow: Amount = 0
    """At 1 the text ignores the light; above 1 it blooms."""
    image: ImageFile | None = None
    """A PNG, JPEG or WebP picture, `height` tall. With text, it stands to the left and is as tall as that."""
    font: FontFile | None = None
    """A TrueType or OpenType file. Letters that it lacks come from the game's fonts."""

    def budget_use(self, around: Surroundings) -> Use:
        return {LETTERS: len(self.text)}


class Lettering(Component):
    """Gives a font to every `Sign` and `Label` on the node and below it that names none."""

    font: FontFile
    """A TrueType or OpenType file."""


class Light(Watched):
    """A point light. The few that matter most light the scene; every one shows its halo."""

    color: Color = WHITE
    """The light's colour."""
    intensity: Amount = 1
    """At 1, what is close looks as in full sun."""
    range: Annotated[Length, Field(ge=0)] = 10
    """How far it reaches. With 0 it is only a halo."""
    halo: Annotated[Length, Field(ge=0)] = 0
    """The radius of the glare around it."""

    def budget_use(self, around: Surroundings) -> Use:
        return {LIGHTS: 1}


class Environment(Watched):
    """The sky, the sun and the air. A world uses its first."""

    sky: Color = rgb("#3d8fe8")
    """The sky overhead."""
    horizon: Color = rgb("#cfeaff")
    """The sky at the horizon, and the haze."""
    sun_angle: Degrees = 140
    """Where the sun stands: 0 is -z, and 90 is +x."""
    sun_height: Annotated[Degrees, Field(ge=3, le=89)] = 45
    """The sun's angle above the horizon."""
    sun_glare: Share = 0.4
    """How much the sun brightens the sky around it."""
    sunlight: Color = rgb("#fffaf0")
    """Multiplies what the sun reaches."""
    shade: Color = rgb("#9aa3cf")
    """Multiplies what it does not."""
    rim: Color = rgb("#fff4d8")
    """The light along the edges of round things."""
    haze: Extent = 900
    """The distance at which things are half lost in haze."""
    stars: Annotated[int, Field(ge=0, le=10_000)] = 0
    """How many stars shine."""
    vignette: Share = 0.35
    """How much `medium` and `high` quality darken the picture's corners. Use 0 for a flat game."""
    shadow_centre: Vec3 = (0, 0, 0)
    """The middle of the area where still scenery casts shadows."""
    shadow_radius: Extent = 40
    """That area's radius."""
    stage_centre: Vec3 = (0, 0, 0)
    """The middle of the smaller area where moving things cast shadows."""
    stage_radius: Extent = 15
    """That area's radius."""


_DAYLIGHT = Environment()


def environment_of(world: World) -> Environment:
    """Finds the environment that a world uses: its oldest, or else the default."""
    return min(found)[1][0] if (found := world.query(Environment)) else _DAYLIGHT


class Camera(Component):
    """A viewpoint at the node."""

    look_at: Vec3 | None = None
    """The point of the world in the middle of the picture. Left out, it looks along the node's -z."""
    fov: Annotated[Degrees, Field(ge=1, le=140)] = 45
    """The vertical angle of view. A picture narrower than 16:9 sees more, and loses nothing at the sides."""
    near: Extent = 0.3
    """Nothing closer is drawn."""
    orthographic: Annotated[Length, Field(ge=0.01, le=4000)] | None = None
    """The picture's height. With it, far things are no smaller than near ones, and `fov` shapes the sky."""


class Crowd(Component):
    """Rows of spectators, each row behind (-z) and above the last. They are one array, not entities."""

    columns: Annotated[int, Field(ge=1, le=500)] = 10
    """Places in a row."""
    rows: Annotated[int, Field(ge=1, le=100)] = 1
    """How many rows."""
    step: Vec3 = (1, 0.6, 1)
    """From one place to the next; and from one row to the next, up and back."""
    height: Extent = 1.2
    """A spectator's height."""
    fill: Share = 0.85
    """The share of places that are taken."""
    colors: Colors = tuple(map(rgb, ("#8fd14f", "#e8823a", "#c9503f", "#f3d9a4", "#9a6bc4", "#f2c744")))
    """Each spectator is one of these."""
    excitement: Share = 0
    """At 0 they sit; at 1 they all jump."""
    suspense: Share = 0
    """How many stand still and gasp. It wins over excitement."""
    gloom: Share = 0
    """How many slump and frown. It wins over both."""

    def budget_use(self, around: Surroundings) -> Use:
        return {SPECTATORS: self.columns * self.rows}


class Emitter(Watched):
    """A source of particles, thrown along the node's +y. They are one array, not entities."""

    count: Annotated[int, Field(ge=1, le=5000)] = 40
    """Particles in a burst, or alive at once in a stream."""
    stream: bool = False
    """True flows for ever; false waits for the `burst` action."""
    area: Size = (0, 0, 0)
    """The box that they start in."""
    speed: Speed = 5
    """The speed of the fastest."""
    scatter: Share = 0.5
    """How much slower the slowest is."""
    spread: Annotated[Degrees, Field(ge=0, le=180)] = 180
    """How far from +y they may head."""
    force: Vec3 = (0, -9.8, 0)
    """Their acceleration: gravity, buoyancy or wind."""
    drag: Amount = 1
    """How quickly they lose speed, per second."""
    life: Annotated[Seconds, Field(gt=0)] = 1
    """How long the longest lasts."""
    size: Extent = 0.2
    """A particle's diameter at birth."""
    growth: Amount = 1
    """Its last size as a share of its first."""
    colors: Colors = (WHITE,)
    """Each particle is one of these."""
    opacity: Share = 1
    """Its opacity before it fades."""
    style: Literal["puff", "spark", "confetti"] = "puff"
    """Soft and round; bright and streaked; or flat and tumbling."""

    def budget_use(self, around: Surroundings) -> Use:
        return {PARTICLES: self.count}


class Trail(Component):
    """A ribbon through points of the world, widest and strongest at the first."""

    authored: ClassVar[bool] = False
    points: list[tuple[float, float, float, float]] = field(default_factory=list)
    """Up to 32 of (x, y, z, opacity)."""
    width: float = 0.1
    color: Vec3 = WHITE
