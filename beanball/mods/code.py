"""Loading the components and systems: the game's special balls, and all that the named mods bring."""

import importlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, field, fields, replace
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, get_args

import components.balls
import systems.balls
from beanball.mods.blame import blame
from beanball.mods.hook_guard import guard
from beanball.mods.imports import OWN_FOLDERS, importing_afresh, python_files, set_import_order
from beanball.mods.saves import mod_files, stamps_of
from components.balls import SpecialBall
from engine import Component, Plugin, System, UserError, place_of, to_id
from engine.files.cache import Stamp
from engine.plugin import Build
from engine.scene.vocabulary import words_in
from systems import HookSystem
from systems.balls import BallSystem

T = TypeVar("T")

_RESERVED = frozenset(
    "anti-gravity bouncer fire ghost headwind heavy ice money sticky super-fast tailwind warp wiffle".split()  # noqa: SIM905
)
"""The game's other balls give way to a mod's of the same id, so adding one to the game breaks no mod."""


@dataclass
class Code:
    """The classes that were loaded."""

    balls: dict[str, BallSystem[Any]] = field(default_factory=dict)
    """Each special ball's system, holding its component's defaults, by id."""
    owners: dict[str, Path] = field(default_factory=dict)
    """The mod of each ball that is not the game's own."""
    hook_systems: dict[type[Component], type[HookSystem[Any]]] = field(default_factory=dict)
    """The mods' other systems with hooks, by their component."""
    systems: list[type[System]] = field(default_factory=list)
    """Every system of the mods that is not a ball's, in the order of their files."""
    components: list[type[Component]] = field(default_factory=list)
    """Every component of the mods that is not a ball."""
    plugins: list[Plugin] = field(default_factory=list)
    """The special balls as one plugin, and then each mod's: its words and systems, and any that it writes."""
    stamps: dict[Path, Stamp] = field(default_factory=dict)
    """The mods' Python and scenes, as they were just before the load."""

    @property
    def modded(self) -> bool:
        """Whether any of it is a mod's, and may run in a round."""
        return bool(self.owners or self.systems or self.components)


def load_code(mods: Sequence[Path]) -> Code:
    """Imports the special balls and the mods' Python. Raises UserError, at the line, for a bad file."""
    stamps = stamps_of(mod_files(mods))
    with importing_afresh(mods):
        return replace(_load_code(mods), stamps=stamps)


def _load_code(mods: Sequence[Path]) -> Code:
    balls, others = _ball_files(mods), _other_files(mods)
    code = Code(owners={name: mod for name, (mod, _) in balls.items() if mod})
    ball_modules: dict[str, ModuleType] = {}  # since the next mod's turn may take one out of `sys.modules`
    for mod in (None, *mods):
        set_import_order(mod, mods)
        modules, known = [], len(code.systems)
        for package, file in (each[1:] for each in others if each[0] == mod):
            with _blaming(file):
                modules.append(importlib.import_module(f"{package.__name__}.{file.stem}"))
                _load_other(code, modules[-1])
        for name, file in ((name, file) for name, (owner, file) in balls.items() if owner == mod):
            with _blaming(file):
                code.balls[name] = _load_ball(file)
                ball_modules[name] = sys.modules[type(code.balls[name].ball).__module__]
        if mod:
            own = (code.balls[name] for name, owner in code.owners.items() if owner == mod)
            code.plugins += _plugins_of(mod, modules, code.systems[known:], own)
    code.balls = dict(sorted(code.balls.items()))
    # It gives way, since a ball that is named like another word can still play by its id.
    words = [ball_modules[name] for name in code.balls]
    running = _by_stage((type(each), each.within) for each in code.balls.values() if each.runs_in_a_world)
    code.plugins.insert(0, Plugin("the special balls", words=words, systems=running, gives_way=True))
    return code


def _plugins_of(
    mod: Path, modules: list[ModuleType], kinds: list[type[System]], balls: Iterable[BallSystem[Any]]
) -> list[Plugin]:
    """Gathers those that a mod has written, after one that holds all of its other words and systems."""
    written = [found for module in modules for found in vars(module).values() if isinstance(found, Plugin)]
    listed = {build for plugin in written for builds in plugin.systems.values() for build in builds}
    builds = [
        (kind, kind.of if issubclass(kind, HookSystem) else kind) for kind in kinds if kind not in listed
    ]
    beside_balls = [
        word
        for ball in (type(each.ball) for each in balls)
        for word in words_in(sys.modules[ball.__module__])
        if word is not ball
    ]
    rest = Plugin(f"the mod {mod.name}", words=[*modules, *beside_balls], systems=_by_stage(builds))
    return [rest, *dict.fromkeys(written)]


