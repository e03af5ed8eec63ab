"""A glTF file's document, and the bytes and numbers that it points to."""

import re
import struct
from base64 import b64decode
from codecs import BOM_UTF8
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from engine.assets.gltf import limits
from engine.assets.gltf.schema import EXTENSIONS, HARMLESS, LAMPS, GltfDocument, Heading
from engine.errors import UserError
from engine.files.cache import read_bytes
from engine.scene.files import beside

T = TypeVar("T")

_DTYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_HEADER, _CHUNK = struct.Struct("<4sII"), struct.Struct("<I4s")


def damaged(why: str) -> UserError:
    return UserError(f"the model is cut short or damaged ({why}): export or copy it again")


def pick(items: Sequence[T], index: int, what: str) -> T:
    """Follows one of the document's references. Raises UserError."""
    if index >= len(items):
        raise damaged(f"it uses {what} {index}, and has only {len(items)}")
    return items[index]


class Source:
    """Reads a glTF file on demand, or raises UserError. `note` is told of each other file that it needs."""

    def __init__(self, file: Path, note: Callable[[Path], None]) -> None:
        self._file, self._note = file, note
        self.lost_textures: list[str] = []
        self._bytes = self._numbers = 0
        self._buffers: dict[int, memoryview] = {}
        data = self.read(file)
        text, self._packed = _chunks(data) if data.startswith(b"glTF") else (data, None)
        self.document = _parsed(text.removeprefix(BOM_UTF8).rstrip(b"\0"))
        used = self.document.extensions_used
        self.ignored_extensions = [name for name in used if name not in EXTENSIONS + HARMLESS]
        self.decoded: dict[int, NDArray[Any]] = {}
        """By accessor, the values of the compressed primitive that is being read."""

    def read(self, file: Path) -> bytes:
        data = read_bytes(file, limits.MOST_BYTES)
        self._bytes += len(data)
        limits.at_most(self._bytes, limits.MOST_BYTES, "bytes in its files")
        return data

    def find(self, uri: str, needed: bool = True) -> Path:
        """The file that a URI names. Unless it is `needed`, it may be missing."""
        if re.match(r"[a-z][\w+.-]+:|[/\\]{2}", name := unquote(uri), re.I):
            raise UserError(f"it needs '{name[:80]}', which is an address and not a file beside it")
        try:
            self._note(file := beside(self._file, name))
            if not needed or file.is_file():
                return file
        except (OSError, ValueError) as error:
            raise UserError(str(error)) from None
        raise UserError(f"it needs the file '{name}', which is not beside it. Copy that along with it.")

    def view(self, index: int) -> memoryview:
        view = pick(self.document.buffer_views, index, "buffer view")
        data = self._buffer(view.buffer)[view.byte_offset :][: view.byte_length]
        if len(data) < view.byte_length:
            raise damaged(f"buffer view {index} runs past the end of its buffer")
        return data

    def count(self, index: int) -> int:
        accessor = pick(self.document.accessors, index, "accessor")
        return len(self.decoded[index]) if index in self.decoded else accessor.count

    def numbers(self, index: int, *widths: int, rows: NDArray[Any] | None = None) -> NDArray[Any]:
        """An accessor's rows: all, or the given ones, which are in order. Each is one of the `widths`."""
        accessor = pick(self.document.accessors, index, "accessor")
        if (width := _WIDTHS.get(accessor.type, 0)) not in widths:
            raise damaged(f"accessor {index} is a {accessor.type[:20]}, which does not suit its use")
        if not (count := self.count(index)) or (rows is not None and rows[-1] >= count):
            raise damaged(f"accessor {index} has too few values")
        sparse, kind = accessor.sparse, accessor.component_type
        length = count if rows is None else len(rows)
        self.spend((length + (sparse.count if sparse else 0)) * width)
        if (stored := self.decoded.get(index)) is not None:
            if stored.shape[1] != width:
                raise damaged(f"accessor {index} does not match its compressed values")
            found = stored.copy() if rows is None else stored[rows]
        elif accessor.buffer_view is None:
            found = np.zeros((length, width), _DTYPES[kind])
        else:
            stored = self._array(accessor.buffer_view, accessor.byte_offset, kind, count, width)
            found = stored.copy() if rows is None else stored[rows]
        if sparse and sparse.count:
            at, new = sparse.indices, sparse.values
            places = self._array(at.buffer_view, at.byte_offset, at.component_type, sparse.count, 1)[:, 0]
            values = self._array(new.buffer_view, new.byte_offset, kind, sparse.count, width)
            if places.max() >= count:
                raise damaged(f"sparse accessor {index} changes a value that it does not have")
            wanted = np.isin(places, rows) if rows is not None else slice(None)
            found[places if rows is None else np.searchsorted(rows, places[wanted])] = values[wanted]
        if accessor.normalized and found.dtype.kind != "f":
            return np.asarray(np.maximum(found / np.float32(np.iinfo(found.dtype).max), -1))
        return found

    def floats(self, index: int, *widths: int, rows: NDArray[Any] | None = None) -> NDArray[np.float32]:
        found = self.numbers(index, *widths, rows=rows).astype(np.float32, copy=False)
        if not np.isfinite(found).all():
            raise damaged(f"accessor {index} holds what is not a number")
        return found

    def spend(self, numbers: int) -> None:
        """Counts work, which a few bytes of a document can ask for any amount of."""
        self._numbers += max(numbers, 500)
        limits.at_most(self._numbers, limits.MOST_NUMBERS, "numbers or more in its meshes and clips")

    def _array(self, view: int, offset: int, kind: int, count: int, width: int) -> NDArray[Any]:
        data, dtype = self.view(view), np.dtype(_DTYPES[kind])
        stride = self.document.buffer_views[view].byte_stride or width * dtype.itemsize
        if offset + (count - 1) * stride + width * dtype.itemsize > len(data):
            raise damaged(f"an accessor runs past the end of buffer view {view}")
        return np.ndarray((count, width), dtype, data, offset, (stride, dtype.itemsize))

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            buffer = pick(self.document.buffers, index, "buffer")
            if buffer.uri is None:
                data, name = self._packed or b"", f"buffer {index}"
            elif buffer.uri.startswith("data:"):
                data, name = embedded(buffer.uri), f"buffer {index}"
            else:
                data, name = self.read(file := self.find(buffer.uri)), f"'{file.name}'"
            if len(data) < buffer.byte_length:
                raise damaged(f"{name} has {len(data):,} of its {buffer.byte_length:,} bytes")
            self._buffers[index] = memoryview(data)
        return self._buffers[index]


