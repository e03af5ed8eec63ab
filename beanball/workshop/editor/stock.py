"""What the catalogue offers: plain shapes, the author's models, and every prop that is installed."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from beanball.mods.yaml_files import YAML
from beanball.workshop.editor.live import LiveScene
from beanball.workshop.editor.picking import extent
from beanball.workshop.editor.thumbnails import item_on_stand
from beanball.workshop.writing.spans import Plain
from engine.scene.reader import read

BASICS = "workshop/basics.yaml"
YOURS = "yours"
FILES = {"file": (".glb", ".gltf"), "image": (".png", ".jpg", ".jpeg"), "font": (".ttf", ".otf", ".ttc")}
"""The endings of the files that a field of each name takes."""
_FIT_FOR_A_PARK, _EASY_TO_GRAB = (3, 300), 8
"""The longest side of a model, in metres."""


class Item(NamedTuple):
    shelf: str
    name: str
    """It names the new entity."""
    body: Plain


def stock(live: LiveScene) -> list[Item]:
    search = live.content.loader.search
    basics = read(search[-1] / BASICS).root.plain()["entities"]
    mine = [] if live.folder == search[-1].resolve() else list(_own(live))
    props: dict[str, Item] = {}
    for folder in search:
        for file in sorted(folder.glob("props/**/[!._]*.y*ml"), key=lambda file: (len(file.parts), file)):
            name = file.relative_to(folder)
            if file.resolve() != live.file and (folder == search[-1] or not live.owns(file.resolve())):
                shelf = name.parts[1] if name.parts[2:] else "ballpark"
                props.setdefault(
                    name.as_posix(), Item(shelf, _entity_name(file), {"instance": name.as_posix()})
                )
    return [*mine, *(Item("basics", name, body) for name, body in basics.items()), *props.values()]


def seat_of(live: LiveScene, item: Item) -> tuple[float, float]:
    """How far to lift a new thing for it to stand on the ground, and its scale.

    A prop's origin is its foot, but a shape's is its middle. A model's unit is whatever its maker chose.
    """
    if "instance" in item.body:
        return 0, 1
    with closing(item_on_stand(live.content, live.file, item.body)) as stand:
        low, high = extent(stand.root)
    size, scale = float(max(high - low)), 1.0
    if live.park and item.shelf == YOURS and size and not _FIT_FOR_A_PARK[0] <= size <= _FIT_FOR_A_PARK[1]:
        scale = float(f"{_EASY_TO_GRAB / size:.1g}")
    return -float(low[1]) * scale, scale


def own_files(live: LiveScene, endings: Collection[str]) -> dict[str, Path]:
    """The author's files of some kinds, by the name that the open file would call each.

    A lone scene may lie in any folder, such as the author's home, so that one is not searched in depth.
    """
    if not endings:
        return {}
    patterns = ("**/*",) if live.folder.name == "scenes" else ("*", "props/**/*", "models/**/*")
    is_searched = live.folder in live.content.loader.search
    found = (
        file for pattern in patterns for file in live.folder.glob(pattern) if file.suffix.lower() in endings
    )
    return {
        Path(os.path.relpath(file, live.folder if is_searched else live.file.parent)).as_posix(): file
        for file in sorted(found)
        if file != live.file and not any(part[0] in "._" for part in file.relative_to(live.folder).parts)
    }


def _own(live: LiveScene) -> Iterator[Item]:
    for name, file in own_files(live, (*FILES["file"], *YAML)).items():
        if file.suffix.lower() in FILES["file"]:
            yield Item(YOURS, _entity_name(file), {"Mesh": {"file": name}})
        elif file.parent == live.folder or file.is_relative_to(live.folder / "props"):
            yield Item(YOURS, _entity_name(file), {"instance": name})


def _entity_name(file: Path) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", file.stem)) or "Prop"
