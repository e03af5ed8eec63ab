"""Mistakes in scene files, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import UserError
from engine.scene.source import Origin

Chain = tuple[Origin, ...]
"""The `instance` and `extends` lines that led to a file, outermost first."""


@dataclass(frozen=True)
class Problem:
    """One mistake. However many instances or fields it reaches, it is the same problem."""

    origin: Origin
    cause: str
    subject: str = field(default="", compare=False)
    """The path of the field that it is in, if it is in one."""
    chain: Chain = field(default=(), compare=False)

    @property
    def message(self) -> str:
        return f"{self.subject}: {self.cause}" if self.subject else self.cause

    def __str__(self) -> str:
        steps = "".join(f"\n    reached from {step}" for step in reversed(self.chain))
        return f"{self.origin}: {self.message}{steps}"


class SceneError(UserError):
    """Everything that is wrong with a scene, in order of file and line."""

    def __init__(self, problems: Iterable[Problem], files: Iterable[Path] = ()) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.origin)
        self.files = tuple(files)
        """The files that were read or looked for. Saving one of them may mend the scene."""
        super().__init__("\n".join(map(str, self.problems)))


def refusal(origin: Origin, message: str) -> SceneError:
    """An error with one problem."""
    return SceneError([Problem(origin, message)])
