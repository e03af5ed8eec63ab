"""Clips of keyframes, and where a chain of them has its values at any time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import Field

from engine.maths import easing
from engine.maths.track import Track
from engine.motion import Angles
from engine.scene.entity import steps
from engine.values import Color, Factor, Id, Seconds, Share, Size, Vec3
from engine.visuals import Amount

Channel = tuple[str, str]
"""What a track moves: the path of a node below the animated one, and the name of a value."""

_EASES: dict[str, easing.Ease] = {
    "linear": easing.linear,
    "smooth": easing.smooth,
    "in": lambda share: 1 - easing.ease_out(1 - share),
    "out": easing.ease_out,
    "overshoot": easing.overshoot,
    "step": easing.step,
}
_COMMON = ("position", "rotation", "scale", "color", "opacity", "glow", "visible")


@dataclass(frozen=True, kw_only=True)
class Keyframe:
    """What some values of one node are at one time of a clip. Each glides from its own last key."""

    at: Seconds
    """Since the clip began."""
    target: str = ""
    """The path of a node below the one that has the `Animation`. Left out, it is that one."""
    ease: Literal["linear", "smooth", "in", "out", "overshoot", "step"] = "smooth"
    """How the values come to this key."""
    position: Vec3 | None = None
    rotation: Angles | None = None
    scale: Size | None = None
    color: Color | None = None
    """Of each of the node's components that has one, as are `opacity` and `glow`."""
    opacity: Share | None = None
    glow: Amount | None = None
    visible: bool | None = None
    set: dict[str, Factor | tuple[Factor, ...]] | None = None
    """Any other field that holds numbers, such as `{Light.range: 4}`."""

    def __post_init__(self) -> None:
        if not self.values:
            raise ValueError(f"a key needs at least one of {', '.join(_COMMON)} or set")

    @property
    def values(self) -> dict[str, Any]:
        """The values that it keys, by name."""
        common = {name: getattr(self, name) for name in _COMMON}
        others = {name.removeprefix("Transform."): value for name, value in (self.set or {}).items()}
        return {name: value for name, value in common.items() if value is not None} | others


@dataclass(frozen=True, kw_only=True)
class AnimationClip:
    """One movement of an `Animation`. It lasts until its last key."""

    keys: Annotated[tuple[Keyframe, ...], Field(min_length=1)]
    """In any order."""
    loop: bool = False
    """True starts again at the end."""
    then: Id | None = None
    """The clip that follows it."""

    def __post_init__(self) -> None:
        for (_, name), keys in self.channels.items():
            if len({np.shape(key.values[name]) for key in keys}) > 1:
                raise ValueError(f"every key of '{name}' must have as many numbers as the others")

    def __deepcopy__(self, _: object) -> "AnimationClip":
        return self  # it never changes, so all copies of a scene share its tracks

    @cached_property
    def seconds(self) -> float:
        """How long it lasts."""
        return max(key.at for key in self.keys)

    @cached_property
    def channels(self) -> dict[Channel, list[Keyframe]]:
        """The keys of each value, in the order of their times."""
        channels: dict[Channel, list[Keyframe]] = {}
        for key in sorted(self.keys, key=lambda key: key.at):
            for name in key.values:
                channels.setdefault(("/".join(steps(key.target)), name), []).append(key)
        return channels

    def sample(self, time: float) -> Iterator[tuple[str, str, Any]]:
        """Yields each target, the name of each of its keyed values, and that value at this time."""
        for (target, name), (track, like) in self._tracks.items():
            yield target, name, value_of(track.row_at(time), like)

    @cached_property
    def _tracks(self) -> dict[Channel, tuple[Track, type]]:
        return {
            channel: (_track(_points(keys, channel[1], 0)), type(keys[0].values[channel[1]]))
            for channel, keys in self.channels.items()
        }


class Playhead(NamedTuple):
    """The position of playback in a chain of clips."""

    ended: int
    """How many clips have ended so far. One that loops never does."""
    clip: str | None
    """None once the last has ended."""
    time: float
    """How far into it."""


