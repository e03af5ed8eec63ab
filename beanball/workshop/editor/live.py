"""A scene that follows its files, and writes its edits to them."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

from yaml import YAMLError

from beanball.content import SCENES, Content, GlobalOptions
from beanball.mods.folders import CHECKOUT
from beanball.mods.yaml_files import YAML
from beanball.view.ballpark import Ballpark
from beanball.workshop.editor.stand import Stand
from beanball.workshop.editor.watch import Watch
from beanball.workshop.file_kinds import BASE_PARK, is_park, is_table
from beanball.workshop.writing.draft import Draft
from beanball.workshop.writing.history import Change
from beanball.workshop.writing.locations import Sources
from beanball.workshop.writing.mentions import PathField
from beanball.workshop.writing.relatives import Relatives
from beanball.workshop.writing.yaml_text import RefusedError
from engine import SceneError, SceneLoader, UserError, to_id, unknown
from engine.files.paths import sealed_folder
from engine.scene.reader import with_unsaved

T = TypeVar("T")

_PATH_FIELDS = (PathField(("Target", "remains"), "parent"),)


class LiveScene:
    """Holds the last version that loaded. Raises UserError if the first does not."""

    def __init__(self, options: GlobalOptions, name: str | Path) -> None:
        self._options = options
        self.content = Content(options)
        self.file = _file_called(self.content, name).resolve()
        self.error: UserError | None = None
        """What is wrong with the files as they are now."""
        self.done: list[Change] = []
        self.undone: list[Change] = []
        self._watch = Watch([self.file, *self._tuning_files()])
        self._written: dict[Path, bytes] = {}
        self._take(self._build(self.content), {})

    @property
    def park(self) -> Ballpark | None:
        return self.stage if isinstance(self.stage, Ballpark) else None

    @property
    def folder(self) -> Path:
        """The author's own: the `scenes` folder that the file is in, or else just the file's."""
        return next((each for each in self.file.parents if each.name == "scenes"), self.file.parent)

    def owns(self, file: Path) -> bool:
        """Whether edits may be written to a file. In a clone, the one that was opened may be built in."""
        if file.is_relative_to(SCENES.resolve()):
            is_its = file == self.file or (file.parent == self.file.parent and is_table(file.name))
            return is_its and (CHECKOUT / "pyproject.toml").is_file()
        return file.is_relative_to(self.folder) and sealed_folder(file) is None

    def saved(self) -> list[Path]:
        """The files that another program has saved since the last call."""
        written, self._written = self._written, {}
        return [file for file in self._watch.saved() if file not in written or _bytes(file) != written[file]]

    def reload(self, saved: Collection[Path] = ()) -> None:
        """Reads it again. If that fails, it sets `error` and changes nothing else.

        The tuning and the catalogues take most of the time, so they are kept if only the scene was `saved`.
        """
        content, stage = self.content, None
        if saved and self.error is None and set(saved) <= set(self.stage.scene.files):
            with suppress(UserError):  # It may name a pitcher that is new.
                stage = self._build(content)
        try:
            stage = stage or self._build(content := Content(self._options))
        except UserError as error:
            self.error = error
            if isinstance(error, SceneError):
                self._watch.add(error.files)
        else:
            self.stage.close()
            self.content, self.error = content, None
            self._take(stage, {})

    def draft(self, override: bool = False) -> Draft:
        return Draft(self.sources, self.owns, self._relatives, _PATH_FIELDS, override)

    def edit(self, title: str, make: Callable[[Draft], T], override: bool = False) -> tuple[T, Change | None]:
        """Checks an edit, and only then saves it. Raises UserError, having changed nothing."""
        self._check_open()
        draft = self.draft(override)
        with _refusing():
            result, change = make(draft), draft.change(title)
        if not change.after:
            return result, None
        self._apply(change, self._relatives().check)
        self.done.append(change)
        self.undone.clear()
        return result, change

    def step(self, back: bool) -> Change:
        """Undoes or redoes one edit. What was saved elsewhere since then stays. Raises UserError."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            raise RefusedError(f"there is nothing to {'undo' if back else 'redo'}")
        self._check_open()
        change = (source[-1].reversed() if back else source[-1]).onto(self.sources.saved)
        self._apply(change)
        source.pop()
        target.append(change.reversed() if back else change)
        return change

    def close(self) -> None:
        self.stage.close()

    def _check_open(self) -> None:
        if self.error is not None:
            raise RefusedError("the last save is broken; mend it in your text editor first")
        if not self.owns(self.file):
            raise RefusedError(
                f"{self.file.name} is part of the game or of a pack; edit a file that extends it"
            )

    def _relatives(self) -> Relatives:
        """Among the author's files and those of the other mods.

        A lone scene may lie in any folder, such as the author's home, so that one is not searched in depth.
        """
        mods = self.content.loader.search[:-1]
        patterns = ("**/*",) if self.folder.name == "scenes" else ("*", "*/*")
        found = [*(self.folder.glob(each) for each in patterns), *(each.glob("**/*") for each in mods)]
        files = (each for each in chain(*found) if each.suffix.lower() in YAML and each.name[0] != ".")
        load = partial(
            SceneLoader(self.content.vocabulary, self.content.loader.search).load, within=BASE_PARK
        )
        return Relatives(self.file, sorted({each.resolve() for each in files if each.is_file()}), load)

    def _apply(self, change: Change, check: Callable[[Change], None] = lambda _: None) -> None:
        with _refusing(), with_unsaved(change.after):
            stage = self._build(self.content)
        try:
            check(change)
            change.write()
        except RefusedError:
            stage.close()
            raise
        self.stage.close()
        self._written |= change.after
        self._take(stage, change.after)

    def _take(self, stage: Ballpark | Stand, known: Mapping[Path, bytes]) -> None:
        texts = (file for file in stage.scene.files if file.suffix.lower() in YAML or is_table(file.name))
        saved = {file: known.get(file) or _bytes(file) for file in texts}
        self.stage, self.sources = stage, Sources(self.content.loader, stage.scene, saved)

    def _build(self, content: Content) -> Ballpark | Stand:
        # A loader of its own, since the game's keeps what it loads, and this version may never be saved.
        scene = SceneLoader(content.vocabulary, content.loader.search).load(self.file, within=BASE_PARK)
        self._watch.add([*scene.files, *scene.sought, content.batters.file()])
        for sounds in (folder / "sounds" for folder in content.loader.search):
            self._watch.add([sounds, *sounds.glob("[!.]*")])  # The folder changes when it gains a file.
        if not is_park(self.file, scene):
            return Stand(content, scene)
        content.batters.spec()
        return Ballpark(content, scene)

    def _tuning_files(self) -> Iterator[Path]:
        """A mod's count even before they exist."""
        for table in (SCENES / "tuning").glob("*.yaml"):
            yield from (folder / "tuning" / table.name for folder in self.content.loader.search)


