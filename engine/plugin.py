"""Plugins: the one way to extend the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from engine.errors import UserError, place_of, unknown
from engine.render.draw_pass import DrawPass
from engine.scene.problems import Problem
from engine.scene.subject import Subject
from engine.scene.vocabulary import Check, Vocabulary
from engine.schedule import System

Build = Callable[[Any], System]
"""Makes a system for a world. It is usually the system's class."""

STAGES = "game", "move", "physics", "camera", "sound"
"""The stages that every level has, in the order that they run."""


@dataclass(frozen=True, eq=False)
class Plugin:
    """Adds a feature to a game: its scene words, the systems that run them, and its drawing and checks.

    The engine's own features are plugins, and so are a game's and a mod's.
    """

    name: str
    """What errors call it."""
    _: KW_ONLY
    words: Sequence[object] = ()
    """Components, signals and actions that scenes may name. A module stands for all that it defines."""
    systems: Mapping[str, Sequence[Build]] = field(default_factory=dict)
    """By stage. They run after those of earlier plugins, and one that is listed twice is made once."""
    stages: Mapping[str, str] = field(default_factory=dict)
    """New stages, each with the stage that it runs just before."""
    passes: Sequence[type[DrawPass[Any]]] = ()
    """Draw its components, each within its phase after those of earlier plugins."""
    checks: Sequence[Check] = ()
    """Each takes a scene as it loads, and yields the problems that refuse it."""
    warnings: Sequence[Callable[[Subject], Iterable[Problem]]] = ()
    """Each yields what is legal in a scene, but surely not meant. Only `check` and the editor ask."""
    tools: Sequence[type[Any]] = ()
    """Classes of `EditorTool`, which add to the editor."""
    gives_way: bool = False
    """True lets another plugin's word replace one of its own, so that a new word here breaks no game."""


def vocabulary_of(plugins: Iterable[Plugin]) -> Vocabulary:
    """Gathers the words and the checks of some plugins. Raises UserError if two claim one word."""
    vocabulary = Vocabulary()
    for plugin in plugins:
        vocabulary.add(plugin.words, plugin.name, plugin.gives_way)
        vocabulary.checks += plugin.checks
    return vocabulary


def systems_by_stage(plugins: Sequence[Plugin]) -> dict[str, list[Build]]:
    """Puts the plugins' systems in the order that they run. Raises UserError for an unknown stage."""
    order = list(STAGES)
    for plugin in plugins:
        for stage, following in plugin.stages.items():
            if following not in order:
                raise UserError(f"the plugin '{plugin.name}': {unknown('stage', following, order)}")
            if stage not in order:
                order.insert(order.index(following), stage)
    table: dict[str, list[Build]] = {stage: [] for stage in order}
    for plugin in plugins:
        for stage, builds in plugin.systems.items():
            if builds and stage not in table:
                owner = getattr(builds[0], "__self__", builds[0])
                where = place_of(owner if callable(owner) else type(owner))
                raise UserError(f"{where}: {unknown('stage', stage, order)}")
            table.get(stage, []).extend(builds)
    return table
