"""Puts a pose on a body made from cast/bean.yaml."""

import math
from bisect import bisect_right
from dataclasses import replace

from components.pose import Moves, Pose
from engine.node import Node
from engine.tween import mix
from engine.values import Vec3
from rules.maths import between, ease, lerp

_BLINK_EVERY_S, _BLINK_S = 3.4, 0.13
_CROSSFADE_S = 0.18
_GRIPS = 0.07, 0.2
"""How far up the bat each hand is."""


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


def along_bat(knob: Vec3, bat: tuple[float, float], metres: float) -> Vec3:
    heading, rise = math.radians(bat[0]), math.radians(bat[1])
    level = metres * math.cos(rise)
    return (
        knob[0] + level * math.cos(heading),
        knob[1] + metres * math.sin(rise),
        knob[2] + level * math.sin(heading),
    )


class Actor:
    """A `mirrored` actor does every move left-handed."""

    def __init__(self, body: Node, moves: Moves, mirrored: bool = False) -> None:
        self.root, self._moves, self._side = body, moves, -1 if mirrored else 1
        self.hand = body.find("Hand")
        self._torso, self._other_hand, self._shadow, self._eyes = (
            body.find(path).transform for path in ("Torso", "OtherHand", "Shadow", "Torso/Head/Eyes")
        )
        self._feet = body.find("LeftFoot").transform, body.find("RightFoot").transform
        self._mouths = body.find("Torso/Head/Mouth").children
        self._bat = body.children.get("Bat")
        self._act, self._act_since = "", -math.inf
        self._last = self._left = Pose()

    def pose(self, move: str, time: float) -> Pose:
        """Held before the move's first pose and after its last."""
        poses = self._moves[move]
        index = bisect_right(poses, time, key=lambda pose: pose.at)
        before, after = poses[max(index - 1, 0)], poses[min(index, len(poses) - 1)]
        return blend(before, after, ease(time, before.at, after.at))

    def looped(self, move: str, time: float) -> Pose:
        return self.pose(move, time % (self._moves[move][-1].at or 1))

    def perform(self, act: str, pose: Pose, exact: bool = False) -> None:
        """Glides from one act into the next, unless the pose must be `exact`."""
        now = self.root.world.time
        if act != self._act:
            self._act, self._act_since, self._left = act, now if self._act else -math.inf, self._last
        if not exact:
            pose = blend(self._left, pose, ease(now - self._act_since, 0, _CROSSFADE_S))
        self._last = pose
        self._apply(pose)
        blinking = (now + self.root.row) % _BLINK_EVERY_S < _BLINK_S and not exact
        self._eyes.scale = 1, 0.12 if blinking else 0.7 if pose.mood == "frown" else 1, 1
        for name, mouth in self._mouths.items():
            mouth.visible = name.lower() == pose.mood

    def reaching(self, pose: Pose, point: Vec3, share: float) -> Pose:
        """The pose with its hand that share of the way to a point of the world. The root must be unturned."""
        (x, y, z), size = self.root.transform.position, self.root.transform.scale[0]
        local = (point[0] - x) / size * self._side, (point[1] - y) / size, (point[2] - z) / size
        return replace(pose, hand=between(pose.hand, local, share))

    def hand_position(self) -> Vec3:
        """In the world. The root must be unturned."""
        (x, y, z), size = self.root.transform.position, self.root.transform.scale[0]
        hand = self.hand.transform.position
        return x + hand[0] * size, y + hand[1] * size, z + hand[2] * size

    def _apply(self, pose: Pose) -> None:
        side, hand, other_hand = self._side, pose.hand, pose.other_hand
        if self._bat is not None:
            self._bat.transform.position = hand
            self._bat.transform.rotation = 0, -pose.bat[0], pose.bat[1] - 90
            other_hand = between(other_hand, along_bat(hand, pose.bat, _GRIPS[1]), pose.grip)
            hand = along_bat(hand, pose.bat, _GRIPS[0])
        for transform, (x, y, z) in (
            (self._torso, pose.body),
            (self.hand.transform, hand),
            (self._other_hand, other_hand),
            (self._feet[0], pose.left_foot),
            (self._feet[1], pose.right_foot),
        ):
            transform.position = x * side, y, z
        pitch, yaw, roll = pose.lean
        self._torso.rotation = pitch, yaw * side, roll * side
        self._torso.scale = pose.squash**-0.5, pose.squash, pose.squash**-0.5
        self._shadow.position = pose.body[0] * side, 0.015, pose.body[2]
        for foot in self._feet:
            foot.rotation = 0, yaw * side, 0
