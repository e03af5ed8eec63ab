"""Checking that a mod's systems run, and that no result of theirs depends on the frame rate."""

from dataclasses import replace
from pathlib import Path

from beanball.content import Content
from beanball.content.blame import place_of
from beanball.derby import Derby, round_setup
from beanball.derby.schedule import RULES
from beanball.lab.contract import meet_everything
from beanball.lab.hook_probe import misspelt_hooks, probed
from beanball.lab.rehearsal import first_difference, rehearse
from engine.errors import UserError
from rules.setup import RoundSetup

_FPS = 7


def check_systems(content: Content, park: Path | None) -> None:
    """Plays a short round in a park, with frames and without. Raises UserError, at a system's line."""
    setup = round_setup(content, park=park)
    _check_hooks(content, setup)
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


def _check_hooks(content: Content, setup: RoundSetup) -> None:
    """Holds the park's and its pitcher's components to what a ball's hooks promise."""
    faults = [complaint for kind in content.code.hook_systems.values() for complaint in misspelt_hooks(kind)]
    modded = [
        each
        for each in (*setup.park.modifiers, *setup.pitcher.modifiers)
        if type(each.hooks) in content.code.systems
    ]
    if modded and not faults:
        park = replace(setup.park, modifiers=tuple(probed(each, faults.append) for each in modded))
        meet_everything(
            replace(setup, park=park).umpire(content.effects, content.tuning), None, None, briefly=True
        )
    if faults:
        raise UserError(faults[0])
