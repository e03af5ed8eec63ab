"""What the HUD's systems share."""

from components.hud import Hud
from components.palette import TONES, Tones
from components.preferences import Preferences
from engine import Box, Node, System, World, mix, there_and_back
from rules.units import Units

_PULSE_S = 0.3


class HudPartSystem(System):
    """The base of a system that fills in one part of the HUD, in the way that the player prefers."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        ((_, (self.root, self.hud)),) = world.query(Node, Hud)

    @property
    def preferences(self) -> Preferences:
        return self.world.single(Preferences)

    @property
    def tones(self) -> Tones:
        return TONES[self.preferences.color_blind_safe]

    @property
    def units(self) -> Units:
        return Units(self.preferences.metric)

    def pulse(self, node: Node, by: float) -> None:
        """Swells a widget for a moment, to draw the eye."""
        if not self.preferences.reduced_motion:
            box = node[Box]
            self.world.tweens.run(
                node, lambda share: setattr(box, "scale", mix(1, 1 + by, there_and_back(share))), _PULSE_S
            )
