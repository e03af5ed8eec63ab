"""What a mod brings, read from its files' names and keys alone, and where two mods bring the same."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from beanball.mods.folders import SCENES
from engine import Origin, SceneError, to_id
from engine.audio.clip import is_recording
from engine.files.paths import YAML
from engine.scene.reader import read
from engine.scene.source import Value

ADDITIONS = "additions.yaml"
_FILE_EACH = {"parks": "park", "batters": "batter", "pitchers": "pitcher", "runs": "run", "drills": "drill"}
"""The folders in which a file is one thing, known by its name."""
_KEY_EACH = {
    "tour/items": "item",
    "tour/rules": "boss rule",
    "tour/snacks": "snack",
    "screens/icons": "icon",
    "surfaces": "surface",
}
"""The folders and files in which each key is one thing."""

PLAYABLE = frozenset(_FILE_EACH.values())
"""The kinds that a player picks, and that a game is therefore known to use."""
EXCLUSIVE = frozenset(["park", "batter", "pitcher", "ball"])
"""Two mods that give the same one of these cannot be loaded together. Of any other, the first mod's holds."""


class Contribution(NamedTuple):
    """One thing that a mod brings."""

    kind: str
    id: str = ""
    to: tuple[str, str] | None = None
    """The park or the pitcher that a roll is added to."""

    def __str__(self) -> str:
        if self.to:
            return f"a roll of the ball '{self.id}' for the {self.to[0]} '{self.to[1]}'"
        return (
            f"its own copy of the game's {self.id}" if self.kind == "file" else f"the {self.kind} '{self.id}'"
        )


Inventory = Mapping[Contribution, Origin]


class Clash(NamedTuple):
    """A thing that two mods both bring."""

    thing: Contribution
    first: Origin
    second: Origin

    def __str__(self) -> str:
        return f"{self.second}: warning: another mod gives {self.thing} too, and comes first: {self.first}"


def inventory(mod: Path) -> Inventory:
    """Lists what a mod brings, without running its code. A file that can't be read is skipped."""
    found = {
        Contribution("ball", to_id(file.stem)): Origin(file, 1, 1)
        for file in mod.glob("systems/balls/[!._]*.py")
    }
    for file in sorted((mod / "scenes").rglob("[!._]*.*")):
        with suppress(SceneError):
            found |= _things_in(file, file.relative_to(mod / "scenes"))
    return found


def has_python(mod: Path) -> bool:
    return any(mod.rglob("*.[pP][yY]"))


def clashes(inventories: list[Inventory]) -> Iterator[Clash]:
    """Yields a clash between the first mod to bring a thing and each later one."""
    seen: dict[Contribution, Origin] = {}
    for each in inventories:
        yield from (Clash(thing, seen[thing], origin) for thing, origin in each.items() if thing in seen)
        seen = {**each, **seen}


def _things_in(file: Path, place: Path) -> Iterator[tuple[Contribution, Origin]]:
    folder, name, top = place.parent.as_posix(), to_id(file.stem), Origin(file, 1, 1)
    is_yaml = file.suffix.lower() in YAML
    if folder == "sounds" and (is_yaml or is_recording(file)):
        yield Contribution("sound", name), top
    elif is_yaml and folder in _FILE_EACH and name != "base":
        yield Contribution(_FILE_EACH[folder], name), top
    elif is_yaml and (kind := _KEY_EACH.get(name if folder == "." else folder)):
        yield from ((Contribution(kind, to_id(key)), origin) for key, origin in read(file).root.keys.items())
    elif place == Path("run.yaml"):
        yield Contribution("run", "classic"), top
    elif place == Path(ADDITIONS):
        yield from _added_in(read(file).root.fields)
    elif (SCENES / place).is_file():
        yield Contribution("file", place.as_posix()), top


def _added_in(lists: Mapping[str, Value]) -> Iterator[tuple[Contribution, Origin]]:
    for kind in ("park", "pitcher"):
        for name, balls in lists[f"{kind}s"].fields.items() if f"{kind}s" in lists else ():
            for roll in _listed(balls.fields.get("rolls")):
                if ball := roll.fields.get("ball"):
                    yield Contribution("roll", to_id(str(ball.data)), (kind, to_id(name))), ball.origin
    for name, origin in lists["shop"].keys.items() if "shop" in lists else ():
        yield Contribution("shop item", to_id(name)), origin
    for park in _listed(lists.get("tour_parks")):
        yield Contribution("Tour stop", to_id(str(park.data))), park.origin


def _listed(value: Value | None) -> list[Value]:
    return value.data if value and isinstance(value.data, list) else []
