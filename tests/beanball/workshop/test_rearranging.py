"""Entities are cut, pasted, dragged in the tree, grouped and saved as props."""

import pytest
import yaml

from beanball.workshop.editor import trial
from components.toys.portal import Portal
from engine import Follow, Mesh
from engine.scene import limits

PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Marks, Poles, Field]
params: {paint: "#aa3311"}
entities:
  # Built in 1921.
  Barn:
    Transform: {position: [-20, 5, -80], rotation: [0, 90, 0], scale: 2}
    Mesh: &wood {size: 4, color: $paint}   # red
  Cow:   # Daisy
    Transform: {position: [20, 1, -80]}
    Mesh: *wood
  Lamp: {instance: lamp.yaml, Transform: {position: [30, 0, -60]}}
  Flag: {place: {along: Wall, at: 10}, Mesh: {}}
overrides:
  Lamp/Bulb: {Mesh: {glow: 1}}
connections:
  - {signal: home_run, target: Cow, action: hop}
"""
NIGHT = "extends: park.yaml\noverrides:\n  Cow: {Mesh: {glow: 2}}\nremove: [Lamp/Bulb]\n"
FILES = {"park.yaml": PARK, "night.yaml": NIGHT, "lamp.yaml": "entities: {Bulb: {Mesh: {}}}\n"}


@pytest.fixture
def edit(open_editor, monkeypatch):
    monkeypatch.setattr(trial.Trial, "advance", lambda _: False)
    return lambda **files: open_editor(FILES | {f"{name}.yaml": text for name, text in files.items()})


def matrix(author, path):
    (store := author.live.preview.world.transforms).solve()
    return pytest.approx(store.matrices[author.find(path).row].ravel().tolist(), abs=0.005)


def text(author, name="park.yaml"):
    return author.files()[name].decode()


def paste(author, words):
    author.window.clipboard = words
    author.chord("v")


def test_a_copy_stands_by_itself_with_its_comments_and_pastes_into_another_park(edit):
    author = edit()
    author.select("Barn", "Cow", "Lamp", "Scoreboard")
    author.chord("c")
    copied = author.window.clipboard
    assert "\n  # Built in 1921.\n  Barn:\n" in copied and "# Daisy" in copied
    assert yaml.safe_load(copied)["entities"]["Cow"]["Mesh"] == {"size": 4, "color": "#aa3311"}
    assert yaml.safe_load(copied)["entities"]["Lamp"]["overrides"] == {"Bulb": {"Mesh": {"glow": 1}}}
    author.save("park.yaml", "extends: parks/base.yaml\r\n")
    author.select("")
    author.menu("Paste")
    assert author.selection == ["Scoreboard2", "Barn", "Cow", "Lamp"]
    lines = ["extends: parks/base.yaml", *copied.splitlines()]
    assert text(author) == "\r\n".join([*lines, ""]).replace("Scoreboard:", "Scoreboard2:")


def test_a_cut_is_one_step_and_pastes_inside_the_selection(edit):
    author = edit()
    author.select("Cow")
    author.chord("x")
    assert "Cow" not in text(author) + text(author, "night.yaml")
    author.select("Lamp")
    author.chord("left-shift", "v")
    assert author.selected == "Lamp/Cow"
    assert "    children:\n      Cow:   # Daisy\n" in text(author)
    assert "{signal: home_run, target: Lamp/Cow, action: hop}" in text(author)
    author.chord("z")
    author.chord("z")
    assert author.files() == {name: words.encode() for name, words in FILES.items()}


LINKED = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Marks, Poles, Field]
entities:
  In: {Transform: {position: [0, 9, -90]}, Area: {size: 4}, Portal: {to: Out}}
  Out: {Transform: {position: [0, 9, -130]}, Area: {size: 4}}
  Pet: {Mesh: {}, Follow: &after {target: Out}}
  Cub: {Mesh: {}, Follow: *after}
  Bell: {Mesh: {}}
connections:
  - {signal: home_run, from: In, target: Out, action: hop}
  - {signal: home_run, from: Bell, target: Pet, action: hop}
"""


