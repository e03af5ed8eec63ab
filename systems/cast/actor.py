"""Puts a pose on a body made from cast/bean.yaml."""

import math
from functools import lru_cache
from typing import Any, ClassVar

from components.pose import Moves, Pose
from engine import Component, Node, Track, Vec3, mix, smooth
from rules.maths import between, ease, lerp

_BLINK_EVERY_S, _BLINK_S = 3.4, 0.13
_CROSSFADE_S = 0.18
_GRIPS = 0.07, 0.2
"""How far up the bat each hand is."""
_LYING = 0.014
"""Metres that the shadow moves forward for each degree of a steep lean."""
_EYES = {"frown": 0.7}


def blend(a: Pose, b: Pose, share: float) -> Pose:
    if share <= 0 or share >= 1:
        return a if share <= 0 else b
    return Pose(
        body=between(a.body, b.body, share),
        lean=between(a.lean, b.lean, share),
        squash=lerp(a.squash, b.squash, share),
        hand=between(a.hand, b.hand, share),
        other_hand=between(a.other_hand, b.other_hand, share),
        grip=lerp(a.grip, b.grip, share),
        left_foot=between(a.left_foot, b.left_foot, share),
        right_foot=between(a.right_foot, b.right_foot, share),
        bat=mix(a.bat, b.bat, share),
        mood=b.mood if share > 0.5 else a.mood,
    )


@lru_cache(256)
def _track(poses: tuple[Pose, ...]) -> Track:
    """Each row starts with its pose's place in the move, which tells the mood."""
    rows = [
        (
            index,
            p.squash,
            p.grip,
            *p.bat,
            *p.body,
            *p.lean,
            *p.hand,
            *p.other_hand,
            *p.left_foot,
            *p.right_foot,
        )
        for index, p in enumerate(poses)
    ]
    return Track.eased([pose.at for pose in poses], rows, [smooth] * (len(poses) - 1))


def along_bat(knob: Vec3, bat: tuple[float, float], metres: float) -> Vec3:
    heading, rise = math.radians(bat[0]), math.radians(bat[1])
    level = metres * math.cos(rise)
    return (
        knob[0] + level * math.cos(heading),
        knob[1] + metres * math.sin(rise),
        knob[2] + level * math.sin(heading),
    )


def turned(point: Vec3, yaw: float) -> Vec3:
    """A point turned about the upright, as a node's yaw turns it."""
    sin, cos = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
    return point[0] * cos + point[2] * sin, point[1], point[2] * cos - point[0] * sin


class Actor(Component):
    """Lets a body do moves. A `mirrored` one does them left-handed."""

    authored: ClassVar[bool] = False
    root: Node
    repertoire: Moves
    mirrored: bool = False

    def __post_init__(self) -> None:
        body, self._side = self.root, -1 if self.mirrored else 1
        self._torso, self._hand, self._other_hand, self._shadow, self._eyes = (
            body.find(path).transform for path in ("Torso", "Hand", "OtherHand", "Shadow", "Torso/Head/Eyes")
        )
        self._feet = body.find("LeftFoot").transform, body.find("RightFoot").transform
        self._mouths = body.find("Torso/Head/Mouth").children
        self._bat = body.children.get("Bat")
        self._act, self._act_since = "", -math.inf
        self._left = Pose()
        self._last: Pose | None = None
        self._tracks: dict[str, Track] = {}

    def pose(self, move: str, time: float) -> Pose:
        """Samples a move. Its first pose is held before it, and its last after it."""
        poses = self.repertoire[move]
        if not poses[0].at <= time < poses[-1].at:
            return poses[0 if time < poses[0].at else -1]
        track = self._tracks.get(move) or self._tracks.setdefault(move, _track(poses))
        row: Any = tuple(track.row_at(time))
        return Pose(
            mood=poses[round(row[0])].mood, squash=row[1], grip=row[2], bat=row[3:5], body=row[5:8],
            lean=row[8:11], hand=row[11:14], other_hand=row[14:17], left_foot=row[17:20], right_foot=row[20:],
        )  # fmt: skip

    def looped(self, move: str, time: float) -> Pose:
        return self.pose(move, time % (self.repertoire[move][-1].at or 1))

    def perform(self, act: str, pose: Pose, exact: bool = False) -> None:
        """Strikes a pose, and blinks now and then. It glides from one act to the next, unless `exact`."""
        now = self.root.world.time
        if act != self._act:
            self._act, self._act_since = act, now if self._act else -math.inf
            self._left = self._last or pose
        if not exact and now < self._act_since + _CROSSFADE_S:
            pose = blend(self._left, pose, ease(now - self._act_since, 0, _CROSSFADE_S))
        self.strike(pose)
        blinking = (now + self.root.row) % _BLINK_EVERY_S < _BLINK_S and not exact
        self._eyes.scale = 1, 0.12 if blinking else _EYES.get(pose.mood, 1), 1

    def strike(self, pose: Pose) -> None:
        """Takes up exactly this pose. Holding one costs nothing."""
        last, self._last = self._last, pose
        if pose is last:
            return
        if last is None or pose.mood != last.mood:
            self._eyes.scale = 1, _EYES.get(pose.mood, 1), 1
            for name, mouth in self._mouths.items():
                mouth.visible = name.lower() == pose.mood
        self._place_parts(pose)

    def to_pose(self, point: Vec3) -> Vec3:
        """A point of the world, as a pose would give it."""
        root = self.root.transform
        (x, y, z), size = root.position, root.scale[0]
        x, y, z = turned((point[0] - x, point[1] - y, point[2] - z), -root.rotation[1])
        return x / size * self._side, y / size, z / size

    def to_world(self, point: Vec3) -> Vec3:
        """A point of a pose, in the world."""
        root = self.root.transform
        place, size = root.position, root.scale[0]
        x, y, z = turned((point[0] * self._side, point[1], point[2]), root.rotation[1])
        return place[0] + x * size, place[1] + y * size, place[2] + z * size

    def hand_position(self) -> Vec3:
        """The hand's position in the world, as last posed."""
        return self.to_world((self._last or Pose()).hand)

    def _place_parts(self, pose: Pose) -> None:
        side, hand, other_hand = self._side, pose.hand, pose.other_hand
        if self._bat is not None:
            self._bat.transform.position = hand
            self._bat.transform.rotation = 0, -pose.bat[0], pose.bat[1] - 90
            other_hand = between(other_hand, along_bat(hand, pose.bat, _GRIPS[1]), pose.grip)
            hand = along_bat(hand, pose.bat, _GRIPS[0])
        for transform, (x, y, z) in (
            (self._torso, pose.body),
            (self._hand, hand),
            (self._other_hand, other_hand),
            (self._feet[0], pose.left_foot),
            (self._feet[1], pose.right_foot),
        ):
            transform.position = x * side, y, z
        pitch, yaw, roll = pose.lean
        self._torso.rotation = pitch, yaw * side, roll * side
        self._torso.scale = pose.squash**-0.5, pose.squash, pose.squash**-0.5
        self._shadow.position = pose.body[0] * side, 0.015, pose.body[2] + max(pitch - 30, 0) * _LYING
        self._feet[0].rotation = self._feet[1].rotation = 0, yaw * side, 0
