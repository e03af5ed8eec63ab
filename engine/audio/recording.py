"""A sound that comes from a sound file, and reading any file of a `sounds` folder."""

from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from engine.audio.clip import FULL_SCALE, Bus, Clip, frames, is_recording
from engine.audio.library import checked_recording
from engine.audio.recipe import Recipe
from engine.files.paths import beside_game
from engine.scene.files import SceneFile
from engine.scene.loader import SceneLoader
from engine.scene.problems import refusal
from engine.scene.reader import read
from engine.scene.source import Origin
from engine.scene.vocabulary import Vocabulary
from engine.values import Seconds

_EDGE = 0.004
"""The fade at a cut, which would click without one."""


class RecordedSound(BaseModel):
    """A sound file, and how it is played. A YAML file that has `file` in place of `layers` describes one."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    file: Annotated[SceneFile, AfterValidator(checked_recording)]
    peak: float | None = Field(None, ge=-60, le=0)
    """In decibels below full scale. Without it, the sound is as loud as it was recorded."""
    start: Seconds = 0
    end: Seconds | None = None
    bus: Bus = "effects"

    @property
    def seconds(self) -> float:
        from engine.audio.decoding import length_of

        whole = length_of(self.file)
        return (whole if self.end is None else min(whole, self.end)) - self.start

    @model_validator(mode="after")
    def _leaves_some(self) -> Self:
        if (self.start or self.end is not None) and self.seconds < 2 * _EDGE:
            raise ValueError(f"'start' and 'end' leave nothing of '{self.file.name}'")
        return self

    def clip(self) -> Clip:
        """Decodes and trims the sound. Raises UserError if the file is damaged."""
        from engine.audio.decoding import decode

        samples = decode(self.file)[frames(self.start) : self.end and frames(self.end)]
        for cut, edge in ((self.start, samples), (self.end, samples[::-1])):
            if cut:
                first = edge[: frames(_EDGE)]
                first[:] = first * np.linspace(0, 1, len(first))[:, None]
        if self.peak is not None and (loudest := max(int(samples.max()), -int(samples.min()))):
            gain = FULL_SCALE * 10 ** (self.peak / 20) / loudest
            np.multiply(samples, gain, out=samples, casting="unsafe")
        return Clip(samples, self.bus)


def read_sound(file: Path) -> Recipe | RecordedSound:
    """Reads a recipe or a recording. Raises SceneError, with the line of each mistake."""
    if is_recording(file := beside_game(file)):
        try:
            return RecordedSound.model_construct(file=checked_recording(file))
        except ValueError as error:
            raise refusal(Origin(file), str(error)) from None
    loader = SceneLoader(Vocabulary())
    return (
        loader.load_data(file, RecordedSound)
        if "file" in read(file).root.fields
        else loader.load_data(file, Recipe)
    )
