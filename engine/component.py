"""The base of everything that can be attached to a node."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, dataclass_transform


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
        dataclass(cls, kw_only=True)

    @classmethod
    def schema(cls) -> type:
        """The dataclass whose fields a scene may set."""
        return cls


class Watched(Component):
    """A component that reports assignments, so that what draws it can skip the ones that stand still."""

    on_change: ClassVar[Callable[[], None] | None] = None

    def __setattr__(self, name: str, value: object) -> None:
        state = self.__dict__
        if name not in state or state[name] != value:
            state[name] = value
            if (notify := state.get("on_change")) is not None:
                notify()

    def __getstate__(self) -> dict[str, object]:
        # A copy belongs to no node yet.
        return {name: value for name, value in self.__dict__.items() if name != "on_change"}
