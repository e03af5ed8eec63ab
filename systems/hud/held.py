"""The keys in the bottom left corner."""

from components.at_bat import AtBat
from components.bat import Bat
from engine.ui.widgets import Box, Drawing
from rules.swing import strength
from systems.hud.gauges import held_keys
from systems.hud.part import HudPartSystem


class HeldKeysSystem(HudPartSystem):
    """Lights the steering keys that the batter holds."""

    _shown: object = None

    def process(self, dt: float) -> None:
        labels = self.preferences.hold_labels
        for _, (at_bat, bat) in self.world.query(AtBat, Bat):
            if (bat.hold, labels) != self._shown:
                self._shown = bat.hold, labels
                turn, lift = (strength(tilt, at_bat.tuning.batting) for tilt in bat.hold)
                for keys in self.parts("Held"):
                    keys.add(Drawing(canvas=held_keys(turn, lift, labels, keys[Box].size)))
