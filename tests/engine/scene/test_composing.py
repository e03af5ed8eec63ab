from dataclasses import dataclass

import pytest

from engine.scene.problems import SceneError
from engine.values import Length
from engine.visuals import Light, Mesh, Sign

LAMP = """
    params: {tint: "#ff0000", label: LAMP}
    groups: [props]
    Mesh: {shape: cylinder}
    entities:
      Bulb:
        Light: {color: $tint, range: 12}
        Basket: {items: [moth]}
      Plate: {Sign: {text: $label}}
"""


def paths(world):
    return [node.path for node in world.root.walk()][1:]


def test_mappings_merge_lists_are_replaced_and_groups_add_up(spawn):
    world = spawn(
        """
        extends: base.yaml
        overrides:
          Thing: {groups: [b], Mesh: {shape: tube, path: [[0, 0, 0], [0, 9, 0]]}}
        """,
        base="entities: {Thing: {groups: [a], Mesh: {glow: 2, path: [[1, 1, 1], [2, 2, 2], [3, 3, 3]]}}}",
    )
    assert world.find("Thing")[Mesh] == Mesh(shape="tube", glow=2, path=((0, 0, 0), (0, 9, 0)))
    assert world.find("Thing").groups == ("a", "b")


def test_an_instance_takes_its_files_root_and_the_outermost_word_wins(spawn):
    world = spawn(
        "{extends: street.yaml, overrides: {Lamp/Bulb: {Light: {range: 30}}, Lamp: {params: {label: NEW}}}}",
        street="""
        entities:
          Lamp:
            instance: lamp.yaml
            params: {tint: "#0000ff"}
            overrides: {Bulb: {Light: {range: 20, halo: 1}}}
        """,
        lamp=LAMP,
    )
    assert world.find("Lamp")[Mesh].shape == "cylinder"
    assert world.find("Lamp/Bulb")[Light] == Light(color=(0, 0, 1), range=30, halo=1)
    assert world.find("Lamp/Plate")[Sign].text == "NEW"


def test_two_instances_share_no_mutable_state(spawn, vocabulary):
    world = spawn("entities: {A: &lamp {instance: lamp.yaml}, B: *lamp}", lamp=LAMP)
    basket = vocabulary.components["Basket"]
    changed, other = world.find("A/Bulb"), world.find("B/Bulb")
    changed[Light].range = 1
    changed[basket].items.append("dust")
    changed.transform.position = (1, 1, 1)
    assert (other[Light].range, other[basket].items, other.transform.position) == (12, ["moth"], (0, 0, 0))


def test_changing_a_spawned_component_leaves_the_scene_as_it_was(load, vocabulary):
    scene, basket = load(LAMP), vocabulary.components["Basket"]
    scene.component("Bulb", basket).items.clear()
    assert scene.component("Bulb", basket).items == ["moth"]


def test_an_entity_is_replaced_by_removing_and_adding_it(spawn):
    world = spawn("{extends: lamp.yaml, remove: [Bulb, Plate], entities: {Bulb: {Mesh: {}}}}", lamp=LAMP)
    assert paths(world) == ["Bulb"]
    assert Light not in world.find("Bulb")


def test_params_pass_on_name_files_and_escape(spawn):
    world = spawn(
        """
        params: {model: lamp.yaml, word: HELLO, again: $word}
        entities:
          A: {instance: $model, params: {label: $again}}
          B: {Sign: {text: $$word}}
          C: {Sign: {text: $$$}}
        """,
        lamp=LAMP,
    )
    assert [world.find(path)[Sign].text for path in ("A/Plate", "B", "C")] == ["HELLO", "$word", "$$$"]


def test_a_file_is_found_beside_its_user_first_and_may_extend_its_namesake(spawn, tmp_path):
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / "lamp.yaml").write_text("entities: {Theirs: {}}")
    world = spawn("extends: lamp.yaml", lamp="{extends: lamp.yaml, entities: {Mine: {}}}")
    assert paths(world) == ["Theirs", "Mine"]


