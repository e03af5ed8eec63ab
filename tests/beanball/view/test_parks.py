import math

import numpy as np
import pytest
from PIL import Image

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from beanball.view.charts import spray_chart
from components.preferences import Preferences
from components.scenery import DistanceMark
from components.signals import HOME_RUN
from engine.ecs.tree import Node
from engine.geometry.geometry import POSITION
from engine.particles import Bursts
from engine.ui.canvas import Canvas
from engine.visuals import Light, Mesh, Sign, Surface
from rules.maths import FOOT, field_angle

PARKS = Content().parks.ids
ODD_WALL = """
extends: parks/base.yaml
overrides:
  Wall:
    Wall:
      material: railings
      points:
        - {angle: -60, distance: 60, height: 0, straight: true, material: ivy}
        - {angle: -10, distance: 90, height: 20}
        - {angle: -10, distance: 140, height: 2}
        - {angle: 45, distance: 300 ft, height: 5}
"""


def props_that_change(content, park, signal=None):
    """How each prop that the plain park lacks looks a second later, with the bursts that were thrown."""
    plain = content.loader.load("parks/base.yaml").root.children
    with Ballpark(content, park) as ballpark:
        own = [
            node for name, top in ballpark.root.children.items() if name not in plain for node in top.walk()
        ]

        def looks():
            return [repr((node.visible, node.transform, node.get(Mesh), node.get(Light))) for node in own]

        before = looks()
        if signal:
            ballpark.world.signals.emit(signal, None)
        ballpark.update(0.7)
        changed = {look for look, was in zip(looks(), before, strict=True) if look != was}
        bursts = ballpark.world.root.get(Bursts)
        return changed, len(bursts.waiting) if bursts else 0


@pytest.mark.parametrize("park", PARKS)
def test_a_parks_own_props_move_and_answer_a_home_run(park, content):
    left_alone = props_that_change(content, park)
    assert left_alone[0]
    assert props_that_change(content, park, HOME_RUN) != left_alone


@pytest.mark.parametrize("park", PARKS)
def test_a_park_is_a_picture_from_every_camera(park, content, photographer):
    camera = photographer((240, 135))
    with Ballpark(content, park) as ballpark:
        for name in ("batter", "aerial", "outfield"):
            pixels = camera.of_world(ballpark.world, ballpark.view(name, camera.size))
            assert len(np.unique((pixels * 15).round().reshape(-1, 3), axis=0)) > 60, name


def test_the_drawn_wall_is_the_played_wall(content, tmp_path):
    (tmp_path / "odd.yaml").write_text(ODD_WALL)
    with Ballpark(content, tmp_path / "odd.yaml", Preferences(metric=True)) as park:
        wall, drawn = park.spec.wall, park.root.find("Wall")
        for section in ("1", "3"):
            face, cap = (drawn.find(f"{part} {section}")[Surface].geometry for part in ("Face", "Cap"))
            behind = [
                math.hypot(x, z) - wall.at(field_angle(x, z))[0]
                for x, _, z in face.vertices[:, POSITION].tolist()
            ]
            front = [metres for metres in behind if abs(metres) < 0.01]
            back = [metres for metres in behind if 0.5 < metres < 1]
            at_the_step = [metres for metres in behind if abs(metres) == pytest.approx(50, abs=1)]
            assert len(front) + len(back) + len(at_the_step) == len(behind)
            assert len(front) > len(back) / 2 > 5 * len(at_the_step)
            assert cap.bounds[1, 1] == {"1": 20, "3": 5}[section]
        assert "Face 2" in drawn.children  # the step
        marks = [int(sign.text) for _, (sign, _mark) in park.world.query(Sign, DistanceMark)]
        assert marks == [62, 72, 139, 124, 109, 94]


@pytest.mark.parametrize("height", [0, 0.9, 1.6, 3, 12])
def test_distance_marks_clear_the_ground_on_a_wall_of_any_height(height, content, tmp_path):
    points = [{"angle": angle, "distance": 100, "height": height} for angle in (-45, 45)]
    (tmp_path / "low.yaml").write_text(
        f"extends: parks/base.yaml\noverrides: {{Wall: {{Wall: {{points: {points}}}}}}}"
    )
    with Ballpark(content, tmp_path / "low.yaml") as park:
        marks = park.world.query(Node, Sign, DistanceMark)
        assert len(marks) == 6
        for _, (node, sign, _mark) in marks:
            foot = node.global_position[1] - sign.height / 2
            assert foot == pytest.approx(height if height < 2.4 else height - 2.45, abs=0.01)


def test_shot_writes_a_picture_of_the_size_asked_for(cli, tmp_path, photographer):
    photographer()
    out = tmp_path / "new folder" / "park.png"
    done = cli("shot", "Farmyard", "-o", out, "--camera", "Aerial", "--size", "200X120", "--quality", "low")
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(out).size == (200, 120)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "sandlot-field"),
        (["farmyard", "--camera", "blimp"], "aerial, batter, outfield"),
        (["farmyard", "--size", "0x0"], "--size should be like 1280x720"),
        (["farmyard", "--size", "99999x10"], "from 1 to 8192"),
        (["farmyard", "--quality", "ultra"], "high, low, medium"),
    ],
)
def test_shot_explains_a_mistake(cli, tmp_path, arguments, message):
    done = cli("shot", *arguments, "-o", tmp_path / "park.png")
    assert done.returncode == 1
    assert message in done.stderr
    assert not (tmp_path / "park.png").exists()


def test_a_parks_map_gives_the_distances_at_the_poles_and_in_centre(content, monkeypatch):
    park, labels = content.parks.spec("sandlot-field"), []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *__: labels.append(text))
    spray_chart(park, None, (200, 200))
    assert labels == [f"{park.wall.at(angle)[0] / FOOT:.0f}" for angle in (-45, 0, 45)]
