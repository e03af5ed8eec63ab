"""Turns glTF's materials into shadings for the toon light."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np
from numpy.typing import ArrayLike

from engine.assets.gltf import limits, schema
from engine.assets.gltf.source import Source, damaged, embedded, pick
from engine.files import images
from engine.files.bitmap import Bitmap, read_texture
from engine.geometry.geometry import Floats
from engine.geometry.material import Shading, Texture, Wrap

_WRAPS: dict[int, Wrap] = {33071: "clamp", 33648: "mirror", 10497: "repeat"}
_NEAREST = 9728
_CLEAREST = 0.7  # the most that glass lets through; with no reflections, clearer glass would vanish
_BRIGHTEST = 9  # times full white, in linear light; more would only flood the picture with bloom

_Wanted = tuple[int, bool]
"""An image, and whether its alpha is ignored."""


class Look(NamedTuple):
    """Holds what is drawn of one glTF material. Its `factor` is linear."""

    shading: Shading
    factor: schema.Four
    two_sided: bool
    uses: tuple[schema.TextureUse | None, schema.TextureUse | None]
    """How the picture and the emission's picture lie on a mesh."""


def srgb(linear: ArrayLike) -> Floats:
    """glTF's factors and vertex colours are amounts of light. The engine's colours are a screen's."""
    light = np.maximum(np.asarray(linear, np.float32), 0)
    return np.where(light <= 0.0031308, light * 12.92, 1 + 1.055 * (light ** (1 / 2.4) - 1))


def coordinates(use: schema.TextureUse | None) -> tuple[str, Floats]:
    """The attribute that places a texture, and the matrix that takes its (u, v, 1) to the picture."""
    moved = (use and use.extensions and use.extensions.transform) or schema.TextureTransform.model_construct()
    number = moved.tex_coord if moved.tex_coord is not None else use.tex_coord if use else 0
    sin, cos, (across, down) = math.sin(moved.rotation), math.cos(moved.rotation), moved.scale
    matrix = [(cos * across, -sin * across), (sin * down, cos * down), moved.offset]
    return f"TEXCOORD_{number}", np.array(matrix, np.float32)


def looks_of(source: Source, used: Iterable[int | None]) -> dict[int | None, Look]:
    """Reads the used materials, with only the pictures that are drawn: not normal maps and the like."""
    plain = schema.GltfMaterial.model_construct()
    materials = {n: plain if n is None else pick(source.document.materials, n, "material") for n in used}
    wanted = [_wanted(source, material) for material in materials.values()]
    bitmaps = _bitmaps(source, dict.fromkeys(each for pair in wanted for each in pair if each))
    return {
        number: _look(source, material, [each and bitmaps.get(each) for each in pair])
        for (number, material), pair in zip(materials.items(), wanted, strict=True)
    }


def _base(material: schema.GltfMaterial) -> schema.Metallic | schema.Glossy:
    glossy = material.extensions.glossy if material.extensions else None
    return glossy or material.pbr_metallic_roughness or schema.Metallic.model_construct()


def _uses(material: schema.GltfMaterial) -> tuple[schema.TextureUse | None, schema.TextureUse | None]:
    return _base(material).texture, material.emissive_texture if any(material.emissive_factor) else None


def _wanted(source: Source, material: schema.GltfMaterial) -> list[_Wanted | None]:
    textures = source.document.textures
    found = [_image_of(pick(textures, use.index, "texture")) if use else None for use in _uses(material)]
    solid = material.alpha_mode == "OPAQUE", True
    return [None if image is None else (image, each) for image, each in zip(found, solid, strict=True)]


def _image_of(texture: schema.GltfTexture) -> int | None:
    webp = texture.extensions and texture.extensions.webp
    return webp.source if webp and texture.source is None else texture.source


def _bitmaps(source: Source, wanted: Iterable[_Wanted]) -> dict[_Wanted, Bitmap]:
    """All are measured before any is decoded."""
    found: dict[_Wanted, tuple[bytes, str] | Path] = {}
    pixels = kept = 0
    for number, solid in wanted:
        image, name, file = pick(source.document.images, number, "image"), f"its image {number}", None
        if image.buffer_view is not None:
            source.spend(len(view := source.view(image.buffer_view)) // 4)
            data = bytes(view)
        elif image.uri is None:
            raise damaged(f"image {number} has no data")
        elif image.uri.startswith("data:"):
            data = embedded(image.uri)
        elif (file := source.find(image.uri, needed=False)).is_file():
            data, name = source.read(file), f"'{file.name}'"
        else:
            source.lost_textures.append(unquote(image.uri))
            continue
        size = images.measure(data, name)
        pixels, kept = pixels + math.prod(size), kept + math.prod(images.kept_size(size))
        limits.at_most(pixels, limits.MOST_PIXELS, "pixels or more in its textures")
        limits.at_most(kept, limits.MOST_KEPT_PIXELS, "pixels or more in its textures, once scaled down")
        found[number, solid] = file or (data, name)
    # A kit's models share one file, and so one texture and one draw.
    return {
        (number, solid): read_texture(each, solid)
        if isinstance(each, Path)
        else Bitmap(*images.decode(*each, in_model=True, solid=solid))
        for (number, solid), each in found.items()
    }


def _look(source: Source, material: schema.GltfMaterial, bitmaps: list[Bitmap | None]) -> Look:
    extensions, uses = material.extensions or schema.MaterialExtensions.model_construct(), _uses(material)
    picture, glowing = (
        _texture(source, use, bitmap) if use and bitmap else None
        for use, bitmap in zip(uses, bitmaps, strict=True)
    )
    strength = extensions.strength.emissive_strength if extensions.strength else 1
    light = np.multiply(material.emissive_factor, strength)
    red, green, blue = srgb(light / max(light.max() / _BRIGHTEST, 1)).tolist()
    shading = Shading(picture, "opaque", 0.5, (red, green, blue), glowing, extensions.unlit is not None)
    if material.alpha_mode == "MASK":
        shading = shading._replace(alpha="mask", cutoff=material.alpha_cutoff)
    elif material.alpha_mode == "BLEND":
        shading = shading._replace(alpha="blend")
    factor = _base(material).factor
    if (glass := extensions.transmission) and glass.transmission_factor > 0:
        if glass.transmission_texture:  # only parts of it are glass
            source.ignored_extensions.append("KHR_materials_transmission's texture")
        else:
            opacity = 1 - _CLEAREST * min(glass.transmission_factor, 1)
            factor = *factor[:3], opacity * (1 if shading.alpha == "opaque" else factor[3])
            shading = shading._replace(alpha="blend")
    return Look(shading, factor, material.double_sided, uses)


def _texture(source: Source, use: schema.TextureUse, bitmap: Bitmap) -> Texture:
    number = source.document.textures[use.index].sampler
    if number is None:
        return Texture(bitmap, ("repeat", "repeat"))
    sampler = pick(source.document.samplers, number, "sampler")
    return Texture(bitmap, (_WRAPS[sampler.wrap_s], _WRAPS[sampler.wrap_t]), sampler.mag_filter == _NEAREST)
