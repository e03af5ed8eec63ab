"""The editor, in a park with toys and bonuses."""

from beanball.workshop.editor.hits import HitTool
from beanball.workshop.editor.trial import Trial, TrialTool
from tests.beanball.workshop.test_related_files import delete, rename, texts

PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]
entities:
  Gate: {Area: {size: [40, 90, 1], offset: [0, 0, -40]}, Portal: {to: Exit}, Bonus: {label: GATE}}
  Exit: {Area: {size: 2, offset: [0, 20, -150]}}
  Pair:
    children:
      In: {Area: {size: 2, offset: [90, 0, 0]}, Portal: {to: Exit}}
      Exit: {Area: {size: 2, offset: [99, 0, 0]}}
  Far: {children: {In: {Area: {size: 2, offset: [-90, 0, 0]}, Portal: {to: Exit}}}}
"""


def test_the_hit_tool_and_the_trial_fly_through_the_toys(open_editor, monkeypatch):
    monkeypatch.setattr("beanball.workshop.editor.trial.SWINGS", 60)
    author = open_editor({"park.yaml": PARK})
    author.tap("key:x")
    author.tool(HitTool).click((0, 0, -70))
    author.wait(0.4)
    assert author.tool(HitTool).report.count("home run, by Gate, earns GATE") == 4
    share = author.tool(TrialTool).report.split("BONUSES EARNED\n")[1]
    assert share.endswith("%  GATE") and 40 < float(share.partition("%")[0]) <= 100


def test_a_portals_far_end_follows_a_rename_and_a_namesake_does_not(open_editor, monkeypatch):
    monkeypatch.setattr(Trial, "advance", lambda _: False)
    author = open_editor({"park.yaml": PARK})
    rename(author, "Exit", "Out")
    assert [
        line.split("to: ")[1][:3] for line in texts(author)["park.yaml"].splitlines() if "to: " in line
    ] == [
        "Out",
        "Exi",
        "Out",
    ]
    rename(author, "Pair/Exit", "End")
    assert "Portal: {to: End}" in texts(author)["park.yaml"]
    before = texts(author)
    delete(author, "Out")
    assert texts(author) == before
