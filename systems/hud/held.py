"""The keys in the bottom left corner."""

from components.at_bat import AtBat, Phase
from components.bat import Bat
from engine import Box, Drawing
from rules.swing import strength
from systems.hud.gauges import held_keys
from systems.hud.part import HudPartSystem


class HeldKeysSystem(HudPartSystem):
    """Lights the steering keys that the batter holds, and says when they steer a hit in the air."""

    _shown: object = None

    def process(self, dt: float) -> None:
        labels = self.preferences.hold_labels
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        keys = self.root.find("Held")
        steering = at_bat.steers_read is not None
        keys.visible = steering or (
            self.hud.prompts and not at_bat.was_hit and at_bat.phase is not Phase.OVER
        )
        if (bat.hold, labels, steering) != self._shown:
            self._shown = bat.hold, labels, steering
            badge = self.root.find("Steer")
            if steering and not badge.visible:
                self.pulse(badge, 0.3)
            badge.visible = steering
            turn, lift = (strength(tilt, at_bat.tuning.batting) for tilt in bat.hold)
            keys.add(Drawing(canvas=held_keys(turn, lift, labels, keys[Box].size, steering)))
