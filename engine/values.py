"""Field types that accept what people type: `330 ft`, `1/3`, `33%`, `"#ffcc00"`, `Curveball`."""

import math
import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from engine.errors import unknown

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_QUANTITY = re.compile(rf"({_NUMBER})(?:\s*/\s*({_NUMBER}))?\s*([^\d.,]*)\.?")
_TYPESET = str.maketrans("\u2212\u2013\u2010\u2011\u2019\u2032\u201d\u2033\xba", "----''\"\"°")
_COLOR = re.compile(r"#((?:[0-9a-fA-F]{3}){1,2})")


class _Quantity:
    """Reads a number with one of its units. Each argument is a unit's spellings and its size."""

    def __init__(self, what: str, *units: tuple[str, float]) -> None:
        self._what = what
        self._sizes = {"": 1.0} | {name: size for names, size in units for name in names.split()}

    def __call__(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        try:
            amount = float(value)
        except ValueError:
            amount = self._read(value)
        if not math.isfinite(amount):
            raise ValueError(f"'{value}' is not a finite number")
        return amount

    def _read(self, text: str) -> float:
        match = _QUANTITY.fullmatch(text.translate(_TYPESET).strip().lower())
        if match is None and re.search(r"\d,\d", text):
            raise ValueError(f"the comma in '{text}' is ambiguous; write numbers like 1.5 and 1200")
        if match is None or match[3].strip() not in self._sizes:
            raise ValueError(f"expected {self._what}, not '{text}'")
        if match[2] and float(match[2]) == 0:
            raise ValueError(f"'{text}' divides by zero")
        size = self._sizes[match[3].strip()]
        amount = float(match[1]) / float(match[2] or 1)
        # Dividing is exact where multiplying is not: 35% must be the very same number as 0.35.
        return amount / round(1 / size) if size in (0.01, 0.001) else amount * size

    def validator(self) -> BeforeValidator:
        return BeforeValidator(
            self.__call__, json_schema_input_type=Annotated[float | str, Field(title=self._what)]
        )


number = _Quantity("a number", ("%", 0.01))
"""Reads `0.5`, `5e-1`, `1/2` or `50%`. Raises ValueError. What is not text is passed on as it is."""

_length = _Quantity(
    "a length in m, cm, mm, km, ft, in or yd",
    ("m metre metres meter meters", 1),
    ("cm", 0.01),
    ("mm", 0.001),
    ("km", 1000),
    ("ft foot feet '", 0.3048),
    ('in inch inches "', 0.0254),
    ("yd yard yards", 0.9144),
)
_speed = _Quantity("a speed in m/s, mph or km/h", ("m/s", 1), ("mph", 0.44704), ("km/h kph kmh", 1 / 3.6))
_angle = _Quantity("an angle in degrees", ("° deg degree degrees", 1))
_time = _Quantity("a time in s or ms", ("s sec secs second seconds", 1), ("ms", 0.001))
_share = _Quantity("a share such as 0.25, 1/4 or 25%", ("%", 0.01))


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


def to_id(text: Any) -> Any:
    """`Super Fast` and `super_fast` both mean `super-fast`."""
    if not isinstance(text, str):
        return text
    return re.sub(r"[\s_\u2010-\u2013]+", "-", unicodedata.normalize("NFC", text).strip().lower())


def one_of(kind: str) -> AfterValidator:
    """For `Annotated[Id, one_of("ball")]`: the id must be among those that the loader knows for `kind`."""

    def check(name: str, info: ValidationInfo) -> str:
        valid = (info.context or {}).get("names", {}).get(kind)
        if valid is not None and name not in valid:
            raise ValueError(unknown(kind, name, valid))
        return name

    return AfterValidator(check)


def _color(value: Any) -> Any:
    return rgb(value) if isinstance(value, str) else value


def _uniform(value: Any) -> Any:
    return (value, value, value) if isinstance(value, str | int | float) else value


Length = Annotated[float, _length.validator()]
Speed = Annotated[float, _speed.validator()]
Share = Annotated[float, Field(ge=0, le=1), _share.validator()]
Degrees = Annotated[float, _angle.validator()]
Seconds = Annotated[float, Field(ge=0), _time.validator()]
Id = Annotated[str, BeforeValidator(to_id)]
Vec2 = tuple[Length, Length]
Vec3 = tuple[Length, Length, Length]
Size = Annotated[Vec3, BeforeValidator(_uniform, json_schema_input_type=Vec3 | Length)]
Color = Annotated[
    tuple[Share, Share, Share],
    BeforeValidator(
        _color, json_schema_input_type=Annotated[str | tuple[Share, ...], Field(title="a colour")]
    ),
]
