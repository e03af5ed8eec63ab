import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.scene import limits
from engine.scene.problems import SceneError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mseh: {}", "1:1: unknown component 'Mseh'. Did you mean 'Mesh'?"),
        ("Mesh: {colour: red}", "1:8: Mesh: unknown field 'colour'. Did you mean 'color'?"),
        ("Mesh: {shape: spere}", "1:15: Mesh.shape: unknown choice 'spere'. Did you mean 'sphere'?"),
        ("Mesh: {glow: 1, glow: 2}", "1:17: duplicate key 'glow'; it is first set on line 1"),
        ("Mesh: {opacity: 2}", "1:17: Mesh.opacity: should be less than or equal to 1"),
        ("Mesh: {glow: nan}", "1:14: Mesh.glow: 'nan' is not a finite number"),
        ("Mesh: {glow: .inf}", "1:14: Mesh.glow: '.inf' is not a finite number"),
        ("Mesh: {glow: 1e999}", "1:14: Mesh.glow: '1e999' is not a finite number"),
        ("Mesh: {glow: 1/0}", "1:14: Mesh.glow: '1/0' divides by zero"),
        ("Mesh: {round: 3 mph}", "1:15: Mesh.round: expected a length"),
        ("Mesh:\n  round: 1,5", "2:10: Mesh.round: the comma in '1,5' is ambiguous"),
        ("Mesh: {round: 1,5}", "1:17: Mesh: '5' stands alone: a comma separates values"),
        ("Mesh: {glow:1}", "1:8: Mesh: 'glow:1' needs a space after its colon"),
        ("Mesh: {size: [1, 2]}", "1:14: Mesh.size: the list is too short"),
        ("Mesh: {shape: tube}", "1:7: Mesh: a tube needs a `path`"),
        ("Mesh:\n  color: #ff8800", "2:10: YAML reads #ff8800 as a comment; put it in quotes"),
        ("Mesh: {color: #ff8800}\nLight: {}", "1:15: YAML reads #ff8800 as a comment"),
        ("Mesh:\n\tglow: 1", "2:1: this is a tab; YAML needs plain spaces"),
        ("extends:\xa0base.yaml\nMesh: {}", "1:9: this is a no-break space"),
        ("extends:\xa0base.yaml\n\n# A note.\nMesh: {}", "1:9: this is a no-break space"),
        ("Mesh: !!python/object:os.system {}", "1:7: scenes take no YAML tags"),
        ("Mesh: {file: nothing.glb}", "1:14: Mesh.file: there is no file 'nothing.glb'"),
        ("Travel: {}", "1:9: Travel: the field 'path' is missing"),
        ("Basket: {fruit: aple}", "1:17: Basket.fruit: unknown fruit 'aple'. Did you mean 'apple'?"),
        ("Sign: {text: $wrod}", "1:14: unknown param 'wrod'"),
        ("entites: {}", "1:1: unknown key 'entites'. Did you mean 'entities'?"),
        ("children: {}", "1:1: unknown key 'children'. Here it is called 'entities'."),
        ("Tower: {Mesh: {}}", "1:1: unknown component 'Tower'. If it is an entity, put it under 'entities'."),
        ("extends: mian.yaml", "1:10: there is no file 'mian.yaml'. Did you mean 'main.yaml'?"),
        ("extends: main.yaml", "1:10: 'main.yaml' makes a cycle"),
        ("entities: {Ab: }\noverrides: {Abc: }", "2:13: nothing to override: unknown entity 'Abc'. Did you"),
        ("remove: [Ghost]", "1:10: nothing to remove: unknown entity 'Ghost'"),
        ("entities: {A: {place: {along: B, at: 0}}}", "1:31: along: there is no entity 'B' with a Fence"),
        ("entities: {A: {repeat: {layout: rwo}}}", "1:33: unknown layout 'rwo'. Did you mean 'row'?"),
        ("connections: [{signal: gaol, target: ., action: hop}]", "1:24: unknown signal 'gaol'. Did you"),
        ("connections: [{signal: goal, target: ., action: hpo}]", "1:49: unknown action 'hpo'. Did you"),
        ("connections: [{signal: goal, group: x, action: hop}]", "1:37: unknown group 'x'"),
        ("- a list", "1:1: a scene must be a mapping"),
        ("Mesh: {}\n---\nMesh: {}", "3:1: a file holds one document"),
        ("Sign: {text: café}".encode("cp1252"), "1:17: this is not UTF-8 text"),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(problems, text, expected):
    [message] = problems(text)
    assert message.startswith(f"main.yaml:{expected}")


