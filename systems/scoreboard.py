"""Keeps the signs in the park true: distance marks, and the live scoreboard."""

import numpy as np

from components.at_bat import AtBat
from components.palette import NAVY
from components.preferences import Preferences
from components.scenery import DistanceMark, DrawnPark, Readout
from components.signals import DECIDED, RELEASE
from engine import Mesh, Node, Sign, System, Transform, World
from rules.count import written
from rules.maths import field_angle
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.specs import ParkSpec
from rules.units import Units
from rules.wall import WallLine

_BOARD_WIDTH, _BOARD_DEPTH = 2.2, 0.7
"""Of the board behind a raised mark: in heights of its type, and in metres."""


class ScoreboardSystem(System):
    """Writes each `DistanceMark` and `Readout`, in the player's units."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat = world.optional(AtBat)
        earlier = self._at_bat.setup.history.this_round if self._at_bat else ()  # a resumed round has some
        self._home_runs = [past.hit.distance for past in earlier if past.hit and past.award.home_runs]
        self._mph: float | None = None
        self._shown_in: bool | None = None
        """Whether the signs are in metres. None when they must be written again."""
        world.signals.connect(RELEASE, self._on_release)
        world.signals.connect(DECIDED, self._on_decided)

    def process(self, dt: float) -> None:
        if (metric := self.world.single(Preferences).metric) == self._shown_in:
            return
        self._shown_in, units = metric, Units(metric)
        if park := self.world.optional(DrawnPark):
            for _, (node, sign, _mark) in self.world.query(Node, Sign, DistanceMark):
                _write_mark(node, sign, park.spec.wall, units)
            figures = self._figures(park.spec, units)
            for _, (sign, readout) in self.world.query(Sign, Readout):
                sign.text = figures[readout.shows]

    def _figures(self, park: ParkSpec, units: Units) -> dict[str, str]:
        tally = self._at_bat.tally if self._at_bat else Tally()
        return {
            "park": park.name.upper(),
            "home-runs": str(tally.home_runs),
            "outs": str(tally.outs),
            "score": written(tally.score),
            "longest": str(units.length(max(self._home_runs, default=0))),
            "last": str(units.length(self._home_runs[-1] if self._home_runs else 0)),
            "speed": units.speed(self._mph or 0),
        }

    def _on_release(self, pitch: Pitch) -> None:
        self._mph = pitch.mph

    def _on_decided(self, play: Play) -> None:
        self._shown_in = None
        if play.flight and play.award.home_runs and not play.is_test:
            self._home_runs.append(play.flight.distance)


def _write_mark(node: Node, sign: Sign, wall: WallLine, units: Units) -> None:
    """A mark that would sink into the ground gets a board on top of the wall instead."""
    x, y, z = node.global_position
    distance, top = wall.at(field_angle(x, z))
    sign.text = str(units.length(distance))
    node.world.transforms.solve()
    matrices = node.world.transforms.matrices
    half = sign.height * float(np.linalg.norm(matrices[node.row, :3, 1])) / 2
    if y < half and "Board" not in node.children and node.parent is not None:
        rise = np.linalg.pinv(matrices[node.parent.row, :3, :3]) @ (0, top + half - y, 0)
        node.transform.translate(tuple(rise.tolist()))
        board = Mesh(size=(sign.height * _BOARD_WIDTH, sign.height, _BOARD_DEPTH), color=NAVY)
        node.world.spawn("Board", Transform(position=(0, 0, -0.55 * _BOARD_DEPTH)), board, parent=node)
