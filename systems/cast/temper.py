"""A boss's temper, which rises with each stage of his fight."""

from components import signals
from components.at_bat import AtBat
from components.cast import PitcherBody
from engine import Mesh, Node, System, Vec3, World, mix, rgb

_FLUSH, _MOST_FLUSH = rgb("#ff3b28"), 0.75
_MOST_SCOWL = 24
"""Degrees more by which the brows slant."""
_SECONDS = 1.5


class TemperSystem(System):
    """Reddens the boss and knits his brows as he loses stages."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._temper = 0.0
        self._skins: dict[Node, Vec3] = {}

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        terms = at_bat.setup.tour
        if terms is None or len(terms.stages) < 2:
            self.sleep(signals.DECIDED)
            return
        wanted = terms.stage_at(at_bat.tally.score, at_bat.setup.goal.score or 0) / (len(terms.stages) - 1)
        if (rise := min(wanted - self._temper, dt / _SECONDS)) <= 0:
            return
        self._temper += rise
        for _, (body, _) in self.world.query(Node, PitcherBody):
            for part in body.walk():
                if part.name == "Skin" and (mesh := part.get(Mesh)):
                    mesh.color = mix(
                        self._skins.setdefault(part, mesh.color), _FLUSH, self._temper * _MOST_FLUSH
                    )
                elif part.parent and part.parent.name == "Brows":
                    x, y, z = part.transform.rotation
                    part.transform.rotation = x, y, z + rise * _MOST_SCOWL
