"""Draws each ball as its `BallEffectLook` says: its skin, glow, trail and shadow."""

import math

from components.at_bat import AtBat, Phase
from components.ball import LOOKS, Ball, BallScenes, BallShadow, BallState
from components.ball_effect_look import PLAIN, BallEffectLook
from components.hit_flight import HitFlight
from components.palette import GOLD, TONES
from components.preferences import Preferences
from components.shots import LiveCamera
from engine import Component, Light, Mesh, Node, System, Trail, Transform, Vec3
from rules.maths import clamp
from rules.play import Play
from rules.swing import Zone

RADIUS_AT_PLATE = 0.058
_PLATE_AWAY = 4.3
_GROWTH = {BallState.HIT: 0.0075}
_PITCH_GROWTH = 0.0033
"""Metres of radius for each metre further from the camera: a true-sized ball would be a speck in the hand."""
_NO_HIT = HitFlight()
_PITCH_TRAIL = [index * 0.015 for index in range(12)]
_HIT_TRAIL = [index * 0.045 for index in range(20)]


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
        position, hit = node.transform.position, node.get(HitFlight) or _NO_HIT
        skin, looks = node.children.get("Skin") or self._give_skin(node), node.children.get(LOOKS)
        in_play = at_bat.phase not in (Phase.READY, Phase.OVER) and ball.state is not BallState.CAUGHT
        radius = RADIUS_AT_PLATE + _GROWTH.get(ball.state, _PITCH_GROWTH) * (
            math.dist(eye, position) - _PLATE_AWAY
        )
        for _, (shadow, _mark) in self.world.query(Node, BallShadow) if look.shadow else ():
            shadow.visible = in_play and at_bat.picture_time < hit.start + hit.taken_s
            _cast(shadow.transform, position, radius, eye)
        radius *= look.size
        trail, seen = node[Trail], in_play and look.opacity > 0
        trail.points, trail.width = [], 1.25 * radius * look.trail_width
        for part in filter(None, (skin, looks)):
            part.visible = seen
            part.transform.scale, part.transform.position = (
                (radius,) * 3,
                (0, max(radius - position[1], 0), 0),
            )
        if not seen:
            return
        own_mesh = looks is not None and _fade(looks, look.opacity)
        _paint(skin, look, radius, clamp(at_bat.picture_time, 0, hit.start + hit.taken_s), own_mesh)
        if look.trail_width:
            self._lay(trail, at_bat, ball, hit, look)

    def _give_skin(self, ball: Node) -> Node:
        scene = self.world.single(BallScenes).skin
        assert scene is not None
        ball.add(Trail())
        skin = scene.spawn(self.world, "Skin", ball)
        for part in skin.walk():
            part.scenery = False
        return skin

    def _lay(self, trail: Trail, at_bat: AtBat, ball: Ball, hit: HitFlight, look: BallEffectLook) -> None:
        now, pitch, flight = at_bat.picture_time, ball.pitch, hit.flight
        trail.color = look.tint
        if ball.state is BallState.HIT and flight is not None:
            if (since := now - hit.start) > hit.taken_s:
                return
            ages = [min(age, since) for age in _HIT_TRAIL if age < since + _HIT_TRAIL[1]]
            trail.points = [(*flight.position_at(since - age), 0.95) for age in ages]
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


def _paint(skin: Node, look: BallEffectLook, radius: float, spun_s: float, replaced: bool) -> None:
    mesh, seams, glow = skin[Mesh], skin.children["Seams"], skin.children["Glow"]
    mesh.color, mesh.opacity = look.color, 0 if replaced else look.opacity
    seams.visible, glow.visible = mesh.opacity > 0.8, look.glow > 0
    seams.transform.rotation = spun_s * 900, 20, 65
    if look.glow > 0:
        light = glow[Light]
        # Squared, or the halo of a faded ball would outshine the ball itself.
        light.color, light.intensity, light.halo = look.tint, look.glow**2, radius * 4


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
    transform.position = position[0], 0.02, position[2]
    transform.rotation = 0, math.degrees(math.atan2(x, z)), 0
    transform.scale = radius * 1.25, 1, radius * 1.25 * stretch
