"""What the park's solids sound like."""

from components.solids import STRUCK, TARGET_HIT, Strike, Target
from components.sound import pan_toward, play_in_park
from components.toys.signals import BONUS_HIT
from engine import System, World
from rules.maths import lerp, ramp

_SOFTEST, _LOUDEST = 2.0, 25.0
"""In m/s."""


class SurfaceSoundSystem(System):
    """Plays a surface's own sound when a hit meets it, a target's as it breaks, and a coin for a bonus."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(STRUCK, self._struck)
        world.signals.connect(TARGET_HIT, self._broke)
        world.signals.connect(BONUS_HIT, self._earned)

    def _earned(self, strike: object) -> None:
        if isinstance(strike, Strike):  # a mod may have a signal of that name
            self._play("coin", strike, 1, 1)

    def _broke(self, strike: Strike) -> None:
        if (reaction := strike.node[Target].reaction) and reaction.sound:
            self._play(reaction.sound, strike, 1, 1)

    def _struck(self, strike: Strike) -> None:
        solid, speed = strike.touch.solid, strike.touch.speed
        if solid and (solid.target or speed >= _SOFTEST):
            force = 1 if solid.target else ramp(speed, _SOFTEST, _LOUDEST)
            self._play(solid.sound, strike, lerp(0.92, 1, force), lerp(0.15, 1, force))

    def _play(self, name: str, strike: Strike, pitch: float, volume: float) -> None:
        play_in_park(self.world, name, pitch, volume, pan_toward(strike.touch.position))
