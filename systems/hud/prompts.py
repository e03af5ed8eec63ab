"""The HUD's short prompts."""

from components.at_bat import AtBat, Phase
from engine import Label
from systems.hud.part import HudPartSystem


class PromptSystem(HudPartSystem):
    """Shows the coach's advice, the replay's badge, and how to skip."""

    def process(self, dt: float) -> None:
        at_bat, parts = self.world.single(AtBat), self.root.children
        if self.hud.painter:
            self.hud.painter.text_scale = self.preferences.text_scale
        replaying = parts["Replay"].visible = at_bat.phase is Phase.REPLAY
        watching = at_bat.watching_a_hit and at_bat.steers_read is None  # or the keys have its corner
        parts["Skip"].visible = self.hud.prompts and (watching or replaying)
        parts["Skip"][Label].text = f"{self.preferences.swing_label.upper()} TO SKIP"
        parts["Coach"].visible = bool(self.hud.advice) and not parts["Banner"].visible
        parts["Coach"][Label].text = self.hud.advice
