"""What the derby adds to the catalogue: all that its own parks are made of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mode

from beanball.workshop.editor.park_preview import park_of
from beanball.workshop.file_kinds import BASE_PARK
from components.wall import Wall
from engine import CatalogueItem, EditorTool
from engine.editor.document.catalogue_items import basics, entity_name
from engine.editor.dragging.handles import amounts
from engine.editor.writing.spans import Plain, at
from engine.scene.reader import read
from engine.values import hex_of

_BARE_PARK, _BARE_FIELD, _BARE_WALL = (f"workshop/bare-{each}.yaml" for each in ("park", "field", "wall"))
_SHELVES = {"toys": r"\b(Booster|Portal|Trampoline):", "bonuses": r"\bBonus:", "targets": r"\bTarget:"}
"""A thing is also on each of these shelves if its file has one of those components."""
_NOT_PROPS = "fireworks.yaml", "infield.yaml", "water/bay.yaml"
"""The game throws the first, every park has the second, and the third is offered beside the wall."""
_JUST_PLACED = {"instance", "place", "Transform", "groups", "params"}
_AIR_M, _SKY_M = 12, 50
"""A prop that a park has above the first keeps its height, and above the second its whole place."""
_BLUE_RAILINGS = {
    "Wall": {"Wall": {"material": "railings", "color": "#cfc8bb"}},
    "": {"params": {"railing_color": "#2b6fd0"}},
}


class PropsTool(EditorTool):
    """Offers shapes of a park's size, stands, water, skies, and the props of the game and of other mods."""

    def catalogue(self) -> Iterator[CatalogueItem]:
        live = self.editor.live
        search, in_park = live.project.loader.search, park_of(live) is not None
        found = basics(search[-1] / "workshop/basics.yaml")
        for shelf in ("stadium", "water"):
            items = basics(search[-1] / f"workshop/{shelf}.yaml", shelf)
            found += [item._replace(setting=_BARE_PARK * _fits_wall(str(item.body))) for item in items]
        parks = sorted(search[-1].glob("parks/*.yaml"))
        props = [*self._props(parks if in_park else [])]
        for park in parks:
            props += _parts_of(park, search[-1])
        props.append(CatalogueItem("walls", "BlueRailings", _BLUE_RAILINGS, _BARE_WALL, True, merges=True))
        for shelf in ("skies", "grounds", "fields", "walls", *_SHELVES):
            found += [item for item in props if item.shelf == shelf]
        yield from (item for item in (*found, *props) if in_park or not item.setting)

    def _props(self, parks: list[Path]) -> Iterator[CatalogueItem]:
        live, seen = self.editor.live, {Path("props", name) for name in _NOT_PROPS}
        search, uses = live.project.loader.search, defaultdict[str, list[Plain]](list)
        given = {each.name: each.body for each in basics(search[-1] / "workshop/arrivals.yaml") if parks}
        for file in parks:
            for body in _instances(read(file).root.plain()["entities"]):
                uses[body["instance"]].append(body)
        for folder in search:
            for file in sorted(folder.glob("props/**/[!._]*.y*ml"), key=lambda file: (len(file.parts), file)):
                name, is_own = file.relative_to(folder), folder != search[-1] and live.owns(file.resolve())
                if file.resolve() != live.file and not is_own and name not in seen:
                    seen.add(name)
                    text = file.read_text("utf-8", "replace")
                    body, has_place = _as_used(name.as_posix(), uses[name.as_posix()])
                    if at(given, (entity_name(file), "instance")) == body["instance"]:
                        body = given[entity_name(file)]
                        has_place = float(at(body, ("Transform", "position", 1), "0")) > _SKY_M
                    shelves = [shelf for shelf, word in _SHELVES.items() if re.search(word, text)]
                    for shelf in (*shelves, name.parts[1] if name.parts[2:] else "ballpark"):
                        yield CatalogueItem(
                            shelf, entity_name(file), body, _BARE_PARK * (has_place or _fits_wall(text))
                        )


def _instances(entities: Plain) -> Iterator[Plain]:
    for body in entities.values():
        yield from [body] * ("instance" in body)
        yield from _instances(body.get("children", {}))


def _as_used(prop: str, uses: list[Plain]) -> tuple[Plain, bool]:
    """Gives a prop the scale and height of its largest use, and tells whether it has a place of its own."""
    use: Plain = max(uses, key=lambda each: amounts(at(each, ("Transform", "scale"), "1")).min(), default={})
    written, body = use.get("Transform", {}), {"instance": prop}
    height = written.get("position", "000")[1]
    if float(height) > _SKY_M or use == body:
        return use, True
    kept = {"scale": written["scale"]} if "scale" in written else {}
    if not 0 <= float(height) <= _AIR_M:
        kept["position"] = ["0", height, "0"]
    return body | ({"Transform": kept} if kept else {}), False


def _fits_wall(text: str) -> bool:
    return bool(re.search(r"along'?: '?Wall|WallBand|Seating|Roof'?: \{'?height", text))


def _parts_of(park: Path, scenes: Path) -> Iterator[CatalogueItem]:
    """Offers a park's sky, ground, field and wall, and each row of trees, road or horizon in it."""
    base, written = read(scenes / BASE_PARK).root.plain(), read(park).root.plain()
    name, is_base = entity_name(park) if "extends" in written else "Plain", "extends" not in written
    for shelf, path, kind in (("skies", "Sky", "Environment"), ("grounds", "Ground", "Mesh")):
        values: Plain = base["entities"][path][kind] | written.get("overrides", {}).get(path, {}).get(
            kind, {}
        )
        yield CatalogueItem(shelf, name + path, {path: {kind: values}}, _BARE_PARK, overrides=True)
    params = base["params"] | written.get("params", {})
    rails = {"railing_color": params.pop("railing_color")}
    yield CatalogueItem("fields", name + "Field", {"": {"params": params}}, _BARE_FIELD, True, merges=True)
    wall = {"material": Wall.material, "color": hex_of(Wall.color)} | at(
        written, ("overrides", "Wall", "Wall"), {}
    )
    style = {"Wall": {"Wall": {key: wall[key] for key in ("material", "color")}}}
    style |= {"": {"params": rails}} if wall["material"] == "railings" else {}
    yield CatalogueItem("walls", name + "Wall", style, _BARE_WALL, True, merges=True)
    shelf = "ballpark" if is_base else mode(re.findall(r"props/(\w+)/", str(written)))
    for name, body in written["entities"].items():
        is_prop = "instance" in body and body.keys() <= _JUST_PLACED
        is_seen = re.search("Mesh|instance|Emitter|Crowd|Sign", str(body))
        if name in ("Trees", "Hills", "Clouds") if is_base else is_seen and not is_prop:
            yield CatalogueItem(shelf, name, body, _BARE_PARK)
