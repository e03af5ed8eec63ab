"""Making a pack: a mod's files, checked as a friend will get them, with a label and a picture."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from PIL import Image, ImageOps

from beanball.content import Content, GlobalOptions
from beanball.content.variants import originals
from beanball.menus.mods.trial import try_pack
from beanball.mods.archive import members_of, save_zip, write_files
from beanball.mods.folders import mod_folders, mods_flag
from beanball.mods.imports import PARTS
from beanball.mods.inventory import has_python, inventory
from beanball.mods.manifest import LONGEST_NAME, MANIFEST, Manifest, name_of, read_manifest
from beanball.mods.pack import Pack
from beanball.mods.unloaded import unloaded_files
from beanball.view.pictures import park_picture
from beanball.workshop.check import check, yaml_files
from components.palette import SLATE
from engine import QUALITIES, Origin, Problem, UserError, read_bitmap
from engine.files.paths import SEALED, expanded
from engine.scene.source import Value
from engine.scene.validation import validate
from engine.tools.warnings import warning_lines

_PICTURE, _PICTURE_SIZE = "pack{}.jpg", (768, 432)
_FOR_THE_AUTHOR = {"tests", "venv"}

Say = Callable[[str], object]


def write_pack(
    options: GlobalOptions,
    folder: Path,
    out: Path | None,
    label: Mapping[str, str],
    picture: Path | None,
    say: Say,
) -> None:
    """Zips a mod as a pack, without changing its folder.

    Raises UserError, having written nothing, if the mod has errors.
    """
    folder = expanded(folder)
    if not folder.is_dir():
        raise UserError(f"there is no folder '{folder}'")
    out = expanded(out) if out else Path(f"{folder.resolve().name}.zip")
    if out.suffix.lower() != ".zip":
        raise UserError(f"-o: a pack's name ends in .zip, and '{out.name}' does not")
    stated = validate(Value.of(dict(label), Origin(Path("pack"))), Manifest, {})
    others = [mod for mod in mod_folders(options.mods) if mod != folder.resolve()]
    for warning in unloaded_files([folder]):
        say(warning)
    with _sealed_copy(folder) as copy:
        options = GlobalOptions((copy, *others))
        about = replace(read_manifest(copy), **{key: getattr(stated, key) for key in label})
        _check(options, copy, lambda text: say(_at_home(text, copy, folder)))
        content = Content(options)
        parks = originals(content, [each.id for each in inventory(copy) if each.kind == "park"])
        usual = content.parks.spec(parks[0]).name[:LONGEST_NAME] if len(parks) == 1 else name_of(copy)
        about = replace(about, name=about.name or usual, version=about.version or "1.0")
        image = _picture(content, picture or about.picture, parks, say)
        _write_label(copy, about, image)
        obstacle, files = _obstacle(copy, about, bool(others)), save_zip(copy, out)
    size = out.stat().st_size / 1000
    by = f" by {about.author}" if about.author else ""
    say(f"Packed {about.name} {about.version}{by} in {out}: {files} files, {size:,.0f} kB.")
    if not about.author:
        say(f"It names no author. Give --author, or write 'author: NAME' in {folder / MANIFEST}.")
    named = f"{obstacle}, so it loads only when it is named: beanball {mods_flag(out)}"
    say(named.strip() if obstacle else "To install it, drop it on the game's window.")


def _obstacle(copy: Path, about: Manifest, has_company: bool) -> str:
    """Why the MODS page will not load it, if it won't. Most packs have shown that by passing `check`."""
    if has_python(copy):
        return "It has Python in it"
    pack = Pack(copy, about, copy, inventory(copy))
    if has_company or pack.replaced:
        try:
            try_pack(pack)
        except UserError:
            return "The menus cannot list it without another mod, or its copies of the game's files"
    return ""


@contextmanager
def _sealed_copy(folder: Path) -> Iterator[Path]:
    """What is checked there can lean on no file that stays behind. Errors name the author's own files."""
    with TemporaryDirectory(SEALED, ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch).resolve() / folder.resolve().name
        if not any((folder / part).is_dir() for part in PARTS):
            raise UserError(f"'{folder}' is not a mod's folder: it holds none of {', '.join(PARTS)}")
        with members_of(folder, partial(_stays_behind, folder)) as members:
            write_files(members, copy)
        try:
            yield copy
        except UserError as error:
            raise UserError(_at_home(str(error), copy, folder)) from None


def _stays_behind(folder: Path, path: Path) -> bool:
    """A script that the game would not load must not cost the pack its place on the MODS page."""
    top, suffix = path.relative_to(folder).parts[0], path.suffix.lower()
    is_script = suffix == ".py" and top not in ("components", "systems")
    return top in _FOR_THE_AUTHOR or is_script or suffix in (".zip", ".pyc")


def _at_home(message: str, copy: Path, folder: Path) -> str:
    """A place in a sealed folder is shown from that folder's name on."""
    short = re.compile(rf"(^|from ){re.escape(copy.name)}(?=[\\/])", re.MULTILINE)
    return short.sub(lambda found: f"{found[1]}{folder}", message).replace(str(copy), str(folder))


def _check(options: GlobalOptions, copy: Path, say: Say) -> None:
    scenes, warnings = copy / "scenes", list[Problem]()
    problems = check(options, yaml_files([scenes]) if any(scenes.rglob("*.y*ml")) else [], warnings)
    for line in warning_lines(warnings):
        say(line)
    if problems:
        raise UserError("\n".join([*map(str, problems), "Nothing is packed until these are mended."]))


def _picture(content: Content, given: Path | None, parks: list[str], say: Say) -> Image.Image | None:
    if given is not None:
        bitmap = read_bitmap(expanded(given), strict=True).on(SLATE)
        return ImageOps.fit(Image.frombytes("RGBA", bitmap.size, bitmap.pixels).convert("RGB"), _PICTURE_SIZE)
    if not parks:
        return None
    try:
        return park_picture(content, parks[0], "aerial", _PICTURE_SIZE, QUALITIES["medium"])
    except UserError as error:
        say(f"warning: it has no picture, since none could be drawn; give --picture FILE. {error}")
        return None


def _write_label(copy: Path, about: Manifest, image: Image.Image | None) -> None:
    fields = {key: value for key, value in vars(about).items() if value and key != "picture"}
    if image is not None:
        taken = {path.name.lower() for path in copy.iterdir()}
        fields["picture"] = next(name for n in count() if (name := _PICTURE.format(n or "")) not in taken)
        image.save(copy / fields["picture"], quality=90)
    text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)
    (copy / MANIFEST).write_text(text, encoding="utf-8", newline="\n")
