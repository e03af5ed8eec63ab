"""The tag at the ball that names an item or a rule as it acts in flight."""

from typing import NamedTuple

from components.at_bat import AtBat, Phase
from components.hit_flight import HitFlight
from components.hud import Badge
from components.on_flight import owner_of
from components.palette import NAVY, WHITE
from components.shots import LiveCamera
from engine import Box, Canvas, Drawing, Node, Point, Vec3, View, World, lay_out
from engine.ui.painter import CANVAS
from rules.flight import Flight
from rules.maths import clamp
from systems import NEW_FLIGHT
from systems.hud.part import HudPartSystem

_SHOWN_S, _RING_S = 1.5, 0.5
_SIZE, _ROW, _ASIDE = 21, 46, 46
_MARGIN = 90
"""Tags keep this far from the top and the bottom of the picture."""


class _Acting(NamedTuple):
    """An item's latest act."""

    badge: Badge
    color: Vec3
    ball: Flight
    age: float


class ItemTagSystem(HudPartSystem):
    """Rings the ball in an item's colour as the item acts, and carries its icon and name beside the ball."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._tags = world.spawn("ItemTags", Box(), parent=self.root)

    def process(self, dt: float) -> None:
        flight, at_bat = self._hit.flight, self._at_bat
        t = at_bat.picture_time - self._hit.start
        watched = at_bat.watching_a_hit or at_bat.phase is Phase.REPLAY
        acting = self._acting(flight, t) if flight and watched else []
        if acting:
            self._tags.add(Drawing(canvas=self._draw(acting, t)))
        self._tags.visible = bool(acting)
        if not (flight and any(ball.acts for ball in (flight, *flight.others))):
            self.sleep(*NEW_FLIGHT)

    def _acting(self, flight: Flight, t: float) -> list[_Acting]:
        """One for each item, however many balls it has acted on. The best ball is the one that is in view."""
        latest: dict[str, _Acting] = {}
        for ball in (*flight.others, flight):
            for act in ball.acts:
                if 0 <= t - act.time < _SHOWN_S and (owner := owner_of(act, self._at_bat.pitch.modifiers)):
                    badges = (*self.hud.items, *filter(None, [self.hud.rule]))
                    if badge := next((each for each in badges if each.name == owner.name), None):
                        latest[act.by] = _Acting(badge, owner.color, ball, t - act.time)
        return [latest[by] for by in sorted(latest)]

    def _draw(self, acting: list[_Acting], t: float) -> Canvas:
        ((_, (camera, _live)),) = self.world.query(Node, LiveCamera)
        canvas, view = Canvas(), View.of(camera, (int(CANVAS[0]), int(CANVAS[1])))
        lowest = -CANVAS[1] / 2 + _MARGIN - _ROW
        for row, each in enumerate(acting):
            if seen := view.project(each.ball.position_at(t)):
                ball = (seen[0] - 0.5) * CANVAS[0], (seen[1] - 0.5) * CANVAS[1]
                last = CANVAS[1] / 2 - _MARGIN - _ROW * (len(acting) - 1 - row)
                lowest = min(max(ball[1] + _ROW / 2, lowest + _ROW), last)
                self._draw_tag(canvas, each, ball, lowest)
        return canvas

    def _draw_tag(self, canvas: Canvas, acting: _Acting, ball: Point, y: float) -> None:
        name, size = lay_out(acting.badge.name.upper()), _SIZE * self.preferences.text_scale
        width = name.width * size + _ROW + 16
        side = 1 if ball[0] + _ASIDE + width < CANVAS[0] / 2 else -1
        edge = (CANVAS[0] - width) / 2
        x = clamp(ball[0] + side * (_ASIDE + width / 2), -edge, edge)
        if acting.age < _RING_S:
            grown = 0.5 if self.preferences.reduced_motion else acting.age / _RING_S
            canvas.ring(ball, 14 + 46 * grown, 10 * (1 - grown) + 1, acting.color)
        canvas.line([(ball[0] + side * 14, ball[1]), (x - side * width / 2, y)], 3, acting.color, 0.9)
        canvas.box((x, y), (width, _ROW - 6), NAVY, 0.9, radius=14, border=3, border_color=acting.color)
        canvas.paste(acting.badge.icon, (x - width / 2 + 5, y - 20), 40 / Badge.SIDE)
        canvas.text(name, (x + _ROW / 2 - 2, y), size, WHITE)
