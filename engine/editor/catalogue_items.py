"""What the catalogue offers: the author's props and models, plain shapes, and what the game's tools add."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.editor.live import LiveScene
from engine.editor.picking import extent
from engine.editor.widgets import SCENES
from engine.editor.writing.spans import Plain
from engine.files.paths import YAML
from engine.scene.reader import read

YOURS = "yours"
FILES = {"file": (".glb", ".gltf"), "image": (".png", ".jpg", ".jpeg"), "font": (".ttf", ".otf", ".ttc")}
"""The endings of the files that a field of each name takes."""


class CatalogueItem(NamedTuple):
    """Offers one thing in the editor's catalogue."""

    shelf: str
    name: str
    """Names the new entity."""
    body: Plain
    """The entity as a scene would write it, with every number as text."""


def catalogue_items(live: LiveScene, added: Sequence[CatalogueItem]) -> list[CatalogueItem]:
    """Lists everything. One of the `added` replaces a plain shape of its name."""
    shapes = {item.name: item for item in basics(SCENES / "basics.yaml")}
    shapes |= {item.name: item for item in added if item.shelf == "basics"}
    return [*_own(live), *shapes.values(), *(item for item in added if item.shelf != "basics")]


def basics(file: Path) -> list[CatalogueItem]:
    """Offers each entity of a scene file, as it is written there."""
    return [CatalogueItem("basics", name, body) for name, body in read(file).root.plain()["entities"].items()]


def lift_and_scale(live: LiveScene, item: CatalogueItem) -> tuple[float, float]:
    """Works out how far to lift a new thing for it to stand on the ground, and its scale.

    A prop's origin is its foot, but a shape's is its middle. A model's unit is whatever its maker chose.
    """
    if "instance" in item.body:
        return 0, 1
    with live.alone(item.body) as studio:
        low, high = extent(studio.root)
    size, (least, most, usual) = float(max(high - low)), live.preview.model_sizes
    scale = float(f"{usual / size:.1g}") if item.shelf == YOURS and size and not least <= size <= most else 1
    return -float(low[1]) * scale, scale


def own_files(live: LiveScene, endings: Collection[str]) -> dict[str, Path]:
    """Lists the author's files of some kinds, by the name that the open file would call each."""
    start = live.folder if live.is_searched else live.file.parent
    found = live.files(endings, ("*", "props/**/*", "models/**/*")) if endings else ()
    return {
        Path(os.path.relpath(file, start)).as_posix(): file
        for file in sorted(found)
        if file != live.file and not any(part[0] in "._" for part in file.relative_to(live.folder).parts)
    }


def entity_name(file: Path) -> str:
    """Names an entity after a file: `tree-house.yaml` gives `TreeHouse`."""
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", file.stem)) or "Prop"


def _own(live: LiveScene) -> Iterator[CatalogueItem]:
    for name, file in own_files(live, (*FILES["file"], *YAML)).items():
        if file.suffix.lower() in FILES["file"]:
            yield CatalogueItem(YOURS, entity_name(file), {"Mesh": {"file": name}})
        elif live.project.is_prop(file, live.folder):
            yield CatalogueItem(YOURS, entity_name(file), {"instance": name})
