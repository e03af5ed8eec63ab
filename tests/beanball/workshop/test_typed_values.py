"""Whatever is typed into the editor is either saved or refused."""

from random import Random

import pytest

from beanball.workshop.editor import trial
from beanball.workshop.editor.trial import TrialTool
from engine import Rect, TextEvent

PARK = """\
extends: parks/base.yaml
params: {tint: '#ff0000'}
remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]
overrides:
  Wall: {Wall: {points: wall.csv, stretches: [{from: 1, to: 9, height: 4}]}}
entities:
  Box: {Transform: {position: [0, 3, -60]}, Mesh: {color: $tint}, Collider: {}, Target: {}, Sway: {}}
  Ad: {place: {along: Wall, at: 3}, Sign: {text: A}}
  Lamps: {instance: lamp.yaml, repeat: {layout: scatter, count: 2, box: [5, 0, 5], vary: {glow: [1, 2]}}}
"""
FILES = {
    "park.yaml": PARK,
    "wall.csv": "x (ft),y (ft)\n-240,240\n0,400\n240,240\n",
    "lamp.yaml": "params: {glow: 1}\nMesh: {glow: $glow}\n",
}
ODD = [
    *"[ ] { [] {} [[]] [{}] [1] [null] null ~ *a << # #fff $ $x $$x $tint ' \" \\ / . .. a/b % @ | >".split(),  # noqa: SIM905
    *"0 -1 1e308 -1e308 1e-320 1e30 nan inf 1/0 50% true ² ٣ 🥎 wall.cvs no.csv park.yaml".split(),  # noqa: SIM905
    *("", " ", "1, 2", "1, 2, 3, 4", "a: b", "x: [1]", "x: 0, y: 0", "{<<: 1}", "{[1]: 2}", "[&a b, *a]"),
    *("[!!x y]", "- a", "--- a", "a\\nb", "a\0.png", "\x7f", "\ud800", "e\u0301", "9" * 400, "[" * 300),
]


def test_a_misspelt_table_is_refused_with_the_reason(open_editor):
    author = open_editor(FILES)
    author.select("Wall")
    author.enter("Wall.points", "wall.cvs")
    assert "the name of a .csv file, not 'wall.cvs'" in author.status
    assert (author.panels.popup.box.text, author.changes()) == ("wall.cvs", {})


def test_a_wall_turned_inside_out_leaves_the_editor_working(open_editor):
    author = open_editor(FILES)
    first = author.files()
    author.select("Wall")
    author.enter("Transform.scale.2", "-1")
    author.wait(0.3)
    author.tap("key:escape")
    author.chord("z")
    author.wait(0.3)
    assert (author.files(), bool(author.tool(TrialTool).trial.reports)) == (first, True)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_odd_text_in_any_field_or_name_is_saved_or_refused(open_editor, monkeypatch):
    author, random, saved = open_editor(FILES), Random(4), 0
    monkeypatch.setattr(trial, "SWINGS", 5)
    first, panels = author.files(), author.panels
    for path in ("", "Wall", "Wall", "Box", "Ad", "Lamps", "Lamps/1", "Park", "Cameras/Batter"):
        for _ in range(14):
            author.editor.select(tuple(filter(None, path.split("/"))))
            field = random.choice([row for row in panels.inspector.rows if row.kind != "heading"])
            if path and random.random() < 0.1:
                author.wait()
                author.tap("key:f2")
            else:
                cell = random.randrange(len(field.cells))
                panels.inspector.actions.ask(field, cell, Rect(900, 90, 200, 20))
            if top := panels.popup:
                top.box.selection = 0, len(top.box.text)
                panels.menu.feed(TextEvent(0, random.choice(ODD)))
                top.key("enter", False)
                panels.open(None)
            if author.live.done:
                saved += 1
                author.wait()
                author.editor.step(back=True)
            assert (author.files(), author.error) == (first, "")
    assert 10 < saved < 100
