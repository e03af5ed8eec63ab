from jsonschema import Draft7Validator
from yaml import safe_load

from engine.scene.reference import reference
from engine.tools.schema import editor_schema


def test_an_editor_accepts_typed_forms_and_flags_slips(vocabulary):
    schema = editor_schema(vocabulary)
    Draft7Validator.check_schema(schema)

    def accepts(entity):
        scene = safe_load(f"entities: {{A: {{children: {{B: {entity}}}}}}}")
        return Draft7Validator(schema).is_valid(scene)

    good = [
        "{Mesh: {shape: Sphere, size: 330 ft, opacity: 1/3, color: $tint, shadow: no}}",
        "{Travel: {speed: 3}, Basket: {fruit: Star Fruit}, Route: {stops: stops.csv}, Light: }",
        "{repeat: {count: 3, jitter: {yaw: 5}}, place: {along: Fence, at: 0}}",
    ]
    bad = [
        "{Mseh: {}}",
        "{Mesh: {colour: red}}",
        "{Mesh: {shape: blob}}",
        "{Mesh: {opacity: 2}}",
        "{Mesh: {glow: lots}}",
        "{Basket: {fruit: pear}}",
        "{extends: base.yaml}",
    ]
    assert [each for each in good + bad if accepts(each)] == good


def test_the_reference_reads_types_defaults_and_notes_from_the_code(vocabulary):
    page = reference(vocabulary)
    for line in [
        '| `fruit` | fruit id | `"apple"` | What it is for. |',
        "| `stops` | list of [Stop](#stop) or CSV file |",
        "| `distance` | length | required |",
        "| `goal` | Somebody scores. |",
        "| `times` | whole number (≥ 1, ≤ 100) | `3` |",
    ]:
        assert line in page
