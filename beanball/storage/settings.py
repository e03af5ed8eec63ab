"""What the player has chosen."""

from typing import Annotated, Literal
from unicodedata import category, normalize

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from beanball.storage.format import Format, Stored
from engine import Id, to_id

NAME_LENGTH = 24
LATENCY_LIMIT_MS = 200
SLOWEST_GAME_SPEED = 0.5
LARGEST_TEXT = 1.3
MOST_GUESTS = 4


def _printable(text: str) -> str:
    if not text.isprintable() and any(category(character) == "Cc" for character in text):
        raise ValueError("it holds a control character, such as a tab or a line break")
    return text


def _composed(name: object) -> object:
    """A letter and its accent count once, however they were typed. A few letters grow, and are left alone."""
    return min(normalize("NFC", name), name, key=len) if isinstance(name, str) else name


Printable = AfterValidator(_printable)
PlayerName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    BeforeValidator(_composed),
    Printable,
]
_Level = Annotated[float, Field(ge=0, le=1)]
_Speed = Annotated[float, Field(ge=SLOWEST_GAME_SPEED, le=1)]
_Control = Annotated[str, StringConstraints(pattern=r"^(key|mouse|pad):\S+$")]


class Assists(Stored):
    """The help that a batter is given."""

    aim_assist: _Level = 0.0
    timing_assist: _Level = 0.0
    game_speed: _Speed = 1.0
    one_button: bool = False

    @property
    def assisted(self) -> bool:
        return self.aim_assist > 0 or self.timing_assist > 0 or self.game_speed < 1 or self.one_button


class Guest(Assists):
    """One player of a party."""

    name: PlayerName
    batter: Id | None = None


class Settings(Assists):
    """What the player has chosen, as it is stored."""

    name: PlayerName = "Bean"

    master_volume: _Level = 0.8
    effects_volume: _Level = 1.0
    music_volume: _Level = 0.6

    fullscreen: bool = False
    vsync: bool = True
    quality: Annotated[Literal["auto", "low", "medium", "high"], BeforeValidator(to_id)] = "auto"
    units: Annotated[Literal["imperial", "metric"], BeforeValidator(to_id)] = "imperial"
    reduced_motion: bool = False
    color_blind_safe: bool = False
    text_size: Annotated[float, Field(ge=1, le=LARGEST_TEXT)] = 1.0

    latency_ms: Annotated[float, Field(ge=-LATENCY_LIMIT_MS, le=LATENCY_LIMIT_MS)] = 0.0
    """How much earlier than its stamp a press counts."""

    rumble: _Level = 1.0
    """How hard a hit shakes the gamepad."""
    bindings: dict[str, tuple[_Control, ...]] = Field(default_factory=dict)
    """Only the actions that the player has changed."""

    batter: Id | None = None
    difficulty: Id | None = None
    """The last choices. A mod's batter may be gone by the next start, so check before use."""
    lesson_offered: bool = False
    guests: Annotated[tuple[Guest, ...], Field(max_length=MOST_GUESTS)] = ()
    """The players of the last party."""


# Versions 2 and 3 only add fields, and their defaults suit everyone.
SETTINGS = Format("beanball-settings", Settings, migrations=(dict, dict))
