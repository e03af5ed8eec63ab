"""What `check` says of scenes that are legal and surely unmeant, and of files that are no scenes."""

import re

import pytest

from tests.gltf_files import textured


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text):
        bare = "Trees, Hills, Clouds, Scoreboard, Stands/Outfield, Stands/ThirdBase, Stands/FirstBase"
        (tmp_path / "park.yaml").write_text(f"extends: parks/base.yaml\nremove: [{bare}]\n{text}", "utf-8")
        done = cli("check", "park.yaml")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()[:-1]

    return run


def wall(distance, height="3", park=""):
    points = "".join(f"\n    {{angle: {at}, distance: {distance}, height: {height}}}," for at in (-45, 45))
    return f"overrides:\n  Wall: {{Wall: {{points: [{points}]}}}}\n  Park: {{Park: {{{park}}}}}"


def seats(first, second):
    return f"entities:\n  One: {{Seating: {{{first}}}}}\n  Two: {{Seating: {{{second}}}}}"


def thing(components):
    return f"entities:\n  It: {{{components}}}"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (wall(310, 37), 5, r"310 m \(1,017 ft\) away. Did you mean feet\? Then write '310 ft'"),
        (wall("330 ft", 12), 5, r"39 ft high. Did you mean feet\?"),
        (wall("250 m"), 4, "no hit can clear this wall"),
        (wall(100, 90), 4, "no hit can clear this wall"),
        (wall("100 ft"), 4, "almost any hit can clear"),
        (thing("Roof: {height: 10}, Collider: {}"), 4, "a roof or some other solid stops them all"),
        (seats("", "from: 10, to: 40"), 5, r"through those of One for 30 degrees.*`remove: \[One\]`"),
        (seats("from: 45, to: -45", "from: -170, to: -150"), 5, "for 20 degrees"),
        (thing("Roof: {height: 225}"), 4, "Then write '225 ft'"),
        (thing("Mesh: {}, Transform: {position: [0, 1.5, 2]}"), 4, "'It' stands between the batter's camera"),
        (thing("Sign: {text: HI}, Transform: {position: [0, 1.5, -9]}"), 4, "'It' stands between"),
        (
            thing("Crowd: {columns: 3, height: 2.4}, Transform: {position: [0, 0, -9]}"),
            4,
            "'It' stands between",
        ),
        (
            thing("Mesh: {shape: plane, size: 9}, Transform: {position: [0, 1, -5], rotation: [90, 0, 0]}"),
            4,
            "between",
        ),
        (thing("Mesh: {shape: dome, size: 400}, Transform: {position: [0, 199, 0]}"), 4, "add 'Roof: {}'"),
        ("overrides:\n  Cameras/Batter: {Camera: {look_at: [9, 1, 4]}}", 4, "does not show the whole pitch"),
        (
            thing("Mesh: {shape: sphere, segments: 128}, repeat: {layout: ring, count: 20, radius: 200}"),
            4,
            r"the scene has 3\d\d,\d{3} triangles",
        ),
    ],
)
def test_one_warning_at_its_line(check, text, line, words):
    (warning,) = check(text)
    assert re.match(rf"park\.yaml:{line}:\d+: warning: .*{words}", warning)


@pytest.mark.parametrize(
    "text",
    [
        wall(200, park="gravity: 0.3"),
        wall("200 ft", "4 ft"),
        seats("from: 45, to: -45", "from: -45, to: 45"),
        seats("from: 10, to: 40, tiers: [4]", "from: 10, to: 40, offset: 10"),
        thing("Mesh: {size: [9, 4, 0.1], opacity: 0.2}, Transform: {position: [0, 2, 2]}"),
        thing("Mesh: {}, visible: no, Transform: {position: [0, 1.5, 2]}"),
    ],
)
def test_what_may_well_be_meant_has_none(check, text):
    assert check(text) == []


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("x,y\n-230,230\n0,400\n230,230", r"wall.csv:2:1: .*as in 'x \(ft\)'"),
        ("x,y,height\n-70,70,2\n0,120,\n70,70,2", "wall.csv:3:1: warning: this point has no height"),
    ],
)
def test_a_tables_warning_is_at_its_row(check, tmp_path, table, warning):
    (tmp_path / "wall.csv").write_text(table, "utf-8")
    (said,) = check("overrides: {Wall: {Wall: {points: wall.csv}}}")
    assert re.search(warning, said)


def test_a_model_without_its_texture_still_loads_with_a_warning(check, tmp_path):
    textured("Textures/my%20map.png").save(tmp_path / "a.glb")
    (said,) = check(thing("Mesh: {file: a.glb}, Transform: {position: [30, 0, -50]}"))
    assert re.match(r"park\.yaml:\d+:\d+: warning: .*'Textures/my map\.png' is not beside it", said)


@pytest.mark.parametrize(
    "start", [b"\x89PNG\r\n", b"glTF\x02\0\0\0{}", "a: b".encode("utf-16"), b"name: Caf\xe9"], ids=range(4)
)
def test_a_file_that_is_not_text_says_how_to_save_it(cli, tmp_path, start):
    (tmp_path / "park.yaml").write_bytes(start)
    done = cli("check", tmp_path / "park.yaml")
    assert done.returncode == 1 and "not UTF-8 text; save it as YAML" in done.stderr
