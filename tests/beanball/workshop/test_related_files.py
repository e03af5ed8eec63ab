"""An edit changes the open file, and the files that build on it follow a rename or a deletion."""

from contextlib import closing

import pytest

from beanball.content import Content, GlobalOptions
from beanball.workshop.editor import trial
from beanball.workshop.editor.project import open_scene
from beanball.workshop.file_kinds import BASE_PARK
from engine import UserError
from engine.animation import player as animation
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.locations import Sources
from engine.editor.writing.writer import SceneWriter
from engine.gameplay import follow
from engine.scene.loader import SceneLoader
from engine.scene.reader import with_unsaved
from engine.scene.vocabulary import Vocabulary
from engine.visuals import Mesh
from rules.maths import FOOT

SUMMER = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]
overrides:
  Wall:
    Wall:
      points: fence.csv
      stretches:
        - {from: 10, to: 30, height: 20 ft}   # the barn
entities:
  Barn: {Transform: {position: [-20, 5, -80]}, Mesh: {size: 10}}
  Cow: {Transform: {position: [20, 5, -80]}, Mesh: {size: 4}}
  Pond:   # dug by hand
    Mesh: {shape: plane, size: 9}
connections:
  - {signal: home_run, target: Cow, action: hop}
"""
WINTER = "extends: summer.yaml\noverrides:\n  Barn: {Mesh: {glow: 1}}\n"
FENCE = "x (ft),y (ft)\n-240,240\n0,400\n240,240\n"
FARM = {"summer.yaml": SUMMER, "winter.yaml": WINTER, "fence.csv": FENCE}
HEDGE = "{Wall: {points: [{angle: -45, distance: 50}, {angle: 45, distance: 50}]}}"
SCATTER = "{layout: scatter, count: 4, box: [9, 0, 9]}"


@pytest.fixture
def edit(open_editor, monkeypatch):
    monkeypatch.setattr(trial.Trial, "advance", lambda _: False)
    return lambda files, first=None: open_editor({first: files[first]} | files if first else files)


def load(author, name):
    loader = author.live.project.content.loader
    return SceneLoader(loader.vocabulary, loader.search).load(author.folder / name, within=BASE_PARK)


def rename(author, path, name):
    author.select(path)
    author.tap("key:f2")
    author.chord("a")
    author.type(name)
    author.tap("key:enter")


def delete(author, path):
    author.select(path)
    author.tap("key:delete")


def texts(author):
    return {name: data.decode() for name, data in author.files().items()}


def assert_one_step(author, first):
    last = texts(author)
    author.chord("z")
    assert texts(author) == first != last
    author.chord("y")
    assert texts(author) == last


@pytest.mark.parametrize("override", [False, True])
def test_dragging_the_wall_of_a_park_that_extends_another_changes_only_that_park(edit, override):
    author = edit(FARM, "winter.yaml")
    author.tap(*["key:o"] * override)
    author.select("Wall")
    author.drag("point 1", (0, 0, -380 * FOOT))
    assert list(author.changes()) == ["winter.yaml"]
    assert author.live.preview.park.spec.wall.at(0)[0] == pytest.approx(380 * FOOT)


def test_every_other_kind_of_edit_stays_in_the_open_file_too(edit):
    author = edit(FARM, "winter.yaml")
    for path, act in [
        ("Cow", lambda: author.enter("Mesh.size", "5")),
        ("Cow", lambda: author.enter("Mesh.glow", "2")),
        ("Cow", lambda: author.drag("y", (0.5, 0.1))),
        ("Cow", lambda: author.chord("d")),
        ("Wall", lambda: author.enter("Wall.stretches.0", "")),
        ("Wall", lambda: author.enter("Wall.points.1", "x: 0, y: 390 ft")),
        ("Barn", lambda: [author.choose("add component"), author.type("spin"), author.tap("key:enter")]),
        ("Pond", lambda: author.tap("key:delete")),
    ]:
        author.select(path)
        act()
        assert list(author.changes()) == ["winter.yaml"], author.status
    assert "remove: [Pond]\n" in texts(author)["winter.yaml"]
    author.select("Barn")
    author.enter("Mesh.size", "")
    assert ("another file" in author.status, author.changes()) == (True, {})


def test_a_table_is_written_only_while_no_other_scene_names_it(edit):
    author = edit(FARM)
    author.select("Wall")
    author.enter("Wall.points.1", "x: 0 ft, y: 390 ft")
    assert author.changes() == {"fence.csv": "-0,400\n+0,390\n"}
    author.save("spring.yaml", SUMMER)
    author.enter("Wall.points.1", "x: 0 ft, y: 380 ft")
    assert list(author.changes()) == ["summer.yaml"]
    assert author.live.preview.park.spec.wall.at(0)[0] == pytest.approx(380 * FOOT)


def test_a_duplicate_from_another_folder_keeps_its_files_and_its_text(edit):
    yard = "entities: {Lamp: {instance: lamp.yaml, Sign: {text: $$cheap}}}"
    files = {
        "mine.yaml": "extends: kit/yard.yaml\n",
        "kit/yard.yaml": yard,
        "kit/lamp.yaml": "Mesh: {glow: 2}",
    }
    author = edit(files | {"lamp.yaml": "Mesh: {glow: 1}"})
    author.select("Lamp")
    author.chord("d")
    assert list(author.changes()) == ["mine.yaml"]
    assert list(author.find("Lamp2").components)[1:] == list(author.find("Lamp").components)[1:]


@pytest.mark.parametrize("name", ["Barn", "Cow"])
def test_a_parks_override_and_connection_follow_a_rename_and_go_with_a_deletion(edit, name):
    author = edit(FARM)
    rename(author, name, "Ox")
    assert texts(author) == {file: text.replace(name, "Ox") for file, text in FARM.items()}
    assert_one_step(author, FARM)
    author.chord("z")
    delete(author, name)
    assert name not in "".join(texts(author).values())
    assert name not in load(author, "winter.yaml").root.children
    assert_one_step(author, FARM)


NAMED = {
    "shed.yaml": f"""\
