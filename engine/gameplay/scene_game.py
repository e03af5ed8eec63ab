"""A whole game from a scene file and some systems."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from inspect import isclass
from pathlib import Path
from types import ModuleType
from typing import Any

from engine import actions, motion, visuals
from engine.audio.clip_maker import ClipMaker
from engine.audio.library import sounds_in
from engine.audio.mixer import Mixer
from engine.audio.recording import read_sound
from engine.component import Component
from engine.errors import UserError
from engine.gameplay import ambience, animation, follow, sound, timer
from engine.gameplay.level import Level, check_systems
from engine.input.controls import Bindings
from engine.physics import components as physics
from engine.platform.game import Game
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow
from engine.scene.loader import SceneLoader
from engine.scene.vocabulary import Vocabulary
from engine.schedule import System
from engine.ui import menu, widgets
from engine.world import World

ENGINE_WORDS = (visuals, motion, actions, widgets, menu, physics, animation, follow, sound, ambience, timer)
"""The modules whose components, signals and actions every scene of such a game may name."""


class SceneGame:
    """A game in one line: its first scene file, and its systems in the order in which they run.

    Scenes and `sounds/` are beside the Python file that makes it. They may name the engine's words, and the
    components, signals and actions that are defined or imported in that file and in the systems' files.
    """

    def __init__(
        self, scene: str | Path, *systems: type[System], title: str = "", bindings: Bindings | None = None
    ) -> None:
        check_systems(systems)
        self._maker = sys._getframe(1).f_globals
        self.folder = Path(self._maker.get("__file__", "game.py")).absolute().parent
        self.scene, self.systems, self.bindings = scene, systems, bindings
        self.title = title or Path(scene).stem.replace("-", " ").title()

    def play(self, size: tuple[int, int] = (1280, 720)) -> None:
        """Opens a window and runs until it closes. A mistake in a scene ends the program with its message."""
        # Only now, so that a game's tests need no window library or sound device.
        from engine.audio.device import Speaker
        from engine.platform.window import Window

        try:
            with ExitStack() as stack:
                loader, sounds = self._checked()  # so that no window flashes up for a scene that is refused
                mixer = Mixer(sounds)
                game = stack.enter_context(Game(stack.enter_context(Window(self.title, size)), self.bindings))
                stack.enter_context(closing(ClipMaker(mixer, sounds)))
                stack.enter_context(closing(Speaker(mixer)))
                game.run(Level(game, loader, self.scene, self.systems, mixer))
        except UserError as error:
            sys.exit(str(error))

    @contextmanager
    def test(
        self, fps: float = 60, draws: bool = False, size: tuple[int, int] = (1280, 720)
    ) -> Iterator["LevelPuppet"]:
        """Starts the game with no window or sound, for a `with`. If it `draws`, it can give an `image`."""
        loader, sounds = self._checked()
        mixer = _NotingMixer(sounds)
        with VirtualWindow(size, draws) as window, Game(window, self.bindings) as game:
            game.director.push(Level(game, loader, self.scene, self.systems, mixer))
            puppet = LevelPuppet(game, fps, mixer.heard)
            puppet.wait()
            yield puppet

    def loader(self) -> SceneLoader:
        """Loads this game's scenes, with all of its words."""
        vocabulary = Vocabulary()
        for module in (*ENGINE_WORDS, *self._own_modules()):
            vocabulary.add_module(module)
        vocabulary.names["sound"] = sounds_in(self.folder / "sounds")
        return SceneLoader(vocabulary, [self.folder])

    def _own_modules(self) -> Iterator[ModuleType]:
        # A script that is run by another is in no table of modules, so its names are taken as they stand.
        maker = ModuleType("")
        vars(maker).update(self._maker)
        for module in (maker, *_modules_of(dict(enumerate(self.systems)), System, maker)):
            yield module
            yield from _modules_of(vars(module), Component, maker)

    def _checked(self) -> tuple[SceneLoader, dict[str, Path]]:
        """The loader and the sounds. The scene is first, so a bad sound is an error at its line there."""
        loader, sounds = self.loader(), sounds_in(self.folder / "sounds")
        loader.load(self.scene)
        for file in sounds.values():
            read_sound(file)
        return loader, sounds


class _NotingMixer(Mixer):
    """Notes each sound that starts: by its id, or by its file's name."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(names)
        self.heard: list[str] = []

    def play(self, name: str, *given: Any, **named: Any) -> None:
        super().play(name, *given, **named)
        self.heard.append(Path(name).name)

    def loop(self, name: str, *given: Any, **named: Any) -> None:
        if name not in self.playing:
            self.heard.append(Path(name).name)
        super().loop(name, *given, **named)


def _modules_of(names: Mapping[Any, object], base: type, known: ModuleType) -> list[ModuleType]:
    """The other modules that define the subclasses of `base` among some names."""
    homes = (each.__module__ for each in names.values() if isclass(each) and issubclass(each, base))
    others = (home for home in homes if home != known.__name__ and not home.startswith("engine."))
    return [sys.modules[home] for home in dict.fromkeys(others) if home in sys.modules]


class LevelPuppet(Puppet):
    """Plays a `SceneGame` in a test: a `Puppet` that knows the level that is running."""

    def __init__(self, game: Game, fps: float, heard: list[str]) -> None:
        super().__init__(game, fps)
        self.heard = heard
        """The name of each sound so far, in order."""

    @property
    def level(self) -> Level:
        """Raises LookupError once the game has quit."""
        for screen in reversed(self.game.director.screens):
            if isinstance(screen, Level):
                return screen
        raise LookupError("no level is running")

    @property
    def world(self) -> World:
        return self.level.world
