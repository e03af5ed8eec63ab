"""Finding the files that a scene names, remembering them for a reload, and keeping a pack's inside it."""

import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo

from engine.files.paths import NOT_UNICODE, in_any_case, is_elsewhere, sealed_folder
from engine.scene.reader import is_file
from engine.scene.source import Text


def beside(file: Path, name: str) -> Path:
    """The path that a file names, as a model names its texture. Raises ValueError if it leaves its pack."""
    place = _places(name.replace("\\", "/"), [file.parent], file)[0]
    if not os.path.lexists(place):
        refuse_if_garbled(name, file)
    return place


def refuse_if_garbled(name: str, named_in: Path | None) -> None:
    """For a name that matches no file. Raises ValueError if the cause is how its pack was zipped."""
    pack = sealed_folder(named_in) if named_in else None
    if pack and not name.isascii() and (pack / NOT_UNICODE).is_file():
        raise ValueError(
            f"'{name}' cannot be found, because the names in the zip are not Unicode. "
            "Make the zip again with `beanball pack`, or give its files names in plain English letters."
        )


def _places(
    name: str, folders: Sequence[Path], named_in: Path | None, search: Sequence[Path] = ()
) -> list[Path]:
    """Where a name may lead. A pack's file reaches only its pack and the `search` folders.

    It goes by the text alone, since even asking about a path can reach a network. A pack holds no links.
    """
    pack = sealed_folder(named_in) if named_in else None
    if pack is None:
        return [in_any_case(folder / name) for folder in folders]
    places = [Path(os.path.normpath(folder / name)) for folder in folders]
    inside = [place for place in places if any(map(place.is_relative_to, (pack, *search)))]
    if is_elsewhere(name) or not inside:
        raise ValueError(f"'{name}' is outside the pack. Put the file in it, and name it from there.")
    return [*map(in_any_case, inside)]


class Files:
    """The files of one load."""

    def __init__(self, search: Sequence[Path]) -> None:
        """The last `search` folder is the program's. If it is listed twice, those between only lie ready:
        each is searched for what its own files name, so that a hundred of them slow no other load.
        """
        end = search.index(search[-1]) + 1 if search else 0
        self._search, self._aside = search[:end], set(search[end:-1])
        self._matches: dict[tuple[str, Path | None], list[Path]] = {}
        self._listings: dict[Path, dict[str, Path]] = {}
        self.used: dict[Path, None] = {}
        self.missing: dict[Path, None] = {}
        """Where a file was looked for in vain. One that appears there may change the scene."""

    def find(self, name: str, named_in: Path | None = None, within: Collection[Path] = ()) -> Path:
        """Looks beside the file `named_in`, then in the search folders. Raises ValueError.

        It passes over the files that it is already `within`, so a file can build on one of the same name.
        """
        if (name, named_in) not in self._matches:
            self._matches[name, named_in] = self._look(name.strip().replace("\\", "/"), named_in)
        for file in self._matches[name, named_in]:
            if file not in within:
                self.used[file] = None
                return file
        raise ValueError(f"'{name}' makes a cycle: it is this file, or it leads to this file")

    def note(self, file: Path) -> None:
        """Remembers a file that another one needs, as a model does its texture."""
        (self.used if os.path.isfile(file) else self.missing)[file] = None  # noqa: PTH113 - it never raises

    def _nearest_first(self, named_in: Path) -> list[Path]:
        """The folder of the file that asks comes first, then that of the scene. The last one stays last."""
        asking = named_in, next(iter(self.used), named_in)
        added = sorted(
            self._search[:-1], key=lambda folder: [not each.is_relative_to(folder) for each in asking]
        )
        own = (folder for each in asking if self._aside for folder in each.parents if folder in self._aside)
        return [*dict.fromkeys(own), *added, *self._search[-1:]]

    def _look(self, name: str, named_in: Path | None) -> list[Path]:
        folders = [named_in.parent, *self._nearest_first(named_in)] if named_in else list(self._search)
        places = _places(name, folders, named_in, self._search) or [Path(name)]
        try:
            self.missing |= {place: None for place in places if not is_file(place)}
            if found := [place.resolve() for place in places if place not in self.missing]:
                return found
            nearby = {file.name for place in places for file in place.parent.glob("*.*")}
        except OSError as error:
            raise ValueError(f"cannot look for '{name}': {error.strerror}") from None
        refuse_if_garbled(name, named_in)
        close = get_close_matches(Path(name).stem.lower(), {Path(each).stem for each in nearby}, n=1)
        elsewhere = (self._listing(folder).get(Path(name).name.lower()) for folder in folders)
        misspelt = (Path(name).parent / each for each in sorted(nearby) if Path(each).stem in close)
        likely = [*filter(None, elsewhere), *misspelt]
        hint = f" Did you mean '{likely[0].as_posix()}'?" if likely else ""
        looked = "" if Path(name).is_absolute() else f" Looked in: {', '.join(map(str, folders))}."
        raise ValueError(f"there is no file '{name}'.{hint}{looked}")

    def _listing(self, folder: Path) -> dict[str, Path]:
        """The files in a folder or one step below it, by their names in lower case."""
        if folder not in self._listings:
            found = [*sorted(folder.glob("*/*.*")), *folder.glob("*.*")]
            self._listings[folder] = {file.name.lower(): file.relative_to(folder) for file in found}
        return self._listings[folder]


def locate(name: Any, info: ValidationInfo) -> Any:
    """The file that a scene's text names. Anything else is passed on as it is."""
    if not isinstance(name, Text) or info.context is None:
        return name
    return info.context["files"].find(str(name), name.origin.file)


SceneFile = Annotated[
    Path, BeforeValidator(locate, json_schema_input_type=Annotated[str, Field(title="file")])
]
"""A file that must exist, beside the YAML that names it or in a search folder. The field gets its path."""
