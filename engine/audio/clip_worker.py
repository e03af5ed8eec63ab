"""The process that a `ClipMaker` starts. It answers each file of one order, and ends."""

import sys

from engine.audio.clip import Clip
from engine.audio.recipe import Recipe
from engine.audio.recording import RecordedSound, read_sound
from engine.audio.subprocesses import messages, send
from engine.audio.synth import synthesise
from engine.errors import UserError

_LONGEST_JINGLE_S = 6
_LONGEST_EFFECT_S = 20
_UNASKED_RECORDINGS_S = 180
"""Recordings past this much, in all, wait to be asked for as tunes do."""
_QUICK_NOTE_SECONDS = 30


def _send(name: str, is_tune: bool, made: Clip | str | None) -> None:
    """`made` is the clip, or a file's mistakes, or None for a tune that nobody has asked for."""
    send(sys.stdout.buffer, name, is_tune, made)


def _is_tune(sound: Recipe | RecordedSound) -> bool:
    if isinstance(sound, RecordedSound):
        return sound.seconds > _LONGEST_EFFECT_S
    length = max(layer.end for layer in sound.layers)
    return sound.bus == "music" and (sound.loop is not None or length > _LONGEST_JINGLE_S)


def _make_clips() -> None:
    files, asked = next(messages(sys.stdin.buffer))
    sounds, tunes, recorded_s = {}, set(), 0.0
    for name, file in files.items():
        try:
            sound = read_sound(file)
        except UserError as error:
            _send(name, False, str(error))
            continue
        recorded = sound.seconds if isinstance(sound, RecordedSound) else 0
        if _is_tune(sound) or (name not in asked and recorded_s + recorded > _UNASKED_RECORDINGS_S):
            tunes.add(name)
            _send(name, True, None)
        elif name not in asked:
            recorded_s += recorded
        if name in asked or name not in tunes:
            sounds[name] = sound

    def turn(name: str) -> tuple[bool, bool, float]:
        """The quick ones, then those that are waited for, then the rest."""
        sound = sounds[name]
        work = sound.seconds if isinstance(sound, RecordedSound) else sound.note_seconds
        return work > _QUICK_NOTE_SECONDS, name not in asked, work

    for name in sorted(sounds, key=turn):
        sound = sounds[name]
        try:
            _send(
                name, name in tunes, sound.clip() if isinstance(sound, RecordedSound) else synthesise(sound)
            )
        except UserError as error:
            _send(name, False, str(error))


if __name__ == "__main__":
    _make_clips()
