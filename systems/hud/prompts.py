"""The HUD's short prompts."""

from components.at_bat import AtBat, Phase
from components.exercise import Exercise
from engine import Box, Drawing, Label, Node
from systems.hud.gauges import pips
from systems.hud.part import HudPartSystem


class PromptSystem(HudPartSystem):
    """Shows the coach's advice and exercise, the replay's badge, and how to skip."""

    _exercise: Exercise | None = None
    _shown: object = None

    def process(self, dt: float) -> None:
        at_bat, parts, hud = self.world.single(AtBat), self.root.children, self.hud
        preferences = self.preferences
        if hud.painter:
            hud.painter.text_scale = preferences.text_scale
        words = hud.prompts, hud.advice, preferences.swing_label, parts["Banner"].visible
        if (state := (at_bat.phase, at_bat.was_hit, at_bat.steers_read, words)) != self._shown:
            self._shown = state
            self._prompt(at_bat, parts)
        if (exercise := self.root.get(Exercise)) is not self._exercise:
            self._exercise = exercise
            parts["Exercise"].visible = exercise is not None
            parts["Count"].visible = parts["Purse"].visible = exercise is None
            if exercise:
                self._show(parts["Exercise"], exercise)

    def _prompt(self, at_bat: AtBat, parts: dict[str, Node]) -> None:
        replaying = parts["Replay"].visible = at_bat.phase is Phase.REPLAY
        watching = at_bat.watching_a_hit and at_bat.steers_read is None  # or the keys have its corner
        parts["Skip"].visible = self.hud.prompts and (watching or replaying)
        parts["Skip"][Label].text = f"{self.preferences.swing_label.upper()} TO SKIP"
        parts["Coach"].visible = bool(self.hud.advice) and not parts["Banner"].visible
        parts["Coach"][Label].text = self.hud.advice

    def _show(self, panel: Node, exercise: Exercise) -> None:
        for name, row in panel.children.items():
            text = getattr(exercise, name.lower())
            if text != row[Label].text:
                self.pulse(row, 0.08)
            row[Label].text, row.visible = text, bool(text)
        caption = panel.find("Caption")
        caption.add(Drawing(canvas=pips(exercise.got, exercise.needed, self.tones.green, caption[Box].size)))