class Chain:
    """Follows a clip and each `then` after it: an `intro`, and then a `cycle` that goes round for ever."""

    def __init__(self, clips: Mapping[str, AnimationClip], first: str) -> None:
        self.clips, names, name = clips, list[str](), first or None
        while name is not None and name not in names:
            names.append(name)
            name = name if clips[name].loop else clips[name].then
        split = len(names) if name is None else names.index(name)
        self.intro, self.cycle = names[:split], names[split:]
        self.intro_seconds, self._cycle_s = (
            sum(clips[name].seconds for name in part) for part in (self.intro, self.cycle)
        )

    def name(self, index: int) -> str:
        """Gives the clip that plays once so many have ended."""
        past = index - len(self.intro)
        return self.intro[index] if past < 0 else self.cycle[past % len(self.cycle)]

    def at(self, elapsed: float) -> Playhead:
        """Finds where it is some seconds after it began."""
        ended, names, time = 0, self.intro, max(elapsed, 0)
        if time >= self.intro_seconds:
            ended, names, time = len(self.intro), self.cycle, time - self.intro_seconds
            laps, time = divmod(time, self._cycle_s) if self._cycle_s else (0, time * (not names))
            ended += int(laps) * sum(not self.clips[name].loop for name in names)
        for index, name in enumerate(names):
            if time < self.clips[name].seconds or index == len(names) - 1:
                return Playhead(ended + index, name, time)
            time -= self.clips[name].seconds
        return Playhead(ended, None, time)

    def tracks(self, target: str, resting: Mapping[str, Any]) -> dict[str, Track]:
        """Lays out the keyed ones among some values of a node, to be sampled at `track_time`.

        Each keeps its `resting` value until a clip keys it.
        """
        clips = [self.clips[name] for name in (*self.intro, *self.cycle, *self.cycle)]
        tracks = {}
        for name, value in resting.items():
            points = [(0.0, value, _EASES["step"])]
            for clip, start in zip(
                clips, accumulate((each.seconds for each in clips), initial=0.0), strict=False
            ):
                if keys := clip.channels.get((target, name)):
                    points += [(start, keys[0].values[name], _EASES["step"]), *_points(keys, name, start)]
            if points[1:]:
                tracks[name] = _track(points)
        return tracks

    def track_time(self, elapsed: Any) -> Any:
        """Turns seconds since it began, or an array of them, into the time of its `tracks`."""
        # The first lap differs, since nothing is left from one before it.
        second_lap = self.intro_seconds + self._cycle_s
        laps = np.maximum((elapsed - second_lap) // self._cycle_s, 0) if self._cycle_s else 0
        return np.maximum(elapsed, 0) - laps * self._cycle_s


@dataclass(frozen=True, eq=False)
class KeyedPose:
    """Says where keyframes have one node at any time of a clock, so that what meets it need not wait."""

    chain: Chain
    tracks: Mapping[str, Track]
    """Of `position`, `rotation`, `scale` and `visible`: those that are keyed."""
    start: float
    speed: float

    def at(self, clock: Any, position: Vec3, rotation: Vec3, scale: Vec3) -> tuple[Any, Any, Any]:
        """Replaces the keyed ones of some values, at a time or an array of times. Hidden, its scale is 0."""
        time = self.chain.track_time(self.start + clock * self.speed)
        pose: dict[str, Any] = {"position": position, "rotation": rotation, "scale": scale, "visible": (1,)}
        for name, track in self.tracks.items():
            pose[name] = track.at(time).T if np.ndim(time) else tuple(track.row_at(time))
        return pose["position"], pose["rotation"], tuple(side * pose["visible"][0] for side in pose["scale"])

    def bounds(self, name: str, resting: Vec3) -> tuple[Vec3, Vec3]:
        """Gives the least and the most that a value ever is."""
        low, high = (
            (each.tolist() for each in self.tracks[name].bounds) if name in self.tracks else [resting] * 2
        )
        return (low[0], low[1], low[2]), (high[0], high[1], high[2])

    def top_speed(self, name: str) -> float:
        """Gives a sum that a value's three numbers never change faster than, a second."""
        return float(self.tracks[name].top_speeds.sum()) * self.speed if name in self.tracks else 0


def value_of(row: list[float], like: type) -> Any:
    """Turns a track's numbers back into the type of its keys' values."""
    return tuple(row) if like is tuple else bool(row[0]) if like is bool else row[0]


def _points(keys: list[Keyframe], name: str, start: float) -> list[tuple[float, Any, easing.Ease]]:
    return [
        (start + key.at, key.values[name], _EASES["step" if name == "visible" else key.ease]) for key in keys
    ]


def _track(points: list[tuple[float, Any, easing.Ease]]) -> Track:
    times, values, eases = zip(*points, strict=True)
    return Track.eased(times, values, eases[1:])