@pytest.mark.parametrize("keys", ["d", "cv"])
def test_copies_that_are_made_together_name_each_other(edit, keys):
    author = edit(park=LINKED, night="extends: park.yaml\n")
    author.select("In", "Out", "Pet", "Cub")
    for key in keys:
        author.chord(key)
    assert [author.find(name)[Portal].to for name in ("In", "In2")] == ["Out", "Out2"]
    assert [author.find(name)[Follow].target for name in ("Pet", "Cub", "Pet2", "Cub2")] == [
        "Out",
        "Out",
        "Out2",
        "Out2",
    ]
    ends = [(each["from"], each["target"]) for each in yaml.safe_load(text(author))["connections"]]
    assert ends == [("In", "Out"), ("Bell", "Pet"), ("In2", "Out2"), ("Bell", "Pet2")]


def test_a_paste_says_when_it_leaves_a_connection_behind(edit):
    author = edit(park=LINKED, night="extends: park.yaml\n")
    author.select("Out", "Pet")
    author.chord("c")
    author.save("park.yaml", "extends: parks/base.yaml\n")
    author.chord("v")
    assert author.selection == ["Out", "Pet"] and "without the connections" in author.status


@pytest.mark.parametrize(
    "words",
    [
        "Pig: {Mesh: {size: 3}}",
        "\ufeff    Pig:\r\n      Mesh: {size: 3}\r\n",
        "entities:\n  Pig:\n    Mesh: &wood {size: 3}\n",
        '{"Pig": {"Mesh": {"size": 3}}}',
        "Mesh: {size: 3}\nTransform:\n  position: [0, 1, -9]\n",
    ],
)
def test_yaml_from_a_text_editor_is_pasted_however_it_was_selected(edit, words):
    author = edit()
    paste(author, words)
    assert author.find(author.selected)[Mesh].size == (3, 3, 3), author.status
    assert "\n-" not in "\n" + author.changes()["park.yaml"]


def test_what_is_no_entity_or_would_run_code_or_reach_outside_is_refused(edit, tmp_path):
    author = edit()
    (outside := tmp_path / "outside.yaml").write_text("Mesh: {}")
    (tmp_path / "bare").write_text("Mesh: {}")
    for words, cause in [
        ("", "holds no entities"),
        ("Dear Ann,\nhello", "holds no entities"),
        ("a: b", "holds no entities"),
        ("Pig: {Mesh: [}", "line 1 of the clipboard"),
        ("Pig: !!python/object/apply:print [hello]", "no YAML tags"),
        ("Pig: {Msh: {}}", "unknown component 'Msh'"),
        (PARK, "also has 'extends'"),
        ("#" * (limits.FILE_BYTES + 1), "over the limit"),
        (f"Pig: {{instance: '{outside}'}}", "is outside"),
        ("Pig: {instance: ../../outside.yaml}", "is outside"),
        ("Pig: {instance: ../../bare}", "is outside"),
        ("Pig: {Mesh: {image: '..\\..\\gone.png'}}", "is outside"),
    ]:
        paste(author, words)
        assert cause in author.status and author.changes() == {}, words[:50]


def test_a_dragged_row_keeps_its_place_its_comments_and_all_that_names_it(edit):
    author = edit()
    for name in ("Cow", "Lamp", "Flag", "Stands"):
        before = matrix(author, name)
        author.drag_row(name, "Barn")
        assert (author.selected, matrix(author, f"Barn/{name}").expected) == (f"Barn/{name}", before), (
            author.status
        )
    assert "# Daisy\n        Transform: {position: [0, -2, 20], rotation: [0, -90, 0], scale: 0.5}\n" in text(
        author
    )
    assert "Barn/Lamp/Bulb: {Mesh" in text(author) and "place: {along: Wall, at: 10}" in text(author)
    assert text(author, "night.yaml") == NIGHT.replace("Cow", "Barn/Cow").replace("Lamp", "Barn/Lamp")
    targets = {each.paths for each in author.live.preview.scene.root.connections}
    assert targets == {(("Barn", "Cow"),), (("Barn", "Stands"),)}
    author.drag_row("Barn/Cow", "Barn", 0.1)
    assert "*wood would no longer come after its anchor" in author.status


def test_rows_are_reordered_and_impossible_drops_change_nothing(edit):
    author = edit()
    author.select("Flag", "Lamp")
    author.drag_row("Flag", "Barn", 0.1)
    lines = PARK.splitlines(True)
    assert text(author) == "".join([*lines[:4], *lines[11:13], *lines[4:11], *lines[13:]])
    author.changes()
    author.select("Stands/Outfield", "Lamp/Bulb")
    for row, onto, height, cause in [
        ("Stands", "Stands/Outfield", 0.5, "raise its count"),
        ("Stands", "Stands/Outfield", 0.1, "inside itself"),
        ("Park", "Barn", 0.5, "needs an entity 'Park'"),
        ("Sky", "Barn", 0.9, "only that file can change its order"),
        ("Stands/ThirdBase", "Barn", 0.5, "could not stay where it is"),
    ]:
        author.drag_row(row, onto, height)
        assert cause in author.status and author.changes() == {}