@pytest.mark.parametrize("name", ["lamp.yaml", "Prop\\Lamp.yaml", "models/lamp.yaml"])
def test_a_file_named_in_the_wrong_folder_is_pointed_to(problems, tmp_path, name):
    (tmp_path / "props").mkdir()
    (tmp_path / "props/lamp.yaml").write_text("Light: {}")
    [message] = problems(f"extends: {name}")
    assert "Did you mean 'props/lamp.yaml'?" in message


def test_all_mistakes_come_at_once_with_the_chain_that_led_there(problems):
    found = problems(
        """
        entities:
          Tower: {instance: tower.yaml}
          Again: {instance: tower.yaml, Light: {range: -1}}
          Other: {Mseh: {}}
        """,
        tower="entities:\n  Lamp: {instance: lamp.yaml}",
        lamp="Light: {color: yellow}",
    )
    assert [each.partition(": ")[0] for each in found] == [
        "lamp.yaml:1:16",
        "main.yaml:3:48",
        "main.yaml:4:11",
    ]
    assert found[0].endswith("\n    reached from tower.yaml:2:10\n    reached from main.yaml:2:11")


def test_every_bare_colour_is_reported_with_the_other_mistakes(problems):
    found = problems("""
        Mesh: {color: #ff8800, glow: -1}
        Light: {color: #00ff00}
        Crowd: {colors: [#fff, #000000]}
    """)
    places = [each.partition(": ")[0].removeprefix("main.yaml:") for each in found]
    assert places == ["1:15", "1:30", "2:16", "3:18", "3:24"]


def test_a_colour_in_a_real_comment_is_no_mistake(load):
    scene = load('Sign:  # was color: #ff8800\n  text: "Seat: #123, left"  # not: #ff0000, too loud')
    assert scene.root.sources["Sign"].plain() == {"text": "Seat: #123, left"}
    assert load("entities:  #add\n  A: {}").root.size == 2


def test_a_cycle_through_other_files_shows_the_way_round(problems):
    [message] = problems("extends: a.yaml", a="entities: {B: {instance: b.yaml}}", b="extends: a.yaml")
    assert message.startswith("b.yaml:1:10: 'a.yaml' makes a cycle")
    assert "reached from a.yaml:1:16" in message


def test_a_file_that_cannot_be_read_causes_no_false_reports(problems):
    [message] = problems("{extends: base.yaml, overrides: {Thing: {}}}", base="entities: {Thing: [}")
    assert message.startswith("base.yaml:1:20: not valid YAML")


ALIASES = "params:\n  a0: &a0 [x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)
ROW = "repeat: {layout: row, count: 1000, step: [1, 0, 0]}"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * (limits.FILE_BYTES + 1), "4,000,000 bytes"),
        ("params: " + "[" * 100_000, "64 levels"),
        (ALIASES, "1,000,000 values"),
        (f"entities: {{A: {{{ROW}, children: {{B: {{{ROW}}}}}}}}}", "100,000 entities"),
        (
            "entities: {A: {repeat: {layout: grid, count: [999, 999, 999], step: [1, 1, 1]}}}",
            "100,000 entities",
        ),
        ("entities: {F: {Fence: {}}, A: {repeat: {along: F, spacing: 1e-12}}}", "100,000 entities"),
    ],
    ids=["size", "nesting", "aliases", "repeats", "grid", "spacing"],
)
def test_input_past_a_limit_is_refused(problems, text, limit):
    [message] = problems(text)
    assert f"the limit of {limit}" in message


def test_instances_that_multiply_are_refused(problems):
    def doubling(level):
        return f"entities: {{A: {{instance: f{level}.yaml}}, B: {{instance: f{level}.yaml}}}}"

    [message] = problems(doubling(0), **{f"f{n}": doubling(n + 1) for n in range(40)}, f40="{}")
    assert "the limit of 100,000 entities" in message


WORDS = """extends instance entities children overrides remove params groups visible repeat place connections
    layout row ring count step radius along at vary jitter signal action target group with goal hop
    Mesh Transform Fence Route stops size position A A/B 1 -1 1e30 $A . prop.yaml main.yaml""".split()  # noqa: SIM905
words = st.sampled_from(WORDS)
trees = st.recursive(
    words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4)
)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(words, trees, max_size=3), st.dictionaries(words, trees, max_size=3))
def test_nonsense_loads_or_is_refused_at_a_line(load, root, entity):
    try:
        scene = load(str({"entities": {"A": entity}} | root), prop="{params: {A: 1}, entities: {B: }}")
    except SceneError as error:
        assert all(problem.origin.line for problem in error.problems)
    else:
        assert scene.root.size >= 1
