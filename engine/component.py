"""The base of everything that can be attached to a node."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, ClassVar, dataclass_transform

from engine.budget import Surroundings, Use
from engine.errors import unknown
from engine.values import Color, Size, Vec2, Vec3, to_color, triple

PAINT = "color", "opacity", "glow", "shine"
"""The fields of a mesh that change only its colours, which most watchers can ignore."""

_UNSET = object()
_Reader = tuple[type | None, Callable[[Any], Any]]
"""The type of the values that need no reading, and what reads the others."""
_Setter = tuple[type | None, Callable[[Any], Any] | None, bool]
"""A field's reader, if it has one, and whether it is checked."""
_READERS: tuple[tuple[tuple[Any, ...], _Reader], ...] = (
    ((Color, Color | None), (tuple, to_color)),
    ((Size, Size | None), (tuple, triple)),
    ((str,), (str, str)),
    ((tuple[Vec2, ...], tuple[Vec3, ...]), (None, lambda points: tuple(map(tuple, points)))),
)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class Component:
    """Gives a node data: subclass it and list typed fields.

    A subclass is a keyword-only dataclass, and its fields are what a scene may set.
    """

    __pydantic_config__: ClassVar[Any] = {
        "extra": "forbid",
        "allow_inf_nan": False,
        "use_attribute_docstrings": False,
    }

    authored: ClassVar[bool] = True
    """False for state that only code creates, which scenes may not name."""

    moves: ClassVar[bool] = False
    """True if a system will move the node, so the renderer never bakes it into the scenery."""

    def __init_subclass__(cls) -> None:
        # Compiling a `__repr__` and an `__eq__` for each class would be a tenth of a game's start.
        dataclass(cls, kw_only=True, repr=False, eq=False)

    def __eq__(self, other: object) -> bool:
        if other.__class__ is not self.__class__:
            return NotImplemented
        values = _compared(self.__class__)  # type: ignore[arg-type]
        return bool(values(self) == values(other))

    @recursive_repr()
    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)  # type: ignore[arg-type]
        return f"{type(self).__qualname__}({', '.join(shown)})"

    @classmethod
    def schema(cls) -> type:
        """The dataclass whose fields a scene may set."""
        return cls

    def budget_use(self, around: Surroundings) -> Use:
        """Says how much one of these makes, such as `{PARTICLES: self.count}`, without making it.

        The loader refuses a scene in which the total passes a `Budget`.
        """
        return {}


@cache
def _compared(kind: Any) -> Callable[[object], object]:
    return attrgetter("__class__", *(each.name for each in fields(kind) if each.compare))


class Watched(Component):
    """A component that reports assignments, so that what draws it can skip the ones that stand still.

    As in a scene, a colour may be `"#rrggbb"`, a size one number, text a number, and points a list. What
    draws it would otherwise fail on those a frame later, far from the line that set them.
    """

    _reports_to: ClassVar[tuple[Any, ...]]
    """While a node has the component: that node, the watchers of certain fields, and those of the rest."""
    _has_paint: ClassVar[bool] = False
    """True if its `PAINT` fields are reported apart from its others."""
    _setters: ClassVar[dict[str, _Setter]] = {}
    _checked: ClassVar[frozenset[str]] = frozenset()
    """The fields whose new values go through `_check`, while a node has the component."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._setters = {}
        for each in fields(cls):
            as_given, read = next((how for types, how in _READERS if each.type in types), (None, None))
            cls._setters[each.name] = as_given, read, each.name in cls._checked

    def __setattr__(self, name: str, value: object) -> None:
        state = self.__dict__
        try:
            as_given, read, checked = self._setters[name]
        except KeyError:
            as_given, read, checked = self._other_setter(name)
        if read and type(value) is not as_given:
            value = read(value)
        if "_reports_to" not in state:
            state[name] = value
        elif state.get(name, _UNSET) != value:
            state[name] = self._check(name, value) if checked else value
            node, by_field, watchers = state["_reports_to"]
            for changed in by_field.get(name, watchers):
                changed[node] = None

    def _other_setter(self, name: str) -> _Setter:
        """Lets code keep an attribute that is no field, unless it looks like a misspelt one."""
        state = self.__dict__
        if "_reports_to" in state and name not in state and get_close_matches(name, state, cutoff=0.8):
            raise AttributeError(unknown(f"{type(self).__name__} field", name, self.__getstate__()))
        return None, None, False

    def _check(self, name: str, value: Any) -> object:
        """Gives the value to keep for a field. Raises UserError if it is wrong."""
        return value

    def __getstate__(self) -> dict[str, object]:
        # A copy belongs to no node yet.
        return {name: value for name, value in self.__dict__.items() if name != "_reports_to"}
