"""Takes up a mod's saves in a running game, and goes back to an earlier version when one is broken."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from beanball.app.shell import App
from beanball.content import Content
from beanball.mods.blame import blaming_mods
from beanball.mods.saves import mod_files, stamps_of
from engine import UserError
from engine.audio.clip import is_recording
from engine.files.cache import stamp
from engine.files.paths import YAML
from engine.scene.reader import with_unsaved

_POLL_S = 0.1
_KEPT_VERSIONS = 6
_MOST_LINES, _LONGEST_LINE = 6, 240

Start = Callable[[Content], None]
"""Starts the coming pitch with some content. Raises UserError if it cannot."""


class _Version(NamedTuple):
    content: Content
    texts: dict[Path, bytes]
    """Its scenes as they were saved, since a round reads some of them only when it needs them."""


class ModReloader:
    """Keeps the versions of the named mods that one game has played with. The last is in play."""

    def __init__(self, app: App, content: Content) -> None:
        self._app, self._seen, self._due = app, content.code.stamps, 0.0
        self._versions = [_version_of(content)]

    def as_loaded(self) -> AbstractContextManager[None]:
        """Within it, the mods' scenes read as they did for the version in play."""
        return with_unsaved(self._versions[-1].texts)

    def take_saves(self, now: float, start: Start) -> None:
        """Starts the pitch afresh if a file was saved. If the save is broken, it shows why instead."""
        if now < self._due:
            return
        old = self._versions[-1].content
        before, self._seen, self._due = self._seen, stamps_of(mod_files(old.mods)), now + _POLL_S
        if not (saved := sorted({file for file, _ in before.items() ^ self._seen.items()})):
            return
        try:
            content = _loaded_again(old)
            if any(is_recording(file) or "sounds" in file.parts[-2:] for file in saved):
                self._app.sound.use(content.library.folders, edited=True)
        except UserError as error:
            self._show(error)
            return
        self._versions.append(_version_of(content))
        del self._versions[1 : -_KEPT_VERSIONS + 1]
        try:
            self._start(start)
        except UserError as error:
            self.fall_back(error, start)
        else:
            self._app.notices.pin(None)
            self._app.notices.flash(f"Reloaded {saved[0].name}")

    def fall_back(self, error: UserError, start: Start) -> None:
        """Gives up the version in play, which caused the error. Raises that if no earlier one starts."""
        while len(self._versions) > 1:
            self._versions.pop()
            with suppress(UserError):
                self._start(start)
                self._show(error)
                return
        raise error

    def _start(self, start: Start) -> None:
        content = self._versions[-1].content
        start(content)
        self._app.content = content.library

    def _show(self, error: UserError) -> None:
        print(error, file=sys.stderr)
        text = str(error)
        for mod in self._versions[-1].content.mods:
            text = text.replace(str(mod), mod.name)
        lines = [line[:_LONGEST_LINE] for line in text.splitlines()[:_MOST_LINES]]
        self._app.notices.pin("\n".join(["Still playing the last good save.", *lines]))


@blaming_mods()
def _loaded_again(old: Content) -> Content:
    content = Content(old.library.options).using(pack.id for pack in old.packs)
    for ball in content.code.owners:
        content.ball_scene(ball)
    return content


def _version_of(content: Content) -> _Version:
    texts = {}
    for file, loaded in content.code.stamps.items():
        if file.suffix.lower() in (*YAML, ".csv", ".tsv") and stamp(file) == loaded:
            with suppress(OSError):
                texts[file] = file.read_bytes()
    return _Version(content, texts)
