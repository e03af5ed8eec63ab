"""Keeps the signs in the park true: distance marks, and the live scoreboard."""

from components.at_bat import AtBat
from components.preferences import Preferences
from components.scenery import DistanceMark, DrawnPark, Readout
from components.signals import DECIDED, RELEASE
from engine.node import Node
from engine.schedule import System
from engine.visuals import Sign
from engine.world import World
from rules.maths import field_angle
from rules.pitch import Pitch
from rules.play import Play, Result, Tally
from rules.specs import ParkSpec
from rules.units import Units


class ScoreboardSystem(System):
    """Writes each `DistanceMark` and `Readout`, in the player's units."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._home_runs: list[float] = []
        self._mph: float | None = None
        self._shown_in: Units | None = None
        world.signals.connect(RELEASE, self._on_release)
        world.signals.connect(DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        units = Units(self.world.root[Preferences].metric)
        if units == self._shown_in:
            return
        self._shown_in = units
        for _, (park,) in self.world.query(DrawnPark):
            for _, (node, sign, _mark) in self.world.query(Node, Sign, DistanceMark):
                x, _y, z = node.global_position
                sign.text = str(units.length(park.spec.wall.at(field_angle(x, z))[0]))
            figures = self._figures(park.spec, units)
            for _, (sign, readout) in self.world.query(Sign, Readout):
                sign.text = figures[readout.shows]

    def _figures(self, park: ParkSpec, units: Units) -> dict[str, str]:
        tally = next((at_bat.tally for _, (at_bat,) in self.world.query(AtBat)), Tally())
        return {
            "park": park.name.upper(),
            "home-runs": str(tally.home_runs),
            "outs": str(tally.outs),
            "score": f"{tally.score:,}",
            "longest": str(units.length(max(self._home_runs, default=0))),
            "last": str(units.length(self._home_runs[-1] if self._home_runs else 0)),
            "speed": units.speed(self._mph or 0),
        }

    def _on_release(self, pitch: Pitch) -> None:
        self._mph = pitch.mph

    def _on_decided(self, play: Play) -> None:
        self._shown_in = None
        if play.flight and play.result is Result.HOME_RUN:
            self._home_runs.append(play.flight.distance)
