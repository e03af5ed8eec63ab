"""What the derby adds to the catalogue: all that its own parks are made of."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mode

from beanball.workshop.editor.park_preview import park_of
from beanball.workshop.file_kinds import BASE_PARK
from engine import CatalogueItem, EditorTool
from engine.editor.catalogue_items import basics, entity_name
from engine.editor.writing.spans import Plain
from engine.scene.reader import read

_BARE_PARK = "workshop/bare-park.yaml"
_SHELVES = {"toys": r"\b(Booster|Portal|Trampoline):", "bonuses": r"\bBonus:", "targets": r"\bTarget:"}
"""A thing is also on each of these shelves if its file has one of those components."""
_NOT_PROPS = "fireworks.yaml", "infield.yaml", "water/bay.yaml"
"""The game throws the first, every park has the second, and the third is offered beside the wall."""
_JUST_PLACED = {"instance", "place", "Transform", "groups", "params"}


class PropsTool(EditorTool):
    """Offers shapes of a park's size, stands, water, skies, and the props of the game and of other mods."""

    def catalogue(self) -> Iterator[CatalogueItem]:
        live = self.editor.live
        search, in_park = live.project.loader.search, park_of(live) is not None
        found = basics(search[-1] / "workshop/basics.yaml")
        for shelf in ("stadium", "water"):
            items = basics(search[-1] / f"workshop/{shelf}.yaml", shelf)
            found += [item._replace(setting=_BARE_PARK * _fits_wall(str(item.body))) for item in items]
        props = [*self._props()]
        for park in sorted(search[-1].glob("parks/*.yaml")):
            props += _parts_of(park, search[-1])
        for shelf in ("skies", "grounds", *_SHELVES):
            found += [item for item in props if item.shelf == shelf]
        yield from (item for item in (*found, *props) if in_park or not item.setting)

    def _props(self) -> Iterator[CatalogueItem]:
        live, seen = self.editor.live, {Path("props", name) for name in _NOT_PROPS}
        search = live.project.loader.search
        for folder in search:
            for file in sorted(folder.glob("props/**/[!._]*.y*ml"), key=lambda file: (len(file.parts), file)):
                name, is_own = file.relative_to(folder), folder != search[-1] and live.owns(file.resolve())
                if file.resolve() != live.file and not is_own and name not in seen:
                    seen.add(name)
                    text, body = file.read_text("utf-8", "replace"), {"instance": name.as_posix()}
                    shelves = [shelf for shelf, word in _SHELVES.items() if re.search(word, text)]
                    for shelf in (*shelves, name.parts[1] if name.parts[2:] else "ballpark"):
                        yield CatalogueItem(shelf, entity_name(file), body, _BARE_PARK * _fits_wall(text))


def _fits_wall(text: str) -> bool:
    return bool(re.search(r"along'?: '?Wall|WallBand|Seating|Roof'?: \{'?height", text))


def _parts_of(park: Path, scenes: Path) -> Iterator[CatalogueItem]:
    """Offers a park's sky, its ground, and each row of trees, road or horizon that it lays out."""
    base, written = read(scenes / BASE_PARK).root.plain()["entities"], read(park).root.plain()
    name, is_base = entity_name(park) if "extends" in written else "Plain", "extends" not in written
    for shelf, path, kind in (("skies", "Sky", "Environment"), ("grounds", "Ground", "Mesh")):
        values: Plain = base[path][kind] | written.get("overrides", {}).get(path, {}).get(kind, {})
        yield CatalogueItem(shelf, name + path, {path: {kind: values}}, _BARE_PARK, overrides=True)
    shelf = "ballpark" if is_base else mode(re.findall(r"props/(\w+)/", str(written)))
    for name, body in written["entities"].items():
        is_prop = "instance" in body and body.keys() <= _JUST_PLACED
        is_seen = re.search("Mesh|instance|Emitter|Crowd|Sign", str(body))
        if name in ("Trees", "Hills", "Clouds") if is_base else is_seen and not is_prop:
            yield CatalogueItem(shelf, name, body, _BARE_PARK)
