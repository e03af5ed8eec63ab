"""The door to scenes and to other YAML data."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from engine.scene.budgeting import out_of_reach, over_budget
from engine.scene.cache import CacheEntry, SceneCache
from engine.scene.composer import Composer
from engine.scene.entity import Entity
from engine.scene.loading import Loading
from engine.scene.problems import SceneError, refusal
from engine.scene.reader import parse, read
from engine.scene.scene import Scene
from engine.scene.source import Origin, Value
from engine.scene.vocabulary import Vocabulary

T = TypeVar("T")

_REMEMBERED = 64
_LARGE = 500
"""Entities. A thousand take about 2 MB."""


class _Loaded(NamedTuple):
    value: Scene
    documents: Mapping[Path, Value | None]

    def is_current(self) -> bool:
        """The reader gives the very same document for the same text. Of other files we can't be sure."""
        try:
            unchanged = all(
                file in self.documents and read(file).root is self.documents[file]
                for file in self.value.files
            )
            return unchanged and not any(map(Path.is_file, self.value.sought))
        except SceneError:
            return False


class SceneLoader:
    """Reads and checks scene files, and other YAML data.

    Loads a `Path` as it is, and looks a name up in the `search` folders, in order.

    Loading a scene again costs little unless its files have changed. So finish the vocabulary first.
    """

    def __init__(self, vocabulary: Vocabulary, search: Sequence[Path] = ()) -> None:
        self.vocabulary = vocabulary
        self.search = tuple(search)
        self._cache: SceneCache | None = None
        self._recent: dict[Hashable, _Loaded | CacheEntry] = {}

    def keep_on_disk(self, code: Sequence[Path], variant: str = "") -> SceneCache:
        """Lets later runs reuse what is loaded from the last search folder, which must be the program's own.

        An entry is dropped when its files change, or any Python in the `code` folders. Loaders whose
        vocabularies differ each give a `variant`, or they would drop each other's.
        """
        self._cache = SceneCache(self.search[-1], code, self.vocabulary, variant)
        return self._cache

    def load(
        self,
        name: str | Path,
        only: Collection[str] | None = None,
        params: Mapping[str, object] | None = None,
        within: str | Path | None = None,
    ) -> Scene:
        """Reads and checks a scene. Raises SceneError with every problem.

        With `only`, it builds just those top-level entities, with no connections, and reads no more files
        than they need. With `within`, `place` and `repeat` can follow that other scene's guides.
        """
        loading = Loading(self.vocabulary, self.search)
        file = loading.start(name)
        around = loading.start(within) if within else None
        key = (file, None if only is None else frozenset(only), repr(params), around)
        loaded = self._recent.pop(key, None)
        cache = self._cache if (only, params, within) == (None, None, None) else None
        if loaded is None or not loaded.is_current():
            loaded = cache.get(file, "scene") if cache else None
        if loaded is None:
            root = Composer(loading).compose(file, params or {}, only, around)
            scene = checked(loading, file, root, is_whole=only is None)
            loaded = _Loaded(scene, loading.documents)
            if cache and cache.put(file, "scene", scene, scene.files, scene.sought):
                loaded = cache.get(file, "scene") or loaded  # which is smaller, with its sources unread
        self._recent = dict([*self._recent.items(), (key, loaded)][-_REMEMBERED:])
        self._forget_large_scenes()
        return loaded.value

    def _forget_large_scenes(self) -> None:
        """Drops all but the latest of the large scenes that the disk's cache can give back."""
        cached = {key: each.value for key, each in self._recent.items() if isinstance(each, CacheEntry)}
        large = [key for key, scene in cached.items() if scene.root.size > _LARGE]
        for key in large[:-1]:
            del self._recent[key]
            parse.cache_clear()  # a first start would keep their documents too

    def load_data(self, name: str | Path, kind: type[T], overrides: Mapping[str, str] | None = None) -> T:
        """Reads a file into any type that pydantic can validate. Raises SceneError with every problem.

        An override's key is a dotted path, such as `zones.0.width`, and its value is YAML.
        """
        loading = Loading(self.vocabulary, self.search)
        file, way = loading.start(name), re.sub(r" at 0x\w+", "", repr(kind))
        cache = None if overrides else self._cache
        if cache and (kept := cache.get(file, way)):
            return cast("T", kept.value)
        value = loading.read(file)
        if value is None:
            raise loading.error()
        for key, text in (overrides or {}).items():
            origin = Origin(Path(f"override {key}={text}"))
            try:
                setting = Value.of(parse(f"value: {text}", origin.file).root.fields["value"].plain(), origin)
            except SceneError:
                setting = Value.of(text, origin)
            value = _with(
                value, key.split("."), setting if setting.data is not None else Value.of(text, origin)
            )
        data: T = loading.validate(value, kind)
        loading.finish()
        if cache:
            cache.put(file, way, data, loading.files.used, loading.files.missing)
        return data


def checked(loading: Loading, file: Path, root: Entity, is_whole: bool = True) -> Scene:
    """Ends a load with the checks that need the finished tree. Raises SceneError."""
    loading.finish()
    if problems := [*out_of_reach(root)] or [*over_budget(root)]:
        raise SceneError(problems, loading.error().files)
    scene = Scene(file, root, tuple(loading.files.used), tuple(loading.files.missing))
    checks = loading.vocabulary.checks if is_whole else ()
    if problems := [problem for check in checks for problem in check(scene)]:
        raise SceneError(problems, scene.files)
    return scene


def _with(value: Value, steps: Sequence[str], setting: Value) -> Value:
    """A copy of `value` with `setting` at a path."""
    if not steps:
        return value.merged(setting)
    step, origin = steps[0], setting.origin
    if isinstance(value.data, list):
        if not step.isdecimal() or int(step) >= len(value.data):
            raise refusal(origin, f"'{step}' should be a place in the list, from 0 to {len(value.data) - 1}")
        items = list(value.data)
        items[int(step)] = _with(items[int(step)], steps[1:], setting)
        return Value(items, value.origin)
    inner = _with(value.fields.get(step, Value(None, origin)), steps[1:], setting)
    where = value.origin if value.fields else origin
    return Value(value.fields | {step: inner}, where, value.keys | {step: origin})
