"""The warning about a letter that no font has."""

from collections.abc import Collection, Iterator
from pathlib import Path

from engine.files.paths import YAML
from engine.scene.entity import Entity
from engine.scene.problems import Problem
from engine.scene.reader import read
from engine.scene.source import Origin, Value
from engine.text.fallback import missing_glyphs
from engine.text.font_file import read_font
from engine.ui.widgets import Label
from engine.visuals import Lettering, Sign


def lost_letters(files: Collection[Path], root: Entity | None = None) -> Iterator[Problem]:
    """Finds such letters in any text of the YAML files, names included. `root` is the scene they make."""
    fonts = dict(_fonts(root, None)) if root else {}
    file_names = tuple(file.name for file in files)
    for file in files:
        for text, origin in _texts(read(file).root) if file.suffix.lower() in YAML else ():
            if not ((text.isascii() and text.isprintable()) or text.endswith(file_names)):
                own = read_font(fonts[origin]) if origin in fonts else None
                if lack := missing_glyphs(text, own):
                    yield Problem(origin, f"{lack}. A Sign or a Label can name a 'font' that has it.")


def _texts(value: Value) -> Iterator[tuple[str, Origin]]:
    if isinstance(value.data, str):
        yield value.data, value.origin
    for _, part in value.parts():
        yield from _texts(part)


def _fonts(entity: Entity, inherited: Path | None) -> Iterator[tuple[Origin, Path]]:
    """Where each text with a font of its own is written, and that font."""
    if Lettering in entity.components:
        inherited = entity.components[Lettering].make().font
    for kind in (each for each in (Sign, Label) if each in entity.components):
        written, font = entity.source_of(kind), entity.components[kind].make().font or inherited
        if font and "text" in written.fields:
            yield written.fields["text"].origin, font
    for child in entity.children.values():
        yield from _fonts(child, inherited)
