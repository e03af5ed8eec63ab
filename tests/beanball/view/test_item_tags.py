"""What a player sees of items: a tag at the ball as one acts, its count, and the field that one lights."""

from contextlib import contextmanager
from dataclasses import replace

from beanball.derby import Derby, Recording
from beanball.shop.equip import dressed
from beanball.shop.library import boss_rules, tour_items
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.hud import Badge, Hud
from components.preferences import Preferences
from components.shots import LiveCamera
from engine import Canvas, Label, Node, Sign, View, lay_out
from rules.maths import FOOT
from rules.play import Goal
from systems.hud import item_tags
from tests.beanball.view.hits import play_to
from tests.rounds import CONTENT


@contextmanager
def watching(*names, rule=None, metric=False):
    setup, inputs = staged_hit(CONTENT, "sandlot-field", "112,28,5", green=False)
    items = [tour_items(CONTENT)[name] for name in names]
    setup = replace(setup, goal=Goal(outs=5, score=10**9))
    setup = dressed(setup, items, rule and boss_rules(CONTENT)[rule], CONTENT.rulebook)
    with Derby(CONTENT, setup, Recording(inputs)) as derby:
        DerbyView(CONTENT, derby, Preferences(metric=metric))
        derby.world.single(Hud).items = [Badge(each.name, each.name, Canvas()) for each in items]
        yield derby


def test_an_item_is_named_at_the_ball_as_it_acts_and_a_metric_count_is_in_metres(monkeypatch):
    named = set()
    monkeypatch.setattr(item_tags, "lay_out", lambda words: named.add(words) or lay_out(words))
    with watching("rally-cap", "hard-hat", "tape-measure", metric=True) as derby:
        while derby.at_bat.play is None:
            derby.step(0.2)
        play, ((_, (hud, _)),) = derby.at_bat.play, derby.world.query(Node, Hud)
        seen = []
        for time in (play.flight.acts[0].time - 0.2, *(act.time + 0.2 for act in play.flight.acts[:2])):
            play_to(derby, time - 0.1, step=0.5)
            named.clear()
            derby.step(0.1)
            seen.append((set(named), hud.find("ItemTags").visible))
        assert seen == [(set(), False), ({"PROPELLER CAP"}, True), ({"HARD HAT"}, True)]
        while hud.find("Tray/Line")[Label].text != f"+{play.score:,}":
            derby.step(0.3)
        assert hud.find("Tray/Sum/Feet/Figure")[Label].text == f"{play.award.steps[-1].feet * FOOT:.0f}"
        assert not hud.find("Tray/Items/0/Shade").visible


def test_the_name_of_a_lit_side_field_stands_between_the_huds_corners():
    with watching("called-shot", rule="left-field-only") as derby:
        derby.step(0.1)
        ((_, (camera, _)),) = derby.world.query(Node, LiveCamera)
        (label,) = (node for _, (node, sign) in derby.world.query(Node, Sign) if "CALLED SHOT" in sign.text)
        x, y = View.of(camera, (1280, 720)).project(label.transform.position)[:2]
        assert label[Sign].text == "< CALLED SHOT" and 0.35 < x < 0.5 and 0.08 < y < 0.3
