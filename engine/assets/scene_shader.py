"""Reads a scene's own shader: its GLSL, what it does, and the uniforms that a scene may set. No GL here."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NotRequired, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, ValidationInfo
from typing_extensions import TypedDict

from engine.errors import UserError, unknown
from engine.files.cache import FileCache, read_bytes
from engine.files.paths import beside_game, sealed_folder
from engine.scene.files import SceneFile
from engine.scene.messages import ElsewhereError
from engine.scene.problems import SceneError, refusal
from engine.scene.source import Origin
from engine.scene.validation import validate_within
from engine.values import Length, Vec2, Vec3, to_color

SUFFIX = "_of_scene"
"""Is added to a shader's own names, so that none can clash with the engine's."""
_MOST_BYTES = 1_000_000
_HOOKS = "surface", "vertex"
_TYPES: dict[str, Any] = {
    "float": Length,
    "int": Annotated[int, AfterValidator(lambda count: max(-(2**31), min(count, 2**31 - 1)))],
    "bool": bool,
    "vec2": Vec2,
    "vec3": Annotated[Vec3, BeforeValidator(to_color)],
    "vec4": tuple[Length, Length, Length, Length],
}
_SIZES = {"vec2": 2, "vec3": 3, "vec4": 4}
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_UNIFORM = re.compile(r"\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s+([^;]*);")
_DECLARED = re.compile(r"(?m)^(?:const\s+)?(?!return\b|else\b|uniform\b)\w+\s+(\w+)\s*[(=;]")


def _blank(found: re.Match[str]) -> str:
    """Keeps the lines' numbers."""
    return " " + "\n" * found[0].count("\n")


class SceneShader:
    """Holds one version of a shader's file. Raises SceneError for what is wrong before compiling."""

    def __init__(self, file: Path, text: str) -> None:
        self.file = file
        code = _COMMENT.sub(_blank, "\n".join(text.splitlines()))
        # Shaders from elsewhere state these, and the engine has stated them already.
        self._code = code = re.sub(r"(?m)^[ \t]*#version.*|\buniform\s+float\s+time\s*;", _blank, code)
        self.hooks = {name for name in _HOOKS if re.search(rf"\bvoid\s+{name}\s*\([^)]*\)\s*\{{", code)}
        self.moves_vertices = "vertex" in self.hooks and bool(re.search(r"\b(time|uniform)\b", code))
        self.is_see_through = bool(re.search(r"\.opacity\s*[-+*/]?=(?!=)", code))
        self.discards = bool(re.search(r"\bdiscard\b", code))
        self.reads_uv = bool(re.search(r"\.uv\b|\bimage\s*\(", code))
        self.uniforms: dict[str, str] = {}
        """Each one's GLSL type, by its name."""
        if found := re.search(r"#\s*include|\bvoid\s+main\s*\(", code):
            raise self._error(found, "a scene's shader is one file, with a `surface` or a `vertex` function")
        if sealed_folder(file) and (found := re.search(r"\b(for|while)\b|#\s*define", code)):
            message = (
                "a pack's shader has no loops or #define, since an endless one could hang the player's GPU"
            )
            raise self._error(found, message)
        if not self.hooks:
            message = "it needs `void surface(inout Surface s) {...}` or `void vertex(inout Vertex v) {...}`"
            raise refusal(Origin(file, 1, 1), message)
        for found in _UNIFORM.finditer(code):
            if found[1] not in _TYPES or "[" in found[2]:
                hint = "For a picture, give the mesh an `image`, and call `image(s.uv)`."
                raise self._error(found, f"a uniform's type is one of {', '.join(_TYPES)}. {hint}")
            names = re.findall(r"(?:^|,)\s*([A-Za-z_]\w*)", re.sub(r"(?s)\(.*?\)", "", found[2]))
            self.uniforms |= dict.fromkeys(names, found[1])

    @cached_property
    def lines(self) -> tuple[tuple[str, str], ...]:
        """Each line of GLSL for the driver, with the place that it came from."""
        own = {*self.uniforms, *_DECLARED.findall(self._code)}
        code = re.sub(r"(?<![\w.])\w+", lambda word: word[0] + SUFFIX * (word[0] in own), self._code)
        code = re.sub(rf"\b({'|'.join(_HOOKS)})\b", rf"\1{SUFFIX}", code)
        return tuple((line, f"{self.file}:{number}") for number, line in enumerate(code.split("\n"), 1))

    @cached_property
    def schema(self) -> Any:
        """The type of the values that a scene gives its uniforms."""
        fields = {name: NotRequired[_TYPES[kind]] for name, kind in self.uniforms.items()}
        return TypedDict("Uniforms", fields)  # type: ignore[operator]

    def _error(self, found: re.Match[str], message: str) -> SceneError:
        return refusal(Origin(self.file, self._code.count("\n", 0, found.start()) + 1, 1), message)


_shaders = FileCache[SceneShader](lambda _: _MOST_BYTES)


def read_shader(file: Path | str, strict: bool = False) -> SceneShader:
    """Reads a shader, again only once it has changed. Raises UserError.

    Unless it is `strict`, one that has gone bad gives the shader that it was.
    """
    path = beside_game(file)

    def read(_: object) -> SceneShader:
        return SceneShader(path, read_bytes(path, _MOST_BYTES).decode("utf-8-sig", "replace"))

    return _shaders.get(path, read, strict)


class UniformValues(dict[str, Any]):
    """A mesh's uniforms. It refuses one that the shader lacks, or a value of the wrong size, as it is set."""

    shader: Path | None = None

    @classmethod
    def of(cls, shader: Path | None, values: Mapping[str, Any]) -> Self:
        made = cls()
        made.shader = shader
        return made.__ior__(values)

    def __setitem__(self, name: str, value: Any) -> None:
        # A name that was once right is let be, so that saving the shader cannot stop the game.
        if self.shader and not (name in self and type(value) is type(self[name]) is float):
            file, kinds = Path(self.shader).name, read_shader(self.shader).uniforms
            if name not in kinds and name not in self:
                raise UserError(f"{file}: {unknown('uniform', name, kinds)}")
            if (kind := kinds.get(name)) and np.size(to_color(value)) != _SIZES.get(kind, 1):
                raise UserError(f"{file}: '{name}' is a {kind}, and cannot be {value!r}")
        super().__setitem__(name, value)

    def update(self, *given: Any, **named: Any) -> None:
        for name, value in dict(*given, **named).items():
            self[name] = value

    def __ior__(self, values: Any) -> Self:  # type: ignore[override,misc]
        self.update(values)
        return self


def _shader(file: Path) -> Path:
    try:
        read_shader(file, strict=True)
    except SceneError as error:
        raise ElsewhereError(error.problems) from None
    except UserError as error:
        raise ValueError(str(error)) from None
    return file


def _uniforms(values: dict[str, Any], info: ValidationInfo) -> Any:
    if (file := info.data.get("shader")) is None or not values:
        return values
    if not (shader := read_shader(file)).uniforms:
        raise ValueError(f"'{file.name}' declares no uniforms")
    return validate_within(values, shader.schema, info.context or {}, "Mesh.uniforms")


ShaderFile = Annotated[SceneFile, AfterValidator(_shader)]
"""A GLSL file with a `surface` or a `vertex` function."""
Uniforms = Annotated[dict[str, Any], AfterValidator(_uniforms)]
"""Values for the uniforms of the component's `shader`, each checked against its GLSL type."""
