"""What installed packs add to a start, and how soon a zip past a limit is refused."""

import time
import tracemalloc
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from beanball.menus.mods.shelves import open_shelf
from beanball.mods.archive import MOST_BYTES, MOST_FILES
from beanball.mods.unpacked import unpacked
from engine.errors import UserError


def measure() -> list[tuple[str, str]]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        return [
            *(row for count in (1, 100) for row in _starts(folder / str(count), count)),
            ("Refuse a zip that unpacks to more than the limit", _refusal(_large(folder / "large.zip"))),
            *(
                (f"Refuse a zip of {count:,} files", _refusal(_many(folder / "many.zip", count)))
                for count in (MOST_FILES + 1, MOST_FILES * 20)
            ),
        ]


def _starts(home: Path, count: int) -> list[tuple[str, str]]:
    home.mkdir()
    for number in range(count):
        with zipfile.ZipFile(home / f"{number}.zip", "w") as archive:
            archive.writestr(f"scenes/parks/park-{number}.yaml", "extends: parks/base.yaml")
    shelf = open_shelf(home, ())
    first, later = (_ms(shelf.packs) for _ in range(2))
    return [
        (f"Read {count} installed: when new, and at a later start", f"{first}, {later}"),
        ("Check one of them, as the background process does", _ms(shelf.packs()[0].tried)),
    ]


def _large(file: Path) -> Path:
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("scenes/a", "w") as member,
    ):
        for _ in range(MOST_BYTES // 2**20 + 1):
            member.write(bytes(2**20))
    return file


def _many(file: Path, count: int) -> Path:
    with zipfile.ZipFile(file, "w") as archive:
        for number in range(count):
            archive.writestr(f"scenes/{number}", "")
    return file


def _refusal(file: Path) -> str:
    def unpack() -> None:
        with suppress(UserError):
            unpacked(file, file.parent)
            raise AssertionError(f"{file.name} should have been refused")

    took = _ms(unpack)
    tracemalloc.start()
    unpack()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{took}, {peak / 1e6:.1f} MB"


def _ms(job: Callable[[], object]) -> str:
    start = time.process_time()
    job()
    return f"{(time.process_time() - start) * 1000:,.0f} ms"
