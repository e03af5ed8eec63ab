"""The chip at the top of the picture."""

from components import signals
from components.at_bat import AtBat, Phase
from components.palette import NAVY, WHITE
from components.show_signals import phase_entered
from engine import Label, Panel, World
from rules.pitch import Pitch
from systems.hud.part import HudPartSystem


class PitchChipSystem(HudPartSystem):
    """Names the coming pitch and its speed, in its special ball's colour."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(signals.WINDUP, self._on_windup)

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        out = at_bat.phase in (Phase.WINDUP, Phase.PITCH, Phase.RESULT)
        self.root.find("PitchChip").visible = out and not at_bat.was_hit
        self.sleep(phase_entered)

    def _on_windup(self, pitch: Pitch) -> None:
        color = pitch.primary.tint if pitch.primary else NAVY
        is_light = 0.3 * color[0] + 0.6 * color[1] + 0.1 * color[2] > 0.55
        chip = self.root.find("PitchChip")
        chip[Label].text = f"{pitch.name} {self.units.speed(pitch.mph)}"
        chip[Label].color, chip[Panel].color = NAVY if is_light else WHITE, color
        if pitch.primary:
            self.pulse(chip, 0.25)
