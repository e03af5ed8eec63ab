"""Keeps the signs in the park true: distance marks, and the live scoreboard."""

from collections.abc import Sequence

from components.at_bat import AtBat
from components.preferences import Preferences
from components.scenery import DistanceMark, Readout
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
    def __init__(self, world: World, park: ParkSpec) -> None:
        super().__init__(world)
        self._park = park
        self._tally = next((at_bat.tally for _, (at_bat,) in world.query(AtBat)), Tally())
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
        for _, (node, sign, _mark) in self.world.query(Node, Sign, DistanceMark):
            x, _y, z = node.global_position
            sign.text = str(units.length(self._park.wall.at(field_angle(x, z))[0]))
        figures = self._figures(units, self._home_runs)
        for _, (sign, readout) in self.world.query(Sign, Readout):
            sign.text = figures[readout.shows]

    def _figures(self, units: Units, home_runs: Sequence[float]) -> dict[str, str]:
        return {
            "park": self._park.name.upper(),
            "home-runs": str(self._tally.home_runs),
            "outs": str(self._tally.outs),
            "score": f"{self._tally.score:,}",
            "longest": str(units.length(max(home_runs, default=0))),
            "last": str(units.length(home_runs[-1] if home_runs else 0)),
            "speed": units.speed(self._mph or 0),
        }

    def _on_release(self, pitch: Pitch) -> None:
        self._mph = pitch.mph

    def _on_decided(self, play: Play) -> None:
        self._tally, self._shown_in = play.tally, None
        if play.flight and play.result is Result.HOME_RUN:
            self._home_runs.append(play.flight.distance)
