"""What `check-ball` and `check` say of hooks that act on a hit in flight."""

import json
import re
from textwrap import indent

import pytest

from beanball.content import Content, GlobalOptions
from beanball.lab.contract import check_slots
from beanball.mods.folders import CHECKOUT
from beanball.testing import Bench

IMPORTS = (
    "import math, random, numpy; from dataclasses import replace; from components import signals; "
    "from rules.flight_events import *; from rules.play import Award\n"
)
"""With the import of the component and the class's own line, a body starts on line 4."""


def when(test, answer="[Redirect(velocity=(0, 1 / 0, 0))]", before=""):
    return f"def on_flight(self, event):\n    if {test}:\n        return {answer}\n    return []\n{before}"


APEX = "event.kind == 'apex'"
MOMENTS, STEERS = "def moments(self, hit): return [1]", "def steers(self, hit): return [1, 2]"
EVENTS = {
    "apex": when(APEX),
    "ground": when("event.surface == 'ground'"),
    "wall": when("event.surface == 'wall'"),
    "water": when("event.surface == 'water'"),
    "target": when("event.path and event.path in self.context.broken"),
    "enter": when("event.kind == 'enter'"),
    "over": when("event.kind == 'over-wall'"),
    "moment": when("event.kind == 'moment'", before=MOMENTS),
    "steer": when("event.hold[0] < 0", before=STEERS),
    "split": when("event.ball"),
    "cleared": when("not self.context.targets"),
}
FAULTS = {name: (body, 6, "ZeroDivisionError") for name, body in EVENTS.items()} | {
    "nan": (when(APEX, "[Split((0, math.nan, 0))]"), 4, "on_flight must return"),
    "bare": (when(APEX, "Stop()"), 4, "on_flight must return a list"),
    "nowhere": (when(APEX, "[Break('Barn')]"), 6, "no target 'Barn'"),
    "stopped": (when(APEX, "[Stop(), Redirect((0, 1, 0))]"), 6, "does nothing"),
    "twice": (when(APEX, "[Redirect(velocity=(x, 0, 0)) for x in (1, 2)]"), 6, "undoes the first"),
    "dice": (when(APEX, "[Split((random.random(), 0, 0))]"), 6, "two answers"),
    "counts": (when("setattr(self, 'seen', event.t)"), 4, "changed self.seen"),
    "kind": (when("event.kind in {'apex', 'land'}", "[]"), 5, "never 'land'"),
    "waits": (when("event.kind == 'moment'", "[Stop()]"), 5, "no moments"),
    "deaf": (STEERS, 4, "unless the same class has on_flight"),
    "land": ("def on_land(self, position): return []", 4, "nothing calls 'on_land'"),
    "bounce": ("def bounce(self, v): return self.ball.bounce", 4, "nothing calls 'bounce'"),
    "added": ("def added_balls(self): return ['ice']", 4, "use next_balls"),
    "calls": ("def next_balls(self, play):\n    return ['icee']", 5, "Did you mean 'ice'"),
    "broke": ("def outcome(self, play):\n    return replace(play.award, broke=('Kite',))", 5, "award.broke"),
}
SOUND = {
    "helper": when(APEX, "self.bounce(event)", "def bounce(self, event): return [Stop()]"),
    "handler": "def enter_round(self): self.world.signals.connect(signals.LANDED, self.on_land)\n"
    "def on_land(self, play): pass",
    "dispatch": "def on_flight(self, event): return getattr(self, f'on_{event.kind}', lambda: [])()\n"
    "def on_apex(self): return [Stop()]",
    "afresh": "def outcome(self, play): return Award(play.award.cost)",
    "arrays": when(APEX, "[Split(numpy.array(event.velocity) * event.swing.contact.quality)]"),
}
GREEDY = when(APEX, "[Split((0, 0, -9))] * 9")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def ball(name, body, imports=IMPORTS):
    return {
        f"components/balls/{name}.py": "from components.balls import SpecialBall\n"
        f"class {name.title()}(SpecialBall):\n"
        "    label: str = 'Mine'\n    tint: tuple = (1, 0, 0)\n    cue_pitch: float = 1\n",
        f"systems/balls/{name}.py": f"{imports}from systems.balls import BallSystem\n"
        f"class Mine(BallSystem):\n{indent(body, '    ')}\n",
    }


def test_each_fault_is_refused_at_its_line_and_what_only_looks_like_one_passes(tmp_path):
    for name, body in ({name: fault[0] for name, fault in FAULTS.items()} | SOUND).items():
        write(tmp_path, ball(name, body))
    content = Content(GlobalOptions(mods=(tmp_path,)))
    for name, (_, line, words) in FAULTS.items():
        (problem,) = check_slots(content, None, name).problems
        assert f"{name}.py:{line}: " in problem and words in problem, problem
    assert {name: check_slots(content, None, name).problems for name in SOUND} == dict.fromkeys(SOUND, ())


