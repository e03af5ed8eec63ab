import pytest
from pytest import approx

from beanball.parks.wall import WallGuide
from components.wall import Wall
from engine.errors import UserError
from tests.rounds import CONTENT, SANDLOT


@pytest.fixture
def park_with(tmp_path):
    def load(overrides):
        file = tmp_path / "My Park.yaml"
        file.write_text(f"extends: parks/base.yaml\noverrides:\n  {overrides}\n", "utf-8")
        return CONTENT.parks.spec(str(file))

    return load


def wall(*angles):
    points = ", ".join(f"{{angle: {angle}, distance: 100, height: 3}}" for angle in angles)
    return f"Wall: {{Wall: {{points: [{points}]}}}}"


def test_the_defaults_and_the_menus_order():
    assert (CONTENT.parks.spec().id, CONTENT.batters.spec().id) == ("sandlot-field", "peapod")
    assert CONTENT.parks.ids[:5] == (
        "sandlot-field",
        "farmyard",
        "windy-city-yard",
        "midnight-yard",
        "moon-stadium",
    )
    assert (SANDLOT.gravity, SANDLOT.air, SANDLOT.wind) == (1, 1, (0, 0))
    assert CONTENT.parks.spec(" Sandlot Field") is SANDLOT


def test_every_parks_pitchers_exist():
    pitchers = {pitcher.id for pitcher in CONTENT.pitchers}
    on_tour = {"the-foreman", "the-yeti", "madame-magma"}
    assert {name for park in CONTENT.parks for name in (park.pitcher, park.boss)} == pitchers - on_tour


def test_a_park_as_an_author_types_it(park_with):
    park = park_with(
        "Park: {Park: {name: Café, wind: {speed: 10 mph, toward: 90}},"
        " SpecialBalls: {rolls: [{ball: Anti-Gravity, pitches: [Curveball, sinker]}]}}"
    )
    assert (park.id, park.name, park.boss, park.wind) == (
        "my-park",
        "Café",
        park.pitcher,
        approx((4.4704, 0)),
    )
    assert park.balls[0].chance == 0.33
    assert park.balls[0].describe(CONTENT.effects) == "Anti-Gravity balls: Curveballs, Sinkers (1 in 3)"


def test_a_wall_from_a_spreadsheet(park_with, tmp_path):
    (tmp_path / "wall.csv").write_bytes(
        b"\xef\xbb\xbfAngle,Distance (ft),Height\r\n-45,330,3\r\n45,330,5\r\n"
    )
    assert park_with("Wall: {Wall: {points: wall.csv}}").wall.at(0) == approx((100.584, 4))


@pytest.mark.parametrize(
    ("overrides", "words"),
    [
        (wall(-40, 45), "must span the field"),
        (wall(), "has no points"),
        (wall(45, -45), "left to right"),
        (wall(-45, 0, 0, 0, 45), "three points"),
        (wall(-100, 100), "add a point"),
        ("Park: {Park: {gravity: 0.2}}", "gravity"),
        ("Park: {Park: {air: 3.1}}", "air"),
        ("Park: {Park: {wind: {speed: 40 mph}}}", "speed"),
        ("Park: {Park: {boss: the-gael}}", "Did you mean 'the-gale'"),
        ("Park: {SpecialBalls: {rolls: [{ball: ghost, pitches: [curve]}]}}", "Did you mean 'curveball'"),
        ("Park: {SpecialBalls: {rolls: [{ball: ghost, chance: 33}]}}", "chance"),
    ],
)
def test_a_park_out_of_range_names_its_file_line_and_cause(park_with, overrides, words):
    with pytest.raises(UserError, match=rf"My Park\.yaml:3:\d+: .*{words}"):
        park_with(overrides)


def test_things_placed_along_the_wall_face_the_field():
    scene = CONTENT.loader.load("parks/base.yaml", only=["Wall"])
    guide = WallGuide(scene.component("Wall", Wall))
    pole = guide.point_at(-45, 2)
    assert guide.span == (-45, 45)
    assert (*pole.position, pole.height) == approx((-102 / 2**0.5, 0, -102 / 2**0.5, 3))
    assert (
        guide.point_at(-30, 0).yaw == approx(-guide.point_at(30, 0).yaw)
        and 30 < guide.point_at(-30, 0).yaw < 60
    )
