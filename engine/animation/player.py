"""Keyframed animation: the component, and the system that plays it."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np

from engine.animation.keyframes import AnimationClip, Chain, Playhead
from engine.component import Component
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.errors import UserError, unknown
from engine.maths.easing import smooth
from engine.maths.vector import shifted
from engine.motion import ClockedSystem, Nudges, SceneClock
from engine.scene.action import Action
from engine.scene.local_events import NodeEvent
from engine.values import Id, Seconds
from engine.visuals import Amount
from engine.world import World

FINISHED = Signal[NodeEvent]("finished", "An Animation's clip ended. Only the scenes that hold it hear.")


class Opening(NamedTuple):
    """The clip, time and speed that an `Animation` began with, from which the clock gives its pose."""

    clip: str | None
    time: float
    speed: float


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
    fade: Seconds = 0
    """How much of a clip's start is a blend from the clip before."""

    def __post_init__(self) -> None:
        self.opening = Opening(self.playing, self.time, self.speed)
        for name in filter(None, (self.playing, *(clip.then for clip in self.clips.values()))):
            if name not in self.clips:
                raise ValueError(unknown("clip", name, self.clips))

    def play(self, clip: str) -> None:
        """Starts a clip from its beginning, unless it is a loop that is running. Raises UserError."""
        if clip not in self.clips:
            raise UserError(unknown("clip", clip, self.clips))
        if clip != self.playing or not self.clips[clip].loop:
            self.playing, self.time = clip, 0


@dataclass
class _Fade:
    """A blend into the clip that is playing, from the run before it or else from values as they stood."""

    began: float
    """In its run's `elapsed`."""
    before: "_Run | None" = None
    stood: dict[tuple[int, str], Any] = field(default_factory=dict)


@dataclass
class _Run:
    """A chain of clips that is being played."""

    chain: Chain
    elapsed: float
    shown: Playhead
    most_ended: int = 0
    fade: _Fade | None = None


class AnimationSystem(ClockedSystem):
    """Plays every `Animation`."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._runs: dict[Node, _Run] = {}

    def process(self, dt: float) -> None:
        dt, before, self._runs, ended = self.advance(dt), self._runs, {}, []
        for _, (node, animation) in self.world.query(Node, Animation):
            run, now = before.get(node), (animation.playing, animation.time)
            if run is None or run.shown[1:] != now or run.chain.clips is not animation.clips:
                if animation.playing is None:
                    continue
                run = _started(animation, run)
            run.elapsed += dt * animation.speed
            if run.fade and run.fade.before:
                run.fade.before.elapsed += dt * animation.speed
            # A hit meets what a clock moves at the clock's own pose, so that is never blended.
            exact = (
                SceneClock in self.world.root and run.chain.name(0) == animation.opening.clip and not run.fade
            )
            _show(node, run, 0 if exact else animation.fade)
            if run.shown.ended > run.most_ended:
                ended.append(node)
                run = self._back_in_step(node, animation, run)
                run.most_ended = run.shown.ended
            self._runs[node] = run
            _, animation.playing, animation.time = run.shown
        for node in ended:
            if node.alive:
                self.world.signals.emit(FINISHED, NodeEvent(node))

    def _back_in_step(self, node: Node, animation: Animation, run: _Run) -> _Run:
        """Under a `SceneClock`, one that returns to its opening cycle goes where the clock has it."""
        first, time, speed = animation.opening
        if first and SceneClock in self.world.root:
            chain = Chain(animation.clips, first)
            if run.shown.clip in chain.cycle and run.chain.name(0) != first:
                elapsed, fade = time + self.time * speed, run.fade
                run = _Run(chain, elapsed, chain.at(elapsed), fade=fade and replace(fade, began=elapsed))
                _show(node, run, animation.fade)
        return run


def _started(animation: Animation, before: _Run | None) -> _Run:
    """A clip that is played fades in. One that the scene opens with, or a jump within one, does not."""
    assert animation.playing is not None
    now = animation.playing, animation.time
    run = _Run(Chain(animation.clips, animation.playing), animation.time, Playhead(0, *now))
    if before is None and now != animation.opening[:2]:
        run.fade = _Fade(animation.time)
    elif before is not None and (before.shown.clip != animation.playing or not animation.time):
        # A run that was itself fading in has shown a blend, which only the values still hold.
        run.fade = _Fade(animation.time, None if before.fade else before)
    return run


def _show(node: Node, run: _Run, fade_seconds: float) -> None:
    clips, now = run.chain.clips, run.chain.at(run.elapsed)
    if now.ended != run.shown.ended:  # a clip leaves its last values, even if no frame fell within it
        for clip in (clips[run.chain.name(index)] for index in range(now.ended)[-len(clips) :]):
            for target, name, value in clip.sample(clip.seconds):
                for holder in _holders(node, target, name):
                    setattr(holder, name.rpartition(".")[2], _nudged(node, target, name, value))
        run.fade = _Fade(run.elapsed - now.time)
    if run.fade and not (now.clip and 0 <= run.elapsed - run.fade.began < fade_seconds):
        run.fade = None
    fade, leaving = run.fade, {}
    if fade and fade.before and (last := fade.before.chain.at(fade.before.elapsed)).clip:
        leaving = {
            (target, name): value
            for target, name, value in fade.before.chain.clips[last.clip].sample(last.time)
        }
    for target, name, value in clips[now.clip].sample(now.time) if now.clip else ():
        attribute = name.rpartition(".")[2]
        for holder in _holders(node, target, name):
            shown = value
            if fade:
                stood = fade.stood.setdefault((id(holder), attribute), getattr(holder, attribute))
                share = smooth((run.elapsed - fade.began) / fade_seconds)
                shown = _blend(leaving.get((target, name), stood), value, share, attribute == "rotation")
            setattr(holder, attribute, _nudged(node, target, name, shown))
    run.shown = now


def _nudged(owner: Node, target: str, name: str, value: Any) -> Any:
    if name in ("position", "rotation") and (nudges := (owner.find(target) if target else owner).get(Nudges)):
        return shifted(value, getattr(nudges, name))
    return value


def _blend(start: Any, end: Any, share: float, angles: bool) -> Any:
    """Angles go the short way round. A switch, or a value that was not set, changes at once."""
    if start is None or isinstance(end, bool):
        return end
    gap = np.subtract(end, start)
    blend = (end - ((gap + 180) % 360 - 180 if angles else gap) * (1 - share)).tolist()
    return tuple(blend) if isinstance(blend, list) else blend


def _holders(owner: Node, target: str, name: str) -> list[object]:
    """Finds the components, or the node, that a key sets."""
    try:
        node = owner.find(target) if target else owner
    except KeyError as error:
        raise UserError(f"the Animation of '{owner.path}' has no target {error.args[0]}") from None
    kind, _, attribute = name.rpartition(".")
    having: list[object] = [
        each for each in node.components if kind in ("", type(each).__name__) and hasattr(each, attribute)
    ]
    if not having and name != "visible":
        valid = [f"{type(each).__name__}.{one}" for each in node.components for one in _fields(each)]
        raise UserError(f"an Animation cannot key '{node.path}': {unknown('field', name, valid)}")
    return having or [node]


def _fields(component: Component) -> list[str]:
    return list(getattr(component.schema(), "__dataclass_fields__", ()))


@Action
def animate(node: Node, clip: Id) -> None:
    """Plays a clip of the node's `Animation`."""
    if (animation := node.get(Animation)) is None:
        raise UserError(f"cannot animate '{node.path}', which has no Animation")
    animation.play(clip)
