"""Draws what lies on the plate's plane: the zone, the hint ring, the gold aim helper, and a miss's mark."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.hud import AimHelper
from components.palette import GOLD, NAVY, TONES, WHITE
from components.preferences import Preferences
from components.show_signals import phase_entered
from engine import Box, Canvas, Drawing, Node, Point, System, Vec2, Vec3, View
from engine.ui.painter import CANVAS
from rules.hint import ring_at
from rules.maths import lerp, ramp
from rules.pitch import Pitch
from rules.play import Play, Result
from rules.tuning import Tuning

_RING_FADES_IN_S = 0.3
_RING_THINS = 0.2, 0.7
"""The shares of the flight over which the ring grows thin, to leave the eye to the ball."""
_SWEET_SPOT = 11
"""The side of the diamond in the middle of the aim, inside its two coats of paint."""


class AimHelperSystem(System):
    """Shows where to swing, and where the bat is. These are widgets, so they stay crisp at every quality."""

    _drawn_for: object = None
    _plane: "_Plane | None" = None

    def process(self, dt: float) -> None:
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        for _, (node, helper) in self.world.query(Node, AimHelper):
            plane = self._plane
            if plane is None or plane.view is not helper.view or plane.tuning is not at_bat.tuning:
                plane = self._plane = _Plane(helper.view, at_bat.tuning)
            self._show(node.children, plane, at_bat, bat)
        if at_bat.watching_a_hit:
            self.sleep(phase_entered)

    def _show(self, parts: dict[str, Node], plane: "_Plane", at_bat: AtBat, bat: Bat) -> None:
        zone, ring, mark, helper = parts["Zone"], parts["Ring"], parts["Mark"], parts["Helper"]
        play = at_bat.play
        missed = at_bat.phase is Phase.RESULT and play is not None and play.hit is None
        zone.visible = helper.visible = missed or at_bat.phase in (Phase.READY, Phase.WINDUP, Phase.PITCH)
        ring.visible = at_bat.phase in (Phase.WINDUP, Phase.PITCH)
        if (plane.view, bat.reach) != self._drawn_for:
            self._drawn_for = plane.view, bat.reach
            zone.add(Drawing(canvas=plane.zone_corners()))
            helper.add(Drawing(canvas=plane.barrel_ends(Canvas(), (0, 0), bat.reach, GOLD)))
            ring.add(Drawing())
        if helper.visible:
            helper[Box].offset = plane.at(at_bat.bat_at(bat.aim))
        if ring.visible:
            ring[Drawing].canvas = plane.ring(at_bat.pitch, at_bat.picture_time)
        if play and missed and not (mark.visible and Drawing in mark):
            bad = TONES[self.world.single(Preferences).color_blind_safe].bad
            mark.add(
                Drawing(canvas=plane.miss(play, at_bat.bat_at(play.swing.aim) if play.swing else None, bad))
            )
        mark.visible = missed


@dataclass(frozen=True)
class _Plane:
    """Draws on the plate's plane, in the canvas's units from its middle.

    A view and the canvas widen by one rule, so such an offset is right at any picture size.
    """

    view: View
    tuning: Tuning

    def at(self, point: Vec2) -> Point:
        x, y = self.view.project((*point, 0)) or (0.5, 0.5)
        return (x - 0.5) * CANVAS[0], (y - 0.5) * CANVAS[1]

    @cached_property
    def metre(self) -> float:
        height = self.tuning.pitching.zone_middle[1]
        return math.dist(self.at((-0.5, height)), self.at((0.5, height)))

    def zone_corners(self) -> Canvas:
        canvas, pitching = Canvas(), self.tuning.pitching
        low, high = pitching.zone_heights
        for x in (-pitching.zone_half_width, pitching.zone_half_width):
            for y, inward in ((low, 0.09), (high, -0.09)):
                points = (x, y + inward), (x, y), (x - math.copysign(0.09, x), y)
                corner = [self.at(point) for point in points]
                canvas.line(corner, 5.5, NAVY, 0.55)
                canvas.line(corner, 2.5, WHITE, 0.9)
        return canvas

    def barrel_ends(self, canvas: Canvas, centre: Point, reach: float, color: Vec3) -> Canvas:
        barrel, reach = self.tuning.batting.barrel * self.metre, reach * self.metre
        turns = [math.radians(degrees) for degrees in range(-75, 76, 15)]
        for width, paint in ((10, NAVY), (5.5, color)):
            for side in (-1, 1):
                curve = [
                    (
                        centre[0] + side * (barrel + 0.42 * reach * (math.cos(turn) - 0.4)),
                        centre[1] + reach * math.sin(turn),
                    )
                    for turn in turns
                ]
                canvas.line(curve, width, paint)
            canvas.box(centre, (_SWEET_SPOT + width,) * 2, paint, radius=width / 2.5, angle=math.pi / 4)
        canvas.circle(centre, 2.5, NAVY)
        return canvas

    def ring(self, pitch: Pitch, time: float) -> Canvas:
        ring = ring_at(pitch, time, self.tuning.hint)
        opacity = (
            pitch.throw.ring * ring.opacity * ramp(time + self.tuning.pacing.windup_s, 0, _RING_FADES_IN_S)
        )
        bold = 1 - ramp(time / pitch.flight_s, *_RING_THINS)
        return _ring(self.at(ring.centre), ring.radius * self.metre, bold, opacity)

    def miss(self, play: Play, bat: Vec2 | None, bad: Vec3) -> Canvas:
        """Where the ball crossed and, after a whiff, where the bat was."""
        canvas, crossed = Canvas(), self.at(play.pitch.target)
        if play.swing and bat:
            self.barrel_ends(canvas, self.at(bat), play.swing.reach, bad)
        canvas.circle(crossed, 13.5, NAVY)
        canvas.circle(crossed, 10.5, WHITE if play.result is Result.BALL else bad)
        return canvas


@lru_cache(1)  # through most of a windup it stands still, and is then not painted again
def _ring(centre: Point, radius: float, bold: float, opacity: float) -> Canvas:
    """Dark on both sides of light, so that it reads on snow and at night alike."""
    canvas = Canvas()
    canvas.circle(centre, radius, NAVY, 0.14 * opacity * bold)
    canvas.ring(centre, radius, lerp(5, 10.5, bold), NAVY, lerp(0.6, 0.85, bold) * opacity)
    canvas.ring(centre, radius, lerp(2.2, 5, bold), WHITE, opacity)
    return canvas
