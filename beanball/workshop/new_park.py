"""Writes a park that works at once."""

import re
from collections.abc import Sequence
from pathlib import Path

from beanball.content import SCENES, choose
from beanball.mods.folders import destination, mods_flag
from engine import UserError, to_id
from engine.files.paths import YAML

_LONGEST_ID = 40

_PARK = """\
# Keep `beanball edit` open on this file, and every save shows at once.
extends: parks/base.yaml  # or stadiums/bowl.yaml, with decks of seats; or stadiums/dome.yaml

# These change what the base park has. `beanball explain` shows each entity's values.
overrides:
  Park:
    Park:
      name: "{name}"
      blurb: A short porch in right.
      gravity: 1
      wind: {{speed: 0 mph, toward: 0}}
    SpecialBalls:
      rolls:
        - {{ball: money, chance: 1/6}}
  Wall:
    Wall:
      material: brick
      color: "#b5533c"
      points:  # from the left-field line to the right
        - {{angle: -45, distance: 330 ft, height: 10 ft}}
        - {{angle: 0, distance: 400 ft, height: 10 ft}}
        - {{angle: 45, distance: 300 ft, height: 16 ft}}

# These are added to it.
entities:
  Beacon:
    place: {{along: Wall, at: -3, offset: 14}}
    Transform: {{position: [0, 11, 0]}}
    Mesh: {{shape: cylinder, size: [5, 22, 5], pattern: bands, pattern_size: 8, accent: "#e8503f"}}
    children:
      Lamp:
        groups: [lights]
        Transform: {{position: [0, 13, 0]}}
        Mesh: {{shape: sphere, size: 5, color: "#ffd447", glow: 1}}

connections:
  - {{signal: home_run, group: lights, action: flash}}
"""


def _copy_of(like: str, title: str) -> str:
    """A copy, where `extends` would leave the author with nothing but overrides to edit."""
    ours = {file.stem: file for file in sorted(SCENES.glob("parks/*.yaml")) if file.stem != "base"}
    text = ours[choose("park", like, ours)].read_text("utf-8")
    return re.sub(r"(?m)^(      name: ).*", rf'\1"{title}"', text, count=1)


def write_park(name: str, folder: Path | None, mods: Sequence[Path], like: str | None = None) -> str:
    """Returns what to tell the author. Raises UserError, having written nothing."""
    park = to_id(name)
    if not re.fullmatch(r"\w+(-\w+)*", park) or len(park) > _LONGEST_ID:
        raise UserError(
            f"'{name}' cannot be a park's id, since it names a file: "
            f"use up to {_LONGEST_ID} letters, digits and hyphens"
        )
    title = park.replace("-", " ").title()
    text = _PARK.format(name=title) if like is None else _copy_of(like, title)
    folder = destination(folder, mods)
    for scenes in (folder / "scenes", SCENES, *(mod / "scenes" for mod in mods)):
        for taken in scenes.glob("parks/*.*"):
            if to_id(taken.stem) == park and taken.suffix.lower() in YAML:
                raise UserError(f"the park id '{park}' is already taken by {taken}")
    file = folder / "scenes" / "parks" / f"{park}.yaml"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    except OSError as error:
        if file.is_file():
            file.unlink()
        raise UserError(f"cannot write {file}: {error.strerror}") from None
    command = f"beanball {mods_flag(folder)}"
    return f"Wrote {file}\nEdit it:  {command}edit {park}\nPlay it:  {command}play --park {park}"
