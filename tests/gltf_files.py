"""Writes small glTF files, and measures them as they are drawn."""

import json
import struct
from io import BytesIO

import numpy as np
from PIL import Image

from engine.geometry.geometry import POSITION, bent
from engine.meshes.rig import Posed
from engine.render.items import drawn_parts

SQUARE = [(-1, 0, 0), (1, 0, 0), (1, 2, 0), (-1, 2, 0)]
CORNERS = [(0, 1), (1, 1), (1, 0), (0, 0)]
_CODES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def png(pixels):
    """From rows of colours, each from 0 to 1."""
    Image.fromarray(np.uint8(np.array(pixels) * 255)).save(file := BytesIO(), "PNG")
    return file.getvalue()


class Gltf:
    """A document to add to. It starts as one node, which shows a square 2 m tall that faces +z."""

    def __init__(self, material=None, **attributes):
        self.data, self.json = b"", {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}]}
        named = {name: self.accessor(rows) for name, rows in ({"POSITION": SQUARE} | attributes).items()}
        self.primitive = {"attributes": named, "indices": self.accessor([0, 1, 2, 0, 2, 3], "uint16")}
        if material is not None:
            self.primitive["material"] = self.add("materials", material)
        self.node = {"mesh": self.add("meshes", {"primitives": [self.primitive]})}
        self.add("nodes", self.node)

    def add(self, kind, item):
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data, **more):
        start, self.data = len(self.data), self.data + data + bytes(-len(data) % 4)
        return self.add("bufferViews", {"buffer": 0, "byteOffset": start, "byteLength": len(data), **more})

    def accessor(self, rows, dtype="float32", **more):
        rows = np.array(rows, dtype).reshape(len(rows), -1)
        about = {"componentType": _CODES[dtype], "count": len(rows), "type": _TYPES[rows.shape[1]]}
        return self.add("accessors", {"bufferView": self.view(rows.tobytes()), **about, **more})

    def texture(self, image, **sampler):
        """`image` is a URI, or a file's bytes."""
        source = self.add(
            "images", {"uri": image} if isinstance(image, str) else {"bufferView": self.view(image)}
        )
        return self.add("textures", {"source": source, "sampler": self.add("samplers", sampler)})

    def clip(self, name, *channel):
        self.add("animations", {"name": name, "samplers": [], "channels": []})
        self.channel(*channel)

    def channel(self, node, path, times, values, interpolation="LINEAR"):
        """Adds to the last clip."""
        clip, keys = (
            self.json["animations"][-1],
            {"input": self.accessor(times), "output": self.accessor(values)},
        )
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": {"node": node, "path": path}})
        clip["samplers"].append(keys | {"interpolation": interpolation})

    def save(self, file, uri=None):
        """A .gltf has its buffer in a .bin of the same name, which `uri` may spell another way."""
        buffer = {"byteLength": len(self.data)}
        if file.suffix == ".gltf":
            file.with_suffix(".bin").write_bytes(self.data)
            buffer["uri"] = uri or f"{file.stem}.bin"
            file.write_text(json.dumps(self.json | {"buffers": [buffer]}), "utf-8")
            return file
        text = json.dumps(self.json | {"buffers": [buffer]}).encode()
        chunks = (b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", self.data)
        body = b"".join(struct.pack("<I", len(data)) + kind + data for kind, data in chunks)
        file.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body)
        return file


def textured(image):
    gltf = Gltf({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}, TEXCOORD_0=CORNERS)
    gltf.texture(image)
    return gltf


def hinge(weights=((1, 0, 0, 0),) * 2 + ((0, 1, 0, 0),) * 2):
    """The square, with its top on a bone at its middle. `bend` turns that 90 degrees, and `left` has."""
    gltf = Gltf(WEIGHTS_0=weights)
    gltf.primitive["attributes"]["JOINTS_0"] = gltf.accessor([(0, 1, 0, 0)] * 4, "uint8")
    gltf.json["nodes"] += [{"name": "base", "children": [2]}, {"name": "top", "translation": [0, 1, 0]}]
    gltf.json["scenes"][0]["nodes"] += [1]
    lowered, quarter = np.eye(4), (0, 0, 0.5**0.5, 0.5**0.5)
    lowered[3, 1] = -1
    skin = {"joints": [1, 2], "inverseBindMatrices": gltf.accessor([np.eye(4), lowered])}
    gltf.node |= {"name": "Skin", "skin": gltf.add("skins", skin)}
    gltf.clip("bend", 2, "rotation", [0, 2], [(0, 0, 0, 1), quarter])
    gltf.clip("left", 2, "rotation", [0, 2], [quarter] * 2)
    return gltf


def drawn(node):
    """The bounds of a node's mesh in the world, from the bones that the GPU is given."""
    node.world.transforms.solve()
    shapes = [shape for shape, _ in drawn_parts(node, 1)]
    if posed := node.get(Posed):
        bones = posed.texels[posed.weights :].reshape(-1, 3, 4)
        shapes = [bent(shape, bones) if shape.skin else shape for shape in shapes]
    matrix = node.world.transforms.matrices[node.row].astype(float)
    points = np.concatenate([shape.vertices[:, POSITION] for shape in shapes]) @ matrix[:3, :3].T
    return np.array([points.min(0), points.max(0)]) + matrix[:3, 3]
