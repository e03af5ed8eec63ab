"""Remakes `ready_made.npz`: `python -m engine.text.ready_made`. A test says when that is due."""

from typing import Any

import numpy as np

from engine.text.fallback import default_face
from engine.text.glyphs import GLYPH, READY_MADE, Glyphs

LETTERS = [*map(chr, range(32, 127)), *"°ñÑ"]


def arrays() -> dict[str, Any]:
    glyphs, face = Glyphs(ready_made=False), default_face()
    placed = (face.shape(letter)[0] for letter in LETTERS)
    rows = [[*(glyphs.row(face, each.glyph) or [0] * GLYPH.width), each.advance] for each in placed]
    used = max(bottom for *_, bottom in glyphs.atlas.areas)
    return {"letters": np.array(LETTERS), "rows": np.array(rows), "pixels": glyphs.atlas.pixels[:used]}


if __name__ == "__main__":
    np.savez_compressed(READY_MADE, **arrays())
