"""Lets the action show through whatever part of the HUD it passes behind."""

import math

from components.at_bat import AtBat, Phase
from components.hit_flight import HitFlight, arrival_s
from components.shots import LiveCamera
from engine import Box, Node, Point, Rect, Vec3, View, World
from systems import NEW_FLIGHT
from systems.hud.part import HudPartSystem

_MARGIN = 36
"""Units around a part. It starts to fade this far off, so that it has gone when the ball gets there."""
_FAINT = 0.18
_FADE_S, _RETURN_S = 0.08, 0.35
_LANDING_LEAD_S = 1.0
_LOOKS_EVERY_S = 0.06
"""Projecting the action costs as much as the rest of the HUD, so it is not done on every frame."""


class KeepClearSystem(HudPartSystem):
    """Fades each part of the group `keep-clear` while a moving hit, or its landing, is behind it."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._in_the_way: set[Node] = set()
        self._looks_in = 0.0

    def process(self, dt: float) -> None:
        hud = self.hud
        parts = self.world.group("keep-clear")
        self._looks_in -= dt
        if self._looks_in <= 0 and hud.painter is not None:
            self._looks_in, points = _LOOKS_EVERY_S, self._action(hud.painter.size)
            rects = {part: hud.painter.rect_of(part) for part in parts if points}
            self._in_the_way = {part for part, rect in rects.items() if rect and _near(rect, points)}
        for part in parts:
            box = part[Box]
            if part in self._in_the_way:
                box.opacity = max(box.opacity - dt / _FADE_S, _FAINT)
            elif box.opacity < 1:
                box.opacity = min(box.opacity + dt / _RETURN_S, 1)
        if not self._in_the_way and all(part[Box].opacity == 1 for part in parts):
            flying, self._looks_in = self.world.single(HitFlight).flight, 0
            self.sleep(*NEW_FLIGHT, seconds=_LOOKS_EVERY_S if flying else math.inf)

    def _action(self, size: Point) -> list[Point]:
        """The places on the canvas that must stay in sight."""
        places: list[Vec3] = []
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        if hit.flight and at_bat.phase in (Phase.FLIGHT, Phase.RESULT, Phase.REPLAY):
            since = at_bat.picture_time - hit.start
            for ball in (hit.flight, *hit.flight.others):
                lands = arrival_s(ball)
                rolls_in_view = ball is hit.flight and not ball.home_run
                if since < (min(ball.rest_s, hit.taken_s) if rolls_in_view else lands):
                    places.append(ball.position_at(min(since, hit.taken_at(ball))))
                if 0 < lands - since < _LANDING_LEAD_S and at_bat.steers_read is None:
                    places.append(ball.position_at(lands))
        if not places:
            return []
        pixels = round(size[0]), round(size[1])
        views = [View.of(camera, pixels) for _, (camera, _live) in self.world.query(Node, LiveCamera)]
        seen = (view.project(place) for view in views for place in places)
        return [(point[0] * size[0], point[1] * size[1]) for point in seen if point]


def _near(rect: Rect, points: list[Point]) -> bool:
    x, y, width, height = rect
    return any(
        map(Rect(x - _MARGIN, y - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN).contains, points)
    )
