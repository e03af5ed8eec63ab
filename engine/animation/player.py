"""Keyframed animation: the component, and the system that plays it."""

import math
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, ClassVar, NamedTuple

import numpy as np

from engine.animation.keyframes import AnimationClip, Chain, Playhead
from engine.animation.playback import Binding, ClipClock, ClipPlayback
from engine.component import Component, Watched
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.errors import UserError, unknown
from engine.maths.easing import smooth
from engine.maths.vector import shifted
from engine.motion import ClockedSystem, Nudges, SceneClock
from engine.scene.action import Action
from engine.scene.entity import node_at
from engine.scene.local_events import NodeEvent
from engine.transform import Transform
from engine.values import Id, Seconds
from engine.visuals import Amount
from engine.world import World

FINISHED = Signal[NodeEvent]("finished", "An Animation's clip ended. Only the scenes that hold it hear.")

_PARTS = {"position": 0, "rotation": 1, "scale": 2}
_NUDGED = "position", "rotation"
_ROUNDING_S = 1e-9


class Opening(NamedTuple):
    """The clip, time and speed that an `Animation` began with, from which the clock gives its pose."""

    clip: str | None
    time: float
    speed: float


class _LiveTime:
    """Reads an `Animation`'s time from its system on demand, since copying it each frame would be slow."""

    def __get__(self, animation: "Animation | None", owner: type) -> float:
        time = 0 if animation is None else vars(animation)["time"]
        return time() if callable(time) else time

    def __set__(self, animation: "Animation", time: float) -> None:
        vars(animation)["time"] = time


class Animation(Watched):
    """Plays keyframed clips on its node and on those below it."""

    moves: ClassVar[bool] = True
    clips: dict[Id, AnimationClip] = field(default_factory=dict)
    """By name."""
    playing: Id | None = None
    """The clip that is running. A scene names the one to start with."""
    time: Seconds = _LiveTime()  # type: ignore[assignment]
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

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"time": self.time}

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

    animation: Animation
    chain: Chain
    elapsed: float
    shown: Playhead
    most_ended: int = 0
    fade: _Fade | None = None