@contextmanager
def _refusing() -> Iterator[None]:
    """A value may pass its field's checks and still defeat the code that uses it, a mod's included."""
    try:
        yield
    except YAMLError:
        raise RefusedError("that part is written in a way that only a text editor can change") from None
    except (ArithmeticError, ValueError, MemoryError) as error:
        raise RefusedError(
            f"the scene cannot be built with that value: {str(error) or 'out of memory'}"
        ) from None


def _bytes(file: Path) -> bytes:
    with suppress(OSError):
        return file.read_bytes()
    return b""


def _file_called(content: Content, name: str | Path) -> Path:
    """By its path, by its id, or by the name that an `instance` would give it."""
    catalogues = content.parks, content.batters, content.pitchers
    for catalogue in catalogues:
        if to_id(str(name)) in catalogue.ids:
            return catalogue.file(str(name))
    endings = (str(name), f"{name}.yaml", f"props/{name}.yaml")
    places = [folder / ending for folder in (Path(), *content.loader.search) for ending in endings]
    if found := next(filter(os.path.isfile, places), None):
        return found
    if isinstance(name, str) and re.fullmatch(r"[\w -]*", name):
        ids = [each for catalogue in catalogues for each in catalogue.ids]
        raise UserError(unknown("park or character", name, ids))
    return content.parks.file(name)
