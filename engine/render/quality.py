"""The three levels of picture quality."""

from dataclasses import dataclass

from engine.errors import UserError, unknown


@dataclass(frozen=True)
class Quality:
    """Says how much work the renderer spends on a picture. `QUALITIES` has the three levels."""

    name: str
    detail: float
    """Scales the segment count of curved shapes."""
    samples: int
    """Of multisampling."""
    scenery_shadow: int
    stage_shadow: int
    """The sizes of the two shadow maps. With 0, moving things cast none."""
    lights: int

    @property
    def pixel_light(self) -> bool:
        """Whether light is worked out for each pixel, and blooms. If not, it is for each vertex."""
        return self.samples > 0


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality("low", detail=0.75, samples=0, scenery_shadow=2048, stage_shadow=0, lights=2),
        Quality("medium", detail=1.0, samples=2, scenery_shadow=2048, stage_shadow=1024, lights=4),
        Quality("high", detail=1.5, samples=4, scenery_shadow=4096, stage_shadow=2048, lights=8),
    )
}
"""The levels of picture quality by name, lowest first."""


SCENE_SCALES = {False: (1.0, 0.5, 0.35), True: (0.55, 0.45, 0.35)}
"""The sizes at which `low` can draw the scene, as shares of the target's, by whether the camera is moving.

It uses the first. Stretching a picture has a price too, so a little smaller would be no quicker."""
FULL_SCALES = {moving: scales[0] for moving, scales in SCENE_SCALES.items()}


def chosen_quality(name: str) -> Quality | None:
    """Finds a quality by its name, or None for `auto`. Raises UserError."""
    return None if name == "auto" else quality_named(name, "auto")


def switches_for(quality: Quality) -> tuple[str, ...]:
    """Names the short cuts that the shaders may take at a quality."""
    return ("ONE_SHADOW",) * (not quality.pixel_light) + ("TWO_LIGHTS",) * (quality.lights <= 2)


def quality_named(name: str, *also_valid: str) -> Quality:
    """Finds a quality by its name. Raises UserError, which lists the names."""
    if name not in QUALITIES:
        raise UserError(unknown("quality", name, [*also_valid, *QUALITIES]))
    return QUALITIES[name]
