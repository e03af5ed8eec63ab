"""How loading grows with a scene: the largest park, then ten times it; and how soon a refusal comes."""

import gc
import shutil
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from beanball.content import SCENES, Content
from engine.platform.garbage import Collector
from engine.scene import limits, reader
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.world import World

_ROW = "repeat: {layout: row, count: 1000, step: [1, 0, 0]}"
_PAST_A_LIMIT = (
    "#" * (limits.FILE_BYTES + 1),
    "[" * 100_000,
    "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60)),
    f"entities: {{A: {{{_ROW}, children: {{B: {{{_ROW}}}}}}}}}",
)


def measure() -> list[tuple[str, str]]:
    content = Content()
    largest = max(content.parks.ids, key=lambda park: content.parks.scene(park).root.size)
    with Collector(), TemporaryDirectory() as folder:  # as in the game, no collection runs during a load
        files = [_copies(Path(folder), content.parks.file(largest), count) for count in (1, 10)]
        once, tenfold = (_cost(content, file) for file in files)
        slowest = max(_refusal_s(content, Path(folder, "bad.yaml"), text) for text in _PAST_A_LIMIT)
    return [
        (f"Read and spawn the largest park ({largest}), with nothing cached", once),
        ("The same for ten times it, in ten times the files", tenfold),
        ("The slowest refusal of a scene past a limit", f"{slowest * 1000:.0f} ms"),
    ]


def _copies(folder: Path, park: Path, count: int) -> Path:
    """A scene of several parks. Each has files of its own, so none can borrow the work done for another."""
    entities = []
    for number in range(count):
        own = folder / f"{count}-{number}"
        shutil.copytree(SCENES, own)
        for file in own.rglob("*.yaml"):
            text = file.read_text("utf-8")
            for shared in ("props/", "parks/"):
                text = text.replace(f" {shared}", f" {own.as_posix()}/{shared}")
            file.write_text(text, "utf-8")
        entities.append(f"  Copy{number}: {{instance: {own.name}/parks/{park.name}}}")
    file = folder / f"{count}.yaml"
    file.write_text("\n".join(["entities:", *entities]), "utf-8")
    return file


def _cost(content: Content, file: Path) -> str:
    def load() -> None:
        reader.parse.cache_clear()
        with World() as world:
            SceneLoader(content.vocabulary, content.loader.search).load(file).spawn(world)

    seconds = median(_seconds(load) for _ in range(3))
    tracemalloc.start()
    load()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    scene = content.loader.load(file)
    size = f"{scene.root.size:,} entities, {len(scene.files)} files"
    return f"{seconds * 1000:,.0f} ms, {peak / 1e6:.1f} MB ({size})"


def _refusal_s(content: Content, file: Path, text: str) -> float:
    def load() -> None:
        with suppress(SceneError):
            content.loader.load(file)
            raise AssertionError(f"this should have been refused: {text[:40]}")

    file.write_text(text, "utf-8")
    return _seconds(load)


def _seconds(job: Callable[[], None]) -> float:
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start
