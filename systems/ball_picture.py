"""Draws each ball as its `BallEffectLook` says: its skin, glow, trail and shadow."""

import math
from bisect import bisect_left, bisect_right
from copy import copy

from components.at_bat import AtBat, Phase
from components.ball import LOOKS, Ball, BallScenes, BallShadow, BallState
from components.ball_effect_look import PLAIN, BallEffectLook
from components.hit_flight import HitFlight, sunk_s, teleports
from components.palette import GOLD, TONES
from components.preferences import Preferences
from components.shots import LiveCamera
from engine import Component, Light, Mesh, Node, System, Trail, Transform, Vec3, Vector
from rules.flight import Flight
from rules.maths import clamp
from rules.play import Play
from rules.swing import Zone

_RADIUS = 0.125
"""Far above life size, and the same all the way in, so that a pitch looms and draws the eye."""
_CLOSE_UP_RADIUS = 0.075
_HIT_RADIUS, _HIT_GROWTH = 0.026, 0.0075
"""A hit is at least this large, and so much more for each metre from the camera, or it would be a speck."""
_SHADOW_HEIGHT = 0.02
_HALO, _HALO_BEHIND, _RIM_BEHIND = 3, 6, 1.5
"""In radii of the ball."""
_HALO_STEP = 0.04
"""A halo is resized only by 4% or more, which is about a pixel, since that has every light listed again."""
_PITCH_TRAIL = [index * 0.015 for index in range(12)]
_HIT_TRAIL_S, _HIT_TRAIL_OPACITY = 0.855, 0.95
_MOST_INNER = 30
"""The points that a `Trail` has room for between its two ends."""


class _OwnOpacity(Component):
    written: float
    shown: float


class BallPictureSystem(System):
    """Gives each ball a skin, and sizes and paints it, and its special balls' own scenes, every frame."""

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        for _, (camera, _live) in self.world.query(Node, LiveCamera):
            for _, (node, ball, look) in self.world.query(Node, Ball, BallEffectLook):
                self._draw(at_bat, node, ball, look, camera.transform.position)

    def _draw(self, at_bat: AtBat, node: Node, ball: Ball, look: BallEffectLook, eye: Vec3) -> None:
        position, hit, now = node.transform.position, self.world.single(HitFlight), at_bat.picture_time
        flight = ball.other or (hit.flight if ball.decoy is None else None)
        taken, sunk = (hit.taken_at(flight), sunk_s(flight)) if flight else (math.inf, math.inf)
        sunk = hit.start + sunk if sunk < taken else math.inf
        skin, looks = node.children.get("Skin") or self._give_skin(node), node.children.get(LOOKS)
        in_play = at_bat.phase not in (Phase.READY, Phase.OVER) and ball.state is not BallState.CAUGHT
        far_off = _HIT_RADIUS + _HIT_GROWTH * math.dist(eye, position)
        least = _CLOSE_UP_RADIUS if at_bat.phase is Phase.REPLAY else _RADIUS
        radius = max(least, far_off) if ball.state is BallState.HIT else least
        for _, (shadow, _mark) in self.world.query(Node, BallShadow) if look.shadow else ():
            if ball.other:
                shadow = node.children.get("Shadow") or self.world.spawn(
                    "Shadow", copy(shadow[Mesh]), parent=node
                )
            shadow.visible = in_play and now < hit.start + taken and now < sunk
            _cast(shadow.transform, position, radius, eye)
            if ball.other:  # it is the ball's child
                shadow.transform.position = 0, _SHADOW_HEIGHT - position[1], 0
        radius *= look.size
        trail, seen = node[Trail], in_play and look.opacity > 0
        trail.points, trail.width = [], 1.25 * radius * look.trail_width
        for part in filter(None, (skin, looks)):
            part.visible = seen and now < sunk
            part.transform.scale, part.transform.position = (
                (radius,) * 3,
                (0, max(radius - position[1], 0), 0),
            )
        if ball.in_park:
            ball.in_park.visible = node.visible and ball.decoy is None and at_bat.phase is not Phase.OVER
        if not seen:
            return
        own_mesh = looks is not None and _fade(looks, look.opacity)
        _paint(skin, look, radius, clamp(now, 0, hit.start + taken), own_mesh)
        rim = skin.children["Rim"]
        rim.visible = backed = self.world.single(Preferences).color_blind_safe and now <= hit.start + taken
        if look.glow > 0 or backed:
            away = (Vector(*position) - eye).unit
            if look.glow > 0:  # a halo is drawn in front of its light, and would wash out the ball's edge
                skin.children["Glow"].transform.position = away * _HALO_BEHIND
            if backed:
                _back(rim, away, look.opacity)
        if look.trail_width and now <= hit.start + taken:
            self._lay(trail, at_bat, ball, flight, now - hit.start, look)

    def _give_skin(self, ball: Node) -> Node:
        scene = self.world.single(BallScenes).skin
        assert scene is not None
        ball.add(Trail())
        skin = scene.spawn(self.world, "Skin", ball)
        for part in skin.walk():
            part.scenery = False
        return skin

    def _lay(
        self,
        trail: Trail,
        at_bat: AtBat,
        ball: Ball,
        flight: Flight | None,
        since: float,
        look: BallEffectLook,
    ) -> None:
        now, pitch = at_bat.picture_time, ball.pitch
        trail.color = look.tint
        if ball.state is BallState.HIT and flight is not None:
            trail.points = _hit_trail(flight, since, flight.start_s if ball.other else 0)
            if look.tint == (pitch.primary.tint if pitch.primary else PLAIN):  # no ball has chosen another
                trail.color = self._hit_color(at_bat.play) or look.tint
        elif ball.state is BallState.PITCHED:
            faintest = at_bat.tuning.look.trail_below
            strength = 0.85 if look.glow else 0.45
            for t in (now - age for age in _PITCH_TRAIL if age <= now):
                if ball.decoy is None:
                    position, opacity = pitch.position_at(t), pitch.opacity_at(t)
                else:
                    position, opacity = pitch.decoy_at(ball.decoy, t)
                trail.points.append((*position, strength * (opacity >= faintest)))

    def _hit_color(self, play: Play | None) -> Vec3 | None:
        if play is None or play.swing is None or play.swing.contact is None:
            return None
        if play.green:
            return TONES[self.world.single(Preferences).color_blind_safe].green
        return GOLD if play.swing.contact.zone is Zone.PERFECT else None


