"""Draws what lies on the plate's plane: the zone, the hint ring, the gold aim helper, and a miss's mark."""

import math

from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.palette import GOLD, NAVY, TONES, WHITE
from components.preferences import Preferences
from engine.node import Node
from engine.schedule import System
from engine.ui.canvas import Canvas, Point
from engine.ui.painter import CANVAS
from engine.ui.widgets import Box, Drawing
from engine.values import Vec2, Vec3
from engine.view import View
from rules.hint import ring_at
from rules.maths import ramp
from rules.play import Result

_RING_FADES_IN_S = 0.3


class AimHelperSystem(System):
    """These are widgets, so they stay crisp at every quality.

    A view and the canvas widen by one rule, so an offset from the middle is right at any picture size.
    """

    def __init__(self, batter_camera: Node) -> None:
        super().__init__(batter_camera.world)
        self._view = View.of(batter_camera, (int(CANVAS[0]), int(CANVAS[1])))
        self._at_bat, self._bat = self.world.single(AtBat), self.world.single(Bat)
        self.root = self.world.spawn("Plate")
        self._zone, self._ring, self._mark, self._helper = (
            self.world.spawn(name, Box(), Drawing(), parent=self.root)
            for name in ("Zone", "Ring", "Mark", "Helper")
        )
        middle = self._at_bat.tuning.pitching.zone_middle
        self._metre = math.dist(self._at((-0.5, middle[1])), self._at((0.5, middle[1])))
        self._zone[Drawing].canvas = self._zone_corners()
        self._reach = math.nan

    def process(self, dt: float) -> None:
        at_bat, bat = self._at_bat, self._bat
        missed = at_bat.phase is Phase.RESULT and at_bat.play is not None and at_bat.play.hit is None
        aiming = missed or at_bat.phase in (Phase.READY, Phase.WINDUP, Phase.PITCH)
        self._zone.visible = self._helper.visible = aiming
        self._ring.visible = at_bat.phase in (Phase.WINDUP, Phase.PITCH)
        if aiming:
            self._helper[Box].offset = self._at(bat.aim)
            if bat.reach != self._reach:
                self._reach, self._helper[Drawing].canvas = (
                    bat.reach,
                    self._barrel_ends(Canvas(), (0, 0), GOLD),
                )
        if self._ring.visible:
            self._draw_ring()
        if missed and not self._mark.visible:
            self._draw_mark()
        self._mark.visible = missed

    def _at(self, point: Vec2) -> Point:
        x, y = self._view.project((*point, 0)) or (0.5, 0.5)
        return (x - 0.5) * CANVAS[0], (y - 0.5) * CANVAS[1]

    def _zone_corners(self) -> Canvas:
        canvas, pitching = Canvas(), self._at_bat.tuning.pitching
        low, high = pitching.zone_heights
        for x in (-pitching.zone_half_width, pitching.zone_half_width):
            for y, inward in ((low, 0.09), (high, -0.09)):
                corner = [
                    self._at(point) for point in ((x, y + inward), (x, y), (x - math.copysign(0.09, x), y))
                ]
                canvas.line(corner, 5, NAVY, 0.25)
                canvas.line(corner, 2.5, WHITE, 0.8)
        return canvas

    def _barrel_ends(self, canvas: Canvas, centre: Point, color: Vec3) -> Canvas:
        barrel, reach = self._at_bat.tuning.batting.barrel * self._metre, self._bat.reach * self._metre
        turns = [math.radians(degrees) for degrees in range(-75, 76, 15)]
        for width, paint in ((8.5, NAVY), (5, color)):
            for side in (-1, 1):
                curve = [
                    (
                        centre[0] + side * (barrel + 0.42 * reach * (math.cos(turn) - 0.4)),
                        centre[1] + reach * math.sin(turn),
                    )
                    for turn in turns
                ]
                canvas.line(curve, width, paint)
            canvas.circle(centre, width / 2, paint)
        return canvas

    def _draw_ring(self) -> None:
        at_bat, canvas = self._at_bat, Canvas()
        ring = ring_at(at_bat.pitch, at_bat.picture_time, at_bat.tuning.hint)
        opacity = ring.opacity * ramp(
            at_bat.picture_time + at_bat.tuning.pacing.windup_s, 0, _RING_FADES_IN_S
        )
        centre, radius = self._at(ring.centre), ring.radius * self._metre
        canvas.ring(centre, radius, 8, NAVY, 0.3 * opacity, softness=4)
        canvas.ring(centre, radius, 4.5, WHITE, 0.9 * opacity, softness=1.5)
        self._ring[Drawing].canvas = canvas

    def _draw_mark(self) -> None:
        """Where the ball crossed and, after a whiff, where the bat was."""
        canvas, play = Canvas(), self._at_bat.play
        assert play is not None
        bad = TONES[self.world.root[Preferences].color_blind_safe].bad
        if play.swing is not None:
            self._barrel_ends(canvas, self._at(play.swing.aim), bad)
        canvas.circle(self._at(play.pitch.target), 13, NAVY)
        canvas.circle(self._at(play.pitch.target), 10.5, WHITE if play.result is Result.BALL else bad)
        self._mark[Drawing].canvas = canvas
