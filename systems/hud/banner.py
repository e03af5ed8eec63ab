"""The big words across the picture."""

from components.preferences import Preferences
from engine.node import Node
from engine.tween import mix, overshoot
from engine.ui.widgets import Box, Label
from engine.values import Vec3
from rules.maths import ramp

_POP_S, _FADE_S = 0.22, 0.18
_HEIGHT = 0.2


class Banner:
    def __init__(self, node: Node) -> None:
        self._node = node

    def show(
        self, title: str, line: str, color: Vec3, seconds: float, size: float = 1, height: float = _HEIGHT
    ) -> None:
        world, box, label = self._node.world, self._node[Box], self._node.find("Title")[Label]
        label.text, label.color, label.bottom = title, mix(color, (1, 1, 1), 0.55), color
        self._node.find("Line")[Label].text = line
        box.anchor = 0.5, height
        still = world.root[Preferences].reduced_motion

        def step(share: float) -> None:
            age = share * seconds
            box.scale = size * (1 if still else 0.4 + 0.6 * overshoot(ramp(age, 0, _POP_S)))
            box.opacity = 1 - ramp(age, seconds - _FADE_S, seconds)

        step(0)
        world.tweens.run(self, step, seconds)

    def hide(self) -> None:
        self._node.world.tweens.finish(self)