def _hit_trail(flight: Flight, since: float, start: float) -> list[tuple[float, float, float, float]]:
    """Lays a trail back from `since`, no further than `start`. It is clear across each teleport."""
    oldest = max(since - _HIT_TRAIL_S, start)
    # Between its ends it has the flight's own points, so only two need be found in a frame.
    first, last = bisect_right(flight.times, oldest), bisect_left(flight.times, since)
    inner = range(last - 1, first - 1, -1 - max(last - first, 0) // _MOST_INNER)
    places = flight.position_at(since), *map(flight.points.__getitem__, inner), flight.position_at(oldest)
    points = [(x, y, z, _HIT_TRAIL_OPACITY) for x, y, z in places]
    for jump in teleports(flight) if flight.turns else ():
        times = since, *(flight.times[index] for index in inner), oldest
        for index in range(len(times) - 1):
            if times[index + 1] <= jump.time < times[index]:
                points[index : index + 2] = ((*point[:3], 0.0) for point in points[index : index + 2])
    return points


def _paint(skin: Node, look: BallEffectLook, radius: float, spun_s: float, replaced: bool) -> None:
    mesh, seams, glow = skin[Mesh], skin.children["Seams"], skin.children["Glow"]
    mesh.color, mesh.opacity = look.color, 0 if replaced else look.opacity
    seams.visible, glow.visible = mesh.opacity > 0.8, look.glow > 0
    seams.transform.rotation = spun_s * 900, 20, 65
    if look.glow > 0:
        light = glow[Light]
        # Squared, or the halo of a faded ball would outshine the ball itself.
        light.color, light.intensity = look.tint, look.glow**2
        if not math.isclose(light.halo, radius * _HALO, rel_tol=_HALO_STEP):
            light.halo = radius * _HALO


def _back(rim: Node, away: Vector, opacity: float) -> None:
    """Stands the rim's discs behind the ball, facing the camera."""
    rim.transform.position = away * _RIM_BEHIND
    rim.transform.rotation = math.degrees(math.acos(-away.y)), math.degrees(math.atan2(-away.x, -away.z)), 0
    for disc in rim.walk():
        disc[Mesh].opacity = opacity**2  # or it would give a faded ball away


def _fade(looks: Node, opacity: float) -> bool:
    """Fades the balls' own scenes with the ball. Returns whether one has a `Body` of its own."""
    for node in looks.walk():
        if mesh := node.get(Mesh):
            own = node.get(_OwnOpacity) or node.add(_OwnOpacity(written=mesh.opacity, shown=mesh.opacity))
            mesh.sharp = True
            if mesh.opacity != own.shown:  # the ball has dressed it
                own.written = mesh.opacity
            mesh.opacity = own.shown = own.written * opacity
    return any("Body" in scene.children for scene in looks.children.values())


def _cast(transform: Transform, position: Vec3, radius: float, eye: Vec3) -> None:
    """The shadow is stretched along the line of sight, or a low camera would see a hairline."""
    x, z = position[0] - eye[0], position[2] - eye[2]
    stretch = clamp(0.5 * math.hypot(x, z) / max(eye[1], 0.1), 1, 6)
    transform.position = position[0], _SHADOW_HEIGHT, position[2]
    transform.rotation = 0, math.degrees(math.atan2(x, z)), 0
    transform.scale = radius * 0.9, 1, radius * 0.9 * stretch
