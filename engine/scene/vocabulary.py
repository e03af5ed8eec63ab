"""The names that scenes may use."""

from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from engine.component import Component
from engine.ecs.signals import Signal
from engine.errors import UserError, place_of
from engine.scene.action import Action
from engine.scene.entity import Place
from engine.scene.guide import Guide
from engine.scene.local_events import event_place
from engine.scene.problems import Problem
from engine.scene.scene import Scene
from engine.transform import Transform

Check = Callable[[Scene], Iterable[Problem]]


class Vocabulary:
    """Lists the components, signals and actions that scenes may name.

    A scene can name only what is here, which is why loading one never runs its author's code.
    """

    def __init__(self) -> None:
        self.components: dict[str, type[Component]] = {"Transform": Transform}
        self.signals: dict[str, Signal[Any]] = {}
        self.actions: dict[str, Action[...]] = {}
        self.places: dict[str, Place] = {"event": event_place}
        """What a connection's `at` may name."""
        self.names: dict[str, Collection[str]] = {}
        """The ids that `one_of(kind)` accepts. A kind that is not here accepts any."""
        self.guides: dict[type, Callable[[Any], Guide]] = {}
        """How to follow an entity that has a component of this type."""
        self.checks: list[Check] = []
        """What every whole scene must pass as it loads."""
        self._replaced: dict[str, type[Component]] = {}
        self._home: Path | None = None
        self._owners: dict[tuple[str, str], str] = {("components", "Transform"): "the engine"}

    def add(self, words: Iterable[object], owner: str, gives_way: bool = False) -> None:
        """Adds components, signals, actions, and modules of them. Raises UserError if a name is taken.

        Words that are added with `gives_way` yield to anyone else's of the same name.
        """
        for given in words:
            for word in words_in(given) if isinstance(given, ModuleType) else (given,):
                kind, name = _filed_under(word, owner)
                known, taken_by = getattr(self, kind), self._owners.get((kind, name))
                if gives_way:
                    known.setdefault(name, word)
                elif taken_by is None:
                    if kind == "components" and known.get(name, word) is not word:
                        self._replaced[name] = known[name]
                    known[name], self._owners[kind, name] = word, owner
                elif known[name] != word:
                    raise UserError(f"{_place(word, given, owner)}: the name '{name}' is taken by {taken_by}")

    def keep_meanings_in(self, folder: Path) -> None:
        """Lets the scenes in a folder go on meaning the components that have given way to others.

        Any scene can name those as `builtin.NAME`.
        """
        self._home = folder.resolve()
        self.components |= {f"builtin.{name}": kind for name, kind in self._replaced.items()}

    def meant(self, name: str, file: Path) -> str:
        """Gives the key in `components` that a name has in one file."""
        kept = name in self._replaced and self._home and file.resolve().is_relative_to(self._home)
        return f"builtin.{name}" if kept else name

    def add_module(self, module: ModuleType) -> None:
        """Adds the words that a module defines. The engine's give way to a game's."""
        self.add([module], module.__name__, gives_way=module.__name__.startswith("engine."))


def is_word(found: object) -> bool:
    """Whether a scene could name it."""
    if isinstance(found, type):
        return issubclass(found, Component) and found.authored and found is not Component
    return isinstance(found, Signal | Action)


def words_in(module: ModuleType) -> Iterator[Any]:
    """Yields the components that a module defines, and its signals and actions."""
    for name, found in vars(module).items():
        defined_here = not isinstance(found, type) or found.__module__ == module.__name__
        if not name.startswith("_") and is_word(found) and defined_here:
            yield found


def _filed_under(word: Any, owner: str) -> tuple[str, str]:
    if not is_word(word):
        raise UserError(f"{owner}: a scene word is a component's class, a signal or an action, not {word!r}")
    if isinstance(word, type):
        return "components", word.__name__
    return "signals" if isinstance(word, Signal) else "actions", word.name


def _place(word: object, given: object, owner: str) -> str:
    if isinstance(word, Signal):
        return f"{given.__file__}:1" if isinstance(given, ModuleType) else owner
    return place_of(word.run if isinstance(word, Action) else word)
