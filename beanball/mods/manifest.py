"""What a pack says of itself, in its `pack.yaml`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from beanball.mods.archive import Member
from engine import SceneError, SceneLoader, Vocabulary
from engine.assets.fields import ImageFile
from engine.scene import limits
from engine.scene.problems import refusal
from engine.scene.reader import parse, read

MANIFEST = "pack.yaml"
FORMAT = 1
"""Raise it when an older game would misread a pack. `read_manifest` must go on reading every older one."""
LONGEST_NAME = 60


def _one_line(text: str) -> str:
    return " ".join(text.split())


_ONE_LINE = AfterValidator(_one_line)


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """A pack's label on the MODS page. Every field may be left out, and so may the file."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Annotated[str, Field(max_length=LONGEST_NAME), _ONE_LINE] = ""
    author: Annotated[str, Field(max_length=LONGEST_NAME), _ONE_LINE] = ""
    version: Annotated[str, Field(max_length=20), _ONE_LINE] = ""
    blurb: Annotated[str, Field(max_length=200), _ONE_LINE] = ""
    picture: ImageFile | None = None


def read_manifest(mod: Path) -> Manifest:
    """Reads a mod's `pack.yaml`, or gives the defaults. Raises SceneError for a bad one."""
    file = mod / MANIFEST
    if file.is_file():
        stated = read(file).root.fields.get("format")
        if stated and re.fullmatch(r"\d{1,9}", str(stated.data)) and int(str(stated.data)) > FORMAT:
            message = f"it needs a newer Beanball (format {stated.data}; this one reads up to {FORMAT})"
            raise refusal(stated.origin, message)
        return SceneLoader(Vocabulary()).load_data(file, Manifest)
    return Manifest()


def label_in(members: Sequence[Member]) -> tuple[str, str] | None:
    """The name and the author of a pack that is not unpacked, if it states a name."""
    for each in members:
        if each.name == MANIFEST and each.size <= limits.FILE_BYTES:
            with each.open() as file, suppress(SceneError, UnicodeError):
                stated = parse(file.read().decode("utf-8-sig"), Path(MANIFEST)).root.fields
                name, author = (
                    _one_line(str(stated[key].data or "")) if key in stated else ""
                    for key in ("name", "author")
                )
                return (name, author) if name else None
    return None


def name_of(mod: Path) -> str:
    """Makes a display name from a file's: `crater-field.zip` is Crater Field."""
    words = re.split(r"[\s_-]+", re.sub(r"(?i)\.zip$", "", mod.name).encode(errors="replace").decode())
    return " ".join(word[:1].upper() + word[1:] for word in words if word)[:LONGEST_NAME] or "Pack"
