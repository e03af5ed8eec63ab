"""What a test plays a `SceneGame` through."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from engine.audio.mixer import Mixer
from engine.gameplay.level import Level
from engine.platform.game import Game
from engine.platform.puppet import Puppet
from engine.world import World


class LevelPuppet(Puppet):
    """Plays a `SceneGame` in a test: a `Puppet` that knows the level that is running."""

    def __init__(self, game: Game, fps: float, heard: list[str]) -> None:
        super().__init__(game, fps)
        self.heard = heard
        """The name of each sound so far, in order."""

    @property
    def level(self) -> Level:
        """The level that is being played. Raises LookupError once the game has quit."""
        for screen in reversed(self.game.director.screens):
            if isinstance(screen, Level):
                return screen
        raise LookupError("no level is running")

    @property
    def world(self) -> World:
        return self.level.world


class NotingMixer(Mixer):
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
