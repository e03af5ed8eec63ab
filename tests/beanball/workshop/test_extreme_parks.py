"""Parks that ask for too much, and extreme values in every number of every component that one may have."""

import json
import subprocess
import sys
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from pydantic import TypeAdapter

from beanball.content import GlobalOptions
from beanball.view.ballpark import Ballpark
from beanball.workshop.check import check
from engine.scene.problems import SceneError
from tests.rounds import CONTENT

PATH = [[0, 0, 0], [1, 2, 3]]
OUTLINE = [[0, 0], [2, 0], [1, 2]]
STYLE = {"face": {}, "cap": {}, "post": {}}
NEEDS = {
    "Mesh": [
        {"shape": "cylinder", "round": 0.1},
        {"shape": "rock"},
        {"shape": "tube", "path": PATH},
        {"shape": "extrusion", "points": OUTLINE},
    ],
    "Sign": [{"text": "Hi"}],
    "Emitter": [{"stream": True}],
    "Travel": [{"path": PATH}],
    "Seating": [{"from": -10, "to": 10}],
    "FieldPart": [{"part": "grass"}, {"part": "side-fence"}],
    "WallBand": [{"offset": [1, 2]}],
    "Wall": [{"points": [{"angle": -45, "distance": 100}, {"angle": 45, "distance": 100}]}],
    "WallStyles": [{"materials": {"padded": STYLE}}],
}
"""What makes a component's other numbers count."""
LAYOUTS = [
    {"layout": "row", "count": 2, "step": [1, 0, 0], "seed": 1, "jitter": {"yaw": 1, "scale": [1, 2]}},
    {"layout": "grid", "count": [2, 1, 1], "step": [1, 1, 1]},
    {"layout": "ring", "count": 2, "radius": 3, "from": 0, "to": 90},
    {"layout": "scatter", "count": 2, "radius": [3, 9], "spacing": 1},
]


def example(schema, shared):
    """The least that fits a JSON schema and has a number wherever one may be. None if there is no number."""
    schema = shared[schema["$ref"].rpartition("/")[2]] | schema if "$ref" in schema else schema
    if "anyOf" in schema:
        return next(filter(None, (example(each, shared) for each in schema["anyOf"])), None)
    if schema.get("type") in ("number", "integer"):
        return schema.get("default") or schema.get("minimum") or 1
    if schema.get("type") == "array":
        items = [example(each, shared) for each in schema.get("prefixItems") or [schema.get("items", {})]]
        return items if all(items) else None
    found = {name: example(each, shared) for name, each in schema.get("properties", {}).items()}
    return {name: value for name, value in found.items() if value} or None