class AnimationSystem(ClockedSystem):
    """Plays every `Animation`.

    `ClipPlayback` runs the clips. This looks at a node only when it changes, leaves its clip or is fading.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._runs: dict[Node, _Run] = {}
        self._playback = ClipPlayback(world.transforms)
        self._changed = world.watch(paint=False, visibility=False)
        self._due: dict[Node, None] = {}
        self._owners: dict[Node, set[Node]] = {}
        """The animated nodes whose keys aim at, or through, each node."""
        self._nudged: dict[Node, list[tuple[Node, str]]] = {}
        """For each animated node, its keyed values that an action may add to."""

    def process(self, dt: float) -> None:
        dt, due = self.advance(dt), self._due
        for node in self._changed:
            due.update(dict.fromkeys(self._owners.pop(node, ())))
            if node in self._runs or (node.alive and Animation in node):
                due[node] = None
        self._changed.clear()
        if not (due or self._runs):
            return
        if left := self._playback.advance(dt):
            due.update(dict.fromkeys(left))
        if not (due or self._nudged):  # as in most frames
            self._playback.show()
            return
        ended = [node for node in sorted(due, key=lambda node: node.entity) if self._step(node, dt)]
        self._playback.show()
        self._due = {node: None for node in due if node in self._runs and self._runs[node].fade}
        for node in self._due:
            _show_fade(node, self._runs[node])
        for node, name in chain.from_iterable(self._nudged.values()):
            _nudge(node, name)
        for node in ended:
            if node.alive:
                self.world.signals.emit(FINISHED, NodeEvent(node))

    def _step(self, node: Node, dt: float) -> bool:
        """Works out what a node plays now. Returns whether a clip has ended."""
        animation, run = node.get(Animation) if node.alive else None, self._runs.get(node)
        self._nudged.pop(node, None)
        if run:
            run.elapsed, time = self._playback.before(node)[:2]
            run.shown = run.shown._replace(time=time)
            if getattr(vars(run.animation)["time"], "args", None) == (node,):  # not set since
                vars(run.animation)["time"] = time
        now = (animation.playing, animation.time) if animation else (None, 0)
        if not (animation and run and run.shown[1:] == now and run.chain.clips is animation.clips):
            if animation is None or animation.playing is None:
                if self._runs.pop(node, None):
                    self._playback.drop(node)
                return False
            run = _started(animation, run)
        run.animation, run.elapsed = animation, run.elapsed + dt * animation.speed
        if run.fade and run.fade.before:
            run.fade.before.elapsed += dt * animation.speed
        # A hit meets what a clock moves at the clock's own pose, so that is never blended.
        exact = SceneClock in self.world.root and run.chain.name(0) == animation.opening.clip and not run.fade
        _catch_up(node, run, 0 if exact else animation.fade)
        if ended := run.shown.ended > run.most_ended:
            run = self._back_in_step(node, run)
            run.most_ended = run.shown.ended
        self._playback.put(node, _clock_of(run), self._bindings(node, run))
        self._runs[node] = run
        vars(animation).update(playing=run.shown.clip, time=partial(self._playback.time, node))
        return ended

    def _back_in_step(self, node: Node, run: _Run) -> _Run:
        """Under a `SceneClock`, one that returns to its opening cycle goes where the clock has it."""
        animation = run.animation
        first, time, speed = animation.opening
        if first and SceneClock in self.world.root:
            opening = Chain(animation.clips, first)
            if run.shown.clip in opening.cycle and run.chain.name(0) != first:
                elapsed = time + self.time * speed
                fade = run.fade and replace(run.fade, began=elapsed)
                run = _Run(animation, opening, elapsed, opening.at(elapsed), fade=fade)
                _catch_up(node, run, animation.fade)
        return run

    def _bindings(self, owner: Node, run: _Run) -> list[Binding]:
        """Finds what the playing clip sets. A fade notes those values as they stand."""
        found, tracks = [], run.chain.clips[run.shown.clip]._tracks if run.shown.clip else {}
        for (target, name), (track, like) in tracks.items():
            holders, attribute = _holders(owner, target, name), name.rpartition(".")[2]
            node = step = node_at(owner, target)
            while step is not owner and step.parent:
                self._owners.setdefault(step, set()).add(owner)
                step = step.parent
            if name in _NUDGED and Nudges in node:
                self._nudged.setdefault(owner, []).append((node, name))
            for holder in holders:
                in_store = isinstance(holder, Transform) and track.width == 3
                place = (_PARTS[attribute], node.row) if in_store else None
                found.append(Binding(track, like, id(holder), holder, attribute, place))
                if run.fade:
                    run.fade.stood.setdefault((id(holder), attribute), getattr(holder, attribute))
        return found


def _started(animation: Animation, before: _Run | None) -> _Run:
    """A clip that is played fades in. One that the scene opens with, or a jump within one, does not."""
    assert animation.playing is not None
    now = animation.playing, animation.time
    run = _Run(animation, Chain(animation.clips, animation.playing), animation.time, Playhead(0, *now))
    if before is None and now != animation.opening[:2]:
        run.fade = _Fade(animation.time)
    elif before is not None and (before.shown.clip != animation.playing or not animation.time):
        # A run that was itself fading in has shown a blend, which only the values still hold.
        run.fade = _Fade(animation.time, None if before.fade else before)
    return run


def _clock_of(run: _Run) -> ClipClock:
    _, name, time = run.shown
    began, ends, period = max(run.elapsed, 0) - time, math.inf, math.inf
    if name and (clip := run.chain.clips[name]).loop and clip.seconds:
        began, period = run.chain.intro_seconds, clip.seconds
    elif name:
        ends = clip.seconds - _ROUNDING_S
    return ClipClock(run.elapsed, time, run.animation.speed, began, ends, period)


def _catch_up(node: Node, run: _Run, fade_seconds: float) -> None:
    """Moves a run's playhead to its `elapsed`, and starts or ends its fade."""
    clips, now = run.chain.clips, run.chain.at(run.elapsed)
    if now.ended != run.shown.ended:  # a clip leaves its last values, even if no frame fell within it
        for clip in (clips[run.chain.name(index)] for index in range(now.ended)[-len(clips) :]):
            for target, name, value in clip.sample(clip.seconds):
                for holder in _holders(node, target, name):
                    setattr(holder, name.rpartition(".")[2], value)
                _nudge(node_at(node, target), name)
        run.fade = _Fade(run.elapsed - now.time)
    if run.fade and not (now.clip and 0 <= run.elapsed - run.fade.began < fade_seconds):
        run.fade = None
    run.shown = now


def _show_fade(node: Node, run: _Run) -> None:
    """Draws the values that the clip has just set back toward those that it fades in from."""
    assert run.fade and run.shown.clip
    fade, leaving = run.fade, {}
    if fade.before and (last := fade.before.chain.at(fade.before.elapsed)).clip:
        sampled = fade.before.chain.clips[last.clip].sample(last.time)
        leaving = {(target, name): value for target, name, value in sampled}
    share = smooth((run.elapsed - fade.began) / run.animation.fade)
    for target, name in run.chain.clips[run.shown.clip].channels:
        attribute = name.rpartition(".")[2]
        for holder in _holders(node, target, name):
            start = leaving.get((target, name), fade.stood[id(holder), attribute])
            setattr(
                holder, attribute, _blend(start, getattr(holder, attribute), share, attribute == "rotation")
            )


def _nudge(node: Node, name: str) -> None:
    """Adds what running actions have done to a value that a key has just replaced."""
    if name in _NUDGED and (nudges := node.get(Nudges)):
        setattr(node, name, shifted(getattr(node, name), getattr(nudges, name)))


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
        node = node_at(owner, target)
    except KeyError as error:
        raise UserError(f"the Animation of '{owner.path}' has no target {error.args[0]}") from None
    kind, _, attribute = name.rpartition(".")
    keyable = (each for each in node.components if not isinstance(each, Nudges))
    having: list[object] = [
        each for each in keyable if kind in ("", type(each).__name__) and hasattr(each, attribute)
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
