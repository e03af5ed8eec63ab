"""Batting in the open park, and hearing it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol, cast

from beanball.app.shell import App
from beanball.content import Content
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.workshop.editor.park_preview import ParkPreview
from components.signals import HOME_RUN
from engine import EditorCommand, EditorTool, Signal, UserError
from engine.audio.clip import is_recording

_PLAY = [[(24, 12), (88, 50), (24, 88), (24, 12)]]


class _HasContent(Protocol):
    content: Content


class DerbyTool(EditorTool):
    """Gives a tool of the derby's the application, and its content as last read."""

    @property
    def app(self) -> App:
        return cast("App", self.editor.game)

    @property
    def content(self) -> Content:
        return cast("_HasContent", self.editor.live.project).content

    def is_park(self) -> bool:
        return isinstance(self.editor.live.preview, ParkPreview)


class BatTool(DerbyTool):
    """Plays a round in the park, and gives the scene the player's sound and settings."""

    def commands(self) -> list[EditorCommand]:
        hint = "Bats in this park. Quitting comes back here."
        return [
            EditorCommand("Bat", "b f5", self._bat, hint, "run", self.is_park, icon=_PLAY),
            EditorCommand("Cheer", "h", self._cheer, "Plays the scene's reaction to a home run."),
        ]

    def saved(self, files: Sequence[Path]) -> None:
        if any(is_recording(file) or "sounds" in file.parts[-2:] for file in files):
            self.app.sound.use(self.content.folders, edited=True)

    def loaded(self) -> None:
        preview = self.editor.live.preview
        preview.world.root.add(self.app.preferences)
        preview.level.play_through(self.app.sound.mixer, preview.scene)
        self.resumed()

    def resumed(self) -> None:
        self.app.content = self.content

    def _cheer(self) -> None:
        self.editor.switches["pause"] = False
        if isinstance(preview := self.editor.live.preview, ParkPreview):
            preview.has_played = True
        preview.world.signals.emit(Signal[None](HOME_RUN.name), None)

    def _bat(self) -> None:
        app, live = self.app, self.editor.live
        if live.error is not None:
            raise UserError("Mend the park first: the round would read its files as they are now.")
        app.content = Content(self.content.options)  # An old one remembers the park as it was.
        app.director.push(Flow(app, cage(app.content, app.profile, park=live.file), card=False))
