"""Running one ball's look and scene in a real world, through every kind of result."""

import sys
import traceback
from collections.abc import Callable
from copy import copy
from dataclasses import fields, replace
from typing import Any

from beanball.content import Content
from beanball.derby import Derby, round_setup
from beanball.lab.rehearsal import first_difference, rehearse
from beanball.mods.blame import own_line
from beanball.mods.hook_guard import look_problem
from components import signals
from components.at_bat import Phase
from components.ball import LOOKS
from components.ball_effect_look import BallEffectLook
from engine import Node, UserError, unknown

_FPS = 8
_FIELDS = [each.name for each in fields(BallEffectLook)]


class _StrictLook(BallEffectLook):
    """Refuses a bad value as it is set, so that the error has that very line."""

    def __setattr__(self, name: str, value: object) -> None:
        problem = look_problem(name, value) if name in _FIELDS else unknown("field of a look", name, _FIELDS)
        if problem:
            raise ValueError(problem)
        super().__setattr__(name, value)


class _LitterWatch:
    """Notes the line of each node that a ball's code spawns, and each handler that it connects."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._spawned: list[tuple[Node, str]] = []
        self._left: list[tuple[Node, str]] = []

    def start(self, derby: Derby) -> None:
        world: Any = derby.world
        world.signals.connect(signals.DEALT, lambda _: self.frame(derby))  # a new pitch has new decoys
        world.spawn = _noting(world.spawn, lambda node, line: self._spawned.append((node, line)))
        world.signals.connect = _noting(world.signals.connect, self._connected)
        self.frame(derby)

    def frame(self, derby: Derby) -> None:
        for _, (look,) in derby.world.query(BallEffectLook):
            object.__setattr__(look, "__class__", _StrictLook)
        if derby.at_bat.phase in (Phase.RESULT, Phase.REPLAY):
            self._left = self.outside_its_scene()
        elif self._left:
            self.complain(self._left)

    def outside_its_scene(self) -> list[tuple[Node, str]]:
        return [(node, line) for node, line in self._spawned if node.alive and f"/{LOOKS}/" not in node.path]

    def complain(self, left: list[tuple[Node, str]]) -> None:
        for node, line in left[:1]:
            advice = "put it in the ball's scene, spawn it under self.scene_on(node), or remove it"
            self.problem = self.problem or f"{line}: it spawns '{node.path}' and leaves it there; {advice}"

    def _connected(self, _: None, line: str) -> None:
        advice = "connect once, in enter_round"
        self.problem = (
            self.problem or f"{line}: a handler that is connected here outlives the pitch; {advice}"
        )


def look_problems(content: Content, ball: str) -> list[tuple[str, str]]:
    """Lists the guarantees about a ball's look that it breaks, with the evidence.

    No other mod's code runs meanwhile.
    """
    watch, alone = _LitterWatch(), copy(content)
    try:
        if not (content.balls[ball].runs_in_a_world or content.ball_scene(ball)):
            return []
        owners = {name: mod for name, mod in content.code.owners.items() if name == ball}
        alone.code = replace(content.code, balls={ball: content.balls[ball]}, owners=owners, systems=[])
        setup = round_setup(content, forced_ball=ball)
        setup = replace(setup, pitcher=replace(setup.pitcher, decoys=1))
        watched = rehearse(alone, setup, _FPS, watch.start, watch.frame)
        difference = first_difference(watched, rehearse(alone, setup, None))
    except UserError as error:
        # What is spawned anew each frame soon takes a name twice, and the litter is the cause.
        watch.complain(
            [(node, line) for node, line in watch.outside_its_scene() if str(error).startswith(line)]
        )
        return [("leaves litter", watch.problem) if watch.problem else ("fails in a round", str(error))]
    found = ("leaves litter", watch.problem), ("depends on the frame rate", difference)
    return [(promise, detail) for promise, detail in found if detail]


def _noting(method: Callable[..., Any], note: Callable[[Any, str], None]) -> Callable[..., Any]:
    def run(*arguments: Any, **named: Any) -> Any:
        made, stack = method(*arguments, **named), list(traceback.walk_stack(sys._getframe(1)))
        places = [(frame.f_code.co_filename, line) for frame, line in reversed(stack)]
        # A node's own connections end with it.
        if stack[0][0].f_code.co_name != "connect" and (line := own_line(places)):
            note(made, line)
        return made

    return run
