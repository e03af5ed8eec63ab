"""The pictures on signs. Those that show the same one are a single draw."""

import moderngl

from engine.ecs.tree import Node
from engine.files.bitmap import Bitmap, read_bitmap
from engine.geometry.coat import Texture
from engine.geometry.geometry import Floats
from engine.render.coats import FAINTEST, SOLID_FROM, Coats
from engine.render.columns import SIGN
from engine.render.quad_sets import QuadSet, facing_front
from engine.render.quads import Quads
from engine.render.sign_layout import sign_layout
from engine.transform import TransformStore
from engine.ui.lettering import sign_text
from engine.visuals import Sign


class SignPictures:
    """Keeps a quad for each `Sign` that has an `image`."""

    def __init__(self, gl: moderngl.Context, coats: Coats) -> None:
        self._gl, self._coats = gl, coats
        self._shown: dict[Node, Bitmap] = {}
        self._sets: dict[Bitmap, QuadSet[Sign]] = {}

    def notice(self, node: Node) -> None:
        sign = node.get(Sign) if node.alive else None
        if (was := self._shown.pop(node, None)) is not None:
            self._sets[was].forget(node)
        if sign is not None and sign.image is not None:
            self._shown[node] = bitmap = read_bitmap(sign.image)
            if bitmap not in self._sets:
                quads = Quads(self._gl, self._coats.program("sign"), "sign")
                self._sets[bitmap] = QuadSet(Sign, _picture_row, quads)
            self._sets[bitmap].notice(node)

    def update(self, store: TransformStore) -> None:
        for bitmap, quad_set in list(self._sets.items()):
            if quad_set.empty:
                self._sets.pop(bitmap).quads.release()
            else:
                quad_set.update(store)

    def draw(self, see_through: bool) -> None:
        for bitmap, quad_set in self._sets.items():
            if not (see_through and bitmap.solid):
                program = self._coats.program("sign")
                program["cutoff"], program["blended"] = FAINTEST if see_through else SOLID_FROM, see_through
                self._coats.bind(Texture(bitmap))
                quad_set.quads.draw()

    def release(self) -> None:
        while self._sets:
            self._sets.popitem()[1].quads.release()


def _picture_row(node: Node, sign: Sign, matrix: Floats) -> Floats:
    layout = sign_layout(sign, sign_text(node))
    (width, height), right, up = layout.picture_size, matrix[:3, 0], matrix[:3, 1]
    row = SIGN.rows(
        1,
        centre=matrix[:3, 3] + right * layout.picture_x,
        right=right * width / 2,
        up=up * height / 2,
        atlas=(0, 0, 1, 1),
        color=1,
        glow=sign.glow,
    )
    return facing_front(row, matrix)
