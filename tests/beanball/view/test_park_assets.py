import math

import numpy as np
import pytest

from beanball.derby import Derby, Recording, round_setup
from beanball.view.ballpark import Ballpark
from beanball.view.derby_view import DerbyView
from engine.geometry.geometry import POSITION
from engine.geometry.material import MATERIAL_VERTEX
from engine.render.items import parts_for
from tests.gltf_files import Gltf, drawn, png
from tests.rounds import CONTENT
from tests.yards import flown, yard_file

WALL = """\
overrides:
  Wall:
    Wall:
      points:
        - {angle: -45, distance: 100, height: 4.3, image: advert.png, image_fit: stretch}
        - {angle: -30, distance: 100, height: 4.3}
        - {angle: 0, distance: 100, height: 4.3}
        - {angle: 45, distance: 100, height: 4.3}
      stretches:
        - {from: -10, to: 10, image: advert.png}
        - {from: 20, to: 40, image: advert.png, image_fit: repeat}
"""


def test_a_section_or_a_stretch_shows_a_picture_stretched_whole_or_repeated(tmp_path):
    (tmp_path / "advert.png").write_bytes(png(np.ones((1, 2, 3))))
    with Ballpark(CONTENT, yard_file(tmp_path, "Empty: {}", more=WALL)) as park:
        shapes = [parts_for(park.root.find(f"Wall/Picture {number}"), 1)[0][0] for number in (1, 2, 3)]
    spans = []
    for shape in shapes:
        x, y, z = shape.vertices[:, POSITION].T
        across, down = shape.material.vertices[:, MATERIAL_VERTEX["picture_at"]].T
        angles = np.degrees(np.arctan2(x, -z))
        assert (np.hypot(x, z) < 99.95).all()
        assert (across[angles.argmin()], down[y.argmax()]) == pytest.approx((0, 0), abs=1e-3)
        spans.append((angles.min(), angles.max(), y.min(), y.max(), len(set(angles[across == 0].round(1)))))
    half = math.degrees(3.6 / 100)
    assert spans[0] == pytest.approx((-45, -30, 0, 4, 1), abs=0.02)
    assert spans[1] == pytest.approx((-half, half, 0.2, 3.8, 1), abs=0.02)  # across the post at 0
    assert spans[2] == pytest.approx((22.5 - half, 37.5 + half, 0.2, 3.8, 4), abs=0.02)


def test_a_model_plays_its_clip_in_a_round_and_is_solid_where_it_rests(tmp_path):
    gltf = Gltf({"doubleSided": True})
    gltf.clip("rise", 0, "translation", [0, 100], [(0, 0, 0), (0, 100, 0)])
    gltf.save(tmp_path / "gate.glb")
    gate = """
    Gate:
      Transform: {position: [0, 0, -30]}
      Mesh: {file: gate.glb, height: 20, clip: rise}
      Collider: {}
    """
    setup = round_setup(CONTENT, park=yard_file(tmp_path, gate), seed=1)
    touches = flown(setup.park, 100, 20).touches
    assert [touch.solid.path for touch in touches if touch.solid] == ["Gate"]
    with Derby(CONTENT, setup, Recording([])) as derby:
        model = DerbyView(CONTENT, derby).park.root.find("Gate")
        heights = []
        for _ in range(3):
            derby.step(0.25)
            heights.append(drawn(model)[0, 1] / 10)
    assert np.diff(heights) == pytest.approx([0.25, 0.25], abs=1e-4)