entities:
  Part: {HEDGE[:-1]}, children: {{Knob: {{}}}}}}
  Pane: {{Mesh: {{}}, Collider: {{}}, Target: {{remains: Part}}}}
  Post: {{place: {{along: Part, at: 10}}}}
overrides: {{Part/Knob: {{visible: no}}}}
connections:
  - {{signal: home_run, target: ./Part/Knob, action: hop}}
  - {{signal: home_run, target: Post, from: Part, action: hop}}
""",
    "bare.yml": "\ufeffextends: shed.yaml\r\nremove: 'Part/Knob'  # not here\r\n",
    "deep/lit.yaml": "extends: ../shed.yaml\nparams: {who: Part}\n"
    "connections: [{signal: home_run, target: $who, action: flash}]\n",
    "deeper.yaml": "extends: deep/lit.yaml\nremove: [Pane, Post, Part]\n",
    "yard.yaml": """\
entities:
  One: {instance: shed.yaml, overrides: {Part: {overrides: {Knob: {visible: yes}}}}}
  Row: {instance: shed.yaml, repeat: {layout: row, count: 3, step: [1, 0, 0]}, remove: [Part/Knob]}
overrides:
  Row/2/Part: {visible: no}
connections:
  - &hop {signal: home_run, target: Row/3/Part, action: hop}
  - {<<: *hop, signal: contact}
  - {signal: home_run, target: One, action: hop}
