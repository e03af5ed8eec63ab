"""A waterside park is put together with the mouse alone."""

import pytest

from beanball.workshop.editor import trial
from components.wall import Wall
from engine import Button, Environment, Mesh, View, rgb

PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Marks, Poles, Stands/Outfield]
overrides:
  Wall: {Wall: {points: [{angle: -45, distance: 330 ft}, {angle: 45, distance: 330 ft}]}}
entities:
  Crate: {Transform: {position: [30 ft, 2, -40]}, Mesh: {size: 4, opacity: 0.9, segments: 8}}
"""


@pytest.fixture
def edit(open_editor, monkeypatch):
    monkeypatch.setattr(trial.Trial, "advance", lambda _: False)
    return lambda entities="": open_editor({"parks/bay.yaml": PARK + entities})


def pick(author, name):
    author.choose("Add")
    author.type(name)
    author.choose(name)


def button(author, name):
    panels = author.panels
    rect = next(
        rect
        for node, rect in panels.buttons((panels.popup or panels.inspector).node).items()
        if node[Button].command == name
    )
    return rect.centre[0] / 1280, rect.centre[1] / 720


def test_a_prop_goes_where_the_next_click_or_its_dragged_tile_ends_at_the_size_that_the_parks_give_it(edit):
    author = edit()
    pick(author, "Scarecrow")
    author.tap("key:escape")
    author.click((0.5, 0.5))
    assert author.changes() == {}
    pick(author, "Scarecrow")
    author.click(author.screen.view.project((-20, 0, -70)))
    assert (author.find("Scarecrow").global_position, author.find("Scarecrow").scale) == (
        (-20, 0, -70),
        (5.4,) * 3,
    )
    author.choose("Add")
    author.type("Satellite")
    author.drag(button(author, "Satellite"), (10, 0, -30))
    assert author.find("Satellite").global_position == pytest.approx((10, 42, -30), abs=5)
    pick(author, "Steamer")
    author.click_on("Crate")
    assert author.find("Steamer").global_position[1] == 0
    pick(author, "Moon")
    assert author.find("Moon").global_position == (-270, 250, -1700)


def test_a_field_and_a_wall_change_only_their_looks_and_a_pattern_is_chosen_from_a_list(edit):
    author = edit()
    for name in ("FrozenPondField", "BlueRailings"):
        pick(author, name)
    assert author.find("Field/Grass")[Mesh].pattern == "cracks"
    assert (author.find("Wall")[Wall].material, len(author.find("Wall")[Wall].points)) == ("railings", 2)
    assert author.find("Wall/Posts 1")[Mesh].color == rgb("#2b6fd0")
    author.select("")
    author.choose("params.grass_pattern")
    author.type("stri")
    author.choose("stripes")
    assert author.find("Field/Grass")[Mesh].pattern == "stripes"


def test_numbers_are_dragged_in_their_units_and_within_their_limits(edit):
    author = edit()
    author.select("Crate")
    for name in ("Transform.position.0", "Mesh.segments", "Mesh.opacity"):
        author.choose(name)
        author.tap("key:escape")
        x, y = button(author, name)
        author.drag((x, y), (x + 40 / 1280, y))
    new = "[34 ft, 2, -40]}, Mesh: {size: 4, opacity: 1, segments: 13}}"
    assert new in author.changes()["bay.yaml"]


def test_the_middle_of_the_arrows_moves_a_thing_and_the_view_menu_reaches_the_cameras(edit):
    author = edit()
    author.select("Crate")
    view = author.screen.view
    author.drag("free", (9.144, 2, -60))
    assert author.find("Crate").global_position == pytest.approx((9.144, 2, -60), abs=0.5)
    assert author.screen.view == view
    for name in ("View", "Panels", "View", "Batter"):
        author.choose(name)
    assert author.screen.view.eye == pytest.approx((0, 1.9, 4.3))


def test_night_lights_the_windows_and_can_be_seen_from_far_off(edit):
    author = edit(
        "  Town: {instance: props/city/tower.yaml, repeat: {layout: ring, count: 2, radius: 400}}\n"
    )
    author.choose("Variant")
    author.choose("night")
    night = author.game.director.top.editor
    root = night.live.preview.root
    assert root.find("Town/2/Shaft")[Mesh].accent_glow > 1 and "Moon" in root.children
    assert root.find("Field/Grass")[Mesh].color != author.find("Field/Grass")[Mesh].color
    night.look_from(View((0, 900, 900), (0, 0, 0), 45, 2, 16 / 9))
    author.wait(0.2)
    assert root.find("Sky")[Environment].haze > 3000


@pytest.mark.parametrize(
    ("name", "path", "keys", "value"),
    [
        ("Bay", "Bay/Water", ("Mesh", "points", 0), ["-260", "90"]),
        ("Canal", "Canal", ("WallBand", "offset", 1), "80"),
    ],
)
def test_the_splash_follows_the_waters_outline(edit, cli, name, path, keys, value):
    def pays():
        swing = "--mph", 115, "--launch", 27, "--direction", -30
        hit = cli("lab", "hit", "--mods", author.folder.parent, "--park", "bay", *swing)
        assert hit.returncode == 0, hit.stderr
        return "SPLASH HIT" in hit.stdout

    author = edit()
    pick(author, name)
    assert not pays()
    author.editor.edit("", lambda writer: writer.set(tuple(path.split("/")), keys, value))
    assert pays()
