"""Putting a pitch through its hooks: as it leaves the hand, and again at each instant that one has named."""

from dataclasses import replace

from rules.context import Context
from rules.decoys import MOST_DECOYS
from rules.effects import Effect, Modifier, overrides, overriding
from rules.luck import Luck, Stream
from rules.maths import Vec2
from rules.pitch import Pitch, Reaction


def thrown(pitch: Pitch, context: Context) -> Pitch:
    """The pitch as its balls and modifiers make it. It starts from the plain throw, so it can be redone."""
    throw = plain = pitch.plain_throw or pitch.throw
    carried: tuple[Effect | Modifier, ...] = *pitch.effects, *pitch.modifiers
    bound = [
        (each.id, each.hooks.with_context(replace(context, pitch=pitch.number, id=each.id)))
        for each in carried
    ]
    if not bound and pitch.plain_throw is None:
        return pitch
    for hooks in overriding("retarget", (hooks for _, hooks in bound)):
        x, y = hooks.retarget(throw.target)
        throw = replace(throw, target=(x, y))
    kept = []
    for name, hooks in bound:
        if overrides(hooks, "release"):
            throw = hooks.release(throw, Luck(context.seed, Stream.BALL, pitch.number, name))
        kept.append((hooks, throw.drawn))
        throw = replace(throw, drawn=()) if throw.drawn else throw
    stack = tuple((hooks, replace(throw, drawn=drawn) if drawn else throw) for hooks, drawn in kept)
    decoys = tuple(decoy for hooks, own in stack for decoy in hooks.decoys(own))[:MOST_DECOYS]
    instants = sorted((s, index) for index, (hooks, own) in enumerate(stack) for s in hooks.instants(own))
    return replace(
        pitch,
        throw=throw,
        plain_throw=plain,
        stack=stack,
        decoys=tuple(decoy.stray for decoy in decoys),
        decoy_plans=decoys,
        instants=tuple(instants),
        reactions=(),
        earlier=None,
    )


def reacted(pitch: Pitch, aim: Vec2) -> Pitch:
    """The pitch that replaces this one at its next instant, given the batter's aim then."""
    s, index = pitch.instants[len(pitch.reactions)]
    hooks, throw = pitch.stack[index]
    hooks = hooks.with_context(replace(hooks.context, aims=(*hooks.context.aims, aim)))
    (x, y), (new_x, new_y) = pitch.target, hooks.react(pitch.target, aim, s)
    return replace(
        pitch,
        stack=(*pitch.stack[:index], (hooks, throw), *pitch.stack[index + 1 :]),
        reactions=(*pitch.reactions, Reaction(s, aim, (new_x - x, new_y - y))),
        earlier=pitch,
    )


def reacted_to_still_aim(pitch: Pitch, aim: Vec2) -> Pitch:
    """The pitch after all its instants, for a batter who never moves the bat."""
    while len(pitch.reactions) < len(pitch.instants):
        pitch = reacted(pitch, aim)
    return pitch
