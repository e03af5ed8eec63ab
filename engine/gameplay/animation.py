"""Keyframed animation, written as data."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from engine import tween
from engine.component import Component
from engine.errors import UserError, unknown
from engine.motion import Angles
from engine.node import Node
from engine.scene.action import Action
from engine.scene.local import NodeEvent
from engine.schedule import System
from engine.signals import Signal
from engine.values import Color, Factor, Id, Seconds, Share, Size, Vec3
from engine.visuals import Amount

FINISHED = Signal[NodeEvent]("finished", "An Animation's clip ended. Only the scenes that hold it hear.")

_EASES: dict[str, tween.Ease] = {
    "linear": tween.linear,
    "smooth": tween.smooth,
    "in": lambda share: 1 - tween.ease_out(1 - share),
    "out": tween.ease_out,
    "overshoot": tween.overshoot,
    "step": lambda share: 0,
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
        common = {name: getattr(self, name) for name in _COMMON}
        return {name: value for name, value in common.items() if value is not None} | (self.set or {})


@dataclass(frozen=True, kw_only=True)
class AnimationClip:
    """One movement of an `Animation`. It lasts until its last key."""

    keys: Annotated[tuple[Keyframe, ...], Field(min_length=1)]
    """In any order."""
    loop: bool = False
    """True starts again at the end."""
    then: Id | None = None
    """The clip that follows it."""

    @cached_property
    def seconds(self) -> float:
        return max(key.at for key in self.keys)

    def sample(self, time: float) -> Iterator[tuple[str, str, Any]]:
        """Each target, the name of each of its keyed values, and that value at this time."""
        for (target, name), track in self._tracks.items():
            index = bisect_right(track, time, key=lambda point: point[0])
            start, value, _ = track[max(index - 1, 0)]
            end, following, ease = track[min(index, len(track) - 1)]
            if end > start and not isinstance(value, bool):
                value = tween.mix(value, following, ease((time - start) / (end - start)))
            yield target, name, value

    @cached_property
    def _tracks(self) -> dict[tuple[str, str], list[tuple[float, Any, tween.Ease]]]:
        tracks: dict[tuple[str, str], list[tuple[float, Any, tween.Ease]]] = {}
        for key in sorted(self.keys, key=lambda key: key.at):
            for name, value in key.values.items():
                tracks.setdefault((key.target, name), []).append((key.at, value, _EASES[key.ease]))
        return tracks


class Animation(Component):
    """Plays keyframed clips on its node and on those below it."""

    moves: ClassVar[bool] = True
    clips: dict[Id, AnimationClip] = field(default_factory=dict)
    """By name."""
    playing: Id | None = None
    """The clip that is running. A scene names the one to start with."""
    time: Seconds = 0
    """How far into it."""
    speed: Amount = 1
    """At 2 it runs twice as fast, and at 0 it is paused."""

    def __post_init__(self) -> None:
        for name in filter(None, (self.playing, *(clip.then for clip in self.clips.values()))):
            if name not in self.clips:
                raise ValueError(unknown("clip", name, self.clips))

    def play(self, clip: str) -> None:
        """Starts a clip from its beginning, unless it is a loop that is running. Raises UserError."""
        if clip not in self.clips:
            raise UserError(unknown("clip", clip, self.clips))
        if clip != self.playing or not self.clips[clip].loop:
            self.playing, self.time = clip, 0


class AnimationSystem(System):
    """Plays every `Animation`."""

    def process(self, dt: float) -> None:
        ended = []
        for _, (node, animation) in self.world.query(Node, Animation):
            if animation.playing is None:
                continue
            clip = animation.clips[animation.playing]
            animation.time += dt * animation.speed
            if clip.loop and clip.seconds:
                animation.time %= clip.seconds
            for target, name, value in clip.sample(animation.time):
                _apply(node, target, name, value)
            if not clip.loop and animation.time >= clip.seconds:
                animation.playing, animation.time = clip.then, animation.time - clip.seconds
                ended.append(node)
        for node in ended:
            if node.alive:
                self.world.signals.emit(FINISHED, NodeEvent(node))


def _apply(owner: Node, target: str, name: str, value: Any) -> None:
    try:
        node = owner.find(target) if target not in ("", ".") else owner
    except KeyError as error:
        raise UserError(f"the Animation of '{owner.path}' has no target {error.args[0]}") from None
    kind, _, attribute = name.rpartition(".")
    having: list[object] = [
        each for each in node.components if kind in ("", type(each).__name__) and hasattr(each, attribute)
    ]
    if not having and name != "visible":
        valid = [f"{type(each).__name__}.{one}" for each in node.components for one in _fields(each)]
        raise UserError(f"an Animation cannot key '{node.path}': {unknown('field', name, valid)}")
    for holder in having or [node]:
        setattr(holder, attribute, value)


def _fields(component: Component) -> list[str]:
    return list(getattr(component.schema(), "__dataclass_fields__", ()))


@Action
def animate(node: Node, clip: Id) -> None:
    """Plays a clip of the node's `Animation`."""
    if (animation := node.get(Animation)) is None:
        raise UserError(f"cannot animate '{node.path}', which has no Animation")
    animation.play(clip)