def test_only_reads_no_more_than_it_needs(loader, tmp_path):
    (tmp_path / "main.yaml").write_text("entities: {Wanted: {Light: {}}, Broken: {instance: nowhere.yaml}}")
    assert list(loader.load("main.yaml", only=["Wanted"]).root.children) == ["Wanted"]


def test_a_changed_file_is_read_again(load):
    for reach in (1, 2):
        scene = load("entities: {A: {instance: prop.yaml}}", prop=f"Light: {{range: {reach}}}")
        assert scene.component("A", Light).range == reach
        assert [file.name for file in scene.files] == ["main.yaml", "prop.yaml"]


def test_a_scene_is_composed_again_only_if_it_would_differ(load, loader, tmp_path):
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / "prop.yaml").write_text("Light: {range: 1}")
    first = load("extends: prop.yaml")
    assert loader.load("main.yaml") is first
    assert load("extends: prop.yaml", prop="Light: {range: 2}").component("", Light).range == 2
    (tmp_path / "prop.yaml").unlink()
    assert loader.load("main.yaml").component("", Light).range == 1


def test_a_connection_acts_on_its_own_scene_alone(spawn, vocabulary):
    world = spawn(
        "entities: {Outsider: {groups: [hoppers]}, Toy: {instance: toy.yaml}}",
        toy="""
        entities: {Frog: {groups: [hoppers]}}
        connections:
          - {signal: goal, group: hoppers, action: hop, with: {height: 50 cm, times: 1, seconds: 2}}
        """,
    )
    world.signals.emit(vocabulary.signals["goal"], None)
    world.tweens.advance(1)
    assert world.find("Toy/Frog").transform.position == (0, 0.5, 0)
    assert world.find("Outsider").transform.position == (0, 0, 0)


def test_connections_and_their_tweens_go_as_the_scenes_root_is_removed(spawn, vocabulary):
    world = spawn(
        "entities: {Toy: {instance: toy.yaml}}",
        toy="{entities: {Frog: {}}, connections: [{signal: goal, target: Frog, action: hop}]}",
    )
    world.signals.emit(vocabulary.signals["goal"], None)
    assert (len(world.signals), len(world.tweens)) == (1, 1)
    world.find("Toy").remove()
    assert (len(world.signals), len(world.tweens)) == (0, 0)


def test_removing_what_a_base_connects_to_is_no_mistake(spawn, vocabulary):
    base = "{entities: {Frog: {}}, connections: [{signal: goal, target: Frog, action: hop}]}"
    world = spawn("{extends: base.yaml, remove: [Frog]}", base=base)
    world.signals.emit(vocabulary.signals["goal"], None)
    assert len(world.tweens) == 0


def test_only_what_nothing_can_move_is_scenery(spawn):
    world = spawn("""
        entities:
          Rock: {children: {Moss: {}}}
          Mill: {children: {Sails: {Spin: {}, children: {Cloth: {}}}}}
          Frog: {visible: no, children: {Eye: {}}}
        connections: [{signal: goal, target: Frog, action: reveal}]
    """)
    assert [node.path for node in world.root.walk() if node.scenery] == ["Rock", "Rock/Moss", "Mill"]
    assert not world.find("Frog").visible


@dataclass
class Gear:
    teeth: int
    widths: tuple[Length, ...]


def test_data_files_take_overrides_by_dotted_path(loader, tmp_path):
    (tmp_path / "gear.yaml").write_text("{teeth: 12, widths: [1, 2]}")
    assert loader.load_data("gear.yaml", Gear, {"teeth": "1e2", "widths.1": "5 cm"}) == Gear(100, (1, 0.05))
    for key, cause in [("teth", "Did you mean 'teeth'"), ("widths.2", "from 0 to 1")]:
        with pytest.raises(SceneError, match=cause):
            loader.load_data("gear.yaml", Gear, {key: "3"})
