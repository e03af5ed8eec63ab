"""A scene that follows its files, and writes its edits to them."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from yaml import YAMLError

from engine import Problem, Scene, SceneError, UserError
from engine.editor.document.preview import Preview, Studio
from engine.editor.document.project import Project
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.formatting import flow
from engine.editor.writing.history import Change
from engine.editor.writing.locations import Sources, Steps
from engine.editor.writing.spans import Plain
from engine.editor.writing.writer import SceneWriter
from engine.files.paths import YAML, is_scene_text
from engine.scene.reader import with_unsaved
from engine.scene.reloader import Reloader
from engine.scene.watch import Watch
from engine.tools.warnings import scene_warnings

T = TypeVar("T")


class LiveScene:
    """Keeps the last version of a scene that loaded, and its history. Raises UserError if the first fails."""

    def __init__(self, project: Project, file: Path) -> None:
        self.project, self.file = project, file.resolve()
        self.folder = project.folder_of(self.file)
        """The author's own."""
        self.is_searched = self.folder in (each.resolve() for each in project.loader.search)
        """Whether scenes name files from that folder."""
        self.error: UserError | None = None
        """What is wrong with the files as they are now."""
        self.done: list[Change] = []
        self.undone: list[Change] = []
        self._watch = Watch([self.file])
        self._written: dict[Path, bytes] = {}
        self._take(self._build(project), {})

    def owns(self, file: Path) -> bool:
        """Tells whether edits may be written to a file."""
        return self.project.owns(self.file, file)

    def name_of(self, file: Path) -> str:
        """Gives the name by which the open scene would call one of the author's files."""
        return Path(os.path.relpath(file, self.folder if self.is_searched else self.file.parent)).as_posix()

    def check_owned(self) -> None:
        """Checks that edits may be written to the open file. Raises UserError."""
        if not self.owns(self.file):
            raise UserError(f"{self.file.name} is part of the game or of a pack; edit a file that extends it")

    def files(self, endings: Collection[str], near: Collection[str]) -> Iterator[Path]:
        """Lists the author's files of some kinds.

        A lone scene may lie in any folder, such as the author's home, so there only `near` globs are tried.
        """
        is_project = self.is_searched or self.folder.name == "scenes"
        found = (
            _below(self.folder) if is_project else (file for each in near for file in self.folder.glob(each))
        )
        return (file for file in found if file.suffix.lower() in endings)

    def alone(self, body: Plain) -> Studio:
        """Shows an entity as if the open file held only that, so its names are found as they will be."""
        with with_unsaved({self.file: f"entities: {{Item: {flow(body)}}}".encode()}):
            scene = self.project.load(self.file)
        return Studio(scene, *self.project.spawn(scene))

    def saved(self) -> list[Path]:
        """Lists the files that another program has saved since the last call."""
        written, self._written = self._written, {}
        return [file for file in self._watch.saved() if file not in written or _bytes(file) != written[file]]

    def reload(self, saved: Collection[Path] = ()) -> None:
        """Reads it again. If that fails, it sets `error` and changes nothing else.

        Reading the whole project takes most of the time, so it is kept if only the scene was `saved`.
        """
        project, preview = self.project, None
        if saved and self.error is None and set(saved) <= set(self.preview.scene.files):
            with suppress(UserError):  # It may name something that is new to the project.
                preview = self._build(project)
        try:
            preview = preview or self._build(project := self.project.reread())
        except UserError as error:
            self.error = error
            if isinstance(error, SceneError):
                self._watch.add(error.files)
        else:
            self.preview.close()
            self.project, self.error = project, None
            self._take(preview, {})

    def writer(self, override: bool = False) -> SceneWriter:
        return SceneWriter(self.sources, self.owns, self._dependents, self.project.path_fields, override)

    def warnings(self) -> list[Problem]:
        """Lists what `check` would warn of in the scene that is shown."""
        with with_unsaved(self.sources.saved):  # The disk may hold a broken save by now.
            found = scene_warnings(self.preview.subject, self.project.plugins)
            if others := {each.origin.file for each in found} & {*self.preview.scene.files} - {self.file}:
                with suppress(UserError):  # The reloader still lists the files of props that have gone.
                    gone = others - {*self.project.load(self.file).files}
                    found = [each for each in found if each.origin.file not in gone]
        return found

    def as_text(self, paths: Sequence[Steps]) -> str:
        """Writes some entities as YAML that stands by itself. Raises UserError."""
        with _refusing():
            return self.writer().as_text(paths)

    def edit(
        self, title: str, make: Callable[[SceneWriter], T], override: bool = False
    ) -> tuple[T, Change | None]:
        """Checks an edit, and only then saves it. Raises UserError, having changed nothing."""
        self._check_open()
        writer = self.writer(override)
        with _refusing():
            result, change = make(writer), writer.change(title)
        if not change.after:
            return result, None
        self._apply(change, self._dependents().check, [self.preview.check, *writer.checks])
        self.done.append(change)
        self.undone.clear()
        return result, change

    def step(self, back: bool) -> Change:
        """Undoes or redoes one edit. What was saved elsewhere since then stays. Raises UserError."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            raise UserError(f"there is nothing to {'undo' if back else 'redo'}")
        self._check_open()
        change = (source[-1].reversed() if back else source[-1]).onto(self.sources.saved)
        self._apply(change, self._check_unused)
        source.pop()
        target.append(change.reversed() if back else change)
        return change

    def close(self) -> None:
        self.preview.close()

    def _check_open(self) -> None:
        if self.error is not None:
            raise UserError("the last save is broken; mend it in your text editor first")
        self.check_owned()

    def _check_unused(self, change: Change) -> None:
        """Refuses to delete a file that another scene has come to name."""
        for file in (each for each in change.created if not change.after[each]):
            for user in set(self._dependents().containing(file.name)) - {file, *change.after}:
                raise UserError(f"that would delete {file.name}, which {user.name} names")

    def _dependents(self) -> Dependents:
        """Looks among the author's files, and those of any mods that are searched before the game's."""
        mods = (file for folder in self.project.loader.search[:-1] for file in _below(folder))
        found = (*self.files(YAML, ("*", "*/*")), *(each for each in mods if each.suffix.lower() in YAML))
        files = {each.resolve() for each in found if each.name[0] != "." and each.is_file()}
        return Dependents(self.file, sorted(files), self.project.load)

    def _apply(
        self, change: Change, check: Callable[[Change], None], checks: Sequence[Callable[[Scene], None]] = ()
    ) -> None:
        old = self.preview
        is_alone = change.after.keys().isdisjoint({*change.created, *old.scene.files} - {self.file})
        if not is_alone:
            self._reloader.forget()
        with ExitStack() as on_failure:
            on_failure.callback(self._reloader.forget)
            with _refusing(), with_unsaved(change.after):
                scene = self._load()
                branches = old.branches_to(scene) if is_alone else None
                preview = (
                    old if branches is not None else on_failure.enter_context(self.project.preview(scene))
                )
            for each in checks:
                each(scene)
            check(change)
            change.write()
            on_failure.pop_all()
        if branches is None:
            old.close()
        else:
            old.follow(scene, branches)
        self._written |= change.after
        self._take(preview, change.after)

    def _take(self, preview: Preview, known: Mapping[Path, bytes]) -> None:
        saved = {file: known.get(file) or _bytes(file) for file in preview.scene.files if is_scene_text(file)}
        self.preview, self.sources = preview, Sources(self.project.loader, preview.scene, saved)

    def _build(self, project: Project) -> Preview:
        """Reads every file afresh."""
        self._watch.add(project.watched())
        self._reloader = Reloader(project.loader, self.file, project.within)
        return project.preview(self._load())

    def _load(self) -> Scene:
        scene = self._reloader.load()
        self._watch.add([*scene.files, *scene.sought])
        return scene


@contextmanager
def _refusing() -> Iterator[None]:
    """A value may pass its field's checks and still defeat the code that uses it, a mod's included."""
    try:
        yield
    except YAMLError:
        raise UserError("that part is written in a way that only a text editor can change") from None
    except (ArithmeticError, ValueError, MemoryError) as error:
        raise UserError(
            f"the scene cannot be built with that value: {str(error) or 'out of memory'}"
        ) from None


def _bytes(file: Path) -> bytes:
    with suppress(OSError):
        return file.read_bytes()
    return b""


def _below(folder: Path) -> Iterator[Path]:
    """Leaves out hidden folders and Python's environments, which are large and hold no scenes."""
    for path, folders, names in os.walk(folder):
        folders[:] = [
            each for each in folders if each[0] != "." and not Path(path, each, "pyvenv.cfg").exists()
        ]
        yield from (Path(path, name) for name in names)