def _by_stage(builds: Iterable[tuple[type[System], Build]]) -> dict[str, list[Build]]:
    staged: dict[str, list[Build]] = {}
    for kind, build in builds:
        if not isinstance(stage := getattr(kind, "stage", None), str):
            raise UserError(
                f'{place_of(kind)}: {kind.__name__} must say which stage it runs in, as in stage = "scenery"'
            )
        staged.setdefault(stage, []).append(build)
    return staged


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise blame(error, f"{file}:1") from error


def _ball_files(mods: Sequence[Path]) -> dict[str, tuple[Path | None, Path]]:
    """Each ball's mod and its system's file, by id."""
    found: dict[str, tuple[Path | None, Path]] = {}
    for mod in (None, *mods):
        data, behaviour = (
            {file.stem: file for file in python_files(package, mod)}
            for package in (components.balls, systems.balls)
        )
        for stem, file in (data | behaviour).items():
            _check_name(file)
            owner, taken = found.get(name := to_id(stem), (None, None))
            if taken and (owner or name in _RESERVED):
                raise UserError(f"{file}:1: the ball id '{name}' is already taken by {taken}")
            if stem not in data or stem not in behaviour:
                lacking = "systems" if stem in data else "components"
                raise UserError(f"{file}:1: this ball also needs {lacking}/balls/{file.name}")
            found[name] = mod, file
    return found


def _other_files(mods: Sequence[Path]) -> list[tuple[Path, ModuleType, Path]]:
    found = [
        (mod, part, file)
        for mod in mods
        for part in (components, systems)
        for file in python_files(part, mod)
    ]
    for _, package, file in found:
        _check_name(file)
        if any((OWN_FOLDERS[package] / name).exists() for name in (file.name, file.stem)):
            raise UserError(
                f"{file}:1: the game has a {package.__name__}.{file.stem} of its own; rename this file"
            )
    return found


def _check_name(file: Path) -> None:
    if not file.stem.isidentifier():
        raise UserError(f"{file}:1: a Python file's name takes only letters, digits and underscores")


def _load_ball(file: Path) -> BallSystem[Any]:
    data, behaviour = (
        importlib.import_module(f"{part}.balls.{file.stem}") for part in ("components", "systems")
    )
    kind: Any = _the_one(data, SpecialBall)
    for each in fields(kind):
        if each.default is MISSING and each.default_factory is MISSING:
            raise UserError(
                f"{place_of(kind)}: {kind.__name__}.{each.name} needs a type and a default, "
                f"written '{each.name}: TYPE = VALUE'"
            )
    system = _the_one(behaviour, BallSystem)
    guard(system)
    return system(kind())


def _load_other(code: Code, module: ModuleType) -> None:
    for kind in _defined_in(module, Component):
        if issubclass(kind, SpecialBall):
            raise UserError(f"{place_of(kind)}: a special ball's file goes in components/balls/")
        _refuse_untyped(kind)
        code.components.append(kind)
    for system in _defined_in(module, System):
        if issubclass(system, BallSystem):
            raise UserError(f"{place_of(system)}: a special ball's system goes in systems/balls/")
        code.systems.append(system)
        if issubclass(system, HookSystem):
            guard(system)
            if (first := code.hook_systems.setdefault(_component_of(system), system)) is not system:
                raise UserError(f"{place_of(system)}: its component already has hooks, in {first.__name__}")


def _refuse_untyped(kind: type[Component]) -> None:
    for name, value in dict(vars(kind)).items():
        typed = name in kind.__annotations__ or name.startswith("_") or hasattr(Component, name)
        if not typed and isinstance(value, int | float | str | tuple | list):
            raise UserError(
                f"{place_of(kind)}: {kind.__name__}.{name} needs a type: '{name}: TYPE = {value!r}'"
            )


def _component_of(system: type[HookSystem[Any]]) -> type[Component]:
    named = (kind for base in getattr(system, "__orig_bases__", ()) for kind in get_args(base))
    kind = next((each for each in named if isinstance(each, type) and issubclass(each, Component)), None)
    if kind is None:
        raise UserError(f"{place_of(system)}: name its component, as in 'class FanSystem(HookSystem[Fan])'")
    return kind


def _defined_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return list(dict.fromkeys(e for e in classes if issubclass(e, base) and e.__module__ == module.__name__))


def _the_one(module: ModuleType, base: type[T]) -> type[T]:
    found = _defined_in(module, base)
    if len(found) != 1:
        raise UserError(
            f"{module.__file__}:1: expected one subclass of {base.__name__} here, found {len(found)}"
        )
    return found[0]
