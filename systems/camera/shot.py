"""One camera on one hit: where it stands, and how it follows the ball."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from components.cast import Routine
from components.shots import Angle
from engine import Sightlines, Vec3
from engine.geometry.geometry import Floats
from rules.maths import between, clamp, degrees_between, ease, field_angle, lerp, on_field
from rules.wall import WallLine
from systems.camera.story import Story, StoryMoment
from systems.camera.subjects import SMOOTHED_S, middle_of

_LEASH = 0.4, 0.27
"""How far from the middle the ball may stray, across and up, as shares of the vertical angle of view."""
_FIRST_LEASH = 0.35
_SETS_OFF_S = 0.7
"""A travelling camera waits for the follow-through, and gives the ball more room so as to show it."""
RISES_S = 0.5
"""Until then it is where it started, wherever it is going."""
_SHORTEST_TRIP_S, _DESCENDS_S = 2.2, 1.5
_FRAME = 0.52, 0.22
"""As `_LEASH`, for the other balls of a hit. The HUD has the rest of the picture."""
_WIDEST_FOV = 78
_BEHIND, _CHASE_HEIGHT, _SHORT_OF_THE_WALL, _CHASE_SPANS, _CHASE_FOV = 14, 6, 6, 42, 52
BESIDE_THE_PLATE = (7.0, 3.0, 8.0)
"""Where a ball that comes back is watched from, with the batter in the picture."""
_RIDE_LOOKS, _RIDE_SMOOTHED_S = 12, (-0.6, -0.3, 0, 0.3, 0.6)
_LOWEST = 0.8
_MOST_LOOKS = 6
_CLEAR_OF_BEANS, _CLEAR_OF_TARGETS = 2.2, 6
_ELBOW_ROOM = np.array([(3, 0, 0), (-3, 0, 0), (0, 0, 3), (0, 0, -3), (0, -2.5, 0), (0, 2, 0)])


class CameraPose(NamedTuple):
    """A view, in the terms in which one is blended into another."""

    eye: Vec3
    yaw: float
    """A field angle."""
    tilt: float
    """Degrees above level."""
    fov: float

    @classmethod
    def toward(cls, eye: Vec3, target: Vec3, fov: float) -> "CameraPose":
        x, y, z = target[0] - eye[0], target[1] - eye[1], target[2] - eye[2]
        return cls(eye, field_angle(x, z), math.degrees(math.atan2(y, math.hypot(x, z))), fov)

    def taking_in(self, points: Sequence[Vec3]) -> "CameraPose":
        """Turns no further than it must, and zooms out if it must, to have all the points well in view."""
        seen = [CameraPose.toward(self.eye, point, self.fov) for point in points]
        offsets = (
            [degrees_between(self.yaw, each.yaw) for each in seen],
            [each.tilt - self.tilt for each in seen],
        )
        needed = ((max(each) - min(each)) / (2 * share) for each, share in zip(offsets, _FRAME, strict=True))
        fov = max(self.fov, min(max(needed), _WIDEST_FOV))
        # The first point is kept, whatever must be lost.
        across, up = (
            clamp(
                clamp(0, max(each) - share * fov, min(each) + share * fov),
                each[0] - share * fov,
                each[0] + share * fov,
            )
            for each, share in zip(offsets, _FRAME, strict=True)
        )
        return CameraPose(self.eye, self.yaw + across, self.tilt + up, fov)

    def turned(self, other: "CameraPose", share: float) -> "CameraPose":
        """Turns a share of the way toward another pose's direction, standing at the other's place."""
        yaw = self.yaw + degrees_between(self.yaw, other.yaw) * share
        return CameraPose(
            other.eye, yaw, lerp(self.tilt, other.tilt, share), lerp(self.fov, other.fov, share)
        )


@dataclass(frozen=True)
class Shot:
    """An angle, set up at one place for one hit."""

    angle: Angle
    story: Story
    place: Vec3
    origin: Vec3 | None = None
    """Where it travels from, if it does."""
    zooms: bool = True

    @property
    def subject(self) -> StoryMoment:
        return self.story.moments["landing" if self.angle.at in ("plate", "wall") else self.angle.at]

    def eye_at(self, t: float, ball: Vec3 | None = None) -> Vec3:
        """Says where it is at a time. `ball` spares it asking the story where that is by then."""
        if self.origin is None:
            return self.place
        arrives = max(self.subject.time + 0.2, _SHORTEST_TRIP_S)
        x, _, z = between(self.origin, self.place, ease(t, _SETS_OFF_S, arrives))
        # It is up before it sets off, so that it clears the batter and the pitcher.
        y = lerp(self.origin[1], self.place[1], ease(t, RISES_S, min(arrives, 0.8 + self.place[1] / 5)))
        aloft = ease(t, RISES_S, _SHORTEST_TRIP_S) * (1 - ease(t, arrives - _DESCENDS_S, arrives))
        return x, y + aloft * self.angle.climb * (ball or self.story.ball_at(t))[1], z

    def aim_at(self, t: float) -> CameraPose:
        angle, followed, (when, (x, y, z)) = self.angle, self.story.ball_at(t), self.subject
        eye, fov = self.eye_at(t, followed), angle.fov
        if self.zooms:
            spans = angle.spans * max(self.story.scale, _room(angle, self.story))
            tight = 2 * math.degrees(math.atan2(spans / 2, math.dist(eye, (x, y, z))))
            fov = lerp(fov, min(tight, fov), ease(t, when - 0.7, when + 0.6))
        subject = CameraPose.toward(eye, (x, y + angle.headroom, z), fov)
        if angle.at == "batter":
            return subject
        others = self.story.others_at(t)
        ball = CameraPose.toward(eye, middle_of([followed, *others]) if others else followed, fov)
        # It looks as near to the subject as it can while the ball stays near the middle.
        across, up = (
            _LEASH[0] * fov,
            lerp(_FIRST_LEASH, _LEASH[1], ease(t, _SETS_OFF_S, 2 * _SETS_OFF_S)) * fov,
        )
        yaw = ball.yaw + across * math.tanh(degrees_between(ball.yaw, subject.yaw) / across)
        tilt = ball.tilt + up * math.tanh((subject.tilt - ball.tilt) / up)
        pose = CameraPose(eye, yaw, tilt, fov)
        return pose.taking_in([followed, *others]) if others else pose


@dataclass(frozen=True)
class Ride:
    """An angle that flies along with the ball."""

    angle: Angle
    story: Story
    offset: Vec3

    def eye_at(self, t: float) -> Vec3:
        """Follows a smoothed path, so that the camera does not hop as the ball does."""
        near = [self.story.ball_at(t + aside) for aside in _RIDE_SMOOTHED_S]
        x, y, z = (sum(axis) / len(near) for axis in zip(*near, strict=True))
        return x + self.offset[0], max(y + self.offset[1], _LOWEST), z + self.offset[2]

    def aim_at(self, t: float) -> CameraPose:
        ball = self.story.ball_at(t)
        pose = CameraPose.toward(
            self.eye_at(t), (ball[0], ball[1] + self.angle.headroom, ball[2]), self.angle.fov
        )
        return pose.taking_in([ball, *self.story.others_at(t)])


def clearest_ride(angle: Angle, story: Story, scenery: Sightlines) -> Ride:
    """Picks the place, beside the ball's way, from which it is least often hidden."""
    times = np.linspace(*story.ride, _RIDE_LOOKS).tolist()
    balls = np.array([story.ball_at(t) for t in times])
    way_x, _, way_z = (balls[-1] - balls[0]).tolist()
    way_x, way_z = on_field(field_angle(way_x, way_z), 1)
    tried: list[tuple[int, int, Ride]] = []
    for index, ((across, up, back), side) in enumerate(product(angle.places, (1, -1))):
        aside = across * side * math.copysign(1, -balls[0, 0])
        ride = Ride(angle, story, (-way_x * back - way_z * aside, up, -way_z * back + way_x * aside))
        eyes = np.array([ride.eye_at(t) for t in times])
        # The lines to the ball, then along the camera's own way, and to what it would brush past.
        starts = np.vstack([eyes, eyes[:-1], np.repeat(eyes, len(_ELBOW_ROOM), 0)])
        ends = np.vstack([_off_surface(balls, eyes), eyes[1:], (eyes[:, None] + _ELBOW_ROOM).reshape(-1, 3)])
        blocked = np.isfinite(scenery.meetings(starts, ends))
        faults = int(blocked.sum() + 3 * blocked[: 2 * _RIDE_LOOKS - 1].sum())
        if not (faults := faults + sum(_crowded(story, eye) for eye in eyes.tolist())):
            return ride
        tried.append((faults, index, ride))
    return min(tried)[2]


