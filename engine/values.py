"""Field types that accept what people type: `330 ft`, `1/3`, `33%`, `"#ffcc00"`, `Curveball`."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from engine.errors import unknown

_METRES_PER = {"m": 1.0, "cm": 0.01, "ft": 0.3048, "in": 0.0254}
_METRES_A_SECOND_PER = {"m/s": 1.0, "mph": 0.44704, "km/h": 1 / 3.6}
_QUANTITY = re.compile(r"([-+]?[\d.]+(?:[eE][-+]?\d+)?)\s*([a-zA-Z/]+)")


def _in_units(units: dict[str, float]) -> BeforeValidator:
    def convert(value: Any) -> Any:
        if not isinstance(value, str) or not (match := _QUANTITY.fullmatch(value.strip())):
            return value
        return float(match[1]) * units[match[2].lower()] if match[2].lower() in units else value

    return BeforeValidator(convert, json_schema_input_type=float | str)


def _share(value: Any) -> Any:
    if isinstance(value, str) and value.endswith("%"):
        return float(value[:-1]) / 100
    if isinstance(value, str) and "/" in value:
        top, bottom = value.split("/")
        return float(top) / float(bottom)
    return value


def _color(value: Any) -> Any:
    return rgb(value) if isinstance(value, str) else value


def _uniform(value: Any) -> Any:
    return (value, value, value) if isinstance(value, str | int | float) else value


def rgb(text: str) -> tuple[float, float, float]:
    """Turns `#rrggbb` into three shares from 0 to 1."""
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise ValueError(f"'{text}' is not a colour; write it as \"#rrggbb\"")
    red, green, blue = bytes.fromhex(text[1:])
    return red / 255, green / 255, blue / 255


def to_id(text: Any) -> Any:
    """`Super Fast` and `super_fast` both mean `super-fast`."""
    return re.sub(r"[\s_]+", "-", text.strip().lower()) if isinstance(text, str) else text


def one_of(kind: str) -> AfterValidator:
    """For `Annotated[Id, one_of("ball")]`: the id must be among those that the loader knows for `kind`."""

    def check(name: str, info: ValidationInfo) -> str:
        valid = (info.context or {}).get("names", {}).get(kind)
        if valid is not None and name not in valid:
            raise ValueError(unknown(kind, name, valid))
        return name

    return AfterValidator(check)


Length = Annotated[float, _in_units(_METRES_PER)]
Speed = Annotated[float, _in_units(_METRES_A_SECOND_PER)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_share, json_schema_input_type=float | str)]
Degrees = Annotated[float, "degrees"]
Seconds = Annotated[float, Field(ge=0)]
Id = Annotated[str, BeforeValidator(to_id)]
Vec2 = tuple[Length, Length]
Vec3 = tuple[Length, Length, Length]
Size = Annotated[Vec3, BeforeValidator(_uniform, json_schema_input_type=Vec3 | Length)]
Color = Annotated[tuple[Share, Share, Share], BeforeValidator(_color, json_schema_input_type=str)]
