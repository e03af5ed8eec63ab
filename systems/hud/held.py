"""The keys in the bottom left corner."""

from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.show_signals import phase_entered
from engine import Box, Drawing, Label
from rules.pitch import Pitch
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
        words = _own_prompt(at_bat.pitch, labels) if steering else ""
        before_a_hit = self.hud.prompts and not at_bat.was_hit and at_bat.phase is not Phase.OVER
        keys.visible = not words if steering else before_a_hit
        if (bat.hold, labels, steering) != self._shown:
            self._shown = bat.hold, labels, steering
            for name, wanted in ("Steer", steering and not words), ("BallPrompt", bool(words)):
                badge = self.root.find(name)
                if wanted and not badge.visible:
                    self.pulse(badge, 0.3)
                badge.visible = wanted
            self.root.find("BallPrompt")[Label].text = words
            turn, lift = (strength(tilt, at_bat.tuning.batting) for tilt in bat.hold)
            keys.add(Drawing(canvas=held_keys(turn, lift, labels, keys[Box].size, steering)))
        if at_bat.watching_a_hit and not steering:
            self.sleep(phase_entered)


def _own_prompt(pitch: Pitch, labels: tuple[str, ...]) -> str:
    """Gives the first `steer_prompt` of a pitch's balls, with the player's own keys in it."""
    words: str = next(filter(None, (ball.values.steer_prompt for ball in pitch.effects if ball.values)), "")
    for way, label in zip(("{up}", "{left}", "{down}", "{right}"), labels, strict=True):
        words = words.replace(way, label)
    return words