""",
}
UNRELATED = "entities: {Part: {}, Shed: {instance: shed.yaml}}\noverrides: {Part: {visible: no}}\n"


def test_every_way_of_naming_an_entity_follows_its_rename_and_a_namesake_does_not(edit):
    author = edit(NAMED | {"other.yaml": UNRELATED})
    first = texts(author)
    rename(author, "Part", "Door")
    renamed = {name: text.replace("Part", "Door") for name, text in first.items()}
    assert texts(author) == renamed | {"other.yaml": UNRELATED}, author.status
    assert_one_step(author, first)


def test_every_way_of_naming_an_entity_goes_when_it_is_deleted(edit):
    author = edit(NAMED | {"other.yaml": UNRELATED})
    first, post = texts(author), author.find("Post").global_position
    delete(author, "Part")
    left = {name: text.count("Part") for name, text in texts(author).items() if "Part" in text}
    assert left == {"other.yaml": 2}, author.status
    scenes = {name: load(author, name) for name in NAMED}
    assert [each.paths for each in scenes["yard.yaml"].root.connections] == [(("One",),)]
    assert list(scenes["deeper.yaml"].root.children) == []
    assert author.find("Post").global_position == pytest.approx(post, abs=0.001)
    assert "Target: {}" in texts(author)["shed.yaml"]
    assert_one_step(author, first)


def test_what_is_repeated_along_a_deleted_wall_goes_with_it_and_so_does_an_emptied_group(edit):
    flags = "  Flags: {groups: [flags], repeat: {along: Hedge, count: 3}}\n"
    wave = "connections: [{signal: home_run, group: flags, action: hop}]\n"
    author = edit(
        {
            "a.yaml": f"entities:\n  Box: {{Mesh: {{}}}}\n  Hedge: {HEDGE}\n{flags}{wave}",
            "b.yaml": "extends: a.yaml\nremove: [Flags/2]\n",
        }
    )
    delete(author, "Hedge")
    assert texts(author) == {"a.yaml": "entities:\n  Box: {Mesh: {}}\n", "b.yaml": "extends: a.yaml\n"}
    assert "Flags" in author.status


def test_a_replacement_is_renamed_with_what_it_replaces_and_outlives_it(edit):
    own = "entities: {Box: {Mesh: {glow: 2}}}\nconnections: [{signal: home_run, target: Box, action: hop}]\n"
    files = {"a.yaml": "entities: {Box: {}, Cup: {}}\n", "b.yaml": f"extends: a.yaml\nremove: [Box]\n{own}"}
    author = edit(files)
    rename(author, "Box", "Tin")
    assert texts(author) == {name: text.replace("Box", "Tin") for name, text in files.items()}
    author.chord("z")
    delete(author, "Box")
    assert texts(author)["b.yaml"] == f"extends: a.yaml\n{own}"


def test_a_prop_that_stands_along_a_renamed_wall_is_overridden_and_its_file_stays(edit):
    author = edit(
        {
            "a.yaml": f"entities:\n  Hedge: {HEDGE}\n  One: {{instance: ad.yaml}}\n",
            "b.yaml": "extends: a.yaml\nentities:\n  Two: {instance: ad.yaml}\n",
            "ad.yaml": "entities: {Board: {place: {along: Hedge, at: 5}}}\n",
        }
    )
    before = load(author, "b.yaml").entity("Two/Board").placement
    for act in (lambda: rename(author, "Hedge", "Privet"), lambda: delete(author, "Hedge")):
        act()
        assert sorted(author.changes()) == ["a.yaml", "b.yaml"], author.status
        for path in ("One/Board", "Two/Board"):
            now = load(author, "b.yaml").entity(path).placement
            assert now.position == pytest.approx(before.position, abs=0.001)
        author.chord("z")
        author.changes()


def test_renaming_an_inherited_entity_leaves_its_parent_alone_and_keeps_what_it_does(edit):
    author = edit(FARM | {"thaw.yaml": "extends: winter.yaml\nremove: [Barn]\n"}, "winter.yaml")
    rename(author, "Cow", "Ox")
    assert list(author.changes()) == ["winter.yaml"]
    assert [each.paths for each in author.live.preview.scene.root.connections] == [(("Ox",),)]
    rename(author, "Barn", "Byre")
    assert sorted(author.changes()) == ["thaw.yaml", "winter.yaml"]
    assert (author.find("Byre")[Mesh].glow, author.find("Byre").global_position) == (1, (-20, 5, -80))
    assert not {"Barn", "Byre", "Cow"} & load(author, "thaw.yaml").root.children.keys()


def test_a_part_of_one_instance_is_renamed_or_deleted_in_that_instance_alone(edit):
    lamp = "entities: {Bulb: {Mesh: {}}}\nconnections: [{signal: home_run, target: Bulb, action: flash}]\n"
    yard = "entities: {A: {instance: lamp.yaml}, B: {instance: lamp.yaml}}\n"
    author = edit({"yard.yaml": yard + "overrides: {A/Bulb: {Mesh: {glow: 3}}}\n", "lamp.yaml": lamp})
    rename(author, "A/Bulb", "Globe")
    assert (list(author.find("A").children), author.find("A/Globe")[Mesh].glow) == (["Globe"], 3)
    assert [each.paths for each in author.live.preview.scene.root.connections] == [(("A", "Globe"),)]
    delete(author, "B/Bulb")
    assert (list(author.changes()), author.find("B").children) == (["yard.yaml"], {})


def test_deleting_a_part_of_one_copy_leaves_the_other_copies_theirs(edit):
    row = "entities: {Row: {repeat: {layout: row, count: 2, step: [1, 0, 0]}, children: {Top: {Mesh: {}}}}}\n"
    author = edit({"a.yaml": row + "overrides: {Row/1/Top: {visible: no}}\n"})
    delete(author, "Row/1/Top")
    assert texts(author) == {"a.yaml": row + "remove: [Row/1/Top]\n"}


@pytest.mark.parametrize(
    ("name", "a", "b", "first"),
    [
        ("Rocks", f"entities: {{Rocks: {{repeat: {SCATTER}}}}}", "", "a.yaml"),
        ("Rocks", f"entities: {{Rocks: {{repeat: {SCATTER}}}}}", "", "b.yaml"),
        ("007", f"entities: {{007: {{repeat: {SCATTER}}}}}", "", "a.yaml"),
        ("Rocks", f"entities: {{Rocks: {{repeat: &s {SCATTER}}}, Twin: {{repeat: *s}}}}", "", "a.yaml"),
        ("Rocks", f"params: {{s: {SCATTER}}}\nentities: {{Rocks: {{repeat: $s}}}}", "", "a.yaml"),
        ("Rocks", "entities: {Rocks: {}}", f"overrides: {{Rocks: {{repeat: {SCATTER}}}}}", "a.yaml"),
        ("Rocks", "entities: {Rocks: {}}", f"overrides: {{Rocks: {{repeat: {SCATTER}}}}}", "b.yaml"),
    ],
)
def test_a_renamed_scatter_keeps_its_layout(edit, name, a, b, first):
    def layouts():
        entities = load(author, "b.yaml").root.children.values()
        return [[copy.placement for copy in each.children.values()] for each in entities]

    author = edit({"a.yaml": a, "b.yaml": f"extends: a.yaml\n{b}"}, first)
    before = layouts()
    for old, new in ((name, "Stones"), ("Stones", "Pebbles")):
        rename(author, old, new)
        assert (author.selected, layouts()) == (new, before), author.status


def test_a_new_name_is_free_in_the_files_that_build_on_this_one(edit):
    author = edit(
        {"a.yaml": "entities: {Box: {Mesh: {}}}\n", "b.yaml": "extends: a.yaml\nentities: {Box2: {}}\n"}
    )
    rename(author, "Box", "Box2")
    assert ("taken in b.yaml" in author.status, author.changes()) == (True, {})
    author.tap("key:escape")
    author.chord("d")
    assert author.selected == "Box3"


def test_an_edit_that_another_file_could_not_follow_is_refused(edit):
    row = "entities: {Row: {Mesh: {}, repeat: {layout: row, count: 3, step: [1, 0, 0]}}}\n"
    author = edit({"a.yaml": row, "b.yaml": "extends: a.yaml\nremove: [Row/3]\n"})
    author.select("Row")
    author.enter("repeat.count", "2")
    assert ("would break b.yaml" in author.status, author.changes()) == (True, {})
    author.tap("key:escape")
    author.save("b.yaml", "extends: a.yaml\nremove: [Row/3\n")
    author.tap("key:delete")
    assert ("b.yaml may name it" in author.status, author.changes()) == (True, {})
    author.save("b.yaml", "extends: a.yaml\nremove: [Row/3]\nMesh: {glow: dim}\n")
    rename(author, "Row", "Line")
    assert author.changes()["b.yaml"] == "-remove: [Row/3]\n+remove: [Line/3]\n"


def test_a_param_goes_with_its_last_use_unless_the_parent_has_it(edit):
    box = "entities: {Box: {Mesh: {glow: $glow, size: $size}}}\n"
    author = edit(
        {"b.yaml": f"extends: a.yaml\nparams: {{glow: 1, size: 2}}\n{box}", "a.yaml": "params: {size: 1}"}
    )
    delete(author, "Box")
    assert texts(author)["b.yaml"] == "extends: a.yaml\nparams: {size: 2}\n"


@pytest.mark.parametrize("file", ["level.yaml", "rig.yaml"])
def test_a_follow_and_an_animation_follow_in_any_game(tmp_path, file):
    keys = "[{at: 0, target: Hero, glow: 1}, {at: 1, glow: 0}, {at: 2, target: Hero, glow: 0}]"
    rig = f"Follow: {{target: Hero}}\nAnimation: {{clips: {{blink: {{keys: {keys}}}}}}}\n"
    saved = {tmp_path / "level.yaml": "extends: rig.yaml\nentities: {Hero: {}}\n", tmp_path / "rig.yaml": ""}
    saved[tmp_path / file] += rig
    for path, text in saved.items():
        path.write_text(text)
    vocabulary, level = Vocabulary(), tmp_path / "level.yaml"
    for module in (animation, follow):
        vocabulary.add_module(module)
    loader = SceneLoader(vocabulary)
    sources = Sources(loader, loader.load(level), {path: path.read_bytes() for path in saved})

    def targets(act):
        act(writer := SceneWriter(sources, lambda _: True, lambda: Dependents(level, saved, loader.load)))
        after = writer.change("").after
        assert list(after) == [level]
        with with_unsaved(after):
            scene = loader.load(level)
        clip = scene.component("", animation.Animation).clips["blink"]
        return scene.component("", follow.Follow).target, [key.target for key in clip.keys]

    assert targets(lambda writer: writer.rename(("Hero",), "Ann")) == ("Ann", ["Ann", "", "Ann"])
    assert targets(lambda writer: writer.delete(("Hero",))) == ("", [""])


def test_another_mods_file_is_neither_written_nor_broken(tmp_path):
    mine, theirs = tmp_path / "mine/scenes/a.yaml", tmp_path / "theirs/scenes/b.yaml"
    for file, text in ((mine, "entities: {Box: {}}"), (theirs, "extends: a.yaml\nremove: Box")):
        file.parent.mkdir(parents=True)
        file.write_text(text)
    live = open_scene(Content(GlobalOptions((tmp_path / "mine", tmp_path / "theirs"))), mine)
    with closing(live), pytest.raises(UserError, match=r"b\.yaml names it too"):
        live.edit("", lambda writer: writer.rename(("Box",), "Tin"))
    assert "Box" in mine.read_text()


@pytest.mark.parametrize(("seed", "same"), [("1e1", "10"), ("010", "10"), ("Oaks", "Oaks")])
def test_a_seed_is_a_number_however_it_is_spelt_or_else_a_name(tmp_path, seed, same):
    file = tmp_path / "a.yaml"
    file.write_text(
        f"entities: {{A: {{repeat: {SCATTER[:-1]}, seed: {seed}}}}}, {same}: {{repeat: {SCATTER}}}}}"
    )
    seeded, named = SceneLoader(Vocabulary()).load(file).root.children.values()
    assert seeded.children["1"].placement == named.children["1"].placement


@pytest.mark.parametrize("keys", ["target: Bulb", "target: ./Bulb, from: Bulb", "target: ., from: Bulb"])
@pytest.mark.parametrize(
    ("top", "path"), [("extends: lamp.yaml", ""), ("entities: {A: {instance: lamp.yaml}}", "A/")]
)
def test_renaming_an_inherited_entity_and_back_leaves_each_connection_once(edit, keys, top, path):
    lamp = f"entities: {{Bulb: {{Mesh: {{}}}}}}\nconnections: [{{signal: entered, {keys}, action: flash}}]\n"
    author = edit({"yard.yaml": top + "\n", "lamp.yaml": lamp})
    for old, new in [("Bulb", "Globe"), ("Globe", "Bulb")] * 2:
        rename(author, path + old, new)
        root = author.live.preview.scene.root
        assert author.selected == path + new
        assert len([each for entity in (root, *root.children.values()) for each in entity.connections]) == 1