def places(data, path=()):
    """The path of each number. Of three like axes, two stand for all."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 2)):
            yield from places(data[key], (*path, key))
    elif type(data) in (int, float):
        yield path


def cases(vocabulary):
    for name, kind in vocabulary.components.items():
        schema = TypeAdapter(kind.schema()).json_schema()
        numbers = example(schema, schema.get("$defs", {})) or {}
        for needs in NEEDS.get(name, [{}]):
            for field, value in (numbers | needs).items():
                yield from ((name, needs | {field: value}, path) for path in places(value, (field,)))
    yield from (("repeat", layout, path) for layout in LAYOUTS for path in places(layout))


def variants(extreme):
    """An entity for each number of each component, with the extreme in that place."""
    for name, fields, path in cases(CONTENT.vocabulary):
        written = deepcopy(fields)
        reduce(getitem, path[:-1], written)[path[-1]] = extreme
        solid = {} if name in ("Seating", "FieldPart", "WallBand") else {"Collider": {}}
        shape = {} if name == "Roof" else {"Mesh": {}}
        yield {"Transform": {"position": [20, 2, -50]}, **solid, **shape, name: written}


def accepted(extreme, file):
    """The variants that load. Each has a line of its own, at which any error must be."""
    entities = {f"E{number}": each for number, each in enumerate(variants(extreme))}
    lines = [f"  {name}: {json.dumps(each)}" for name, each in entities.items()]
    while True:
        file.write_text("\n".join(["entities:", *lines]), "utf-8")
        try:
            CONTENT.loader.load(file)
        except SceneError as error:
            refused = {problem.origin.line for problem in error.problems}
            assert min(refused) > 1
            lines = [line for number, line in enumerate(lines, 2) if number not in refused]
        else:
            return lines


@pytest.mark.parametrize("extreme", [".nan", "-.inf"])
def test_no_field_takes_a_number_that_is_not_finite(extreme, tmp_path):
    assert len(list(variants(extreme))) > 300
    assert accepted(extreme, tmp_path / "park.yaml") == []


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("extreme", ["1e308", "1e12", "-1e12", "1e-12"])
def test_an_extreme_number_is_refused_at_its_line_or_checked_and_drawn(extreme, tmp_path, photographer):
    file = tmp_path / "park.yaml"
    lines = accepted(extreme, file)
    while True:
        file.write_text("\n".join(["extends: parks/base.yaml", "entities:", *lines]), "utf-8")
        refused = {problem.origin.line for problem in check(GlobalOptions(), [file])}
        if not refused:
            break
        assert min(refused) > 2
        lines = [line for number, line in enumerate(lines, 3) if number not in refused]
    with Ballpark(CONTENT, file) as park:
        park.update(0.5)
        assert photographer((64, 36)).of_world(park.world, park.view("batter", (64, 36))).any()


def repeated(components, count):
    return {"entities": {"It": components | {"repeat": {"layout": "row", "count": count, "step": [1, 0, 0]}}}}


def walled(**fields):
    return {"overrides": {"Wall": {"Wall": fields}}}


ZIGZAG = [{"angle": -45 + n * 0.3, "distance": 30 + 460 * (n % 2)} for n in range(301)]
ROCKETS = {"Fireworks": {"rockets": 100}, "children": {"Burst": {"Emitter": {"count": 5000}}}}


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (repeated({"Seating": {"tiers": [40, 40, 40, 40]}}, 12), "places for spectators"),
        (repeated({"Seating": {"tiers": [1]}}, 200), "pieces built to fit the wall"),
        (repeated({"Roof": {}}, 101), "pieces built to fit the wall"),
        (repeated({"Roof": {}, "Mesh": {"shape": "dome", "segments": 128}}, 300), "triangles"),
        (repeated({"WallBand": {"offset": [1, 2]}}, 5001), "pieces built to fit the wall"),
        (repeated({"FieldPart": {"part": "grass"}}, 2501), "pieces built to fit the wall"),
        (repeated(ROCKETS, 2), "particles"),
        (walled(points=ZIGZAG), "pieces built to fit the wall"),
        (walled(stretches=[{"from": 0, "to": 1}] * 500), "`stretches`, not 500"),
    ],
)
def test_what_is_built_from_the_wall_has_a_budget(tmp_path, scene, words):
    (file := tmp_path / "park.yaml").write_text(json.dumps({"extends": "parks/base.yaml"} | scene), "utf-8")
    with pytest.raises(SceneError) as caught:
        CONTENT.loader.load(file)
    assert any(each.origin.file == file and words in each.message for each in caught.value.problems)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_vast_crowd_is_refused_under_a_cap_on_memory(tmp_path):
    scene = {"extends": "parks/base.yaml"} | repeated({"Crowd": {"columns": 500, "rows": 100}}, 3000)
    (tmp_path / "park.yaml").write_text(json.dumps(scene), "utf-8")
    capped = 'ulimit -v 2000000; OPENBLAS_NUM_THREADS=1 exec "$0" -m beanball shot park.yaml -o park.png'
    command = ["bash", "-c", capped, sys.executable]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode and "Traceback" not in done.stderr
    assert "park.yaml:1:" in done.stderr and "places for spectators" in done.stderr
