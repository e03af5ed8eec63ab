"""The other scenes that an edit of the open file can affect."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from engine import Problem, Scene, SceneError, UserError
from engine.editor.writing.history import Change
from engine.scene.reader import with_unsaved


class Dependents:
    """Finds, among `files`, those that may extend or instance the open one, directly or through others.

    It goes by the file names in their text, which is quick and errs on the side of too many.
    """

    def __init__(self, file: Path, files: Iterable[Path], load: Callable[[Path], Scene]) -> None:
        self.load = load
        self._texts: dict[Path, str] = {}
        for each in files:
            with suppress(OSError):
                self._texts[each] = _folded(each.read_bytes().decode(errors="replace"))
        found = [file]
        for each in found:
            found += [other for other in self.containing(each.name) if other not in found]
        self.users = found[1:]

    def containing(self, text: str) -> list[Path]:
        return [file for file, whole in self._texts.items() if _folded(text) in whole]

    def check(self, change: Change) -> None:
        """Refuses a change that gives one of the `users` a new problem, with UserError."""
        for file in self.users:
            if problems := self._problems(file, change.after):
                old = self._problems(file, {})
                if len(problems) > len(old):
                    causes = {each.cause for each in old}
                    new = next((each for each in problems if each.cause not in causes), problems[0])
                    place = f"{new.origin.file.name}:{new.origin.line}"
                    raise UserError(f"it would break {file.name}. {place}: {new.message}")

    def _problems(self, file: Path, contents: Mapping[Path, bytes]) -> list[Problem]:
        try:
            with with_unsaved(contents):
                self.load(file)
        except SceneError as error:
            return error.problems
        return []


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
