"""What ties a geometry's vertices to bones and to morph targets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from engine.maths.columns import Columns, Rows

SKIN_VERTEX = Columns(bones=4, shares=4, first_offset=1, offsets=1)
"""The four bones that a vertex follows and each one's share of it, and its stretch of the morph offsets."""

MORPH_OFFSET = Columns(position=3, weight=1, normal=3, unused=1)
"""How far one morph target moves one vertex, and which of the pose's weights scales that."""


@dataclass(frozen=True, eq=False)
class Skin:
    """Lets a pose bend a geometry: a `SKIN_VERTEX` row for each vertex, and the `MORPH_OFFSET` rows."""

    vertices: Rows
    offsets: Rows

    @cached_property
    def switches(self) -> tuple[str, ...]:
        """What its vertex shader must do. Software GL pays even for a branch that no vertex takes."""
        rows = SKIN_VERTEX.named(self.vertices)
        needs = {"SKIN": True, "FOUR_BONES": rows["shares"][:, 2:].any(), "MORPHS": rows["offsets"].any()}
        return tuple(name for name, needed in needs.items() if needed)

    @classmethod
    def joined(cls, skins: Sequence["Skin"]) -> "Skin":
        """Puts skins end to end. Those that share their offsets still do."""
        tables = {id(skin.offsets): skin.offsets for skin in skins}
        starts = dict(zip(tables, accumulate(map(len, tables.values()), initial=0), strict=False))
        vertices = np.concatenate([skin.vertices for skin in skins])
        shifts = np.repeat(
            [starts[id(skin.offsets)] for skin in skins], [len(skin.vertices) for skin in skins]
        )
        vertices[:, SKIN_VERTEX["first_offset"]] += shifts
        return cls(vertices, np.concatenate(list(tables.values())))

    @classmethod
    def rigid(cls, count: int, bone: int = 0) -> "Skin":
        """Ties so many vertices wholly to one bone."""
        return cls(SKIN_VERTEX.rows(count, bones=bone, shares=(1, 0, 0, 0)), MORPH_OFFSET.rows(0))
