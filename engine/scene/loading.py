"""What the steps of one load share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.scene.files import Files
from engine.scene.problems import Chain, Problem, SceneError, refusal
from engine.scene.reader import read
from engine.scene.source import Origin, Value
from engine.scene.validation import validate
from engine.scene.vocabulary import Vocabulary


class Loading:
    """Reads and validates, noting each problem and carrying on, so that an author sees them all at once."""

    def __init__(self, vocabulary: Vocabulary, search: Sequence[Path]) -> None:
        self.vocabulary = vocabulary
        self.search = search
        self.files = Files(search)
        self._context = {"names": vocabulary.names, "files": self.files}
        self._problems: dict[Problem, None] = {}
        self._silenced: set[Origin] = set()
        self.documents: dict[Path, Value | None] = {}
        """What each YAML file said."""
        self._validated: dict[tuple[Value, Any], Any] = {}

    def start(self, name: str | Path) -> Path:
        """Finds the first file. Raises SceneError if it is not there."""
        try:
            return self.files.find(str(name.absolute() if isinstance(name, Path) else name))
        except ValueError as error:
            raise refusal(Origin(Path(name)), str(error)) from None

    def read(self, file: Path, chain: Chain = ()) -> Value | None:
        """A file's content, or None if it can't be read."""
        if file not in self.documents:
            try:
                self.documents[file], problems = read(file)
            except SceneError as error:
                self.documents[file], problems = None, tuple(error.problems)
            self._note(problems, chain)
        return self.documents[file]

    def validate(self, value: Value, kind: Any, label: str = "", chain: Chain = ()) -> Any:
        """The value as a `kind`, or None if it has problems. Equal calls share one result."""
        if (value, kind) not in self._validated:
            try:
                self._validated[value, kind] = validate(value, kind, self._context, label)
            except SceneError as error:
                self._validated[value, kind] = None
                self._note(error.problems, chain)
        return self._validated[value, kind]

    def report(self, origin: Origin, message: str, chain: Chain = ()) -> None:
        self._note([Problem(origin, message)], chain)

    def silence(self, origin: Origin) -> None:
        """Drops later problems with a value that was misread, since they only follow from that."""
        self._silenced.add(origin)

    def mapping(self, value: Value, what: str, chain: Chain) -> dict[str, Value]:
        """The entries of what must be a mapping, or empty."""
        if not isinstance(value.data, dict | None):
            self.report(value.origin, f"{what} must be a mapping, written 'name: value'", chain)
        return value.fields

    def texts(self, value: Value, what: str, chain: Chain) -> dict[str, Origin]:
        """The entries of what must be one name or a list of names."""
        for item in value.listed:
            if not isinstance(item.data, str):
                self.report(item.origin, f"{what} takes a list of names", chain)
        return {item.data: item.origin for item in value.listed if isinstance(item.data, str)}

    def error(self) -> SceneError:
        return SceneError(self._problems, [*self.files.used, *self.files.missing])

    def finish(self) -> None:
        """Ends the load. Raises SceneError if there were any problems."""
        if self._problems:
            raise self.error()

    def _note(self, problems: Sequence[Problem], chain: Chain) -> None:
        files = [step.file for step in chain]
        for problem in problems:
            file = problem.origin.file
            # A value that an outer file set, as a param or an override, was not reached through the rest.
            reached = chain[: files.index(file)] if file in files else chain
            if problem.origin not in self._silenced:
                self._problems.setdefault(replace(problem, chain=reached))
