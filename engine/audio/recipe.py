"""A sound as data. These fields are the schema of a sound file; times are in seconds."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from engine.audio.clip import Bus
from engine.audio.notes import Note, hertz, sequence
from engine.scene.loader import SceneLoader
from engine.scene.vocabulary import Vocabulary
from engine.values import Seconds, Share

LONGEST = 60.0
"""No sound lasts more seconds than this."""
MOST_NOTES = 4000
MOST_NOTE_SECONDS = 600.0
"""With `MOST_NOTES`, bounds the work of one sound: the length of all its notes, end to end."""


def _named_pitch(value: Any) -> Any:
    return hertz(value) if isinstance(value, str) and value[:1].isalpha() else value


Pitch = Annotated[
    float, Field(ge=16, le=16000), BeforeValidator(_named_pitch, json_schema_input_type=float | str)
]
Time = Annotated[Seconds, Field(le=LONGEST)]
Span = Annotated[Time, Field(ge=0.001)]
Semitones = Annotated[float, Field(ge=-48, le=48)]


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)


class Scatter(_Data):
    """Many copies of each note, at random times, pitches, strengths and places: a crowd, or a crackle."""

    count: int = Field(ge=1, le=MOST_NOTES)
    over: Time = 0
    detune: Semitones = 0
    thinning: bool = False
    """Copies grow rarer and fainter with time."""


class Layer(_Data):
    """One source (`tone`, `modes` or `noise`), shaped and played once or as `notes`."""

    tone: Annotated[list[Share], Field(min_length=1, max_length=64)] | Literal["saw"] | None = None
    """The strength of each harmonic."""
    modes: list[tuple[Annotated[float, Field(gt=0)], Share, Span]] | None = Field(None, max_length=16)
    """A struck thing's resonances: each one's ratio to the pitch, strength, and time to die away."""
    noise: float | None = Field(None, ge=0.05, le=8)
    """The width in octaves of a band of noise around the pitch."""

    pitch: Pitch = 440
    bend: list[Semitones] = Field([0], min_length=1)
    """Semitones that a note glides through, evenly over its length."""
    vibrato: tuple[Annotated[float, Field(ge=0, le=200)], Semitones] = (0, 0)
    """Its rate in hertz and its depth in semitones."""
    formants: list[Pitch] = Field([], max_length=4)
    """The resonances of a mouth, which turn a `saw` into a vowel."""

    at: Time = 0
    length: Span | None = None
    """Of each note, before its release. Without it, a note lasts its steps."""
    attack: Time = Field(0.002, ge=0.0001)
    decay: Span | None = None
    """The time to fall by 60 dB. Without it, a note holds."""
    release: Span = 0.01
    gain: Share = 1
    pan: float = Field(0, ge=-1, le=1)

    notes: str | None = Field(None, max_length=20_000)
    step: Span = 0.1
    times: int = Field(1, ge=1, le=64)
    scatter: Scatter | None = None

    def played(self) -> list[Note]:
        return [Note(0, 1, self.pitch)] if self.notes is None else sequence(self.notes, self.times)

    def duration(self, note: Note) -> float:
        return (self.length or note.steps * self.step) + self.release

    @property
    def copies(self) -> int:
        return self.scatter.count if self.scatter else 1

    @property
    def end(self) -> float:
        last = max(note.start * self.step + self.duration(note) for note in self.played())
        return self.at + last + (self.scatter.over if self.scatter else 0)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if sum(map(bool, (self.tone, self.modes, self.noise))) != 1:
            raise ValueError("a layer needs exactly one of 'tone', 'modes' and 'noise'")
        if not self.played():
            raise ValueError("'notes' has no note in it")
        if self.end > LONGEST:
            raise ValueError(f"this layer lasts {self.end:.0f} s, and the limit is {LONGEST:.0f} s")
        return self


class Reverb(_Data):
    """Puts a sound in a room: `mix` is how much of the room is heard, `decay` how long it rings."""

    mix: Share
    decay: Seconds = Field(1, ge=0.05, le=5)
    echo: Share = 0
    """The strength of one distinct reflection, as off a far wall."""


class Recipe(_Data):
    """Describes one sound for `synthesise`: layers played together, and how their sum is finished."""

    layers: list[Layer] = Field(min_length=1, max_length=32)
    peak: float = Field(-12, ge=-60, le=0)
    """In decibels below full scale."""
    drive: float = Field(0, ge=0, le=10)
    """Rounds off the peaks, which makes a hit denser."""
    reverb: Reverb | None = None
    loop: Annotated[Time, Field(ge=0.1)] | None = None
    """The length of a sound that repeats. What rings past the end is heard at the start."""
    bus: Bus = "effects"
    seed: int = Field(0, ge=0)

    @property
    def note_seconds(self) -> float:
        """The length of all its notes end to end, which is roughly the work of making it."""
        return sum(layer.copies * layer.duration(note) for layer in self.layers for note in layer.played())

    @model_validator(mode="after")
    def _is_quick_to_make(self) -> Self:
        if sum(layer.copies * len(layer.played()) for layer in self.layers) > MOST_NOTES:
            raise ValueError(f"a sound may have {MOST_NOTES} notes at most, scattered copies included")
        if self.note_seconds > MOST_NOTE_SECONDS:
            raise ValueError(f"a sound's notes may last {MOST_NOTE_SECONDS:.0f} s at most, end to end")
        return self


def read_recipe(file: Path) -> Recipe:
    """Reads a recipe's file. Raises SceneError, with the line of each mistake."""
    return SceneLoader(Vocabulary()).load_data(file, Recipe)
