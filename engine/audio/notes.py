"""Note names, and sequences of them."""

import re
from typing import NamedTuple

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_EVENT = re.compile(r"([^:]+)(?::(\d*\.?\d+))?")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Note(NamedTuple):
    """One note of a sequence, with its start and length in steps."""

    start: float
    steps: float
    hertz: float


def hertz(name: str) -> float:
    """The frequency of a note such as `A4`, `F#5` or `Bb2`. Raises ValueError for anything else."""
    if not (match := _NOTE.fullmatch(name.strip().capitalize())):
        raise ValueError(f"'{name}' is not a note; write it like C4, F#5 or Bb2")
    semitones = _SEMITONES_FROM_A[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]]
    return float(440 * 2 ** (int(match[3]) - 4 + semitones / 12))


def sequence(text: str, times: int = 1) -> list[Note]:
    """Reads `C4 E4:2 - | C4+G4`: a note, one of two steps, a rest, a bar line (ignored) and a chord."""
    notes = []
    start = 0.0
    for word in text.replace("|", " ").split() * times:
        if not (match := _EVENT.fullmatch(word)):
            raise ValueError(f"'{word}' has no clear length; write it like C4:2")
        steps = float(match[2] or 1)
        if match[1] != "-":
            notes += [Note(start, steps, hertz(name)) for name in match[1].split("+")]
        start += steps
    return notes
