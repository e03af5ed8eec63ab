"""The batter's items and the boss's rule, under the count."""

from components import signals
from components.hud import Badge, Hud
from engine import Box, Canvas, Drawing, Label, Node, Panel, World
from rules.play import Play
from systems.hud.part import HudPartSystem
from systems.hud.rack import rack


class RunSystem(HudPartSystem):
    """Shows a run's items in their order, and the rule that holds in this round."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown: object = (), 0, None
        world.signals.connect(signals.DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        node, hud = self.root, self.hud
        if (state := (hud.items, hud.slots, hud.rule)) != self._shown:
            self._shown = state
            self._fill(node.children["Run"], hud)

    def _fill(self, node: Node, hud: Hud) -> None:
        items, plate = node.find("Items"), node.find("Rule")
        canvas, height = rack(hud.items, hud.slots, items[Box].size[0], align=0)
        items[Box].size, items.visible = (items[Box].size[0], height), bool(height)
        items.add(Drawing(canvas=canvas))
        node.visible, plate.visible = True, hud.rule is not None
        if rule := hud.rule:
            picture, icon = Canvas(), plate.find("Icon")
            picture.paste(rule.icon, (0, 0), icon[Box].size[0] / Badge.SIDE)
            icon.add(Drawing(canvas=picture))
            plate[Panel].border_color = rule.color
            plate.find("Words/Name")[Label].text = rule.name.upper()
            plate.find("Words/Blurb")[Label].text = self.units.reworded(rule.note)

    def _on_decided(self, play: Play) -> None:
        """Points at the rule when it is the reason for the call."""
        node, hud = self.root, self.hud
        if hud.rule and play.award.reason == hud.rule.name.upper():
            self.pulse(node.find("Run/Rule"), 0.15)
