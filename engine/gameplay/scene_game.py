"""A whole game from a scene file and some systems.

The renderer and the sound are imported late, so that most of that is done while the window opens.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from importlib import import_module
from inspect import isclass
from pathlib import Path
from typing import TYPE_CHECKING

from engine.audio.library import sounds_in
from engine.audio.mixer import Mixer
from engine.audio.subprocesses import run_if_child
from engine.errors import UserError
from engine.files.kept import quick_imports
from engine.files.paths import GAME_FOLDERS, user_folder
from engine.files.saved import SavedValues
from engine.gameplay.game_folder import at_its_line, load_alone, scenes_in
from engine.gameplay.level import DEFAULT_PLUGINS, Level, check_systems
from engine.input.controls import Bindings
from engine.physics import Body, RigidBody, has_physics
from engine.platform.garbage import Collector
from engine.plugin import Plugin, vocabulary_of
from engine.render.quality import chosen_quality
from engine.scene.loader import SceneLoader
from engine.scene.problems import Problem, SceneError
from engine.scene.vocabulary import is_word
from engine.schedule import System
from engine.values import to_id

if TYPE_CHECKING:
    from engine.gameplay.level_puppet import LevelPuppet
    from engine.gameplay.reloading import ReloadingLoader
    from engine.platform.game import Game

PLAY_HOOK = ContextVar[Callable[["SceneGame"], None] | None]("play_hook", default=None)
"""Called in place of `play`, while a tool loads a script only to learn what its game is."""


class SceneGame:
    """A game in one line: its first scene file, and its systems in the order in which they run.

    Scenes and `sounds/` are beside the Python file that makes it. They may name the engine's words, and the
    components, signals and actions that are defined or imported in that file and in the systems' files.
    `plugins` add whole features, such as a component that is drawn by a shader of its own.
    `quality` is `low`, `medium`, `high` or `auto`. `title` also names the file that keeps `level.saved`.
    """

    def __init__(
        self,
        scene: str | Path,
        *systems: type[System],
        title: str = "",
        bindings: Bindings | None = None,
        plugins: Sequence[Plugin] = (),
        quality: str = "auto",
    ) -> None:
        check_systems(systems)
        self.quality = chosen_quality(quality)
        # Python tells which file is making the game in no other way, and naming it would be a chore.
        maker = sys._getframe(1).f_globals
        files = (sys.modules[each.__module__] for each in systems if each.__module__ in sys.modules)
        self._namespaces = [maker, *map(vars, files)]
        self._added = plugins
        self.script = Path(maker.get("__file__", "game.py")).absolute()
        self.folder = self.script.parent
        GAME_FOLDERS[:] = [self.folder]
        self.scene, self.systems, self.bindings = scene, systems, bindings
        self.title = title or Path(scene).stem.replace("-", " ").title()
        self.titled = bool(title)
        """Whether it was given a title. Without one, other games may well have the same."""

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        """The engine's, those that it was given, and one that holds the words of its Python files."""
        return *DEFAULT_PLUGINS, *self._added, Plugin(self.title, words=_words_among(self._namespaces))

    @property
    def source(self) -> str:
        """The text of its script and of its systems' files."""
        files = {Path(each["__file__"]) for each in self._namespaces if each.get("__file__")}
        return "\n".join(file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file())

    @property
    def save_file(self) -> Path:
        """The file in the user folder that keeps `level.saved`. It is named after the title."""
        name = self.title if self.titled else f"{self.folder.name} {self.title}"
        name = re.sub(r"[^\w-]", lambda found: f"%{ord(found[0]):02x}", to_id(name))
        return user_folder() / "own-games" / f"game-{name[:60]}.json"

    def play(self, size: tuple[int, int] = (1280, 720)) -> None:
        """Opens a window and runs until it closes. A saved scene is reloaded.

        A mistake in any scene at the start ends the program with its message.
        """
        if hook := PLAY_HOOK.get():
            return hook(self)
        run_if_child()  # in a game that was frozen by hand
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every package's metadata
        try:
            with ExitStack() as stack:
                stack.enter_context(Collector())
                with quick_imports():
                    from engine.platform.window_creation import while_window_opens

                    # First, so that no window flashes up for a scene that is refused.
                    loader, sounds = while_window_opens(self._made_ready, self.title, size)
                    from engine.gameplay.reloading import ReloadingGame
                    from engine.platform.window import Window
                mixer = Mixer(sounds)
                window = stack.enter_context(Window(self.title, size))
                game = stack.enter_context(ReloadingGame(window, self.bindings, loader, self.quality))
                game.saved = SavedValues(self.save_file)
                game.director.push(self.level(game, loader, mixer))
                game.frame()  # before the sound, which is slow to start
                stack.enter_context(playing_aloud(mixer, sounds))
                game.run()
        except UserError as error:
            sys.exit(at_its_line(error, self.script))

    @contextmanager
    def test(
        self,
        fps: float = 60,
        draws: bool = False,
        size: tuple[int, int] = (1280, 720),
        save_file: Path | None = None,
    ) -> Iterator[LevelPuppet]:
        """Starts the game with no window or sound, for a `with`. If it `draws`, it can give an `image`.

        It never touches the player's saved file: `level.saved` starts empty, unless `save_file` is given.
        """
        from engine.gameplay.level_puppet import LevelPuppet, NotingMixer
        from engine.gameplay.reloading import ReloadingGame
        from engine.platform.virtual import VirtualWindow

        loader, sounds = self._checked()
        mixer = NotingMixer(sounds)
        with (
            VirtualWindow(size, draws) as window,
            ReloadingGame(window, self.bindings, loader, self.quality) as game,
        ):
            game.saved = SavedValues(save_file)
            game.director.push(self.level(game, loader, mixer))
            puppet = LevelPuppet(game, fps, mixer.heard)
            puppet.wait()
            yield puppet

    def loader(self) -> SceneLoader:
        """Loads this game's scenes, with all of its words."""
        GAME_FOLDERS[:] = [self.folder]
        vocabulary = vocabulary_of(self.plugins)
        vocabulary.names["sound"] = sounds_in(self.folder / "sounds")
        return SceneLoader(vocabulary, [self.folder])

    def level(self, game: Game, loader: SceneLoader, mixer: Mixer) -> Level:
        """Makes its first level."""
        return Level(game, loader, self.scene, self.systems, mixer, plugins=self.plugins)

    def scene_files(self, loader: SceneLoader) -> list[Path]:
        """Lists its scenes, the first one first. A part that only loads inside another is left out."""
        source, first = self.source, (self.folder / self.scene).resolve()
        found = scenes_in(self.folder, self.script, source, loader.vocabulary.components)
        uses: dict[Path, Sequence[Path]] = {}
        broken = set()
        for file in (first, *found):
            try:
                uses[file] = loader.load(file).files
            except SceneError as error:
                uses[file] = error.files
                broken |= {file} if file != first and file.name not in source else set()
        parts = {file for file in broken for other in uses if file in uses[other] and other not in uses[file]}
        return [file for file in uses if file not in parts]

    def _made_ready(self) -> tuple[ReloadingLoader, dict[str, Path]]:
        """Gives what `_checked` does, and imports what the first frame will need."""
        loader, sounds = self._checked()
        import_module("engine.platform.window")
        entities = loader.load(self.scene).root.walk()
        if has_physics() and any(each.components.keys() & {Body, RigidBody} for each in entities):
            import_module("engine.physics.rapier.simulation")
        return loader, sounds

    def _checked(self) -> tuple[ReloadingLoader, dict[str, Path]]:
        """Gives the loader and the sounds. Scenes come first, so that a bad sound is an error at its line."""
        from engine.audio.recording import read_sound
        from engine.gameplay.reloading import ReloadingLoader

        loader, sounds = ReloadingLoader(self.loader()), sounds_in(self.folder / "sounds")
        problems: list[Problem] = []
        for index, file in enumerate(self.scene_files(loader)):
            try:
                load_alone(loader, file) if index else loader.load(self.scene)
            except SceneError as error:
                problems += error.problems
        if problems:
            raise SceneError(problems)
        for file in sounds.values():
            read_sound(file)
        loader.used.clear()
        return loader, sounds


@contextmanager
def playing_aloud(mixer: Mixer, sounds: Mapping[str, Path]) -> Iterator[None]:
    """Makes a mixer's clips, and plays it on the sound device."""
    from engine.audio.clip_maker import ClipMaker
    from engine.audio.device import Speaker

    with closing(ClipMaker(mixer, sounds)), closing(Speaker(mixer)):
        yield


def _words_among(namespaces: Iterable[Mapping[str, object]]) -> list[object]:
    """Lists the game's own components, and the signals and actions, that some files define or import."""
    words = (each for names in namespaces for name, each in names.items() if is_word(each) and name[0] != "_")
    return [each for each in words if not (isclass(each) and each.__module__.startswith("engine."))]
