"""Draws each ball as its `BallEffectLook` says: its skin, glow, trail and shadow."""

import math

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.ball_effect_look import BallEffectLook
from components.hit_flight import HitFlight
from components.palette import GOLD, TONES
from components.preferences import Preferences
from engine.node import Node
from engine.schedule import System
from engine.values import Vec3
from engine.visuals import Light, Mesh, Trail
from rules.maths import clamp
from rules.swing import Zone

RADIUS_AT_PLATE = 0.058
_PLATE_AWAY = 4.3
_GROWTH = {BallState.HIT: 0.0075}
_PITCH_GROWTH = 0.0033
"""Metres of radius for each metre further from the camera: a true-sized ball would be a speck in the hand."""
_PITCH_TRAIL = [index * 0.015 for index in range(12)]
_HIT_TRAIL = [index * 0.045 for index in range(20)]


class BallPictureSystem(System):
    """Each ball's node has a child `Skin`, an instance of ball.yaml."""

    def __init__(self, shadow: Node, camera: Node) -> None:
        super().__init__(camera.world)
        self._shadow, self._camera = shadow, camera
        self._at_bat, self._hit = self.world.single(AtBat), self.world.single(HitFlight)

    def process(self, dt: float) -> None:
        eye, playing = self._camera.transform.position, self._at_bat.phase not in (Phase.READY, Phase.OVER)
        for _, (node, ball, look) in self.world.query(Node, Ball, BallEffectLook):
            position, skin, trail = node.transform.position, node.children["Skin"], node[Trail]
            in_play = playing and ball.state is not BallState.CAUGHT
            skin.visible = in_play and look.opacity > 0
            away = math.dist(eye, position)
            radius = (
                RADIUS_AT_PLATE + _GROWTH.get(ball.state, _PITCH_GROWTH) * (away - _PLATE_AWAY)
            ) * look.size
            if look.shadow:
                self._shadow.visible = in_play
                self._cast(position, radius / look.size if look.size else RADIUS_AT_PLATE, eye)
            trail.points = []
            if skin.visible:
                self._dress(skin, look, radius, position[1])
                trail.width = 1.25 * radius * look.trail_width
                if look.trail_width:
                    self._lay(trail, ball, look)

    def _dress(self, skin: Node, look: BallEffectLook, radius: float, height: float) -> None:
        mesh, seams, glow = skin[Mesh], skin.children["Seams"], skin.children["Glow"]
        skin.transform.scale = radius, radius, radius
        skin.transform.position = 0, max(radius - height, 0), 0
        mesh.color, mesh.opacity = look.color, look.opacity
        seams.visible = look.opacity > 0.8
        spun = clamp(self._at_bat.picture_time, 0, self._hit.start + self._hit.taken_s)
        seams.transform.rotation = spun * 900, 20, 65
        glow.visible = look.glow > 0
        if look.glow > 0:
            light = glow[Light]
            # Squared, or the halo of a faded ball would outshine the ball itself.
            light.color, light.intensity, light.halo = look.tint, look.glow**2, radius * 4

    def _cast(self, position: Vec3, radius: float, eye: Vec3) -> None:
        """The shadow is stretched along the line of sight, or a low camera would see a hairline."""
        x, z = position[0] - eye[0], position[2] - eye[2]
        stretch = clamp(0.5 * math.hypot(x, z) / max(eye[1], 0.1), 1, 6)
        transform = self._shadow.transform
        transform.position = position[0], 0.02, position[2]
        transform.rotation = 0, math.degrees(math.atan2(x, z)), 0
        transform.scale = radius * 1.25, 1, radius * 1.25 * stretch

    def _lay(self, trail: Trail, ball: Ball, look: BallEffectLook) -> None:
        now, pitch, flight = self._at_bat.picture_time, ball.pitch, self._hit.flight
        trail.color = look.tint
        if ball.state is BallState.HIT and flight is not None:
            if (since := now - self._hit.start) > self._hit.taken_s:
                return
            ages = [min(age, since) for age in _HIT_TRAIL if age < since + _HIT_TRAIL[1]]
            trail.points = [(*flight.position_at(since - age), 0.95) for age in ages]
            trail.color = self._hit_color() or look.tint
        elif ball.state is BallState.PITCHED:
            faintest = self._at_bat.tuning.look.trail_below
            strength = 0.85 if look.glow else 0.45
            for t in (now - age for age in _PITCH_TRAIL if age <= now):
                if ball.decoy is None:
                    position, opacity = pitch.position_at(t), pitch.opacity_at(t)
                else:
                    position, opacity = pitch.decoy_at(ball.decoy, t)
                trail.points.append((*position, strength * (opacity >= faintest)))

    def _hit_color(self) -> Vec3 | None:
        play = self._at_bat.play
        if play is None or play.swing is None or play.swing.contact is None:
            return None
        if play.green:
            return TONES[self.world.root[Preferences].color_blind_safe].green
        return GOLD if play.swing.contact.zone is Zone.PERFECT else None
