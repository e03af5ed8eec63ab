"""What goes into a build: the game, all of each library that it depends on, and the standard library.

Nothing is found by following imports, which would miss what is imported by name and all that mods import.
"""

import py_compile
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from engine.errors import UserError
from engine.shipping.product import DEPENDENCIES, ROOT, VERSION, Product

LEFT_OUT_OF_PYTHON = frozenset(
    [
        *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib"),  # other windows
        *("curses", "_curses", "_curses_panel", "readline"),  # terminals
        *("ssl", "_ssl", "_hashlib"),  # OpenSSL, which would hide the system's from its drivers
        *("dbm", "shelve", "_dbm", "_gdbm", "nis", "crypt", "_crypt", "_uuid"),  # more system libraries
        *("antigravity", "distutils", "ensurepip", "lib2to3", "pydoc_data", "test", "this", "venv"),
    ]
)
_NEVER_IMPORTED = frozenset(["fontpkg"])
"""The fonts' packages ask for it, and the game reads only their files."""
_UNUSED_FOLDERS = frozenset(["__pycache__", "_pyinstaller", "examples", "sample_data", "test", "tests"])
_FOR_COMPILERS = frozenset([".a", ".c", ".h", ".lib", ".pxd", ".pyi", ".pyx"])
_SDL_ITSELF = ("SDL2.", "libSDL2-")
"""Its wheel also holds libraries for pictures, fonts and music."""


@dataclass
class Contents:
    """Files, by their places in the build."""

    modules: dict[str, Path] = field(default_factory=dict)
    """By dotted name. These are compiled into the programs."""
    native: dict[str, Path] = field(default_factory=dict)
    data: dict[str, Path] = field(default_factory=dict)

    @property
    def namespaces(self) -> set[str]:
        """The packages that have no `__init__.py`."""
        return {name.rpartition(".")[0] for name in self.modules} - {"", *self.modules}


def libraries(requirements: Iterable[str] = DEPENDENCIES) -> list[Distribution]:
    """Lists the libraries needed on this platform, with those that they need in turn. Raises UserError."""
    found: dict[str, Distribution] = {}
    seen: set[tuple[str, str]] = set()
    waiting = [(text, "") for text in requirements]
    while waiting:
        text, extra = waiting.pop()
        wanted = Requirement(text)
        name = canonicalize_name(wanted.name)
        if name not in _NEVER_IMPORTED and (not wanted.marker or wanted.marker.evaluate({"extra": extra})):
            try:
                library = found.setdefault(name, distribution(name))
            except PackageNotFoundError:
                raise UserError(f"the download needs {name}, which is not installed here") from None
            for part in {(name, each) for each in ("", *wanted.extras)} - seen:
                seen.add(part)
                waiting += [(needed, part[1]) for needed in library.requires or ()]
    return [found[name] for name in sorted(found)]


def library_files(used: Iterable[Distribution]) -> Contents:
    contents = Contents()
    for library in used:
        if any(path.suffix == ".pth" and "editable" in path.name for path in library.files or ()):
            raise UserError(f"{library.name} is installed for editing. To ship it, install it without -e.")
        paths = {PurePosixPath(path) for path in library.files or () if _is_used(PurePosixPath(path))}
        for path in sorted(paths):
            source = Path(str(library.locate_file(path)))
            if path.suffix == ".py":
                contents.modules[_module_name(path)] = source
            elif not _is_native(path):
                contents.data[str(path)] = source
            elif not _has_python_twin(path, paths):
                contents.native[str(path)] = source
    return contents


def own_files(product: Product, copy: Path) -> dict[str, Path]:
    """Copies and compiles a product's code. It keeps its source, where it finds its words and their notes."""
    for package in product.packages:
        shutil.copytree(ROOT / package, copy / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    if product.folder:
        shutil.copytree(product.folder, copy / product.folder.name)
    for file in [file.relative_to(copy) for file in copy.rglob("*.py")]:
        cached = file.parent / "__pycache__" / f"{file.stem}.{sys.implementation.cache_tag}.pyc"
        by_hash = py_compile.PycInvalidationMode.CHECKED_HASH  # since unzipping changes the files' times
        py_compile.compile(str(copy / file), str(copy / cached), file.as_posix(), True, 0, by_hash)
    (metadata := copy / f"beanball-{VERSION}.dist-info").mkdir()
    (metadata / "METADATA").write_text(f"Name: beanball\nVersion: {VERSION}\n", encoding="utf-8")
    return {file.relative_to(copy).as_posix(): file for file in copy.rglob("*") if file.is_file()}


def standard_modules() -> Iterator[str]:
    folder = Path(sysconfig.get_path("stdlib"))
    for name in sorted(sys.stdlib_module_names - LEFT_OUT_OF_PYTHON):
        # The private ones come with those that use them.
        if (not name.startswith("_") or name == "__future__") and find_spec(name):
            yield name
            paths = (PurePosixPath(*file.relative_to(folder).parts) for file in (folder / name).rglob("*.py"))
            yield from sorted(_module_name(path) for path in paths if _is_used(path))


def _is_used(path: PurePosixPath) -> bool:
    top = path.parts[0]
    if top.endswith(".dist-info"):
        return path.name in ("METADATA", "entry_points.txt")
    if path.parts[:2] == ("sdl2dll", "dll"):
        return path.parts[2].startswith(_SDL_ITSELF)
    is_script = top in ("..", "bin", "share") or path.name in ("__main__.py", "conftest.py")
    return not is_script and path.suffix not in _FOR_COMPILERS and _UNUSED_FOLDERS.isdisjoint(path.parts)


def _module_name(path: PurePosixPath) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _is_native(path: PurePosixPath) -> bool:
    return not {".dll", ".dylib", ".pyd", ".so"}.isdisjoint(path.suffixes)


def _has_python_twin(path: PurePosixPath, paths: set[PurePosixPath]) -> bool:
    """Whether it is only a compiled copy of a module. Those of fontTools take 25 MB."""
    twin = path.with_name(path.name.removesuffix(EXTENSION_SUFFIXES[0]) + ".py")
    return twin in paths and path.parts[0] == "fontTools"