def chase(story: Story, origin: Vec3, wall: WallLine, t: float, fov: float | None = None) -> CameraPose:
    """Follows a hit that the player steers, from behind, so that left on the keys is left in the picture.

    It uses only where the ball has been, so it neither gives the result away nor jumps when that changes.
    Given a `fov`, it stays at its origin and only turns.
    """
    t -= SMOOTHED_S
    ball, eye = story.ball_at(max(t, 0)), origin
    if fov is None:
        x, y, z = between(story.ball_at(max(t - 0.5, 0)), ball, 0.5)
        out, furthest = math.hypot(x, z) or 1, wall.nearest - _SHORT_OF_THE_WALL
        # It slows to a halt inside the park, where there is nothing to fly into.
        share = furthest * math.tanh(max(out - _BEHIND, 0) / furthest) / out
        over_the_wall = max(post.height for post in wall.posts) * ease(out, furthest, wall.nearest + 10)
        place = x * share, _CHASE_HEIGHT + 0.85 * y + over_the_wall, z * share
        x, _, z = between(origin, place, ease(t, _SETS_OFF_S, _SHORTEST_TRIP_S))
        eye = x, lerp(origin[1], place[1], ease(t, RISES_S, _SHORTEST_TRIP_S)), z
        fov = min(_CHASE_FOV, 2 * math.degrees(math.atan2(_CHASE_SPANS / 2, math.dist(eye, ball))))
    pose = CameraPose.toward(eye, ball, fov)
    pose = pose._replace(tilt=pose.tilt - _LEASH[1] * fov * ease(ball[1], 0, 20))  # to show what lies ahead
    return pose.taking_in([ball, *story.others_at(max(t, 0))])


