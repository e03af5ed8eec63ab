"""What the catalogue offers: the author's props and models, plain shapes, and what the game's tools add."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine import Camera, Environment, UserError
from engine.editor.document.live import LiveScene
from engine.editor.document.project import has_any
from engine.editor.picking import extent
from engine.editor.widgets import SCENES
from engine.editor.writing.formatting import figure
from engine.editor.writing.spans import Plain
from engine.files.bitmap import read_bitmap
from engine.files.paths import YAML
from engine.scene.reader import read

YOURS = "yours"
FILES = {
    "file": (".glb", ".gltf"),
    "image": (".png", ".jpg", ".jpeg", ".webp"),
    "font": (".ttf", ".otf", ".ttc"),
}
"""The endings of the files that a field of each name takes."""


class CatalogueItem(NamedTuple):
    """Offers one thing in the editor's catalogue."""

    shelf: str
    name: str
    """Names the new entity."""
    body: Plain
    """The entity as a scene would write it, with every number as text."""
    setting: str = ""
    """A scene to show it in, for a thing that has its own place, such as a horizon. It is added as it is."""
    overrides: bool = False
    """True if `body` is new values for entities that are there already, by their paths, such as a sky."""
    merges: bool = False
    """True if the fields that those `overrides` leave out stay as they are, where they would be reset."""


def catalogue_items(live: LiveScene, added: Sequence[CatalogueItem]) -> list[CatalogueItem]:
    """Lists everything. One of the `added` replaces a plain shape of its name."""
    shapes = {item.name: item for item in basics(SCENES / "basics.yaml")}
    shapes |= {item.name: item for item in added if item.shelf == "basics"}
    return [*_own(live), *shapes.values(), *(item for item in added if item.shelf != "basics")]


def basics(file: Path, shelf: str = "basics") -> list[CatalogueItem]:
    """Offers each entity of a scene file, as it is written there."""
    return [CatalogueItem(shelf, name, body) for name, body in read(file).root.plain()["entities"].items()]


def item_for(file: Path, name: str) -> CatalogueItem:
    """Offers an author's model, picture or prop, which the open file calls `name`. Raises UserError."""
    body: Plain = {"instance": name}
    if file.suffix.lower() in FILES["file"]:
        body = {"Mesh": {"file": name}}
    elif file.suffix.lower() in FILES["image"]:
        width, height = read_bitmap(file, strict=True).size
        size = [figure(side / max(width, height), 3) for side in (width, height)]
        body = {"Mesh": {"size": [*size, "0.01"], "image": name}}
    return CatalogueItem(YOURS, entity_name(file), body)


def lift_and_scale(live: LiveScene, item: CatalogueItem) -> tuple[float, float]:
    """Works out how far to lift a new thing for it to stand on the ground, and its scale.

    A prop's origin is its foot, but a shape's is its middle. A model's unit is whatever its maker chose.
    """
    if "instance" in item.body or "Transform" in item.body:
        return 0, 1
    with live.alone(item.body) as studio:
        low, high = extent(studio.root)
    size, (least, most, usual) = float(max(high - low)), live.preview.model_sizes
    scale = float(f"{usual / size:.1g}") if item.shelf == YOURS and size and not least <= size <= most else 1
    return -float(low[1]) * scale, scale


def own_files(live: LiveScene, endings: Collection[str]) -> dict[str, Path]:
    """Lists the author's files of some kinds, by the name that the open file would call each."""
    found = live.files(endings, ("*", "props/**/*", "models/**/*", "pictures/**/*")) if endings else ()
    return {
        live.name_of(file): file
        for file in sorted(found)
        if file != live.file and not any(part[0] in "._" for part in file.relative_to(live.folder).parts)
    }


def entity_name(file: Path) -> str:
    """Names an entity after a file: `tree-house.yaml` gives `TreeHouse`."""
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", file.stem)) or "Prop"


def _own(live: LiveScene) -> Iterator[CatalogueItem]:
    # Pictures elsewhere are mostly models' textures.
    for name, file in own_files(live, (*FILES["file"], *FILES["image"], *YAML)).items():
        is_picture = file.suffix.lower() in FILES["image"]
        with suppress(UserError):
            if file.parent.name == "pictures" if is_picture else _is_prop(live, file):
                yield item_for(file, name)


def _is_prop(live: LiveScene, file: Path) -> bool:
    """Leaves out levels, tables of data, and whatever the open scene is a part of."""
    if file.suffix.lower() not in YAML:
        return True
    keys = read(file).root.fields
    if not live.project.is_prop(file, live.folder) or not any(
        key in ("entities", "extends") or key in live.project.loader.vocabulary.components for key in keys
    ):
        return False
    try:
        scene = live.project.load(file)
    except UserError:
        return True  # its tile says what is wrong
    return not has_any(scene.root, Camera, Environment) and live.file not in scene.files
