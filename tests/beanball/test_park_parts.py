"""A park's areas and colliders of any shape, a mod's own parts, and the conditions that name them."""

import re
from dataclasses import replace

import pytest
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, play_headless, round_setup
from beanball.mods.folders import CHECKOUT
from beanball.shop.equip import equipped
from beanball.shop.library import tour_items
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.hit_flight import HitFlight
from components.toys.signals import TOY_USED
from components.wall import Wall
from engine import UserError
from rules.play import Goal
from tests.beanball.view.hits import play_to
from tests.gltf_files import Gltf
from tests.rounds import CONTENT
from tests.yards import flown, yard, yard_file

UPRIGHT = "Transform: {position: [0, 15, -30], rotation: [90, 0, 0]}"
ACROSS = "Transform: {position: [0, 0, -30]}"
SHAPES = {
    "plane": f"{UPRIGHT}, Mesh: {{shape: plane, size: 20}}",
    "disc": f"{UPRIGHT}, Mesh: {{shape: disc, size: 20}}",
    "polygon": f"{UPRIGHT}, Mesh: {{shape: plane, points: [[-9, 9], [9, 9], [0, -9]]}}",
    "extrusion": f"{ACROSS}, Mesh: {{shape: extrusion, size: [1, 1, 0.01], "
    "points: [[-9, 5], [9, 5], [0, 25]]}",
    "path": f"{ACROSS}, Mesh: {{shape: tube, size: 1, path: [[0, 0, 0], [0, 30, 0]]}}",
    "ring": "Transform: {position: [9, 15, -30], rotation: [90, 0, 0]}, "
    "Mesh: {shape: torus, size: [22, 4, 22]}",
    "model": f"{ACROSS}, Mesh: {{file: gate.glb, height: 40}}",
    "band": "WallBand: {offset: [-60, -60], height: [5, 60], span: [-10, 10]}",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_any_shape_is_an_area_or_a_collider(shape, tmp_path):
    Gltf({"doubleSided": True}).save(tmp_path / "gate.glb")
    area, solid = (yard(tmp_path, f"It: {{{SHAPES[shape]}, {kind}: {{}}}}") for kind in ("Area", "Collider"))
    (entry,), touch = flown(area, 140, 26).entries, flown(solid, 140, 26).touches[0]
    assert touch.solid.path == entry.solid.path == "It"
    assert touch.position == approx(entry.position, abs=0.01)
    assert not flown(area, 140, 26, -40).entries and not flown(solid, 140, 26, -40).touched


@pytest.mark.parametrize("kind", ["Area: {}", "Collider: {surface: water}"])
def test_a_rolling_ball_meets_a_sheet_that_is_drawn_just_above_the_ground(kind, tmp_path):
    rests = flown(yard(tmp_path, "Empty: {}"), 50, -5).points[-1][2]
    sheet = f"Transform: {{position: [0, 0.05, {rests - 3}]}}, Mesh: {{shape: plane, size: 8}}, {kind}"
    assert flown(yard(tmp_path, f"Pond: {{{sheet}, Bonus: {{}}}}"), 50, -5).bonuses


def test_a_solid_band_follows_a_wall_that_code_moves(tmp_path):
    file = yard_file(tmp_path, "Net: {WallBand: {offset: [5, 5], height: [0, 90]}, Collider: {}}")
    with Derby(CONTENT, round_setup(CONTENT, park=file), Recording([])) as derby:
        before = flown(derby.playing.read().park, 120, 28).touches[0].position[2]
        wall = derby.world.find("Ballpark/Wall")[Wall]
        wall.points = tuple(replace(each, distance=each.distance - 20) for each in wall.points)
        assert flown(derby.playing.read().park, 120, 28).touches[0].position[2] == approx(
            before + 20, abs=0.1
        )


@pytest.mark.parametrize(
    "toy",
    [
        "Collider: {size: [12, 1, 12]}, Trampoline: {}",
        "Area: {size: [12, 9, 99]}, Booster: {up: 9}",
        "Area: {size: 12}, Portal: {to: Exit}",
    ],
)
def test_a_toy_in_fair_ground_is_no_mistake(toy, cli, tmp_path):
    entities = f"Toy: {{Transform: {{position: [0, 0, -60]}}, {toy}}}\n"
    entities += "Exit: {Area: {size: 1, offset: [0, 9, -150]}}"
    done = cli("check", yard_file(tmp_path, entities))
    assert (done.returncode, done.stderr, "warning" in done.stdout) == (0, "", False)


def test_check_flies_hits_through_the_toys(cli, tmp_path):
    far = "overrides: {Wall: {Wall: {points: [{angle: -45, distance: 250 m}, {angle: 45, distance: 250 m}]}}}"
    gate = "Gate: {Area: {size: [30, 60, 1], offset: [0, 0, -60]}, Portal: {to: Exit}}\n"
    way_out = "Exit: {Area: {size: 1, offset: [0, 30, -240]}, visible: %s}"
    assert "warning" not in cli("check", yard_file(tmp_path, gate + way_out % "true", more=far)).stdout
    said = cli("check", yard_file(tmp_path, gate + way_out % "false", "hidden", more=far)).stdout
    assert "no hit can clear" in said and "'Exit' is hidden" in said


def modded(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return Content(GlobalOptions(mods=(folder,)))


def test_the_documented_toy_of_a_mods_own_acts_only_at_its_entity(tmp_path):
    docs = (CHECKOUT / "docs/solids.md").read_text("utf-8")
    content = modded(tmp_path / "mod", dict(re.findall(r"```python\n# (\S+)\n(.*?)```", docs, re.S)))
    net = "Net: {Collider: {size: [20, 90, 1], offset: [0, 0, -90]}, Flypaper: {}}"
    with Derby(content, round_setup(content, park=yard_file(tmp_path, net)), Recording([])) as derby:
        DerbyView(content, derby)
        used = []
        derby.world.signals.connect(TOY_USED, lambda strike: used.append(strike.node.name))
        derby.test_hit(110, 28, 20)
        assert not derby.ball[HitFlight].flight.turns
        derby.test_hit(110, 28, 0)
        flight = derby.ball[HitFlight].flight
        play_to(derby, flight.rest_s + 0.01, step=0.4)
        assert flight.points[-1][1] > 10 and used == ["Net"]


OLDER_WORDS = """\
from engine import Component, Signal

SPLASHED, BONUS_HIT = Signal[int]("splashed"), Signal[int]("bonus_hit")

class Bonus(Component):
    points: int = 1

class Portal(Component):
    level: int = 1
"""


def test_a_mods_own_bonus_portal_and_signals_replace_the_games(tmp_path):
    content = modded(tmp_path / "mod", {"components/bonus.py": OLDER_WORDS})
    entities = """
    Door: {Bonus: {points: 3}, Portal: {level: 2}}
    Sea: {Collider: {size: [200, 9, 99], offset: [0, 0, -175], surface: water}}
    """
    with Derby(content, round_setup(content, park=yard_file(tmp_path, entities)), Recording([])) as derby:
        DerbyView(content, derby)
        heard = []
        derby.world.signals.connect(content.vocabulary.signals["splashed"], heard.append)
        derby.test_hit(120, 28, 0)
        play_to(derby, derby.ball[HitFlight].flight.rest_s + 0.01, step=0.4)
        assert derby.world.find("Ballpark/Door")[content.vocabulary.components["Bonus"]].points == 3
        assert derby.ball[HitFlight].flight.touched == ("Sea",) and not heard


def test_the_games_own_parks_keep_their_toys_under_such_a_mod(tmp_path):
    content = modded(tmp_path / "mod", {"components/bonus.py": OLDER_WORDS})
    park, plain = content.parks.spec("sandlot-field"), CONTENT.parks.spec("sandlot-field")
    assert (park.solids, park.areas) == (plain.solids, plain.areas)
    assert content.vocabulary.meant("Bonus", CHECKOUT / "scenes/parks/base.yaml") == "builtin.Bonus"
    cove = yard_file(tmp_path, "Cove: {Area: {size: 9}, builtin.Bonus: {label: COVE}, Bonus: {points: 2}}")
    assert content.parks.spec(cove).areas.things[0].bonus.label == "COVE"


BAY = """
Sea: {Collider: {size: [200, 1, 99], offset: [0, 0, -175], surface: water}, Bonus: {label: SPLASH HIT}}
Kite: {Collider: {size: [9, 60, 1], offset: [40, 0, -122], surface: soft}, Target: {label: Kite}}
"""
WHEN = {
    "bonus": "bonus: true",
    "splash": "bonuses: [Splash Hit]",
    "hoop": "bonuses: [HOOP]",
    "kite": "targets: [kite]",
    "wet": "surfaces: [lava, water]",
    "split": "split: true",
    "left": "lit: true",
    "right": "lit: true",
}


def items_file(conditions):
    lines = []
    for name, when in conditions.items():
        sector = [-20, -1] if name == "left" else [1, 10]
        pays = f"sectors: [{sector}], triggers: [{{when: {{{when}}}, coins: 1}}]"
        lines.append(f"{name}: {{name: {name}, blurb: Pays., rarity: common, price: 1, {pays}}}")
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("hit", "ball", "paid"),
    [
        ("120,28,0", None, {"BONUS", "SPLASH", "WET"}),
        ("120,28,18", None, {"KITE"}),
        ("112,28,-40", None, set()),
        ("120,28,0", "cluster", {"BONUS", "SPLASH", "WET", "SPLIT", "LEFT", "RIGHT"}),
    ],
)
def test_an_item_names_a_bonus_a_target_or_a_surface(hit, ball, paid, tmp_path):
    content = modded(tmp_path / "mod", {"scenes/tour/items/bay.yaml": items_file(WHEN)})
    setup, inputs = staged_hit(content, str(yard_file(tmp_path, BAY)), hit, False)
    setup = equipped(setup, [tour_items(content)[name] for name in WHEN])
    with Derby(content, replace(setup, goal=Goal(pitches=1), forced_ball=ball), Recording(inputs)) as derby:
        play_headless(derby)
        (play,) = derby.at_bat.plays
    payments = [reason for reason, _ in play.award.payments if reason in map(str.upper, WHEN)]
    assert play.award.home_runs and set(payments) == paid


def test_an_unknown_surface_in_a_condition_is_an_error_at_its_line(tmp_path):
    content = modded(tmp_path, {"scenes/tour/items/bay.yaml": items_file({"wet": "surfaces: [watr]"})})
    with pytest.raises(UserError, match=r"bay.yaml:1:\d+: .*Did you mean 'water'"):
        tour_items(content)