def clearest(
    angle: Angle, story: Story, scenery: Sightlines, beans: Sequence[Routine], origin: Vec3 | None = None
) -> Shot:
    """The shot from the first of an angle's places that nothing is in the way of, or else from the best."""
    if angle.at in ("batter", "plate"):
        return Shot(angle, story, angle.places[0], origin)
    places = list(_places(angle, story))
    # One line from each place weeds out the worst, since a full look takes a millisecond.
    eyes, subject = np.array(places), np.array([Shot(angle, story, places[0]).subject.place])
    blind = np.isfinite(scenery.meetings(eyes, _off_surface(subject, eyes)))
    tried: list[tuple[float, int, Shot]] = []
    for index in np.argsort(blind, kind="stable")[:_MOST_LOOKS].tolist():
        shot = Shot(angle, story, places[index], origin)
        if not (faults := _faults(shot, scenery, beans)):
            return shot
        tried.append((faults, index, shot))
    return min(tried)[2]


def _off_surface(seen: Floats, eye: Floats) -> Floats:
    """Each point a little nearer the eye, so that what it lies against does not hide it."""
    toward = eye - seen
    return np.asarray(seen + 0.7 * toward / np.maximum(np.linalg.norm(toward, axis=1, keepdims=True), 1))


def _room(angle: Angle, story: Story) -> float:
    """A large target, or a landing that is spread out, is seen from further off."""
    if angle.at == "target" or (angle.at == "landing" and story.breaks):
        return story.target_scale
    return story.landing_scale if angle.at == "landing" else 1


def _places(angle: Angle, story: Story) -> Iterator[Vec3]:
    x, y, z = story.moments[angle.at].place
    away = math.hypot(x, z) or 1
    out_x, out_z = x / away, z / away
    for across, up, back in (np.array(angle.places) * _room(angle, story)).tolist():
        out = max(away - back, -4)  # no further back than the batter's camera
        for side in (1, -1):
            aside = across * side * math.copysign(clamp(out / 15), -x)
            yield out_x * out - out_z * aside, max(y + up, _LOWEST), out_z * out + out_x * aside


def _faults(shot: Shot, scenery: Sightlines, beans: Sequence[Routine]) -> float:
    """How much is wrong with a shot: the sum of a weight for each of its lines that is blocked."""
    story, (when, spot) = shot.story, shot.subject
    eye, ball = shot.place, story.ball_at(when)
    first_seen = when - (0.6 if shot.origin else shot.angle.lead)
    if shot.angle.at == "exit":  # only what follows the jump is seen from here
        when, first_seen, ball = when + 0.35, when + 0.01, spot
    subjects = [(8, ball), (4, spot), (2, (spot[0], spot[1] - 0.8, spot[2])), (1, story.ball_at(first_seen))]
    subjects += [(2, story.ball_at(when + later)) for later in (-0.3, 0.4, 0.9)]
    subjects += [(2, other) for other in story.others_at(when)]
    seen = np.maximum(np.array([place for _, place in subjects]), (-np.inf, 0.5, -np.inf))
    ends = _off_surface(seen, np.array(eye)).tolist()
    lines = [(weight, eye, end) for (weight, _), end in zip(subjects, ends, strict=True)]
    x, y, z = between(eye, ball, 0.5)
    for side in (-0.22, 0.22):  # the foreground, to either side
        lines.append((1, eye, (x + (ball[2] - eye[2]) * side, y, z - (ball[0] - eye[0]) * side)))
    lines += [(6, eye, end) for end in (_ELBOW_ROOM + eye).tolist()]
    if shot.origin is not None:
        lines += [(20, *leg) for leg in pairwise([*(shot.eye_at(when * step / 6) for step in range(7)), eye])]
    weights, starts, ends = zip(*lines, strict=True)
    blocked = np.isfinite(scenery.meetings(np.array(starts), np.array(ends)))
    faults = float(blocked @ weights) + 4 * _crowded(story, eye)
    return faults + 2 * sum(_in_the_way(bean.place_at(when), eye, ball) for bean in beans)


def _crowded(story: Story, eye: Vec3) -> bool:
    """A target is large and bright, and would fill the picture from near by."""
    return any(math.dist(eye, middle) < radius + _CLEAR_OF_TARGETS for middle, radius in story.targets)


def _in_the_way(bean: Vec3, eye: Vec3, ball: Vec3) -> bool:
    middle = bean[0], bean[1] + 1, bean[2]
    return any(math.dist(middle, between(eye, ball, share / 10)) < _CLEAR_OF_BEANS for share in range(7))
