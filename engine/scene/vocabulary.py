"""The names that scenes may use."""

from collections.abc import Callable, Collection
from types import ModuleType
from typing import Any

from engine.component import Component
from engine.errors import UserError
from engine.scene.action import Action
from engine.scene.guide import Guide
from engine.signals import Signal
from engine.transform import Transform


class Vocabulary:
    """Lists the components, signals and actions that scenes may name.

    A scene can name only what is here, which is why loading one never runs its author's code.
    """

    def __init__(self) -> None:
        self.components: dict[str, type[Component]] = {"Transform": Transform}
        self.signals: dict[str, Signal[Any]] = {}
        self.actions: dict[str, Action[...]] = {}
        self.names: dict[str, Collection[str]] = {}
        """The ids that `one_of(kind)` accepts. A kind that is not here accepts any."""
        self.guides: dict[type, Callable[[Any], Guide]] = {}
        """How to follow an entity that has a component of this type."""

    def add_module(self, module: ModuleType) -> None:
        """Adds the authored components that a module defines, and its signals and actions.

        Raises UserError if one of their names already means something else. But a word of the engine's gives
        way to a game's own, so that a new one in the engine breaks no game.
        """
        for name, found in vars(module).items():
            if name.startswith("_"):
                continue
            if isinstance(found, Signal):
                _add(self.signals, found.name, found, module)
            elif isinstance(found, Action):
                _add(self.actions, found.name, found, module)
            elif _is_authored(found) and found.__module__ == module.__name__:
                _add(self.components, found.__name__, found, module)


def _is_authored(found: object) -> bool:
    return isinstance(found, type) and issubclass(found, Component) and found.authored


def _is_the_engines(found: object) -> bool:
    definition = found.run if isinstance(found, Action) else found
    return not isinstance(found, Signal) and definition.__module__.startswith("engine.")


def _add(known: dict[str, Any], name: str, found: object, module: ModuleType) -> None:
    first = known.setdefault(name, found)
    if _is_the_engines(first) != _is_the_engines(found):
        known[name] = found if _is_the_engines(first) else first
    elif first != found:
        raise UserError(f"{module.__name__} defines '{name}', but that name is taken")
