"""Field types that accept what people type: `330 ft`, `1/3`, `33%`, `"#ffcc00"`, `Curveball`."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from engine.errors import unknown

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_QUANTITY = re.compile(rf"({_NUMBER})(?:\s*/\s*({_NUMBER}))?\s*([^\d.,]*)\.?")
_FEET_AND_INCHES = re.compile(r"""(\d+) *(?:'|ft\.?|feet|foot)[ -]*(\d+\.?\d*) *(?:"|''|in\.?|inch|inches)""")
_TYPESET = str.maketrans("\u2212\u2013\u2010\u2011\u2019\u2032\u201d\u2033\xba", "----''\"\"°")
_COLOR = re.compile(r"#((?:[0-9a-fA-F]{3}){1,2})")

LARGEST, SMALLEST = 1e12, 1e-12
"""The range of a measure in a file, either side of zero. Products of a few stay finite, even in 32 bits."""


class _Quantity:
    """Reads a number and its unit, alone or as a `float`'s annotation. A unit is spellings and a size."""

    def __init__(self, name: str, what: str, *units: tuple[str, float], bounded: bool = True) -> None:
        self._name, self._what, self._bounded = name, what, bounded
        self.sizes = {"": 1.0} | {name: size for names, size in units for name in names.split()}

    def __call__(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        try:
            amount = float(value)
        except ValueError:
            amount = self._read(value)
        if not math.isfinite(amount):
            raise ValueError(f"'{value}' is not a finite number")
        if self._bounded and abs(amount) > LARGEST:
            raise ValueError(f"'{value[:60]}' is too large: the limit is {LARGEST:,.0f} either side of zero")
        # Not an error, since programs write such numbers as 6e-17 where they mean zero.
        return 0.0 if self._bounded and 0 < abs(amount) < SMALLEST else amount

    def _read(self, text: str) -> float:
        plain = text.translate(_TYPESET).strip().lower()
        if "ft" in self.sizes and (both := _FEET_AND_INCHES.fullmatch(plain)):
            return int(both[1]) * self.sizes["ft"] + float(both[2]) * self.sizes["in"]
        match = _QUANTITY.fullmatch(plain)
        if match is None and text.lower().lstrip("+-") in (".inf", ".nan"):
            return math.nan
        if match is None and re.search(r"\d,\d", text):
            raise ValueError(f"the comma in '{text}' is ambiguous; write numbers like 1.5 and 1200")
        if match is None or match[3].strip() not in self.sizes:
            raise ValueError(f"expected {self._what}, not '{text}'")
        if match[2] and float(match[2]) == 0:
            raise ValueError(f"'{text}' divides by zero")
        size = self.sizes[match[3].strip()]
        amount = float(match[1]) / float(match[2] or 1)
        # Dividing is exact where multiplying is not: 35% must be the very same number as 0.35.
        return amount / round(1 / size) if size in (0.01, 0.001) else amount * size

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.__call__, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return handler(schema) | {"title": self._name}


number = _Quantity("number", "a number", ("%", 0.01), bounded=False)
"""Reads `0.5`, `5e-1`, `1/2` or `50%`. Raises ValueError. What is not text is passed on as it is."""

_factor = _Quantity("number", "a number", ("%", 0.01))
_length = _Quantity(
    "length",
    "a length in m, cm, mm, km, ft, in or yd",
    ("m metre metres meter meters", 1),
    ("cm", 0.01),
    ("mm", 0.001),
    ("km", 1000),
    ("ft foot feet '", 0.3048),
    ('in inch inches "', 0.0254),
    ("yd yard yards", 0.9144),
)
_speed = _Quantity(
    "speed", "a speed in m/s, mph or km/h", ("m/s", 1), ("mph", 0.44704), ("km/h kph kmh", 1 / 3.6)
)
_angle = _Quantity("degrees", "an angle in degrees", ("° deg degree degrees", 1))
_time = _Quantity("seconds", "a time in s or ms", ("s sec secs second seconds", 1), ("ms", 0.001))
_share = _Quantity("share", "a share such as 0.25, 1/4 or 25%", ("%", 0.01))

UNITS = frozenset(unit for each in (_length, _speed, _angle, _time, _share) for unit in each.sizes if unit)
"""Every spelling of a unit."""


def whole_number(value: Any) -> Any:
    """Reads `100`, `0x64` or `1e2`. Raises ValueError. What is not text is passed on as it is."""
    if not isinstance(value, str):
        return value
    try:
        return int(value, 16 if value.lower().startswith("0x") else 10)
    except ValueError:
        amount = number(value)
    if not amount.is_integer():
        raise ValueError(f"expected a whole number, not '{value}'")
    return int(amount)


def rgb(text: str) -> tuple[float, float, float]:
    """Turns `#rrggbb` or `#rgb` into three shares from 0 to 1. Raises ValueError."""
    if not (match := _COLOR.fullmatch(text.strip())):
        raise ValueError(f"'{text}' is not a colour; write it as \"#rrggbb\"")
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def hex_of(color: Sequence[float]) -> str:
    """Turns three shares from 0 to 1 into `#rrggbb`."""
    return "#" + bytes(round(share * 255) for share in color).hex()


def to_id(text: Any) -> Any:
    """Normalises a name to an id: `Super Fast` and `super_fast` both become `super-fast`."""
    if not isinstance(text, str):
        return text
    return re.sub(r"[\s_\u2010-\u2013]+", "-", unicodedata.normalize("NFC", text).strip().lower())


@dataclass(frozen=True)
class _OneOf:
    kind: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return handler(schema) | {"title": f"{self.kind} id", "names": self.kind}

    def _check(self, name: str, info: ValidationInfo) -> str:
        valid = (info.context or {}).get("names", {}).get(self.kind)
        if valid is not None and name not in valid:
            raise ValueError(unknown(self.kind, name, valid))
        return name


def one_of(kind: str) -> object:
    """Limits an id to those that the loader knows for `kind`, as in `Annotated[Id, one_of("ball")]`."""
    return _OneOf(kind)


def to_color(value: Any) -> Any:
    """Reads `#rrggbb`. What is not text is passed on as it is."""
    return rgb(value) if isinstance(value, str) else value


def triple(value: Any) -> Any:
    """Expands one number to three, and passes anything else on."""
    return (value, value, value) if isinstance(value, (str, int, float)) else value


Factor = Annotated[float, _factor]
"""A field for a number with no unit. Unlike a plain `float`, it is bounded as a `Length` is."""
Length = Annotated[float, _length]
"""A field in metres. A file may also write it in cm, mm, km, ft, in or yd."""
Speed = Annotated[float, _speed]
"""A field in metres a second. A file may also write it in mph or km/h."""
Share = Annotated[float, Field(ge=0, le=1), _share]
"""A field from 0 to 1, written as `0.25`, `1/4` or `25%`."""
Degrees = Annotated[float, _angle]
"""A field for an angle."""
Seconds = Annotated[float, Field(ge=0), _time]
"""A field for a time that is not negative. A file may also write it in ms."""
Id = Annotated[str, BeforeValidator(to_id)]
"""A field for a name, kept in lower case with hyphens: `Super Fast` is `super-fast`."""
Vec2 = tuple[Length, Length]
"""A field of two lengths."""
Vec3 = tuple[Length, Length, Length]
"""A field of three lengths: x, y and z."""
Size = Annotated[Vec3, BeforeValidator(triple, json_schema_input_type=Vec3 | Length)]
"""A `Vec3` for which a file may give one length, to stand for all three."""
_Rgb = tuple[Share, Share, Share]
Color = Annotated[
    _Rgb, BeforeValidator(to_color, json_schema_input_type=Annotated[str | _Rgb, Field(title="colour")])
]
"""A field of red, green and blue shares. A file may also write it as `"#rrggbb"` or `"#rgb"`."""
