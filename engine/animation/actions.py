"""What a scene's connections can do. Each action that ends leaves its node as it found it."""

import math
from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import Field

from engine.ecs.tree import Node, is_within
from engine.maths.easing import Ease, mix, smooth, there_and_back
from engine.maths.vector import shifted
from engine.meshes.rig import CLIP_FINISHED, Rigs
from engine.motion import Angles, Nudges
from engine.particles import emit
from engine.scene.action import Action
from engine.scene.local_events import NodeEvent
from engine.sprite import Sprite
from engine.values import Color, Length, Seconds, Share, Vec3
from engine.visuals import Crowd, Emitter, Light, Mesh, Sign

Times = Annotated[int, Field(ge=1, le=100)]
_LANDS_AT, _REBOUND = 0.75, 0.07
"""For a tumble: the share of its time that it falls for, and of its height that it bounces."""


def _nudge(node: Node, key: str, field: str, by: Vec3, curve: Ease, seconds: float, delay: float) -> None:
    """Adds `by` along a curve, a step at a time, so that other movement of the node carries on."""
    applied = 0.0

    def step(share: float) -> None:
        nonlocal applied
        change = curve(share) - applied
        applied += change
        setattr(node.transform, field, shifted(getattr(node.transform, field), by, change))
        if Nudges not in node:
            node.add(Nudges())
        running = change - applied * (share >= 1)
        setattr(node[Nudges], field, shifted(getattr(node[Nudges], field), by, running))

    _restart(node, key, lambda: step, seconds, delay)
    if curve(0):
        step(0)  # or it would be seen in its place for a frame first


def _restart(
    node: Node, key: str, begin: Callable[[], Callable[[float], None]], seconds: float, delay: float = 0
) -> None:
    # The last run ends first, so `begin` sees the node at rest.
    node.world.tweens.finish((node, key))
    node.world.tweens.run((node, key), begin(), seconds, delay)


def _pulses(times: int) -> Ease:
    return lambda share: there_and_back(share * times % 1)


@Action
def flash(node: Node, color: Color | None = None, times: Times = 4, seconds: Seconds = 2) -> None:
    """Pulses every light, mesh, sprite and sign at or below the node."""

    def begin() -> Callable[[float], None]:
        parts = (part for each in node.walk() for part in each.components)
        looks = [part for part in parts if isinstance(part, Mesh | Sprite | Sign | Light)]
        rest = [
            (look, look.color, look.intensity if isinstance(look, Light) else look.glow) for look in looks
        ]

        def step(share: float) -> None:
            pulse = _pulses(times)(share)
            for look, paint, level in rest:
                look.color = mix(paint, color or paint, pulse)
                if isinstance(look, Light):
                    look.intensity = level + 1.5 * pulse
                else:
                    look.glow = level + 1.5 * pulse

        return step

    _restart(node, "flash", begin, seconds)


@Action
def hop(node: Node, height: Length = 1, times: Times = 3, seconds: Seconds = 1.5, delay: Seconds = 0) -> None:
    """Jumps on the spot."""
    _nudge(node, "hop", "position", (0, height, 0), _pulses(times), seconds, delay)


@Action
def play_clip(
    node: Node, clip: str, times: Times = 1, speed: Annotated[float, Field(gt=0)] = 1, delay: Seconds = 0
) -> None:
    """Plays one of the clips of the node's model, which then goes back to what it was doing."""
    rig = Rigs.of(node.world).rig(node)
    played = rig.fitting.model.clip(clip)

    def step(share: float) -> None:
        if share < 1:
            rig.hold(played, share * times % 1 * played.seconds)
        else:
            rig.release()
            if rig.action is step:  # and not cut short by the next
                node.world.signals.emit(CLIP_FINISHED, NodeEvent(node))

    rig.action = step
    _restart(node, "clip", lambda: step, played.seconds * times / speed, delay)


@Action
def whirl(node: Node, by: Angles = (0, 720, 0), seconds: Seconds = 2, delay: Seconds = 0) -> None:
    """Turns by some degrees, and stays turned."""
    _nudge(node, "whirl", "rotation", by, smooth, seconds, delay)


@Action
def wobble(node: Node, by: Angles = (0, 0, 15), times: Times = 4, seconds: Seconds = 2) -> None:
    """Rocks to and fro, dying away."""
    _nudge(
        node,
        "wobble",
        "rotation",
        by,
        lambda share: math.sin(share * times * math.tau) * (1 - share),
        seconds,
        0,
    )


@Action
def pop(node: Node, by: Vec3 = (0, 5, 0), seconds: Seconds = 4, delay: Seconds = 0) -> None:
    """Moves out, waits, and comes back."""
    _nudge(
        node, "pop", "position", by, lambda share: smooth(min(1, 3 * share, 3 - 3 * share)), seconds, delay
    )


@Action
def tumble(
    node: Node, by: Vec3 = (0, 5, 0), turn: Angles = (0, 0, 0), arc: Length = 0, seconds: Seconds = 1.6
) -> None:
    """Falls into its place from `by` away and `turn` round, thrown `arc` higher on the way, and bounces."""

    def flown(share: float) -> float:
        return min(share / _LANDS_AT, 1)

    def lifted(share: float) -> float:
        if share < _LANDS_AT:
            return by[1] * (1 - flown(share) ** 2) + arc * there_and_back(flown(share))
        return _REBOUND * (abs(by[1]) + arc) * there_and_back((share - _LANDS_AT) / (1 - _LANDS_AT))

    _nudge(node, "tumble up", "position", (0, 1, 0), lifted, seconds, 0)
    _nudge(node, "tumble across", "position", (by[0], 0, by[2]), lambda share: 1 - flown(share), seconds, 0)
    _nudge(node, "tumble round", "rotation", turn, lambda share: 1 - flown(share), seconds, 0)


@Action
def reveal(node: Node, seconds: Seconds = 3, at: Vec3 | None = None) -> None:
    """Shows a hidden node for a while. `at` first moves it to a point of the world."""
    if at is not None:
        node.global_position = at
    node.world.tweens.run((node, "reveal"), lambda share: setattr(node, "visible", share < 1), seconds)


@Action
def burst(
    node: Node, times: Times = 1, every: Seconds = 0.4, delay: Seconds = 0, at: Vec3 | None = None
) -> None:
    """Fires every emitter at or below the node that is not a stream, as if the node were `at` a point."""
    store = node.world.transforms
    store.solve()
    for each in node.walk():
        if (emitter := each.get(Emitter)) and not emitter.stream:
            matrix = store.matrices[each.row].copy()
            if at is not None:
                matrix[:3, 3] += shifted(at, node.global_position, -1)
            for shot in range(times):
                emit(node.world, emitter, matrix, delay + shot * every)


@Action
def cheer(node: Node, strength: Share = 1, seconds: Seconds = 4) -> None:
    """Brings every crowd at or below the node to its feet."""

    def begin(crowd: Crowd) -> Callable[[float], None]:
        rest, rise = crowd.excitement, max(10, 3 * seconds)

        def step(share: float) -> None:
            crowd.excitement = mix(rest, strength, min(1, share * rise, 3 - 3 * share))

        return step

    # A run for each crowd, so that cheers for nodes within one another still leave it as they found it.
    for _, (each, crowd) in node.world.query(Node, Crowd):
        if is_within(each, node):
            _restart(each, "cheer", partial(begin, crowd), seconds)