def embedded(uri: str) -> bytes:
    """Decodes a `data:` URI."""
    try:
        return b64decode(unquote(uri.partition(",")[2]) + "==")
    except ValueError:
        raise damaged("the data in a URI is not base64") from None


def _chunks(data: bytes) -> tuple[bytes, memoryview | None]:
    """A .glb's JSON, and its buffer."""
    _, version, length = _HEADER.unpack_from(data.ljust(_HEADER.size, b"\xff"))
    if len(data) < max(length, _HEADER.size):
        raise damaged(f"it ends after {len(data):,} bytes")
    if version != 2:
        raise UserError(f"it is glTF {version}. Export it as glTF 2.0.")
    found: list[memoryview] = []
    at = _HEADER.size
    for wanted in (b"JSON", b"BIN\0"):
        if at + _CHUNK.size <= length:
            size, kind = _CHUNK.unpack_from(data, at)
            at += _CHUNK.size + size
            found += [memoryview(data)[at - size : at]] if kind == wanted else []
    if not found or at > length:
        raise damaged("its chunks do not fit in it")
    return bytes(found[0]), found[1] if len(found) > 1 else None


def _parsed(text: bytes) -> GltfDocument:
    if not re.match(rb"\s*\{", text):
        raise UserError("not a glTF model. Export it as glTF 2.0, in a .glb or a .gltf file.")
    limits.at_most(text.count(b","), limits.MOST_VALUES, "values in its JSON")
    try:
        heading = Heading.model_validate_json(text)
        if not heading.asset.version.startswith("2"):
            raise UserError(f"it is glTF {heading.asset.version[:20]}. Export it as glTF 2.0.")
        if lacking := [name for name in heading.extensions_required if name not in (*EXTENSIONS, LAMPS)]:
            names = " and ".join(name[:60] for name in lacking[:8])
            raise UserError(f"it requires the extension {names}, which is not supported. Export it without.")
        return GltfDocument.model_validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        raise damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")) from None
