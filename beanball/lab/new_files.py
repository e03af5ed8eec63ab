"""Writes the files of a ball or an item that works at once, with its test."""

import colorsys
import keyword
import re
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

from beanball.content import Content
from beanball.mods.folders import CHECKOUT, destination, mods_flag
from beanball.shop.library import tour_items
from components.balls import LONGEST_LABEL
from engine import UserError, to_id

_TEMPLATES = Path(__file__).with_name("templates")
_STUB = Path("components", "__init__.pyi")
_STUB_TEXT = "# Tells mypy that this folder's modules are part of the game's `components`.\n"


def write_ball(name: str, folder: Path | None, mods: Sequence[Path]) -> str:
    """Returns what to tell the author. Raises UserError, having written nothing."""
    ball = _checked_id(name, "a ball")
    module, kind = ball.replace("-", "_"), ball.title().replace("-", "")
    if keyword.iskeyword(module):
        raise UserError(f"'{name}' is a Python keyword, so it cannot name a ball's files; try '{ball}-ball'")
    folder = destination(folder, mods)
    places = {"ball_component": f"components/balls/{module}.py", "ball_system": f"systems/balls/{module}.py"}
    _check_free("ball", ball, places, (folder, CHECKOUT, *mods))
    imports = "".join(_template(each).template for each in places)
    if keyword.iskeyword(kind) or re.search(rf"import .*\b{kind}(System)?\b", imports):
        kind = f"The{kind}"
    files = _write(folder, places | {"ball_test": f"tests/test_{module}_ball.py"}, ball, module, kind)
    return _advice(folder, files, f"play --force-ball {ball}", f"lab check-ball {ball}")


def write_item(name: str, folder: Path | None, mods: Sequence[Path]) -> str:
    """Returns what to tell the author. Raises UserError, having written nothing."""
    item = _checked_id(name, "an item")
    if (folder := destination(folder, mods)).resolve() == CHECKOUT:
        raise UserError("an item with Python of its own goes in a mod, so name a folder with --dir DIR")
    if item in tour_items(Content()):
        raise UserError(f"the item id '{item}' is already taken by one of the game's")
    # The ending keeps it apart from a ball of the same id, and from the game's own components.
    module, kind = f"{item.replace('-', '_')}_item", f"{item.title().replace('-', '')}Item"
    places = {
        "item_entry": f"scenes/tour/items/{item}.yaml",
        "item_component": f"components/{module}.py",
        "item_system": f"systems/{module}.py",
    }
    _check_free("item", item, places, (folder, *mods))
    files = _write(folder, places | {"item_test": f"tests/test_{module}.py"}, item, module, kind)
    return _advice(folder, files, f"play --item {item}", f"check {_quoted(folder)}")


def _checked_id(name: str, thing: str) -> str:
    found = to_id(name)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", found) or len(found) > LONGEST_LABEL:
        raise UserError(
            f"'{name}' cannot be {thing}'s id, since it names Python files: "
            f"use up to {LONGEST_LABEL} of a-z, 0-9 and hyphens, starting with a letter"
        )
    return str(found)


def _check_free(thing: str, name: str, places: Mapping[str, str], roots: Sequence[Path]) -> None:
    for file in (root / place for root in roots for place in places.values()):
        if file.exists():
            raise UserError(f"the {thing} id '{name}' is already taken by {file}")


def _template(name: str) -> Template:
    return Template((_TEMPLATES / f"{name}.template").read_text("utf-8"))


def _write(folder: Path, places: Mapping[str, str], name: str, module: str, kind: str) -> list[Path]:
    """Fills each template in at its place, and lists the files."""
    label = name.replace("-", " ").title()
    words = {"id": name, "module": module, "kind": kind, "label": label, "tint": _tint(name)}
    texts = {folder / place: _template(each).substitute(words) for each, place in places.items()}
    if taken := next(filter(Path.exists, texts), None):
        raise UserError(f"{taken} is already there")
    if not any((folder / _STUB.parent).glob("__init__.py*")):
        texts[folder / _STUB] = _STUB_TEXT
    for file, text in texts.items():
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        except OSError as error:
            for written in filter(Path.is_file, texts):
                written.unlink()
            raise UserError(f"cannot write {file}: {error.strerror}") from None
    return list(texts)


def _advice(folder: Path, files: Sequence[Path], play: str, check: str) -> str:
    command = f"beanball {mods_flag(folder)}"
    test = next(file for file in files if file.parent == folder / "tests")
    lines = f"Play it:  {command}{play}", f"Check it: {command}{check}", f"Test it:  pytest {_quoted(test)}"
    return "\n".join([*(f"Wrote {file}" for file in files), *lines])


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _tint(name: str) -> str:
    """A bright colour that differs from id to id."""
    hue = zlib.crc32(name.encode()) % 360 / 360
    return "#" + bytes(round(share * 255) for share in colorsys.hsv_to_rgb(hue, 0.75, 1)).hex()
