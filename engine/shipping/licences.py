"""Gathers the licence of everything in a build into one text."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution, distribution
from pathlib import Path

from engine.errors import UserError
from engine.shipping.product import Product

_KEPT = Path(__file__).with_name("licences")
"""Those that the wheels and Python's installers leave out."""
_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|^ofl|^credits", re.IGNORECASE)
_NOT_TEXT = frozenset([".docx", ".py", ".pyc", ".pyi", ".rtf"])
_PYTHON = Path(sys.base_prefix)

Section = tuple[str, str]
"""A title and a text."""


def licences(product: Product, used: Iterable[Distribution], native: Iterable[Path]) -> str:
    """Gathers the licences.

    `native` is the libraries that came with no wheel. Raises UserError if one has none.
    """
    own = sorted(product.folder.rglob("*")) if product.folder else []
    sections = {
        **({product.name: text} if (text := _read(filter(is_notice, own))) else {}),
        **dict([_of_python()]),
        **dict(map(_of_library, [*used, distribution("pyinstaller")])),
        **dict(filter(None, map(_of_native, sorted(native)))),
        **dict(_titled(file) for file in sorted(_KEPT.iterdir())),
    }
    index = "".join(f"  {title}\n" for title in sections)
    rule = "=" * 79
    texts = (f"\n\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())
    return "".join(
        [f"{product.name} comes with this software. Each one's licence follows.\n\n", index, *texts]
    )


def is_notice(file: Path) -> bool:
    """Tells whether a game's file is a licence or its credits."""
    return bool(_NOTICE.search(file.name)) and file.suffix.lower() in ("", ".md", ".txt")


def _titled(file: Path) -> Section:
    title, _, text = _read([file]).partition("\n")
    return title, text


def _of_python() -> Section:
    places = Path(sysconfig.get_path("stdlib")), _PYTHON
    if not (files := [file for place in places for file in place.glob("LICENSE*.txt")]):
        raise UserError(f"Python's LICENSE.txt is not in {places[0]} or {places[1]}")
    return f"Python {sys.version.split()[0]}", _read(files[:1])


def _of_library(library: Distribution) -> Section:
    paths = sorted(library.files or ())
    files = [
        Path(str(library.locate_file(path)))
        for path in paths
        if _NOTICE.search(path.name) or (path.parts[1:2] == ("licenses",) and "dist-info" in path.parts[0])
    ]
    if not (text := _read(files)):
        stated = library.metadata.json
        if "Apache-2.0" not in (stated.get("license_expression"), stated.get("license")):
            raise UserError(f"{library.name} has no licence file, so it cannot be shipped")
        text = f"By {stated.get('author') or stated.get('author_email')}, under the Apache License 2.0."
    parts = [line for path in paths if path.match("sboms/*.json") for line in _parts(path.read_text("utf-8"))]
    if parts:
        text += "\n\nIt was built from these, under the licences named:\n\n" + "\n".join(sorted(set(parts)))
    return f"{library.name} {library.version}", text


def _parts(bill_of_materials: str) -> Iterator[str]:
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = [each.get("expression") or each["license"].get("id") for each in part.get("licenses", ())]
        if named := ", ".join(filter(None, terms)):
            yield f"  {part['name']} {part.get('version', '')}: {named}"


def _of_native(file: Path) -> Section | None:
    """None for a part of Python itself."""
    if _conda_packages():
        if found := _conda_packages().get(file):
            return found if not found[0].startswith("python ") else None
    elif _PYTHON.resolve() in file.resolve().parents and Path("/usr") != _PYTHON:
        return None
    if found := _of_debian(file):
        return found
    raise UserError(f"no package owns {file}, so its licence is unknown")


@cache
def _conda_packages() -> dict[Path, Section]:
    """By each of their files. Empty unless this Python is conda's."""
    found: dict[Path, Section] = {}
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        files = sorted(Path(package["link"]["source"], "info", "licenses").rglob("*"))
        section = (
            f"{package['name']} {package['version']}",
            f"Licence: {package['license']}\n\n{_read(files)}",
        )
        found |= {_PYTHON / path: section for path in package["files"]}
    return found


def _of_debian(file: Path) -> Section | None:
    if shutil.which("dpkg-query"):
        # By its name alone, since /lib and /usr/lib are one folder and dpkg knows only one of the two.
        ask = ["dpkg-query", "--search", f"*/{file.resolve().parent.name}/{file.resolve().name}"]
        if name := subprocess.run(ask, capture_output=True, text=True).stdout.partition(":")[0]:
            return name, _read([Path("/usr/share/doc", name, "copyright")])
    return None


def _read(files: Iterable[Path]) -> str:
    texts = (file for file in files if file.is_file() and file.suffix.lower() not in _NOT_TEXT)
    return "\n\n".join(dict.fromkeys(file.read_text(encoding="utf-8", errors="replace") for file in texts))
