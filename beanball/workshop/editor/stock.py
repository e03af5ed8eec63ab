"""What the catalogue offers: plain shapes, the author's models, and every prop that is installed."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from beanball.workshop.editor.live import LiveScene
from beanball.workshop.writing.spans import Plain
from engine.scene.reader import read

BASICS = "workshop/basics.yaml"
_MODELS = (".glb", ".gltf")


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


def _own(live: LiveScene) -> Iterator[Item]:
    """A lone file may lie in any folder, such as the author's home, so that one is not searched in depth."""
    deep = live.folder.name == "scenes"
    patterns = ("**/*",) if deep else ("*", "props/**/*", "models/**/*")
    for file in sorted(file for pattern in patterns for file in live.folder.glob(pattern)):
        parts = file.relative_to(live.folder).parts
        if file == live.file or any(part.startswith((".", "_")) for part in parts):
            continue
        is_searched = live.folder in live.content.loader.search
        name = "/".join(parts) if is_searched else Path(os.path.relpath(file, live.file.parent)).as_posix()
        if file.suffix.lower() in _MODELS:
            yield Item("yours", _entity_name(file), {"Mesh": {"file": name}})
        elif file.suffix.lower() in (".yaml", ".yml") and (parts[0] == "props" or not parts[1:]):
            yield Item("yours", _entity_name(file), {"instance": name})


def _entity_name(file: Path) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", file.stem)) or "Prop"
