"""What one of an author's files is: a table, a sound, a park, another scene, or some kind of data."""

from pathlib import Path
from typing import Any, get_type_hints

from beanball.app import bindings
from beanball.content import SCENES, Lineup
from beanball.content.additions import AdditionsFile
from beanball.games.drill.file import Drill
from beanball.games.party.file import PartyFile
from beanball.modes.run_file import RunFile
from beanball.mods.manifest import Manifest
from beanball.parks.solids import Materials
from beanball.shop.library import ItemsFile, RulesFile, SnacksFile
from beanball.shop.stock import Stock
from beanball.view import icons
from beanball.view.ceremony_script import CeremonyScript
from components.cast import Position
from components.pose import Moves
from components.shots import ShotList
from engine import Origin, Scene, SceneError, to_id
from engine.audio.clip import is_recording
from engine.audio.recipe import Recipe
from engine.audio.recording import RecordedSound
from engine.files.paths import is_table
from engine.scene.outline import FILE_KEYS
from engine.scene.problems import refusal
from engine.scene.reader import read
from rules.tuning import Tuning

BASE_PARK = "parks/base.yaml"

_DATA: dict[str, Any] = {
    **get_type_hints(Tuning, include_extras=True),
    "batter-moves": Moves,
    "pitcher-moves": Moves,
    "fielder-moves": Moves,
    "fielders": dict[str, Position],
    "cameras": ShotList,
    "bindings": bindings.Table,
    "lineup": Lineup,
    "run": RunFile,
    "party": PartyFile,
    "surfaces": Materials,
    "shop": Stock,
    "additions": AdditionsFile,
    "pack": Manifest,
}
"""The files that hold something other than a scene, by stem."""
_TOUR = {"items": ItemsFile, "rules": RulesFile, "snacks": SnacksFile}
"""The folders of `tour/`."""


def role_folder(file: Path) -> str:
    """Names the folder that says what a scene is, such as `parks`. A base or a `_part` has none."""
    return "" if file.stem == "base" or file.stem.startswith("_") else file.absolute().parent.name


def is_park(file: Path, scene: Scene) -> bool:
    return role_folder(file) == "parks" or "Park" in scene.root.children


def is_sound_file(file: Path) -> bool:
    return is_recording(file) and file.absolute().parent.name == "sounds"


def data_kind(file: Path) -> Any:
    """Gives the type of a data file, or None for a scene. Its keys count first: a prop may be `shop.yaml`."""
    if is_table(file.name):
        raise refusal(Origin(file), "a table is checked as part of a scene; give the scene that names it")
    if file.suffix.lower() == ".gltf":
        raise refusal(Origin(file), "this is a glTF model, not a scene; give the scene whose Mesh names it")
    try:
        keys = read(file).root.fields
    except SceneError:  # loading it as anything at all will say why
        return object
    folder, stem = file.absolute().parent.name, to_id(file.stem)
    if folder == "tuning" and not (SCENES / "tuning" / f"{stem}.yaml").is_file():
        names = ", ".join(sorted(each.name for each in (SCENES / "tuning").glob("*.yaml")))
        raise refusal(Origin(file, 1, 1), f"the game reads no tuning file of this name. Valid: {names}.")
    if file.absolute().parent.parent.name == "tour" and folder in _TOUR:
        return _TOUR[folder]
    if folder == "runs" and keys.keys() & {"rounds", "tour", "name"}:
        return RunFile
    if folder == "drills":
        return Drill
    if folder == "icons":
        return icons.Sheet
    if (folder, stem) == ("ceremony", "script"):
        return CeremonyScript
    if folder == "cast" and stem in _DATA:
        return _DATA[stem]
    if any(key in FILE_KEYS or key[:1].isupper() for key in keys) and folder not in ("tuning", "sounds"):
        return None
    if folder == "sounds" and "file" in keys:
        return RecordedSound
    return Recipe if folder == "sounds" or "layers" in keys else _DATA.get(stem)
