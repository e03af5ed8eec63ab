"""Checking that a mod's systems run, and that no result of theirs depends on the frame rate."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, replace
from typing import Any

from beanball.content import Content
from beanball.derby import Derby
from beanball.derby.schedule import RULES
from beanball.lab.contract import meet_every_event, meet_everything, on_proving_ground
from beanball.lab.dead_code import dead_code
from beanball.lab.hook_probe import probed
from beanball.lab.rehearsal import first_difference, rehearse
from engine import UserError, place_of
from rules.effects import Modifier
from rules.play import Goal
from rules.setup import RoundSetup

_FPS = 7
_A_TOURS_GOAL = Goal(score=1000, outs=10)
"""Awards are counted up in steps only in a round that asks for a score."""


def check_systems(content: Content, setup: RoundSetup) -> None:
    """Plays a short round, with frames and without. Raises UserError, at a system's line."""
    check_hooks(content, setup)
    unwatched = rehearse(content, setup, None)
    if not (difference := first_difference(rehearse(content, setup, _FPS), unwatched)):
        return

    def agrees_without(kind: type) -> bool:
        def leave_out(derby: Derby) -> None:
            for systems in derby.schedule.stages.values():
                systems[:] = [system for system in systems if type(system) is not kind]

        return not first_difference(*(rehearse(content, setup, fps, leave_out) for fps in (_FPS, None)))

    suspects = sorted(content.code.systems, key=lambda kind: getattr(kind, "stage", None) != RULES)
    kind = next(filter(agrees_without, suspects), suspects[0])
    raise UserError(f"{place_of(kind)}: with {kind.__name__}, {difference}.")


def check_hooks(content: Content, setup: RoundSetup) -> None:
    """Holds the mods' components in a round to what a ball's hooks promise. Raises UserError.

    They may be in the park, or on the pitcher, a boss's rule, the batter or an item.
    """
    faults = [complaint for kind in content.code.hook_systems.values() for complaint in dead_code(kind)]
    modded: list[Modifier] = []

    def probe(each: Modifier) -> Modifier:
        if type(each.hooks) not in content.code.systems:
            return each
        modded.append(each)
        # One that `with_defaults` added has no park of its own, so its targets are unknown.
        unplaced = each.id == type(each.values).__name__
        return probed(each, lambda _, detail: faults.append(detail), content.effects, unplaced)

    def watched(spec: Any) -> Any:
        return replace(spec, modifiers=tuple(map(probe, spec.modifiers)))

    setup = replace(
        setup, park=watched(setup.park), pitcher=watched(setup.pitcher), batter=watched(setup.batter)
    )
    for goal in (setup.goal, _A_TOURS_GOAL) if modded and not faults else ():
        umpire = replace(setup, goal=goal).umpire(content.effects, content.tuning)
        umpire.pitch(1)  # only a pitch that is dealt asks for `added_balls`
        meet_everything(umpire, None, None, briefly=True)
        in_the_park = all(each in setup.park.modifiers for each in modded)
        meet_every_event(umpire if in_the_park else on_proving_ground(umpire), None)
    if faults:
        raise UserError(faults[0])


def with_defaults(content: Content, setup: RoundSetup) -> Iterator[RoundSetup]:
    """The round with each of the mods' components in turn, as code would add it: with no values given."""
    for kind in content.code.hook_systems:
        if all(each.default is not MISSING or each.default_factory is not MISSING for each in fields(kind)):  # type: ignore[arg-type]
            added = content.rulebook.modifier(kind.__name__, kind(), (0, 0, 0))
            yield replace(setup, park=replace(setup.park, modifiers=(added,)))