def test_reaching_a_limit_is_said_and_is_no_failure(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "beanball.lab.contract.check_ball", lambda content, name: [check_slots(content, None, name)]
    )  # stacking eight balls with each other ball is slow
    command = "--mods", write(tmp_path / "mod", ball("greedy", GREEDY)), "lab", "check-ball", "greedy"
    done = cli(*command)
    assert done.returncode == 0 and "at most 8 balls" in done.stdout
    assert "8 balls" in json.loads(cli(*command, "--json").stdout)["checks"][0]["limits"][0]


PARK = """\
extends: parks/base.yaml
entities:
  Barn: {Transform: {position: [0, 4, -150]}, Mesh: {size: 4}, Collider: {}, Target: {}}
  Switch: {Transform: {position: [0, 4, -150]}, Area: {size: 1}, Gadget: {}}
"""
ITEMS = "gizmo: {name: GIZMO, blurb: It does things., rarity: common, price: 3, components: {Gadget: {}}}"


@pytest.mark.usefixtures("brief_checks")
@pytest.mark.parametrize(
    ("base", "file", "body", "refused"),
    [
        ("PartSystem", "parks/farm.yaml", when("event.kind == 'enter'", "[Break('Barn')]"), False),
        ("PartSystem", "parks/farm.yaml", when("event.kind == 'enter'", "[Break('Shed')]"), True),
        ("HookSystem", "tour/items/gizmo.yaml", when("event.surface == 'water'"), True),
    ],
)
def test_check_holds_parts_and_items_to_the_same(cli, tmp_path, base, file, body, refused):
    files = {
        "components/gadget.py": "from engine import Component\nclass Gadget(Component): pass\n",
        "systems/gadget.py": f"{IMPORTS}from components.gadget import Gadget; from systems import {base}\n"
        f"class GadgetSystem({base}[Gadget]):\n{indent(body, '    ')}\n",
        f"scenes/{file}": PARK if "parks" in file else ITEMS,
    }
    done = cli("--mods", write(tmp_path / "mod", files), "check", tmp_path / "mod")
    assert (done.returncode, "gadget.py:6:" in done.stderr) == (refused, refused), done.stderr


def test_each_example_in_the_docs_is_a_sound_ball(tmp_path):
    page = (CHECKOUT / "docs/balls.md").read_text("utf-8")
    imports, *bodies = re.findall(r"(?s)```python\n(.*?)```", page)
    names = [f"example{number}" for number in range(len(bodies))]
    for name, body in zip(names, bodies, strict=True):
        write(tmp_path, ball(name, body, imports))
        if "in_park" in body:
            write(
                tmp_path,
                {f"scenes/balls/{name}.yaml": re.findall(r"(?s)(entities:\n  InPark.*?)```", page)[0]},
            )
    content = Content(GlobalOptions(mods=(tmp_path,)))
    found = [check_slots(content, None, name) for name in names]
    assert [(each.problems, each.limits) for each in found] == [((), ())] * len(names) != []


def test_a_redirect_leaves_its_note_for_later_events(tmp_path):
    body = """
def moments(self, hit):
    return [1.0, 1.5, 2.0]


def on_flight(self, event):
    popped = any(turn.note == ["popped"] for turn in event.turns)
    return [] if popped or event.kind != "moment" else [Redirect(velocity=(0, 20, 0), note=["popped"])]
"""
    write(tmp_path, ball("balloon", body, "from rules.flight_events import Redirect\n"))
    turns = Bench(tmp_path, ball="balloon").hit(mph=105, launch=28).flight.turns
    assert [(turn.time, turn.note) for turn in turns] == [(1, ["popped"])]


def test_a_bench_hit_is_faultless_whatever_the_ball_does_to_the_aim(tmp_path):
    write(tmp_path, ball("shifty", "def change_aim(self, aim, t):\n    return aim[0] + 0.5, aim[1]\n", ""))
    bench = Bench(tmp_path, ball="shifty")
    assert bench.swing().hit is None
    assert bench.hit(mph=105, launch=28).green


@pytest.mark.parametrize("calls_on", ["play.hit", "play.swing and not play.hit", "not play.swing"])
def test_a_pitch_that_a_ball_has_called_must_keep_the_contract_too(tmp_path, calls_on):
    body = f"""
def next_balls(self, play):
    return [self.context.id] if {calls_on} else []


def path(self, position, s, u, throw):
    return (position[0] + 2 * s, *position[1:]) if self.context.called == 2 else position
"""
    write(tmp_path, ball("stray", body, ""))
    (problem,) = check_slots(Content(GlobalOptions(mods=(tmp_path,))), None, "stray").problems
    assert "misses its target" in problem and "after earlier plays" in problem


def test_the_lab_shows_what_a_ball_pays_and_the_pitch_that_it_calls(cli, tmp_path):
    body = """
def outcome(self, play):
    return replace(play.award, score=77).saying("BOOM!")


def next_balls(self, play):
    return ["fire"]
"""
    mod = write(tmp_path / "mod", ball("squib", body, "from dataclasses import replace\n"))
    shown = cli("--mods", mod, "lab", "hit", "--ball", "squib", "--mph", 60, "--launch", 30).stdout
    assert re.search(r"score +77\n.*\n *cost +out\n *call +BOOM!\n *next balls +fire", shown), shown
    assert "FIRE" in cli("--mods", mod, "lab", "pitch", "--ball", "squib", "--after", 1).stdout