def test_a_path_from_a_moved_entity_still_leads_to_what_it_named(edit):
    gates = "".join(
        f"      {name}: {{Transform: {{position: [{x}, 9, -80]}}, Area: {{}}, Mesh: {{}}{more}}}\n"
        for name, x, more in (("In", 9, ", Portal: {to: Out}"), ("Out", -9, ""))
    )
    author = edit(park=PARK.replace("overrides:", f"  Gates:\n    children:\n{gates}overrides:"))
    author.select("Gates/In")
    author.drag_row("Gates/In", "Cow")
    assert author.find("Cow/In")[Portal].to == "Gates/Out"
    author.drag_row("Gates/Out", "Cow")
    assert author.find("Cow/In")[Portal].to == "Cow/Out"
    assert "  Gates: {}\n" in text(author)


def test_a_group_stands_in_the_middle_and_becomes_a_prop_that_undo_deletes(edit):
    author = edit()
    before = [matrix(author, name) for name in ("Barn", "Cow")]
    author.select("Cow", "Barn")
    author.chord("g")
    assert author.find(author.selected).global_position == (0, 0, -80)
    author.menu("Save as prop")
    assert [matrix(author, f"Group/{name}").expected for name in ("Barn", "Cow")] == before
    assert (
        "  Group:\n    instance: props/group.yaml\n    Transform: {position: [0, 0, -80]}\n  Lamp:"
        in text(author)
    )
    prop = text(author, "group.yaml")
    assert "# Built in 1921." in prop and "# Daisy" in prop and "$paint" not in prop
    assert text(author, "night.yaml") == NIGHT.replace("Cow", "Group/Cow")
    author.choose("Add")
    author.choose("Group")
    author.click((0.5, 0.7))
    assert author.find("Group2/Cow")[Mesh].size == (4, 4, 4)
    author.chord("z")
    author.save("props/group.yaml", prop + "# mine\n")
    author.chord("z")
    assert "another program" in author.status
    author.save("props/group.yaml", prop)
    author.chord("z")
    author.chord("z")
    assert author.files() == {name: words.encode() for name, words in FILES.items()}
    assert not (author.folder / "props").exists()


def test_a_saved_prop_hides_no_other_and_a_variants_own_place_is_kept(edit):
    author = edit(
        park=PARK.replace("Flag", "Tree"),
        night=NIGHT.replace("Mesh: {glow: 2}", "Transform: {position: [1, 2, -90]}"),
    )
    author.select("Tree")
    author.menu("Save as prop")
    assert text(author, "tree-2.yaml") == "Mesh: {}\n"
    author.drag_row("Cow", "Barn")
    assert "night.yaml gives Cow a place of its own" in author.status
    author.select("Cow")
    author.chord("g")
    assert author.find("Group").global_position == (0, 0, 0)


def test_an_edit_keeps_the_nodes_that_it_does_not_reach_and_connections_find_the_new_ones(edit):
    author = edit(lamp="Sign: {text: \U000f0000}\nentities: {Bulb: {Mesh: {}}}\n")
    barn, warnings = author.find("Barn"), author.panels["Messages/Warnings"]
    assert warnings.visible
    author.select("Cow")
    author.enter("Transform.position.1", "4")
    author.select("Lamp")
    author.tap("key:delete")
    author.wait()
    assert author.find("Barn") is barn and not warnings.visible
    author.tap("key:h")
    author.wait(0.2)
    assert author.find("Cow").global_position[1] > 4
    author.select("Barn")
    author.enter("Transform.position.1", "6")
    assert author.find("Cow").global_position[1] == 4


def test_an_edit_that_puts_a_solid_over_the_plate_is_refused(edit):
    author = edit()
    paste(author, "Post: {Mesh: {size: 3}, Collider: {}, Transform: {position: [0, 1, 0]}}")
    assert "holds the plate" in author.status and author.changes() == {}
    assert "Post" not in author.live.preview.root.children
