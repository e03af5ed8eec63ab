"""Shows a hit meeting a liquid."""

from components.solids import STRUCK, Strike
from components.toys.signals import SPLASHED, ParkEffects, Splash
from engine import System, World

_LASTS_S = 5


class SplashSystem(System):
    """Spawns a liquid's splash where a ball meets it."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(STRUCK, self._splash)

    def _splash(self, strike: Strike) -> None:
        if (solid := strike.touch.solid) and solid.splash:
            effects = self.world.single(ParkEffects)
            effect = effects.splash(solid.splash).instance(self.world.root, strike.touch.position)
            self.world.timers.after(_LASTS_S, effect.remove, owner=effect)
            if SPLASHED in effects.signals:
                self.world.signals.emit(SPLASHED, Splash(strike.node, strike.touch, effect))
