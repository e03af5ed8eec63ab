"""Decodes the primitives that Draco has compressed."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.assets.gltf.schema import Primitive
from engine.assets.gltf.source import Source, damaged, pick
from engine.errors import UserError


def unpack(source: Source, primitive: Primitive) -> NDArray[Any] | None:
    """Gives a compressed primitive's triangles, and has the source read its attributes from what is decoded.

    Returns None if it is not compressed, or has a plain copy too.
    """
    source.decoded, draco = {}, primitive.extensions and primitive.extensions.draco
    positions = pick(source.document.accessors, primitive.attributes["POSITION"], "accessor")
    if not draco or positions.buffer_view is not None:
        return None
    try:
        import DracoPy
    except ImportError:
        lack = " (Intel Macs have none)" if sys.platform == "darwin" else ""
        raise UserError(
            f"it is compressed with Draco, and the decoder, DracoPy, is not installed{lack}."
            " Run `pip install dracopy`, or export it without compression."
        ) from None
    stated = positions.count if primitive.indices is None else source.count(primitive.indices)
    data = bytes(source.view(draco.buffer_view))
    source.spend(len(data))
    try:
        mesh = DracoPy.decode(data)
        faces = np.asarray(mesh.faces).reshape(-1, 3)
        for name in draco.attributes.keys() & primitive.attributes.keys():
            values = mesh.get_attribute_by_unique_id(draco.attributes[name])["data"]
            source.decoded[primitive.attributes[name]] = values.reshape(len(values), -1)
    except Exception:  # the decoder raises errors of many types
        raise damaged("a Draco mesh cannot be decoded") from None
    # The limit on triangles was checked against what the file states. Strips state a corner for each.
    if not 0 < len(faces) <= (stated // 3 if primitive.mode == 4 else stated):
        raise damaged("a Draco mesh does not have the triangles that the file says")
    return faces
