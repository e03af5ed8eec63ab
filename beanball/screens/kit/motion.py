"""How menus move. Under reduced motion, everything is in its place at once."""

import math
from collections.abc import Callable

from beanball.app.shell import App
from engine import Box, Node, Point, World, ease_out, overshoot

_ENTRANCES = {"drop": (0, -70), "rise": (0, 60), "from-left": (-110, 0), "from-right": (110, 0)}
"""A widget in one of these groups arrives from so far off."""
_ENTER_S, _STAGGER_S = 0.32, 0.04
_SWELL = 14
"""The units by which the focused button widens."""
_GLOW = "Glow"
"""A child of this name shows while its button has the focus."""


class Motion:
    """Slides, shakes, pops and highlights a page's widgets."""

    def __init__(self, app: App, world: World) -> None:
        self._app, self._world = app, world
        self._lit: Node | None = None

    def enter(self) -> None:
        for group, away in _ENTRANCES.items():
            for place, node in enumerate(self._world.group(group)):
                self.slide(node, away, _ENTER_S, place * _STAGGER_S)

    def slide(self, node: Node, away: Point, seconds: float = 0.16, delay: float = 0) -> None:
        """Fades a widget in as it glides home."""
        box, (x, y) = node[Box], self._home(node)

        def step(share: float) -> None:
            left = 1 - overshoot(share)
            box.offset = x + away[0] * left, y + away[1] * left
            box.opacity = 0.01 + 0.99 * ease_out(share)  # never quite 0, so that it can be clicked

        self.run(node, step, seconds, delay)

    def shake(self, node: Node) -> None:
        box, (x, y) = node[Box], self._home(node)
        self.run(
            node, lambda share: setattr(box, "offset", (x + 9 * (1 - share) * math.sin(share * 20), y)), 0.3
        )

    def pop(self, node: Node, delay: float = 0) -> None:
        self._world.tweens.finish(node)
        self.run(node, lambda share: setattr(node[Box], "scale", overshoot(share)), 0.35, delay)

    def highlight(self, button: Node | None) -> bool:
        """Returns whether the focus has moved."""
        before, self._lit = self._lit, button
        if before is not button:
            for node in filter(None, (before, button)):
                if node.alive:
                    self._light(node, node is button)
        return before is not button

    def run(self, key: object, step: Callable[[float], object], seconds: float, delay: float = 0) -> None:
        if self._app.settings.reduced_motion:
            step(1)
        else:
            step(0)
            self._world.tweens.run(key, step, seconds, delay)

    def _home(self, node: Node) -> Point:
        self._world.tweens.finish(node)
        return node[Box].offset

    def _light(self, node: Node, lit: bool) -> None:
        box = node[Box]
        start, end = box.scale, 1 + lit * min(0.07, _SWELL / (box.size[0] or 400))
        self.run(
            (node, "swell"),
            lambda share: setattr(box, "scale", start + (end - start) * overshoot(share)),
            0.16,
        )
        for glow in node.walk():
            if glow.name == _GLOW:
                glow.visible = lit
