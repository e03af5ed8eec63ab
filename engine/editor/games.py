"""Editing the scenes of a `SceneGame`, and playing it from the editor."""

import traceback
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from engine import Camera, Game, Level, Mixer, Plugin, SceneGame, UserError, VirtualWindow
from engine.audio.library import sounds_in
from engine.editor.document.live import LiveScene
from engine.editor.document.project import Project, has_any
from engine.editor.editor import Editor, EditorTool
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.screen import EditorScreen
from engine.gameplay.scene_game import playing_aloud
from engine.tools.games import load_game, python_files


class GameProject(Project):
    """Opens a `SceneGame` to the editor."""

    def __init__(self, game: SceneGame) -> None:
        super().__init__(game.loader(), (*game.plugins, Plugin("play", tools=[PlayTool])))
        self.game = game

    def reread(self) -> Project:
        return GameProject(load_game(self.game.script))

    def watched(self) -> Iterator[Path]:
        yield from (*super().watched(), *python_files(self.game))


class PlayTool(EditorTool):
    """Plays the open scene or, if that has no camera, the game from its start."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._sound = ExitStack()

    def commands(self) -> list[EditorCommand]:
        return [EditorCommand("Play", "f5", self._play, "Plays the game. Esc comes back here.", "run")]

    def resumed(self) -> None:
        self._sound.close()

    close = resumed

    def _play(self) -> None:
        live, host = self.editor.live, self.editor.game
        assert isinstance(live.project, GameProject)
        if live.error is not None:
            raise UserError("Mend the scene first: the game would read its files as they are now.")
        game = live.project.game
        scene = live.file if has_any(live.preview.scene.root, Camera) else game.scene
        mixer = Mixer(sounds := sounds_in(game.folder / "sounds"))
        host.input.bind(game.bindings or {})
        try:
            host.director.push(Level(host, game.loader(), scene, game.systems, mixer, plugins=game.plugins))
        except Exception as error:
            raise UserError(_stopped_by(error)) from None
        host.input.start_frame()  # The game must not answer the click that started it.
        if not isinstance(host.window, VirtualWindow):
            self._sound.enter_context(playing_aloud(mixer, sounds))


class EditorLoop(Game):
    """Runs the editor and the game that is played from it. Quitting that, or an error in it, comes back."""

    def quit(self) -> None:
        self.director.reset(*(each for each in self.director.screens if isinstance(each, EditorScreen)))

    def update(self) -> None:
        try:
            super().update()
        except Exception as error:
            playing = self.director.top
            self.quit()
            if not isinstance(screen := self.director.top, EditorScreen) or screen is playing:
                raise
            screen.editor.say(_stopped_by(error), True)


def _stopped_by(error: Exception) -> str:
    """Prints a game's error and words it. An edit may well have taken away what its Python looks for."""
    traceback.print_exc(limit=0 if isinstance(error, UserError) else None)
    return f"The game stopped. {type(error).__name__}: {error}"


def edit_game(game: SceneGame, file: Path) -> None:
    """Opens one of a game's scenes in a window, until that is closed. Raises UserError."""
    from engine import Window

    live = LiveScene(GameProject(game), file)  # first, so that no window flashes up for a broken scene
    with Window(f"{file.name} - {game.title}", (1280, 720)) as window, EditorLoop(window) as loop:
        loop.run(EditorScreen(loop, live))
